type: email
title: "Fwd: Invoice #4521"
date: 2024-04-02
withheld: true
from: marcus
to: [private_mail]
attachments: [invoice_4521]
fields:
  Forwarded: Sunshine invoice 4521, to mchen.home@burrow.example
body: |
  One to keep at home. The margins came out beautifully.

  Also: salt lick, bucket, another bucket. Find out whether the humming is normal.
stamp: Bin 22. No carrots. G.T.
links:
  - {from: marcus, type: owns, to: private_mail, quote: "mchen.home@burrow.example"}
