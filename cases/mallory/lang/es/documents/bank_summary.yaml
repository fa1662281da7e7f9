title: Pagos a proveedores, de marzo a mayo
fields:
  Emitido por: Harbour Mutual Bank, a solicitud de Diana Walsh
table:
  columns: [Fecha, Beneficiario, Método, Monto]
  rows:
    - [8 mar, "Dunnock #4401", Lote del viernes, "$312.00"]
    - [20 mar, "Sunshine #4521", Transferencia urgente, "$4,500.00"]
    - [20 mar, "Sunshine #4523, #4527, #4531", Transferencia urgente, "$12,000.00"]
    - [12 abr, "Brisco #4415", Lote del viernes, "$1,425.00"]
    - [30 abr, "Sunshine #4536", Transferencia urgente, "$4,600.00"]
    - [30 abr, "Sunshine #4540", Transferencia urgente, "$4,650.00"]
    - [30 abr, "Sunshine #4545", Transferencia urgente, "$4,700.00"]
    - [10 may, "Nightjar #4430", Lote del viernes, "$18,400.00"]
    - [10 may, "Brisco #4462", Lote del viernes, "$640.00"]
    - [31 may, "Sunshine #4549", Transferencia urgente, "$4,750.00"]
    - [31 may, "Sunshine #4553", Transferencia urgente, "$4,850.00"]
    - [31 may, "Sunshine #4558", Transferencia urgente, "$4,950.00"]
    - [Total, "", "", "=SUM(D1:D12)"]
body: |
  ¿Sabía usted? Ha enviado $45,000 en transferencias urgentes a la cuenta 70-2291, la mayor parte el último día del mes. ¡Pregunte por nuestros préstamos!
links:
  - {type: pagó a, quote: "Sunshine #4521"}
  - {type: pagó a, quote: "Nightjar #4430"}
