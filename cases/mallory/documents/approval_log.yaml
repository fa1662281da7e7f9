type: spreadsheet
title: Invoice approval log
date: 2024-06-14
withheld: true
from: kit
fields:
  Method: Managers approve by thumbprint. Thumbs may not be shared.
table:
  columns: [Received, Invoice, Amount, Approved by, Time taken]
  hidden: [Time taken]
  rows:
    - [5 Feb, "Dunnock #4401", "$312.00", M. Chen, 22 days]
    - [15 Feb, "Sunshine #4521", "$4,500.00", M. Chen, 4 minutes]
    - [1 Mar, "Sunshine #4523", "$3,800.00", M. Chen, 2 minutes]
    - [4 Mar, "Brisco #4415", "$1,425.00", G. Tulloch, 8 days]
    - [8 Mar, "Sunshine #4527", "$4,000.00", M. Chen, 3 minutes]
    - [15 Mar, "Sunshine #4531", "$4,200.00", M. Chen, 2 minutes]
    - [2 Apr, "Sunshine #4536", "$4,600.00", M. Chen, 2 minutes]
    - [8 Apr, "Nightjar #4430", "$18,400.00", "M. Chen, S. Lindqvist", 18 days]
    - [11 Apr, "Sunshine #4540", "$4,650.00", M. Chen, 3 minutes]
    - [23 Apr, "Sunshine #4545", "$4,700.00", M. Chen, 2 minutes]
    - [29 Apr, "Brisco #4462", "$640.00", G. Tulloch, 7 days]
    - [2 May, "Sunshine #4549", "$4,750.00", M. Chen, 2 minutes]
    - [9 May, "Sunshine #4553", "$4,850.00", M. Chen, 2 minutes]
    - [15 May, "Sunshine #4558", "$4,950.00", M. Chen, 2 minutes]
    - [Total, "", "=SUM(C1:C14)", "", ""]
links:
  - {from: marcus, type: approved, to: sunshine, quote: "Sunshine #4521"}
  - {from: marcus, type: approved, to: dunnock, quote: "Dunnock #4401"}
