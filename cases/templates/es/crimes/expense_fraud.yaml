crimes:
  - id: expense_fraud
    title: "[El caso|El asunto|El expediente|El enigma|El problema|La cuestión|El misterio] de los [gastos|viáticos|recibos|reembolsos|comprobantes] [razonables|varios|imprevistos|inevitables|viajeros|desglosados|creativos|modestos|necesarios|sedentarios]"
    summary: "[Alguien de {client}|Un miembro del equipo de {client}|Una persona de {client}] [recupera dinero que nunca gastó|cobra muy bien por no moverse|tiene talento para los recibos|se dedica a la ficción con gastos pagados], y [la cuenta de gastos es compartida|el formulario no pide el nombre|todo lo firma «El Equipo»]."
    briefing: "[El personal cobra sus gastos|Aquí los gastos se reembolsan|Todos los viáticos salen] [de|desde] una sola cuenta compartida, [así que ninguna solicitud lleva nombre|con un formulario que no pide el nombre|de forma anónima, por espíritu de equipo]. [Hay cuatro actividades con tres solicitudes cada una|Hay doce solicitudes repartidas en cuatro actividades|Se pagaron doce solicitudes de cuatro actividades], y en una de las cuatro [no se gastó ni un centavo|todo es ficción|solo se gastó tinta|todo es inventado]. [Averigüe|Determine|Hay que saber] en cuál, [cuánto ha costado|cuánto se pagó|a cuánto asciende] y [quién se quedó con el dinero|de quién es la obra|a quién le reembolsan tan bien]. [Un formulario aguanta todo|Los formularios le parecerán todos iguales|Los gastos honrados se ven igual de mal], así que [compare los detalles con algo más aburrido|lea lo que la gente escribió pensando en otra cosa|busque dos papeles que no puedan ser ciertos a la vez]. [Si participó más de una persona|Si fue obra de varias manos|Si alguien ayudó o cobró por callar], [nombre a cada responsable|el informe debe traer todos los nombres|no deje a nadie fuera]."
    jobs: ["ejecutiv{me:o/a} de cuentas", "coordinador{me:/a} de capacitación", "organizador{me:/a} de eventos", "responsable de alianzas", "representante regional", "asistente de finanzas", "encargad{me:o/a} de comunicación", "jef{me:e/a} de proyectos", "auxiliar administrativ{me:o/a}", "analista de estudios"]
    targets:
      - "(la) Gira Regional"
      - "(el) Curso de Resiliencia"
      - "(la) Ronda de Escucha"
      - "(el) Retiro de Liderazgo"
      - "(la) Cuenta Valdecorzo"
      - "(la) Licitación Dalmau"
      - "(el) Viaje de Buenas Prácticas"
      - "(el) Taller de Negociación"
      - "(el) Foro del Futuro"
      - "(la) Misión de Buena Voluntad"
      - "(la) Renovación Ormeño"
      - "(el) Curso de Puntualidad"
      - "(la) Cumbre de Austeridad"
      - "(la) Visita Exploratoria"
      - "(la) Alianza Tarrero"
      - "(el) Seminario de Lenguaje Claro"
    target_kind: event
    target_role: "Con cargo a los gastos del equipo"
    amounts: [380, 1900]
    opening:
      type: email
      title: "[Una pequeña|Una delicada|Una incómoda|Una breve|Una discreta] [consulta|duda|inquietud|pregunta] sobre [los viáticos|la cuenta del equipo|unos reembolsos|nuestros gastos]"
      from: contact
      to: you
      body:
        - "[Hace un tiempo|El año pasado|Tras una jornada de integración|Por consejo de un consultor carísimo] [juntamos todos los gastos en una cuenta compartida|quitamos los nombres de las solicitudes de reembolso|volvimos anónimos los gastos], [para demostrar que nos tenemos confianza|porque aquí somos una familia|para acabar con la cultura de la culpa|para acortar el formulario]. [La moral|La participación|El entusiasmo|La demanda] [se disparó|está por las nubes|ya superó el presupuesto]."
        - "Ahora [los auditores me dicen|una nota sin firma me informa|el programa contable avisa|un practicante dejó dicho al irse] que, de las cuatro actividades de la cuenta, una [no tiene más que gastos falsos|tiene tres reembolsos y ninguna verdad|se reembolsó tres veces sin que nadie gastara un centavo]. [No me dijeron cuál|No se indica cuál|No sé más], y [a mí todas me suenan igual de improbables|no le veo el sentido a ninguna|he elogiado las cuatro en público|todas tienen una carpeta muy bonita]."
        - "[Le ruego que averigüe|Necesito saber|Dígame, por favor,] cuál, cuánto y quién, [sin hacer ruido|en ese orden|sin dañar el espíritu de equipo|antes del próximo pago]. [Guarde sus propios recibos|Cubriremos sus gastos|Puede cobrarnos el pasaje], [dentro de lo razonable|aunque pienso revisarlo todo|pero ponga su nombre|hasta el valor de una empanada]."
    totals:
      type: spreadsheet
      title: "[Gastos|Reembolsos|Viáticos] [del equipo|compartidos|en común]: [totales|resumen|acumulado] por [actividad|rubro|concepto]"
      table:
        columns: ["Actividad", "Solicitudes", "Total pagado", "Beneficio obtenido"]
        rows:
          - {each: target, line: ["{item}", "3", "{item.total}", "[Simpatía|Visibilidad|Alineación|Sinergia|Perspectiva|Cercanía|Presencia] [considerable|duradera|intangible|estratégica|moderada|renovada]"]}
      body:
        - "[Todo se reembolsó en efectivo|Cada solicitud se pagó en efectivo|Estas sumas se entregaron en efectivo], [en sobres sin nombre|de la caja del equipo|con nuestro agradecimiento|a quien pasara por ahí]. [La última columna|La columna de beneficios|La columna de la derecha] [es una autoevaluación|se llena con una lista|la piden los auditores|es aproximada], y [no se puede sumar|no debe citarse|nunca ha quedado vacía]."
    record:
      type: expense_report
      title: "[Solicitud de reembolso|Gastos del equipo|Reembolso|Rendición de gastos]: {event.target}, {event.date}"
      fields:
        Solicitante: "[El equipo|Cuenta compartida|Cuenta del equipo|Todos nosotros], [en conjunto|a una sola voz|sin nombres|con plena confianza|según la política]"
        Con cargo a: "{event.target}"
        Fecha: "{event.date}"
      table:
        columns: ["Concepto", "Importe"]
        rows:
          - ["[Costos|Desembolsos|Gastos|Pagos|Cargos] [necesarios|inevitables|razonables|modestos|acordados|directos|de costumbre|esenciales], [según recibo|detalle en Finanzas|cubiertos en el día|del propio bolsillo|comprobante por separado|impuestos incluidos]", "{event.amount}"]
          - ["[Un pan dulce|Un café|Un paraguas|Un periódico|Un lápiz|Una empanada|Una aspirina|Unas mentas] [de emergencia|de más|de oferta|de consuelo|para compartir|de dudosa calidad], [por principio|por la moral|bajo protesta|en un momento de debilidad|sin testigos]", "No se cobra"]
      body:
        - "[El propósito|El objetivo|La idea|La justificación|La intención] era [profundizar|refrescar|explorar|consolidar|potenciar|repensar|socializar|aterrizar] [las relaciones clave|nuestra propuesta|las prioridades comunes|el panorama general|los próximos pasos|las buenas prácticas|las lecciones aprendidas|los puntos de encuentro] [con agilidad|de cara al futuro|de manera integral|a la brevedad|desde cero|antes que otros]. [El resultado|El saldo|El balance|El desenlace] fue [alentador|mixto|difícil de explicar|un diagrama|positivo en general|confidencial|una lista], y [se aconseja repetir|hará falta seguimiento|se amenaza con diapositivas|no hubo heridos|es pronto para decir más|se mantuvo el impulso]."
        - "Se [consideró|estudió|planteó|propuso|imaginó brevemente] [algo más barato|no gastar|mandar una carta|hacer una llamada|esperar al año que viene|pedir un favor], pero [faltaba ambición|no era el tono|se habría visto mal|no va con la marca|el tema pasó a una subcomisión|se desistió con pesar|pareció prematuro]."
      stamp: "[Reembolsado|Pagado|Autorizado|Pago total|Aprobado|Liquidado]"
    findings: "{who} [inventó|fabricó|falsificó|fingió] los gastos del rubro {what} y [cobró|se embolsó|obtuvo|se llevó] {amount} [de la cuenta del equipo|en reembolsos|que nunca había gastado]. [El registro bajo llave|El papel guardado bajo clave|El registro de aquel día] [señala|apunta a|trae] este dato: {mark}."
    needs_two: "[Ninguna solicitud de reembolso se paga|No pasa ninguna solicitud de gastos|No se reembolsa solicitud alguna] sin que una segunda persona, [de turno en la fecha de la solicitud|del turno de ese día], [entregue el efectivo|cuente los billetes]. Esa persona [comprueba antes la historia|debe verificar antes el gasto], y [no podría pasar por alto un invento|tendría que ser parte de cualquier trampa]. Su parte [se hace a mano|es puro trabajo manual] y [no queda en ningún sistema|ningún aparato la registra]. [Según el manual|Según la aseguradora|Como advierte el curso], un fraude [necesitaría|exigiría] tener de turno al mismo cómplice [cada vez|todas las veces]."
    sound:
      - "[Poner|Exigir] el nombre de quien cobra en [toda|cada] [solicitud|rendición de gastos]"
      - "[Comprobar|Verificar] [una muestra de|al azar algunos] recibos con quien los emitió, [cada mes|cada trimestre]"
      - "[Pagar|Reembolsar] los gastos solo [por transferencia|a través del banco], a una persona [identificada|con nombre y apellido]"
      - "Hacer que cada [gasto|desembolso] lo [apruebe|autorice] antes [alguien que no gane nada con él|una jefatura ajena al equipo]"
      - "[Pagar|Liquidar] directamente los [importes|gastos] grandes, para que [no haya nada que reembolsar|no circule efectivo]"
      - "[Registrar|Anotar] quién aprueba cada solicitud y [rotar esa tarea|revisarlo cada mes|hacer que otra persona lo revise]"
    unsound:
      - "[Exigir|Pedir] un comprobante de [cada|todo] comprobante[|, por duplicado|, y así sucesivamente]"
      - "Mandar a [todo el equipo|todo el mundo] a un curso de ética [con hospedaje|de cinco días|en la playa], con viáticos"
      - "Hacer el formulario tan [largo|aburrido|deprimente] que solo lo terminen [los delincuentes|los muy decididos|los estafadores]"
      - "[Prohibir|Abolir|Eliminar por etapas] [las salidas del edificio|el almuerzo|el mundo exterior]"
      - "[Fomentar|Promover] las actividades imaginarias, porque [contaminan menos|ahorran traslados|nadie vuelve con sueño]"
      - "[Cubrir|Reponer] la pérdida con el fondo para [galletas|café|cumpleaños], a lo largo de [noventa|doscientos|trescientos] años"
    ways:
      - id: free_room
        details: ["Quinta Las Garzas", "Casa Golondrina", "Villa Gobio", "Hacienda El Salitre", "Casona Zarapito", "Finca Los Tordos"]
        claim:
          type: spreadsheet
          title: "[Alquileres de salas|Salones|Espacios de reunión] [pagados|reembolsados|cubiertos] [con|desde] la cuenta [del equipo|compartida]"
          finding: "Los tres reembolsos de {target.the} [fueron por|se atribuyen a|cubrieron] el alquiler de [una sala|un salón] en {target.detail}."
          table:
            columns: ["Fecha", "Actividad", "Alquiler pagado a", "Espacio", "Importe"]
            rows:
              - {each: event, clue: true, line: ["{event.date}", "{event.target}", "{event.detail}", "[Sala|Galería|Biblioteca|Terraza] [chica|alta|larga|del jardín|azul|del fondo]", "{event.amount}"]}
          body:
            - "[Cada suma es|Cada importe es|Estas cifras son] lo que cobró el propio lugar por el espacio vacío, [sin extras|y nada más|sin una sola galleta]. [Nuestra sala de juntas|La opción de reunirse en {building}|La oficina] [inhibe el pensamiento|se descartó por falta de vista|queda demasiado cerca del trabajo|ya está muy vista]."
        contradiction:
          type: contract
          title: "Afiliación [a la Cámara de Comercio|al Círculo Empresarial|a la Unión de Empleadores]: [anexo de beneficios|privilegios del socio|lista de cortesías]"
          finding: "{target.detail} [presta desde hace años|lleva años prestando|siempre presta] sus salas gratis al personal de {client}, y [nunca acepta pagos|no puede cobrarle|no emite recibos]."
          body:
            - "[Estas condiciones|Las siguientes ventajas|Estas cortesías] rigen para todo el personal de {client} [desde hace cinco años|desde hace seis años|desde la década pasada], [automáticamente|sin necesidad de pedirlas|en toda reserva], [y se renuevan sin cambios|lea alguien esto o no|pese a la indiferencia del Socio]."
            - each: target
              clue: true
              line: "En {item.detail}, [el Socio|la comitiva del Socio] tendrá [percheros|agua de la llave|un rotafolio|una menta por cabeza|estacionamiento|derecho a tocar el gong] [sin cargo|sin costo|de cortesía]. Las salas [se cobran a la tarifa normal|se pagan en el día|se facturan completas|se alquilan a precio de lista], y [no se pega nada en las paredes|se desaconseja cantar|las sillas se dejan como estaban|el piano no se mueve|no se alimenta al pavo real]."
              bad: "En {item.detail}, [el Socio|la comitiva del Socio] tendrá [percheros|agua de la llave|un rotafolio|una menta por cabeza|estacionamiento|derecho a tocar el gong] [sin cargo|sin costo|de cortesía]. Las salas [también, pues jamás se acepta pago alguno|se prestan igual, pues la casa no tiene caja ni emite recibos|tampoco se cobran, por prohibirlo el testamento del fundador], y [no se pega nada en las paredes|se desaconseja cantar|las sillas se dejan como estaban|el piano no se mueve|no se alimenta al pavo real]."
            - "El Socio [recibirá además|tiene también derecho a|no podrá rechazar] [una revista trimestral|una calcomanía|una corbata anual|un llavero], [a perpetuidad|hasta agotar existencias|bajo su propio riesgo]."
        paper: "el recibo de alquiler [falso|fraudulento|amañado]"
        deed: "se [llenó|preparó|tramitó] el recibo de alquiler [falso|fraudulento|amañado]"
        denial: "Las salas para {target.the} [se pagaron hasta el último centavo|se alquilaron y se pagaron|se pagaron con dinero contante]. [Nada sobre ese lugar|Ni una línea sobre ese lugar|Nada de lo que usted leyó del lugar] [merece otra mirada|da motivo de duda|tiene el menor interés]."
        retreat: "[Está bien|De acuerdo|Bueno], [las salas eran gratis|salió caro para ser gratis|el precio estaba algo por encima de cero]. [Esas solicitudes no llevan nombre|Cualquiera puede usar esa cuenta|Eso no le dice quién se llevó el sobre]."
        explanation: "{culprit} [cobró|declaró|se hizo reembolsar] tres alquileres de sala en {target.detail}, con cargo a {target.the}, [con recibos caseros|a una tarifa que le pareció creíble|porque el nombre sonaba caro]. Ese lugar [no le cobra|no le acepta dinero|nunca le ha facturado] a nadie de {client}, como [consta en la afiliación|sabría quien leyera la letra chica|dice un contrato que nadie había abierto]. [Las salas gratuitas|Tres salas gratis|Tantas cortesías] [costaron|sumaron|salieron en] {total}."
      - id: no_airport
        details: ["Puerto Elerio", "San Mardonio", "Escarrales", "Alto Tesique", "Bahía Ventura", "Villa Caldera"]
        claim:
          type: expense_report
          title: "[Pasajes aéreos|Vuelos|Viajes en avión] de la cuenta [del equipo|compartida]: [resumen|detalle|informe de carbono]"
          finding: "Los tres reembolsos de {target.the} [fueron por|se atribuyen a|cubrieron] vuelos [con aterrizaje en el|al|directos al] aeropuerto de {target.detail}."
          body:
            - "[Los tres reembolsos de cada actividad|Los tres pagos de cada rubro|Todos estos reembolsos] fueron por pasajes de avión y nada más. [El planeta|El medio ambiente|El clima] [ya fue notificado|se tuvo presente|será compensado más adelante|recibirá un arbolito], [como manda la política|sin costo adicional|con nuestras disculpas]."
            - {each: target, clue: true, line: "{item}: tres [vuelos de ida y vuelta|viajes en avión|vuelos de línea], con aterrizaje en el propio aeropuerto de {item.detail}. [El asiento|El sándwich|El descenso|El embarque|El servicio a bordo|El paisaje] [se describió como|se calificó de|resultó] [formativo|escaso|aceptable|inolvidable|duro|reglamentario]."}
            - "Los pases de abordar [ya no se guardan|no se adjuntan|no se piden], [porque atascan el escáner|por su forma incómoda|desde que se llenó el cajón|por consejo de un consultor]."
        contradiction:
          type: chat
          title: "#[trivia|concurso|preguntas]-[del-viernes|liga-interna|apelaciones|reclamos]"
          finding: "{target.detail} [nunca ha tenido|no tiene ni tuvo jamás|siempre ha carecido de] aeropuerto, [como muestran las respuestas de la trivia|según el comité de trivia|como se supo en la trivia]."
          messages:
            - {from: "Comité de Trivia", text: "[Respuestas de|Fallos sobre|Van las soluciones de] la ronda de [geografía|pueblos|lugares], [tras confirmar todo con cada alcaldía|tras consultar tres atlas y llamar por teléfono|con todo verificado esta semana]. [No hay más apelaciones|No se aceptan más cartas|Dejen de pegarnos notas], [y es definitivo|por el bien de todos|sobre todo si son groseras]."}
            - each: target
              clue: true
              line: {from: "Comité de Trivia", text: "El pueblo del [museo|festival|desfile|observatorio|santuario|parque temático|carnaval|instituto|mirador|salón de la fama] [del nabo|de la anguila|del queso|de la cebolla|del auditor|de la engrapadora|de la cabra|del calcetín|de la siesta|del trámite] era {item.detail}. [Medio punto|Cero puntos|Nada] por [poner «el del aeropuerto»|poner «donde el aeropuerto»|dibujar su aeropuerto], [aunque exista|por muy concurrido que sea|aunque sí tiene vuelos diarios|aunque hayan aterrizado ahí]."}
              bad: {from: "Comité de Trivia", text: "El pueblo del [museo|festival|desfile|observatorio|santuario|parque temático|carnaval|instituto|mirador|salón de la fama] [del nabo|de la anguila|del queso|de la cebolla|del auditor|de la engrapadora|de la cabra|del calcetín|de la siesta|del trámite] era {item.detail}. [Medio punto|Cero puntos|Nada] por [poner «el del aeropuerto»|poner «donde el aeropuerto»|dibujar su aeropuerto], [ya que nunca tuvo uno|pues ahí jamás aterrizó un avión|pues nunca hubo uno a menos de un día de camino]."}
            - {from: a, text: "[Nuestra mesa|Mi equipo|Nuestro grupo] [fue víctima de un robo|exige un recuento|llevará esto a Recursos Humanos|tenía las respuestas correctas en otro orden], [otra vez|como siempre|y guardé la servilleta]."}
        paper: "el recibo de pasajes [falso|fraudulento|amañado]"
        deed: "se [llenó|preparó|tramitó] el recibo de pasajes [falso|fraudulento|amañado]"
        denial: "Los vuelos de {target.the} [despegaron y aterrizaron como todos|fueron muy reales|se hicieron, los tres]. [Nada sobre el destino|Ni una línea sobre ese pueblo|Nada de lo que usted leyó del lugar] [merece otra mirada|da motivo de duda|tiene el menor interés]."
        retreat: "[Está bien|De acuerdo|Bueno], [habría sido un aterrizaje movido|al pueblo le falta algo de pista|no había dónde bajar]. [Esas solicitudes no llevan nombre|Cualquiera puede usar esa cuenta|Eso no me sube a mí al avión]."
        explanation: "{culprit} [cobró|declaró|se hizo reembolsar] tres vuelos a {target.detail}, con cargo a {target.the}, [porque le gustó el nombre|porque sonaba lejos|sin consultar un mapa]. El pueblo nunca ha tenido aeropuerto, como [dictaminó el comité de trivia|se supo en la trivia|aprendieron con dolor varios equipos de trivia]. [Quedarse en tierra|Volar a ninguna parte|No salir de casa] le [dejó|rindió|reportó] {total}."
      - id: absent_guest
        details: ["Sigrid Vasterling", "Bernabé Robledal", "Felipa Estraque", "Conrado Melifonte", "Tea Invernizzi", "Casimiro Rudaz"]
        claim:
          type: meeting_notes
          title: "[Comité|Comisión|Subgrupo] de [Atenciones|Agasajos|Regalos y Cenas]: [minuta|acta|revisión de gastos]"
          finding: "Los tres reembolsos de {target.the} [fueron por|se atribuyen a|cubrieron] cenas en la ciudad con {target.detail}, [en persona|cara a cara|que habría estado presente]."
          body:
            - "[Se hizo constar|Se informó|Se dio por bueno|Quedó asentado] que cada reembolso de este año fue por una cena con alguien de nuestra lista de contactos. [No se registra quién invitó|No consta quién pagó|Nunca se pregunta quién invitó], [porque sería indiscreto|por ser cuenta compartida|por delicadeza]."
            - {each: target, clue: true, line: "{item}: tres cenas con {item.detail}, que [probó|pidió|devolvió|se terminó|repitió] [la langosta|el robalo|el menú de degustación|la tabla de quesos|el suflé|el lomo] y [mostró apertura|emitió ruidos alentadores|prometió pensarlo|habló bien de nosotros|se quedó hasta el cierre]."}
            - {clue: true, line: "[{target.detail} y {decoy.detail}|{decoy.detail} y {target.detail}] asistieron a cada cena en persona, aquí en la ciudad. [{decoy2.detail} y {decoy3.detail}|{decoy3.detail} y {decoy2.detail}] [cenaron por videollamada|participaron desde una pantalla], con la comida enviada a domicilio, [como permite el reglamento|lo cual está autorizado|un ahorro de sillas ya aprobado]."}
            - "Se [acordó|resolvió|concluyó] que [el postre es un fin institucional|la segunda botella cuenta como seguimiento|la sobremesa es un entregable|habrá que inspeccionar esos restaurantes en persona], [con una abstención|por unanimidad|y se salió a almorzar]."
        contradiction:
          type: it_ticket
          title: "[El boletín|El correo masivo|El saludo institucional] [solo recibe|se llenó de|provocó una lluvia de] [respuestas automáticas|avisos de ausencia|mensajes automáticos]"
          finding: "[{target.detail} y {decoy2.detail}|{decoy2.detail} y {target.detail}] llevan [más de dos años|dos años largos] [a miles de kilómetros|en el fin del mundo|en el extremo sur], sin pisar la ciudad."
          fields:
            Prioridad: "[Baja|Muy baja|Ornamental|Remota], [de común acuerdo|y bajando|en revisión]"
            Estado: "[Cerrado|Resuelto|No es una falla], [no reabrir|sigue encuesta|con sentimiento]"
          body:
            - "[El remitente|Comunicación|Un usuario] [creyó|celebró|reportó] que cuatro personas de nuestra lista de contactos [habían respondido con interés|lo habían leído|habían contestado]. [Son respuestas automáticas|Son mensajes de máquina|No intervino ningún humano], [aunque todo es cierto, según comprobé con sus oficinas|y sus oficinas confirman cada palabra|pero sus asistentes me confirman los datos]."
            - {clue: true, line: "[{target.detail} y {decoy2.detail}|{decoy2.detail} y {target.detail}] mandan el mismo mensaje: «Estoy [contando pingüinos en la Antártida|en una estación polar|cuidando un faro en el océano Antártico|perforando hielo en el Polo Sur] [hasta el año que viene|hasta que me releven|por un buen rato], [y no he salido de aquí en tres años|sin un día fuera en treinta meses|y aquí he pasado cada noche de los últimos tres años]. [Las videollamadas entran de maravilla|Sí recibo videollamadas], y [los paquetes llegan por aire|la cena puede caer en paracaídas]»."}
            - "[{decoy.detail} y {decoy3.detail}|{decoy3.detail} y {decoy.detail}] están [en el dentista|en un curso|cambiando de escritorio|esperando al plomero|evitando el correo] [hasta el lunes|esta semana|por dos días], y [han pasado todo el año en la ciudad|no han salido de la ciudad en tres años]. [Si es urgente|En caso de emergencia|Si de verdad importa], piden [pensarlo mejor|respirar hondo|escribir más corto|esperar]."
            - "[Estas respuestas|Las cuatro respuestas|Las cuatro] [se contaron como|se reportarán como|ya figuran en una diapositiva como] [interacción|oportunidades|diálogo|récord de participación]."
        paper: "la nota de restaurante [falsa|fraudulenta|amañada]"
        deed: "se [llenó|preparó|tramitó] la nota de restaurante [falsa|fraudulenta|amañada]"
        denial: "Las cenas de {target.the} [se comieron, las tres|ocurrieron|fueron muy reales], con la visita [sentada a la mesa|en su silla|ahí presente]. [Nada sobre esa persona|Ni una línea sobre esa persona|Nada de lo que usted leyó de esa persona] [merece otra mirada|da motivo de duda|tiene el menor interés]."
        retreat: "[Está bien|De acuerdo|Bueno], [es mucho viaje para una cena|la sopa le habría llegado fría|la visita estaba un poco al sur]. [Esas solicitudes no llevan nombre|Cualquiera puede usar esa cuenta|Eso no me sienta a mí a la mesa]."
        explanation: "{culprit} [cobró|declaró|se hizo reembolsar] tres cenas con {target.detail}, con cargo a {target.the}, [tras elegir un contacto que nunca llamaba|confiando en alguien a quien nadie veía últimamente|con un nombre sacado de la lista de contactos]. [Esa persona|La supuesta visita|Su comensal] llevaba años en el fin del mundo, [como explicaba su respuesta automática|y se lo decía a quien le escribiera|comiendo de lata]. [Las cenas que nadie comió|Tres sillas vacías|Los menús, imaginados con cariño,] [costaron|sumaron|dejaron] {total}."
      - id: early_numbers
        details: ["Estándar", "Flexible", "Ahorro", "Corporativa", "Clásica", "Selecta"]
        claim:
          type: record
          title: "[Números de reserva|Folios de viaje|Códigos de agencia] [citados en|copiados de|anotados en] [las solicitudes del equipo|los reembolsos|los formularios de gastos]"
          finding: "Las solicitudes de {target.the} [citaban|indicaban|ya traían] las reservas {first.ref}, {second.ref} y {third.ref} el {first.date}, el {second.date} y el {third.date}."
          table:
            columns: ["Solicitud presentada", "Actividad", "Reserva citada", "Tarifa"]
            rows:
              - {each: event, clue: true, line: ["{event.date}", "{event.target}", "{event.ref}", "{event.detail}"]}
          body:
            - "[Toda solicitud|Cada solicitud|Cualquier solicitud] debe citar el número de una reserva ya hecha y pagada en nuestra agencia de viajes. [El número se copia aquí|Se anota aquí con tinta|Lo apuntamos] el día en que se presenta la solicitud, y [jamás se altera|ya no puede cambiarse|luego se plastifica la hoja]."
            - "[Se revisa|Finanzas comprueba|Se verifica] que cada número [tenga suficientes dígitos|sea legible|sea un número], [y ninguno ha fallado|lo que ocupa media mañana|un control que nos enorgullece]."
        contradiction:
          type: bank_statement
          title: "[Puntos|Estrellas|Millas] de [lealtad|premio|regalo] de la agencia de viajes: [estado de cuenta|su saldo|resumen]"
          finding: "Las reservas {first.ref}, {second.ref} y {third.ref} [no existieron hasta|no se hicieron hasta|recibieron su número apenas] el {first.later}, el {second.later} y el {third.later}."
          table:
            columns: ["Reserva", "Hecha el", "Acumuló"]
            rows:
              - each: event
                clue: true
                line: ["{event.ref}", "{event.date}", "{number:11-95}"]
                bad: ["{event.ref}", "{event.later}", "{number:11-95}"]
          body:
            - "[Distinguida clientela|Querida comunidad viajera|Felicidades]: aquí tiene [los premios por|lo acumulado con|los frutos de] [algunas reservas recientes|una selección de reservas] de quienes ocupan {building}. Cada reserva recibe su número [en el momento de hacerse|solo cuando se hace|el día en que se hace], [nunca antes|y ningún número se repite|y ni un minuto antes]."
            - "Le faltan [solo|apenas|nada más] {number:4000-9000} para [una etiqueta de equipaje|una almohada de viaje|una toallita|la categoría Bronce|un segundo maní]. [Los premios|Los saldos|Los beneficios] [vencen|caducan|se pierden] [sin aviso|al ser consultados|a medianoche|si intenta usarlos]."
        paper: "la confirmación de reserva [falsa|fraudulenta|amañada]"
        deed: "se [llenó|preparó|tramitó] la confirmación de reserva [falsa|fraudulenta|amañada]"
        denial: "Cada solicitud de {target.the} [citaba una reserva ya hecha|tenía detrás una reserva en regla|vino después de una reserva real]. [Las fechas no tienen interés|De las fechas no va a sacar nada|En las fechas no hay nada], [se lo aseguro|así que sigamos|por más que las mire]."
        retreat: "[Está bien|De acuerdo|Bueno], [las solicitudes se adelantaron un poco|alguien ve el futuro|los números llegaron antes que las reservas]. [Esas solicitudes no llevan nombre|Cualquiera puede usar esa cuenta|Siempre nos piden anticiparnos, pero no fui yo]."
        explanation: "{culprit} [cobró|pidió|recibió] tres reembolsos por {target.the} sin reservar nada, [adivinando|improvisando|inventando] cada vez un número creíble. La agencia [no emitió esos números|no llegó a esos números|no asignó esos números] hasta días después, para viajes ajenos, como [mostró|dejó ver|registró de paso] [un estado de cuenta de premios|su programa de lealtad|un correo publicitario]. [Ese don de profecía|Adelantarse a su tiempo|Tanta visión de futuro] le [dejó|rindió|valió] {total}."
