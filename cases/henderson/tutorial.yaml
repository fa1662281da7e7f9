- id: read
  text: We begin by reading. In the Dossier, open the client's email and then the September expense claim.
  until: read:claim_september
- id: pin
  text: Pin the line that says what was driven. Whatever you pin goes into your notebook, wise or not.
  until: did:pin
- id: infer
  text: Now read the March minutes. One item there and one line of the claim cannot both be true, so pin the pair.
  until: (evidence:car_mileage AND evidence:no_engine) OR flag:shown_working
- id: ask
  text: "Somebody passed a claim for a car with no engine. ARIA searches your papers, so ask her: “Who can pass an expense claim?”"
  until: did:ask
- id: walk
  text: Paper only goes so far. Open the Site and walk to the Reading Room.
  until: room:reading_room
- id: talk
  text: Talk to Miss Henderson, and mind your manners. The Witnesses tab keeps what was said.
  until: did:talk
- id: board
  text: When she has finished with you, open the Board and put a card on it. Facts behave differently side by side.
  until: did:card OR read:gifts_ledger OR did:name
- id: follow
  text: Now follow the money, out and in. Question the staff, open whatever is locked, and pin as you go. Only what is in your notebook counts.
  until: (read:gifts_ledger AND read:bundle) OR did:name
- id: name
  text: When two separate things point at one person, open the Report and name them. Fill each blank, and if you cannot, ask more questions.
  until: did:name
- id: cite
  text: An opinion is not a finding. Cite the notebook entries that prove each step, and tick what you recommend.
  until: did:cite
- id: accuse
  text: When you are sure, choose “Go to the client”. Meet each lie with a notebook entry; pressing for more costs nothing.
  until: suspect_accused
