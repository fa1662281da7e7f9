title: Donaciones recibidas, de mayo a octubre
table:
  columns: [Fecha, Donante, Mensaje, Monto]
  rows:
    - [6 may, Un Alma Caritativa, "No se espera respuesta.", "$184.00"]
    - [20 may, Un Exalumno, "Díganle a la señorita H. que ya no corro por los pasillos.", "$50.00"]
    - [10 jun, Un Alma Caritativa, "Se recibió la carta.", "$327.00"]
    - [28 jun, Una Madre Agradecida, "Ahora la niña lee toda la noche. ¿Cómo la apago?", "$20.00"]
    - [8 jul, Un Alma Caritativa, "", "$512.00"]
    - [5 ago, Un Alma Caritativa, "", "$689.00"]
    - [19 ago, Las Tejedoras de los Martes, "Del frasco de las palabrotas.", "$95.00"]
    - [9 sep, Un Alma Caritativa, "", "$803.00"]
    - [7 oct, Un Alma Caritativa, "Se confía en que sirva de algo.", "$965.00"]
    - [8 oct, Un Exalumno, "Volví a correr.", "$20.00"]
    - [Total, "", "", "=SUM(D1:D10)"]
body: |
  $3,665!! meta PULVERIZADA. y sin tener que pedirle nada a nadie
links:
  - {type: donó a, quote: "No se espera respuesta"}
