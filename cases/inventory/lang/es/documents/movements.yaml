# What was typed on GL-4471 has no E, and every other note has one.
title: Movimientos de inventario, tercer trimestre
fields:
  Registrado por: DEPOT41, en todos los casos
  Horas: Según el reloj de la red
  Método: La mercancía se elige de una lista. El lugar y la nota se teclean.
table:
  columns: [Fecha, Hora, Mercancía, Unidades, Destino, Equipo, Nota]
  hidden: [Equipo]
  rows:
    - [3 jul, "04:50", Trampolines, "960", Patio de Excedentes, GL-2210, Recibidos. Mucho sueño. Perdón]
    - [4 jul, "20:40", Sillas plegables, "36", Andén 9, GL-3056, "Hacen falta más cerca de la puerta, pobrecitas"]
    - [8 jul, "19:10", Sofás cama, "1", Entrepiso, GL-1180, Prueba extendida]
    - [11 jul, "22:29", Cafeteras exprés, "24", Fila 14, GL-4471, Solo acomodando]
    - [25 jul, "22:33", Cafeteras exprés, "24", Fila 14, GL-4471, Para ganar algún sitio]
    - [8 ago, "22:30", Cafeteras exprés, "24", Fila 14, GL-4471, Todo normalísimo]
    - [14 ago, "03:20", Gnomos de jardín, "300", Fila 2, GL-2210, Llevados adonde no los vea]
    - [22 ago, "22:32", Cafeteras exprés, "24", Fila 14, GL-4471, Igual a la ocasión pasada]
    - [5 sep, "22:34", Cafeteras exprés, "24", Fila 14, GL-4471, Ningún motivo para alarmas]
    - [19 sep, "22:31", Cafeteras exprés, "24", Fila 14, GL-4471, Así ya alcanza]
    - [Unidades movidas, "", "", "=SUM(D1:D10)", "", "", ""]
