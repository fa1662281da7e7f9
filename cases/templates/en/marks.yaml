# Things that are issued to one person, can be reissued, and are logged by a machine.
marks:
  - role: "Staff locker"
    plural: "lockers"
    values: ["locker 12", "locker 17", "locker 23", "locker 28", "locker 34", "locker 39", "locker 45", "locker 51"]
    does: "[uses|has|keeps things in] {it.the}"
    trace:
      type: record
      title: "[Locker|Smart locker|Personal storage] [door log|activity report|audit trail]"
      from: "Office Services"
      body:
        - "[For safety|Since the last audit|On the insurer's advice], [sensitive|important] work needs a security token, and each token is [chained|bolted|glued] inside its owner's locker. A locker opens [only to|to nothing but] its holder's thumb, [and then grudgingly|if warm|usually at the third attempt]."
        - line: "On {when}, [at the moment|at the very minute] when {deed}, the only locker [open|unlocked] was {it.the}, so whoever held it that day [did the job|is the one who did it]."
          clue: true
        - "The [sensors|doors|lockers] also report [a smell|a ticking|something ripening] on the [top|bottom] row, which is [outside the contract|being monitored|now in its second year]."
      finding: "On {when}, when {deed}, only {it.the} was [open|in use]: [whoever held it that day|its holder at the time] did it."
    owners:
      type: spreadsheet
      title: "[Locker|Staff locker] [inspection|amnesty|spot check]: [results|current holders]"
      from: "Office Services"
      body:
        - "This is who has which locker [at present|as of today|as things stand]. [The inspection|The search|The exercise] was [voluntary|a surprise|conducted with dignity], [apart from the crowbar|according to the poster|until the second row]."
      table:
        columns: ["Holder", "Locker", "Found inside"]
        rows:
          - each: suspect
            clue: true
            line: ["{person}", "{it}", "[One shoe|A pillow|A gym kit|A trophy|A recorder|A smaller locker|The staff handbook|A fondue set|A wig], [unused|still wrapped|slightly warm|unexplained|labelled URGENT|gift-wrapped]"]
      finding: "{person} [now has|is the present holder of|currently holds|is now down for] {it.the}."

  - role: "Personal printer code"
    plural: "printer codes"
    values: ["printer code 108", "printer code 215", "printer code 337", "printer code 462", "printer code 574", "printer code 629", "printer code 781", "printer code 846"]
    does: "[prints with|uses|makes copies with] {it.the}"
    trace:
      type: it_ticket
      title: "[Printer|Print server|Copier] [job history|usage extract|memory dump]"
      from: "IT Support"
      fields:
        Status: "[Closed|Closed, out of toner|Resolved by waiting|Jammed in tray two]"
      body:
        - "Under the [paperless|Save a Tree|digital-first] [policy|initiative], anything done in the office prints a [slip|certificate|receipt] to say that no paper was used. This [is charged to|goes on] the code of whoever did it, and codes [cannot be borrowed|cannot be shared|work for nobody else]."
        - line: "On {when}, when {deed}, the [charge|job] went to {it.the}, the only code [in use|active] at the time, so [its holder that day|whoever had it then] did it."
          clue: true
        - "The printer then [asked for|demanded|ran out of] [magenta|cyan|yellow], [for a page in black|as is its custom|and has not been the same since]."
      finding: "On {when}, when {deed}, only {it.the} was [active|in use]: [whoever held it that day|its holder at the time] did it."
    owners:
      type: email
      title: "[Printing|Your printing|Toner]: [a league table|an appeal to conscience|we need to talk]"
      from: contact
      to: ["All staff"]
      body:
        - "[Printing|Toner] now costs us more than [heating|the roof|training], so I am [publishing|circulating] the current codes [in a spirit of openness|without comment|more in sorrow than in anger]."
        - each: suspect
          clue: true
          line: "{person} [has|holds|is on] {it.the}, and [last printed|has just printed|recently ran off] [a screenplay|the same blank page all morning|a video|a map of the office|a life-size horse, in sections|my last email about printing|a manual for a different printer|a crossword, then the answers]."
        - "Please [print|keep a hard copy of|laminate] this [message|reminder|warning] [for your records|and pin it up|in colour, so that it stands out]."
      finding: "{person} [now has|is the present holder of|currently holds|is now down for] {it.the}."

  - role: "Reserved parking bay"
    plural: "parking bays"
    values: ["parking bay 14", "parking bay 19", "parking bay 26", "parking bay 31", "parking bay 37", "parking bay 42", "parking bay 48", "parking bay 53"]
    does: "[is allotted|has|uses] {it.the}"
    trace:
      type: record
      title: "[Car park|Parking system|Barrier and bay] [log|session report|printout]"
      from: "Car Park Control"
      body:
        - "Our [security|sign-in] system was [bought from|thrown in by|won in a raffle held by] a car park firm, and knows people only by their bays. Nobody can do [anything official|any work of consequence] without [opening|starting] a session on their own bay, [even on foot|cyclists included|car or no car]."
        - line: "On {when}, when {deed}, the only [session open|live session] was on {it.the}, so [its holder that day|whoever had that bay then] did it."
          clue: true
        - "The system [thanks you for your visit|wishes you a safe journey|hopes you enjoyed your stay] and [accepts no liability|gives no change|reminds you to take your valuables]."
      finding: "On {when}, when {deed}, only {it.the} was [signed in|in use]: [whoever held it that day|its holder at the time] did it."
    owners:
      type: meeting_notes
      title: "[Parking|Car Park] [Tribunal|Committee|Peace Talks]: [minutes|rulings]"
      from: "Car Park Control"
      body:
        - "The [meeting|session|hearing] began late, as [the chair was blocked in|nobody could park|the barrier was sulking]. It [confirmed|read out|put on record] who has which bay [at present|today]."
        - each: suspect
          clue: true
          line: "{person} [has|holds|occupies] {it.the}, and [complains of|wants something done about|has written in about|demands compensation for] [the pigeon|the slope|a puddle with a tide|the view|a pillar that moves|the tone of the sign|the walk|a hedge with ambitions|a bollard's attitude|the neighbour's reversing|a line painted in anger|moss|a fox that sleeps on the bonnet]."
        - "A [proposal|motion|suggestion] to take the bus was [met with silence|struck from the record|taken as a joke]."
      finding: "{person} [now has|is the present holder of|currently holds|is now down for] {it.the}."

  - role: "Assigned desk"
    plural: "desks"
    values: ["desk 11", "desk 16", "desk 22", "desk 27", "desk 33", "desk 38", "desk 44", "desk 49"]
    does: "[sits at|works at|has] {it.the}"
    trace:
      type: record
      title: "[Desk|Workstation|Posture] [sensor|monitoring] [report|readings]"
      from: "Workplace Wellbeing"
      body:
        - "The desk sensors are there for [your comfort|your spine|your own good] and [are not surveillance|only happen to record everything|are nothing to worry about]. Every [task|piece of work] is logged to the desk of whoever does it, and a desk [wakes|switches on] only for its own occupant."
        - line: "On {when}, when {deed}, {it.the} was the only desk [awake|in use], so [its occupant that day|whoever had it then] did it."
          clue: true
        - "Posture [throughout|during the task|at the time] was [excellent|hunched|furtive but well supported], and [a badge has been awarded|a stretch was suggested|a leaflet is on its way]."
      finding: "On {when}, when {deed}, only {it.the} was [awake|in use]: [whoever held it that day|its occupant at the time] did it."
    owners:
      type: chat
      title: "[#seating|#desks|#where-is-everyone|#floor-plan]"
      messages:
        - {from: contact, text: "The [fire officer|insurer|sandwich man] wants to know where everyone sits [now|these days], and our floor plan [shows a different building|is a drawing of a feeling|has been used to stop a draught]."}
        - each: suspect
          clue: true
          line: {from: person, text: "[I'm at|Mine is|I have|You'll find me at] {it.the}, [under the drip|in the draught|behind the pillar|where the heating ends|with the short leg|where the lights think nobody is|in the path of the door|beside the thing that hums|on the way to everything]."}
        - {from: contact, text: "[Thank you|Lovely|Noted], I shall put [that we are all thriving|that we are agile|that morale is seated|no complaints]."}
      finding: "{person} [now sits at|is the present occupant of|currently has|now works at] {it.the}."

  - role: "Personal door pass"
    plural: "door passes"
    values: ["door pass 153", "door pass 268", "door pass 391", "door pass 427", "door pass 536", "door pass 684", "door pass 719", "door pass 872"]
    does: "[carries|swipes in with|holds] {it.the}"
    trace:
      type: record
      title: "[Access control|Pass reader|Swipe] [log|extract|exception report]"
      from: "Building Security"
      body:
        - "Since the [upgrade|security review|business with the pizza courier], a pass must be swiped to [open a door|use the stairs|boil the kettle] or to do anything official. The reader checks [the face|the ears|the expression] against the holder's photograph, so a [borrowed|stolen] pass is no use."
        - line: "On {when}, when {deed}, the only pass [swiped|on a reader] was {it.the}, so [its holder that day|whoever had it then] did it."
          clue: true
        - "Names are [left off|withheld from|kept out of] this log [to protect privacy|because that module costs extra|for reasons of security]."
      finding: "On {when}, when {deed}, only {it.the} was [swiped|in use]: [whoever held it that day|its holder at the time] did it."
    owners:
      type: hr_record
      title: "[Door passes|Pass photographs|Staff passes]: [current register|quality review|who has which]"
      from: "Building Security"
      body:
        - "These are the passes as [now|currently] held. Photographs [cannot be retaken|are final|are not open to appeal], as [the camera was on loan|the photographer has retired|they are considered accurate]."
      table:
        columns: ["Holder", "Pass", "Photograph"]
        rows:
          - each: suspect
            clue: true
            line: ["{person}", "{it}", "[Mid-sneeze|Mostly forehead|Eyes shut|Seems to be pleading|Slightly green|Already leaving|Chewing|Lit from below], [but a good likeness|and upside down|with part of a plant|with a stranger's elbow|but accepted]"]
      finding: "{person} [now has|is the present holder of|currently holds|is now down for] {it.the}."

  - role: "Telephone extension"
    plural: "extensions"
    values: ["extension 204", "extension 219", "extension 233", "extension 247", "extension 256", "extension 271", "extension 285", "extension 298"]
    does: "[answers|has|takes calls on] {it.the}"
    trace:
      type: record
      title: "[Switchboard|Telephone exchange|Call-back] [log|printout|itemised record]"
      from: "The Switchboard"
      body:
        - "Before anything [official|important] goes through, the switchboard rings whoever is doing it to ask [if they are sure|if they are a robot|whether they have thought it over]. It [accepts|will hear] only the voice of that extension's holder, [after some music|after a short advertisement|once it has said that the call matters]."
        - line: "On {when}, when {deed}, the [call|check] was answered on {it.the}, the only line in use, so [its holder that day|whoever had it then] did it."
          clue: true
        - "Asked to rate the [call|experience|service], the user [gave it four stars|sighed|pressed every key at once|hung up, which counts as satisfied]."
      finding: "On {when}, when {deed}, only {it.the} was [live|in use]: [whoever held it that day|its holder at the time] did it."
    owners:
      type: it_ticket
      title: "[Voicemail|Answerphone|Recorded] greetings: [audit|complaints received|tone review]"
      from: "The Switchboard"
      fields:
        Status: "[On hold|In a queue|Transferred|Cut off]"
      body:
        - "We rang [round|the extensions] [this morning|today] to check who is on which, and [nobody picked up|reached no living soul|got to know the recordings]."
        - each: suspect
          clue: true
          line: "{person} [is on|has|can be missed on] {it.the}, where the greeting [is|consists of|ends with] [a long sigh|a minute of rustling|the words ‘is it on’|a promise to be back soon|somebody eating an apple|an apology in advance|a small scream and a beep|advice to send an email]."
      finding: "{person} [now has|is now on|currently holds|is now down for] {it.the}."

  - role: "Key for the vending machine"
    plural: "vending keys"
    values: ["vending key 61", "vending key 64", "vending key 72", "vending key 77", "vending key 83", "vending key 86", "vending key 92", "vending key 95"]
    does: "[buys snacks with|has|gets drinks with] {it.the}"
    trace:
      type: record
      title: "[Vending machine|Refreshment system|Snack and security] [audit roll|statement|log]"
      from: "Vending Services"
      body:
        - "[To save money|After a budget review|By an error in the tender], the vending key is also the security key, and nothing official can be done without one. [Each key|A key] works only for its holder, [the machine being strict about credit|on account of the chocolate|which is more than can be said for the machine]."
        - line: "On {when}, when {deed}, the only key [in use|in a slot] was {it.the}, so [its holder that day|whoever had it then] did it."
          clue: true
        - "The [transaction|task|operation] earned [a free soup|one loyalty point|a small hot chocolate], which [was dispensed before the cup|has since expired|went uncollected]."
      finding: "On {when}, when {deed}, only {it.the} was [active|in use]: [whoever held it that day|its holder at the time] did it."
    owners:
      type: spreadsheet
      title: "[Vending machine|Snack machine] [refund claims|grievances|disputes], [by key|still open]"
      from: "Vending Services"
      body:
        - "Claimants are [listed|shown] with the key they hold [now|today]. [Please|Kindly|Once again, please] do not [rock|kick|reason with] the machine, which [remembers|has a lawyer|is doing its best]."
      table:
        columns: ["Claimant", "Key", "Grievance"]
        rows:
          - each: suspect
            clue: true
            line: ["{person}", "{it}", "[Asked for|Paid for|Pressed for] [tea|coffee|peanuts|water|a biscuit], got [soup|a lid|steam|a spring|a warm spoon|an error in Latin|the noise only]"]
      finding: "{person} [now has|is the present holder of|currently holds|is now down for] {it.the}."
