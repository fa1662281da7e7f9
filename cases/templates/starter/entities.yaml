# yaml-language-server: $schema=case.schema.json#/definitions/case/properties/entities
# People, places and things. Once the player has read a name, it is a link and a word for the report.
- {id: maud, kind: person, name: Maud Ellery, role: Finance director, aliases: [Maud]}
- {id: neville, kind: person, name: Neville Stott, role: Head of collaboration, aliases: [Neville], suspect: true}
- {id: bea, kind: person, name: Bea Okoye, role: Facilities manager, aliases: [Bea], suspect: true}
- {id: rind, kind: organisation, name: Rind & Reason}
- {id: boardroom, kind: location, name: boardroom}
- {id: cheese, kind: asset, name: cheese}
# Wrong words, so that the report's blanks are a real question.
- {id: post_room, kind: location, name: post room}
- {id: biscuits, kind: asset, name: biscuits}
