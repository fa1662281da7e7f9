type: spreadsheet
title: Gifts received, May to October
date: 2024-10-08
withheld: true
from: poppy
table:
  columns: [Date, Donor, Message, Amount]
  rows:
    - [6 May, A Well-Wisher, "No reply is expected.", "$184.00"]
    - [20 May, An Old Boy, "Tell Miss H. I have stopped running in corridors.", "$50.00"]
    - [10 Jun, A Well-Wisher, "The letter was received.", "$327.00"]
    - [28 Jun, A Grateful Parent, "She reads all night now. Is there an off switch?", "$20.00"]
    - [8 Jul, A Well-Wisher, "", "$512.00"]
    - [5 Aug, A Well-Wisher, "", "$689.00"]
    - [19 Aug, The Tuesday Knitters, "From the swear jar.", "$95.00"]
    - [9 Sep, A Well-Wisher, "", "$803.00"]
    - [7 Oct, A Well-Wisher, "It is hoped that this helps.", "$965.00"]
    - [8 Oct, An Old Boy, "I ran again.", "$20.00"]
    - [Total, "", "", "=SUM(D1:D10)"]
body: |
  $3,665!! target SMASHED. and i didn't have to ask a single person
links:
  - {from: well_wisher, type: gave_to, to: bright_future, quote: "No reply is expected"}
