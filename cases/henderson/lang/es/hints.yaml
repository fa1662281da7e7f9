- clue: car_mileage
  nudge: Empiece por el motivo de la queja, y fije qué es lo que se cobra. Haber leído no prueba nada.
  pointer: Una solicitud de reembolso dice en qué se fue el dinero. Lea una como si a usted le tocara hacer todo eso.
  spotlight: La solicitud de septiembre, casi al principio, donde dice el concepto.
  connection: Anote exactamente qué vehículo se usó, y cuándo. Luego búsquelo en cualquier otro papel.
  revelation: La solicitud es por el millaje de septiembre en la camioneta verde de la propia señorita Henderson. Fije esa línea.
- clue: no_engine
  nudge: Una solicitud no puede dar fe de sí misma. ¿Qué otra cosa toca los mismos hechos?
  pointer: Pruebe con lo que quedó de una reunión. Nadie miente en un acta, porque nadie espera que la lean.
  spotlight: El acta de marzo, entre el techo y las galletas.
  connection: Ponga el nuevo rincón de los cuentos junto al vehículo de la solicitud de septiembre, y ojo con las fechas.
  revelation: La camioneta verde se quedó sin motor en marzo, así que nadie la manejó en septiembre. Fije el punto 3.
- clue: paid_out
  nudge: Solicitar no es cobrar. Averigüe qué se pagó de verdad, y fíjelo. No basta con haberlo leído.
  pointer: Los bancos no ayudan, pero lo apuntan todo. A su libreta le falta una línea de uno.
  spotlight: El estado de cuenta de los gastos de voluntarios, de mayo a octubre. Fije una línea sobre el dinero de Henderson.
  connection: Separe los pagos que dicen Henderson. Vea adónde fueron y familiarícese con los montos.
  revelation: Seis pagos, $3,480 en total, fueron a la cuenta 5508. Fije cualquiera de ellos, o la nota del banco al pie.
- clue: gifts_in
  nudge: El dinero que sale de un lugar llega a otro. No siempre viaja lejos. Fíjelo donde aterrice.
  pointer: Una fundación lleva dos listas. Una es la del dinero que sale.
  spotlight: La hoja de donaciones recibidas que lleva Poppy. Recorra los montos.
  connection: Ponga las donaciones junto al estado de cuenta de los gastos, y compare sumas y fechas.
  revelation: Tres días después de cada pago a Henderson, Un Alma Caritativa donó exactamente la misma suma. Fije una de esas donaciones.
- clue: forms_and_letters
  nudge: La gente guarda lo que debería quemar. En eso se funda nuestra profesión.
  pointer: En un lugar lleno de polvo, busque lo único que no lo tiene.
  spotlight: El fajo de papeles de la caja metálica, en el Cuarto del Fondo.
  connection: Dos clases de papel comparten una cinta. Pregúntese quién tendría las dos, y de quién es el año que abre la caja.
  revelation: Los formularios de la señorita Henderson están atados con las cartas del Alma Caritativa, así que quien falsifica es quien dona. Fije el fajo.
- clue: one_umbrella
  nudge: Un donante puede no tener nombre y aun así recibir regalos.
  pointer: Los regalos se compran, y lo que se compra se factura.
  spotlight: La factura de Small Tokens. Recorra las cantidades.
  connection: Cualquiera puede tener algo que llegó por docenas. Busque lo que no llegó así, y vea para quién era.
  revelation: Se hizo un solo paraguas amarillo, para el Alma Caritativa. Fije esa fila. Quien lo lleve tiene mucho que explicar.
- clue: seen_in_rain
  nudge: El papel le dirá qué se envió. Para saber quién lo tiene ahora hace falta una persona.
  pointer: Pregunte a alguien que haya pasado la vida fijándose en qué trae cada cual al entrar.
  spotlight: La señorita Henderson, en la Sala de Lectura. Pregúntele por la lluvia, y antes discúlpese si hace falta.
  connection: Compare lo que ella vio llevar a cada empleado con las cantidades de la factura de Small Tokens.
  revelation: Vio a Howard Nuttall con un paraguas amarillo que tenía un sol pintado por dentro. Se lo dirá cuando usted haya preguntado por la lluvia y cuidado sus modales.
