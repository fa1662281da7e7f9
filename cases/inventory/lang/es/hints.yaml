- clue: two_loaders
  nudge: A alguien ya le echaron la culpa de esto. Me pregunto si a alguno se le habrá ocurrido hacerle una pregunta.
  pointer: Quienes trabajan al aire libre ven cosas, a menudo desde donde no deberían estar. Se las cuentan a sus amistades.
  spotlight: Mags Doyle está en el comedor. Pregúntele por los jueves en la noche, y sea amable. Si ya es tarde para eso, llévele un té.
  connection: Compare lo que ella vio con las dos tareas que exigía este robo, el registro y el portón.
  revelation: Desde el techo, Mags vio a dos personas cargar la camioneta. Una tecleó en una laptop, y luego la otra condujo.
- clue: one_laptop
  nudge: Cinco personas comparten un usuario. No lo comparten todo.
  pointer: Una hoja de cálculo muestra lo que a alguien le cupo al imprimir. Mire los bordes de las columnas.
  spotlight: El registro de movimientos de inventario tiene una columna oculta. Muéstrela y luego fije una línea que vaya a la Fila 14.
  connection: Compare el equipo de los seis traslados a la Fila 14 con los equipos de todos los demás.
  revelation: Los seis traslados se teclearon en una sola laptop, la GL-4471, que no registró nada más.
- clue: missing_key
  nudge: Nadie conoce tan bien una máquina como el departamento que no ha logrado arreglarla.
  pointer: Los equipos tienen historia clínica. Se guarda en los tickets de soporte.
  spotlight: En la terminal de la oficina del depósito hay un ticket titulado «Falta un botón». Fije la queja.
  connection: Compare el equipo de ese ticket con los de los movimientos de inventario, y luego lea despacio las notas de al lado.
  revelation: La laptop GL-4471 no tiene letra E desde el 24 de junio. Quien la usa ha estado escribiendo sin ella.
- clue: danny_style
  nudge: Hasta ahora ha leído buscando lo que la gente dice. Pruebe a buscar lo que no puede decir.
  pointer: Vuelva al parloteo y a las circulares, a todo lo que se saltó. A alguien le cambió el estilo durante el verano.
  spotlight: Toda la plantilla recibió dos correos alegres, uno en mayo y otro el 30 de agosto. El que hay que fijar es el segundo.
  connection: En los dos, el mismo hombre ofrece los mismos dulces a la misma hora. Pregúntese por qué ya no puede decirlo.
  revelation: Danny Quinlan no teclea la letra E desde junio. Conque montoncitos blancos.
- clue: gate_times
  nudge: La mercancía no se evapora. Sale por una puerta, y a una hora.
  pointer: Hay algo que pasa toda la noche de pie en el límite de ese depósito, tomando notas.
  spotlight: El registro del portón sale de la impresora de la caseta. Fije uno de los viajes de la camioneta.
  connection: Compare las fechas de los viajes de la camioneta con las de los movimientos de inventario. Luego compare las horas.
  revelation: Según el portón, un titular de llaves sacó la camioneta de servicio hacia las 21:40 las seis noches. Según el portón.
- clue: gate_pizza
  nudge: Antes de creerle a un testigo en lo que importa, póngalo a prueba con algo que no.
  pointer: La camioneta no fue lo único que anotó el portón.
  spotlight: Busque en el registro del portón el 22 de agosto, más temprano esa noche.
  connection: Alguien se comió lo que trajo esa moto, y alguien pidió el reembolso. Ambos anotaron la hora.
  revelation: Según el portón, las pizzas llegaron a las 20:15, es decir, treinta y cinco minutos antes de que las pidieran.
- clue: pizza_time
  nudge: Jamás he sabido de un comité al que le den de comer y no lo haga constar.
  pointer: Las actas y los reembolsos de gastos aburren porque son exactos. Busque un hecho menor que lleve hora.
  spotlight: Vea el punto 3 del acta del Comité de Prevención del 22 de agosto.
  connection: Todo lo que llegó al comedor esa noche entró por el portón. Compare las dos horas.
  revelation: Las pizzas llegaron a las 21:15, y el portón dice 20:15. Atrasa una hora, así que la camioneta salió a las 22:40.
- clue: ray_bout
  nudge: Un hombre puede ocultar algo sin que sea el algo que usted busca.
  pointer: El efectivo que llega con regularidad suele ser un sueldo, y los sueldos traen papeles. Pregúntele a quien lo cobra, con tacto.
  spotlight: Ray Kowalski, en el almacén, le mostrará un contrato si promete no reírse. Fije su horario.
  connection: Compare el horario de su contrato con la hora en que salió la camioneta, una vez que tenga certeza de esa hora.
  revelation: Todos los jueves, de 22:30 a 23:00, Ray está a trece kilómetros, recibiendo sillazos.
- clue: bernadette_call
  nudge: Descartar gente es la mitad del trabajo. ¿Ya ubicó a cada titular de llaves, durante toda la noche?
  pointer: En una empresa de este tamaño, una gerente nunca pasa mucho rato fuera de una reunión, y las reuniones tienen acta.
  spotlight: Pregúntele a Bernadette Okoro, en el Entrepiso, por los jueves. Fije el horario de su videollamada.
  connection: Compare el horario de esa videollamada con la hora en que salió la camioneta, una vez que tenga certeza de esa hora.
  revelation: Todos los jueves, de 22:15 a 23:30, Bernadette está en cámara ante sesenta gerentes.
- clue: round_trip
  nudge: Usted se pregunta adónde fue la mercancía. Yo preguntaría también de dónde vino la buena suerte del depósito.
  pointer: Hasta una empresa imaginaria necesita un banco de verdad, y un lugar donde guardar los estados de cuenta.
  spotlight: En Inentregables, junto al almacén, hay un paquete que suena. Dentro hay un estado de cuenta. Fije un pago.
  connection: Compare lo que recibió esa cuenta con lo que pagó, y a quién, y luego con las cifras de paquetes del depósito.
  revelation: Fondly Yours cobró $43,200 de una casa de subastas y le pagó hasta el último centavo a Global Logistics, como franqueo.
