title: Registro de aprobación de facturas
fields:
  Método: Los gerentes aprueban con la huella del pulgar. Se prohíbe prestar el pulgar.
table:
  columns: [Recibida, Factura, Monto, Aprobada por, Demora]
  hidden: [Demora]
  rows:
    - [5 feb, "Dunnock #4401", "$312.00", M. Chen, 22 días]
    - [15 feb, "Sunshine #4521", "$4,500.00", M. Chen, 4 minutos]
    - [1 mar, "Sunshine #4523", "$3,800.00", M. Chen, 2 minutos]
    - [4 mar, "Brisco #4415", "$1,425.00", G. Tulloch, 8 días]
    - [8 mar, "Sunshine #4527", "$4,000.00", M. Chen, 3 minutos]
    - [15 mar, "Sunshine #4531", "$4,200.00", M. Chen, 2 minutos]
    - [2 abr, "Sunshine #4536", "$4,600.00", M. Chen, 2 minutos]
    - [8 abr, "Nightjar #4430", "$18,400.00", "M. Chen, S. Lindqvist", 18 días]
    - [11 abr, "Sunshine #4540", "$4,650.00", M. Chen, 3 minutos]
    - [23 abr, "Sunshine #4545", "$4,700.00", M. Chen, 2 minutos]
    - [29 abr, "Brisco #4462", "$640.00", G. Tulloch, 7 días]
    - [2 may, "Sunshine #4549", "$4,750.00", M. Chen, 2 minutos]
    - [9 may, "Sunshine #4553", "$4,850.00", M. Chen, 2 minutos]
    - [15 may, "Sunshine #4558", "$4,950.00", M. Chen, 2 minutos]
    - [Total, "", "=SUM(C1:C14)", "", ""]
links:
  - {type: aprobó a, quote: "Sunshine #4521"}
  - {type: aprobó a, quote: "Dunnock #4401"}
