# yaml-language-server: $schema=../case.schema.json#/definitions/document
type: chat
title: "#facilities"
date: 2024-05-21
messages:
  - {from: maud, at: "10:02", text: "Bea, the phone list has you on 214, but it only rings."}
  - {from: bea, at: "10:04", text: "214 has been Neville's since April. He took my desk. It was the furthest from people."}
  - {from: neville, at: "10:31", text: "Loving this dialogue! My door is always open. Please do not test this."}
