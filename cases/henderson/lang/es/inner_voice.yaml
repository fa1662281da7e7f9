character: Walter Pruitt
backstory: Auditó durante treinta y un años, estuvo seguro una vez y lleva muerto desde 1994.
triggers:
  tier_1:
    - {id: hello, text: "Walter Pruitt. Treinta y un años de auditor y muerto desde 1994, lo que me ha dado tiempo para pensar. Acierto más o menos la mitad de las veces."}
    - {id: second_page, text: "Una línea es un comentario. Dos líneas que no pueden ser ciertas a la vez son un caso."}
    - {id: name_on_form, text: "Si hay un nombre en lo alto de un formulario, ahí tiene a su ladrón. Para eso es la parte de arriba de los formularios."}
    - {id: long_documents, text: "Guarde la vista para los documentos largos. Nadie ha puesto jamás nada importante en uno corto."}
    - {id: story_desk, text: "Usted fija rápido. Yo también. Era famoso por eso, hasta que fui famoso por otra cosa."}
    - {id: who_held_pen, text: "Un formulario le dice qué nombre usaron. No le dice quién tenía la pluma."}
    - {id: nice_people, text: "Puede descartar a todo el que le haga un favor. Un ladrón no tiene tiempo para eso."}
    - {id: wreath, text: "A usted le dio las gracias por abrir un correo. Yo cumplí treinta y un años de servicio y me dieron una corona de flores."}
  tier_2:
    - {id: odd_sums, text: "Los números redondos son todos iguales, pero una suma rara tiene cara. Vea si se vuelve a cruzar con alguna de estas."}
    - {id: never_comes_back, text: "Nunca pierda el tiempo con el dinero que entra. En treinta y un años no vi un solo dólar robado volver a casa."}
    - {id: look_for_spending, text: "Todo el mundo roba por lo mismo. Averigüe quién se da la buena vida y váyase temprano."}
    - {id: story_cardigan, text: "Una vez audité una oficinita como esta. Había una mujer que dejaba un suéter en el respaldo de la silla. No sé por qué lo menciono."}
    - {id: confession_in_chat, text: "Dijo que se inventaría un donante, por escrito y con mayúsculas. La gente siempre avisa. Lo demás es mecanografía."}
    - {id: count_them, text: "En una factura todo el mundo lee los precios. Lea las cantidades."}
    - {id: owed_money, text: "Le deben unos tres mil, y lleva los libros. Cuando una cifra casi cuadra, cuadra."}
    - {id: who_is_missing, text: "Ante cualquier lista, pregunte quién falta. Eso incluye las de agradecimientos."}
  tier_3:
    - {id: three_motives, text: "Todo el mundo tiene un motivo. Viene con el puesto, como la taza. Busque lo que solo sea cierto de uno."}
    - {id: story_certain, text: "A estas alturas empieza a parecer certeza. Yo la tuve una vez, en 1987. Es una sensación preciosa, y la pagó otra persona."}
    - {id: cite_everything, text: "Cite todo lo que tenga. El cliente no lee un informe: lo pesa."}
    - {id: story_name, text: "Antes de escribir un nombre, compruébelo una vez más de lo necesario. No, no le diré el de ella. No en su primer día."}
    - {id: nervous_one, text: "En la duda, quédese con quien tenga más miedo. El que nada debe, nada teme."}
    - {id: whose_year, text: "Una cerradura también es un testigo. ¿De quién era ese año?"}
    - {id: planted, text: "Con cintita y todo. Lo que aparece en una caja cerrada lo pusieron ahí para que apareciera."}
    - {id: said_aloud, text: "Ya está. Ha dicho un nombre en voz alta. Nunca suena como sonaba en la libreta."}
    - {id: second_chance, text: "Salió mal, y usted se enteró el mismo día. Qué envidia. Vuelva a lo que solo uno de ellos podía tener."}
