# Los documentos que llevan de una marca a una persona, y los que los acompañan.
links:
  - type: record
    title: "[Apuntes|Guía de supervivencia|Quién es quién] ([de la última suplente|para el próximo suplente|de suplente a suplente])"
    from: "La Suplente"
    body:
      - "Aquí nadie [me dijo su nombre|se presentó|se queda quieto para presentarse], y [ya es tarde para preguntar|a mí me dicen «oye»|yo me voy el viernes]. Esto está [al día|actualizado a hoy] y [nunca me ha fallado|es todo lo que hace falta|me costó bastante espionaje]."
      - each: suspect
        clue: true
        line: "La persona que {one} también {two}. [Saludar|Asentir|Darle la razón|Sonreír|Fingir prisa|Pedir perdón] [y retroceder despacio|una sola vez|y seguir caminando|sin preguntar por el fin de semana|sin firmar nada|hasta que pase]."
      - "Si preguntan [en qué andas|quién eres|qué haces aquí], di [«lo de la migración»|«la fase dos»|«alineando»] y [suspira|mira el reloj|se irán solos]."
    finding: "[Según|De acuerdo con] [los apuntes|las notas] de la suplente, quien {one} también {two}."

  - type: hr_record
    title: "Encuesta [anónima|estrictamente anónima|confidencial] de [clima laboral|compromiso|felicidad]: [resultados|lo que nos dijeron]"
    from: "Recursos Humanos"
    body:
      - "[Como prometimos|Para su protección|Para que hablaran con libertad], [quitamos|borramos|trituramos] todos los nombres. Solo conservamos [un par de|unos pocos|ciertos] datos actuales de cada participante, [con fines estadísticos|para dar contexto|por si hay que conversar]."
    table:
      columns: ["Participante", "Siente"]
      rows:
        - each: suspect
          clue: true
          line: ["[Alguien|Una persona|Cierta persona|Un talento anónimo] que {one} y también {two}", "[Orgullo|Gratitud|Pertenencia|Que hay cámaras|Sinergia|Sueño|Confianza], [más o menos|los viernes|si esa es la respuesta correcta|pero no aquí|contra todo consejo]"]
    stamp: "[TOTALMENTE ANÓNIMO|LOS ESCUCHAMOS|SU VOZ CUENTA|CITAR UNO POR UNO]"
    finding: "La encuesta [anónima|sin nombres] [muestra|deja ver|revela] que quien {one} también {two}."

  - type: email
    title: "Amigo secreto: [sus pistas|ayuda para indecisos|sin nombres, por favor|vamos planeando]"
    from: contact
    to: ["Todo el personal"]
    body:
      - "Nunca es demasiado [pronto|temprano] para el amigo secreto, que [es voluntario y se pasará lista|es diversión obligatoria|ya fue aprobado por los abogados]. Los nombres [son secretos|arruinarían la sorpresa], así que van pistas [frescas|de esta semana|actualizadas], una persona por renglón."
      - each: suspect
        clue: true
        line: "Quien {one} también {two}, y [quiere|pidió|espera|se conforma con] [una oficina con puerta|cualquier cosa menos una vela|el comprobante de compra|efectivo|una charla sobre su sueldo|que se lleven el regalo anterior|una hora sin interrupciones|calcetines, en último caso]."
      - "El tope es de {money:5-15}, y [la papelería de la oficina|la foto de un regalo|la crítica constructiva] [no cuenta|no es un obsequio|esta vez sí se va a notar]."
    finding: "[Según|De acuerdo con] [las pistas|la lista] del amigo secreto, quien {one} también {two}."

  - type: record
    title: "[Notas|Libreta|Instrucciones] [de limpieza|del turno de limpieza], [esta semana|para quien me cubra]"
    from: "Limpieza de Fin de Semana"
    body:
      - "Yo [no sé cómo se llaman|nunca he oído un nombre|de nombres no sé], pero [les saco la basura|he visto debajo de sus teclados|la basura no miente], así que sé [más que sus madres|bastante|más de lo que quisiera]. Así [están|andan] las cosas [hoy por hoy|esta semana]."
      - each: suspect
        clue: true
        line: "La persona que {one} también {two}: deja [migas|grapas|lápices mordidos|confeti de perforadora|cáscaras de mandarina|borradores de una novela|barquitos de papel] [por todas partes|a montones|en fila|detrás del archivador|y ni las gracias da]."
      - "No hay que [borrar|tocar|limpiar] la pizarra, porque [es la única copia de la estrategia|de ahí cuelga todo|es lo único que tienen]."
    finding: "[Según|De acuerdo con] [las notas|la libreta] de limpieza, quien {one} también {two}."

  - type: meeting_notes
    title: "[Dinámica|Ejercicio|Taller] [rompehielos|de integración]: [Adivina Quién|Dos Datos Fascinantes|Mi Verdadero Yo]"
    from: "Capacitación y Desarrollo"
    body:
      - "Cada quien anotó dos datos [fascinantes|sorprendentes|reveladores] de su vida actual en una tarjeta [sin firma|anónima]. Los datos [son, por desgracia, ciertos|resultaron ciertos|se verificaron], y el facilitador [esperaba más|pidió un momento a solas|cobró por adelantado]."
      - each: suspect
        clue: true
        line: "[Una de las personas|Alguien del grupo|Cierta persona|Alguien del equipo] {one} y también {two}, [lo que causó asombro|cosa que nadie adivinó|lo que se recibió en silencio|y prefiere no entrar en detalles|y se emocionó al escribirlo|lo que arrancó aplausos|y siente que contó demasiado]."
      - "El hielo [seguía intacto|estaba más grueso|no presentaba grietas] [al cierre|después del almuerzo|tras el abrazo grupal]."
    finding: "Las tarjetas de la [dinámica|integración] [muestran|revelan] que quien {one} también {two}."

  - type: it_ticket
    title: "[Cuentas de usuario|Directorio|Contactos de soporte]: [se perdieron los nombres|se borró una columna|ahora todos se llaman NULL]"
    from: "Soporte Técnico"
    fields:
      Prioridad: "[Baja|Urgente, pero no para nosotros|Después de comer|Lo que siga después de baja]"
    body:
      - "[La actualización|El parche de anoche|La migración] [fue un éxito|salió bien|superó las expectativas], salvo porque borró nuestra lista de nombres. Hasta [que aparezca el respaldo|nuevo aviso|que alguien confiese], identifiquen a cada quien por sus respuestas de seguridad, que están [al día|recién actualizadas]."
      - each: suspect
        clue: true
        line: "Quien {one} también {two}, y [dirá que|siempre alega que|jurará que|reporta que] [no tocó nada|ayer funcionaba|ya reinició|el café ya estaba ahí|se acabó el internet|el correo parecía auténtico|la pantalla le hace caras]."
    finding: "[Según|De acuerdo con] [las notas|el reporte] de soporte técnico, quien {one} también {two}."

  - type: email
    title: "[Sus astros|Horóscopo de la oficina|Lo que dicen las estrellas] [esta semana|este mes|para los próximos días]"
    from: observer
    to: ["Todo el personal"]
    body:
      - "Me [pidieron|ordenaron|tocó] escribir el horóscopo, pero [nadie me da su cumpleaños|los cumpleaños ya son confidenciales|yo no creo en los planetas]. Me guío por lo que [veo|compruebo] a diario, así que todo, salvo el pronóstico, [es un hecho|es seguro|tiene garantía]."
      - each: suspect
        clue: true
        line: "Quien {one} también {two}, y [pronto va a|tiene por destino|debe prepararse para|está a punto de] [aparecer en copia|conocer una hoja de cálculo alta y morena|hacer un viaje corto, a una reunión|cobrar en agradecimientos|responder a todos|recibir un pendiente del pasado|perder un buen bolígrafo|oír un «¿tienes un minutito?»]."
      - "El [color de la suerte es el gris|número de la suerte es confidencial|día de la suerte se canceló|formulario de la suerte es el verde] esta semana."
    finding: "El horóscopo [de la oficina|del boletín] [acierta en algo|da un dato cierto]: quien {one} también {two}."

  - type: record
    title: "[Carrito del café|Venta de empanadas|Carrito de media mañana]: [quién debe qué|libreta de fiados|cuentas pendientes]"
    from: "El Carrito"
    body:
      - "Todos dicen [«anótemelo»|«mañana le pago»|«solo traigo billete grande»] y [nadie deja su nombre|se van tan tranquilos|creen que se me olvida]. Pero yo [me fijo en todo|no olvido a un deudor|tengo ojos], y revisé la lista [hoy|esta mañana]."
      - each: suspect
        clue: true
        line: "[La persona que|Quien] {one} también {two}, y debe {money:3-28} por [galletas|una empanada en disputa|espuma extra|un pan que apretó y devolvió|tostadas de emergencia|servilletas al por mayor|media gelatina|lo que se comió mientras decidía]."
      - "[Desde el lunes|Desde la próxima semana|De ahora en adelante] [no se fía|es solo en efectivo|el pan se paga antes de morderlo], [sea cual sea el cargo|aunque sea fin de mes|y no acepto órdenes de compra]."
    finding: "[Según|De acuerdo con] [los fiados|las cuentas] del carrito, quien {one} también {two}."

reissues:
  - type: email
    title: "[Cambio|Rotación|Reasignación] de {plural}: [una gran noticia|un nuevo comienzo|leer y acatar]"
    from: contact
    to: ["Todo el personal"]
    body:
      - "[Un consultor|Un libro de aeropuerto|Un taller reciente] [dice|demostró|advierte] que la gente [se encariña con las cosas|se estanca|se acomoda]. Por eso, desde el {date} hay cambio de {plural}: los mismos números se [barajan|reparten de nuevo] entre las mismas personas, [en nombre de la agilidad|para detonar la innovación|y todos nos sentiremos mejor]."
      - each: suspect
        clue: true
        line: "Desde el {date}, quien tenía {old.the} tiene {new.the}[ en su lugar|, le guste o no|, y ya le tomará cariño|, con mis felicitaciones|, lo cual no es un castigo|, con derecho a un breve duelo|, como reto personal]."
      - "Los registros anteriores a esa fecha [siguen usando|conservan|llevan] los números viejos, porque [el pasado no es prioridad|la historia no entró en el presupuesto|nadie va a consultarlos jamás]."
    finding: "Desde el {date}, quien tenía {old.the} [tiene|pasa a tener] {new.the}; los registros [anteriores|previos] [usan|llevan] los números viejos."

  - type: it_ticket
    title: "[Incidente|Falla conocida|Mejora imprevista]: [mezcla|reasignación accidental|cruce] de {plural}"
    from: "Soporte Técnico"
    fields:
      Estado: "[No se corregirá|Reclasificado como función|Cerrado con pesar|Resuelto por comunicado]"
    body:
      - "El {date}, [un practicante|un ingeniero|una carpeta que cayó sobre el teclado] ordenó una columna de la lista de {plural} [y la otra no|sin las demás]. Los mismos números quedaron repartidos de otro modo entre las mismas personas, y es más [barato|rápido|humano] [hacerlo oficial|mover a la gente que arreglar la lista]."
      - each: suspect
        clue: true
        line: "Quien tenía {old.the} tiene {new.the} desde el {date}[, y se le dijo que es una mejora|, según confirma su queja|, ya con pruebas superadas|, sin víctimas que lamentar|, aunque aún no lo asimila|, y lo tomó con entereza|, por voluntad de la hoja de cálculo]."
      - "Los [registros|historiales] anteriores a ese día [siguen mostrando|conservan] los números viejos, [lo que no debería confundir a nadie|como recuerdo|porque ya no nos atrevemos a tocar nada]."
    finding: "Desde el {date}, quien tenía {old.the} [tiene|pasa a tener] {new.the}; los registros [anteriores|previos] [usan|llevan] los números viejos."

  - type: meeting_notes
    title: "[Comité de Equidad|Comisión contra la Envidia|Mesa de Convivencia]: [sorteo|redistribución|nuevo reparto] de {plural}"
    from: "Recursos Humanos"
    body:
      - "Se [señaló|denunció|dijo, entre lágrimas,] que hay {plural} con números [más bonitos|de mejor suerte|de más jerarquía] que el resto. Por tanto, se sortearon los mismos números entre las mismas personas, usando [un sombrero|una papelera|el buzón de sugerencias], con efecto desde el {date}."
      - each: suspect
        clue: true
        line: "Quien tenía {old.the} tiene {new.the} desde el {date}, [y ya apeló|y exigió un recuento|entre murmullos|y pidió un notario|bajo protesta|y lo agradeció con un largo discurso|entre aplausos aislados]."
      - "Todo lo [registrado|anotado] antes de esa fecha [conserva|sigue usando] los números viejos. Ahora todos están igual de [molestos|inconformes|ofendidos], lo cual [era el objetivo|cuenta como equidad|se considera un logro]."
    finding: "Desde el {date}, quien tenía {old.the} [tiene|pasa a tener] {new.the}; los registros [anteriores|previos] [usan|llevan] los números viejos."

  - type: spreadsheet
    title: "[Rotación de seguridad|Cambio de rutina|Reasignación preventiva] de {plural}: [tabla de equivalencias|antes y después]"
    from: "Seguridad del Edificio"
    body:
      - "[La aseguradora|La norma de seguridad|Un inspector] [exige|ordena] cambiar de {plural}, pero [no dice que haya que estrenar|no ofrece pagarlo|nunca viene a revisar]. Así que desde el {date} [barajamos|rotamos] los mismos números entre las mismas personas."
      - "Los registros [hechos|fechados] antes de ese día [usan|llevan] los números viejos, [para despistar a los intrusos|lo que añade otra capa de seguridad|así que no pierdan esta hoja]."
    table:
      columns: ["Quien tenía", "Ahora tiene", "Desde", "Amenaza"]
      rows:
        - each: suspect
          clue: true
          line: ["{old}", "{new}", "{date}", "[Conjurada|Desorientada|Reubicada|Intacta|Cedida a un colega|Levemente incomodada]"]
    finding: "Desde el {date}, quien tenía {old.the} [tiene|pasa a tener] {new.the}; los registros [anteriores|previos] [usan|llevan] los números viejos."

rotas:
  - type: spreadsheet
    title: "[Calendario|Cuadro|Lista] de [turnos|personal de turno], [tal como se cumplió|versión final|versión final ahora sí]"
    from: "Servicios Generales"
    body:
      - "{needs_two}"
      - "Aquí consta quién estuvo [de verdad|realmente], después de [los cambios|los regateos|cambios, favores y dentistas]. Estar de turno es [un honor|un privilegio|una oportunidad de crecimiento], y por eso [no se paga|no genera horas extra|es su propia recompensa]."
    table:
      columns: ["Fecha", "De turno", "Novedades"]
      rows:
        - each: shift
          clue: true
          line: ["{shift.date}", "{shift.people}", "[Una avispa|Una gotera|Un pitido lejano|Un número equivocado|Una corriente de aire|Una luz que parpadea|Un globo suelto]; [se atendió|se ignoró|se escaló|queda para el otro turno|se le ganó por cansancio]"]
    finding: "[Solo|Apenas|Únicamente] dos personas estuvieron de turno [los tres días|en las tres fechas]: el {first.date}, el {second.date} y el {third.date}."

  - type: email
    title: "[Gracias|Un aplauso|Tres hurras] [a nuestros héroes de turno|a quienes cubrieron turnos|al personal de turno]"
    from: contact
    to: ["Todo el personal"]
    body:
      - "{needs_two}"
      - "[En lugar de|En vez de|Como algo más valioso que] [horas extra|un bono|días libres], va una mención [pública|muy sentida] de quienes estuvieron de turno, día por día."
      - each: shift
        clue: true
        line: "De turno el {shift.date}: {shift.people}, [con|mostrando|derrochando] una [valentía|puntualidad|presencia|entereza|resignación] [serena|ejemplar|suficiente|visible|incansable]."
      - "Este [correo|mensaje] puede [enmarcarse|mostrarse a la familia|leerse en la cena], pero no [canjearse por dinero|citarse al pedir aumento|imprimirse a color]."
    finding: "[Solo|Apenas|Únicamente] dos personas estuvieron de turno [los tres días|en las tres fechas]: el {first.date}, el {second.date} y el {third.date}."

  - type: record
    title: "[Libro de turnos|Bitácora de turnos|Libro de novedades], [copia en limpio|páginas recientes|transcripción tras el derrame]"
    from: "Seguridad del Edificio"
    body:
      - "{needs_two}"
      - "Quien esté de turno debe firmar [en persona|de puño y letra] y [anotar|asentar] cualquier novedad, [por aburrida que sea|con tinta|sin dibujitos]."
      - each: shift
        clue: true
        line: "El turno del {shift.date}, a cargo de {shift.people}, [reportó|anotó|hizo constar] [una polilla|que el reloj se atrasa|que no pasó nada, en tres páginas|que se acaba la tinta|un ruido, luego desmentido|un lindo atardecer|que la silla se hunde|escasez de galletas]."
    finding: "[Solo|Apenas|Únicamente] dos personas estuvieron de turno [los tres días|en las tres fechas]: el {first.date}, el {second.date} y el {third.date}."

  - type: hr_record
    title: "[Bono|Vales|Compensación] por turno: [asistencia verificada|días aprobados|control de nómina]"
    from: "Oficina de Nómina"
    body:
      - "{needs_two}"
      - "Cada turno da derecho a {money:2-6}, [antes de impuestos|en vales|menos gastos de gestión]. Cada nombre fue [cotejado|verificado] [tres veces|por dos gerentes|por un comité], a un costo [bastante mayor|diez veces mayor|que preferimos no decir]."
    table:
      columns: ["Fecha", "De turno", "Pago"]
      rows:
        - each: shift
          clue: true
          line: ["{shift.date}", "{shift.people}", "[Aprobado|Acordado|Reconocido|Autorizado], [sin depositar|y luego traspapelado|para el año que viene|a falta de un sello|en principio]"]
    finding: "[Solo|Apenas|Únicamente] dos personas estuvieron de turno [los tres días|en las tres fechas]: el {first.date}, el {second.date} y el {third.date}."

payoffs:
  - type: record
    title: "Nota [sin firma|doblada|a lápiz] [en un sobre|en papel membretado|en una servilleta]"
    body:
      - "[Pendientes|Por hacer|No olvidar]: [comprar leche|pagar el gas|ir al dentista], [actuar normal|dejar de silbar|ensayar cara de sorpresa]."
      - line: "[Hecho|Listo|Resuelto]: le pagué su parte [del botín|de las ganancias] a quien {one}, que sabe [todo|la verdad] sobre {paper} y [pidió entrar|aceptó con gusto|contó los billetes dos veces]."
        clue: true
      - "[Destruir|Quemar|Comerse] esta nota [después de archivarla|tras sacarle copia|cuando venza el plazo de conservación]."
    finding: "Una [parte|tajada] [de las ganancias|del botín] fue para quien {one}."

  - type: invoice
    title: "[Recibo|Factura pagada|Comprobante de pago] por [discreción|silencio|hacer la vista gorda]"
    fields:
      Condiciones: "[En efectivo|Sin preguntas|Aquí entre nos|Billetes chicos, sobre grande]"
    body:
      - "Por [no fijarse en|no mencionar|no interesarse en] {paper}, [con calidad profesional|de manera continua|fines de semana incluidos]."
      - line: "Una parte [de las ganancias|del botín], [recibida completa|cobrada y embolsada] por [la persona que|quien] {one}."
        clue: true
      - "Sin nombres, [obviamente|como quedamos|por seguridad], pero [el recibo es el recibo|las cuentas tienen que cuadrar|yo no pago sin comprobante]."
    stamp: "[PAGADO|AQUÍ NO PASÓ NADA|GRACIAS POR SU PREFERENCIA|CONSERVAR PARA FINES FISCALES]"
    finding: "Una [parte|tajada] [de las ganancias|del botín] fue para quien {one}."

  - type: meeting_notes
    title: "[Acta|Minuta|Notas] de una reunión [que no se celebró|que nunca existió|a la que no fue nadie]"
    fields:
      Asistentes: "[Nadie|Mejor no decirlo|Los de siempre|Véase ninguna lista]"
    body:
      - "1. Se [revisó|evaluó] el [negocito|arreglo|proyecto paralelo] y se concluyó que [supera la meta|es lo mejor administrado del edificio|levanta la moral]."
      - line: "2. [La persona que|Quien] {one} [recibió|cobró|se embolsó] su parte de las ganancias, [sabiendo bien de dónde salían|a cambio de su silencio]."
        clue: true
      - "3. Se [acordó|resolvió] dejar de [levantar actas|poner todo por escrito], lo cual [consta en actas|queda asentado|se pone por escrito]."
    finding: "Una [parte|tajada] [de las ganancias|del botín] fue para quien {one}."

  - type: record
    title: "Tarjeta de [agradecimiento|saludo|felicitación], [sin firma|en borrador|con un osito]"
    body:
      - "[Para mi cómplice tan especial|Para alguien que nunca vio nada|Con gratitud por tu silencio], [en estas fechas tan rentables|por nuestro pequeño emprendimiento|de quien tú sabes]."
      - line: "Sin dar nombres: quien {one} ya [recibió|cobró|se llevó] su parte [del dinero|de las ganancias], como quedamos, por no decir nada sobre {paper}."
        clue: true
      - "Es el [primer|único] plan de [bonos|reparto de utilidades|incentivos] de este lugar que [de verdad paga|alguien entiende|no pide formulario]."
    finding: "Una [parte|tajada] [de las ganancias|del botín] fue para quien {one}."

codes:
  - type: email
    title: "[Seguridad|Confidencial|Importante]: [las claves no se anotan|recordatorio sobre claves|las claves son secretas]"
    from: contact
    to: ["Todo el personal"]
    body:
      - "Alguien [anotó|dejó|pegó] la clave de {safe.the} [en un papelito|en la pared de al lado|en el tablero de avisos], donde [cualquiera|una visita|media docena de personas] pudo verla."
      - "[Para que quede claro|Para evitar dudas|Para que sepan de cuál hablo], la clave que jamás debe [anotarse|compartirse|circular] es {code}. Favor de [reenviar esto a quien falte|confirmar repitiéndola|olvidarla a la brevedad]."

  - type: it_ticket
    title: "[Clave olvidada|Sin acceso|Recuperación de clave]: {safe}[, otra vez|, urgente|, como siempre|, tercera solicitud]"
    from: "Soporte Técnico"
    fields:
      Estado: "[Cerrado|Cerrado con un suspiro|Resuelto, por ahora|Visible para todo el personal]"
    body:
      - "[El usuario|Quien llama] [olvidó|no recuerda] la clave de {safe.the} y ya probó con [cumpleaños|gritos|una regla]. [No podemos|Tenemos prohibido] dar claves [por teléfono|en persona|por correo]."
      - "La [política|norma] [no dice nada de|no contempla|se olvidó de] los reportes, así que es {code}."

  - type: chat
    title: "[#dudas-rápidas|#ayuda|#general|#alguien-sabe]"
    messages:
      - {from: contact, text: "¿[Alguien tiene|Quién se sabe|Me recuerdan] la clave de {safe.the}? [En privado, por favor|No la pongan aquí|Con discreción, que esto lo leen todos|Solo por mensaje directo]."}
      - {from: observer, text: "[Es|Con gusto:|Anote:|La de siempre,] {code}."}
      - {from: contact, text: "[Pedí discreción|Eso le llegó a todo el mundo|Borre eso, por favor|Este canal es público]."}
      - {from: observer, text: "[Perdón|Error mío|Tiene razón], [quise borrarla y la dejé fijada|ya les pedí a todos que no la lean|la próxima vez escribo más bajito]."}

  - type: meeting_notes
    title: "[Comité|Comisión] de [Seguridad|Riesgos|Protección de la Información]: [acta|acuerdos]"
    from: "Servicios Generales"
    body:
      - "1. Se [determinó|consideró|opinó] que la clave de {safe.the} [era muy fácil|era demasiado popular|no reflejaba nuestros valores]. Tras [dos horas|una votación secreta|un acalorado debate], se cambió a {code}."
      - "2. Se [acordó|resolvió] que la nueva clave [no salga de esta sala|solo la conozca la presidencia|no figure en ningún documento]."
      - "3. Esta acta [se enviará a todo el personal|se pegará en la cocina|se dejará en la impresora], [como de costumbre|por transparencia|en letra grande]."

  - type: invoice
    title: "[Factura|Nota|Orden de servicio] [del cerrajero|de cerrajería|de cerrajería urgente]"
    from: "El Cerrajero"
    fields:
      Total: "{money:80-240}"
    body:
      - "Se [revisó|atendió|examinó] {safe.the} por presunto [atasco|embrujo|desperfecto], y bastó con [tirar en vez de empujar|mostrarle la manija al cliente|oprimir los botones en orden]."
      - "La clave [quedó en|se cambió a] {code}, [porque el cliente quería algo fácil|porque la anterior traía mala suerte|tras larga deliberación]. [Guarde|Conserve|Archive] este papel [en lugar seguro|lejos de los auditores|bajo llave, pero no ahí dentro]."

  - type: hr_record
    title: "[Curso|Taller] [de Cultura de Seguridad|Guardar Secretos|Piense Antes de Compartir]: [folleto|ejemplo resuelto|módulo uno]"
    from: "Capacitación y Desarrollo"
    body:
      - "Una clave [buena|robusta|responsable] es [difícil de adivinar|cosa de pocos|como el cepillo de dientes], y jamás se [imprime|repite|usa] en materiales de capacitación."
      - "[Por ejemplo|Para citar un caso real|A modo de ilustración], {safe.the} [se abre con|tiene] la clave {code}, que [ningún extraño podría averiguar|nunca se ha filtrado|consideramos ejemplar]."
      - "Usted acaba de [aprobar|completar] el curso [con honores|con nota perfecta|sin posibilidad de reprobar]."

staff_lists:
  - type: hr_record
    title: "[Conozca al equipo|Nuestra gente|Rostros del futuro]: [algunos perfiles|borrador para la web|extracto]"
    from: "Recursos Humanos"
    body:
      - "Les preguntamos qué [los saca de la cama|los motiva|los une a {client}], y [algunos contestaron|no se les dejó salir sin responder|retocamos un poco las respuestas]."
    table:
      columns: ["Nombre", "Puesto", "En pocas palabras"]
      rows:
        - each: suspect
          line: ["{person}", "{person.job}", "[La hipoteca|El aire acondicionado|La costumbre|El café gratis|El rencor|El miedo a las entrevistas|La ruta del autobús|La inercia], [sobre todo|supongo|y la gente|ya que preguntan|pero pongan «pasión»]"]

  - type: spreadsheet
    title: "Capacitación [obligatoria|indispensable|anual]: [pendientes|lista de rezagados|último aviso]"
    from: "Capacitación y Desarrollo"
    body:
      - "Estas personas [aún no terminan|no han completado|vienen esquivando] un curso [vital|obligatorio]. La [plataforma|página] estará [caída|cerrada|en mantenimiento] hasta después de la fecha límite, [lo cual no es excusa|que se mantiene|que además se adelantó]."
    table:
      columns: ["Nombre", "Puesto", "Curso"]
      rows:
        - each: suspect
          line: ["{person}", "{person.job}", "Uso [avanzado|básico|ético|consciente|seguro|estratégico] de [la silla|la escalera|la engrapadora|la sonrisa|las cajas|la pausa|la fila]"]

  - type: email
    title: "[Quién es quién|Algunos nombres|La gente que va a conocer], [como prometí|en breve|sin orden alguno]"
    from: contact
    to: [you]
    body:
      - "Usted [pidió|querrá] un organigrama, pero el nuestro [se está redibujando|da vueltas en círculo|provocó un paro]. Le mando [a cambio|al menos] [los nombres que importan|los nombres del caso]."
      - each: suspect
        line: "{person}, {person.job}, [es conocid{person:o/a} por|pasará a la historia por|recibió una advertencia por|ganó un diploma por] [un brindis larguísimo|responder a todos|ganar dos veces la rifa|sus ideas sobre tipografía|suspirar en las reuniones|lo del karaoke|etiquetar la etiquetadora|terminar las frases ajenas]."
      - "Le pido [tacto|discreción|delicadeza], porque les dije que usted [viene por lo de las alfombras|da talleres de motivación|es pariente de alguien]."

  - type: record
    title: "Plan de [emergencia|continuidad|contingencia]: [quién hace qué|personal clave|funciones asignadas]"
    from: "Seguridad e Higiene"
    body:
      - "En caso de [inundación|incendio|inspección fiscal] en {building}, estas personas [tienen|asumen] funciones especiales. Los demás deben [conservar la calma|hacer fila|terminar sus pendientes] y [esperar un correo|buscar un líder|guardar los comprobantes]."
    table:
      columns: ["Nombre", "Puesto habitual", "Función especial"]
      rows:
        - each: suspect
          line: ["{person}", "{person.job}", "[Rescata|Vigila|Evacúa|Abraza|Protege con su cuerpo|Fotografía para el seguro] [la cafetera|las plantas|la plastificadora|el libro de visitas|la silla buena|las galletas|este plan]"]
