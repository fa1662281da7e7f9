crimes:
  - id: inventory_theft
    title: "[[El caso|El asunto|El misterio|El expediente|El enigma|El problema] [de la merma|del estante vacío|de la puerta trasera|de las cajas ausentes|del último recuento|de la bodega con eco|de la tarima desierta|del faltante]|[Una cuestión|Un exceso|Un caso grave|Un brote] de [merma|desgaste natural|espacio libre|faltantes]|El [largo|gran|último|discreto] [recuento|inventario|faltante|descarte]|[Hasta agotar existencias|Adiós, inventario|Liquidación total|Salida de almacén|Frágil, este lado arriba|Salvo error u omisión]]"
    summary: "[Las existencias|Las cajas|Las provisiones|Las mercancías] [se van|se escapan|desaparecen] de {client} [con los papeles en regla|más rápido que el personal|sin dar preaviso|en perfecto orden|con el formulario correcto]. [Una|Solo una|Exactamente una] de cuatro [explicaciones|excusas|historias tristes] es [mentira|ficción|un invento]."
    briefing: "En {building} [salieron de los libros|se descontaron del inventario|se retiraron de los estantes] cuatro [líneas de artículos|clases de suministros|renglones de existencias], tres veces por artículo, [siempre con el formulario correcto|con un motivo para cada caja|con excelente caligrafía|sin que nadie levantara la vista]. En tres de los cuatro casos [los papeles dicen la verdad|pasó lo que dice el formulario|la pérdida fue cara, pero honrada]. {contact} [quiere saber|necesita que le digan|le encarga averiguar] cuál es la excepción y quién [se quedó con todo|está detrás|tiene ahora el garaje lleno|debe responder], [antes del próximo recuento|mientras queden estantes|antes de que pregunte la aseguradora|de ser posible sin reuniones]. [Si participó más de una persona|Si fue obra de varias manos|Si alguien ayudó o cobró por callar], [nombre a cada responsable|el informe debe traer todos los nombres|no deje a nadie fuera]."
    jobs: ["controlador{me:/a} de inventario", "almacenista", "auxiliar de despacho", "coordinador{me:/a} de logística", "supervisor{me:/a} de instalaciones", "encargad{me:o/a} de recepción de mercancía", "asistente de compras", "analista de inventarios", "jef{me:e/a} de oficina", "planificador{me:/a} de mantenimiento"]
    targets:
      - "(los) cartuchos de tóner"
      - "(los) cargadores de laptop"
      - "(las) lámparas de escritorio"
      - "(los) teclados inalámbricos"
      - "(las) cafeteras"
      - "(las) etiquetadoras"
      - "(los) teléfonos de conferencia"
      - "(los) calefactores"
      - "(los) focos de proyector"
      - "(los) reguladores de voltaje"
      - "(las) engrapadoras eléctricas"
      - "(los) taladros inalámbricos"
      - "(los) detectores de humo"
      - "(las) cámaras web"
      - "(las) plastificadoras"
      - "(las) calculadoras"
    target_kind: asset
    target_role: "Línea de inventario"
    amounts: [700, 4200]
    opening:
      type: email
      title: "[El almacén|Nuestros estantes|La bodega]: [un asuntito|hay eco|una pregunta delicada|sobra espacio|en confianza]"
      from: contact
      to: you
      body:
        - "[Bajé al almacén|Me asomé a la bodega|Entré al almacén] [por un sobre|por primera vez en años|por equivocación|huyendo de una reunión] y [oí eco|vi la pared del fondo|había lugar para un baile|descubrí de qué color son los estantes]. [Me dicen|El sistema me asegura|Todos opinan] que [eso se llama merma|todo está justificado|somos una organización esbelta|cada hueco tiene su formulario]."
        - "Cuatro [líneas|clases de artículos|líneas de suministros] [salieron de los libros|dejaron el inventario|se descontaron], tres veces cada una. Ahora [una nota sin firma|un papel en mi parabrisas|una voz con un calcetín en el teléfono|una tarjeta en el buzón de sugerencias] [dice|me avisa|me informa] que una de las cuatro [fue robada las tres veces|fue robo de principio a fin|salió siempre por la puerta de atrás], y [olvida decir cuál|no aclara cuál|me deja el resto de tarea]."
        - "[Averigüe, por favor,|Le ruego determinar|Necesito saber] [cuál y quién|cuál fue y por obra de quién|qué se llevaron y quién]. [Si necesita un lápiz|Si requiere papelería|Si le hace falta una silla], [recurra a sus propios medios|pida pronto|no me haga prometer nada|pregunte mientras haya]."
    totals:
      type: spreadsheet
      title: "[Salidas de inventario|Existencias descontadas|Salidas de almacén|Ajustes de bodega], [por línea|en resumen|totales a la fecha|a valor en libros]"
      from: "Control de Inventario"
      body:
        - "[Cada total abarca|Cada cifra suma|Cada renglón reúne] tres [movimientos|ajustes|asientos], [a valor en libros|a lo que Contabilidad cree que valían|con el precio de sus mejores días]. [Las cajas traen modelos surtidos|No hay dos cajas iguales|Los modelos y tamaños varían], así que [el valor cambia de una caja a otra|dejen de dividir, por favor|no existe un precio por caja, diga lo que diga Finanzas]."
      table:
        columns: ["Línea", "Valor total", "[Observación|Comentario|Estado]"]
        rows:
          - each: target
            line: ["{item}", "{item.total}", "[Papeles completos|En archivo|Con visto bueno|Saldo conciliado|Se tomó nota], [estante sacudido|hueco rotulado|no enviar flores|reposición pendiente|se les extraña|espacio disponible]"]
    record:
      type: record
      title: "[Movimiento de inventario|Ajuste de almacén|Salida de existencias|Vale de bodega|Ajuste de existencias] {event.ref}"
      from: "Control de Inventario"
      fields:
        Número: "{event.ref}"
        Línea: "{event.target}"
        Cajas: "{event.count}"
        Valor en libros: "{event.amount}"
      body:
        - "[El {event.date}|Con fecha {event.date}|En la jornada del {event.date}|Al cierre del {event.date}], {event.count} [cajas|cajas surtidas|cajas variadas] de {event.target} [salieron de los libros|fueron tachadas del registro|dejaron de ser asunto nuestro|abandonaron el inventario|quedaron exentas del recuento|cesaron como activo], [por un valor de|por la suma de|llevándose consigo|con una rebaja contable de] {event.amount}. [El motivo|La explicación|La causa|La historia completa] [consta en otro formulario|se archiva por separado|figura en otra parte|obra en otra ventanilla], [por falta de espacio|porque aquí no cabe|según la norma|para repartir el trabajo|donde no molesta]."
        - "[El estante|El hueco|El espacio|El rincón vacante|El sitio libre] [fue|será|debe ser|ya puede ser] [sacudido|rotulado de nuevo|contado como siempre|asegurado aparte|reportado como ahorro|ofrecido a otras áreas|rodeado de conos], [en horario de oficina|previa autorización|con la debida solemnidad|según la costumbre|sin costo adicional]. [Guarde|Conserve|Archive|Atesore] [la copia rosa|la copia amarilla|el papel carbón|este vale|la copia ilegible] [por siete años|hasta que se borre|en un lugar memorable|hasta que alguien pregunte|con todo lo demás|para la posteridad]."
      stamp: "[ASENTADO|AJUSTADO|REGISTRADO|DESCONTADO|TRAMITADO|CONTADO]"
    findings: "{who} [se llevó|sustrajo|robó|hizo desaparecer] {what} [por valor de|por un total de|con un valor en libros de] {amount} y [tapó el hueco con papeles falsos|ocultó la pérdida con el formulario correcto|dejó en su lugar papeleo falso]. [El registro bajo llave|El papel guardado bajo clave|El registro de aquel día] [señala|apunta a|trae] este dato: {mark}."
    needs_two: "[Nada sale de los libros|No se descuenta mercancía|Ni una caja deja el inventario] sin que una segunda persona, [de turno ese día|del turno de ese día], [abra la reja del almacén|sostenga la cortina de la bodega|destrabe la puerta de carga]. Esa persona [ve lo que sale de verdad|coteja la carga con el formulario], y [no podría pasar por alto un papel falso|tendría que ser parte de cualquier trampa]. Su parte [se hace a mano|es puro trabajo manual] y [no queda en ningún sistema|ningún aparato la registra]. [Según el manual|Según la aseguradora|Como advierte el curso], un fraude [necesitaría|exigiría] tener de turno al mismo cómplice [cada vez|todas las veces]."
    sound:
      - "Hacer que [una segunda persona|alguien de otra área|un testigo independiente] [vea|revise|cuente] la mercancía antes de [descontarla|sacarla de los libros]"
      - "[Contar|Revisar|Verificar] las existencias [sin previo aviso|en fechas sorpresa|a intervalos irregulares]"
      - "[Separar|Deslindar] la [tarea|función|labor] de custodiar la mercancía de la de [darla de baja|ajustar los libros]"
      - "[Pedir|Exigir|Archivar] [pruebas externas|constancia independiente] del [destino|paradero] de [cada salida|cada carga]"
      - "[Revisar|Investigar|Cuestionar] toda línea que se [descuente|ajuste|rebaje] [una y otra vez|más de una vez al año]"
      - "[Registrar|Anotar] [quién abre el almacén|cada apertura de la bodega] y [leer el registro|revisarlo cada mes]"
    unsound:
      - "[Prevenir|Erradicar|Evitar] el robo [no teniendo nada|suspendiendo toda compra|comprando solo cosas feas]"
      - "Comprar estantes más [chicos|angostos|cortos] para que [se vean llenos|no queden huecos|suba la moral]"
      - "[Rebautizar|Presentar|Reclasificar] la merma como [labor social|inventario ágil|minimalismo|mercancía en teletrabajo]"
      - "Pedir [cajas|solo cajas|en adelante cajas] [imposibles de levantar|más anchas que la puerta|un poco pegajosas]"
      - "[Pedir|Rogar|Exigir] a los ladrones que [llenen una solicitud|saquen turno|avisen con quince días|contesten una encuesta de salida]"
      - "[Vigilar|Proteger|Resguardar] el almacén con [un ganso|un policía de cartón|un cartel enérgico|la foto de una suegra]"
    ways:
      - id: dry_flood
        details: ["Estante B", "Estante D", "Estante F", "Estante H", "Estante K", "Estante M"]
        claim:
          type: spreadsheet
          title: "[Daños por agua|Pérdidas por goteras|Daños por filtraciones|Mercancía mojada]: [relación para el seguro|resumen de bajas|qué y dónde|estado actual]"
          from: "Control de Inventario"
          finding: "Hubo tres bajas de {target} por el agua que supuestamente les cayó en el {target.detail}."
          body:
            - "[Cada línea de la lista|Cada una de estas líneas|Toda línea aquí citada] [se empapó|se inundó|se arruinó] tres veces con agua [caída del techo|venida de arriba|del cielo raso], en el estante [indicado|señalado|que se menciona], [único lugar donde se guarda|donde estaba desde su entrega]. [El plomero|El dueño del edificio|Nuestro perito] [dice que la tubería tiene carácter|culpa a la gravedad|prometió pensarlo|sugiere criar truchas]."
          table:
            columns: ["Línea", "[Se mojó en|Lugar del daño|Ubicación]", "Baja", "[Condición|Estado|Dictamen]"]
            rows:
              - each: target
                clue: true
                line: ["{item}", "{item.detail}", "{item.total}", "[Una sopa|Todo empapado|Chorreando|Pasado por agua|Naufragio], [a la basura|sin remedio|no se conservó|pérdida total|ni con arroz]"]
        contradiction:
          type: meeting_notes
          title: "[Comité de Áreas Verdes|Foro de Bienestar|Subcomisión de Plantas|Mesa de Naturaleza Laboral]: [reubicación del helecho|el helecho|un futuro para el helecho|otra vez el helecho]"
          from: "Servicios Generales"
          finding: "Al {target.detail} nunca le ha caído agua."
          body:
            - "El helecho [debe desalojar la recepción|ya no cabe en su puesto|será reasignado|perdió su lugar en la reestructuración], y [nadie quiere|no hay presupuesto para|a nadie le corresponde] regarlo. [Los asistentes|Los presentes|Los vocales] [recorrieron|inspeccionaron|evaluaron] los estantes del almacén, [que jamás se han movido|atornillados donde siempre]."
            - each: target
              clue: true
              line: "El {item.detail} [tiene buena luz|queda a mano para las visitas|no tiene corrientes de aire|es tranquilo|tiene linda vista|está junto a un enchufe]. [El tubo de arriba revienta cada tanto|Lleva tres buenos chaparrones|Ahí el techo gotea con generosidad|Ya le está saliendo musgo|El balde que tiene encima vive desbordado|Ahí llueve aunque haga sol], [de lo cual se tomó nota|así que el helecho ni nos necesitaría|según el conserje|como comprobó quien redacta|lo que dividió a la asamblea]."
              bad: "El {item.detail} [tiene buena luz|queda a mano para las visitas|no tiene corrientes de aire|es tranquilo|tiene linda vista|está junto a un enchufe]. [Jamás le ha caído una gota|No se ha mojado ni una vez|Nunca ha tenido una gotera ni cerca], [y conserva intacto el polvo de diez años|así que alguien tendría que llevar una jarra|según el conserje, que guarda ahí el azúcar|lo que dividió a la asamblea]."
            - "[La decisión|La votación|La cuestión] se [aplaza|pospone|difiere] hasta que [el helecho pueda asistir|haya quórum|opine el área legal|se resuelva sola, como con el cactus]."
        paper: "el [reporte de baja|reporte de daños] [falso|fraudulento|amañado]"
        deed: "se [llenó|preparó|tramitó] el [reporte de baja|reporte de daños] [falso|fraudulento|amañado]"
        denial: "{target.the} [se arruinaron con una gotera|se mojaron|se ahogaron], [así de simple|como todo aquí|y punto]. [Usted no tiene|No puede mostrarme|No existe] ni un renglón [sobre el|acerca del] {target.detail} que [venga al caso|tenga algo que ver]."
        retreat: "[Está bien|De acuerdo|Bueno], [fue una inundación más bien seca|el agua era de carácter administrativo|solo llovió en el papel]. [Eso no dice quién lo escribió|Cualquiera sabe escribir humedad|Falta probar de quién era la gotera]."
        explanation: "{culprit} [notó|había visto|comprendió] que [nadie pide ver mercancía mojada|nadie baja a mirar un charco|a una gotera no se le pide recibo], y tres veces [dio de baja|descontó] {target.the} por daños de agua, {total} en conjunto, para [vender todo en perfecto estado|rematar todo bien seco]. Los formularios [situaban el desastre en el|culpaban al techo sobre el] {target.detail}, que [jamás recibió una gota|nunca se ha mojado], [como hicieron constar los amigos del helecho|según se supo en una reunión sobre un helecho]."
      - id: vanished_depot
        details: ["Muelle Viejo", "Cruce del Curtidor", "Loma del Gas", "Los Andenes", "Cerro la Bomba", "Paso del Lanchón"]
        claim:
          type: record
          title: "[Traslados a depósitos externos|Traslados de mercancía|Envíos a depósitos|Traslados de salida]: [confirmación|informe anual|resumen|declaración]"
          from: "Mesa de Despacho"
          finding: "Se afirma que el personal del depósito de {target.detail} firmó por tres cargas de {target}."
          body:
            - "Los [movimientos|descuentos|ajustes] [de este año|recientes|del periodo] fueron [todos|sin excepción] traslados a depósitos externos, [donde la mercancía pasa a ser cifra ajena|que tienen sus propios libros y sus propias penas|según la política de guardar las cosas más lejos|para hacerles lugar a los estantes nuevos]."
            - each: target
              clue: true
              line: "{item.the} [viajaron|se enviaron|se llevaron] a {item.detail} en tres cargas, [por valor de|que suman|con un total de] {item.total}. [El propio personal del depósito|El personal de allá|La gente del depósito] [firmó por cada una|recibió las tres y firmó|las acomodó y firmó], [en sus instalaciones|en su mostrador|en su propio andén]."
            - "[No hace falta llamar|Se ruega no telefonear|Favor de no escribir] a los depósitos, [porque se acostumbran|que se ponen nerviosos|porque aprovechan para pedir cosas|pues el formulario ya está completo]."
        contradiction:
          type: email
          title: "[Tarjetas de felicitación|La lista de tarjetas|Tarjetas de fin de año|Envío de buenos deseos]: [direcciones|a quién le toca|recortes|cifras finales]"
          from: "Oficina de Correspondencia"
          to: "Todo el personal"
          finding: "El depósito de {target.detail} desapareció hace años, sin personal ni nada en su lugar."
          body:
            - "[Este año las tarjetas están racionadas|Los buenos deseos excedieron el presupuesto|Nos pidieron recortar en calidez|Volvió a subir el correo], así que [recorrí|fui a ver|dediqué mi sábado a visitar] los depósitos de [la lista vieja|nuestra lista|la lista de envíos] para [contar cabezas|ver quién se la merece|verificar las cifras]."
            - each: target
              clue: true
              line: "{item.detail}: [{number:3-9} empleados y un gato|abierto como siempre, con {number:3-9} empleados|{number:3-9} empleados, todos ocupados|sigue operando, con {number:3-9} en nómina|{number:3-9} empleados, dos peleados], y [aún exhiben la tarjeta anterior|me dieron café|estrenan montacargas|preguntaron quiénes somos|tenían la radio puesta|había fila en el mostrador]. [Basta|Alcanza|Cumplimos] con [una tarjeta|una tarjeta chica|una sin brillantina|una por correo ordinario]."
              bad: "{item.detail}: [lo demolieron|lo derribaron|lo tiraron abajo] hace {number:3-6} años, [sin mudanza y sin conservar a nadie|no hubo otro local ni quedó personal], y [los patos se ven contentos|la maleza va muy bien|almorcé donde estaba el mostrador|quedó un lindo baldío]. [Nos ahorramos|Se ahorra|Ganamos] [una tarjeta|una estampilla|un sobre]."
            - "[Favor de firmar|Se ruega firmar|Firmen] [solo con el nombre|sin salirse del renglón|sin agregar chistes], [con afecto moderado|después de lo de la última vez|que la sinceridad se cobra aparte]."
        paper: "la [nota de traslado|guía de despacho] [falsa|fraudulenta|amañada]"
        deed: "se [llenó|preparó|tramitó] la [nota de traslado|guía de despacho] [falsa|fraudulenta|amañada]"
        denial: "{target.the} [se fueron a un depósito|se trasladaron|se despacharon], [con todas las de la ley|igual que lo demás|y que les vaya bien]. [Usted no tiene|No puede mostrarme|No existe] ni un renglón [sobre|acerca de] {target.detail} que [venga al caso|tenga algo que ver]."
        retreat: "Entonces [el depósito es de concepto muy abierto|firmó la fauna local|la dirección está algo desactualizada]. [Cualquiera|Cualquiera de nosotros|Hasta un niño] pudo [elegir ese destino|llenar ese formulario|anotar ese nombre]."
        explanation: "{culprit} [descubrió|advirtió|notó] que el depósito de {target.detail}, [demolido hace años|derribado tiempo atrás], [seguía vivo en un menú desplegable|nunca se borró del formulario|prosperaba en el sistema]. Tres cargas de {target}, por {total}, [viajaron allá en el papel|se trasladaron allá en teoría], con la firma de [un personal inexistente|un almacenista imaginario|gente inventada], y se vendieron. [Solo|Únicamente] la Oficina de Correspondencia [fue a mirar|se dio una vuelta], [para ahorrarse una estampilla|y fue por una tarjeta]."
      - id: short_loads
        details: ["Ciclo Norte", "Segundo Aire", "Tolva Verde", "Más Allá", "Círculo Pleno", "Planeta en Orden"]
        claim:
          type: spreadsheet
          title: "[Mercancía obsoleta|Mercancía retirada|Mercancía sobrante|Mercancía jubilada] [entregada a la recicladora|enviada a reciclar|cedida para reciclaje]"
          from: "Oficina de Sostenibilidad"
          finding: "Según el registro, la recicladora se llevó {first.count}, {second.count} y {third.count} cajas de {target}, con los números {first.ref}, {second.ref} y {third.ref}."
          body:
            - "[Cada caja de la lista|Cada una de estas cajas|Toda caja aquí anotada] se [entregó|dio|cedió] a nuestra única recicladora, [en un solo retiro por número|a razón de un retiro por número y sin guardar nada]. [Con esto somos|Por lo tanto somos|Según estas cifras somos] [líderes del sector en tirar cosas|más verdes que si no las hubiéramos comprado|candidatos a una placa|prácticamente un bosque]."
          table:
            columns: ["Número", "Línea", "[Programa|Iniciativa|Campaña]", "[Cajas entregadas|Cajas recicladas|Cajas enviadas]"]
            rows:
              - each: event
                clue: true
                line: ["{event.ref}", "{event.target}", "{event.detail}", "{event.count}"]
        contradiction:
          type: invoice
          title: "[Estado de cuenta|Relación de retiros|Cuenta de servicios] de la recicladora[, con una queja|, segundo aviso|, con atento recordatorio|]"
          from: "[Viruta e Hijas|Recuperadora El Molino|Reciclados La Ceniza|Rescates Don Fierro]"
          finding: "Con los números {first.ref}, {second.ref} y {third.ref}, las cajas que recibió la recicladora fueron solo {first.short}, {second.short} y {third.short}."
          body:
            - "[Cobramos por caja|Nuestra tarifa es por caja|Vivimos de cobrar por caja], así que [el chofer las cuenta dos veces|las contamos con pasión|las contamos sin perdonar una], en la puerta de ustedes y [antes de cargar|antes de subir nada al camión]. [Abajo figura|Aquí consta|Se detalla] [todo lo que hemos retirado|todo lo que se nos entregó], [a la tarifa de siempre|al precio del contrato]."
            - "[Les pedimos|Rogamos|Volvemos a solicitar] que no [se estacione nadie en el portón|vengan almuerzos entre el cartón|se le diga Capitán Composta al chofer|se nos entregue el buzón de sugerencias]. [Ya se habló de esto|Está en el contrato|Habrá recargo|Los ánimos están caldeados]."
          table:
            columns: ["Su número", "Cajas retiradas", "[Nota del chofer|Observaciones|Notas]"]
            rows:
              - each: event
                clue: true
                line: ["{event.ref}", "{event.count}", "[Portón bloqueado|Llovizna|Larga espera|Timbre roto|Rampa resbalosa|Avispa en la cabina], [sin café|hubo café|una galleta|lo demás bien|como siempre]"]
                bad: ["{event.ref}", "{event.short}", "[Portón bloqueado|Llovizna|Larga espera|Timbre roto|Rampa resbalosa|Avispa en la cabina], [sin café|hubo café|una galleta|lo demás bien|como siempre]"]
        paper: "la [orden de reciclaje|nota de descarte] [falsa|fraudulenta|amañada]"
        deed: "se [llenó|preparó|tramitó] la [orden de reciclaje|nota de descarte] [falsa|fraudulenta|amañada]"
        denial: "[Cada caja|Hasta la última caja] de {target} [se recicló|fue a la recicladora|subió a ese camión]. [Usted no tiene|No puede mostrarme|No existe] una [cuenta|cifra|suma] del retiro {first.ref} que [merezca otra mirada|dé para discutir]."
        retreat: "[Entonces|Bueno,|Está bien,] una parte [se reutilizó, que es más ecológico|se recicló por la vía privada|volvió antes de tiempo a la economía]. [Un número no dice|Sus restas no dicen|Ahí no dice] [por obra de quién|quién lo hizo|de quién fue la idea]."
        explanation: "{culprit} [anotó|registró|declaró] tres veces {target.the} como [material obsoleto|chatarra reciclable], {total} en conjunto, y [lo vendió todo|se quedó con todo para venderlo]. [Para guardar las apariencias|Para que se viera llegar un camión|Por puro decoro], la recicladora recibió menos cajas, y con [planes estratégicos viejos|encuestas de clima sin leer|los valores del año pasado] adentro. Pero la recicladora [cobra por caja, y cuenta|vive de contar cajas], y esas tres cargas son las únicas que [no alcanzan lo registrado|no cuadran]."
      - id: back_from_the_crusher
        details: ["KX-41", "RB-77", "TM-26", "VD-58", "HN-93", "PZ-30"]
        claim:
          type: contract
          title: "[Certificado|Declaración|Constancia|Acta] de [destrucción|destrucción total|baja por trituración]"
          from: "Oficina de Cumplimiento"
          finding: "Se certifica que el lote {target.detail}, de {target}, fue triturado por completo."
          body:
            - "Los siguientes lotes [reprobaron una inspección|no combinaban con el nuevo logotipo|fueron condenados por una comisión|incumplían una norma recién inventada] y [se enviaron a la trituradora|fueron a dar a la chatarrería], cada uno en tres cargas. [Cada código de lote es solo nuestro|Nadie más usa nuestros códigos de lote], y el código va [estampado|grabado|troquelado] en cada [unidad|artículo|pieza]."
            - each: target
              clue: true
              line: "Lote {item.detail}, de {item} [por valor de|por un total de|con un costo de] {item.total}: [triturado|aplastado|pasado por la trituradora] [hasta la última unidad|en su totalidad|sin excepción], [sin indultos|sin guardar ni vender nada|sin sobrevivientes]."
            - "[El personal no puede|Queda prohibido|Ya no se permite] [ir a mirar|traer cosas de casa|proponer candidatos para la trituradora|reservar la trituradora para convivencias], [por dura que sea la semana|a raíz de un incidente|ni a la hora del almuerzo]."
        contradiction:
          type: invoice
          title: "[Escultura para el vestíbulo|Obra por encargo|Instalación del vestíbulo|Arte institucional]: [materiales|cuenta del artista|relación de materiales]"
          from: "[Estudio Oblongo|Taller Óxido|Taller del Objeto Hallado|Estudio Secuela]"
          finding: "Había a la venta artículos nuevos e intactos con el código {target.detail}, de tres cargas distintas."
          fields:
            Obra: "[Sinergia|Nómina|Mejora continua|Parte interesada|Figura trimestral] [yacente|en reposo|al atardecer|número 4|en ascenso]"
          body:
            - "[Ya que Contabilidad insiste|Por exigencia de Finanzas|Bajo protesta], [enumero|detallo|desgloso] mis materiales según [el código que traen grabado|el código que llevan]. [No pregunto qué fueron las cosas|Su vida anterior no me incumbe|Yo no veo objetos, veo tensiones], [y ustedes deberían imitarme|como expliqué en la inauguración|y eso se refleja en el precio]."
            - "[El pago|La factura|El saldo] vence [en treinta días|al recibir la presente|de inmediato], [entiendan o no la obra|aunque la exhiban al revés|y la difusión no es moneda|aunque se la lleve el personal de limpieza]."
          table:
            columns: ["Código", "Material", "[Representa|Simboliza|Significado]"]
            rows:
              - each: target
                clue: true
                line: ["{item.detail}", "[Esquirlas|Astillas|Piezas aplastadas|Trozos retorcidos|Restos triturados], [de la chatarrería|por kilo en la chatarrería|del fondo de una trituradora|de tres montones de la chatarrería]", "[La ambición|La gerencia media|El lunes|El cliente|El crecimiento|El consenso], [en crisis|en reposo|desde abajo|en espera|en declive]"]
                bad: ["{item.detail}", "[Unidades enteras, nuevas y funcionando|Unidades sin uso, en perfecto estado|Unidades intactas, aún en su empaque], [de un puesto del mercado que recibió tres cargas|de una camioneta que ya remató tres cargas]", "[La ambición|La gerencia media|El lunes|El cliente|El crecimiento|El consenso], [en crisis|en reposo|desde abajo|en espera|en declive]"]
        paper: "la [orden de destrucción|nota de desecho] [falsa|fraudulenta|amañada]"
        deed: "se [llenó|preparó|tramitó] la [orden de destrucción|nota de desecho] [falsa|fraudulenta|amañada]"
        denial: "{target.the} [se trituraron|fueron a la trituradora|ya son grava], [sin excepción|hasta el último tornillo|que en paz descansen]. [Usted no tiene|No puede mostrarme|No existe] ni un renglón [sobre el|acerca del] lote {target.detail} que [merezca releerse|le importe a nadie]."
        retreat: "[Entonces|Bueno,|De acuerdo,] [la trituración fue muy suave|tuvieron una recuperación asombrosa|la trituradora tuvo un mal día]. [Eso no le dice|Ahí no consta|Usted sigue sin saber] quién [hizo la venta|firmó el indulto|fue al mercado]."
        explanation: "{culprit} [vio|razonó|dedujo] que [nadie cuenta lo triturado|nadie sale a buscar escombros|lo destruido no se echa de menos], e hizo [certificar la destrucción|firmar la defunción] del lote {target.detail}: tres cargas de {target} por {total}. Todo se vendió [entero|como nuevo|en su empaque], y [nunca se habría sabido|ahí habría quedado la cosa] si un escultor no hubiera [comprado|conseguido] unas piezas para [cobrárselas|facturárselas] a {client} como arte."
