title: "#finanzas-y-amigos"
messages:
  - {at: "10:02", text: "Encuesta rápida. ¿A alguien le han consultado algo este año? ¿Un consultor, digo?"}
  - {at: "10:03", text: "A mí no se me ha consultado nada desde 2011."}
  - {at: "10:05", text: "¡Yo me he sentido escuchada, pero no me han consultado como tal!"}
  - {at: "10:09", text: "¿Es preciso remover el pasado, Diana? Hay libros contables que más vale no abrir."}
  - {at: "10:14", text: "Sírvanse empezar por quien gastó $9,340 en una playa. A mí me negaron una engrapadora."}
  - {at: "11:40", text: "Aprobado."}
  - {at: "11:41", text: "Era una pregunta, Sarah. ¿Tú lees esto?"}
