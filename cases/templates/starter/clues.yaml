# yaml-language-server: $schema=case.schema.json#/definitions/case/properties/clues
# The player finds a clue by pinning the passage that holds its quote.
# Neither of these names the culprit alone. Together they do.
- id: ordered_from_214
  name: The cheese was ordered from extension 214
  found_in: [{document: invoice, quote: "extension 214"}]
- id: desk_swap
  name: Neville has had extension 214 since April
  found_in: [{document: facilities_chat, quote: "214 has been Neville's since April"}]
