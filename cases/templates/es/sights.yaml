# Cosas que alguien tiene y que se notan desde el otro extremo de un pasillo.
sights:
  - role: "La taza de alguien"
    values: ["(la) taza de flamenco", "(la) taza de Jefe Aceptable", "(la) taza de dos litros", "(la) taza con forma de búho", "(la) taza de la Semana de la Sinergia", "(la) taza sin asa", "(la) taza de calavera", "(la) taza fosforescente"]
    does: "[bebe de|usa|toma café en] {it.the}"
    glimpse: "[llevaba|sostenía|traía en la mano|iba soplando] o bien {it.the} o bien {other.the}"
    owners:
      type: email
      title: "[El fregadero|Las tazas sucias|El estado de la cocina]: [último aviso|con nombre y apellido|he tenido paciencia]"
      from: observer
      to: ["Todo el personal"]
      body:
        - "Me dicen [otra vez|de nuevo|por escrito] que las tazas del fregadero [no son de nadie|están en remojo|venían con el edificio]. Pues [ya sé|averigüé|me di a la tarea de saber] de quién es cada una, [sin excepción|sin lugar a dudas]."
        - each: suspect
          clue: true
          line: "{person} [es dueñ{person:o/a} de|bebe de|responde por] {it.the}, que [ya crio su propia tapa|tiene anillos, como los árboles|ya alberga vida|hubo que despegar con cincel|contiene una cuchara, de pie|se movió cuando le hablé|huele al año pasado|le interesa a una universidad]."
        - "La esponja es ese objeto [amarillo|húmedo|desconocido] que está junto al jabón, y [hay capacitación disponible|no muerde|tiene muchas ganas de conocerlos]."
      finding: "{it.the} [es de|pertenece a|es propiedad de|es la que usa] {person}."

  - role: "El abrigo de alguien"
    values: ["(el) abrigo color mostaza", "(la) chaqueta plateada", "(la) capa de ópera", "(la) gabardina de leopardo", "(el) abrigo de almirante", "(el) impermeable que rechina", "(la) chaqueta vaquera con flecos", "(el) poncho morado"]
    does: "[usa|llega a trabajar con|anda con] {it.the}"
    glimpse: "[vestía|llevaba encima|lucía|se iba acomodando] o bien {it.the} o bien {other.the}"
    owners:
      type: meeting_notes
      title: "[Simulacro de incendio|Ejercicio de evacuación|Alarma de práctica]: [balance|lecciones aprendidas|qué salió mal]"
      from: "Brigada de Emergencias"
      body:
        - "El edificio se [desalojó|evacuó] en {number:14-38} minutos, [todo un récord|frente a una meta de tres|cosa que el fuego habría agradecido]. Estas personas [volvieron a entrar|regresaron], cada una por su propio abrigo, y [se dan por fallecidas|deben considerarse difuntas|figuran como bajas]."
        - each: suspect
          clue: true
          line: "{person} [salió con|volvió por|rescató] {it.the}, [alegando que refrescaba|con escala en el espejo|pasando por la cocina|además de un sándwich|a paso de domingo|sin señales de arrepentimiento|y preguntó qué era ese ruido|y le sostuvo la puerta al incendio]."
        - "[Los difuntos|Las víctimas|Los finados] [deben presentarse mañana como siempre|no tienen derecho a licencia|siguen teniendo que marcar tarjeta]."
      finding: "{it.the} [es de|pertenece a|es propiedad de|es lo que usa] {person}."

  - role: "El paraguas de alguien"
    values: ["(el) paraguas de rana", "(el) paraguas gigante de golf", "(el) paraguas volteado", "(la) sombrilla de encaje", "(el) paraguas con mango de espada", "(el) paraguas transparente", "(el) paraguas de sandía", "(el) paraguas con orejas"]
    does: "[carga con|usa|sale a la lluvia con] {it.the}"
    glimpse: "[llevaba|sacudía|intentaba cerrar|arrastraba] o bien {it.the} o bien {other.the}"
    owners:
      type: spreadsheet
      title: "[Objetos perdidos|Objetos olvidados|Libro de hallazgos]: [paraguas|el estante mojado|paraguas, otra vez]"
      from: observer
      body:
        - "Ya [devolví|entregué] cada uno a su [legítimo|verdadero] dueño, [hasta la próxima lluvia|contra mi voluntad|por ahora]. [Siguen sin reclamar|Nadie ha venido por esto|Quedan en la caja]: [una dentadura|una muleta|un vestido de novia] y [la moral del equipo|nuestra misión y visión|una medalla a la antigüedad]."
      table:
        columns: ["Objeto", "Es de", "Dónde apareció"]
        rows:
          - each: suspect
            clue: true
            line: ["{it}", "{person}", "[En el refrigerador|En la azotea|Bajo una gotera|En el archivo muerto|En una maceta|En el correo saliente|Presidiendo una reunión|Trabando la salida], [otra vez|sin cerrar|goteando|desde el lunes|con una nota]"]
      finding: "{it.the} [es de|pertenece a|es propiedad de|es lo que usa] {person}."

  - role: "El tono del celular de alguien"
    values: ["(el) tono de gaitas", "(el) tono de canto tirolés", "(el) tono de alarma antiaérea", "(el) tono de pato", "(el) tono de marcha fúnebre", "(el) tono de risa de bebé", "(el) tono de ballenas", "(el) tono de carrito de helados"]
    does: "[tiene en el celular|recibe llamadas con|usa] {it.the}"
    glimpse: "[intentaba callar|trataba de apagar|tapaba con la mano|regañaba a] un celular que tenía o bien {it.the} o bien {other.the}"
    owners:
      type: meeting_notes
      title: "[Sesión|Hora|Taller] de [atención plena|meditación guiada|silencio interior]: [notas|registro de interrupciones]"
      from: "Bienestar Laboral"
      body:
        - "Se [pidió|sugirió|suplicó] a los presentes apagar el celular [e imaginar un lago|y ser una piedra|y soltar el trimestre]. Luego cada quien [contestó|atendió|tuvo que reconocer] el suyo, [como sigue|en este orden]."
        - each: suspect
          clue: true
          line: "{person} [aportó|rompió el silencio con|se delató con] {it.the}, [en plena inhalación|justo después del gong|al oír la palabra «quietud»|y lo dejó terminar|dos veces|desde un zapato|y dijo que sí podía hablar|y encargó un sofá]."
        - "La [instructora|facilitadora|maestra] [alcanzó|halló|encontró] [la ira plena|la salida|una gran claridad sobre su carrera] en {number:6-19} minutos."
      finding: "{it.the} [es el de|suena en el celular de|anuncia las llamadas de|es el que usa] {person}."

  - role: "El equipaje diario de alguien"
    values: ["(el) carrito de mercado a cuadros", "(la) mochila de caparazón", "(el) maletín de cocodrilo", "(la) bolsa de bolos", "(la) canasta de mimbre", "(el) morral de lentejuelas", "(el) estuche de charango", "(el) costal militar"]
    does: "[trae|carga con|va a todas partes con] {it.the}"
    glimpse: "[arrastraba|abrazaba|cargaba|iba revolviendo] o bien {it.the} o bien {other.the}"
    owners:
      type: record
      title: "[Libro de accidentes|Estudio de tropiezos|Registro de incidentes]: [bultos|equipaje personal|cosas en los pasillos]"
      from: "Seguridad e Higiene"
      body:
        - "Mientras [recorría|inspeccionaba|medía] los pasillos, el [inspector|evaluador|técnico] tropezó con cada uno de estos objetos. Se [identificó|localizó|confirmó] a los dueños [desde el suelo|en el acto|mientras llegaba el hielo]."
      table:
        columns: ["Obstáculo", "Es de", "Saldo"]
        rows:
          - each: suspect
            clue: true
            line: ["{it}", "{person}", "[Espinilla|Rodilla izquierda|Nariz|Barbilla|Dignidad|Carpeta|Cadera], [golpeada|raspada|abollada|en observación|irreconocible|dada de baja]"]
      stamp: "[RIESGO BAJO|SIN LECCIONES APRENDIDAS|PISE CON CUIDADO|FIRMADO CON LA IZQUIERDA]"
      finding: "{it.the} [es de|pertenece a|es propiedad de|llega cada día con] {person}."

  - role: "El almuerzo diario de alguien"
    values: ["(el) sándwich de sardinas", "(la) sopa de repollo", "(la) ensalada de siete huevos", "(la) lasaña fría", "(el) licuado de apio", "(la) cebolla cruda", "(la) empanada de queso azul", "(la) baguette de un metro"]
    does: "[almuerza siempre|trae de almuerzo|come a diario] {it.the}"
    glimpse: "[llevaba|iba terminando|saboreaba|despachaba a toda prisa] o bien {it.the} o bien {other.the}"
    owners:
      type: chat
      title: "[#refrigerador|#cocina|#a-qué-huele|#amnistía-de-almuerzos]"
      messages:
        - {from: contact, text: "[Una visita|El cartero|El técnico de la alarma] [reportó una fuga de gas|tuvo que sentarse|preguntó qué se murió], así que les pido que [declaren|confiesen|identifiquen] su almuerzo."}
        - each: suspect
          clue: true
          line: {from: person, text: "[Lo mío es|Yo almuerzo|Yo traigo] {it.the}, [todos los días|como siempre|a diario], [por indicación médica|y no me avergüenzo|y no huele a nada|igual que mi mamá|y es mi única ilusión|y le tomo foto, así que ni lo intenten|por convicción|y no, no convido]."}
        - {from: contact, text: "[Al parecer|Por lo visto|Según el perito,] [es la mezcla|no es culpa de nadie|el efecto es acumulativo], así que vamos a [comprar una vela|crear una comisión|abrir la ventana que abre]."}
      finding: "{it.the} es el almuerzo [diario|habitual|fijo|invariable] de {person}."

  - role: "La bufanda de alguien"
    values: ["(la) bufanda de cuatro metros", "(la) bufanda de teclas de piano", "(la) boa de plumas", "(la) bufanda a medio tejer", "(la) bufanda de pompones", "(la) bufanda de la tabla periódica", "(la) chalina verde limón", "(la) bufanda de perro salchicha"]
    does: "[usa|anda siempre con|lleva al cuello] {it.the}"
    glimpse: "[llevaba al cuello|se iba enrollando|arrastraba|lucía] o bien {it.the} o bien {other.the}"
    owners:
      type: it_ticket
      title: "[Temperatura de la oficina|Termostato|Aire acondicionado]: [queja rechazada|no se halló falla|funciona según lo previsto]"
      from: "Servicios Generales"
      fields:
        Estado: "[Congelado|En la congeladora|Cerrado hasta el deshielo|Se enfrió el asunto]"
      body:
        - "El termostato [marca|indica|reporta] unos [cómodos|agradables] veintidós grados, [como siempre desde que lo pintaron|y no vemos motivo para conectarlo|incluso desenchufado]. Nuestro técnico [pasó|acudió|hizo una visita] y halló a cada reclamante con su [propia bufanda|bufanda personal]."
        - each: suspect
          clue: true
          line: "{person} [usa|trabaja con|apareció dentro de] {it.the}, y [dice haber perdido un pulgar|echa vaho solo por molestar|conserva helado en el cajón|se abraza a la impresora|teclea con un lápiz|pidió que avisaran a su familia|se calienta con el cargador|reporta escarcha en la engrapadora]."
        - "Como [el personal|la gente|todo el mundo] ya [viene con abrigo|trae su propio aislante|se adaptó], [no se hará nada|se cierra el caso|le bajamos otro grado]."
      finding: "{it.the} [es de|pertenece a|es propiedad de|es la que usa] {person}."

  - role: "El casco de ciclista de alguien"
    values: ["(el) casco con cuernos", "(el) casco de abejita", "(el) casco con aleta de tiburón", "(el) casco de bola de espejos", "(el) casco aerodinámico", "(el) casco de unicornio", "(el) casco con direccionales", "(el) casco forrado de pana"]
    does: "[pedalea con|usa|tiene] {it.the}"
    glimpse: "[llevaba puesto|se iba abrochando|traía bajo el brazo|intentaba quitarse] o bien {it.the} o bien {other.the}"
    owners:
      type: hr_record
      title: "[Programa|Reto] [Al Trabajo en Bici|Pedaleando Juntos|Dos Ruedas, Un Equipo]: [registro de cascos|avances]"
      from: "Recursos Humanos"
      body:
        - "Se [permitió|dejó|aceptó] que cada quien eligiera su casco, [norma que ya está en revisión|cosa que no se repetirá|y aquí están las consecuencias]. [Tener|Usar|Haber visto] una bicicleta es [deseable|opcional|la meta del año que viene]."
      table:
        columns: ["Participante", "Casco", "Avance"]
        rows:
          - each: suspect
            clue: true
            line: ["{person}", "{it}", "[Ya llega a la esquina|Lo usa en el autobús|Solo va de bajada|Empuja con soltura|Sabe girar a la izquierda|Ya compró la ropa|Domina el timbre|Pierde contra los peatones], [por ahora|según dice|con mucho orgullo|y pide diploma]"]
      finding: "{it.the} [es de|pertenece a|es propiedad de|es el que usa] {person}."
