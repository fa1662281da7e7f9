# Cosas que se asignan a una persona, pueden reasignarse y quedan registradas en una máquina.
marks:
  - role: "Casillero del personal"
    plural: "casilleros"
    values: ["(el) casillero 12", "(el) casillero 17", "(el) casillero 23", "(el) casillero 28", "(el) casillero 34", "(el) casillero 39", "(el) casillero 45", "(el) casillero 51"]
    does: "[usa|tiene|guarda cosas en] {it.the}"
    trace:
      type: record
      title: "[Registro|Informe|Historial] de [aperturas de casilleros|los casilleros inteligentes|actividad de los casilleros]"
      from: "Servicios Generales"
      body:
        - "[Por seguridad|Desde la última auditoría|Por consejo de la aseguradora], toda operación [delicada|importante] exige un dispositivo personal, que está [encadenado|atornillado|pegado] dentro del casillero de cada quien. El casillero [solo se abre|se abre únicamente] con el pulgar de su titular, [y de mala gana|si está tibio|por lo general al tercer intento]."
        - line: "El {when}, [en el momento|en el minuto exacto] en que {deed}, solo estaba [abierto|en uso] {it.the}, así que lo hizo [quien lo tenía ese día|su titular de entonces]."
          clue: true
        - "Los [sensores|casilleros|detectores] también reportan [un olor|un tictac|algo que madura] en la fila de [arriba|abajo], asunto que [el contrato no cubre|sigue en observación|ya va por su segundo año]."
      finding: "El {when}, cuando {deed}, solo estaba [abierto|en uso] {it.the}: lo hizo [quien lo tenía ese día|su titular de entonces]."
    owners:
      type: spreadsheet
      title: "[Inspección|Amnistía|Revisión sorpresa] de casilleros: [resultados|titulares actuales|hallazgos]"
      from: "Servicios Generales"
      body:
        - "Así están asignados los casilleros [actualmente|al día de hoy|en este momento]. La [inspección|revisión|jornada] fue [voluntaria|cordial|muy digna], [salvo por la palanca|según el cartel|hasta la segunda fila]."
      table:
        columns: ["Titular", "Casillero", "Contenido"]
        rows:
          - each: suspect
            clue: true
            line: ["{person}", "{it}", "[Un zapato|Una almohada|Ropa de gimnasio|Un trofeo|Una flauta|Un casillero más chico|El reglamento interno|Una licuadora|Una peluca], [sin estrenar|con la etiqueta puesta|sin explicación|con sello de URGENTE|en papel de regalo|con dedicatoria]"]
      finding: "{person} [tiene ahora|es titular actual de|tiene actualmente|figura hoy con] {it.the}."

  - role: "Código personal de impresión"
    plural: "códigos de impresión"
    values: ["(el) código de impresión 108", "(el) código de impresión 215", "(el) código de impresión 337", "(el) código de impresión 462", "(el) código de impresión 574", "(el) código de impresión 629", "(el) código de impresión 781", "(el) código de impresión 846"]
    does: "[imprime con|usa|saca copias con] {it.the}"
    trace:
      type: it_ticket
      title: "[Historial|Extracto|Volcado de memoria] de [la impresora|la fotocopiadora|la cola de impresión]"
      from: "Soporte Técnico"
      fields:
        Estado: "[Cerrado|Cerrado por falta de tóner|Resuelto con el tiempo|Atascado en la bandeja dos]"
      body:
        - "Por la [política|campaña] [Cero Papel|Salvemos un Árbol|Oficina Digital], toda operación imprime un [comprobante|certificado|recibo] de que no se usó papel. La hoja se [carga|cobra] al código de quien hizo la operación, y los códigos [no se pueden prestar|son intransferibles|no le sirven a nadie más]."
        - line: "El {when}, cuando {deed}, la hoja se [cargó|cobró] a {it.the}, el único [activo|en uso] en ese momento, así que lo hizo [quien lo tenía ese día|su titular de entonces]."
          clue: true
        - "Acto seguido, la impresora [pidió|exigió|se quedó sin] [magenta|cian|amarillo], [para una hoja en negro|como es su costumbre|y no ha vuelto a ser la misma]."
      finding: "El {when}, cuando {deed}, solo estaba [activo|en uso] {it.the}: lo hizo [quien lo tenía ese día|su titular de entonces]."
    owners:
      type: email
      title: "[Impresiones|Sus impresiones|Tóner]: [tabla de posiciones|un llamado a la conciencia|tenemos que hablar]"
      from: contact
      to: ["Todo el personal"]
      body:
        - "[Imprimir|El tóner] ya nos cuesta más que [la luz|el techo|la capacitación], así que [publico|comparto] los códigos vigentes [en aras de la transparencia|sin comentarios|con más tristeza que enojo]."
        - each: suspect
          clue: true
          line: "{person} [tiene|usa|figura con] {it.the} y [acaba de imprimir|hace poco imprimió|mandó a imprimir] [un guion de telenovela|la misma hoja en blanco toda la mañana|un video|un mapa de la oficina|un caballo de tamaño real, por partes|mi último correo sobre impresiones|el manual de otra impresora|un crucigrama y, enseguida, las soluciones]."
        - "Favor de [imprimir|fotocopiar|plastificar] este [mensaje|recordatorio|aviso] [para sus archivos|y tenerlo a la vista|a color, para que resalte]."
      finding: "{person} [tiene ahora|es titular actual de|tiene actualmente|figura hoy con] {it.the}."

  - role: "Lugar de estacionamiento reservado"
    plural: "estacionamientos"
    values: ["(el) estacionamiento 14", "(el) estacionamiento 19", "(el) estacionamiento 26", "(el) estacionamiento 31", "(el) estacionamiento 37", "(el) estacionamiento 42", "(el) estacionamiento 48", "(el) estacionamiento 53"]
    does: "[ocupa|tiene|usa] {it.the}"
    trace:
      type: record
      title: "[Registro|Informe de sesiones|Listado] del [sistema de estacionamiento|control vehicular|sistema de barreras]"
      from: "Control Vehicular"
      body:
        - "Nuestro sistema de [seguridad|identificación] [se le compró a|fue cortesía de|se ganó en una rifa de] una empresa de estacionamientos, y solo conoce a la gente por su lugar. Nadie puede hacer [nada oficial|un solo trámite] sin [abrir|iniciar] sesión con el número del suyo, que es intransferible, [aunque venga a pie|ciclistas incluidos|tenga auto o no]."
        - line: "El {when}, cuando {deed}, la única sesión [abierta|activa] era la de {it.the}, así que lo hizo [quien lo tenía ese día|su titular de entonces]."
          clue: true
        - "El sistema [agradece su visita|le desea buen viaje|espera verle pronto] y [no se hace responsable de nada|no da cambio|no responde por objetos olvidados]."
      finding: "El {when}, cuando {deed}, solo estaba [activo|en uso] {it.the}: lo hizo [quien lo tenía ese día|su titular de entonces]."
    owners:
      type: meeting_notes
      title: "[Tribunal|Comité|Mesa de Paz] del Estacionamiento: [acta|resoluciones|acuerdos]"
      from: "Control Vehicular"
      body:
        - "La [reunión|sesión|audiencia] empezó tarde porque [nadie encontraba lugar|la barrera estaba ofendida|hubo que mover tres autos]. Se [confirmó|leyó en voz alta|hizo constar] quién tiene cada lugar [actualmente|al día de hoy]."
        - each: suspect
          clue: true
          line: "{person} [tiene|ocupa|usa] {it.the} y [se queja de|pide medidas contra|presentó un escrito sobre|exige una indemnización por] [la paloma|la pendiente|un charco con marea|la vista|una columna que se mueve|el tono del letrero|la caminata|un arbusto con ambiciones]."
        - "La [propuesta|moción|sugerencia] de venir en autobús [se recibió en silencio|se retiró entre abucheos|se tomó como un chiste]."
      finding: "{person} [tiene ahora|es titular actual de|tiene actualmente|figura hoy con] {it.the}."

  - role: "Escritorio asignado"
    plural: "escritorios"
    values: ["(el) escritorio 11", "(el) escritorio 16", "(el) escritorio 22", "(el) escritorio 27", "(el) escritorio 33", "(el) escritorio 38", "(el) escritorio 44", "(el) escritorio 49"]
    does: "[ocupa|trabaja en|tiene] {it.the}"
    trace:
      type: record
      title: "[Informe|Lecturas|Datos] de los sensores de [escritorio|postura|ocupación]"
      from: "Bienestar Laboral"
      body:
        - "Los sensores están ahí por [su comodidad|su columna|su propio bien] y [no son vigilancia|solo de paso lo registran todo|no deben inquietar a nadie]. Cada [tarea|operación] se anota al escritorio de quien la hace, y un escritorio solo [despierta|se enciende] con su titular."
        - line: "El {when}, cuando {deed}, {it.the} era el único [encendido|en uso], así que lo hizo [quien lo tenía ese día|su titular de entonces]."
          clue: true
        - "La postura [durante la tarea|en ese lapso|registrada] fue [excelente|encorvada|furtiva, pero con buen apoyo lumbar], y [se otorgó una insignia|se sugirió una pausa activa|ya va en camino un folleto]."
      finding: "El {when}, cuando {deed}, solo estaba [encendido|en uso] {it.the}: lo hizo [quien lo tenía ese día|su titular de entonces]."
    owners:
      type: chat
      title: "[#lugares|#escritorios|#dónde-están-todos|#plano-de-la-oficina]"
      messages:
        - {from: contact, text: "[El inspector de bomberos|La aseguradora|La señora de las empanadas] quiere saber dónde se sienta cada quien [ahora|hoy en día], y nuestro plano [es de otro edificio|es más bien conceptual|está tapando una ventana]."}
        - each: suspect
          clue: true
          line: {from: person, text: "[Estoy en|Me toca|Tengo|Me encuentran en] {it.the}, [bajo la gotera|en plena corriente de aire|detrás de la columna|donde el aire acondicionado se ensaña|el de la pata corta|donde las luces creen que no hay nadie|donde pega la puerta|junto a la cosa que zumba|de paso a todas partes]."}
        - {from: contact, text: "[Gracias|Perfecto|Anotado], voy a poner [que estamos felices|que somos ágiles|que el clima laboral es templado|que no hay quejas]."}
      finding: "{person} [ocupa ahora|es titular actual de|tiene actualmente|trabaja ahora en] {it.the}."

  - role: "Credencial personal de acceso"
    plural: "credenciales"
    values: ["(la) credencial 153", "(la) credencial 268", "(la) credencial 391", "(la) credencial 427", "(la) credencial 536", "(la) credencial 684", "(la) credencial 719", "(la) credencial 872"]
    does: "[porta|entra con|tiene] {it.the}"
    trace:
      type: record
      title: "[Registro|Extracto|Informe] [del control de acceso|de los lectores|de uso de credenciales]"
      from: "Seguridad del Edificio"
      body:
        - "Desde [la modernización|la revisión de seguridad|lo del repartidor de pizza], hay que pasar la credencial para [abrir una puerta|usar la escalera|encender la cafetera] y para cualquier trámite. El lector compara [la cara|las orejas|las ojeras] con la foto de su titular, así que una credencial [prestada|robada] no sirve."
        - line: "El {when}, cuando {deed}, solo [se usó|pasó por un lector] {it.the}, así que lo hizo [quien la tenía ese día|su titular de entonces]."
          clue: true
        - "Este registro [omite los nombres|no incluye nombres|se reserva los nombres] [por privacidad|porque ese módulo se cobra aparte|por razones de seguridad]."
      finding: "El {when}, cuando {deed}, solo estaba [activa|en uso] {it.the}: lo hizo [quien la tenía ese día|su titular de entonces]."
    owners:
      type: hr_record
      title: "[Credenciales|Fotos de credencial|Credenciales del personal]: [registro vigente|control de calidad|quién tiene cuál]"
      from: "Seguridad del Edificio"
      body:
        - "Así están [asignadas|repartidas] las credenciales [hoy|actualmente]. Las fotos [no se repiten|son definitivas|no admiten apelación], porque [la cámara era prestada|el fotógrafo se jubiló|se consideran fieles]."
      table:
        columns: ["Titular", "Credencial", "Foto"]
        rows:
          - each: suspect
            clue: true
            line: ["{person}", "{it}", "[En pleno estornudo|Casi todo frente|Ojos cerrados|Parece suplicar|Tirando a verde|Ya se iba|Masticando|Con luz desde abajo], [pero se parece|y de cabeza|con parte de una planta|con un codo ajeno|pero se acepta]"]
      finding: "{person} [tiene ahora|es titular actual de|tiene actualmente|figura hoy con] {it.the}."

  - role: "Extensión telefónica"
    plural: "extensiones"
    values: ["(la) extensión 204", "(la) extensión 219", "(la) extensión 233", "(la) extensión 247", "(la) extensión 256", "(la) extensión 271", "(la) extensión 285", "(la) extensión 298"]
    does: "[contesta|tiene|recibe llamadas en] {it.the}"
    trace:
      type: record
      title: "[Registro|Listado|Detalle] de [la central telefónica|llamadas internas|llamadas de confirmación]"
      from: "Central Telefónica"
      body:
        - "Antes de dar curso a algo [oficial|importante], la central llama a quien lo está haciendo para preguntarle [si de verdad quiere|si es un robot|si ya lo pensó bien]. Solo [acepta|reconoce] la voz de quien tiene esa extensión, [después de un poco de música|tras un breve anuncio|no sin decirle que su llamada es muy importante]."
        - line: "El {when}, cuando {deed}, la [llamada|confirmación] se atendió en {it.the}, la única en uso, así que lo hizo [quien la tenía ese día|su titular de entonces]."
          clue: true
        - "Al pedirle que calificara [la llamada|la experiencia|el servicio], la persona [dio cuatro estrellas|suspiró|oprimió todas las teclas|colgó, lo que cuenta como satisfacción]."
      finding: "El {when}, cuando {deed}, solo estaba [activa|en uso] {it.the}: lo hizo [quien la tenía ese día|su titular de entonces]."
    owners:
      type: it_ticket
      title: "[Saludos del buzón de voz|Mensajes del contestador|Saludos grabados]: [auditoría|quejas recibidas|revisión de tono]"
      from: "Central Telefónica"
      fields:
        Estado: "[En espera|En cola|Transferido|Se cortó]"
      body:
        - "[Llamamos|Marcamos] [esta mañana|hoy] a las extensiones para ver quién tiene cuál, y [nadie contestó|no dimos con un alma|ya les tomamos cariño a las grabaciones]."
        - each: suspect
          clue: true
          line: "{person} [está en|tiene|no contesta en] {it.the}, cuyo saludo [es|consiste en|termina con] [un largo suspiro|un minuto de crujidos|la frase «¿ya está grabando?»|la promesa de volver enseguida|alguien comiendo una manzana|una disculpa por adelantado|un gritito y un pitido|el consejo de mandar un correo]."
      finding: "{person} [tiene ahora|es titular actual de|tiene actualmente|figura hoy con] {it.the}."

  - role: "Ficha de la máquina expendedora"
    plural: "fichas de café"
    values: ["(la) ficha de café 61", "(la) ficha de café 64", "(la) ficha de café 72", "(la) ficha de café 77", "(la) ficha de café 83", "(la) ficha de café 86", "(la) ficha de café 92", "(la) ficha de café 95"]
    does: "[paga con|tiene|usa] {it.the}"
    trace:
      type: record
      title: "[Rollo de auditoría|Estado de cuenta|Registro] de [la máquina de café|la expendedora|café y seguridad]"
      from: "Servicio de Expendedoras"
      body:
        - "[Para ahorrar|Tras un recorte|Por un error en la licitación], la ficha electrónica del café es también la llave de seguridad, y sin ella no se hace ningún trámite. [Cada ficha|La ficha] solo le funciona a su titular, [porque la máquina no fía|porque con el café no se juega|y eso en los días buenos]."
        - line: "El {when}, cuando {deed}, solo estaba [en uso|insertada] {it.the}, así que lo hizo [quien la tenía ese día|su titular de entonces]."
          clue: true
        - "La [transacción|tarea|operación] dio derecho a [un consomé gratis|un capuchino de cortesía|un chocolate chico], que [salió antes que el vaso|ya venció|nadie recogió]."
      finding: "El {when}, cuando {deed}, solo estaba [activa|en uso] {it.the}: lo hizo [quien la tenía ese día|su titular de entonces]."
    owners:
      type: spreadsheet
      title: "[Reclamos|Agravios|Litigios] contra la [máquina de café|expendedora], [por ficha|sin resolver]"
      from: "Servicio de Expendedoras"
      body:
        - "Cada reclamante [figura|aparece] con la ficha que tiene [ahora|hoy]. [Favor de|Se ruega|Una vez más, se pide] no [sacudir|patear|sermonear] a la máquina, que [tiene memoria|tiene abogado|hace lo que puede]."
      table:
        columns: ["Reclamante", "Ficha", "Agravio"]
        rows:
          - each: suspect
            clue: true
            line: ["{person}", "{it}", "[Pidió|Pagó|Eligió] [té|café|chocolate|agua|galletas] y recibió [consomé|una tapa|vapor|un resorte|una cuchara tibia|un error en latín|solo el ruido]"]
      finding: "{person} [tiene ahora|es titular actual de|tiene actualmente|figura hoy con] {it.the}."
