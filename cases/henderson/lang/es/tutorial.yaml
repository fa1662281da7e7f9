- id: read
  text: Empezamos por leer. En el Expediente, abra el correo del cliente y luego la solicitud de reembolso de septiembre.
- id: pin
  text: Fije la línea que dice qué vehículo se usó. Todo lo que fije va a su libreta, sea sensato o no.
- id: infer
  text: Ahora lea el acta de marzo. Uno de sus puntos y una línea de la solicitud no pueden ser ciertos a la vez, así que fije los dos.
- id: ask
  text: "Alguien aprobó los viajes de una camioneta sin motor. ARIA busca en sus papeles, así que pregúntele: “¿Quién puede aprobar una solicitud de reembolso?”"
- id: walk
  text: El papel tiene sus límites. Abra Oficinas y camine hasta la Sala de Lectura.
- id: talk
  text: Hable con la señorita Henderson, y cuide sus modales. Lo que se diga queda en la pestaña Testigos.
- id: board
  text: Cuando ella haya terminado con usted, abra el Tablero y ponga una tarjeta. Los hechos se portan de otro modo cuando están juntos.
- id: follow
  text: Ahora siga el dinero, el que sale y el que entra. Interrogue al personal, abra lo que esté cerrado y vaya fijando. Solo cuenta lo que está en su libreta.
- id: name
  text: Cuando dos cosas distintas apunten a una misma persona, abra el Informe y señálela. Llene cada espacio y, si no puede, siga preguntando.
- id: cite
  text: Una opinión no es un hallazgo. Cite las notas de su libreta que prueban cada paso y marque lo que recomienda.
- id: accuse
  text: Cuando no le queden dudas, elija “Ir al cliente”. Responda a cada mentira con una nota de su libreta; presionar no cuesta nada.
