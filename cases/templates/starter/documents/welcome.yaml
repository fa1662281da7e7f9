# yaml-language-server: $schema=../case.schema.json#/definitions/document
# A document's id is its file's name. Each paragraph, field or message is a passage that can be pinned.
type: email
title: What is Project Horizon?
date: 2024-06-03
from: maud
to: [you]
body: |
  Project Horizon has the boardroom every Thursday. The board has been meeting in the post room, and has
  brought its own biscuits.

  Only Neville Stott and Bea Okoye can book rooms. I would ask them, but I have twice praised the project in public.
