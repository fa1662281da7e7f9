# Suspects
- id: sarah
  kind: person
  name: Sarah Lindqvist
  role: Chief Financial Officer
  aliases: [Sarah, S. Lindqvist, CFO]
  suspect: true
  portrait: {skin: pale, hair: bob, hair_colour: blond, glasses: none, beard: none, clothes: blazer, colour: charcoal}
- id: kit
  kind: person
  name: Kit Ferreira
  role: Accounts Payable clerk
  aliases: [Kit, K. Ferreira]
  suspect: true
  portrait: {skin: olive, hair: curly, hair_colour: brown, glasses: round, beard: stubble, clothes: cardigan, colour: plum}
- id: marcus
  kind: person
  name: Marcus Chen
  role: Procurement Manager
  aliases: [Marcus, M. Chen, Mr Chen]
  suspect: true
  portrait: {skin: tan, hair: side, hair_colour: black, glasses: square, beard: none, clothes: suit, colour: navy}
- id: gordon
  kind: person
  name: Gordon Tulloch
  role: Head of Facilities
  aliases: [Gordon, G. Tulloch, Mr Tulloch]
  suspect: true
  portrait: {skin: fair, hair: bald, hair_colour: grey, glasses: none, beard: moustache, clothes: uniform, colour: green}

# Other people
- id: diana
  kind: person
  name: Diana Walsh
  role: VP of Finance, and your client
  aliases: [Diana]
  portrait: {skin: fair, hair: bun, hair_colour: auburn, glasses: square, beard: none, clothes: blazer, colour: teal}
- id: maureen
  kind: person
  name: Maureen Baptiste
  role: Receptionist
  aliases: [Maureen]
  portrait: {skin: dark, hair: curly, hair_colour: grey, glasses: round, beard: none, clothes: cardigan, colour: burgundy}
- id: saffron
  kind: person
  name: Saffron Yeo
  role: Head of People
  aliases: [Saffron]
  portrait: {skin: tan, hair: long, hair_colour: black, glasses: none, beard: none, clothes: jumper, colour: teal}
- id: anil
  kind: person
  name: Anil Rao
  role: IT support
  aliases: [Anil]
  portrait: {skin: brown, hair: short, hair_colour: black, glasses: none, beard: full, clothes: hoodie, colour: charcoal}
- id: raoul
  kind: person
  name: Raoul Demarco
  role: Gives private sessions
  aliases: [Raoul]
  portrait: {skin: olive, hair: long, hair_colour: grey, glasses: none, beard: stubble, clothes: blazer, colour: burgundy}
- {id: tamsin, kind: person, name: Tamsin Orr, role: Veterinary surgeon, aliases: [Tamsin]}
- {id: lionel, kind: person, name: Lionel Peake, role: Company director}
- {id: philippa, kind: person, name: Philippa Strand, role: Company director}

# Organisations and accounts
- {id: techflow, kind: organisation, name: TechFlow Industries, role: The client, aliases: [TechFlow]}
- {id: brisco, kind: organisation, name: Brisco Heating, role: Supplier, aliases: [Brisco]}
- {id: dunnock, kind: organisation, name: Dunnock Stationery, role: Supplier, aliases: [Dunnock]}
- {id: nightjar, kind: organisation, name: Nightjar Advisory, role: Supplier, aliases: [Nightjar]}
- {id: sunshine, kind: organisation, name: Sunshine Supplies Ltd., role: Supplier, aliases: [Sunshine Supplies, Sunshine]}
- {id: coral_sands, kind: organisation, name: Coral Sands Resort, role: Hotel, aliases: [Coral Sands]}
- {id: velvet_hour, kind: organisation, name: Velvet Hour Books, role: Publisher}
- {id: harbour_bank, kind: organisation, name: Harbour Mutual Bank, role: TechFlow's bank}
- {id: sunshine_account, kind: account, name: account 70-2291, role: Bank account}
- {id: private_mail, kind: account, name: mchen.home@burrow.example, role: Email address}

# Places and things
- {id: mallory_house, kind: location, name: Mallory House, role: TechFlow's offices}
- {id: canal_road, kind: location, name: 60 Canal Road, role: Address}
- {id: exchange_square, kind: location, name: 9 Exchange Square, role: Address}
- {id: oak_street, kind: location, name: 123 Oak Street, role: Address, aliases: [Oak Street]}
- {id: carrots, kind: asset, name: carrots, role: Missing}
- {id: net30, kind: asset, name: NET30, role: A folder}

# Words for the report
- {id: boiler_maintenance, kind: term, name: boiler maintenance, role: Service}
- {id: culture_consulting, kind: term, name: culture consulting, role: Service}
- {id: executive_development, kind: term, name: executive development, role: Service}
- {id: office_consumables, kind: term, name: office consumables, role: Service}
- {id: strategic_consulting, kind: term, name: strategic consulting, role: Service}
- {id: board_resolution, kind: term, name: board resolution, role: Control}
- {id: competitive_tender, kind: term, name: competitive tender, role: Control}
- {id: purchase_order, kind: term, name: purchase order, role: Control}
- {id: reference_check, kind: term, name: reference check, role: Control}
- {id: second_signature, kind: term, name: second signature, role: Control}
- {id: sum_9340, kind: term, name: "$9,340", role: Amount}
- {id: sum_18400, kind: term, name: "$18,400", role: Amount}
- {id: sum_30000, kind: term, name: "$30,000", role: Amount}
- {id: sum_45000, kind: term, name: "$45,000", role: Amount}
- {id: sum_48000, kind: term, name: "$48,000", role: Amount}
- {id: sum_63400, kind: term, name: "$63,400", role: Amount}
