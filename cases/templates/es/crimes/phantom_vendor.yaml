crimes:
  - id: phantom_vendor
    title: "[El caso|El asunto|El expediente|El enigma|El problema|La cuestión|El misterio] del [proveedor|contratista|acreedor|beneficiario] [ausente|invisible|teórico|ingrávido|servicial|imaginario|puntual|hueco|intachable|de papel]"
    summary: "[Cuatro proveedores le cobran a {client}|En {client} se paga sin demora a cuatro proveedores|Cuatro empresas le facturan a {client}|En {client} hay cuatro proveedores de confianza], y [solo tres existen|hay quien no se tomó la molestia de existir|una de esas firmas es puro membrete|una de esas firmas no tiene gastos de ningún tipo]."
    briefing: "[Cuatro proveedores enviaron tres facturas cada uno|Están en revisión cuatro proveedores y doce facturas|Llegaron doce facturas de cuatro proveedores], y [todas se pagaron sin chistar|todas se pagaron a tiempo, lo que encendió las alarmas|las sumas son irreprochables|todas las selló alguien que pensaba en el almuerzo]. Una de las empresas [no existe|es una obra de ficción|es un membrete y nada más|se inventó en la propia oficina], [aunque su cuenta bancaria es muy real|lo cual no le ha impedido prosperar|y jamás ha recibido una queja]. [Averigüe|Determine|Hay que saber] cuál es, [cuánto ha costado|cuánto se le pagó|cuánto lleva ganado] y [quién cobra sus cheques|quién le escribe las cartas|qué miembro del personal está detrás]. [Una factura aguanta todo|Las facturas le parecerán todas iguales|No espere que las facturas confiesen], así que [compare lo que se dice de cada empresa con algo más aburrido|lea lo que la gente escribió pensando en otra cosa|busque dos papeles que no puedan ser ciertos a la vez]. [Si participó más de una persona|Si fue obra de varias manos|Si alguien ayudó o cobró por callar], [nombre a cada responsable|el informe debe traer todos los nombres|no deje a nadie fuera]."
    jobs: ["encargad{me:o/a} de compras", "auxiliar contable", "jef{me:e/a} de oficina", "administrador{me:/a} de contratos", "coordinador{me:/a} de servicios generales", "analista de presupuesto", "planificador{me:/a} de operaciones", "responsable de cumplimiento", "coordinador{me:/a} de proyectos", "contador{me:/a}"]
    targets:
      - "Servicios Albarrada"
      - "Berrocal e Hijas"
      - "Instalaciones Corvano"
      - "Dulanto y Asociados"
      - "Mantenimientos El Sosiego"
      - "Fenoll y Cralo"
      - "Contratas La Garrucha"
      - "Talleres Hormazal"
      - "Soporte Inchaurre"
      - "Jarque Toral"
      - "Hermanos Lebrillo"
      - "Oficuidado Lumbreras"
      - "Merodio y Lucio"
      - "Multiservicios Norvalle"
      - "Técnica Ondarreta"
      - "Pomarrosa Garrido"
    target_kind: organisation
    target_role: "Proveedor"
    amounts: [1200, 4800]
    opening:
      type: email
      title: "[Una pequeña|Una delicada|Una incómoda|Una breve|Una discreta] [consulta|duda|inquietud|pregunta] sobre [nuestros proveedores|las cuentas por pagar|unas facturas|ciertos pagos]"
      from: contact
      to: you
      body:
        - "[Gracias por venir|Me alegra que pueda ayudarnos|Le agradezco que acuda] [con tan poco aviso|sin hacer ruido|sin una camioneta con su nombre|antes del cierre anual]. [Los auditores me dicen|El nuevo programa contable afirma|Una nota sin firma me informa|El banco insinúa] que uno de nuestros cuatro proveedores [más recientes|habituales|más puntuales] [no existe|no es una empresa real|es imaginario], [pero no sé cuál|y hasta ahí llega el dato|y el resto queda de tarea]."
        - "[Escribí a los cuatro para preguntarles si eran reales|Envié a los cuatro un formulario de existencia|Pedí a los cuatro que confirmaran por escrito que existen], y [los cuatro dijeron que sí|los cuatro se ofendieron un poco|todos contestaron con copia y sello|hubo unanimidad]. [Solo el personal puede dar de alta a un proveedor|Los proveedores solo se registran desde {building}|Nadie de afuera puede meter una empresa en nuestros libros], así que [es alguien de la casa|seguramente he cooperado para su pastel de cumpleaños|llevo meses dándole los buenos días al delito|aquí alguien tiene dos sueldos]."
        - "[Le ruego que averigüe|Necesito saber|Dígame, por favor,] qué empresa, cuánto y quién, [sin molestar a las de verdad|de preferencia en ese orden|en una sola hoja|antes de que elijamos al Proveedor del Año]. [Si alguien pregunta|Si le piden explicaciones|Para el personal], usted [viene por lo del aire acondicionado|está revisando nuestros valores|vino a medir las persianas|es del fondo de pensiones|es una encuesta de clima laboral]."
    totals:
      type: spreadsheet
      title: "[Totales|Resumen|Gasto|Acumulado] por [proveedor|acreedor|contratista], [a la fecha|según lo pagado|para revisión|versión final 3]"
      table:
        columns: ["Proveedor", "Facturas", "Total pagado", "Observaciones"]
        rows:
          - {each: target, line: ["{item}", "3", "{item.total}", "[Puntual|Cortés|No da problemas|Buen precio|Confiable|Muy formal], [mandó un calendario|escribe bien nuestro nombre|usa papel grueso|nunca insiste|engrapa derecho|abusa de las comas|firma en azul]"]}
      body:
        - "[Todo este dinero ya salió del banco|Estas facturas están pagadas por completo|No queda nada pendiente|Todos los importes ya se cobraron], [y no se esperan devoluciones|lo cual es un récord del área|así que dejen de preguntar|para satisfacción general]. [Se ruega no|Favor de no|Queda prohibido] [ordenar esta hoja|colorear las celdas|agregar gráficos|mejorar el diseño] [otra vez|sin capacitación|mientras Finanzas almuerza]."
    record:
      type: invoice
      title: "Factura {event.ref}: {event.target}"
      fields:
        Proveedor: "{event.target}"
        Cliente: "{client}"
        Fecha de factura: "{event.date}"
        Condiciones: "[A treinta días|A quince días|Al recibir|A veinte días|A fin de mes], [sin falta|idealmente|por transferencia|según lo hablado|sin rencores|si no es molestia|sin monedas]"
      table:
        columns: ["Concepto", "Importe"]
        rows:
          - ["[Revisión|Realineación|Reparación|Limpieza|Calibración|Renovación|Lubricación|Inspección|Rotulación|Insonorización] [rutinaria|programada|preventiva|urgente|de temporada|correctiva|por si acaso|por etapas|atrasada|respetuosa] de [estantes|sillas giratorias|archivadores|letreros|mamparas|carritos|persianas|ventiladores|pizarras|atriles|percheros|plastificadoras]", "{event.amount}"]
          - ["[Mano de obra|Materiales|Varios|Piezas menores|Insumos|Maniobras], [comprensión|suspiros|consejos|cara de preocupación|dudas|papeleo|palabras de aliento|críticas al técnico anterior] y [tasas|barrido|cordel|desgaste|galletas|gastos generales]", "Sin cargo extra"]
      body:
        - "[Agradecemos|Valoramos|Nos conmueve|Nos honra|Recordamos a menudo|Ya damos por hecha] su [preferencia|confianza|amable orden|lealtad|puntualidad|paciencia], [sin otro particular|como siempre|en estos tiempos difíciles|más de lo que cabe desglosar|salvo error u omisión|dentro de lo razonable]. Las [consultas|quejas|aclaraciones|correcciones|felicitaciones|lamentaciones] [deben presentarse|se reciben|se aceptan|pueden enviarse] [en siete días|por escrito|por duplicado|antes del mediodía|en letra de molde|en nuestro formulario], [y serán archivadas|y se leen cada trimestre|por una módica suma|sin esperanza de respuesta|de una en una|con calma]."
        - "[Nuestra garantía|La póliza|Nuestra responsabilidad|Este precio|Nuestro compromiso de calidad] [no cubre|no contempla|no incluye|no ampara] [humedad|mal uso|uso normal|reestructuraciones|empujones|luz de día|curiosidad|polillas] ni [actos de la gerencia|años bisiestos|desgaste|hechos posteriores|dinámicas de grupo|efectos de la gravedad|café]."
      stamp: "[Pagada|Páguese|Liquidada|Pago total|Contabilizada|Saldada]"
    findings: "{who} [inventó|creó|fabricó|se sacó de la manga] la empresa {what} y [cobró|se embolsó|obtuvo|se llevó] {amount} [con sus facturas|por medio de ella|por trabajos que nadie hizo]. [El registro bajo llave|El papel guardado bajo clave|El registro de aquel día] [señala|apunta a|trae] este dato: {mark}."
    needs_two: "[Ninguna factura de proveedor se paga|No pasa ninguna factura de proveedor|No se paga factura alguna] sin que una segunda persona, [de turno en la fecha de la factura|del turno del día de la factura], [libere el pago|le dé el visto bueno]. Esa persona [comprueba antes el trabajo|debe verificar antes el servicio], y [no podría pasar por alto un cobro falso|tendría que ser parte de cualquier trampa]. Su parte [se hace a mano|es puro trabajo manual] y [no queda en ningún sistema|ningún aparato la registra]. [Según el manual|Según la aseguradora|Como advierte el curso], un fraude [necesitaría|exigiría] tener de turno al mismo cómplice [cada vez|todas las veces]."
    sound:
      - "Hacer que [una segunda persona|alguien ajeno a Compras] [confirme|verifique] que cada proveedor nuevo existe [antes de pagarle|antes del primer pedido]"
      - "[Separar|Desligar] la [tarea|función] de registrar proveedores de la de [pagarles|aprobar sus facturas]"
      - "[Cotejar|Comparar] [toda|cada] factura con un pedido y con [una prueba de que el trabajo se hizo|una constancia independiente del trabajo]"
      - "[Comparar|Cruzar] las cuentas bancarias de los proveedores con la nómina [cada trimestre|dos veces al año|cada vez que cambien]"
      - "[Registrar|Anotar] quién [modifica|edita] la ficha de un proveedor, y que [otra persona|la gerencia] lo revise"
      - "Visitar cada año a [una muestra de|unos cuantos] proveedores, [sin avisar|por sorpresa]"
    unsound:
      - "Agregar [al formulario de alta|a las facturas] una casilla que diga [«Sí existo»|«No soy un fraude»|«Empresa real, lo juro»]"
      - "[Negociar|Pactar] un descuento [por volumen|por lealtad|del diez por ciento] con el proveedor imaginario"
      - "Pagar [a los proveedores|a todo el mundo] tan tarde que [solo quiebren los de verdad|el fraude no valga la espera|los delincuentes se aburran]"
      - "[Aceptar|Pagar] solo facturas [en papel bien grueso|con un logotipo de buen gusto|con letra que inspire confianza]"
      - "[Conservar a la empresa falsa|Renovarle el contrato a la empresa falsa], ya que [nunca ha tenido quejas|no contamina|lleva cero accidentes]"
      - "[Presentar|Contabilizar] la pérdida como [plan piloto|capital semilla|apoyo al emprendimiento]"
    ways:
      - id: no_premises
        details: ["Calle del Sebo 14", "Paseo del Gasómetro 9", "Avenida Cordeleros 31", "Cuesta del Regidor 6", "Muelle Salmuera 22", "Callejón del Sacristán 48"]
        claim:
          type: record
          title: "[Registro|Padrón|Declaración anual] de [locales|talleres] de proveedores [aprobados|acreditados|preferentes]"
          finding: "Todo lo facturado por {target} [se hizo, según el registro,|se habría hecho|consta como hecho] en su [propio|único] taller, en {target.detail}."
          body:
            - "[Cada empresa de esta lista|Cada proveedor|Cada una de estas firmas] [certifica|declara|jura] que todo lo que nos facturó este año se hizo bajo techo en su único local, [como exige la aseguradora|donde no tenemos que oírlo|por el bien de nuestras alfombras]."
            - {each: target, clue: true, line: "{item}: [taller y oficina|oficina y taller|taller y mostrador] en {item.detail}. [Señalización|Higiene|Iluminación|Ventilación|Moral|Estantería] [declarada|descrita como|reportada como] [adecuada|abundante|satisfactoria|tradicional|prometedora]."}
            - "Las [visitas|inspecciones|revisiones sorpresa] [se sustituyeron por la confianza|se suspendieron para ahorrar pasajes|ahora son virtuales|se aplazaron hasta que deje de llover], [con excelentes resultados|y desde entonces no se hallan fallas|para alivio de todos]."
        contradiction:
          type: chat
          title: "#[caminantes|paseantes|andarines|peatones]-[del-almuerzo|de-mediodía|sin-prisa|obligatorios]"
          finding: "[La ruta del club de caminata muestra que|Según el club de caminata,|Los caminantes del almuerzo saben que|Las notas del club dicen que] hace años que no hay ningún edificio en {target.detail}."
          messages:
            - {from: "Club de Caminata", text: "[Aquí va|Les presento|A pedido del público, va|Memoricen] la ruta [de esta semana|nueva|corregida], [comprobada a pie ayer|que recorrí esta mañana|recién caminada por mí]. [Son cuatro paradas|Hay cuatro descansos|Paramos cuatro veces], [y no se vale adelantar|y no se habla de trabajo|y los rezagados constarán en acta|con sándwich bajo su propio riesgo]."}
            - each: target
              clue: true
              line: {from: "Club de Caminata", text: "{item.detail}: [estiramos|nos reagrupamos|pasamos lista|tomamos aire|nos atamos los zapatos] [junto al muro del taller|bajo el alero|frente al mostrador|afuera del taller|junto al portón]. [Los de adentro|Los empleados|Los técnicos] [saludan|piden que no cantemos|regalan agua|taladran todo el almuerzo|tienen un ganso|creen que somos una protesta], [como desde hace años|así que compórtense|pero no se entretengan|igual que el año pasado]."}
              bad: {from: "Club de Caminata", text: "{item.detail}: [estiramos|nos reagrupamos|pasamos lista|tomamos aire|nos atamos los zapatos] [junto a la laguna de los patos|en el matorral|en la cancha de tierra|en el maizal], que ocupa todo el terreno. [Ahí no hay un ladrillo en pie|Ahí no existe edificio alguno|Ahí no hay ni un cobertizo] [desde hace nueve años|desde hace una década|desde el siglo pasado], así que [lleven gorra|no esperen sombra|no hay baño]."}
            - {from: a, text: "¿[Cuenta igual|Me dan la medalla|Sigue siendo bienestar] si [voy en autobús|tomo un taxi|mando a un suplente|asisto por teléfono|solo hago la parte del sándwich]?"}
        paper: "la declaración de domicilio [falsa|fraudulenta|amañada]"
        deed: "se [llenó|preparó|tramitó] la declaración de domicilio [falsa|fraudulenta|amañada]"
        denial: "{target} es [una empresa real|una empresa muy sólida|tan real como yo], con un taller de verdad. [Ningún papel|Ni una línea de su expediente|Nada de lo que usted leyó] [pone en duda esa dirección|da motivo para fijarse en esa dirección]."
        retreat: "[Está bien|De acuerdo|Bueno], [le faltan algunas paredes|el local es de concepto muy abierto|al taller le falta el edificio]. [Cualquiera pudo escribir esa dirección|Yo no decido dónde dicen vivir los proveedores|Eso no le dice quién lo inventó]."
        explanation: "{culprit} [inventó|creó|se sacó de la manga] la empresa {target} y le puso un taller en {target.detail}, [dirección que sacó de una guía vieja|porque sonaba a gente trabajadora|sin ir a mirar]. [Como sabía todo el club de caminata|Como bien sabían los caminantes del almuerzo|Por desgracia], hace años que ahí no hay ningún edificio. [Sus tres facturas|Tres cobros por trabajos hechos en ninguna parte|Las tres facturas] [dejaron|sumaron|rindieron] {total}."
      - id: own_number
        details: ["555-0114", "555-0127", "555-0139", "555-0152", "555-0168", "555-0183"]
        claim:
          type: spreadsheet
          title: "[Registro|Bitácora|Control] de llamadas [antifraude|de verificación|previas al pago] [a proveedores|por factura|del año]"
          finding: "Cada factura de {target} [se habría confirmado|consta como confirmada|se confirmó, según el registro,] [hablando|conversando] con su personal en el {target.detail}."
          table:
            columns: ["Fecha de factura", "Proveedor", "Número marcado", "Resultado"]
            rows:
              - {each: event, clue: true, line: ["{event.date}", "{event.target}", "{event.detail}", "[Se habló con|Confirmó|Atendió] su [dueña|gerente|cajero|capataz|recepcionista], que [estaba comiendo|sonaba decente|tenía gripe|comentó el clima|tenía prisa|mandó saludos|tarareaba]"]}
          body:
            - "[Antes de pagar una factura|Por cada factura|Sin excepción], llamamos a la oficina del proveedor y [hablamos con un ser humano|escuchamos una voz viva|le preguntamos si lo dice en serio]. [Quien llama no firma|No se anota quién llama|Se quitó la columna de quién llama], [para ahorrar tinta|por privacidad|para que la tabla quepa en la hoja|porque el mérito es del equipo]."
        contradiction:
          type: it_ticket
          title: "Números [sin etiqueta|misteriosos|sin identificar|sueltos] en [el marcado rápido|el conmutador|la central telefónica]"
          finding: "El {target.detail} es [una línea propia de|una de las líneas de|una línea instalada en] {building}, y [hace años que solo contesta una máquina|lleva años sin transmitir una voz]."
          fields:
            Prioridad: "[Baja|Muy baja|Decorativa|Mínima], [de común acuerdo|y bajando|hasta después del almuerzo]"
            Estado: "[Cerrado|Resuelto|Listo], [con alivio|no reabrir|sigue encuesta]"
          body:
            - "[Alguien|Un usuario|Recepción] [quiere|pide|exige] etiquetas para cuatro números del marcado rápido, [tras oprimir uno sin querer|por amor al orden|antes de que se lleven la rotuladora]. [Rastreé cada uno|Los probé todos|Ya rastreé los cuatro], [lo que me tomó la tarde|en vez de arreglar la impresora|que para eso estudié]."
            - each: target
              clue: true
              line: "{item.detail}: [línea externa|número externo|línea comercial común], de [una oficina|una empresa|un taller] al otro lado de la ciudad. [Contesta una persona|Alguien atiende|Responde un empleado] [al undécimo timbre|con un suspiro|con la radio puesta|tras un rato de flautas|con la boca llena|al segundo intento], así que [se conserva|se deja igual|no se toca|pasamos a otra cosa]."
              bad: "{item.detail}: [línea nuestra|número nuestro|línea de la casa], del módem de [nuestra franqueadora|nuestra caldera|nuestro medidor de agua|nuestra alarma]. [Lleva seis años sin auricular ni desvío|Hace ocho años que no admite voz|Ningún humano puede contestar ahí desde hace una década] y solo [chilla|silba|hace ruido de freidora], así que [se conserva|se deja igual|no se toca|pasamos a otra cosa]."
            - "Las [etiquetas|calcomanías|etiquetas nuevas] [ya se pidieron|requieren otra solicitud|esperan presupuesto|no son de mi área], [como siempre|lamentablemente|hasta nuevo aviso]."
        paper: "la constancia de llamada [falsa|fraudulenta|amañada]"
        deed: "se [llenó|preparó|tramitó] la constancia de llamada [falsa|fraudulenta|amañada]"
        denial: "Cada factura de {target} se [revisó|confirmó|verificó] por teléfono, con una persona viva. [Ese número no tiene nada de raro|Ese número no le interesa a nadie|Usted no tiene nada sobre ese número], [y lo sabe|se lo aseguro|así que sigamos]."
        retreat: "[Está bien|De acuerdo|Bueno], [era un módem|el proveedor era una especie de silbido|nadie contestó con palabras]. [El registro no dice quién llamó|Cualquiera pudo llenar ese registro|Eso no pone el teléfono en mi mano]."
        explanation: "{culprit} [inventó|creó|se sacó de la manga] la empresa {target} y, [como necesitaba un número que no contestara ningún extraño|buscando un teléfono que nunca desmintiera a nadie|a falta de teléfono], le asignó el {target.detail}, un módem de {building}. Las tres [amenas|tranquilizadoras|breves] conversaciones del registro [nunca ocurrieron|eran ficción|se compusieron en un escritorio]. [Liberaron|Valieron|En total costaron] {total}."
      - id: dummy_witness
        details: ["Otón Quintanar", "Maruja Trompeta", "Leoncio Garabito", "Eduviges Escarcha", "Cirilo Umbral", "Dorotea Pellón"]
        claim:
          type: contract
          title: "[Certificado|Anexo|Acta] de [trabajos presenciados|obras concluidas|entera conformidad]"
          finding: "[Según el papel|Supuestamente|De acuerdo con lo certificado|Por lo que consta], {target.detail} presenció y firmó los tres trabajos de {target}."
          body:
            - "[Según las condiciones de compra|Por la cláusula 9|Como exigen los contratos], ningún trabajo se paga hasta que alguien de la brigada del edificio [lo vea hacer|lo presencie entero|lo vigile de cerca] y firme de su puño y letra. [La brigada no puede|Ningún brigadista debe|Se prohíbe a la brigada] [ayudar|opinar|sostener la escalera|aceptar pastel]."
            - {each: target, clue: true, line: "{item}: los tres trabajos fueron [presenciados|observados|vigilados] y firmados por {item.detail}, que los [encontró|considera|declaró] [satisfactorios|minuciosos|ruidosos pero correctos|dignos de verse|aceptables|muy parecidos al presupuesto]."}
            - "[Las firmas|Las hojas originales|Las hojas firmadas] [se revisan para ver que no se salgan del recuadro|se pesan y se archivan|se guardan en un lugar seguro, aún por identificar|se escanean boca abajo], [como es costumbre|según las mejores prácticas|por disposición superior]."
        contradiction:
          type: meeting_notes
          title: "[Minuta|Notas|Acta] [del repaso|de la jornada|de la práctica] de [primeros auxilios|seguridad|rescate] de la brigada"
          finding: "{target.detail}, [aunque figura en la brigada|con todo y credencial|pese a estar en la lista], es [un muñeco de prácticas|un maniquí de goma|el muñeco de primeros auxilios]."
          body:
            - "[Se tomó asistencia con|Se leyeron los nombres de|Se controló la entrada con] la lista de la brigada, donde ningún nombre se repite. [El instructor|La instructora] [llegó tarde|se cortó con una hoja|tropezó al entrar|pidió imaginar un incendio], [lo que marcó el tono|y se siguió adelante|para lo cual hay un formulario]."
            - each: target
              clue: true
              line: "{item.detail} [hizo de víctima|recibió los vendajes|bajó en camilla|sirvió para la reanimación|fue objeto de dos rescates] y [no movió un dedo|se cayó una vez|se quedó en el pasillo|no lo disfrutó|perdió un zapato]. [Después|Más tarde|En el receso] [preguntó por las horas extra|se fue en su auto|se comió casi todas las galletas|se quejó por escrito|dijo unas palabras|volvió al trabajo], [como siempre|igual que el año pasado|por iniciativa propia]."
              bad: "{item.detail} [hizo de víctima|recibió los vendajes|bajó en camilla|sirvió para la reanimación|fue objeto de dos rescates] y [no movió un dedo|se cayó una vez|se quedó en el pasillo|perdió un zapato]. [Después|Más tarde|En el receso] [se desinfló y se dobló|volvió por piezas a su caja|regresó a su bolsa], por ser el muñeco de prácticas, inscrito [hace años para completar el cupo|desde su compra por lo del seguro|desde que llegó para que tuviera credencial]."
            - "[Todo el mundo|El grupo entero|Cada nombre de la lista] [aprobó|recibió diploma|resultó competente], [como lo incluye la tarifa|por haber asistido|a reserva del pago]."
        paper: "la hoja de conformidad [falsa|fraudulenta|amañada]"
        deed: "se [llenó|preparó|tramitó] la hoja de conformidad [falsa|fraudulenta|amañada]"
        denial: "La gente de {target} hizo [todo ese trabajo|los tres trabajos|el trabajo], y alguien de la brigada [lo vio|estuvo ahí todo el tiempo|dio fe]. [Usted no tiene nada sobre esa persona|No hay por qué fijarse en quién firmó|Ese testimonio es intachable], [se lo prometo|y eso no va a cambiar|y punto]."
        retreat: "[Está bien|De acuerdo|Bueno], [el testigo es de goma|el testigo se guarda en un armario|el testigo no tiene pulso]. [Cualquiera copia un nombre de una lista|Eso no dice quién sostuvo la pluma|He visto brigadistas peores, y yo no firmé por este]."
        explanation: "{culprit} [inventó|creó|se sacó de la manga] la empresa {target} y firmó sus tres trabajos como {target.detail}, [la única persona de la brigada que nunca hablaba con nadie|un nombre tomado de la lista de la brigada|brigadista con fama de guardar silencio]. [Resultó ser|Se trataba, por desgracia, de|Así se llama] el muñeco de primeros auxilios. [El trabajo que presenció|Un trabajo que nadie más vio|Su firma] [costó|valió|dejó] {total}."
      - id: low_bay
        details: ["Cochera B", "Cochera C", "Cochera D", "Cochera E", "Cochera F", "Cochera G"]
        claim:
          type: record
          title: "[Permisos|Pases|Constancias] de [vehículos|camiones|estacionamiento] de [contratistas|proveedores|terceros]"
          finding: "El camión de {target}, de más de tres metros de alto, [se habría estacionado|supuestamente se estacionó|consta como estacionado] dentro de la {target.detail} [en los tres trabajos|en cada visita|todas las veces]."
          table:
            columns: ["Proveedor", "Vehículo", "Altura", "Estacionado dentro de"]
            rows:
              - {each: target, clue: true, line: ["{item}", "[Camión de caja|Camión rígido|Camión taller] [blanco|gris|verde|que fue blanco|beige|azul]", "3.[2|3|4|5|6|7] m", "{item.detail}"]}
          body:
            - "[En cada una de sus tres visitas|Para sus tres trabajos|Cada vez que vino], cada proveedor metió el vehículo indicado hasta el fondo de su cochera, en el estacionamiento de al lado, [y trabajó desde ahí|y se le cerró el portón|y ahí lo dejó hasta terminar]. No se [reportó|registró|reclamó] [ningún daño|ni un rayón|ningún incidente], [lo que nos vale un diploma|para sorpresa de la aseguradora|así que los conos funcionan]."
        contradiction:
          type: invoice
          title: "[Presupuesto|Cotización|Nueva cotización] de [banderines|luces festivas|malla contra palomas|carteles motivacionales] para el estacionamiento de al lado"
          finding: "La única entrada de la {target.detail} [mide menos de|no llega a|queda muy por debajo de] tres metros [de alto|del piso a la viga|de altura]."
          table:
            columns: ["Cochera", "Altura de la entrada", "Nota del instalador"]
            rows:
              - ["Cochera A", "2.[1|2|3|4] m", "[Húmeda|Con corriente|Lúgubre|Con eco], [falta un gancho|traer guantes|hay arañas]"]
              - each: target
                clue: true
                line: ["{item.detail}", "4.[1|2|3|4|5|6] m", "[Húmeda|Con corriente|Lúgubre|Con eco|Grasosa|Huele a sopa], [falta un gancho|traer guantes|hay arañas|paloma residente|falta barrer]"]
                bad: ["{item.detail}", "2.[1|2|3|4] m", "[Húmeda|Con corriente|Lúgubre|Con eco|Grasosa|Huele a sopa], [falta un gancho|traer guantes|hay arañas|paloma residente|falta barrer]"]
              - ["Cochera H", "[2|4].[1|2|3|4] m", "[Grasosa|Huele a sopa|Fría|Polvorienta], [paloma residente|falta barrer|sin enchufe]"]
          body:
            - "[Medimos|Nuestro instalador midió|Medimos dos veces] las cocheras que [eligieron|nos indicaron|marcaron], del piso a la viga de concreto de su única entrada. [Nada se ha modificado desde que se construyeron|Las vigas son las originales|Ninguna viga se ha movido en cuarenta años], [y se nota|según confirman las telarañas|así que sufrirán las brocas]."
            - "[El precio|Nuestra cifra|El total] llegará [cuando coticemos la escalera|cuando se decidan por un color|tras un periodo de reflexión|en sobre aparte], [más impuestos|y luego subirá|sin compromiso]."
        paper: "el permiso de vehículo [falso|fraudulento|amañado]"
        deed: "se [llenó|preparó|tramitó] el permiso de vehículo [falso|fraudulento|amañado]"
        denial: "El camión de {target} [vino tres veces|llegó a cada trabajo|hizo las tres visitas] y entró en su cochera [como cualquier otro|sin el menor problema|a la primera]. [Usted no tiene una cifra que diga otra cosa|No hay medida que lo ponga en duda|Muéstreme un solo número que lo haga dudoso]."
        retreat: "[Está bien|De acuerdo|Bueno], [habría entrado muy justo|habría que desinflarle las ruedas, y algo más|el camión es más alto que el hueco]. [Cualquiera llena un permiso|Eso no dice quién inventó el camión|Los techos no son de mi área]."
        explanation: "{culprit} [inventó|creó|se sacó de la manga] la empresa {target} y le dio [un señor camión|un camión para presumir|un camión tan alto como los demás] y un lugar en la {target.detail}, [que siempre estaba libre|que ningún camión de verdad pedía|sin ir a mirar]. Un vehículo de más de tres metros [no pasa|no cabe|no entra] bajo una viga a menos de dos y medio. [Las tres visitas que nunca ocurrieron|Tres visitas imposibles|Sus tres trabajos] [costaron|se facturaron en|sumaron] {total}."
