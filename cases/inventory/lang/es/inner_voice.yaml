character: Walter Pruitt
backstory: Auditó durante treinta y un años, estuvo seguro una vez y lleva muerto desde 1994.
triggers:
  tier_1:
    - {id: hello, text: "Walter Pruitt. Treinta y un años de auditor, y muerto desde 1994. Me gustan los almacenes: son el único lugar donde a uno puede caerle encima una cifra."}
    - {id: one_hole, text: "Un agujero, una pala. Un faltante tiene una sola causa, y lo demás es gente hablando."}
    - {id: take_apart, text: "Un total son varias historias metidas en un mismo abrigo. Sáquelas de una en una."}
    - {id: skip_chatter, text: "Deje el parloteo y los avisos de pasteles. A nadie lo han condenado jamás por su prosa."}
    - {id: still_here, text: "Hasta el día de hoy figuro en los libros de alguien. Nadie ha pasado a contarme."}
  tier_2:
    - {id: biggest_line, text: "Vaya a la partida más grande. Ningún ladrón se ha tomado la molestia para quedar segundo en una página."}
    - {id: cash_talks, text: "Efectivo el viernes, delito el jueves. Nunca supe que fuera otra cosa."}
    - {id: page_width, text: "En mis tiempos, para ocultar una columna hacían falta tijeras. Aun así, yo las contaría."}
    - {id: no_motive, text: "Tache a quien estuviera por ascender. La gente no roba para librarse de un aumento."}
    - {id: machine_honest, text: "Por fin, un testigo sin nervios y sin amigos. Construya sobre esas horas. Aguantan cualquier peso."}
    - {id: dull_rows, text: "Dos versiones de una misma noche. Olvide el delito por un momento. ¿Coinciden en la cena?"}
    - {id: by_absence, text: "Antes reconocíamos una máquina de escribir por su letra defectuosa. Supongo que una letra ausente servirá igual."}
    - {id: one_secret, text: "Conque ese era su secreto. Nunca tienen más de uno. Puede dejarla ir."}
    - {id: good_news, text: "Un desastre y un milagro, en un mismo edificio y un mismo trimestre. Nunca nos mandan a auditar el milagro."}
    - {id: sealed_room, text: "Lo robado nunca anda lejos. Encuentre a quien le haya puesto cortina a un rincón y habrá encontrado la mercancía."}
    - {id: wrong_once, text: "Se equivocó, y lo supo el mismo día. No sabe cuánto se lo envidio. Vuelva a aquello que no comprobó."}
  tier_3:
    - {id: nerves, text: "Fíjese en quién se disculpa más. Una conciencia tranquila jamás pide perdón."}
    - {id: story_found, text: "En 1987 hice despedir a una tenedora de libros, la señora Dunn, por $540. Dos años después, vaciando un armario, volví a sumar mis viejas cuentas por puro gusto. Había copiado 1,060 como 1,600."}
    - {id: by_nine, text: "Cuando una diferencia es divisible entre nueve, busque dos dígitos que cambiaron de lugar antes de buscar a un ladrón. Lo sabe cualquier principiante."}
    - {id: story_letter, text: "Esa misma noche escribí a los socios para exculparla. Era una buena carta. Pensé echarla al correo después del cierre del ejercicio, cuando tuvieran tiempo de hacerle justicia."}
    - {id: follow_greed, text: "Pregunte quién es más rico. Si nadie es más rico, no fue nadie."}
    - {id: story_coat, text: "Siempre hay otro cierre de ejercicio. Pasé esa carta de un abrigo a otro durante cinco años. El correo subió dos veces, y las dos le agregué una estampilla."}
    - {id: alibi_parts, text: "Una coartada es un lugar y una hora. Todo el mundo comprueba el lugar."}
    - {id: story_her, text: "Nunca volvió a llevar libros. Cobraba en una lavandería, y contaba el dinero dos veces, en voz alta, delante de cada cliente. Una vez le llevé mis camisas, y me dijo: «Usted solo hacía su trabajo, señor Pruitt», y yo le di la razón."}
    - {id: stop_at_one, text: "Cuando tenga un nombre, deténgase. Un segundo nombre solo hace que el primero parezca menos seguro."}
    - {id: story_end, text: "Vino a mi entierro, y me habían enterrado con el abrigo. Su montacarguista tiene hasta el viernes. Eche esa carta al correo."}
