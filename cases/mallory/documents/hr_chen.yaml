type: hr_record
title: "Personnel file: Marcus Chen"
date: 2024-05-17
withheld: true
from: saffron
fields:
  Post: Procurement Manager, since 2015
  Home address: Flat 4, 60 Canal Road
  Emergency contact: Dr Tamsin Orr (girlfriend; a vet), 123 Oak Street
  Previous emergency contact: "\"Not required\" (2015 to January 2024)"
  Outside interests declared: None
  Absence: 27 February, bad back. 16 May, kicked.
  Awards: Cost Saver of the Year, six times. Sold the trophies.
body: |
  Appraisal: Marcus has really blossomed since he met someone in November! He has been seen looking out of a window. He asked whether our dental plan covers dependants, and then whether it matters how many teeth they have.
links:
  - {from: tamsin, type: lives_at, to: oak_street, quote: "123 Oak Street"}
  - {from: marcus, type: partner_of, to: tamsin, quote: "Dr Tamsin Orr"}
