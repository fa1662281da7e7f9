crimes:
  - id: data_leak
    title: "[[El caso|El asunto|El misterio|El expediente|El incidente|El problema] [del archivo suelto|del secreto a voces|de la tercera copia|de la carpeta reservada|del dato viajero|del adjunto|de la filtración|de la copia oculta]|[Una cuestión|Una falta|Una leve pérdida|Un problema] de [confianza|discreción|reserva|privacidad]|El [archivo|secreto|informe|adjunto] que [habló|se fugó|sabía demasiado|salió a pasear]|[Estrictamente confidencial|Solo para uso interno|No reenviar|Sírvase encontrar adjunto|Guardar como|Que no salga de aquí]]"
    summary: "[Un secreto|Un archivo confidencial|Un documento reservado|Un informe muy bien guardado] [salió|se escapó|se fugó] de {client} y [triunfa en el mercado|está a la venta|anda viendo a otras personas|por fin tiene lectores]. [Nadie sabe|Falta saber|Convendría saber] [cuál|cuál de los cuatro es|de cuál se trata]."
    briefing: "[Un comerciante de asuntos ajenos|Un intermediario sin apellido|Un mayorista de chismes] [ofrece|anuncia|promociona] tres ediciones de un mismo archivo confidencial de {client}, y [no dice cuál hasta cobrar|el título lo cobra aparte|solo les dice cuál a los compradores]. [Solo|Apenas|Exactamente] cuatro archivos [se han exportado alguna vez|han salido del sistema seguro], tres veces cada uno, [siempre con el formulario correcto|siempre con un buen motivo|bajo un cartel sobre la vigilancia]. {contact} [quiere saber|necesita que le digan|le encarga averiguar] cuál se filtró y quién [lo vendió|lo dejó salir|le abrió la puerta], [antes de que despierten los abogados|sin tener que comprarlo|de preferencia en voz baja|antes de que lo reseñe la prensa]. [Si participó más de una persona|Si fue obra de varias manos|Si alguien ayudó o cobró por callar], [nombre a cada responsable|el informe debe traer todos los nombres|no deje a nadie fuera]."
    jobs: ["analista de datos", "administrador{me:/a} de sistemas", "encargad{me:o/a} de archivo", "asistente de dirección", "coordinador{me:/a} de investigación", "oficial de cumplimiento", "administrador{me:/a} de bases de datos", "gerente de planificación", "responsable de comunicación", "técnic{me:o/a} de soporte"]
    targets:
      - "(el) Proyecto Garza"
      - "(el) Proyecto Mazapán"
      - "(el) Proyecto Marea Baja"
      - "(el) Proyecto Gaita"
      - "(el) Proyecto Tapir Discreto"
      - "(el) Proyecto Trombón"
      - "(el) Proyecto Flan"
      - "(el) Proyecto Martes"
      - "(la) tabla de sueldos"
      - "(la) lista maestra de contactos"
      - "(el) plan quinquenal"
      - "(el) plan de reestructuración"
      - "(la) lista de precios de proveedores"
      - "(la) propuesta de fusión"
      - "(el) plan de sucesión"
      - "(el) registro de quejas"
    target_kind: asset
    target_role: "Archivo confidencial"
    amounts: [2500, 14000]
    opening:
      type: email
      title: "[Confidencial|Privado|No reenviar|Solo para usted][, si de algo sirve|, y esta vez va en serio| (por favor)|, si todavía se usa]"
      from: contact
      to: you
      body:
        - "[Un intermediario|Un comerciante de datos|Alguien que se dice consultor] [escribió|llamó|mandó un folleto] para [ofrecerme|ofrecernos] tres ediciones de uno de nuestros propios archivos confidenciales, [con descuento por lealtad|con envío gratis|para conocer mejor a la competencia|tras confundir dos listas de correo]. [El título|El nombre del archivo|Ese pequeño detalle] [se cobra aparte|se revela al pagar|es solo para suscriptores], y [Finanzas no autoriza la compra|no tenemos partida para eso|no se trata de un proveedor autorizado]."
        - "[Solo|Apenas] cuatro archivos [se han exportado alguna vez|han salido del sistema seguro], tres veces cada uno, así que [el papeleo de uno|el historial de uno de ellos] [no es lo que parece|es puro cuento|es demasiado bonito]. [No me lo explico|No tiene sentido|No salgo de mi asombro], porque [todos tomaron el curso|tenemos un cartel|la contraseña lleva un número|cada página dice Confidencial]."
        - "[Averigüe, por favor,|Le ruego determinar|Necesito saber] [qué archivo fue y quién|qué salió y quién lo dejó salir|cuál fue y quién cobró]. [Borre|Destruya|Olvide] este mensaje [después de archivarlo|tras imprimir una copia|cuando tenga un rato|antes de que alguien haga una oferta]."
    totals:
      type: spreadsheet
      title: "[Exportaciones confidenciales|Archivos reservados exportados|Exportaciones delicadas|Secretos en circulación], [por archivo|en resumen|totales a la fecha|según avalúo]"
      from: "Gobierno de Datos"
      body:
        - "[Cada total abarca|Cada cifra suma|Cada renglón reúne] tres exportaciones, [valoradas|tasadas|cotizadas] según [lo que pagaría un rival|el daño que podrían hacer|lo que la aseguradora cree que vale un secreto]. [El método|La fórmula|El cálculo] [también es confidencial|se jubiló con el actuario|es secreto, por ahora|no resiste preguntas]."
      table:
        columns: ["Archivo", "Valor total", "[Clasificación|Categoría|Manejo]"]
        rows:
          - each: target
            line: ["{item}", "{item.total}", "[Secreto|Reservado|Confidencial|Delicado|Privado], [carpeta roja|no leer en voz alta|no abrir en el autobús|solo en susurros|guardar boca abajo|negar si preguntan]"]
    record:
      type: it_ticket
      title: "[Exportación de archivo|Aviso de exportación|Exportación reservada|Salida de datos|Comprobante de exportación] {event.ref}"
      from: "Sistema de Archivos Seguros"
      fields:
        Número: "{event.ref}"
        Archivo: "{event.target}"
        Secciones: "{event.count}"
        Valor estimado: "{event.amount}"
      body:
        - "[El {event.date}|Con fecha {event.date}|En el transcurso del {event.date}|Antes del cierre del {event.date}] se [exportó|copió|liberó|sacó de su carpeta|extrajo] [la última edición|una nueva edición|la versión vigente|la versión del día] de {event.the}, [valorada en|tasada en|con un valor teórico de|asegurada por] {event.amount}. [El nombre del usuario|La identidad del solicitante|El dato de quién fue|La firma del operador] [no se guarda|no se registra|se descarta|queda en blanco], [por privacidad|para proteger los datos personales|por consejo legal|por ser información delicada|para ahorrar espacio]."
        - "[El usuario|La persona usuaria|La parte solicitante|Quien haya sido] [marcó una casilla|firmó una promesa|recorrió un aviso|aceptó una cláusula|cerró una advertencia] [sobre portarse bien|sobre ser de fiar|acerca de la vigilancia|contra toda forma de maldad|sobre nuestros valores], en [menos de un segundo|tiempo récord|{number:2-9} segundos|un solo movimiento]. [Este ticket|Este aviso|Este registro|El asunto] [se cerró solo|no requiere acción|no será leído por nadie|se considera seguro|se calificó con cinco estrellas], [según lo previsto|conforme a la norma|con nuestro agradecimiento|como de costumbre|hasta nueva orden]."
      stamp: "[REGISTRADO|RESERVADO|EXPORTADO|CERRADO|CONFIDENCIAL|CONFORME]"
    findings: "{who} [filtró|vendió|sacó a escondidas|entregó a terceros] el archivo [rotulado|titulado|conocido como] «{what}», en exportaciones [valoradas en|tasadas en|por un valor de] {amount}. [El registro bajo llave|El papel guardado bajo clave|El registro de aquel día] [señala|apunta a|trae] este dato: {mark}."
    needs_two: "[No se exporta ningún archivo confidencial|El sistema seguro no suelta nada|Ninguna exportación arranca] sin que una segunda persona, [de turno ese día|del turno de ese día], [mantenga pulsado el botón de salida|baje la palanca de autorización|levante la tapa de la consola]. Esa persona [ve adónde va de verdad la exportación|tiene a la vista el destino real], y [no podría pasar por alto una falsa|tendría que ser parte de cualquier trampa]. Su parte [se hace a mano|es puro trabajo manual] y [no queda en ningún sistema|ningún aparato la registra]. [Según el manual|Según la aseguradora|Como advierte el curso], un fraude [necesitaría|exigiría] tener de turno al mismo cómplice [cada vez|todas las veces]."
    sound:
      - "[Registrar|Anotar] [quién hace|quién pide] cada exportación y [revisar el registro|hacer que alguien lo lea]"
      - "[Limitar|Restringir] cada archivo [confidencial|delicado] a quienes [lo necesitan|trabajan con él]"
      - "[Confirmar|Comprobar|Verificar] [de forma independiente|con una segunda persona] adónde [va a parar|llega en realidad] cada exportación"
      - "[Cifrar|Proteger] las exportaciones para que [solo abran en equipos propios|no les sirvan a terceros|caduquen tras su uso]"
      - "[Revisar|Auditar|Depurar] los [permisos y destinos|accesos y permisos] antiguos [cada trimestre|dos veces al año]"
      - "[Avisar|Notificar|Informar] [a las personas afectadas|a quienes figuran en el archivo] [cuanto antes|sin demora|de inmediato]"
    unsound:
      - "[Marcar|Sellar|Rotular] todo como [Muy Confidencial|Secretísimo|Confidencial de Verdad], [con letra más grande|en un rojo más oscuro|en mayúsculas]"
      - "[Prevenir|Evitar|Erradicar] las filtraciones [no sabiendo nada|no haciendo planes|no anotando nada]"
      - "Hacer [los archivos|los secretos|los documentos] tan [aburridos|largos|feos] que nadie los [compre|robe|termine]"
      - "[Agregar|Sumar] [otro párrafo|una frase más severa|una segunda página] al [aviso legal|pie] de los correos"
      - "[Rebautizar|Presentar|Anunciar] la filtración como [transparencia radical|liderazgo de opinión|iniciativa de datos abiertos]"
      - "Cambiar [las contraseñas|todas las claves] [cada hora|antes de cada comida|dos veces al día] y [publicarlas en recepción|repartir más notas adhesivas]"
    ways:
      - id: planted_name
        details: ["Ambrosio Plumaverde", "Filomena Ramita", "Bernabé Calcetero", "Eduviges Alcatraz", "Luciano Tuétano", "Hermelinda Alpargata"]
        claim:
          type: record
          title: "[Nombres sembrados|Nombres de rastreo|Contactos señuelo|Personas inventadas] en [archivos confidenciales|archivos reservados|archivos exportados]"
          from: "Seguridad de la Información"
          finding: "{target.detail} es una persona inventada, cuyo nombre solo se siembra en las exportaciones de {target.the}."
          body:
            - "[Cada|Todo] archivo [exportado|confidencial] [lleva|esconde|incluye] una persona inventada, con nuestra dirección y con un segundo apellido distinto en cada exportación. [Nuestros propios sistemas|Los sistemas internos|Los programas de la casa] [las confunden con el personal|tienden a adoptarlas|las tratan como colegas], lo cual [es inofensivo|es de esperar|no debe alarmar]. Ninguna exportación [debe|puede|tiene permiso de] salir de aquí, así que [nadie de afuera podría conocer esos nombres|ningún extraño tendría cómo saber de ellas]."
            - each: target
              clue: true
              line: "En {item.the} [figura|vive|aparece] {item.detail}, [con el cargo de|en calidad de|como] [Gerente de Enlace|Suplente de Parte Interesada|Responsable Regional|Titular de Alineación|Especialista Sénior|Vocal Especial], que [no está en ningún otro archivo|no se sembró en ningún otro|es de uso exclusivo de ese archivo]."
            - "[Se ruega no|Favor de no|El personal no debe] [tomarles cariño|asignarles trabajo|echarles la culpa de nada|volver a ascenderlas]."
        contradiction:
          type: chat
          title: "[Correo sin reclamar|La bandeja del misterio|Cartas que nadie recoge|Limpieza en recepción][, otra vez|, último aviso|, esta semana|]"
          finding: "Una empresa de afuera le escribió tres veces a {target.detail}, con tres segundos apellidos distintos."
          messages:
            - {from: "Mostrador de Recepción", text: "¿[Alguien conoce|Alguien ha visto|Alguien ubica] a esta gente? Su correo [ya invadió mi escritorio|me tapa la ventanilla|ya sostiene el techo|tiene más antigüedad que yo]."}
            - each: target
              clue: true
              line: {from: "Mostrador de Recepción", text: "{item.detail} tiene [una tarjeta de cumpleaños|tres recordatorios de un curso|una evaluación de desempeño|un diploma por antigüedad|una encuesta de bienestar|tres avisos por inasistencia] de [nuestro propio sistema de personal|nuestro portal interno|nuestro programa de avisos internos|nuestra propia base de empleados], [con sello de urgente|en sobre del bueno|con una carita feliz|sin abrir|con copia al expediente]."}
              bad: {from: "Mostrador de Recepción", text: "{item.detail} tiene tres [folletos|calendarios|cupones|catálogos] de [una empresa del otro lado de la ciudad|una agencia de ventas externa|una firma del extranjero] [con la que nunca hemos tratado|que aquí nadie conoce], [cada uno con un segundo apellido distinto|y en cada uno le cambian el segundo apellido]."}
            - {from: "Oficina de Correspondencia", text: "[Jamás los vi|No me suenan|Ni idea], pero [lo mismo digo de media gerencia|quizá trabajan desde casa|suenan a jefes|nunca se han quejado, así que me caen bien]."}
            - {from: "Mostrador de Recepción", text: "[Espero hasta el viernes|Doy una semana|Un día más] y luego todo [se va al reciclaje|va a calzar la mesa coja|se rifa|se le reenvía al área legal]."}
        paper: "la [boleta de exportación|orden de salida] [falsa|fraudulenta|amañada]"
        deed: "se [llenó|preparó|tramitó] la [boleta de exportación|orden de salida] [falsa|fraudulenta|amañada]"
        denial: "{target.the} nunca [salió del edificio|se filtró|fue a ninguna parte], [ni una coma|se lo puedo jurar|y punto]. [Usted no tiene|No puede mostrarme|No existe] ni un renglón [sobre|acerca de] {target.detail} que [venga al caso|tenga algo que ver]."
        retreat: "Así que [una persona imaginaria recibe más cartas que yo|alguien que no existe anda haciendo contactos|nuestro colega inventado tiene vida social]. [Eso no dice|Ahí no consta|Usted sigue sin saber] quién [hizo las presentaciones|dio el nombre|vendió el archivo]."
        explanation: "{culprit} [vendió|entregó] tres exportaciones de {target.the}, valoradas en {total}, [sin leerlas con cuidado|sin preguntarse por los nombres que traían|con todos sus nombres adentro]. Uno de los nombres, {target.detail}, era [inventado|un señuelo|falso] y [no figuraba en ningún otro archivo|pertenecía solo a ese archivo]. Los datos [llegaron|fueron a dar] a una empresa de afuera, que [hizo lo natural y les mandó publicidad a todos|enseguida les escribió a todos], una vez por exportación, y la prueba [se quedó sin reclamar en recepción|esperó en una bandeja de correo]."
      - id: sleeping_committee
        details: ["Panel de Horizontes", "Foro de Riesgos", "Círculo de Supervisión", "Comité de Prioridades", "Consejo de Alineación", "Grupo de Escrutinio"]
        claim:
          type: spreadsheet
          title: "[Fundamento|Autorización|Motivos|Justificación] de [las exportaciones confidenciales|las exportaciones reservadas|cada exportación]"
          from: "Gobierno de Datos"
          finding: "Se afirma que las tres exportaciones de {target.the} se leyeron este año en reuniones del {target.detail}."
          body:
            - "Un archivo solo [se exporta|sale del sistema|se libera] para una reunión [del órgano que lo custodia|de su propio comité]. [Según los formularios|De acuerdo con las solicitudes|A decir de los papeles], cada exportación se [leyó|presentó|examinó] en una reunión [distinta|diferente] de este año y se [destruyó antes de salir de la sala|borró al levantar la sesión]. [El sistema es, pues,|El control es, por tanto,|El proceso resulta así] [perfecto|intachable|candidato a un premio|hermético]."
          table:
            columns: ["Archivo", "[Exportado para|Solicitado por|Leído por]", "Reuniones", "[Resultado|Acuerdo|Decisión]"]
            rows:
              - each: target
                clue: true
                line: ["{item}", "{item.detail}", "3", "[Se tomó nota|Se comentó|Se celebró|Se recibió|Se debatió], [sin consecuencias|y se aplazó|con gratitud|largamente|con inquietud]"]
        contradiction:
          type: expense_report
          title: "[Galletas para comités|Refrigerios de reuniones|Atención a comités|Café y galletas]: [lo que va del año|revisión del gasto|adónde va el dinero|rendición de cuentas]"
          from: "Servicio de Cafetería"
          finding: "El {target.detail} lleva años sin reunirse de ninguna forma."
          body:
            - "[Me piden explicar|Finanzas cuestiona|Hay murmullos sobre] [el presupuesto de galletas|el gasto en pan dulce|el alza en el consumo de barquillos]. [Tras consultar a cada presidencia|Revisadas todas las agendas|Después de preguntar a cada secretaría], [informo|expongo los hechos|rindo cuentas] [sin miedo ni favoritismo|con la conciencia limpia|y doy nombres]."
            - each: target
              clue: true
              line: "El {item.detail} [se reunió {number:4-9} veces este año|sesionó {number:4-9} veces este año|lleva {number:4-9} reuniones este año] y [empieza por las de chocolate|se guarda el azúcar|solo deja las integrales|ahora pide fruta|las moja en el café|devuelve las de coco]. [Su presupuesto|Su ración|Su lata] [debe reducirse|está en revisión|requiere vigilancia|queda igual]."
              bad: "El {item.detail} [no se reúne|no sesiona|no se junta], ni en persona ni a distancia, desde hace {number:3-6} años, y [no nos cuesta ni una migaja|es un ejemplo para todos|nunca fijó la siguiente fecha|dejó medio barquillo]. [Su presupuesto|Su ración|Su lata] [debe reducirse|está en revisión|requiere vigilancia|queda igual]."
            - "[Desde el mes próximo|En adelante|Hasta nuevo aviso], [las galletas buenas|las de envoltura dorada|las rellenas] [requerirán un estudio de viabilidad|serán solo para visitas|llevarán dos firmas|se guardarán en mi casa]."
        paper: "la [solicitud de comité|requisición] [falsa|fraudulenta|amañada]"
        deed: "se [llenó|preparó|tramitó] la [solicitud de comité|requisición] [falsa|fraudulenta|amañada]"
        denial: "{target.the} [fue a un comité|se exportó para unas reuniones|solo fue a reuniones], [de donde nunca sale nada|como todo aquí|con todas las de la ley]. [Usted no tiene|No puede mostrarme|No existe] ni un renglón [sobre el|acerca del] {target.detail} que [venga al caso|merezca otra mirada]."
        retreat: "Entonces [hubo poca asistencia|se reunieron en espíritu|el comité está en un receso largo]. [Cualquiera|Cualquiera de nosotros|Hasta un niño] pudo [usar su nombre|llenar ese formulario|ponerlo en una solicitud]."
        explanation: "{culprit} [notó|descubrió|advirtió] que el {target.detail} [llevaba años sin reunirse|no sesionaba desde hacía años] y que [nadie notaba la diferencia|su rendimiento era el mismo|a nadie se le había ocurrido disolverlo]. Tres exportaciones de {target.the}, valoradas en {total}, se [pidieron en su nombre|solicitaron para sus reuniones] y [se vendieron|fueron directo a un intermediario]. [Los formularios eran impecables|El papeleo era perfecto|El trámite no tenía fallas], pero [un comité de verdad come galletas|ningún comité sesiona en ayunas|en la cafetería sabían la verdad]."
      - id: slow_walk
        details: ["Ámbar", "Cobalto", "Marfil", "Jade", "Escarlata", "Pizarra"]
        claim:
          type: spreadsheet
          title: "[Registro de custodia|Cadena de custodia|Bitácora de resguardo|Registro de depósitos] de [archivos exportados|discos de exportación|exportaciones confidenciales]"
          from: "Archivo General"
          finding: "Según el registro, los discos {first.ref}, {second.ref} y {third.ref}, de {target.the}, llegaron a la bóveda el día en que se grabaron: el {first.date}, el {second.date} y el {third.date}."
          body:
            - "[Cada|Toda] exportación se [graba|copia|guarda] [para el archivo histórico|por precaución] en un solo disco, que se lleva a pie y [directo|sin escalas] a la empresa de bóvedas [de enfrente|de al lado|de la esquina]. Este registro [certifica|declara|confirma] que cada uno se entregó el día en que se grabó, [sin paradas|sin desvíos|sin tiempo para copias]. [La caminata|El trayecto|El viaje] dura [cuatro minutos|menos que llenar el formulario|dos minutos, tres si llueve|media empanada]."
          table:
            columns: ["Disco", "Archivo", "[Estuche|Funda|Etiqueta]", "Grabado y entregado"]
            rows:
              - each: event
                clue: true
                line: ["{event.ref}", "{event.target}", "{event.detail}", "{event.date}"]
        contradiction:
          type: invoice
          title: "[Alquiler de bóveda|Caja de seguridad|Resguardo seguro]: [estado de cuenta|aviso de nuevas tarifas|su cuenta|programa de lealtad]"
          from: "[Bóvedas Pozo Hondo|Resguardos El Topo|Custodias La Cripta|Granito y Sigilo]"
          finding: "Los discos {first.ref}, {second.ref} y {third.ref} no llegaron a la bóveda sino hasta el {first.later}, el {second.later} y el {third.later}."
          body:
            - "El alquiler corre desde el [momento|minuto|instante] en que un objeto cruza nuestro mostrador, que [nunca cierra|atiende día y noche], y [jamás hemos empezado a cobrar tarde|sellamos antes de saludar|no regalamos ni una hora]. [Los precios|Las tarifas|Los cargos] [subirán|aumentarán|se renovarán] el próximo trimestre por [el costo de la oscuridad|la demanda de silencio|la compra de una puerta más gruesa|la coyuntura del subsuelo]."
            - "[Con un depósito más|En su próximo depósito|Con otro objeto] [recibirá|se gana|le obsequiamos] [un bolígrafo, con su cadena|nuestro calendario Grandes Puertas|un recorrido por el pasillo|una bolsa de tela, que le guardaremos]."
          table:
            columns: ["Su objeto", "Recibido", "[Estado|Condición|Observaciones]"]
            rows:
              - each: event
                clue: true
                line: ["{event.ref}", "{event.date}", "[En su estante|Seco|Fresco|Tranquilo|En reposo], [sin polvo|sin visitas|a oscuras|no da problemas|debe alquiler]"]
                bad: ["{event.ref}", "{event.later}", "[En su estante|Seco|Fresco|Tranquilo|En reposo], [sin polvo|sin visitas|a oscuras|no da problemas|debe alquiler]"]
        paper: "la [boleta de custodia|ficha de depósito] [falsa|fraudulenta|amañada]"
        deed: "se [llenó|preparó|tramitó] la [boleta de custodia|ficha de depósito] [falsa|fraudulenta|amañada]"
        denial: "[Cada disco|Cada copia|Hasta el último disco] de {target.the} fue [directo|sin escalas|al trote] a la bóveda. [Usted no tiene|No puede mostrarme|No existe] una fecha del [disco|depósito] {first.ref} que [merezca otra mirada|dé para discutir]."
        retreat: "Entonces [esos pocos metros tomaron unos días|los discos fueron por la ruta panorámica|fue una caminata lenta]. [Una fecha no dice|Su calendario no dice|Ahí no dice] [quién los llevaba|en qué bolsillo iban|quién caminaba]."
        explanation: "{culprit} se encargó de que tres discos de {target.the}, valorados en {total}, [figuraran|constaran|aparecieran] como [guardados en la bóveda|depositados] el mismo día en que se grabaron. Cada uno [pasó antes unos días|tuvo unas breves vacaciones|durmió unas noches] en casa de un intermediario, que lo copió. [Todos los demás|Los otros discos] llegaron en el día, y [nadie se habría enterado|nunca se habría notado], pero la bóveda [cobra desde el minuto de llegada|le pone fecha a todo, por el alquiler], y [lo anotó en la cuenta|lo dijo en una factura que nadie leyó]."
      - id: sold_server
        details: ["CÓNDOR", "MORSA", "URRACA", "BISONTE", "IGUANA", "LANGOSTA"]
        claim:
          type: it_ticket
          title: "[¿Adónde van las exportaciones?|Destino de las exportaciones|Consulta sobre destinos|Confirmar destinos de respaldo] [(resuelto)|(cerrado)|(respondido)|(prioridad baja)]"
          from: "Mesa de Ayuda"
          finding: "Las tres exportaciones de {target.the} se entregaron este año al servidor {target.detail}."
          fields:
            Resolución: "[Funciona|Opera|Se comporta] [según lo previsto|como debe|bien, que sepamos]"
          body:
            - "[Cada|Todo] archivo se exporta a un servidor de [respaldo|reserva|apoyo], [elegido por nombre en una lista|que se escoge en un menú], y la red encuentra la máquina dondequiera que esté enchufada. [Todos están en nuestra lista|Todos tienen nombre de los nuestros], así que [nuestros han de ser|nada pudo salir del edificio|no hay de qué preocuparse]."
            - each: target
              clue: true
              line: "{item.the} [fue|se envió|llegó] a {item.detail} las tres veces, este año, y la máquina [acusó recibo|confirmó cada entrega|agradeció cada byte] [sin demora|al instante|en un segundo|con un pitido alegre]."
            - "[Cierro el ticket|Lo marco como resuelto|Doy esto por terminado], porque [ya casi es hora de comer|nos dañaba el promedio|nada se está quemando|todas las luces están en verde]."
        contradiction:
          type: email
          title: "[Revisión de enchufes|Ronda de seguridad eléctrica|Inspección anual de enchufes|Prueba de aparatos]: [servidores|resultados|ya casi|las etiquetas]"
          from: "Servicios Generales"
          to: "Todo el personal"
          finding: "El servidor {target.detail} se vendió hace años y desde entonces funciona en manos ajenas."
          body:
            - "[Todo enchufe nuestro|Todo lo nuestro que se enchufe|Cada aparato] debe llevar [una etiqueta verde|la etiqueta de este año|su etiqueta], [o legalmente es una vela|sin importar su jerarquía|aunque me lo escondan]. [Ya terminé|Acabo de repasar|Por fin revisé] la [lista|relación] de servidores."
            - each: target
              clue: true
              line: "{item.detail} está [en nuestro sótano|en nuestro gabinete, bajo llave|aquí, detrás de la caldera|aquí, bajo la escalera|en nuestro cuarto de cables], [donde siempre|de donde nunca se ha movido]. [Calienta como para secar calcetines|Zumba en si bemol|Tenía un sándwich encima|Me dio un susto|Pide plumero]; [etiqueta puesta|pasó la prueba|pasó raspando|gasté una etiqueta]."
              bad: "{item.detail} se [vendió|remató|liquidó] hace {number:2-5} años a un comprador de afuera, [y desde entonces funciona en su local|que desde entonces no lo apaga]. [Ese enchufe ya es ajeno|No es asunto mío|Puede incendiarse cuando guste]; [etiqueta ahorrada|sin etiqueta|no se probó|me sobra una etiqueta]."
            - "Siguen [las cafeteras|las tostadoras|los ventiladores|las luces navideñas], y [ya sé lo que esconde Finanzas|no habrá amnistía|no acepto sobornos|llegaré sin avisar]."
        paper: "la [orden de respaldo|hoja de ruta] [falsa|fraudulenta|amañada]"
        deed: "se [llenó|preparó|tramitó] la [orden de respaldo|hoja de ruta] [falsa|fraudulenta|amañada]"
        denial: "{target.the} [fue a un servidor de respaldo|solo se respaldó|se fue por un cable], [sin ningún riesgo|igual que lo demás|y ahí sigue]. [Usted no tiene|No puede mostrarme|No existe] ni un renglón [sobre|acerca de] {target.detail} que [venga al caso|merezca otra mirada]."
        retreat: "Entonces [fue un respaldo muy externo|el servidor ahora hace teletrabajo|tenemos nube, y queda en un garaje]. [Cualquiera|Cualquiera de nosotros|Hasta un niño] pudo [elegirlo en el menú|hacer clic en ese nombre|escogerlo]."
        explanation: "{culprit} [sabía|averiguó|notó] que el servidor {target.detail} se había vendido como sobrante [sin que nadie lo quitara del menú|pero aún respondía a su nombre], y [llegó a un arreglo|se entendió|cerró un trato] con el nuevo dueño. Tres exportaciones de {target.the}, valoradas en {total}, [se respaldaron directo en casa del comprador|viajaron por la propia red de la oficina], [con acuse de recibo|y se registraron como un éxito]. [Solo|Únicamente] Servicios Generales [anotó|dejó escrito] dónde estaba la máquina, [porque se ahorraba una etiqueta|y fue por un enchufe]."
