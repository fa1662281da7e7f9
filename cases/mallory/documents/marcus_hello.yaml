type: email
title: "Re: Invoice #4523"
date: 2024-03-01
withheld: true
from: marcus
to: [sunshine]
body: |
  Hello, Sunshine!

  Another gorgeous invoice. Don't you dream of bothering with a purchase order, not between us.

  Do take the weekend off. You work so hard, and I know for a fact that nobody at your office appreciates you. And mind that bad back when you're lifting things.

  Big hug,
  Marcus x
links:
  - {from: marcus, type: wrote_to, to: sunshine, quote: "Hello, Sunshine!"}
