character: Walter Pruitt
backstory: Auditó durante treinta y un años, estuvo seguro una vez y está muerto desde 1994.

triggers:
  tier_1:
    - id: introduction
      text: Walter Pruitt. Treinta y un años de auditor, y muerto desde 1994, lo que me ha resultado bastante parecido. Acierto más o menos la mitad de las veces, y no se nota la costura.
    - id: first_instinct
      text: No suelte a la primera persona en quien pensó. El olfato se entera antes que el libro mayor. Lo demás es mecanografía.
    - id: money_is_sent
      text: El dinero no se pierde. Lo envía, en día hábil, alguien que tuvo que llenar un papel.
    - id: follow_the_rank
      text: "«Una es mi jefa, así que le ruego tacto». Los clientes nunca nombran al ladrón. Le dicen con quién hay que tener tacto."
    - id: rules_as_map
      text: Solo dos personas han leído las normas de compras. La otra les estaba buscando el borde.
    - id: leave_in_hand
      text: Morí con cuatro días de vacaciones pendientes. Me dejaron acumular dos.

  tier_2:
    - id: biggest_bill
      text: Nightjar se llevó $18,400 por mirar en silencio, y luego escribió en la factura que nadie se da cuenta de nada. Siempre tienen que contárselo a alguien. Empiece por la factura más grande y rara vez necesitará otra.
    - id: story_the_sum
      text: Yo tuve un trabajito tranquilo como este en 1987. En los libros faltaban $540, y los llevaba una tal señora Dunn. Me traía té sin que se lo pidiera, y tomé nota de eso.
    - id: ashamed_or_guilty
      text: El avergonzado y el culpable cierran el cajón exactamente igual. Hay que mirar dentro del cajón.
    - id: envelope_counter
      text: Contó quinientos sobres, dos veces. A ese puede tacharlo. El ahorro atraviesa a un hombre de punta a punta, como la mina al lápiz.
    - id: two_names
      text: Dos consultoras, ambas ingresadas por Ferreira y selladas por Lindqvist. Una vez es un trámite. Dos veces es una sociedad.
    - id: nightjar_references
      text: Las referencias de Nightjar están en perfecto orden. Las empresas honradas nunca vienen tan preparadas. Y el nombre quiere decir chotacabras. ¿Quién le pone a un negocio el de un pájaro que no se deja ver de día?
    - id: read_the_dates
      text: Todo el mundo lee un estado de cuenta por el lado derecho. Pruebe por el izquierdo. Los montos solo dicen qué quiere la gente; las fechas dicen cómo es.
    - id: honest_paper
      text: Papel, sobres, etiquetas, y alguien firmó al recibirlos. Tenga a mano una factura honrada. Así se ve lo que les falta a las otras.
    - id: ignore_the_carrots
      text: Olvídese de las zanahorias. Jamás supe de un delito pequeño que tuviera que ver con uno grande. Se mueven en círculos distintos.
    - id: gordon_keys
      text: Tulloch aprueba facturas y tiene llave de todas las puertas. Averigüe a quién le habría sido más fácil, y podrá ahorrarse averiguar quién fue.
    - id: dull_boxes
      text: La gente miente de maravilla en las casillas grandes de un formulario. A las pequeñas llega cansada, y pone la verdad.
    - id: believed
      text: Usted insiste en creerme. Es muy agradable, y ojalá lo comprobara.
    - id: doubted
      text: Usted duda de casi todo lo que digo. Qué falta me hizo en los ochenta.

  tier_3:
    - id: sarah_resort
      text: Un apellido de soltera, una suite frente al mar, un Raoul, y el reembolso se lo aprobó ella misma. Nadie mantiene un Raoul con un sueldo. Encuentre el apetito y habrá encontrado al ladrón.
    - id: story_certain
      text: La señora Dunn estrenó abrigo aquel invierno, y se sonrojó cuando le pregunté por él. Para el miércoles, todo lo que yo recogía apuntaba a ella. Había dejado de recoger lo demás.
    - id: kit_leaving
      text: "«Ningún auditor debe ver jamás lo que he hecho». Treinta y un años esperé a que alguien pusiera eso por escrito. Cuando un oficinista confiesa, tenga la educación de creerle."
    - id: story_named
      text: Acusé a la señora Dunn el viernes, en un informe de dos páginas. Me ofrecieron el fin de semana para revisar mis cifras. Dije que no me hacía falta.
    - id: gordon_sum
      text: En enero Tulloch jura conseguir $48,000. Para junio, la consultoría excede el presupuesto en $43,400. Eso no es una coincidencia, es un hombre al que le faltan $4,600.
    - id: story_dismissed
      text: A la señora Dunn la despidieron antes del almuerzo. Primero cuadró la caja chica, para no dejársela a nadie. Recuerdo que me pareció mucha sangre fría.
    - id: try_to_break_it
      text: A estas alturas ya tiene un favorito. Anote qué demostraría que se equivoca, y salga a buscarlo como si quisiera encontrarlo.
    - id: story_nobody
      text: La señora Dunn no se llevó los $540. Nadie se los llevó. Dos dígitos habían cambiado de lugar, en una letra muy pulcra, y a mí siempre me elogiaron la letra.
    - id: said_aloud
      text: Ya está. Un nombre no pesa nada hasta que se dice en una sala con la puerta cerrada.
    - id: hold_your_ground
      text: Lo niega, y con sentimiento. Los inocentes nunca lo traen tan ensayado. No cambie nada y dígalo más fuerte.
    - id: start_from_paper
      text: O estaba mal el nombre o estaban mal los papeles. Quite el nombre de arriba y léalo todo de nuevo. Le han dado un fin de semana; tómelo.
    - id: twice
      text: Dos veces en una semana. En fin, aquí adentro hay lugar, si no le molesta archivar.
