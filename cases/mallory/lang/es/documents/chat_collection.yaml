title: "#regalo-de-despedida-de-kit"
messages:
  - {at: "15:00", text: "La colecta va en $31 y una ficha de autobús. ¡A dar desde el corazón, equipo!"}
  - {at: "15:04", text: "No le va a hacer falta, mi vida. El martes le trajeron champaña de la buena y le lloró encima al repartidor."}
  - {at: "15:11", text: "a cada rato me pregunta si borrado es borrado"}
  - {at: "15:20", text: "No doy efectivo. Puedo ofrecer dieciséis kilos de lana."}
  - {at: "15:21", text: "¡Guau! ¿Y por qué tienes eso?"}
  - {at: "15:38", text: "Venía con otra cosa."}
  - {at: "16:02", text: "La directora financiera ha devuelto la tarjeta. Le puso el sello de APROBADO."}
