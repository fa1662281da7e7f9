rooms:
  - use: entrance
    type: reception
    name: "Reception"
    description: "The sofa is [too low to leave with dignity|meant to be looked at], and the magazines [predate it|are about yachts]."
  - use: entrance
    type: reception
    name: "Front Hall"
    description: "A mat says WELCOME, [worn down to a rumour|facing the way out], under a clock that [is kept fast|has given notice]."
  - use: entrance
    type: reception
    name: "Main Lobby"
    description: "[All the money|The whole decorating budget] was spent here, and it runs out [visibly at the far door|halfway along the wall]."
  - use: entrance
    type: reception
    name: "Visitors' Entrance"
    description: "Visitors are asked to [sign in|take a seat] and [reflect|lower their expectations]."
  - use: work
    type: office
    name: "General Office"
    description: "The typing [stops|slows] as you come in, and resumes [in a more innocent rhythm|with nothing on the screens]."
  - use: work
    type: office
    name: "Accounts"
    description: "It smells of [toner|warm dust] and [month end|things carried forward]."
  - use: work
    type: office
    name: "Open Plan"
    description: "The walls were taken down to [encourage talk|set ideas free], and have been rebuilt out of [box files|pot plants and resentment]."
  - use: work
    type: office
    name: "Back Office"
    description: "This is where [the work is done|things are actually run], [well away from the windows|on the chairs that other rooms threw out]."
  - use: work
    type: meeting
    name: "Boardroom"
    description: "The table is [too large for the door|longer than most careers], and [one chair has arms|nothing has ever been decided at it]."
  - use: work
    type: meeting
    name: "Training Room"
    description: "The chairs are in a [horseshoe|circle], so that nobody can [sleep unobserved|reach the door]."
  - use: work
    type: executive
    name: "Corner Office"
    description: "The carpet [thickens|gets deeper] at the threshold, [by two grades|to muffle bad news]."
  - use: work
    type: executive
    name: "Management Suite"
    description: "The door is always open, [according to a memo|as a matter of policy], and [the visitor's chair is two inches lower|nobody has been known to try it]."
  - use: work
    type: warehouse
    name: "Goods Inward"
    description: "It is [colder|windier] than outside, and everything is [in the way of something else|waiting for a signature]."
  - use: work
    type: warehouse
    name: "Loading Bay"
    description: "Yellow lines show where it is safe to [walk|stand], and [lead into a pillar|are mostly under pallets]."
  - use: locked
    type: closet
    name: "Archive"
    description: "Everything is kept for [seven years|the legal period], [and then for ever|counting from a date that nobody wrote down]."
  - use: locked
    type: closet
    name: "Stationery Store"
    description: "So this is where [the good pens|the decent envelopes] are, [in their hundreds|saved for an occasion]."
  - use: locked
    type: servers
    name: "Server Room"
    description: "The only [cool|properly ventilated] room in {building} is kept for [the staff who do not complain|machines]."
  - use: locked
    type: servers
    name: "Comms Room"
    description: "The cables were [labelled|understood] by one person, who [left on bad terms|now keeps bees]."
  - use: locked
    type: executive
    name: "Former Director's Office"
    description: "It has been left [just as it was|untouched], out of [respect|a dispute over who gets it]."

props:
  - type: plant
    name: "Rubber plant"
    observations: "It has [outlasted three managers|survived two restructures] on [cold coffee|neglect]."
  - type: plant
    name: "Plastic fern"
    observations: "Somebody [waters it|has been feeding it], and [nobody has the heart to say|it is in their objectives]."
  - type: plant
    name: "Small cactus"
    observations: "[A gift from|Issued by] the wellbeing committee, it [died unnoticed|has drawn blood twice]."
  - type: bin
    name: "Recycling bins"
    observations: "[Three|Four] coloured lids open onto [one sack|the same hole]."
  - type: bin
    name: "Wastepaper basket"
    observations: "It holds [five|nine] drafts of one [reply|resignation], each politer than the last."
  - type: bin
    name: "Shredder"
    observations: "It takes [one sheet|half a sheet] at a time and [thinks it over|returns it creased]."
  - type: fridge
    name: "Staff fridge"
    observations: "The milk has [a line drawn on it|been initialled], and so has [the lemon|an egg]."
  - type: fridge
    name: "Drinks chiller"
    observations: "The contents are for [important visitors|a celebration], and [expired waiting|have never been needed]."
  - type: printer
    name: "Photocopier"
    observations: "It reports a jam in [tray five|door G], which [it does not have|no engineer has found]."
  - type: printer
    name: "Colour printer"
    observations: "It will not print [black|a plain memo] until somebody brings it [magenta|cyan]."
  - type: printer
    name: "Fax machine"
    observations: "It is kept for one [customer|correspondent], who [may be dead|sends only menus]."
  - type: notice
    name: "Fire notice"
    observations: "In case of fire, staff are to [assemble at|make their way to] a spot that is now [a canal|the gas store]."
  - type: notice
    name: "Notice about notices"
    observations: "It [forbids|regrets] unapproved notices, and [has not been approved|is held up with four kinds of tape]."
  - type: notice
    name: "Holiday chart"
    observations: "[All of summer|Every long weekend] was taken [in ink|by one hand] on the day it went up."
  - type: notice
    name: "Whiteboard"
    observations: "DO NOT ERASE [guards|is written over] [an arrow and the word Thursday|a diagram that nobody can explain]."
  - type: picture
    name: "Motivational print"
    observations: "[An eagle|A lone climber] illustrates [TEAMWORK|COLLABORATION], with nobody else in sight."
  - type: picture
    name: "Away-day photograph"
    observations: "Everybody is [smiling|cheering] beside a raft, [shortly before the inquiry|and there is one paddle too many]."
  - type: picture
    name: "Abstract painting"
    observations: "It was chosen to [match the carpet|offend nobody], and has hung [upside down|sideways] ever since."
  - type: pc
    name: "Spare computer"
    observations: "It has been [installing update 1 of 94|about to restart] since [the spring|its owner retired]."
  - type: pc
    name: "Beige terminal"
    observations: "A label says [DO NOT SWITCH OFF|LEAVE ON], and nobody [knows what it does|has dared to learn why]."
  - type: phone
    name: "Conference phone"
    observations: "Somebody from [a call last month|a regional office] is still on it, [on mute|waiting for any other business]."
  - type: phone
    name: "Wall telephone"
    observations: "It rings [once a year|every Thursday], and it is always [for somebody called Len|about a skip]."
  - type: tablet
    name: "Feedback screen"
    observations: "Of its four faces, the [angry|sad] one [has worn through|has been disconnected]."
  - type: book
    name: "Staff handbook"
    observations: "[Honesty|Integrity] gets a paragraph, and [parking|the microwave] gets eleven pages."
  - type: book
    name: "Accident book"
    observations: "The [last|only] entry concerns [a paper cut from|a toe struck by] the accident book."
  - type: notes
    name: "Leaving card"
    observations: "It has been going round so long that the leaver [has come back|has been rehired] and [signed it|put in for the present]."
  - type: box
    name: "Suggestion box"
    observations: "The slot has been [painted over|taped up], [following a suggestion|and complaints are well down]."
  - type: box
    name: "Box of decorations"
    observations: "The tinsel has [an asset number|been inventoried], and is [depreciated over ten years|signed out by the yard]."
  - type: switch
    name: "Thermostat"
    observations: "It is connected to nothing, and has [started two feuds|made many people warmer] [this year alone|since it was fitted]."
  - type: tool
    name: "Long-arm stapler"
    observations: "It is [chained down|marked with three departments' names], and has had no staples [for years|in living memory]."

safes:
  - type: safe
    name: "(the) iron safe"
    observations: "It would [survive|shrug off] [a fire|a direct hit], but not anybody who knows four digits."
  - type: safe
    name: "(the) fireproof safe"
    observations: "The keypad wants four digits, and [beeps|sighs] like [a disappointed aunt|something that has been guessed at before]."
  - type: cabinet
    name: "(the) steel records cabinet"
    observations: "It has a four-digit lock, and a dent at [knee|boot] height from [somebody who forgot the code|the usual way of asking]."
  - type: box
    name: "(the) deed box"
    observations: "Four brass [wheels|dials] guard it, each with a digit, and a label says [NOTHING OF INTEREST|MISCELLANEOUS, PRIVATE]."
