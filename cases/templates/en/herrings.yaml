# Each herring explains one oddity and nothing more: its suspect may still be the culprit.
herrings:
  # Hush money
  - vars:
      fee: "{money:1800-4200}"
      payer: "[Larch Court|Quince Row|Upper Tansy|Medlar Close] Holdings"
      instrument: "[the bagpipes|the tuba|the accordion|the alphorn|the musical saw]"
    suspicion:
      type: bank_statement
      title: "Personal statement, [left in the scanner|found behind the radiator|used as a bookmark|pinned up by mistake]"
      fields:
        Account holder: "{suspect}"
      table:
        columns: [Details, Out, In]
        rows:
          - ["[Chemist|Supermarket|Hardware shop|Gym, unvisited]", "{money:12-60}", ""]
          - {line: ["{payer}: [FOR YOUR SILENCE|TO KEEP QUIET|SILENCE, AS AGREED|NOT A SOUND]", "", "{fee}"], clue: true}
          - ["[Cheese, the good kind|Taxi, very short distance|Silk pyjamas|Oysters, first attempt]", "{money:30-90}", ""]
      body:
        - "We [notice|could not help noticing] that you have some money, and [would like to be closer|have assigned you a friend|are sorry about our last letter]."
      finding: "{suspect} [was paid|received|banked] {fee} [to keep quiet|for staying silent]."
    explanation:
      type: contract
      title: "[Terms of peace|Deed of quiet|Armistice|Settlement] with the neighbours"
      fields:
        Parties: "{suspect}; the residents, trading as {payer}"
      body:
        - {line: "1. {payer} shall pay {suspect} {fee} [never again to play|to stop playing] {instrument} [at home|within a mile of the street|in any room with a wall].", clue: true}
        - "2. The money was raised [by a raffle|door to door|at a single meeting] in [eleven minutes|under an hour|an atmosphere of great unity]."
        - "3. [Humming|Whistling|Tapping] is allowed [on birthdays|until noon|in case of fire]."
      finding: "The {fee} came from neighbours who [could no longer bear|had heard enough of|wanted an end to] {instrument}."
    why: "The [hush money|payment for silence] was [exactly that|meant literally]: the neighbours paid {suspect} to give up {instrument}."
    excuse: "[Certain people|Some people I know|A number of people] [felt that enough had been heard from me|made me an offer, and it was hurtfully generous|asked me for something, and I am still not over it]."
    denial: "Nobody has ever [paid me|given me a cent] to keep quiet[ about anything|, and nobody could afford to|, as my colleagues will tell you]."
    retreat: "[All right|Very well|Fine], I took the money, but [it was a private matter|it cost me more than you know|the loss is the world's]."

  # Shredding
  - vars:
      pages: "{number:610-980}"
      novel: "[Accruals of the Heart|The Duke of Compliance|Forbidden Appendix|Passion, Net of Tax|Any Other Business, My Love]"
    suspicion:
      type: it_ticket
      title: "Shredder [on fire, slightly|too hot to approach|making a noise like a goose|has stopped and will not say why]"
      from: a
      fields:
        Priority: "[Warm|Smouldering|High|Rising]"
      body:
        - {line: "{suspect} put {pages} pages through the shredder [in one go|without a break], [with the lights off|standing so that nobody could see|muttering “nobody must ever read this”].", clue: true}
        - "[Afterwards|When it was over], {suspect:he/she} [stirred the bits|took half the bits home|asked if there was a finer setting]."
        - "The only [word|scrap] I could [make out|rescue] was [“guilty”|“secret”|“must never know”]."
      finding: "{suspect} [shredded|destroyed] {pages} pages [in secret|in a hurry|and wanted no readers]."
    explanation:
      type: email
      title: "Your [manuscript|submission|novel|parcel]"
      from: "Bittern Quill Books"
      to: suspect
      body:
        - "Thank you for [sending us|exposing us to] “{novel}”, which [our reader finished before resigning|we have read in relays|arrived despite our guidelines]."
        - "It is [rare|unusual] for a love scene to [have an agenda|be minuted|end in action points|include a table]."
        - {line: "We [advised|begged] you to shred all {pages} pages, and are [grateful|relieved|moved] to hear that you have done so at work.", clue: true}
      finding: "The {pages} shredded pages were {suspect}'s [rejected|unpublishable|unwanted] [novel|romantic novel]."
    why: "{suspect} shredded “{novel}”, a novel, [on professional advice|at a publisher's request|for the public good|and literature is no poorer]."
    excuse: "[Those pages|Those papers] [took six years of my life|were not ready to be seen|would have been misunderstood], and I [would rather not discuss them|have nothing to add]."
    denial: "I have never [shredded|fed that shredder] [so much as a receipt|a single page|anything at all]."
    retreat: "[So|All right,] I shredded [a few hundred pages|one document, a long one], and [it hurt|I was advised to|parts of it were good]."

  # Late nights
  - vars:
      nights: "{number:7-16}"
      dance: "[the tango|the rumba|the paso doble|the cha-cha|the Viennese waltz]"
    suspicion:
      type: record
      title: "[Night patrol|Out-of-hours patrol|Alarm company]: [observations|matters arising|report]"
      from: "Owlight Patrols"
      body:
        - {line: "On {nights} nights our driver [saw|observed] {suspect} inside {building} after midnight, [dragging something from wall to wall|going back and forth with something long|moving furniture and counting aloud].", clue: true}
        - "Caught in the [torch|headlights], {suspect:he/she} [froze with one arm in the air|sank slowly below the window|pretended to be a lamp]."
        - "Our driver did not [go in|intervene], as [that is the Gold package|it was drizzling|you pay only for looking]."
      finding: "{suspect} was [seen|spotted] [in the building|on the premises] after midnight on {nights} nights."
    explanation:
      type: hr_record
      title: "[Accident book|Injury report|Near-miss form|First-aid log]: one ankle"
      fields:
        Injured party: "{suspect}"
        Cause: "[Ambition|A turn|Overconfidence|The chorus]"
      body:
        - {line: "{suspect} has spent {nights} nights here practising {dance} with [a mop|a stepladder|a roll of carpet], for [a cousin's wedding|a beginners' medal|a school reunion].", clue: true}
        - "{suspect:He/She} [says|explains] that at home [there is no room to turn|the dog joins in|the people downstairs call out marks]."
        - "{b}, who [took the statement|brought the ice], [asked for a demonstration and regrets it|awards it a four|suggests letting the equipment lead]."
      finding: "{suspect} spent those {nights} nights [practising|rehearsing|attempting|losing to] {dance}."
    why: "The midnight [visits|goings-on] that the patrol saw were {suspect} [learning|rehearsing|falling over during] {dance}."
    excuse: "There are [steps in life|certain steps] that a person [has to take|must go through] [alone|without an audience|when the building is empty]."
    denial: "I have never been [here|in this building] after midnight[ in my life|, not on what they pay me|, since I am asleep by ten]."
    retreat: "[Some|A few|Several] nights, [then|I admit], and [I have the bruises to show for it|I am getting better|I put the furniture back]."

  # A sinister phrase
  - vars:
      plant: "[the rubber plant|the big fern|the cheese plant|the spider plant|the old begonia]"
      patient: "[Gerald|Mildred|the Chairman|Big Susan]"
    suspicion:
      type: chat
      title: "[Posted in the wrong channel|Sent to everyone in error|Deleted, but not quickly enough|A message meant for someone else]"
      messages:
        - {line: {from: suspect, text: "I [take|have been taking] a little [every week|at a time] and [nobody here has noticed|nobody ever checks|they have no idea]."}, clue: true}
        - {from: suspect, text: "[By spring|In a year|At this rate] [I will have most of it at home|there will be enough for both of us|we can start thinking bigger]."}
        - {from: a, text: "[Sorry|Um|Hello], was that meant for [all of us|the fire drill channel|the whole building]?"}
        - {from: suspect, text: "[That was autocorrect|I sat on my phone|Those are song lyrics|Please enjoy your afternoon]."}
      finding: "{suspect} [boasted of|let slip about|admitted to] taking a little at a time, [unnoticed|undetected]."
    explanation:
      type: meeting_notes
      title: "[Houseplant Rescue League|Friends of the Office Plant|Society for Neglected Foliage|Pot Plant Relief]: minutes"
      body:
        - {line: "1. {suspect} has been taking a little at a time from {plant} at work, and [has now rooted|is now raising] {number:12-40} cuttings [in the bath|on the stairs|in yoghurt pots].", clue: true}
        - "2. The parent plant, known as {patient}, [is watered only with cold coffee|last saw daylight in a reorganisation|has sat through every budget meeting|is dusted but never fed]."
        - "3. Members are [reminded|again asked] to [check which channel they are in|sound less like a gang|stop saying “the merchandise”]."
      finding: "What {suspect} [boasted of taking|wrote about taking] was cuttings [from|off] {plant}."
    why: "The [alarming|stray|sinister] message was about cuttings, which {suspect} was [liberating|rescuing] from {plant}."
    excuse: "[Out of context|Written down|Read in that voice], [anything sounds bad|it does sound organised|it loses its tenderness]."
    denial: "I have never [said|written|told anyone] that I was taking anything from [this place|here], [even as a joke|in any quantity]."
    retreat: "I [wrote it|did type that], [yes|all right], but [it grows back|it was being wasted here|it is better off with me]."

  # Secret meetings
  - vars:
      project: "Project [Nightjar|Black Ice|Undertow|Long Shadow|Scorpion]"
      topic: "[percentages|long division|fractions|the 24-hour clock|decimal points]"
    suspicion:
      type: email
      title: "[Who keeps booking|What is going on in|I would like to use|A question about] the meeting room"
      from: a
      to: contact
      body:
        - {line: "{suspect} has met [a stranger|an outsider|a woman nobody knows] there {number:5-11} times, [with the blinds down|with a chair against the door], under the name {project}.", clue: true}
        - "Through the [wall|keyhole|air vent] I heard [“nobody here must find out”|“we go over it until you have it straight”|“if they ask you, show no fear”]."
        - "I was not [listening|spying], [merely resting my head|only checking the paint|and the glass was for water]."
      finding: "{suspect} [holds|has been holding] [secret|closed] meetings with an outsider, as {project}."
    explanation:
      type: invoice
      title: "[Little Owls|Clever Clogs|Bright Buttons|Top of the Class] Tutoring"
      from: "Miss Pettifer"
      to: suspect
      table:
        columns: [Item, Amount]
        rows:
          - {line: ["[Private|Discreet] lessons in {topic} for {suspect}, at {suspect:his/her} workplace, booked as {project} [at the pupil's insistence|to spare the pupil's feelings]", "{money:180-420}"], clue: true}
          - ["[Gold stars|Counting beans|Coloured blocks|Stickers, dinosaur]", "{money:3-9}"]
      body:
        - "{suspect.first} [tries hard|is a pleasure to teach], and after [years of nodding in meetings|a whole career of guessing] is [gaining on|not far behind] my nine-year-olds."
      stamp: "[Paid by the pupil|Paid privately|Good effort|Much improved]"
      finding: "{project} was {suspect}'s [private|secret] [tuition|coaching] in {topic}."
    why: "The [stranger|outsider] at {project} was a children's tutor, [explaining|taking {suspect} through] {topic}."
    excuse: "{project} is [at a delicate stage|a matter of personal development|on a need-to-know basis], and [I am told it is going well|there is a test coming]."
    denial: "I have [never heard of|nothing to do with] {project}, and I [meet nobody from outside|never have visitors|avoid meetings on principle]."
    retreat: "[There were meetings|I do see someone], [yes|I admit], and I [have learnt a great deal|do the homework|am not the slowest she has had]."

  # A false name
  - vars:
      alias: "[Dr Valentine Storm|Madame Zenobia|Captain Orion Vane|Professor Celeste Moon]"
      journal: "[Filing Monthly|The Laminator|Modern Stapling|Corridor and Stairwell]"
    suspicion:
      type: email
      title: "Post for [someone who does not exist|a person we do not employ|nobody|an unknown colleague]"
      from: "The post room"
      to: contact
      body:
        - "[Envelopes|Letters] keep [arriving|turning up] for {alias}, and some [feel like cheques|are marked Remittance|sound like money]."
        - {line: "{suspect} [collects them|takes them all] and signs as {alias}, [with a flourish|without hesitating|in purple ink].", clue: true}
        - "[Staff are allowed|Our system allows] one name each, [as you know|except on marriage|and that is a struggle]."
      finding: "{suspect} [receives|signs for|collects] [post|letters] under the false name {alias}."
    explanation:
      type: contract
      title: "{journal}: [contributor's agreement|terms for columnists|freelance terms|column renewal]"
      body:
        - {line: "1. {suspect} shall [write|supply] our horoscopes under the name {alias}, for {money:8-19} [a month|an issue|a zodiac].", clue: true}
        - "2. [Capricorn|Virgo|Libra|Taurus] shall not again be told to [“wash up your own spoon”|“stop sighing, we can all hear you”|“give back the hole punch”]."
        - "3. The [stars|planets] shall not [refer to|mention] {b} [by name|by job title|more than twice a year]."
      finding: "{alias} is the [pen name|name] under which {suspect} [writes|makes up] horoscopes."
    why: "The false name was a pen name: {suspect} [writes|invents|makes up] the horoscopes [in|for] {journal}."
    excuse: "I [had a feeling|could have told you] that [a stranger would come with questions|this would be a difficult week|today would be bad for confidences]."
    denial: "I have [only ever used|never used any but] my own name, and {alias} [means nothing to me|sounds made up|is a stranger to me]."
    retreat: "I am {alias} [in a small way|some evenings|part-time], and [people rely on me|I did not see this coming]."

  # A one-way ticket
  - vars:
      haven: "[Panama|Paraguay|Madagascar|Mongolia|Vanuatu]"
      cargo: "[parrot|tortoise|iguana|goose]"
    suspicion:
      type: hr_record
      title: "Leave request, [open-ended|marked urgent|incomplete|filled in at speed]"
      fields:
        Employee: "{suspect}"
        Reason: "[Rather not say|A delivery|Unfinished business|Left blank, then underlined]"
      body:
        - {line: "{suspect} has [bought|booked] a one-way ticket to {haven} and [cannot|will not] give a date of return.", clue: true}
        - "{suspect:He/She} asked [how closely customs look in boxes|whether our post can be traced|what one may take across a border], [casually|twice|in a whisper]."
        - "[Approval|A decision] awaits [a form with a box for this|someone who is on leave|the end of the audit]."
      finding: "{suspect} [has|holds|has bought] a one-way ticket to {haven}[ and no date of return|, with no word on coming back]."
    explanation:
      type: email
      title: "Your late aunt's [will|wishes|estate|last instructions]"
      from: "Mudge and Daughter, Solicitors"
      to: suspect
      body:
        - {line: "The will [requires|obliges] you to escort her {cargo} to {haven}, [to retire|to see the world|for the climate], and the estate will buy your ticket home once it has settled in.", clue: true}
        - "It [must have|is used to having] [the window seat|a bedtime story|the last word], and it [bites|dislikes you|knows what you said at the funeral]."
        - "[For your trouble|In return], you inherit [the travelling crate|her good opinion|a second, older animal]."
      finding: "{suspect} is [flying|going] to {haven} to [deliver|escort|resettle] a late aunt's {cargo}."
    why: "The one-way ticket was [an aunt's last wish|a term of an aunt's will]: {suspect} has to [take|escort|deliver] the old lady's {cargo} to {haven}."
    excuse: "[It is a family obligation|I am going with someone|It was not my idea], and [we do not get on|I am dreading it|the less said the better]."
    denial: "I have no [plans|ticket|arrangements] to [leave the country|go abroad], [now or ever|and I do not own a suitcase]."
    retreat: "[One|A single] ticket, [yes|all right], but [I would give anything not to go|nobody could call it a holiday|I shall be in the middle seat]."

  # A file that must go
  - vars:
      recording: "[MTG|REC|CALL]-{number:2100-8900}"
      turn: "[sing both halves of a duet|accept an imaginary award|give the cat its annual appraisal|commentate on the making of some toast]"
    suspicion:
      type: it_ticket
      title: "[Delete|Destroy|Erase] a file [permanently|for ever|today, please]"
      from: suspect
      fields:
        Priority: "[Highest|Above highest|Personal|Whatever is fastest]"
      body:
        - {line: "Please [wipe|erase] {recording} and every backup [before the auditor sees it|before anyone investigates], because it would [finish me here|be the end of me].", clue: true}
        - "Do not [open it|look at it|peek at it][ first|, even a bit|, I will know]."
        - "If it [helps|is quicker], I [own a hammer|can bring a magnet|know a deep lake]."
      finding: "{suspect} [begged|asked|urged] IT to [wipe|destroy] the file {recording} before it was examined."
    explanation:
      type: chat
      title: "IT support, [among themselves|internal|the other channel|off the record]"
      messages:
        - {from: "First-line support", text: "I [opened|played] {recording}, [purely to check its size|by accident, three times|as we were asked not to]."}
        - {line: {from: "First-line support", text: "It is [only|just] a video call where {suspect} forgets to hang up and goes on to {turn}, for {number:12-40} minutes."}, clue: true}
        - {from: "Second-line support", text: "[Policy says|I am afraid] we must keep it for [seven years|training purposes|morale]."}
        - {from: "First-line support", text: "It is the [first|only] thing we have ever [backed up successfully|restored on the first try|had no trouble finding]."}
      finding: "{recording} is [only|merely] a call that {suspect} [forgot to leave|failed to hang up], with embarrassing results."
    why: "The [doomed|dreaded|fatal] file was a [video|recording] in which {suspect}, thinking the call over, went on to {turn}."
    excuse: "[Everyone|Any professional] has [half an hour|one afternoon|a moment] that they would like [back|struck from the record]."
    denial: "I have never asked [anyone|IT] to [delete|wipe|erase] [a file|anything]."
    retreat: "I asked, [yes|all right], and [if you have any mercy you will leave it there|so would you have|please tell me you have not opened it]."

  # A second set of books
  - vars:
      book: "the [green|black|red|little grey] ledger"
      saying: "[going forward|in a very real sense|to be perfectly honest|just very quickly|at the end of the day]"
    suspicion:
      type: email
      title: "[The real numbers|Our arrangement|Not for the official file|Between ourselves]"
      from: suspect
      to: "Undisclosed recipients"
      body:
        - {line: "I keep the [real|true] figures in {book}, which {contact} must [never see|never hear of|on no account find].", clue: true}
        - "[Last month|The last quarter] was [our best yet|beyond anything we hoped|almost too easy], and [everyone will get their share|I will pay out in the usual way]."
        - "If [challenged|anyone asks], [cough|say it is poetry|talk about the weather]."
      finding: "{suspect} keeps [the real figures|a second set of figures] in {book}, [hidden|kept] from {contact}."
    explanation:
      type: spreadsheet
      title: "A [page|leaf|loose sheet|photocopy] from {book}"
      table:
        columns: [Occasion, Count, Winnings]
        rows:
          - ["[Budget meeting|Planning day|Weekly catch-up|A quick word]", "{number:14-38}", "{number:3-9} [toffees|paper clips|mints|biscuits]"]
          - ["[Fire drill|Leaving speech|Voicemail|Minute's silence]", "{number:3-9}", "[Rolled over|Disputed|Eaten|Stewards' inquiry]"]
      body:
        - {line: "{book} is {suspect}'s [sweepstake|book of bets] on how often {contact} says “{saying}”, and [all stakes|winnings] are [paid in kind|worth nothing whatever].", clue: true}
        - "[Prompting|Asking a follow-up question|Looking puzzled on purpose] is [cheating|forbidden|a foul]."
      finding: "{book} [only counts|records bets on] how often {contact} [says|comes out with] “{saying}”."
    why: "The second set of books was [a sweepstake|an office bet], [run|kept] by {suspect}, on the words “{saying}”."
    excuse: "[Some|Certain] figures are [kinder|better|safer] kept from [management|the person they concern]."
    denial: "I keep no [private|unofficial] [figures|books], and I hide nothing from {contact}."
    retreat: "There is a ledger, [yes|I grant you], and it is [the only accurate one in the building|what gets people through meetings|kept beautifully]."

  # An envelope of cash
  - vars:
      cash: "{money:300-900}"
      crop: "[pumpkin|marrow|leek|cabbage|turnip]"
      champion: "[Goliath|The Duchess|Big Brenda|Fiscal Drag]"
    suspicion:
      type: chat
      title: "[Did anyone else see that|Out by the bins|Not gossip, but|From the window]"
      messages:
        - {line: {from: a, text: "I [just saw|have just watched] {suspect} hand a packet to a man [in a van|behind the bins|at the back gate] and count out {cash} in return."}, clue: true}
        - {from: b, text: "[Did they say anything|Could you hear|And then|Go on]?"}
        - {from: a, text: "The man said [“this is going to be huge”|“my rivals must not know”|“if this is as good as the last lot, I want more”|“you never saw me”]."}
        - {from: b, text: "[I never get|Nobody offers me] [envelopes|that kind of networking|anything but leaflets]."}
      finding: "{suspect} [took|accepted|was handed] {cash} in cash from a stranger, [for|in return for] a packet."
    explanation:
      type: record
      title: "[Giant Vegetable Society|Allotment League|Heavy Produce Club|Growers' Guild] newsletter"
      body:
        - {line: "{suspect} has sold {number:3-8} seeds of {suspect:his/her} [prize|record-breaking] {crop}, {champion}, for {cash} in cash, [handed over outside {suspect:his/her} workplace|to a member who called at {suspect:his/her} work].", clue: true}
        - "The buyer [asks not to be named|wishes to remain anonymous], [as usual, Norman|after last year's business with the slugs|and should not have used his own van]."
        - "{champion} [left the show by forklift|is survived by a great deal of soup|could be seen from the ring road|had to be weighed at the vet's]."
      finding: "The packet that [fetched|earned {suspect}] {cash} held [prize|champion|giant] {crop} seeds."
    why: "The [cash|money] was for seeds: {suspect} grew {champion}, a [famous|celebrated|very large] {crop}."
    excuse: "[It is a small world|I move in certain circles|There is a market], and [the people in it are ruthless|it is very competitive|discretion is everything in it]."
    denial: "I have never [taken|accepted] cash from [anyone|a stranger] [on these premises|anywhere near this building]."
    retreat: "[Money changed hands|He paid me], [yes|all right], for something [that was mine to sell|I produced myself|that took a lot of manure]."

  # A question for a lawyer
  - vars:
      years: "{number:12-19}"
      volume: "[Beat Procrastination Today|Getting Things Back on Time|Improve Your Memory|The Ten-Minute Tidy]"
    suspicion:
      type: email
      title: "[A hypothetical question|Asking for a friend|In strict confidence|Do you do prison cases]"
      from: suspect
      to: "Snell Criminal Defence"
      body:
        - {line: "I have [taken|kept] something that is not mine, [the sum grows every day|the amount keeps going up], and I [need to know|must ask] whether I will go to prison.", clue: true}
        - "[At first|In the beginning] I [meant to put it back|thought nobody would notice|told myself it was only for three weeks]."
        - "Would it [help|count in my favour] if I [went in wearing a suit|gave myself up|left it on the step and ran]?"
      finding: "{suspect} [asked|consulted] a criminal lawyer about [prison|going to prison], having kept something."
    explanation:
      type: invoice
      title: "[Legal advice|Professional services|Consultation|Advice given], with our [compliments|sympathy]"
      from: "Snell Criminal Defence"
      to: suspect
      table:
        columns: [Item, Amount]
        rows:
          - {line: ["[Advising|Assuring] {suspect} that nobody is [jailed|sent to prison] over a library book, even “{volume}”, even {years} years late", "{money:150-300}"], clue: true}
          - ["[Saying it again, slowly|Tissues|Keeping a straight face|Telling the other partners]", "{money:20-60}"]
      body:
        - "The library [caps its fines at $5.00|has since bought another|had not noticed|is now a climbing wall]."
      finding: "{suspect} [went to|wrote to|paid] the lawyer about a library book, {years} years [overdue|late]."
    why: "The [confession|letter] to the lawyer [concerned|was about] a library copy of “{volume}”."
    excuse: "That is between me[, my lawyer and my conscience| and my lawyer| and the proper authorities], and [I have lost enough sleep|I am nearly ready to face it]."
    denial: "I have never [needed|written to|so much as approached] a [lawyer|criminal lawyer]."
    retreat: "I [took advice|asked one question], [yes|it is true], about [an old matter|something long overdue|a chapter I have not finished]."

  # High living
  - vars:
      villa: "[Villa Paradiso|Belvedere Lodge|Château Splendide|Palazzo Serena]"
      pet: "[hamster|guinea pig|gerbil|rabbit]"
      tenant: "[Mr Biscuit|Admiral|Lady Margaret|Dividend]"
    suspicion:
      type: email
      title: "{villa} is [ready|finished|nearly yours|complete]"
      from: "Prestige Residences"
      to: suspect
      body:
        - {line: "Your new [residence|property], {villa}, now has its {number:5-9} bedrooms, [ballroom|roof terrace|east wing] and [private gym|spiral staircase], and we thank you for paying in cash.", clue: true}
        - "Few of our clients [on an ordinary salary|in your line of work] [insist on|stretch to] [marble|a turret|a second turret]."
        - "As [you asked|agreed], [your colleagues will hear nothing from us|it is not in your name|we shall be discreet]."
      finding: "{suspect} [paid cash for|has quietly bought] {villa}, [a mansion|a luxury residence]."
    explanation:
      type: invoice
      title: "[Delivery note|Final account|Receipt|Completion statement] for {villa}"
      from: "Prestige Residences"
      to: suspect
      table:
        columns: [Item, Amount]
        rows:
          - {line: ["{villa}, [plywood|flat-packed], {number:60-90} cm high, for {suspect}'s {pet}", "{money:70-140}"], clue: true}
          - ["[Brass plate|Doormat|Title deeds|Family crest] in the name of {tenant}", "{money:5-15}"]
      body:
        - "We are sorry to [hear|learn] that {tenant} [prefers the box|has eaten the staircase|uses only one corner], but that is [usual at this end of the market|not covered]."
      finding: "{villa} is a [toy-sized|miniature|very small] [house|mansion] for {suspect}'s {pet}."
    why: "{villa} [stands on a sideboard|fits on a shelf|came by post] and [belongs to|houses] {tenant}, {suspect}'s {pet}."
    excuse: "It is for [a dependant|someone very dear to me|a close companion], who [is used to a certain standard|keeps odd hours|needs room to run]."
    denial: "I have bought no [property|house|residence] of any [kind|size], [not on my salary|with cash or otherwise]."
    retreat: "I [bought it|paid for it], [yes|all right], but [I shall never set foot in it|it is smaller than it sounds|I could not possibly live there]."

  # Someone else's signature
  - vars:
      tries: "{number:30-90}"
      greeting: "[All the best|Onwards and upwards|Have a good one|You are a valued resource]"
    suspicion:
      type: record
      title: "Found [in the recycling|under the flip chart|behind the photocopier|by the cleaners]"
      fields:
        Handed in by: "{a}"
      body:
        - {line: "One [notepad|exercise book], labelled as {suspect}'s, in which {contact}'s signature has been [practised|copied out] {tries} times.", clue: true}
        - "The [last few|later ones] are [better than the original|flawless|rather moving]."
        - "A note [in the margin|at the bottom] says [“more impatient”|“remember, does not care”|“faster, as if late for something”]."
      finding: "{suspect} [practised|copied|rehearsed] {contact}'s signature {tries} times[ in a notebook|, and got good at it]."
    explanation:
      type: hr_record
      title: "[Additional duties|Delegation of warmth|Change to job description|Special responsibility] (confidential)"
      fields:
        Employee: "{suspect}"
        Extra pay: "[None|The experience|Under review|Leftover cake]"
      body:
        - {line: "{suspect} is to [learn|master] {contact}'s signature and put it on all staff birthday cards, since management [values the personal touch|is too busy to be thoughtful|cannot keep track of who is who].", clue: true}
        - "The [approved|authorised] message is “{greeting}”, [with one exclamation mark after ten years' service|whatever the circumstances|in blue]."
        - "{b}, who [has kept every card|has one framed|wept at the last one], [must never know|is not to be told]."
      finding: "{suspect} was [told|instructed|assigned] to copy the signature, for [staff|office] birthday cards."
    why: "{suspect} [learnt|practised] the signature [on orders|as an official duty], to write “{greeting}” in birthday cards."
    excuse: "I [cannot explain that|am not free to say] without [hurting a lot of people|spoiling something|breaking at least one heart]."
    denial: "I have never [copied|imitated|tried out] [anyone's|another person's] signature[|, and can barely do my own]."
    retreat: "I can do it, [yes|I admit], and it has [brought people nothing but joy|never earned me a thank-you|given me a bad wrist]."

  # Blackmail
  - vars:
      menace: "[The Shadow|The Viper|The Claw|Nemesis]"
      game: "[snakes and ladders|snap|dominoes|hide-and-seek|ludo]"
    suspicion:
      type: email
      title: "[I know|I saw|Time is running out|You have until Saturday]"
      from: "Sender withheld"
      to: suspect
      body:
        - {line: "I know [what you did|how you cheated|how you really won], {suspect}, and your last payment [was not enough|was an insult|has run out].", clue: true}
        - "[Double it|Leave the rest in the usual place], or [everyone hears|I tell them all|I start talking]."
        - "[Yours sincerely|Best wishes|Kind regards|You have been warned], {menace}."
      finding: "{suspect} [is being blackmailed by|has been paying off|is in the grip of] someone [called|signing as] {menace}."
    explanation:
      type: email
      title: "[About your niece|An apology is coming|She had my tablet|Sorry about the threats]"
      from: "Your sister"
      to: suspect
      body:
        - {line: "{menace} is your niece, who is {number:7-9}, and [saw|caught] you cheating at {game} [on her birthday|at Granny's|while she had chickenpox].", clue: true}
        - "[Please stop|You must stop] paying her in [sweets|stickers|chocolate coins], as she has [taken on staff|started lending them at interest|moved on to the dentist]."
        - "Her teacher [says|tells us] she has [a future in management|leadership qualities|a gift for persuasive writing]."
      finding: "{menace} is {suspect}'s [small|young] niece, and the [secret|offence] is cheating at {game}."
    why: "The blackmailer was [a child|a niece, still at primary school], who had [caught|seen] {suspect} cheating at {game}."
    excuse: "You [do not know|have no idea] [who you are dealing with|what that person is capable of], so [leave it alone|keep your voice down]."
    denial: "Nobody [has ever threatened me|is blackmailing me], and I have [paid nobody off|never bought anyone's silence]."
    retreat: "I have [made a few payments|been paying], [yes|all right], and [you would too if you had met her|it only makes her stronger|I have to face her at the weekend]."
