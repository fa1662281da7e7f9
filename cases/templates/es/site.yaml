rooms:
  - use: entrance
    type: reception
    name: "Recepción"
    description: "El sofá es [demasiado bajo para levantarse con dignidad|solo para mirarlo], y las revistas [son más viejas que él|tratan de yates]."
  - use: entrance
    type: reception
    name: "Vestíbulo"
    description: "Un tapete da la bienvenida, [ya casi de oídas|mirando hacia la salida], bajo un reloj que [adelantan a propósito|ya presentó su renuncia]."
  - use: entrance
    type: reception
    name: "Entrada Principal"
    description: "[Todo el dinero|El presupuesto de decoración] se gastó aquí, y se acaba [a simple vista en la puerta del fondo|a media pared]."
  - use: entrance
    type: reception
    name: "Sala de Espera"
    description: "Se ruega a las visitas [registrarse|tomar asiento] y [reflexionar|moderar sus expectativas]."
  - use: work
    type: office
    name: "Oficina General"
    description: "El tecleo [se detiene|se apaga] cuando usted entra, y vuelve [con un ritmo más inocente|sin nada en las pantallas]."
  - use: work
    type: office
    name: "Contabilidad"
    description: "Huele a [tóner|polvo tibio] y a [cierre de mes|saldos arrastrados]."
  - use: work
    type: office
    name: "Área Abierta"
    description: "Quitaron las paredes para [fomentar el diálogo|liberar las ideas], y el personal las rehízo con [carpetas|macetas y rencor]."
  - use: work
    type: office
    name: "Administración"
    description: "Aquí es donde [se hace el trabajo|de verdad se resuelve todo], [lejos de las ventanas|en las sillas que desecharon los demás]."
  - use: work
    type: meeting
    name: "Sala de Juntas"
    description: "La mesa es [más grande que la puerta|más larga que muchas carreras], y [solo una silla tiene brazos|en ella nunca se ha decidido nada]."
  - use: work
    type: meeting
    name: "Sala de Capacitación"
    description: "Las sillas están en [herradura|círculo], para que nadie pueda [dormir sin testigos|alcanzar la puerta]."
  - use: work
    type: executive
    name: "Gerencia"
    description: "La alfombra [engorda|se hace más honda] desde el umbral, [dos niveles salariales|para amortiguar las malas noticias]."
  - use: work
    type: executive
    name: "Dirección General"
    description: "La puerta siempre está abierta, [según una circular|por política interna], y [la silla de las visitas es más baja|no se sabe de nadie que haya entrado]."
  - use: work
    type: warehouse
    name: "Bodega"
    description: "Hace más [frío|viento] que afuera, y cada cosa [le estorba a otra|espera una firma]."
  - use: work
    type: warehouse
    name: "Zona de Carga"
    description: "Unas líneas amarillas indican por dónde [caminar|circular], y [terminan en una columna|están casi todas bajo cajas]."
  - use: locked
    type: closet
    name: "Archivo Muerto"
    description: "Todo se conserva [siete años|el plazo legal], [y después para siempre|a partir de una fecha que nadie anotó]."
  - use: locked
    type: closet
    name: "Depósito de Papelería"
    description: "Así que aquí estaban [los bolígrafos buenos|los sobres decentes], [por centenares|esperando una ocasión]."
  - use: locked
    type: servers
    name: "Sala de Servidores"
    description: "El único cuarto [fresco|bien ventilado] de {building} es para [el personal que no se queja|las máquinas]."
  - use: locked
    type: servers
    name: "Cuarto de Redes"
    description: "Los cables los [etiquetó|entendía] una sola persona, que [se fue en malos términos|ahora cría abejas]."
  - use: locked
    type: executive
    name: "Antigua Presidencia"
    description: "Se conserva [tal como estaba|intacta], por [respeto|un pleito sobre quién se la queda]."

props:
  - type: plant
    name: "Gomero"
    observations: "Ha sobrevivido a [tres gerentes|dos reestructuras] a base de [café frío|abandono]."
  - type: plant
    name: "Helecho de plástico"
    observations: "Alguien lo [riega|abona], y [nadie se atreve a decirle|lo tiene entre sus objetivos]."
  - type: plant
    name: "Cactus pequeño"
    observations: "[Regalo|Iniciativa] del comité de bienestar, [murió sin que se notara|ya hirió a dos personas]."
  - type: bin
    name: "Cestos de reciclaje"
    observations: "[Tres|Cuatro] tapas de colores dan [al mismo saco|a un solo agujero]."
  - type: bin
    name: "Cesto de papeles"
    observations: "Contiene [cinco|nueve] borradores de una [respuesta|renuncia], cada uno más cortés que el anterior."
  - type: bin
    name: "Trituradora"
    observations: "Acepta [una hoja|media hoja] a la vez y [se lo piensa|la devuelve arrugada]."
  - type: fridge
    name: "Refrigerador común"
    observations: "La leche tiene [una raya de nivel|iniciales], y [el limón|un huevo] también."
  - type: fridge
    name: "Enfriador de bebidas"
    observations: "El contenido es para [visitas importantes|cuando haya algo que celebrar], y [venció esperando|nunca ha hecho falta]."
  - type: printer
    name: "Fotocopiadora"
    observations: "Reporta un atasco en [la bandeja cinco|la compuerta G], que [no existe|ningún técnico ha encontrado]."
  - type: printer
    name: "Impresora a color"
    observations: "No imprime [en negro|ni una circular] hasta que le traigan [magenta|cian]."
  - type: printer
    name: "Fax"
    observations: "Se conserva por un solo [cliente|corresponsal], que [quizá ya murió|solo manda menús]."
  - type: notice
    name: "Aviso de incendio"
    observations: "En caso de incendio hay que [reunirse en|dirigirse a] un punto que hoy es [un canal|el depósito de gas]."
  - type: notice
    name: "Aviso sobre avisos"
    observations: "[Prohíbe|Deplora] los avisos no autorizados, y [no está autorizado|cuelga de cuatro tipos de cinta]."
  - type: notice
    name: "Calendario de vacaciones"
    observations: "[Todo el verano|Cada fin de semana largo] quedó apartado [con tinta|por una sola mano] el día que lo colgaron."
  - type: notice
    name: "Pizarra"
    observations: "Un NO BORRAR [protege|custodia] [una flecha y la palabra jueves|un diagrama que nadie sabe explicar]."
  - type: picture
    name: "Cuadro motivacional"
    observations: "[Un águila|Un alpinista] ilustra [el TRABAJO EN EQUIPO|la COLABORACIÓN], sin nadie más a la vista."
  - type: picture
    name: "Foto de la convivencia"
    observations: "Todos [sonríen|festejan] junto a una balsa, [poco antes del peritaje|y sobra un remo]."
  - type: picture
    name: "Pintura abstracta"
    observations: "La eligieron para [combinar con la alfombra|no ofender a nadie], y desde entonces cuelga [al revés|de lado]."
  - type: pc
    name: "Computadora de repuesto"
    observations: "Está [instalando la actualización 1 de 94|a punto de reiniciarse] desde [hace meses|que su dueño se jubiló]."
  - type: pc
    name: "Terminal beige"
    observations: "Una etiqueta dice [NO APAGAR|DEJAR ENCENDIDA], y nadie [sabe qué hace|se atreve a averiguar por qué]."
  - type: phone
    name: "Teléfono de conferencias"
    observations: "Alguien de [una llamada del mes pasado|una sucursal] sigue en la línea, [en silencio|esperando los asuntos varios]."
  - type: phone
    name: "Teléfono de pared"
    observations: "Suena [una vez al año|cada jueves], y siempre [preguntan por un tal Lucho|creen que es la farmacia]."
  - type: tablet
    name: "Pantalla de satisfacción"
    observations: "De sus cuatro caritas, la [enojada|triste] [ya se borró por el uso|está desconectada]."
  - type: book
    name: "Reglamento interno"
    observations: "La [honestidad|integridad] ocupa un párrafo, y el [estacionamiento|microondas], once páginas."
  - type: book
    name: "Libro de accidentes"
    observations: "La [última|única] anotación es por [un corte con|un golpe con] el libro de accidentes."
  - type: notes
    name: "Tarjeta de despedida"
    observations: "Lleva tanto circulando que quien se iba [ya volvió|fue recontratado] y [la firmó|cooperó para el regalo]."
  - type: box
    name: "Buzón de sugerencias"
    observations: "La ranura está [tapada con pintura|sellada con cinta], [a raíz de una sugerencia|y las quejas bajaron mucho]."
  - type: box
    name: "Caja de adornos"
    observations: "La guirnalda [tiene número de activo|está inventariada] y [se deprecia a diez años|se presta por metro]."
  - type: switch
    name: "Termostato"
    observations: "No está conectado a nada, y ha [causado dos enemistades|quitado el frío a mucha gente] [solo este año|desde que lo instalaron]."
  - type: tool
    name: "Engrapadora grande"
    observations: "Está [encadenada|marcada por tres departamentos], y no tiene grapas desde [hace años|que hay memoria]."

safes:
  - type: safe
    name: "(la) caja fuerte de hierro"
    observations: "[Resistiría|Aguantaría] [un incendio|un cañonazo], pero no a quien sepa cuatro dígitos."
  - type: safe
    name: "(el) cofre de seguridad"
    observations: "El teclado pide cuatro dígitos, y [pita|suspira] como [una tía decepcionada|quien ya ha oído muchos intentos]."
  - type: cabinet
    name: "(el) gabinete de acero"
    observations: "Tiene cerradura de cuatro dígitos y una abolladura a la altura [de la rodilla|del zapato], de [alguien que los olvidó|la forma habitual de pedirle las cosas]."
  - type: box
    name: "(la) caja de documentos"
    observations: "La protegen cuatro [ruedas|rueditas] numeradas y una etiqueta que dice [NADA DE INTERÉS|VARIOS, PRIVADO]."
