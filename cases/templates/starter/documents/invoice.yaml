# yaml-language-server: $schema=../case.schema.json#/definitions/document
type: invoice
title: Rind & Reason invoice 88
date: 2024-05-31
from: rind
fields:
  For: Project Horizon, five Thursdays in May
  Goods: Executive cheese selection, 5 at $48.00
  Ordered by: A whisper, from extension 214
  Delivery: Leave outside the boardroom. Knock once. Go away.
  Total: $240.00
stamp: Paid
