title: Gastos pagados a voluntarios, de mayo a octubre
fields:
  Emitido por: Lantern Street Bank
table:
  columns: [Fecha, Referencia, Pagado a, Monto]
  rows:
    - [3 may, Millaje Henderson, Cuenta 5508, "$184.00"]
    - [3 may, Estacionamiento Dace, Cuenta 1172, "$6.00"]
    - [7 jun, Millaje Henderson, Cuenta 5508, "$327.00"]
    - [5 jul, Millaje Henderson, Cuenta 5508, "$512.00"]
    - [5 jul, Refrigerios Ilunga, Cuenta 9034, "$22.00"]
    - [2 ago, Millaje Henderson, Cuenta 5508, "$689.00"]
    - [6 sep, Millaje Henderson, Cuenta 5508, "$803.00"]
    - [6 sep, Franqueo Dace, Cuenta 1172, "$14.00"]
    - [4 oct, Millaje Henderson, Cuenta 5508, "$965.00"]
    - [Total, "", "", "=SUM(D1:D9)"]
body: |
  Usted ha pagado $3,480 a la cuenta 5508. Por su seguridad, no podemos decirle de quién es.
links:
  - {type: pagó a, quote: "Usted ha pagado $3,480"}
