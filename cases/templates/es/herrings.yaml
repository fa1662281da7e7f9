# Each herring explains one oddity and nothing more: its suspect may still be the culprit.
herrings:
  # Hush money
  - vars:
      fee: "{money:1800-4200}"
      payer: "Inversiones [Los Alerces|El Membrillo|Calle Cerrada|Los Nísperos]"
      instrument: "[la gaita|la tuba|el acordeón|el trombón|la marimba]"
    suspicion:
      type: bank_statement
      title: "Estado de cuenta personal, [olvidado en el escáner|hallado tras un archivero|usado como separador|colgado por error en la cartelera]"
      fields:
        Titular: "{suspect}"
      table:
        columns: [Concepto, Cargo, Abono]
        rows:
          - ["[Farmacia|Supermercado|Ferretería|Gimnasio, sin estrenar]", "{money:12-60}", ""]
          - {line: ["{payer}: [POR SU SILENCIO|PARA QUE SE CALLE|SILENCIO, SEGÚN LO ACORDADO|NI UN RUIDO]", "", "{fee}"], clue: true}
          - ["[Queso, del bueno|Taxi, dos cuadras|Pijama de seda|Ostras, primer intento]", "{money:30-90}", ""]
      body:
        - "[Notamos|No pudimos evitar notar] que ahora tiene dinero, y [quisiéramos conocernos mejor|le hemos asignado un amigo|lamentamos el tono de nuestra última carta]."
      finding: "{suspect} [cobró|recibió|aceptó] {fee} [por guardar silencio|a cambio de callarse]."
    explanation:
      type: contract
      title: "[Tratado de paz|Acta de sosiego|Armisticio|Convenio] con los vecinos"
      fields:
        Partes: "{suspect}; los vecinos, constituidos como {payer}"
      body:
        - {line: "1. {payer} pagará {fee} a {suspect} por [no volver a tocar|dejar de tocar] {instrument} [en su casa|a menos de diez cuadras|en cualquier lugar con paredes].", clue: true}
        - "2. El dinero se reunió [con una rifa|de puerta en puerta|en una sola asamblea], en [once minutos|menos de una hora|un clima de unidad nunca visto]."
        - "3. Se permite [tararear|silbar|llevar el ritmo] [en los cumpleaños|hasta el mediodía|en caso de incendio]."
      finding: "Los {fee} salieron de unos vecinos que [ya no soportaban|estaban hartos de oír|querían acallar] {instrument}."
    why: "El [pago por su silencio|dinero para callar] era [exactamente eso|literal]: los vecinos le pagaron a {suspect} por dejar {instrument}."
    excuse: "[Ciertas personas|Unos conocidos|Varias personas] [opinaron que ya se me había oído bastante|me hicieron una oferta ofensivamente generosa|me pidieron algo que todavía me duele]."
    denial: "Nadie me ha [pagado|dado un centavo] jamás por callarme[ la boca|, ni le alcanzaría|, como le dirán mis colegas]."
    retreat: "[Está bien|De acuerdo|Bueno], acepté el dinero, pero [es un asunto privado|me costó más de lo que cree|el que pierde es el mundo]."

  # Shredding
  - vars:
      pages: "{number:610-980}"
      novel: "[Pasiones por cobrar|El duque de Cumplimiento|Anexo prohibido|Amor antes de impuestos|Te amo, con copia]"
    suspicion:
      type: it_ticket
      title: "La trituradora [se incendió un poco|quema al tacto|grazna como un ganso|se detuvo y no dice por qué]"
      from: a
      fields:
        Prioridad: "[Tibia|Humeante|Alta|En aumento]"
      body:
        - {line: "{suspect} trituró {pages} páginas [de un tirón|sin descanso], [con la luz apagada|tapándolas con el cuerpo|murmurando «nadie debe leer esto»].", clue: true}
        - "[Después|Al terminar], [revolvió las tiritas|se llevó la mitad de las tiritas|preguntó si no cortaba más fino]."
        - "Lo único que [pude|alcancé a] [leer|rescatar] fue [«culpable»|«secreto»|«jamás lo sabrá»]."
      finding: "{suspect} [trituró|destruyó] {pages} páginas [a escondidas|a toda prisa|para que nadie las leyera]."
    explanation:
      type: email
      title: "Sobre su [manuscrito|envío|novela|paquete]"
      from: "Ediciones Pluma de Ganso"
      to: suspect
      body:
        - "Gracias por [enviarnos|exponernos a] «{novel}», que [nuestro lector terminó antes de renunciar|leímos por relevos|llegó a pesar de nuestras normas]."
        - "Es [raro|poco común] que una escena de amor [tenga orden del día|requiera quórum|termine con acuerdos y responsables|incluya una tabla]."
        - {line: "Le [aconsejamos|suplicamos] triturar las {pages} páginas, y nos [alegra|alivia|conmueve] saber que ya lo hizo en su trabajo.", clue: true}
      finding: "Las {pages} páginas trituradas eran la [novela|novela romántica] [rechazada|impublicable|fallida] de {suspect}."
    why: "{suspect} trituró su novela, «{novel}», [por consejo profesional|a petición de una editorial|por el bien común|sin pérdida para las letras]."
    excuse: "[Esas páginas|Esas hojas] [me costaron seis años|no estaban listas para nadie|se habrían malinterpretado], y [prefiero no hablar de ellas|no tengo más que decir]."
    denial: "Jamás he [triturado|metido en esa trituradora] [ni un recibo|una sola página|nada de nada]."
    retreat: "[Bueno|Está bien], trituré [unos cientos de páginas|un documento, uno largo], y [me dolió|fue porque me lo aconsejaron|tenía partes buenas]."

  # Late nights
  - vars:
      nights: "{number:7-16}"
      dance: "[tango|salsa|merengue|chachachá|danzón]"
    suspicion:
      type: record
      title: "[Ronda nocturna|Patrulla de madrugada|Servicio de alarmas]: [observaciones|novedades|informe]"
      from: "Patrullas El Tecolote"
      body:
        - {line: "Durante {nights} noches nuestro vigilante [vio|observó] a {suspect} dentro de {building} pasada la medianoche, [arrastrando algo de pared a pared|yendo y viniendo con un bulto largo|moviendo muebles y contando en voz alta].", clue: true}
        - "Al recibir la luz de [la linterna|los faros], [se quedó inmóvil con un brazo en alto|se hundió despacio bajo la ventana|fingió ser una lámpara]."
        - "El vigilante no [entró|intervino] porque [eso es del plan Oro|lloviznaba|ustedes solo pagan por mirar]."
      finding: "[Vieron|Sorprendieron] a {suspect} [en el edificio|en las instalaciones] pasada la medianoche, {nights} noches."
    explanation:
      type: hr_record
      title: "[Libro de accidentes|Reporte de lesión|Parte de incidente|Registro del botiquín]: un tobillo"
      fields:
        Persona lesionada: "{suspect}"
        Causa: "[La ambición|Un giro|Exceso de confianza|El estribillo]"
      body:
        - {line: "{suspect} pasó aquí {nights} noches practicando {dance} con [un trapeador|una escalera|una alfombra enrollada], para [la boda de una prima|un concurso de principiantes|los quince años de su ahijada].", clue: true}
        - "[Dice|Explica] que en su casa [no hay dónde girar|el perro se suma|los de abajo le ponen nota]."
        - "{b}, que [tomó la declaración|trajo el hielo], [pidió una demostración y lo lamenta|le da un cuatro|sugiere dejarse llevar por el objeto]."
      finding: "{suspect} pasó esas {nights} noches [practicando|ensayando|intentando bailar|aprendiendo] {dance}."
    why: "Lo que la patrulla [vio|presenció] de madrugada era {suspect} [aprendiendo|ensayando|tratando de bailar] {dance}."
    excuse: "Hay [ciertos pasos|pasos en la vida] que [hay que dar|conviene dar] [a solas|sin público|con el edificio vacío]."
    denial: "Nunca he estado [aquí|en este edificio] pasada la medianoche[, jamás|, y menos con lo que pagan|, porque a las diez ya duermo]."
    retreat: "[Algunas|Unas cuantas|Varias] noches, [sí|lo admito], y [tengo los moretones|voy mejorando|dejé los muebles en su lugar]."

  # A sinister phrase
  - vars:
      plant: "[el ficus|el helecho grande|la monstera|la sábila|la begonia vieja]"
      patient: "[Don Genaro|Doña Chela|Su Señoría|La Licenciada]"
    suspicion:
      type: chat
      title: "[Publicado en el canal equivocado|Enviado a todos por error|Borrado, pero no a tiempo|Un mensaje que era para otra persona]"
      messages:
        - {line: {from: suspect, text: "Me [llevo|estoy llevando] un poquito [cada semana|cada vez] y [aquí nadie se da cuenta|nadie revisa nunca|ni se lo imaginan]."}, clue: true}
        - {from: suspect, text: "[En unos meses|En un año|A este paso] [tendré casi todo en mi casa|alcanzará para los dos|podremos pensar en grande]."}
        - {from: a, text: "[Perdón|Oye|Hola], ¿eso era para [todos nosotros|el canal de simulacros|el edificio entero]?"}
        - {from: suspect, text: "[Fue el autocorrector|Me senté sobre el teléfono|Es la letra de un bolero|Que tengan linda tarde]."}
      finding: "{suspect} [se jactó de|dejó escapar|admitió] que se lleva algo poco a poco, [sin que se note|sin que nadie lo vea]."
    explanation:
      type: meeting_notes
      title: "Acta de [la Liga de Rescate de Macetas|Amigos de la Planta de Oficina|la Sociedad del Follaje Olvidado|Macetas en Apuros]"
      body:
        - {line: "1. {suspect} se ha ido llevando de a poquito {plant} de su trabajo, y ya [cría|hizo enraizar] {number:12-40} esquejes en [la ducha|la escalera|vasos de yogur].", clue: true}
        - "2. La planta madre, alias {patient}, [solo recibe café frío|no ve el sol desde una reestructuración|ha asistido a todas las reuniones de presupuesto|fue inventariada como mueble]."
        - "3. Se [pide|vuelve a pedir] a los socios [fijarse en qué canal escriben|sonar menos a banda criminal|dejar de decir «la mercancía»]."
      finding: "El mensaje de {suspect} [hablaba de|se refería a] [esquejes|brotes] de {plant}."
    why: "El mensaje [alarmante|extraviado|siniestro] era sobre esquejes que {suspect} [sacaba|rescataba] de {plant}."
    excuse: "[Fuera de contexto|Por escrito|Leído con esa voz], [cualquier cosa suena mal|sí suena a crimen organizado|pierde toda la ternura]."
    denial: "Jamás he [dicho|escrito|contado] que me lleve algo de [este lugar|aquí], ni [en broma|mucho ni poco]."
    retreat: "Lo [escribí|mandé] yo, [sí|está bien], pero [eso vuelve a crecer|aquí se estaba desperdiciando|conmigo está mejor]."

  # Secret meetings
  - vars:
      project: "Proyecto [Lechuza|Hielo Negro|Medianoche|Sombra Larga|Alacrán]"
      topic: "[porcentajes|regla de tres|fracciones|divisiones de dos cifras|tablas de multiplicar]"
    suspicion:
      type: email
      title: "[Alguien acapara|Algo pasa en|Yo también quisiera usar|Una duda sobre] la sala de reuniones"
      from: a
      to: contact
      body:
        - {line: "{suspect} se ha reunido ahí {number:5-11} veces con [una desconocida|una persona de fuera|una señora que nadie conoce], [con las persianas bajas|con una silla contra la puerta], bajo el nombre de {project}.", clue: true}
        - "Por [la pared|la cerradura|la rejilla] oí [«aquí nadie debe enterarse»|«lo repasamos hasta que se lo aprenda»|«y si le preguntan, ¿qué contesta?»]."
        - "No estaba [escuchando|espiando], [solo apoyaba la cabeza|solo revisaba la pintura|y el vaso era para agua]."
      finding: "{suspect} [tiene|mantiene] reuniones [secretas|a puerta cerrada] con alguien de fuera: el {project}."
    explanation:
      type: invoice
      title: "Clases particulares [Los Buhitos|Cerebritos|Manitas Listas|Cuadro de Honor]"
      from: "Maestra Conchita"
      to: suspect
      table:
        columns: [Concepto, Importe]
        rows:
          - {line: ["Clases [privadas|discretas] de {topic} para {suspect}, en su trabajo, agendadas como {project} [a petición suya|para cuidar su autoestima]", "{money:180-420}"], clue: true}
          - ["[Estrellitas doradas|Semillas para contar|Cubos de colores|Calcomanías de dinosaurios]", "{money:3-9}"]
      body:
        - "{suspect.first} [se esfuerza mucho|es muy aplicad{suspect:o/a}] y, tras [años de asentir en las reuniones|toda una carrera adivinando], ya casi alcanza a mis niños de nueve años."
      stamp: "[Pagado de su bolsillo|Pago particular|Sigue así|Va mejorando]"
      finding: "El {project} consistía en clases [particulares|secretas] de {topic} [para|que tomaba] {suspect}."
    why: "La [desconocida|visitante] del {project} era una maestra de primaria que le [daba clases|ponía ejercicios] de {topic} a {suspect}."
    excuse: "El {project} [está en una fase delicada|es de desarrollo personal|es confidencial], y [me dicen que va bien|se acerca una evaluación]."
    denial: "No [sé nada del|tengo nada que ver con el] {project}, y [no me reúno con gente de fuera|nunca recibo visitas|evito las reuniones por principio]."
    retreat: "[Hubo reuniones|Veo a alguien], [sí|lo admito], y [he aprendido muchísimo|siempre hago la tarea|dice que ha visto casos peores]."

  # A false name
  - vars:
      alias: "[Valentín Centella|Madame Zenobia|Orión del Valle|Celeste Luna]"
      journal: "[Archivo al Día|El Plastificador|Engrapado Moderno|Pasillo y Escalera]"
    suspicion:
      type: email
      title: "Correo para [alguien que no existe|alguien que no trabaja aquí|nadie|un colega desconocido]"
      from: "Oficina de correspondencia"
      to: contact
      body:
        - "Siguen [llegando|apareciendo] sobres a nombre de {alias}, y algunos [parecen traer cheques|dicen «honorarios»|suenan a dinero]."
        - {line: "{suspect} [los recoge|se los lleva todos] y firma como {alias}, [con rúbrica|sin titubear|con tinta morada].", clue: true}
        - "[El reglamento|El sistema] admite un nombre por persona, [como usted sabe|salvo por matrimonio|y a duras penas]."
      finding: "{suspect} [recibe|recoge|retira] [correo|sobres] con el nombre falso de {alias}."
    explanation:
      type: contract
      title: "Revista {journal}: [contrato de colaboración|condiciones para columnistas|acuerdo de honorarios|renovación de columna]"
      body:
        - {line: "1. {suspect} [escribirá|entregará] nuestro horóscopo con el nombre de {alias}, por {money:8-19} [al mes|el número|los doce signos].", clue: true}
        - "2. No se le volverá a decir a [Capricornio|Virgo|Libra|Tauro] [«lava tu propia cuchara»|«deja de suspirar, que todos te oímos»|«devuelve la perforadora»]."
        - "3. Los [astros|planetas] no [aludirán|se referirán] a {b} [por su nombre|por su cargo|más de dos veces al año]."
      finding: "{alias} es el [seudónimo|nombre] con que {suspect} [escribe|inventa] horóscopos."
    why: "El nombre falso era un seudónimo: {suspect} [escribe|inventa|improvisa] el horóscopo de [la revista |]{journal}."
    excuse: "Ya [presentía|veía venir] que [alguien llegaría con preguntas|esta sería una semana difícil|hoy sería mal día para las confidencias]."
    denial: "[Siempre he usado|Solo uso] mi propio nombre, y eso de {alias} [no me dice nada|suena inventado|no lo he oído jamás]."
    retreat: "Soy {alias} [en pequeña escala|algunas noches|a medio tiempo], y [hay gente que confía en mí|esto no lo vi venir]."

  # A one-way ticket
  - vars:
      haven: "[Seychelles|Samoa|Madagascar|Mongolia|Vanuatu]"
      cargo: "[el loro|la tortuga|la iguana|el ganso]"
    suspicion:
      type: hr_record
      title: "Solicitud de permiso [sin fecha de regreso|urgente|incompleta|llenada a toda prisa]"
      fields:
        Solicitante: "{suspect}"
        Motivo: "[Prefiere no decirlo|Una entrega|Cuentas pendientes|En blanco, pero subrayado]"
      body:
        - {line: "{suspect} [compró|reservó] un pasaje solo de ida a {haven} y no [puede|quiere] decir cuándo vuelve.", clue: true}
        - "Preguntó [si en la aduana abren las cajas|si nuestro correo se puede rastrear|qué se puede pasar por una frontera], [como quien no quiere la cosa|dos veces|en voz baja]."
        - "La [aprobación|respuesta] espera [un formulario que contemple el caso|la firma de alguien que está de permiso|el fin de la auditoría]."
      finding: "{suspect} [tiene|consiguió|compró] un pasaje solo de ida a {haven}[, sin fecha de regreso| y no dice cuándo vuelve]."
    explanation:
      type: email
      title: "[El testamento|La última voluntad|La herencia|Las instrucciones] de su difunta tía"
      from: "Notaría Barragán e Hija"
      to: suspect
      body:
        - {line: "El testamento le [exige|ordena] llevar {cargo} de su tía a {haven}, [a jubilarse|a conocer mundo|por el clima], y la sucesión le pagará el regreso cuando el animal se adapte.", clue: true}
        - "El animal [exige|acostumbra tener] [la ventanilla|quien le lea|la última palabra], y [muerde|no le tiene aprecio|sabe lo que usted dijo en el velorio]."
        - "[Por la molestia|A cambio], usted hereda [la jaula de viaje|el aprecio de la difunta|otro animal, más viejo]."
      finding: "{suspect} [vuela|viaja] a {haven} para [entregar|llevar|trasladar] {cargo} de su difunta tía."
    why: "El pasaje de ida era [la última voluntad de una tía|cosa del testamento de una tía]: {suspect} debe [llevar|trasladar|escoltar] {cargo} de la difunta a {haven}."
    excuse: "[Es un compromiso familiar|Viajo con alguien|No fue idea mía], y [no nos llevamos bien|me da pavor|cuanto menos se diga, mejor]."
    denial: "No tengo [planes de|pasaje para|intención de] [salir del país|irme al extranjero], [ni ahora ni nunca|ni falta que me hace]."
    retreat: "Un [pasaje|solo pasaje], [sí|de acuerdo], pero [daría lo que fuera por no ir|vacaciones no son|me toca el asiento de en medio]."

  # A file that must go
  - vars:
      recording: "[REU|GRAB|VID]-{number:2100-8900}"
      turn: "[cantar las dos voces de un dueto|agradecer un premio imaginario|hacerle la evaluación anual al gato|narrar como un gol la salida del pan tostado]"
    suspicion:
      type: it_ticket
      title: "[Borrar|Destruir|Eliminar] un archivo [definitivamente|para siempre|hoy, por favor]"
      from: suspect
      fields:
        Prioridad: "[Máxima|Más que máxima|Personal|La que sea más rápida]"
      body:
        - {line: "Por favor, [borren|eliminen] {recording} y todos sus respaldos antes de que [lo vea la auditoría|alguien investigue], porque sería [mi fin aquí|mi ruina].", clue: true}
        - "No lo [abran|miren|revisen][ antes|, ni un poquito|, que me voy a enterar]."
        - "Si [ayuda|es más rápido], [tengo un martillo|puedo traer un imán|conozco una laguna honda]."
      finding: "{suspect} le [rogó|pidió|exigió] a Sistemas [borrar|destruir] el archivo {recording} antes de que lo revisaran."
    explanation:
      type: chat
      title: "Soporte técnico, [entre ellos|canal interno|el otro canal|en confianza]"
      messages:
        - {from: "Soporte de primer nivel", text: "[Abrí|Reproduje] {recording}, [solo para ver cuánto pesaba|sin querer, tres veces|ya que pidieron no hacerlo]."}
        - {line: {from: "Soporte de primer nivel", text: "[Es solo|No es más que] una videollamada en la que {suspect} olvida colgar y se pone a {turn}, durante {number:12-40} minutos."}, clue: true}
        - {from: "Soporte de segundo nivel", text: "[Por política|Lamentablemente], hay que conservarlo [siete años|con fines de capacitación|por el bien del clima laboral]."}
        - {from: "Soporte de primer nivel", text: "Es lo [primero|único] que hemos [respaldado con éxito|restaurado al primer intento|encontrado sin buscar]."}
      finding: "{recording} [es solo|no es más que] una llamada [bochornosa|vergonzosa] en la que {suspect} olvidó colgar."
    why: "El archivo [condenado|temido|fatal] era [un video|una grabación] donde {suspect}, creyendo haber colgado, se ponía a {turn}."
    excuse: "[Todo el mundo|Cualquier profesional] tiene [media hora|una tarde|un momento] que quisiera [olvidar|sacar del acta]."
    denial: "Nunca le he pedido a [nadie|Sistemas] que [borre|elimine|destruya] [un archivo|nada]."
    retreat: "Lo pedí, [sí|está bien], y [si tiene piedad lo dejará ahí|usted habría hecho lo mismo|dígame que no lo abrió]."

  # A second set of books
  - vars:
      book: "la libreta [verde|negra|roja|gris]"
      saying: "[de cara al futuro|valga la redundancia|en ese orden de ideas|rapidito, para cerrar|lo que viene siendo]"
    suspicion:
      type: email
      title: "[Los números de verdad|Lo nuestro|Que no quede en el archivo|Entre nosotros]"
      from: suspect
      to: "Destinatarios ocultos"
      body:
        - {line: "Las cifras [reales|verdaderas] las llevo en {book}, que {contact} no debe [ver jamás|oír nombrar|encontrar por nada del mundo].", clue: true}
        - "El [mes|trimestre] pasado fue [el mejor hasta ahora|mejor de lo que soñamos|casi demasiado fácil], y [cada quien tendrá su parte|pagaré como siempre]."
        - "Si [los interrogan|alguien pregunta], [tosan|digan que son poemas|hablen del clima]."
      finding: "{suspect} lleva [las cifras reales|unas cuentas paralelas] en {book}, a [escondidas|espaldas] de {contact}."
    explanation:
      type: spreadsheet
      title: "Una [página|hoja suelta|hoja arrancada|fotocopia] de {book}"
      table:
        columns: [Ocasión, Veces, Premio]
        rows:
          - ["[Reunión de presupuesto|Jornada de planeación|Reunión semanal|Dos palabritas]", "{number:14-38}", "{number:3-9} [caramelos|clips|mentas|galletas]"]
          - ["[Simulacro|Discurso de despedida|Mensaje de voz|Minuto de silencio]", "{number:3-9}", "[Se acumula|Impugnado|Alguien se lo comió|En revisión arbitral]"]
      body:
        - {line: "En {book}, {suspect} [anota|lleva] las apuestas sobre cuántas veces dice {contact} «{saying}», y [solo se juegan dulces y papelería|los premios no valen nada].", clue: true}
        - "[Darle pie|Hacerle preguntas|Poner cara de duda a propósito] [es trampa|está prohibido|amerita tarjeta roja]."
      finding: "{book} solo [cuenta|registra apuestas sobre] cuántas veces [dice|suelta] {contact} «{saying}»."
    why: "La doble contabilidad era una [quiniela|apuesta de oficina], [organizada|administrada] por {suspect}, sobre la muletilla «{saying}»."
    excuse: "Hay [cifras|ciertas cifras] que es [más piadoso|mejor|más sano] no mostrarle a [la dirección|quien las produce]."
    denial: "No llevo [cuentas|cifras] [paralelas|por mi lado], ni le oculto nada a {contact}."
    retreat: "Hay una libreta, [sí|lo reconozco], y [es la única exacta del edificio|gracias a ella se aguantan las reuniones|la llevo impecable]."

  # An envelope of cash
  - vars:
      cash: "{money:300-900}"
      crop: "[calabaza|sandía|cebolla|papaya|berenjena]"
      champion: "[La Patrona|La Duquesa|La Inflación|La Deuda Externa]"
    suspicion:
      type: chat
      title: "[¿Alguien más vio eso?|Junto a los contenedores|No es chisme, pero|Desde la ventana]"
      messages:
        - {line: {from: a, text: "[Acabo de ver|Recién vi] a {suspect} darle un paquetito a un hombre [en una camioneta|detrás de los contenedores|en el portón de atrás] y contar los {cash} que recibió."}, clue: true}
        - {from: b, text: "¿[Dijeron algo|Alcanzaste a oír|Y luego|Y qué más]?"}
        - {from: a, text: "El hombre dijo [«esto va a ser enorme»|«que no se entere la competencia»|«si sale como lo anterior, quiero más»|«usted nunca me vio»]."}
        - {from: b, text: "A mí [nunca me dan|nadie me ofrece] [sobres|esas oportunidades de crecimiento|más que volantes]."}
      finding: "{suspect} [recibió|aceptó|cobró] {cash} en efectivo de un desconocido, [por|a cambio de] un paquetito."
    explanation:
      type: record
      title: "Boletín de [la Sociedad del Cultivo Gigante|la Liga de Huertos|la Peña de la Cosecha Pesada|la Hermandad del Abono]"
      body:
        - {line: "{suspect} vendió {number:3-8} semillas de su {crop} [campeona|premiada], {champion}, por {cash} en efectivo, [con entrega afuera de su trabajo|a un socio que fue a buscarlas a su trabajo].", clue: true}
        - "El comprador [pide no ser nombrado|desea quedar en el anonimato], [como siempre, don Norberto|después de lo de las babosas|aunque fue en su propia camioneta]."
        - "{champion} [salió de la feria en grúa|alimentó a tres cuadras|se veía desde la carretera|tuvo que pesarse en la veterinaria]."
      finding: "El paquetito que {suspect} [vendió|entregó] por {cash} traía semillas de {crop} [gigante|campeona|de concurso]."
    why: "El [efectivo|dinero] era por unas semillas: {suspect} cultivó {champion}, una {crop} [famosa|célebre|descomunal]."
    excuse: "[Es un mundo pequeño|Me muevo en cierto ambiente|Existe un mercado], y ahí [la gente no perdona|hay mucha competencia|la discreción lo es todo]."
    denial: "Jamás he [recibido|aceptado] efectivo de [nadie|un desconocido] [en este lugar|cerca de este edificio]."
    retreat: "[Hubo dinero|Me pagó], [sí|está bien], por algo [que era mío|que produje yo|que llevó mucho estiércol]."

  # A question for a lawyer
  - vars:
      years: "{number:12-19}"
      volume: "[No lo deje para mañana|El arte de la puntualidad|Mejore su memoria|Aprenda a soltar]"
    suspicion:
      type: email
      title: "[Una pregunta hipotética|Es para un amigo|Estrictamente confidencial|¿Llevan casos de cárcel?]"
      from: suspect
      to: "Barrote y Fianza, Penalistas"
      body:
        - {line: "Me [llevé|quedé con] algo que no es mío, [la suma crece cada día|el monto no deja de subir] y [necesito saber|debo preguntar] si iré a la cárcel.", clue: true}
        - "[Al principio|En un comienzo] [pensaba devolverlo|creí que nadie lo notaría|me dije que serían solo tres semanas]."
        - "¿[Ayudaría|Contaría a mi favor] que [fuera de traje|me entregara|lo dejara en la puerta y corriera]?"
      finding: "{suspect} [preguntó|escribió para preguntar] a un penalista si [irá a la cárcel|le espera la cárcel] por quedarse con algo."
    explanation:
      type: invoice
      title: "[Asesoría legal|Servicios profesionales|Consulta|Honorarios], con [nuestros saludos|nuestra comprensión]"
      from: "Barrote y Fianza, Penalistas"
      to: suspect
      table:
        columns: [Concepto, Importe]
        rows:
          - {line: ["[Explicar|Asegurar] a {suspect} que nadie va [preso|a la cárcel] por un libro de la biblioteca, aunque sea «{volume}» y lleve {years} años de atraso", "{money:150-300}"], clue: true}
          - ["[Repetirlo más despacio|Pañuelos|Aguantar la risa|Contárselo a los demás socios]", "{money:20-60}"]
      body:
        - "La biblioteca [no cobra más de $5.00 de multa|ya compró otro|no se había dado cuenta|ahora es un gimnasio]."
      finding: "{suspect} [acudió|escribió|pagó] al penalista por un libro de biblioteca con {years} años de [atraso|retraso]."
    why: "La [confesión|carta] al abogado [era por|trataba de] un libro de la biblioteca, «{volume}»."
    excuse: "Eso queda entre [mi abogado y yo|mi conciencia y yo|las autoridades y yo], y [ya me quitó bastante el sueño|casi tengo el valor de enfrentarlo]."
    denial: "Nunca he [necesitado|consultado|buscado] a un [abogado|penalista]."
    retreat: "[Pedí consejo|Hice una pregunta], [sí|es cierto], sobre [un asunto viejo|algo que se me fue atrasando|un capítulo que no he terminado]."

  # High living
  - vars:
      villa: "[Villa Paraíso|Quinta Bellavista|Hacienda La Espléndida|Finca Serena]"
      pet: "[hámster|conejillo de Indias|jerbo|conejo]"
      tenant: "[Don Bigotes|Almirante|Licenciado Pelusa|Dividendo]"
    suspicion:
      type: email
      title: "{villa} ya [está lista|está terminada|es casi suya|tiene techo]"
      from: "Residencias Abolengo"
      to: suspect
      body:
        - {line: "Su nueva [residencia|propiedad], {villa}, ya tiene sus {number:5-9} dormitorios, [salón de baile|terraza|ala este] y [gimnasio privado|escalera de caracol], y le agradecemos el pago en efectivo.", clue: true}
        - "Pocos clientes [con un sueldo normal|de su ramo] [exigen|se animan a pedir] [mármol|una torre|una segunda torre]."
        - "Como [usted pidió|acordamos], [sus colegas no sabrán nada|no está a su nombre|seremos discretos]."
      finding: "{suspect} [pagó en efectivo|compró en secreto] {villa}, [toda una mansión|una residencia de lujo]."
    explanation:
      type: invoice
      title: "[Nota de entrega|Cuenta final|Recibo|Finiquito de obra] de {villa}"
      from: "Residencias Abolengo"
      to: suspect
      table:
        columns: [Concepto, Importe]
        rows:
          - {line: ["{villa}, [de madera|para armar], {number:60-90} cm de alto, para el {pet} de {suspect}", "{money:70-140}"], clue: true}
          - ["[Placa de bronce|Tapete|Escrituras|Escudo de armas] a nombre de {tenant}", "{money:5-15}"]
      body:
        - "[Lamentamos|Sentimos] saber que {tenant} [prefiere la caja|se comió la escalera|solo usa un rincón], pero [es habitual en el segmento de lujo|la garantía no lo cubre]."
      finding: "{villa} es una [casa|mansión] [de juguete|en miniatura|diminuta] para el {pet} de {suspect}."
    why: "{villa} [está sobre una cómoda|cabe en una repisa|llegó por correo] y [pertenece|aloja] a {tenant}, el {pet} de {suspect}."
    excuse: "Es para [alguien que depende de mí|un ser muy querido|un compañero muy cercano], que [está acostumbrado a cierto nivel|vive de noche|necesita espacio para correr]."
    denial: "No he comprado ninguna [propiedad|casa|residencia] de ningún [tipo|tamaño], [y menos con mi sueldo|ni en efectivo ni a plazos]."
    retreat: "La [compré|pagué], [sí|está bien], pero [jamás pondré un pie en ella|es más chica de lo que suena|yo no podría vivir ahí]."

  # Someone else's signature
  - vars:
      tries: "{number:30-90}"
      greeting: "[Éxitos|Sigamos sumando|Felicidades en su día|Es usted un recurso valioso]"
    suspicion:
      type: record
      title: "Hallazgo [en el reciclaje|bajo el rotafolio|detrás de la fotocopiadora|del personal de limpieza]"
      fields:
        Lo entregó: "{a}"
      body:
        - {line: "Un [bloc|cuaderno] con el nombre de {suspect}, en el que se [practicó|copió] {tries} veces la firma de {contact}.", clue: true}
        - "Las [últimas|de la última hoja] son [mejores que la original|perfectas|casi conmovedoras]."
        - "Una nota [al margen|al pie] dice [«con más impaciencia»|«recordar que le da igual»|«más rápido, como si llegara tarde»]."
      finding: "{suspect} [practicó|copió|ensayó] {tries} veces la firma de {contact}[ en un cuaderno|, y le sale bien]."
    explanation:
      type: hr_record
      title: "[Funciones adicionales|Delegación de afecto|Cambio en el perfil del puesto|Encargo especial] (confidencial)"
      fields:
        Nombre: "{suspect}"
        Pago adicional: "[Ninguno|La experiencia|En estudio|El pastel que sobre]"
      body:
        - {line: "{suspect} deberá [aprenderse|dominar] la firma de {contact} y ponerla en todas las tarjetas de cumpleaños, ya que la dirección [valora el toque personal|no tiene tiempo para detalles|no recuerda quién es quién].", clue: true}
        - "El mensaje [aprobado|autorizado] es «{greeting}», [con signos de admiración a partir de los diez años de servicio|pase lo que pase|en tinta azul]."
        - "{b}, que [guarda todas las tarjetas|tiene una enmarcada|lloró con la última], [no debe saberlo jamás|no debe enterarse]."
      finding: "A {suspect} le [ordenaron|encargaron|pidieron] copiar la firma para las tarjetas de cumpleaños [del personal|de la oficina]."
    why: "{suspect} [aprendió|practicó] la firma [por órdenes superiores|como parte de su puesto], para poner «{greeting}» en tarjetas de cumpleaños."
    excuse: "No [puedo explicarlo|podría contárselo] sin [lastimar a mucha gente|arruinar algo bonito|romper al menos un corazón]."
    denial: "Jamás he [copiado|imitado|ensayado] [la firma de nadie|una firma ajena][|, si apenas me sale la mía]."
    retreat: "Me sale, [sí|lo admito], y [solo ha repartido alegría|nadie me lo ha agradecido|ya me duele la muñeca]."

  # Blackmail
  - vars:
      menace: "[La Sombra|La Víbora|La Garra|Némesis]"
      game: "[serpientes y escaleras|las damas chinas|el dominó|las escondidas|la lotería]"
    suspicion:
      type: email
      title: "[Lo sé todo|Yo te vi|Se acaba el tiempo|Tienes hasta el sábado]"
      from: "Remitente oculto"
      to: suspect
      body:
        - {line: "Sé [lo que hiciste|cómo hiciste trampa|cómo conseguiste ganar], {suspect}, y tu último pago [no alcanza|fue un insulto|ya se acabó].", clue: true}
        - "[Quiero el doble|Deja el resto donde siempre], o [se enteran todos|lo cuento todo|empiezo a hablar]."
        - "[Atentamente|Con cariño|Saludos cordiales|Sobre aviso no hay engaño], {menace}."
      finding: "{suspect} [sufre el chantaje de|le ha estado pagando a|está en manos de] alguien que [se hace llamar|firma como] {menace}."
    explanation:
      type: email
      title: "[Sobre tu sobrina|Te va a pedir perdón|Tenía mi tableta|Disculpa las amenazas]"
      from: "Tu hermana"
      to: suspect
      body:
        - {line: "{menace} es tu sobrina, que tiene {number:7-9} años y te [vio|descubrió] haciendo trampa en {game} [en su cumpleaños|en casa de la abuela|cuando tenía varicela].", clue: true}
        - "[Por favor, deja|Tienes que dejar] de pagarle con [dulces|calcomanías|monedas de chocolate], que ya [contrató personal|presta con intereses|empezó con el dentista]."
        - "Su maestra [dice|opina] que tiene [futuro en la gerencia|madera de líder|talento para el texto persuasivo]."
      finding: "{menace} es la [sobrinita|pequeña sobrina] de {suspect}, y el [secreto|delito] es una trampa en {game}."
    why: "La chantajista era [una niña de primaria|una sobrinita] que [descubrió|vio] a {suspect} haciendo trampa en {game}."
    excuse: "Usted no [sabe|se imagina] [con quién se mete|de lo que es capaz esa persona], así que [déjelo así|baje la voz]."
    denial: "A mí nadie me [ha amenazado|chantajea], y jamás he [pagado por callar a nadie|comprado el silencio de nadie]."
    retreat: "[Hice algunos pagos|He estado pagando], [sí|está bien], y [usted también pagaría si la conociera|eso solo la fortalece|el domingo tengo que verla]."
