# Filler that suits any client and any crime.
noise:
  - type: email
    title: "El aire acondicionado, [otra vez|por última vez|y lo que dice de nosotros|un testimonio]"
    from: a
    to: b
    body:
      - "[Alguien|Cierta persona|Una persona que no voy a nombrar] lo bajó [un grado|medio grado|mientras yo estaba en el dentista], y [creo que sabes quién fue|te escribo solo a ti]."
      - "Escribo esto [con guantes|bajo una cobija|sin sentir los dedos], y [mi café tiene escarcha|ya veo mis propios suspiros|la engrapadora se me pegó a la mano]."
      - "Mantenimiento [dice|insiste en] que el control [no está conectado a nada|no tiene pilas|es el del portón], pero [ese no es el punto|eso quisieras tú que yo creyera]."

  - type: email
    vars:
      mascot: "[Nicanor|Don Fermín|Evaristo|Pancho]"
    title: "[Fuera de la oficina|Aviso de ausencia|En otra parte|No disponible] ([respuesta automática|no responder|sin fecha de regreso])"
    from: a
    to: b
    body:
      - "Estoy [en el edificio|presente|en el trabajo], pero [ausente en un sentido más amplio|no acepto información nueva|me encuentro pensando hasta nuevo aviso]."
      - "Para [urgencias|asuntos apremiantes], escriba a {c}, cuya respuesta automática [le dirá que me escriba a mí|me recomendará a mí|le explicará por qué no]."
      - "Para [todo lo demás|apoyo emocional|una atención más rápida], hable con {mascot}, que es [un cactus|el palomo de la ventana|un extintor] y [nunca ha perdido un adjunto|sabe escuchar]."

  - type: email
    title: "[Diversión|Espontaneidad|Alegría] [obligatoria|programada|reglamentaria]"
    from: "Comité de Clima Laboral"
    to: "Todo el personal"
    body:
      - "Según [la encuesta|sus comentarios], el ánimo está [bajo|por debajo de la escala|concentrado en una sola persona], así que habrá [karaoke|búsqueda del tesoro|taller de tambores|carrera de tres pies]."
      - "La asistencia es [voluntaria|opcional], [y se pasará lista|y quien opte por faltar será atendido en privado|igual que los ascensos]."
      - "{a} [preguntó|quiso saber] si no podrían darnos mejor [el dinero|una ventana|sillas que sirvan], y [ahora encabeza un equipo|quedó a cargo de los gorritos|abrirá el evento cantando]."

  - type: chat
    vars:
      leaver: "[Wenceslao|Amparito|don Lalo|Maricarmen]"
    title: "[La tarjeta de despedida|Circula una tarjeta|Firmen sin leer|Colecta, último aviso]"
    messages:
      - {from: a, text: "¿[Quién tiene|Alguien vio|Dónde quedó] la tarjeta de despedida de {leaver}[, por favor| esta vez]?"}
      - {from: b, text: "[Creí que era de pésame|Nadie me dijo para qué era] y puse [«por fin descansa»|«ya dejó de sufrir»|«está en un lugar mejor»]."}
      - {from: c, text: "[Igual aplica|Muy sentido|No es mentira], pero {leaver} [se fue hace dos años|ya se fue y ya volvió|retiró la renuncia hace meses]."}
      - {from: a, text: "Entonces [que siga circulando|que dé otra vuelta|firmen con lápiz], que [alguien se irá tarde o temprano|no hay presupuesto para otra]."}

  - type: chat
    title: "[Videollamada|Llamada semanal|Reunión exprés|Llamada de alineación]: [chat guardado|transcripción]"
    messages:
      - {from: a, text: "{b.first}, estás [en silencio|congelad{b:o/a}|de cabeza|con filtro de papa] desde [que empezamos|hace un cuarto de hora]."}
      - {from: c, text: "[No lo arreglen|Nadie toque nada|Déjenlo así], que [es nuestra mejor reunión|nunca habíamos avanzado tanto]."}
      - {from: b, text: "[Perdón|Ya volví], estaba [oponiéndome a todo el plan|explicando por qué no va a funcionar|leyendo los riesgos]."}
      - {from: a, text: "[Perfecto|Buenísimo|Qué gran aporte], [lo anoto como aprobado|en el acta va como apoyo|quedas como responsable]."}

  - type: chat
    vars:
      beast: "[paloma|ardilla|gallina|iguana|zarigüeya]"
    title: "[Tenemos una situación|Visita en recepción|¿Alguien sabe de fauna?|No abran la puerta]"
    messages:
      - {from: a, text: "La {beast} está otra vez en [recepción|la sala de reuniones|el pasillo], [mirando el organigrama|y parece que tiene cita|caminando como si fuera la dueña]."}
      - {from: b, text: "¿Ya [se registró|hizo la inducción|vio el video de seguridad|firmó el aviso de privacidad]?"}
      - {from: c, text: "Aguantó [toda mi presentación|la revisión del presupuesto|el taller de valores] y [se fue en el momento justo|emitió el único ruido útil|se comió el folleto]."}
      - {from: b, text: "[Cuidado|Ojo], que con [otra visita|una semana más] ya [genera antigüedad|le toca aguinaldo|hay que darle vacaciones]."}

  - type: invoice
    title: "Factura: [bautizo de las salas|identidad de espacios|una nueva voz para las puertas|experiencia de señalética]"
    from: "Lienzo en Blanco Creativos"
    table:
      columns: [Concepto, Importe]
      rows:
        - ["[Escuchar|Habitar|Sentir] las salas, [dos días|sin zapatos|al amanecer]", "{money:120-260}"]
        - ["Rebautizar la Sala 1 como [«Posibilidad»|«Cumbre»|«Chispa»|«El Semillero»]", "{money:60-140}"]
        - ["Letrerito [debajo|al lado] que [dice|aclara] «Sala 1»", "{money:20-50}"]
    body:
      - "Nuestro [consultor|narrador de marca] [lamenta haber faltado|no llegó] a la inauguración: [no encontró la sala|esperó en otra sala]."

  - type: invoice
    title: "[Escultura de hielo|Talla en hielo|Centro de mesa helado] para lanzar el plan de [recortes|austeridad|ahorro]"
    from: "Eventos El Témpano"
    table:
      columns: [Concepto, Importe]
      rows:
        - ["La palabra [AHORRO|PRUDENCIA|MESURA|SOLIDEZ], en hielo, [con reflectores|de un metro de alto]", "{money:180-340}"]
        - ["[Tiempo de|Cargo por] espera mientras [seguían los discursos|buscaban el cable|leían las diapositivas en voz alta]", "{money:30-80}"]
        - ["Alquiler de [trapeador|balde|toallas|letrero de piso mojado]", "{money:8-20}"]
    body:
      - "No [aceptamos|podemos aceptar] [la devolución|reclamos a propósito] [del agua|del charco|de lo que absorbió la alfombra]."

  - type: invoice
    title: "[Rastreo|Investigación|Atención] de [un pitido|un pitido intermitente|cierto pitido]"
    from: "Electricidad Chávez e Hijo"
    table:
      columns: [Concepto, Importe]
      rows:
        - ["Primera visita: [no pitó|el pitido no se presentó|guardamos silencio con {a}|se calló cuando tocamos la puerta]", "{money:45-90}"]
        - ["Segunda visita: retiramos [el cielo raso|todas las pilas del edificio|una pared, de buena fe|algo que zumbaba]", "{money:90-180}"]
        - ["Tercera visita: [era|resultó ser] [una tarjeta musical|nuestro medidor, olvidado en la primera visita|el loro del vecino]", "{money:45-90}"]
    body:
      - "{b} [dice|informa] que [sin él no se concentra|lo extraña|lo sigue oyendo]; [podemos cotizar uno nuevo|tenemos pitidos en existencia]."

  - type: expense_report
    vars:
      fare: "$[1.20|1.85|2.10|0.95]"
    title: "Reclamo de {fare} a la empresa de autobuses, [cuarto|sexto|noveno] [intento|envío]"
    from: a
    table:
      columns: [Concepto, Resolución, Importe]
      rows:
        - ["[Un pasaje cobrado dos veces|El cambio que no me dieron|Un transbordo que no llegó|Una moneda que se tragó el torniquete]", "Rechazado: el recibo [está arrugado|no trae copia de la copia|se engrapó a la izquierda|se borró mientras lo estudiábamos]", "{fare}"]
        - ["[Fotocopias|Envíos|Analgésicos] para los intentos [anteriores|previos]", "Aprobado [de inmediato|sin comentarios|con gusto|por error]", "{money:9-24}"]
    body:
      - "[Ya no es|Nunca fue] por el dinero, y [mis herederos seguirán el trámite|tengo libres los fines de semana|ya compré una carpeta más gruesa]."
    stamp: "[Vuelva mañana|Falta un sello|En la otra ventanilla|Casi]"

  - type: expense_report
    title: "Reclamo al seguro: daños del [taller|seminario] de [resiliencia|liderazgo|confianza|integración]"
    from: b
    table:
      columns: [Concepto, Motivo, Importe]
      rows:
        - ["[Anteojos|Reloj|Pantalón|Un zapato]", "Caída de confianza, [justo cuando {a} atendió una llamada|antes de que {a} se enterara|en brazos, en teoría, de {a}]", "{money:25-70}"]
        - ["[Espaguetis|Malvaviscos|Palitos de helado|Periódicos]", "Torre [derrumbada|sin consenso|con dos planos rivales|aún en fase de diseño]", "{money:3-9}"]
    body:
      - "En «[qué aprendí|qué me llevo|crecimiento personal]» puse [«{a}»|«a mirar primero»|«la alfombra es más delgada de lo que parece»]."

  - type: bank_statement
    title: "Estado de cuenta del [club social|fondo para el paseo|fondo para la fiesta|fondo para ir a la playa]"
    from: "Banco del Viejo Meridiano"
    table:
      columns: [Concepto, Cargo, Abono]
      rows:
        - ["[Rifa|Venta de empanadas|Bingo|Adivine cuánto pesa el reglamento]", "", "{money:20-35}"]
        - ["Comisión por [tener poco dinero|depositar monedas|ser cliente distinguido|no hacer nada]", "{money:10-18}", ""]
        - ["Comisión por [avisarle de|explicarle|calcular|lamentar] la comisión", "{money:10-18}", ""]
    body:
      - "A este ritmo, llegará a su [meta de ahorro|objetivo] [en 340 años|poco después de que se apague el sol|por el otro lado]."

  - type: bank_statement
    vars:
      relic: "[Preparación para el Año 2000|Modernización del Fax|Estrategia del Télex|Transición al Disquete]"
    title: "Comité de {relic}: [cuenta inactiva|estado anual]"
    from: "Banco del Viejo Meridiano"
    table:
      columns: [Concepto, Importe]
      rows:
        - ["Saldo, [intacto|el de siempre|arrastrado otra vez|en reposo]", "{money:11-40}"]
        - ["Intereses, [redondeados a su favor|con nuestros saludos|por llamarlos así|de todo el año]", "$0.01"]
    body:
      - "Para cerrar la cuenta deben [presentarse|acudir] los dos firmantes, uno de los cuales [se jubiló y vive en un faro|figura solo como «el Flaco»|no le habla al otro]."
      - "Su sucursal ahora es [una pizzería|una aplicación|un salón de uñas|una rotonda]."

  - type: hr_record
    title: "[Evaluación anual|Revisión de desempeño|Conversación anual|Plan de desarrollo]: {a}"
    fields:
      Calificación: "[Cumple las expectativas|Conoce las expectativas de vista|Asiste|Tres, como todos]"
    body:
      - "Como su mayor debilidad, {a.first} anotó [«este formulario»|«los martes»|«la franqueza»|«{b}»], y [dio ejemplos|pidió otra hoja]."
      - "En cinco años se ve [cerca de una ventana|llenando esto otra vez|terminando el curso obligatorio|con la silla buena]."
      - "Los [objetivos|compromisos] del año pasado [no aparecen|resultaron ser de otra persona|nunca se fijaron], y se dan por [superados|renovados]."

  - type: hr_record
    vars:
      offence: "[un pulgar arriba|la palabra «ok»|un punto|la imagen de un pollito]"
    title: "[Mediación|Queja formal|Círculo de escucha|Conciliación]: {a} contra {b}"
    fields:
      Estado: "[A fuego lento|Gélido|En curso|Cerrado, es un decir]"
    body:
      - "{a} [envió|redactó] una propuesta de {number:9-30} páginas, y la [única respuesta|respuesta completa] de {b} fue {offence}."
      - "Cuando se les pidió [un elogio mutuo|nombrar una virtud de la otra parte], dijeron [«es puntual»|«no grita»|«se baña»] y [«a veces se va»|«tiene buena letra»|«no viene a mi casa»]."
      - "Ambas partes [recibieron|leyeron] [el resumen|las conclusiones] de la mediadora y respondieron con {offence}."

  - type: it_ticket
    title: "[No puedo crear|No logro elegir|Me derrotó] [la contraseña nueva|mi nueva contraseña]"
    from: a
    fields:
      Estado: "[Esperando al usuario|El usuario espera|Escalado hacia un lado|Resuelto, creemos]"
    messages:
      - {from: a, text: "[Me pide|Ahora exige] una mayúscula, un número y [un arrepentimiento sincero|un giro inesperado|una letra que nunca haya usado|un ave]."}
      - {from: "Soporte técnico", text: "[Inicie sesión|Entre con su contraseña] para [leer la guía sobre cómo entrar|reportar que no puede entrar|pedir ayuda con esto]."}
      - {from: a, text: "[Dice|Me avisa] que la nueva [se parece demasiado a mi personalidad|ya la usa {b}|es débil, y que en el fondo lo sé]."}
      - {from: "Soporte técnico", text: "[Buenas noticias|No se preocupe]: [de todos modos vence mañana|acaba de vencer|solo tiene que durar hasta el mediodía]."}

  - type: it_ticket
    title: "Mi silla [se hunde|desciende|pierde altura] [en las reuniones|cuando opino|sin avisar]"
    from: b
    fields:
      Prioridad: "[Baja, y bajando|En descenso|A ras del suelo|Gradual]"
    messages:
      - {from: b, text: "[Al mediodía|A media mañana|Al final de una llamada] solo se me [ven las cejas|ve la frente|ve la mano levantada]."}
      - {from: "Soporte técnico", text: "Las sillas [son de|le tocan a] Mantenimiento, salvo que [se enchufen|tengan Bluetooth|muestren un código de error]."}
      - {from: "Equipo de Mantenimiento", text: "Todo lo que [se cae|se queda abajo|deja de dar soporte] [es de|le toca a|es asunto de] Sistemas."}
      - {from: b, text: "[Cierren el caso|Olvídenlo], que [aquí abajo nadie me da trabajo|encontré una pluma que perdí hace años|ya le tomé cariño a la paz]."}

  - type: it_ticket
    title: "El corrector [tiene opiniones|me cambia las cosas|se puso en mi contra|sabe demasiado]"
    from: c
    fields:
      Categoría: "[Software|Software, emocional|Otros|Diplomacia]"
    messages:
      - {from: c, text: "Me [cambia|sustituye] «Quedo atent{c:o/a}» por [«Quedo hart{c:o/a}»|«Quedo ausente»|«Quedo hambrient{c:o/a}»|«Quedo en veremos»], y resulta que desde hace [un año|meses]."}
      - {from: "Soporte técnico", text: "¿[Alguien|Algún destinatario] [se ha quejado|lo ha notado|ha dicho algo]?"}
      - {from: c, text: "No, [pero|aunque] {a} [ya firma igual|ahora me contesta más rápido|dice que por fin escribo con sinceridad]."}
      - {from: "Soporte técnico", text: "Lo [cerramos|registramos] como [función nueva|estilo de la casa|mejora]."}

  - type: meeting_notes
    title: "[Mesa de trabajo|Comisión|Comité directivo] para [tener menos reuniones|la reducción de reuniones]"
    fields:
      Asistentes: "{a}, {b}, {c}"
    body:
      - "1. El grupo [observa|lamenta informar] que, desde su creación, las reuniones [se duplicaron|subieron un tercio|se extendieron al pasillo]."
      - "2. {a} [opinó|comentó] que esto pudo ser [un correo|una notita|un gesto], y [deberá exponerlo en un taller|recibió una subcomisión]."
      - "3. Se probó [sesionar de pie|con un reloj de arena|quitar las galletas], [pero la gente se adaptó|lo cual se debatirá a fondo]."
      - "4. [Para agilizar|Dada la urgencia|Para acabar antes], el grupo se reunirá [a diario|dos veces al día|un fin de semana entero]."

  - type: meeting_notes
    title: "Simulacro de sismo: [lecciones aprendidas|balance|qué salió bien|una charla franca]"
    fields:
      Asistentes: "{a}, {b}, {c}"
    body:
      - "1. El personal [se puso a cubierto|se metió bajo las mesas] en {number:19-44} minutos, [tras guardar sus cambios|gracias a un rumor de pastel|casi todos dedicados a decir «pase usted»]."
      - "2. {a} [encontró|descubrió] bajo la suya [un cargador|una paz desconocida|una evaluación de hace años] y [se negó a salir|pidió quedarse], pero [debe terminar el mes|el lugar no tiene enchufe]."
      - "3. Al [contar a la gente|pasar lista] [sobraron dos personas|sobraron tres desconocidos], y [les damos la bienvenida|ya hicieron la inducción|ya tienen tareas asignadas]."
      - "4. Toda emergencia real deberá [agendarse|coordinarse] [una semana antes|por anticipado] con {b}."

  - type: contract
    vars:
      prize: "[la persiana|la engrapadora larga|el ventilador|el marcador que sí pinta]"
    title: "[Convenio de custodia|Tratado|Pacto|Alto el fuego] sobre {prize}"
    fields:
      Partes: "{a}; {b}"
      Testigo: "{c}, [de mala gana|bajo protesta|que solo iba pasando|que no quiere problemas]"
    body:
      - "1. {a} [controlará|tendrá a su cargo] {prize} [por las mañanas|los días impares|cuando llueva]; {b}, [el resto del tiempo|en los demás casos]."
      - "2. Ninguna parte podrá [suspirar|tararear|mirar fijo|decir «qué curioso»] durante el [turno|mandato] de la otra."
      - "3. Lo [ocurrido|que se dijo] en [la fiesta de fin de año|aquel pasillo|la tarde del apagón] [se llamará malentendido|no se volverá a mencionar]."
      - "4. Si una parte [renuncia|se jubila], se procederá a [destruir|partir en dos|arrojar al mar] {prize}."

  - type: contract
    title: "Alquiler [del dispensador de agua|del tapete de la entrada|de la pecera|del aromatizador]: [condiciones|letra chica]"
    from: "Arrendadora La Eterna"
    body:
      - "1. Este contrato se renueva [por su cuenta|automáticamente] [cada año|cada vez que alguien lo lee|con la luna llena] y [sobrevive a ambas partes|obliga a los nietos del cliente]."
      - "2. Para cancelar, [escríbanos|preséntese] [un 29 de febrero|el día antes de que se le ocurra|en una fecha que no revelaremos], [antes del amanecer|con un folio que no le hemos dado]."
      - "3. [Un incendio|Una inundación|El fin del mundo] [cuenta como|se entenderá como] [mejora de plan|pedido de otra unidad|uso normal]."
      - "4. El cliente [declara|confirma] que [está encantado|es muy feliz|puede irse cuando quiera]."

  - type: spreadsheet
    title: "Matriz de riesgos, [último borrador|final final|ahora sí la buena|no ordenar]"
    from: a
    table:
      columns: [Riesgo, Probabilidad, Qué estamos haciendo]
      rows:
        - ["[Inundación|Incendio|Meteorito|Langostas]", "[Baja|De temporada|Amarilla]", "[Un cartel|Una ficha plastificada|Ya le avisamos a {b}|Una velita]"]
        - ["Que [renuncie|se gane la lotería] la única persona que entiende [la hoja de cálculo grande|la bomba de agua|los teléfonos]", "[Alta|Lo insinúa a diario]", "[Halagos|Esconder los avisos de empleo|Reírle los chistes]"]
        - ["Que alguien [lea|abra|pida|aplique] esta matriz", "[Remota|Ínfima]", "[Letra chica|Llamarla anexo|Alargarla]"]
    body:
      - "Todos los riesgos rojos [pasaron a|se repintaron de] [amarillo|coral|rosa pálido], [con lo que la situación mejora mucho|sin costo alguno]."

  - type: spreadsheet
    title: "[Buzón de sugerencias|Buzón de ideas|Tu voz cuenta|Te escuchamos]: [resultados|respuestas]"
    table:
      columns: [Ustedes pidieron, Nosotros cumplimos]
      rows:
        - ["[Más sueldo|Un aumento|Dinero|Sueldos que suban]", "[Un frutero|Una charla de finanzas personales|Un mural|Ejercicios de respiración]"]
        - ["[Arreglar|Tapar] la [gotera|filtración] [del pasillo|de la cocina]", "[Ahora se llama fuente|Un balde más grande|Le pusimos un helecho debajo|Ya tiene número de folio]"]
        - ["¿Este buzón es [de verdad|realmente] [anónimo|confidencial]?", "[Sí|Por supuesto|Totalmente|Ya te dijimos que sí], {a.first}"]
    body:
      - "El buzón [se instaló|ahora está] [sobre la trituradora|más arriba|detrás del armario] para [agilizar el proceso|regular la demanda]."

  - type: record
    title: "Política de políticas, [versión|revisión|edición|borrador] {number:7-31}"
    from: "Oficina de Normativa"
    body:
      - "1. Ninguna política es válida si no se [aprueba|redacta] conforme a esta, que [sigue pendiente de aprobación|ya venció|nadie estaba autorizado a escribir]."
      - "2. El personal debe [confirmar|certificar] que la leyó [antes de poder verla|a más tardar la semana pasada|con agrado]."
      - "3. Se permite usar [el sentido común|la iniciativa|el criterio propio] [previa solicitud|con diez días de aviso|fuera del horario laboral]."
      - "4. «De inmediato» significa [«mañana»|«ya veremos»|«después de las fiestas»], salvo [para los practicantes|cuando signifique «ayer»|en esta frase]."

  - type: record
    title: "[Aviso|Recordatorio|Atento aviso|Comunicado] sobre los [avisos|letreros]"
    from: "Equipo de Mantenimiento"
    body:
      - "La cocina ya tiene {number:14-37} [avisos|letreros], y nadie ha visto [el interruptor|la ventana|el fregadero] desde hace [meses|un buen tiempo]."
      - "El que [dice|reza] [«Tu mamá no trabaja aquí»|«No existe el hada de los platos»|«Las cucharas no se lavan solas»] recibió [una refutación por escrito|una réplica plastificada|una solicitud de pruebas] de parte de {a}."
      - "[No se permite pegar más avisos|Quedan prohibidos los avisos]; [pronto habrá uno al respecto|favor de pegar este en un lugar visible|se repartirán copias de este para cada pared]."
