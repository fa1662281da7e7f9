type: bank_statement
title: Volunteers' expenses paid, May to October
date: 2024-10-11
unlock: "read:claim_september AND read:minutes_march"
from: lantern_bank
to: [bright_future]
fields:
  Issued by: Lantern Street Bank
table:
  columns: [Date, Reference, Paid to, Amount]
  rows:
    - [3 May, Henderson mileage, Account 5508, "$184.00"]
    - [3 May, Dace parking, Account 1172, "$6.00"]
    - [7 Jun, Henderson mileage, Account 5508, "$327.00"]
    - [5 Jul, Henderson mileage, Account 5508, "$512.00"]
    - [5 Jul, Ilunga refreshments, Account 9034, "$22.00"]
    - [2 Aug, Henderson mileage, Account 5508, "$689.00"]
    - [6 Sep, Henderson mileage, Account 5508, "$803.00"]
    - [6 Sep, Dace postage, Account 1172, "$14.00"]
    - [4 Oct, Henderson mileage, Account 5508, "$965.00"]
    - [Total, "", "", "=SUM(D1:D9)"]
body: |
  You have paid $3,480 to account 5508. We cannot tell you whose account that is, for your security.
links:
  - {from: bright_future, type: paid_to, to: account_5508, quote: "You have paid $3,480"}
