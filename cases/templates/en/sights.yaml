# Things that a person has, and that could be noticed down a corridor.
sights:
  - role: "Somebody's mug"
    values: ["(the) flamingo mug", "(the) Adequate Boss mug", "(the) two-litre mug", "(the) owl-shaped mug", "(the) Synergy Week mug", "(the) mug with no handle", "(the) skull mug", "(the) glow-in-the-dark mug"]
    does: "[drinks from|owns|sips from] {it.the}"
    glimpse: "was [holding|nursing|carrying|blowing on] either {it.the} or {other.the}"
    owners:
      type: email
      title: "[The sink|The washing-up|The state of the kitchen]: [final warning|naming names|I have been patient]"
      from: observer
      to: ["All staff"]
      body:
        - "I have been told [again|once more|in writing] that the mugs in the sink [belong to nobody|are soaking|were like that when we moved in]. I [know|have established|have made it my business to learn] whose they are, [every one|beyond doubt]."
        - each: suspect
          clue: true
          line: "{person} [owns|drinks from|answers for] {it.the}, which [has grown a lid|has rings, like a tree|now supports life|had to be chiselled free|contains a spoon, upright|moved when I spoke to it|smells of last spring|is of interest to a university|has eaten its teabag|is now part of the draining board|hums]."
        - "The [sponge|brush|dishcloth] is the [yellow|damp|unfamiliar] object by the tap, and [training is available|does not bite|would love to meet you]."
      finding: "{it.the} [belongs to|is the property of|is owned by|is the one used by] {person}."

  - role: "Somebody's coat"
    values: ["(the) mustard duffel coat", "(the) silver puffer jacket", "(the) opera cape", "(the) leopard-print raincoat", "(the) admiral's greatcoat", "(the) squeaky anorak", "(the) fringed cowboy jacket", "(the) purple poncho"]
    does: "[wears|comes to work in|goes about in] {it.the}"
    glimpse: "was [wearing|buttoned into|wrapped in|hurrying along in] either {it.the} or {other.the}"
    owners:
      type: meeting_notes
      title: "[Fire drill|Evacuation exercise|Practice alarm]: [debrief|lessons learned|what went wrong]"
      from: "The Fire Warden"
      body:
        - "The building was [cleared|emptied] in {number:14-38} minutes, [a record|against a target of three|which the fire would have appreciated]. The following went back in for [their own coats|their coats], and [are considered to have perished|must regard themselves as dead|have been marked as lost]."
        - each: suspect
          clue: true
          line: "{person} [came out in|returned for|rescued] {it.the}, [saying that it was chilly|stopping to check a mirror|by way of the kitchen|and a sandwich|at a stroll|with no sign of remorse|then asked what the noise was|and held the door for the fire]."
        - "The [deceased|casualties|departed] are [expected at their desks as usual|not entitled to leave|still required to submit timesheets]."
      finding: "{it.the} [belongs to|is the property of|is owned by|is worn by] {person}."

  - role: "Somebody's umbrella"
    values: ["(the) frog umbrella", "(the) vast golf umbrella", "(the) inside-out umbrella", "(the) lace parasol", "(the) sword-handled umbrella", "(the) see-through umbrella", "(the) watermelon umbrella", "(the) umbrella with ears"]
    does: "[carries|owns|keeps dry under] {it.the}"
    glimpse: "was [carrying|shaking out|wrestling with|leaning on] either {it.the} or {other.the}"
    owners:
      type: spreadsheet
      title: "[Lost property|Lost and found|Property book]: [umbrellas|the wet shelf|umbrellas, again]"
      from: observer
      body:
        - "[Each|Every one] of these is now back with its [rightful|proven] owner, [until it next rains|against my better judgement|for the time being]. [Still unclaimed|Nobody has yet come for these|Also in the box]: [a set of teeth|one crutch|a wedding dress] and [a sense of urgency|our mission statement|a long-service medal]."
      table:
        columns: ["Item", "Owner", "Where it turned up"]
        rows:
          - each: suspect
            clue: true
            line: ["{it}", "{person}", "[In the fridge|On the roof|Under a leak|Filed under U|In a plant|In the outgoing post|Chairing a meeting|Wedging the fire door], [again|open|dripping|since Monday|with a note]"]
      finding: "{it.the} [belongs to|is the property of|is owned by|is carried by] {person}."

  - role: "Somebody's ringtone"
    values: ["(the) bagpipe ringtone", "(the) yodelling ringtone", "(the) air-raid ringtone", "(the) quacking ringtone", "(the) funeral-march ringtone", "(the) laughing-baby ringtone", "(the) whale-song ringtone", "(the) ice-cream-van ringtone"]
    does: "[has|answers to|gets calls with] {it.the}"
    glimpse: "was [trying to silence|fumbling to stop|smothering|hissing at] a phone that had either {it.the} or {other.the}"
    owners:
      type: meeting_notes
      title: "[Mindfulness|Guided meditation|Quiet reflection] [session|hour|workshop]: [notes|record of interruptions]"
      from: "Workplace Wellbeing"
      body:
        - "Those present were [asked|invited|begged] to switch off their phones and [picture a lake|become a pebble|let go of the quarter]. Each then [answered|owned up to|took a call on] their own phone, [as follows|in this order]."
        - each: suspect
          clue: true
          line: "{person} [contributed|broke the silence with|was betrayed by] {it.the}, [during the in-breath|just after the gong|at the word ‘stillness’|and let it finish|twice|from inside a shoe|and said it was a good time|and ordered a sofa]."
        - "The [instructor|facilitator|teacher] [reached|achieved|found] [a state of rage|the car park|great clarity about her career] in {number:6-19} minutes."
      finding: "{it.the} [belongs to|is on the phone of|announces calls for|is the choice of] {person}."

  - role: "Somebody's bag"
    values: ["(the) tartan shopping trolley", "(the) turtle-shell rucksack", "(the) crocodile briefcase", "(the) bowling bag", "(the) wicker hamper", "(the) sequinned satchel", "(the) banjo case", "(the) army kitbag"]
    does: "[brings in|owns|lugs around] {it.the}"
    glimpse: "was [lugging|clutching|hauling|rummaging in] either {it.the} or {other.the}"
    owners:
      type: record
      title: "[Accident book|Trip hazard survey|Near-miss register]: [bags|personal luggage|things left in gangways]"
      from: "Health and Safety"
      body:
        - "While [surveying|inspecting|measuring] the gangways, the [safety officer|assessor|inspector] fell over each of these in turn. Owners were [identified|traced|confirmed] [from floor level|on the spot|while the ice was fetched]."
      table:
        columns: ["Obstacle", "Owner", "Outcome"]
        rows:
          - each: suspect
            clue: true
            line: ["{it}", "{person}", "[Shin|Left knee|Both elbows|Chin|Dignity|Clipboard|Ankle], [bruised|grazed|dented|under observation|never the same|written off]"]
      stamp: "[LOW RISK|NO LESSONS LEARNED|MIND HOW YOU GO|SIGNED LEFT-HANDED]"
      finding: "{it.the} [belongs to|is the property of|is owned by|comes to work with] {person}."

  - role: "Somebody's daily lunch"
    values: ["(the) kipper sandwich", "(the) cabbage soup", "(the) seven-egg salad", "(the) cold lasagne", "(the) beetroot smoothie", "(the) raw leek", "(the) blue-cheese wrap", "(the) yard-long baguette"]
    does: "[lunches on|brings in|lives on] {it.the}"
    glimpse: "was [halfway through|carrying|finishing off|making short work of] either {it.the} or {other.the}"
    owners:
      type: chat
      title: "[#fridge|#kitchen|#what-is-that-smell|#lunch-amnesty]"
      messages:
        - {from: contact, text: "[A visitor|The postman|The man who services the alarm] has [reported a gas leak|had to sit down|asked what died], so would everyone please [declare|own up to|state] their lunch."}
        - each: suspect
          clue: true
          line: {from: person, text: "[Mine is|I have|I bring] {it.the}, [every day|same as always|daily], [on medical advice|and I will not be shamed|and it has no smell|by family tradition|and it is all I look forward to|and I have measured it, so don't|which is a protected belief|and no, you can't try it|and it keeps meetings short|as a cry for help|and Legal has cleared it|and I was here first]."}
        - {from: contact, text: "[Apparently|It seems|I am told] it is [the combination|nobody's fault|cumulative], so we are [buying a candle|forming a working group|opening the window that opens]."}
      finding: "{it.the} is the [daily|usual|regular|unvarying] lunch of {person}."

  - role: "Somebody's scarf"
    values: ["(the) twelve-foot scarf", "(the) piano-key scarf", "(the) feather boa", "(the) half-knitted scarf", "(the) pom-pom scarf", "(the) periodic-table scarf", "(the) lime-green snood", "(the) sausage-dog scarf"]
    does: "[wears|goes everywhere in|wraps up in] {it.the}"
    glimpse: "was [wearing|muffled in|trailing|half hidden by] either {it.the} or {other.the}"
    owners:
      type: it_ticket
      title: "[Office temperature|Thermostat|Heating]: [complaint rejected|no fault found|working as designed]"
      from: "Office Services"
      fields:
        Status: "[Frozen|On ice|Closed until spring|Cold case]"
      body:
        - "The thermostat [reads|shows|reports] a [comfortable|pleasant] twenty-one degrees, [as it has since it was painted on|and we see no reason to connect it|even when unplugged]. Our engineer [visited|called round|attended] and found each complainant in a scarf [of their own|brought from home]."
        - each: suspect
          clue: true
          line: "{person} [wears|works in|was found inside] {it.the}, and [claims to have lost a thumb|was breathing visibly, to make a point|keeps milk on the desk for days|was huddled against the printer|types with a pencil|asked to be remembered to family|was warming up over a laptop|reports a small drift by the door|has started burning the minutes|was hugging a fresh photocopy|has been mistaken for a coat stand|asked when the relief ship was due]."
        - "As [everyone is|staff are|all concerned are] [now dressed for it|adequately lagged|self-insulating], [no action is needed|the matter is closed|we have turned it down]."
      finding: "{it.the} [belongs to|is the property of|is owned by|is worn by] {person}."

  - role: "Somebody's bicycle helmet"
    values: ["(the) horned helmet", "(the) ladybird helmet", "(the) shark-fin helmet", "(the) mirror-ball helmet", "(the) teardrop racing helmet", "(the) unicorn helmet", "(the) helmet with indicators", "(the) tweed helmet"]
    does: "[cycles in|wears|owns] {it.the}"
    glimpse: "was [wearing|strapping on|carrying|fiddling with the strap of] either {it.the} or {other.the}"
    owners:
      type: hr_record
      title: "[Cycle to Work|Pedal Power|Two Wheels, One Team] [scheme|challenge]: [helmet register|progress so far]"
      from: "Human Resources"
      body:
        - "Members were [free|allowed|trusted] to choose their own helmets, [a rule now under review|which will not happen again|and here we are]. [Owning|Riding|Having seen] a bicycle is [encouraged|optional|a goal for next year]."
      table:
        columns: ["Member", "Helmet", "Progress"]
        rows:
          - each: suspect
            clue: true
            line: ["{person}", "{it}", "[Has reached the gate|Wears it on the bus|Downhill only|Pushes with confidence|Can turn left|Has bought the shorts|Rings the bell well|Overtaken by a hearse], [says a witness|an improvement|to general surprise|and wants a certificate]"]
      finding: "{it.the} [belongs to|is the property of|is owned by|is worn by] {person}."
