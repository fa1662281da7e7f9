# Filler that suits any client and any crime.
noise:
  - type: email
    title: "The thermostat, [again|for the last time|and what it says about us|a personal statement]"
    from: a
    to: b
    body:
      - "[Somebody|A person|A colleague I shall not name] has moved it [by one degree|by half a degree|while I was at the dentist], and I [think we both know who|am writing only to you]."
      - "I am typing this [in mittens|under a blanket|with a pencil, for lack of feeling], and [my tea has a crust|I can see my own sighs|the stapler has stuck to my hand]."
      - "Facilities [claim|keep saying] that it [is not connected to anything|has no wires behind it|is the doorbell], which is [not the point|just what you would want me to think]."

  - type: email
    vars:
      mascot: "[Clive|Bernadette|Sir Reginald|Doris]"
    title: "[Out of office|Away|Elsewhere|Currently unavailable] ([automatic reply|do not reply|no end date])"
    from: a
    to: b
    body:
      - "I am [in the building|present|at work] but [out of office in a wider sense|not accepting new information|thinking until further notice]."
      - "For [urgent matters|anything pressing] please try {c}, whose automatic reply will [send you back to me|suggest me|explain why not]."
      - "For [everything else|emotional support|a faster response], speak to {mascot}, who is [a cactus|the pigeon on the sill|a fire extinguisher] and [has never lost an attachment|is a good listener]."

  - type: email
    title: "[Compulsory|Mandatory|Scheduled] [fun|spontaneity|joy]"
    from: "Staff Engagement Committee"
    to: "All staff"
    body:
      - "[The survey|Your feedback] shows that morale is [low|below the range of the survey|mainly in one person], so there will be [karaoke|a treasure hunt|drumming|raft building]."
      - "Attendance is [voluntary|optional], and [will be taken|those who volunteer not to come will be seen individually|so is promotion]."
      - "{a} [has asked|wishes to know] whether we could have [the money|a window|working chairs] instead, and has been [made a team captain|put in charge of hats|given a solo]."

  - type: chat
    vars:
      leaver: "[Derek|Pauline|Young Keith|Muriel]"
    title: "[The leaving card|Card going round|Please sign, do not read|Collection, final call]"
    messages:
      - {from: a, text: "[Who has|Has anyone seen|Where is] {leaver}'s leaving card[, please| now]?"}
      - {from: b, text: "I [thought it was a sympathy card|was not told what it was for] and wrote [“at peace now”|“no more suffering”|“gone to a better place”]."}
      - {from: c, text: "[That still works|Fair enough|Accurate], but {leaver} [left two years ago|has since left and come back|withdrew the resignation in the spring]."}
      - {from: a, text: "Then [keep it moving|send it round again|pencil from now on], because [somebody is bound to go|we cannot afford another card]."}

  - type: chat
    title: "[Video call|Weekly call|Quick sync|Alignment call]: [saved chat|transcript]"
    messages:
      - {from: a, text: "{b.first}, you are [on mute|frozen|sideways|a potato], and have been [since we started|for a quarter of an hour]."}
      - {from: c, text: "[Do not fix it|Nobody touch anything|Leave it]: this is [our best meeting yet|the furthest we have ever got]."}
      - {from: b, text: "[Sorry all|Back now], I was just [opposing the whole plan|explaining why it cannot work|reading out the risks]."}
      - {from: a, text: "[Lovely|Super|Great energy], I will [put that down as agreed|minute it as support|give you the actions]."}

  - type: chat
    vars:
      beast: "[pigeon|squirrel|goose|fox|crow]"
    title: "[There is a situation|Visitor in reception|Does anyone know about wildlife|Keep the door shut]"
    messages:
      - {from: a, text: "The {beast} is [back in reception|in the meeting room again|in the corridor], [looking at the org chart|and seems to be expected|walking as if it has a two o'clock]."}
      - {from: b, text: "Has it [signed in|done the induction|watched the safety video|been given a visitor's form]?"}
      - {from: c, text: "It sat through [my whole presentation|the budget review|the values workshop] and [left at the right moment|made the only useful noise|ate the handout]."}
      - {from: b, text: "[Careful|Bear in mind], [one more visit|another week] and it [qualifies for the pension|has to have an appraisal|is senior to me]."}

  - type: invoice
    title: "[Naming the meeting rooms|Room identity project|A new voice for our doors|Signage journey]: invoice"
    from: "Blank Canvas Thinking"
    table:
      columns: [Item, Amount]
      rows:
        - ["[Listening to|Sitting in|Spending time with] the rooms, [two days|barefoot|at dawn]", "{money:120-260}"]
        - ["Renaming Room 1 [“Possibility”|“Summit”|“Ignite”|“The Orchard”]", "{money:60-140}"]
        - ["Small sign [underneath|beside it], [saying|explaining that it is] “Room 1”", "{money:20-50}"]
    body:
      - "Our [consultant|storyteller] [apologises for missing|was unable to attend] the launch, having [failed to find the room|gone to the wrong room]."

  - type: invoice
    title: "[Ice sculpture|Carving in ice|Centrepiece, frozen], for the [cost-cutting|austerity|savings] launch"
    from: "Glacial Occasions"
    table:
      columns: [Item, Amount]
      rows:
        - ["The word [THRIFT|PRUDENCE|RESTRAINT|PERMANENCE], in ice, [floodlit|waist high]", "{money:180-340}"]
        - ["Waiting [time|charge] while [the speeches overran|someone found the right cable|the slides were read aloud]", "{money:30-80}"]
        - ["[Mop|Bucket|Towels|Wet floor sign], hire of", "{money:8-20}"]
    body:
      - "We [cannot|regret that we do not] [give refunds on|accept returns of] [water|the puddle|what is now the carpet]."

  - type: invoice
    title: "[Tracing|Investigating|Attending to] [a beep|the beep|an intermittent beep]"
    from: "Harker and Son, Electrical"
    table:
      columns: [Item, Amount]
      rows:
        - ["First visit: [no beep|beep declined to appear|stood in silence with {a}|beep stopped as we knocked]", "{money:45-90}"]
        - ["Second visit: removed [the ceiling|every battery in the building|a wall, in good faith|something that was humming]", "{money:90-180}"]
        - ["Third visit: beep [traced to|found in] [a musical birthday card|our own equipment, left on the first visit|a starling]", "{money:45-90}"]
    body:
      - "{b} [says|reports] that {b:he/she} [cannot work without it|misses it|still hears it], and we [can quote for a new one|have a beep in stock]."

  - type: expense_report
    vars:
      fare: "$[1.20|1.85|2.10|0.95]"
    title: "Letter to the bus company about {fare}, [fourth|sixth|ninth] [attempt|submission]"
    from: a
    table:
      columns: [Item, Decision, Amount]
      rows:
        - ["[One fare, charged twice|Change, never given|One connection, missed|One coin, swallowed by the machine]", "Refused: receipt [is creased|is the wrong shape|was stapled on the left|faded while we considered it]", "{fare}"]
        - ["[Photocopies|Postage|Aspirin] for the [previous|earlier] attempts", "Approved [at once|without comment|with thanks|in error]", "{money:9-24}"]
    body:
      - "It [is no longer|was never] about the money, and [my children will carry on the fight|I have cleared my weekends|I have bought a ring binder]."
    stamp: "[Resubmit|Wrong form|See overleaf|Nearly]"

  - type: expense_report
    title: "For the insurers: [resilience|leadership|trust-building|team spirit] [workshop|morning], incidental losses"
    from: b
    table:
      columns: [Item, Reason, Amount]
      rows:
        - ["[Spectacles|Wristwatch|Trousers|One shoe]", "Trust fall, [during which {a} took a call|begun before {a} was ready|into the care of {a}]", "{money:25-70}"]
        - ["[Spaghetti|Marshmallows|Drinking straws|Newspaper]", "Tower, [collapsed|never agreed on|built to two rival plans|still at the design stage]", "{money:3-9}"]
    body:
      - "Under “[what I learnt|key takeaways|personal growth]” I have put [“{a}”|“look first”|“carpet is thinner than it appears”]."

  - type: bank_statement
    title: "[Social club|Staff outing fund|Party fund|Seaside trip fund]: statement"
    from: "Old Meridian Bank"
    table:
      columns: [Details, Out, In]
      rows:
        - ["[Raffle|Cake sale|Sponsored silence|Guess the weight of the handbook]", "", "{money:20-35}"]
        - ["Fee for [having a small balance|paying in coins|being a valued customer|inactivity]", "{money:10-18}", ""]
        - ["Fee for [writing to you about|explaining|calculating|apologising for] the fee", "{money:10-18}", ""]
    body:
      - "At this rate you will reach your [savings goal|target] [in 340 years|shortly after the sun goes out|from the other direction]."

  - type: bank_statement
    vars:
      relic: "[Millennium Readiness|Fax Modernisation|Pager Strategy|Typewriter Transition]"
    title: "{relic} Committee: [dormant account|annual statement]"
    from: "Old Meridian Bank"
    table:
      columns: [Details, Amount]
      rows:
        - ["Balance, [undisturbed|as ever|brought forward again|resting]", "{money:11-40}"]
        - ["Interest, [rounded up|with our compliments|such as it is|for the year]", "$0.01"]
    body:
      - "To close this account, please [bring in|visit us with] both signatories, one of whom [has retired to a lighthouse|is recorded only as “Bunny”|is not speaking to the other]."
      - "Your branch is now [a wine bar|an app|a nail salon|a roundabout]."

  - type: hr_record
    title: "[Annual appraisal|Performance review|Yearly conversation|Development review]: {a}"
    fields:
      Rating: "[Meets expectations|Has met expectations socially|Present|Three, like everyone]"
    body:
      - "{a.first} gives {a:his/her} greatest weakness as [“this form”|“Tuesdays”|“candour”|“{b}”], and [supplied examples|asked for a second sheet]."
      - "In five years {a:he/she} sees {a:himself/herself} [near a window|filling this in again|finishing the mandatory training|with the good chair]."
      - "Last year's [objectives|goals] [could not be found|turned out to be someone else's|were never set], and have been [exceeded|carried forward]."

  - type: hr_record
    vars:
      offence: "[a thumbs-up|the word “noted”|a full stop|the words “as previously stated”]"
    title: "[Mediation|Grievance|Listening session|Reconciliation]: {a} and {b}"
    fields:
      Status: "[Simmering|Frosty|Ongoing|Closed, in a sense]"
    body:
      - "{a} [sent|wrote] a proposal of {number:9-30} pages, to which {b}'s [entire|whole] reply was {offence}."
      - "Asked to [say something kind about|name a strength of] each other, they offered [“punctual”|“audible”|“washes”] and [“usually leaves”|“symmetrical”|“not here at weekends”]."
      - "Both were [sent|emailed] the mediator's [summary|findings], and both replied with {offence}."

  - type: it_ticket
    title: "[Cannot set|Unable to choose|Defeated by] [a new password|my new password]"
    from: a
    fields:
      Status: "[Waiting for user|User is waiting|Escalated sideways|Solved, we feel]"
    messages:
      - {from: a, text: "It [wants|now demands] a capital, a number and [a sincere regret|a plot twist|a letter I have never used before|a bird]."}
      - {from: "IT Support", text: "Please [log in|sign in] to [read the guidance on logging in|report that you cannot|request help with this]."}
      - {from: a, text: "It [says|tells me] my new one is [too like my personality|already being used by {b}|weak, and that I know it]."}
      - {from: "IT Support", text: "[Good news|Do not worry], it [expires tomorrow anyway|has just expired|only has to last until noon]."}

  - type: it_ticket
    title: "Chair [sinks|descends|loses height] [during meetings|when I disagree|without warning]"
    from: b
    fields:
      Priority: "[Low, and getting lower|Falling|Near the floor|Gradual]"
    messages:
      - {from: b, text: "By [noon|mid-morning|the end of a call] only my [eyebrows|forehead|raised hand] can be seen."}
      - {from: "IT Support", text: "A chair [belongs to|is a matter for] Facilities, unless [it has a plug|it has Bluetooth|you can get it to show an error]."}
      - {from: "Facilities Team", text: "Anything that [goes down|crashes|stops supporting the user] is [IT|for IT|an IT matter]."}
      - {from: b, text: "Please [close this|disregard], as [nobody gives me work down here|I have found a pen I lost years ago|I have come to like the quiet]."}

  - type: it_ticket
    title: "Spellchecker [has opinions|is changing things|has turned on me|knows too much]"
    from: c
    fields:
      Category: "[Software|Software, emotional|Other|Diplomatic]"
    messages:
      - {from: c, text: "It [changes|corrects] “Kind regards” to [“Kind regrets”|“Mind the guards”|“Kindly retreat”|“King Richard”], and has done for [a year|months], it turns out."}
      - {from: "IT Support", text: "Has [anyone|any recipient] [complained|noticed|mentioned it]?"}
      - {from: c, text: "No, [but|although] {a} [has started using it too|now answers much faster|said it was the first time I had sounded sincere]."}
      - {from: "IT Support", text: "[Closing|Marking] this as [a feature|house style|an improvement]."}

  - type: meeting_notes
    title: "[Working Group|Task Force|Steering Committee] on [Fewer Meetings|Meeting Reduction]"
    fields:
      Present: "{a}, {b}, {c}"
    body:
      - "1. The group [noted|was sorry to learn] that meetings have [doubled|risen by a third|spread to the corridor] since it was formed."
      - "2. {a} [suggested|remarked] that this could have been [an email|a note|a nod], and was [asked to present the idea at a workshop|given a subcommittee]."
      - "3. [Standing up|An egg timer|Removing the biscuits] was tried, [but people adapted|and is to be discussed at length]."
      - "4. [To speed things up|Given the urgency|To finish sooner], the group will now meet [daily|twice a day|over a residential weekend]."

  - type: meeting_notes
    title: "Earthquake practice: [lessons learnt|why we had one|what went well|a frank review]"
    fields:
      Present: "{a}, {b}, {c}"
    body:
      - "1. Staff [took cover|were under their desks] in {number:19-44} minutes, [having saved their work|helped by a rumour of cake|most of it spent saying “after you”]."
      - "2. {a} [found|discovered] [a charger|an unfamiliar peace|an old appraisal] down there and [declined to come out|has asked to stay], but [must still finish the month|there is no socket]."
      - "3. The [head count|roll call] came out [two over|one too high], and we [welcome|have now inducted] [whoever that was|the surplus]."
      - "4. Any real earthquake [should be booked|must be cleared] [a week ahead|in advance] with {b}."

  - type: contract
    vars:
      prize: "[the window blind|the long stapler|the footstool|the good whiteboard pen]"
    title: "[Custody agreement|Treaty|Accord|Terms of ceasefire] concerning {prize}"
    fields:
      Parties: "{a}; {b}"
      Witness: "{c}, [reluctantly|under protest|who was only passing|who wants no part in this]"
    body:
      - "1. {a} shall [control|have the use of] {prize} [in the mornings|on odd dates|when it rains], and {b} [otherwise|at all other times]."
      - "2. Neither party shall [sigh|hum|stare|say “interesting”] during the other's [turn|tenure]."
      - "3. The [events|incident] of [last winter|the staff party|the long afternoon] shall be [called a misunderstanding|spoken of no more]."
      - "4. If either [leaves|retires], {prize} shall be [destroyed|sawn in half|buried at sea]."

  - type: contract
    title: "[Water cooler|Doormat|Lobby aquarium|Air freshener] rental: [terms|small print]"
    from: "Evermore Leasing"
    body:
      - "1. This agreement renews [itself|automatically] [every year|whenever it is read|at each full moon], and [outlives both parties|binds the customer's descendants]."
      - "2. To cancel, [write to us|call in person] on [29 February|the day before you first thought of it|a day we shall not disclose], [before dawn|quoting a number we have not given you]."
      - "3. [Fire|Flood|The end of the world] [counts as|shall be treated as] [an upgrade|a request for a second unit|normal use]."
      - "4. The customer [agrees|confirms] that it is [delighted|very happy|free to go at any time]."

  - type: spreadsheet
    title: "Risk register, [latest draft|final final|as amended|do not sort]"
    from: a
    table:
      columns: [Risk, Likelihood, What we are doing]
      rows:
        - ["[Flood|Fire|Meteor|Locusts]", "[Low|Seasonal|Amber]", "[A poster|A laminated card|We have told {b}|Hoping]"]
        - ["The one person who understands [the big spreadsheet|the boiler|the phones] [leaves|wins something]", "[High|Hinted at daily]", "[Compliments|Hiding the job pages|Laughing at the jokes]"]
        - ["Someone [reads|opens|asks about|acts on] this register", "[Remote|Negligible]", "[Small type|Calling it an appendix|Making it longer]"]
    body:
      - "All red risks have been [recoloured|changed to] [amber|coral|a warm pink], [so the position is much improved|at no cost]."

  - type: spreadsheet
    title: "[Suggestion box|Ideas box|Your Voice Matters|You Said, We Did]: [results|responses]"
    table:
      columns: [You said, We did]
      rows:
        - ["[More pay|A pay rise|Money|Wages that go up]", "[A fruit bowl|A talk on budgeting|A mural|Breathing exercises]"]
        - ["[Fix|Mend] the [leak|drip] in the [corridor|kitchen]", "[Renamed it a water feature|A larger bucket|Put a fern under it|Gave it a reference number]"]
        - ["Is this box [really|truly] [anonymous|confidential]?", "[Yes|Of course|Entirely|As we told you last time], {a.first}"]
    body:
      - "The box [has been moved|now lives] [above the shredder|somewhere higher|behind the cupboard] to [speed up processing|manage demand]."

  - type: record
    title: "Policy on policies, [version|revision|edition|draft] {number:7-31}"
    from: "Governance Office"
    body:
      - "1. No policy is valid unless [approved|written] under this policy, which [is awaiting approval|has lapsed|nobody was authorised to write]."
      - "2. Staff must [confirm|certify] that they have read it [before they may see it|by last week|with enjoyment]."
      - "3. [Common sense|Initiative|Judgement] may be used [on application|with ten days' notice|outside working hours]."
      - "4. “Must” means [“should”|“might”|“ideally”], except [for junior staff|where it means “must not”|in this sentence]."

  - type: record
    title: "[Notice|Reminder|Polite notice|Final notice] concerning [notices|signs]"
    from: "Facilities Team"
    body:
      - "The kitchen now has {number:14-37} [notices|signs], and [the light switch|the window|the sink] has not been seen [since the spring|for some time]."
      - "The one [reading|that says] [“Your mother does not work here”|“There is no washing-up fairy”|“Spoons do not wash themselves”] has received [a written rebuttal|a laminated reply|a request for evidence] from {a}."
      - "[No further notices may be put up|Notices are now banned], and [a notice to that effect is on its way|this should be displayed prominently|please put this up where everyone can see it]."
