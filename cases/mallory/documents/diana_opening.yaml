type: email
title: A small matter, probably
date: 2024-06-17
from: diana
to: [you]
attachments: [staff_directory, purchasing_rules]
body: |
  Our consulting line stands at $63,400, against a budget of $20,000. I have asked around, and nobody recalls being consulted.

  Four people can get a supplier on to our books or paid out of them. They are in the directory. One is my boss, so do be tactful.

  Start with the invoices. I have thrown in everything else that has kept me awake. If you need a human being, come to the site and start with Maureen on reception.

  The board meets on Friday. I should like this settled quietly. I should like most things settled quietly.
