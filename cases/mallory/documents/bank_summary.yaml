type: bank_statement
title: Supplier payments, March to May
date: 2024-06-17
unlock: "read:vendor_sunshine OR read:vendor_nightjar"
from: harbour_bank
to: [techflow]
fields:
  Issued by: Harbour Mutual Bank, at the request of Diana Walsh
table:
  columns: [Date, Payee, Method, Amount]
  rows:
    - [8 Mar, "Dunnock #4401", Friday run, "$312.00"]
    - [20 Mar, "Sunshine #4521", Rush wire, "$4,500.00"]
    - [20 Mar, "Sunshine #4523, #4527, #4531", Rush wire, "$12,000.00"]
    - [12 Apr, "Brisco #4415", Friday run, "$1,425.00"]
    - [30 Apr, "Sunshine #4536", Rush wire, "$4,600.00"]
    - [30 Apr, "Sunshine #4540", Rush wire, "$4,650.00"]
    - [30 Apr, "Sunshine #4545", Rush wire, "$4,700.00"]
    - [10 May, "Nightjar #4430", Friday run, "$18,400.00"]
    - [10 May, "Brisco #4462", Friday run, "$640.00"]
    - [31 May, "Sunshine #4549", Rush wire, "$4,750.00"]
    - [31 May, "Sunshine #4553", Rush wire, "$4,850.00"]
    - [31 May, "Sunshine #4558", Rush wire, "$4,950.00"]
    - [Total, "", "", "=SUM(D1:D12)"]
body: |
  Did you know? You have sent $45,000 in rush wires to account 70-2291, most of it on the last day of a month. Why not ask us about a loan?
links:
  - {from: techflow, type: paid_to, to: sunshine, quote: "Sunshine #4521"}
  - {from: techflow, type: paid_to, to: nightjar, quote: "Nightjar #4430"}
