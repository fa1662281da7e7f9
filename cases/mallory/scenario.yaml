scenario_brief: Mallory House, twenty past six.
startRoom: reception

rooms:
  reception:
    type: reception
    name: Reception
    description: Twenty past six. The wall says MOVE FAST. The lift has been on its way since four.
    connections: {north: corridor, west: stores}
    npcs:
      - {id: maureen}
      - {id: diana, npcType: phone, storyPath: ink/diana.ink}
    objects:
      - id: visitors_book
        type: book
        name: Visitors' book
        observations: Maureen's hand comes down on it, without her appearing to move.
      - id: lost_property
        type: box
        name: Lost property
        observations: Nine umbrellas, one shoe, and a mug that says WORLD'S BEST LEAVER.
        contents:
          - id: hairgrips
            type: lockpick
            name: Two hairgrips
            takeable: true
            observations: Mrs Adeyemi devoted a whole afternoon of your training to these. She said never to do it while anyone is looking.
      - id: values
        type: poster
        name: Our values
        observations: Honesty, Ownership, Wonder and Lunch. The first has been peeled off and stuck back slightly crooked.
      - id: in_tray
        type: tray
        name: Post tray
        observations: An envelope marked THE AUDITOR (SECRET).
        contents:
          - id: pass
            type: keycard
            name: Executive pass
            card_id: executive
            takeable: true
            observations: The request is stapled to it. Under "reason", Diana has put "to investigate you". It is stamped APPROVED.

  stores:
    type: warehouse
    name: Facilities
    description: Everything in here has a label, and the label has a number.
    connections: {east: reception}
    npcs:
      - id: gordon
        itemsHeld:
          - id: spare_key
            type: key
            name: Key 22
            key_id: procurement
            observations: The tag says PROCUREMENT, and under that, PROPERTY OF G. TULLOCH.
    objects:
      - id: incident_board
        type: board
        name: Incident board
        observations: Forty-nine dates, joined by orange wool. Every thread leads to a photograph of the CFO, eating nothing.
      - id: mower
        type: crate
        name: Mower, crated
        observations: Four acres, one man and this. The docket says "Awaiting parts", and is dated 2021.

  corridor:
    type: corridor
    name: Corridor
    description: The carpet was chosen to hide coffee, and has had to.
    connections: {south: reception, north: [procurement, cfo], west: accounts, east: nest}
    npcs:
      - id: desmond
        displayName: Desmond
        role: Night security
        portrait: {skin: brown, hair: short, hair_colour: grey, glasses: none, beard: moustache, clothes: uniform, colour: navy}
        storyPath: ink/desmond.ink
        position: {x: 9, y: 2}
        behavior:
          patrol:
            speed: 55
            pauseTime: 1500
            route: [{x: 1, y: 2}, {x: 12, y: 2, dwellTime: 4500}]
        los: {range: 220, angle: 130}
        eventMappings:
          - {eventPattern: lockpick_used_in_view, targetKnot: caught}
        itemsHeld:
          - id: crossword
            type: notes
            name: Desmond's crossword
            text: "Seven across, woolly relative of the camel, six letters. He has put LLAMAS, and it has ruined the whole corner."
    objects:
      - id: fridge
        type: fridge
        name: The fridge
        observations: A carrot-shaped absence, outlined in chalk. A wisp of straw is caught in the seal.
      - id: fire_door_prop
        type: box
        name: Doorstop
        observations: "It is a bound report by Nightjar Advisory, 140 pages, and it is doing a very good job."
        clue: nightjar_delivered

  accounts:
    type: office
    name: Accounts
    description: Somebody has turned a desk to face the rain.
    connections: {east: corridor}
    npcs:
      - {id: kit}
    objects:
      - id: spike
        type: notes
        name: Kit's spike
        observations: Dozens of sticky notes, each cut in half to save paper. One has been used on both sides.
        note_title: Half a sticky note, from Kit's spike
        text: |
          Front: "Sunshine. Rush wire. Today, kindly."

          Back, crossed out: "Password, second half: 499"
      - id: thesaurus
        type: book
        name: Thesaurus
        observations: It falls open at "heaving".
      - id: photocopier
        type: photocopier
        name: Photocopier
        observations: Someone has left a page on the glass. "'I cannot approve this,' she breathed, approving it."

  nest:
    type: meeting
    name: The Nest
    description: The People team does not have an office. It has a space, and holds it.
    connections: {west: corridor, north: records}
    npcs:
      - {id: saffron}
    objects:
      - id: weather_wall
        type: whiteboard
        name: Wall of weather
        observations: Gordon is Gale Force Nine. Kit is A Mist, Yearning. Sarah has put Approved. Marcus has put Dry, then in November changed it to Bright Spells.
      - id: suggestion_box
        type: box
        name: Suggestion box
        observations: It holds one suggestion, which is a smaller box.

  records:
    type: closet
    name: Records
    description: Two hundred whole selves, in alphabetical order.
    connections: {south: nest}
    locked: true
    lockType: pin
    requires: "0707"
    learnedFrom: flag:heard_records_code
    passwordHint: A sticker says, "Stuck? Reach out to Saffron!"
    objects:
      - id: personnel_cabinet
        type: cabinet
        name: Finance personnel files
        observations: Four people can move money, and here they all are.
        contents:
          - id: file_chen
            type: file
            name: Chen, Marcus
            observations: One page. He asked them not to waste a second.
            document: hr_chen
          - id: file_ferreira
            type: file
            name: Ferreira, Kit
            note_title: "Personnel file: Kit Ferreira"
            text: |
              Out on loan to its subject, who is improving the prose.

              Home address: 8 Larch Avenue. Emergency contact: his mother, same address, quite often.
          - id: file_lindqvist
            type: file
            name: Lindqvist, Sarah
            note_title: "Personnel file: Sarah Lindqvist"
            text: |
              The board keeps the rest. This is the cover sheet.

              Home address: The Penthouse, Regent Wharf. Emergency contact: her own voicemail.
          - id: file_tulloch
            type: file
            name: Tulloch, Gordon
            note_title: "Personnel file: Gordon Tulloch"
            text: |
              Box one of nine. The other eight are letters from him.

              Home address: 1 Battery Lane. Emergency contact: "I am the emergency contact."
      - id: exit_interviews
        type: box
        name: Exit interviews
        observations: Under "What could we have done differently?", eleven people have written "This."

  procurement:
    type: office
    name: Procurement
    description: Marcus has gone home. He leaves at five exactly these days, and takes the light bulb.
    connections: {south: corridor}
    locked: true
    lockType: key
    requires: procurement
    keyPins: [40, 110, 70]
    difficulty: easy
    objects:
      - id: marcus_pc
        type: pc
        name: Marcus's computer
        observations: It is so old that it has been fully depreciated twice.
        note_title: Half a sticky note, from Marcus's monitor
        postitNote: |
          Password, first half: envelope

          (The note has been cut in two. He never wastes the other piece: it will have gone to somebody in Accounts.)
        locked: true
        lockType: password
        requires: envelope499
        learnedFrom: read:marcus_pc-note AND read:spike
        passwordHint: Both halves, no space.
        contents:
          - id: deleted_items
            type: text_file
            name: Deleted items (1)
            observations: He has deleted it, but could not bring himself to empty the bin.
            document: marcus_hello
      - id: biro
        type: pen
        name: The biro
        observations: In service since 2019. It is on a longer chain than the bank's.
      - id: trophy_shelf
        type: certificate
        name: Cost Saver of the Year
        observations: Six certificates in one frame, one behind another.
      - id: wellingtons
        type: bag
        name: Carrier bag
        observations: One pair of wellingtons, muddy. Something has taken a bite out of the left one.

  cfo:
    type: executive
    name: CFO's office
    door_sign: S. Lindqvist
    description: You can see your breath.
    connections: {south: corridor}
    locked: true
    lockType: rfid
    requires: executive
    objects:
      - id: thermostat
        type: thermostat
        name: Thermostat
        observations: It is turned up to thirty. It clicks beautifully.
      - id: approval_stamp
        type: stamp
        name: The APPROVED stamp
        observations: It lives on the visitors' side of the desk, so that people can help themselves.
      - id: cfo_drawer
        type: drawer
        name: Bottom drawer
        observations: Mittens, and something that she has tried to hide under the mittens.
        contents:
          - id: certificate
            type: letter
            name: A letter from Raoul
            takeable: true
            document: summit_letter

timedMessages:
  - {npcId: diana, triggerTime: 6000, text: "You are in the building, I hear. There is a pass for you in the post tray. Please do not pick any locks where Desmond can see. I notice that I have phrased that badly."}
