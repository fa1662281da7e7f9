type: spreadsheet
title: Stock movements, Q3
date: 2024-10-01
withheld: true
from: tobias
fields:
  Entered by: DEPOT41, in every case
  Times: From the network clock
  Method: Stock is picked from a list. The place and the note are typed.
table:
  columns: [Date, Time, Stock, Units, Moved to, Device, Note]
  hidden: [Device]
  rows:
    - [3 Jul, "04:50", Trampolines, "960", Overflow Yard, GL-2210, Received. Very tired. Sorry]
    - [4 Jul, "20:40", Folding chairs, "36", Bay 9, GL-3056, "Needed nearer the door, bless them"]
    - [8 Jul, "19:10", Sofa beds, "1", Mezzanine, GL-1180, Extended testing]
    - [11 Jul, "22:29", Espresso machines, "24", Row 14, GL-4471, Just tidying up]
    - [25 Jul, "22:33", Espresso machines, "24", Row 14, GL-4471, Making a bit of room]
    - [8 Aug, "22:30", Espresso machines, "24", Row 14, GL-4471, All totally normal]
    - [14 Aug, "03:20", Garden gnomes, "300", Row 2, GL-2210, Moved to where I cannot see them]
    - [22 Aug, "22:32", Espresso machines, "24", Row 14, GL-4471, As last fortnight]
    - [5 Sep, "22:34", Espresso machines, "24", Row 14, GL-4471, Nothing to worry about]
    - [19 Sep, "22:31", Espresso machines, "24", Row 14, GL-4471, That should do it]
    - [Units moved, "", "", "=SUM(D1:D10)", "", "", ""]
