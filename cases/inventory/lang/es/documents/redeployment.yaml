title: "Tu futuro: Depósito 41, en caso de cierre"
table:
  columns: [Colaborador, Futuro, Reacción del colaborador]
  rows:
    - [Bernadette Okoro, Trabajo desde casa, Preguntó si no había algo en una plataforma petrolera]
    - [Ray Kowalski, "Depósito 300, trescientos kilómetros al norte", Dijo que tiene compromisos en la zona]
    - [Hilary Stroud, "Ascenso a Casa Matriz, con aumento", Preguntó la fecha exacta]
    - [Danny Quinlan, "Depósito 12, a las órdenes de Noreen Quinlan", Se rio durante un buen rato]
    - [Tobias Wren, "Programa de jóvenes talentos, desde el principio", Pidió perdón]
body: |
  Se recuerda a los cinco que el cambio es un regalo, y no admite devolución.
