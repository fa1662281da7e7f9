clients:
  - id: startup
    names: ["Zorbly", "Nudgewell Labs", "Quorbl", "Thrivlet", "Plinkwise", "Onwardish", "Dozelet Technologies", "Hatchmoth"]
    buildings: ["Pivot House", "Unicorn Yard", "Runway Wharf", "Ideation Works", "Moonshot Mill"]
    products: ["smart kettles", "posture sensors", "connected doormats", "sleep headbands", "self-stirring saucepans", "dog pedometers", "talking water bottles", "wireless egg timers"]
    contact_jobs: ["co-founder", "chief operating officer", "head of money"]
    intro: "{client} [is reinventing|means to disrupt|has raised a fortune to rethink] {product}, [which had not complained|at a loss on every one|for reasons given in a video]. It [has always lost money|burns money] [on purpose|according to plan], and is [hurt|startled] to find somebody doing it without a slide."
    reaction: "{culprit.first}, we [were a family|gave you share options], and [you had your own beanbag|I liked all your posts]. [What hurts is that|The awful thing is that] your little scheme was the only part of {client} that ever [made a profit|had a business model]."
    bonus: "And you [found all of it|got every last detail], [with no app|just by reading]? [Could that scale|Have you thought of raising money|Can we buy you|Is there a subscription]?"
    despair: "We shall [tell the investors|announce] that it was [a pivot|a learning]. [I am going to|Excuse me while I] [lie in the nap pod|write a post about resilience] until [the money runs out|it stops hurting]."
    noise:
      - type: email
        title: "[Exciting|Huge] news about our [journey|direction]"
        from: contact
        to: "All staff"
        body:
          - "As of [this morning|my run], we no longer [sell|make] {product}. We [offer|unlock] {product} as [a feeling|a service|a community]."
          - "[Nothing changes|Your work is the same], except [the logo, which is now lower case|that the old mission must be peeled off the stairs]. {a.first} has asked what this means for [revenue|customers], and I [love that curiosity|have arranged some coaching]."
      - type: chat
        title: "[Nap pod|The nap pod], [again|a quick one|etiquette]"
        messages:
          - {from: a, text: "[Who has|Why has somebody] booked the nap pod [until next quarter|as a recurring all-day event]?"}
          - {from: b, text: "[There is|It has] [an investor|an intern] in it, and we [think he lives there|were told not to wake him]."}
          - {from: a, text: "Then where am I [meant|supposed] to [cry|take my calls]?"}
          - {from: c, text: "The [ball pit|slide] is free [after two|once the board has finished with it]."}
      - type: meeting_notes
        title: "[Stand-up|Daily huddle], [seated|third hour]"
        fields: {Present: "{a}, {b}, {c}", Mood: "[Pumped|Humbled|Stoked|Officially excellent]"}
        body:
          - "{a.first} is [blocked by|waiting on] {b.first}, who is blocked by [this meeting|{a.first}]."
          - "Our [user|paying customer] has [written in|been in touch], and turns out to be [a test account|somebody's mother]. [Agreed|Resolved] to [count this as growth|ring the gong anyway]."
      - type: hr_record
        title: "[Unlimited|Limitless] leave: [a clarification|how it works]"
        from: "People and Vibes"
        to: "All staff"
        body:
          - "Leave at {client} is unlimited, and [we are proud|it is inspiring] that nobody has [taken any|needed it]."
          - "{a} has [asked|enquired] about [a Friday|half a day]. We [celebrate|honour] this, and have [advertised the role|set up a chat about commitment]."
    props:
      - {type: tool, name: "Sales gong", observations: "It is struck for every [sale|profitable month], and [still has the film on|a spider has moved in]."}
      - {type: notice, name: "Neon slogan", observations: "It said [FAIL FASTER|FAIL BETTER] until the second word [went out|took the advice]."}
      - {type: fridge, name: "Kombucha tap", observations: "It was [installed|voted for] instead of [pensions|a finance department], and is the only thing here with a culture."}
      - {type: tablet, name: "Growth dashboard", observations: "The line goes [up and to the right|steeply up], now that [the axes have been removed|the screen is hung upside down]."}
  - id: manufacturer
    names: ["Grimsdyke Pressings", "Thrupp Amalgamated", "Ollerby Castings", "Northern Flange", "Clagg Engineering", "Stannard Dropforge", "Brunt Precision", "Murgle Components"]
    buildings: ["Perseverance Works", "Anvil House", "Endeavour Mill", "Slagbrook Works", "Gasket Yard"]
    products: ["brass hinges", "ball bearings", "pressure valves", "trolley castors", "hose clips", "door springs", "steel brackets", "drain covers"]
    contact_jobs: ["works manager", "managing director", "financial controller"]
    intro: "{client} has made {product} [since the days of steam|for ninety years|through two wars and a consultant], [on the same machine|without once wondering why|and has never been thanked]. They can [measure|find a fault in] steel to [a hair's breadth|a thousandth of an inch], and they [count money by the look of the pile|keep the accounts on a spike]."
    reaction: "{culprit.first}, I would have [certified you sound|stamped you fit for service] [myself|without a gauge]. It is always the [part|casting] that [looks fine|never rattled] that has the crack in it."
    bonus: "[Every bolt tight|Not a burr on it], and [nothing left over on the bench|no parts left over]. If you ever want [a proper job|honest work], [there is a place in Inspection|we start at six]."
    despair: "[Two goes|Two runs], and both [scrap|out of tolerance]. I shall [put it down as wear and tear|book it as swarf], and go and [stand by the big press|listen to something that works]."
    noise:
      - type: record
        title: "[Near miss|Incident] report, [shop floor|bay two]"
        fields: {Reported by: "{a}", Injury: "[None|Pride only|To be decided|A fright]"}
        body:
          - "The board that counts the days without an accident [fell off the wall|came down], [narrowly missing|just behind] {b}, who was updating it."
          - "[The committee|The safety panel] cannot agree whether to [reset it|count this]. [Meanwhile|Until it does], staff are asked [not to look up|to avoid the safety area]."
        stamp: "[NO FURTHER ACTION|NOTED|LESSONS LEARNED|FILED SAFELY]"
      - type: it_ticket
        title: "[Number three|The old] press [will not start|is sulking]"
        from: a
        to: "Works Maintenance"
        vars: {fitter: "[Stan|Old Reg|Big Doreen|Wilf]"}
        body:
          - "It has not [run|been right] since {fitter} retired, and the manual [only says to ask {fitter}|is in Swedish]."
          - "Update: [reached|rang] {fitter}, who [says|reveals] that you kick it, but wants [a day rate|a consultancy fee] to say where."
      - type: meeting_notes
        title: "[Works council|Joint committee]: the [tea break|hooter]"
        fields: {Present: "{contact}, {a}, {b}"}
        body:
          - "Management [proposed|moved] that the tea break begin [at the hooter|when the kettle is switched on]. {a.first} [replied|maintained] that it begins when the tea is [drinkable|the right colour], as in the 1974 agreement."
          - "A [trial brew|test pot] was timed by both sides, with [different results|two stopwatches and some language]. [Adjourned|Talks were suspended] [for tea|at the hooter]."
      - type: email
        title: "[Lean|Continuous improvement]: [results|what we learned]"
        from: contact
        to: "All staff"
        body:
          - "The efficiency consultant has [left|finished], having [drawn an outline round every tool|taught us nine words of Japanese]."
          - "His [main|one] finding is that we could make more {product} if we were not [in his workshops|filling in his charts]. Would whoever [welded|riveted] his [clipboard|flip chart] to the roof please see me, as it is lovely work."
    props:
      - {type: notice, name: "Days-without-accident board", observations: "There is only [one hook|room for one digit], and it has [always been enough|never been a problem]."}
      - {type: switch, name: "Works hooter", observations: "Retired staff [for miles around|across the town] still [stand up|put the kettle on] when it goes."}
      - {type: box, name: "Case of samples", observations: "[Sixty|Eighty] years of {product} lie on velvet, [all identical|with the daring one of 1971 at the back]."}
      - {type: picture, name: "Supplier's calendar", observations: "This month's [pin-up|beauty] is [a gearbox|a flange], tastefully lit."}
  - id: family
    names: ["Pargeter and Sons", "Tibbald Brothers", "Ottoline Crake and Daughters", "Huckaby and Nephew", "Widdershaw and Family", "Mossop and Mossop", "Gannaway and Heirs", "Loveridge Cousins"]
    buildings: ["Founder's House", "Heirloom Buildings", "Primogeniture Place", "Dowager Court", "Kinsman's Yard"]
    products: ["garden gnomes", "fruit cakes", "carpet slippers", "pickled walnuts", "cuckoo clocks", "wax candles", "tea cosies", "rocking horses"]
    contact_jobs: ["managing director by marriage", "acting chair{me:man/woman}", "general manager"]
    intro: "{client} has been in {product} for [three|four|five] generations, [two of which are speaking|each a little less keen than the last|and in litigation for two]. [Every decision|Anything dearer than a stamp] [goes to|must be put to] Grandmother, who [retired in 1998|is officially not involved|communicates by eyebrow]."
    reaction: "{culprit.first}, we [treated you as|thought of you as] one of the family, and [I see that you took it literally|you have behaved exactly like one]. [Somebody|One of us] will have to tell Grandmother, and [it will not be me|I shall be abroad]."
    bonus: "[So thorough|Every last thing], and [not even a relation|nobody had to cry]! You must come [on Sunday|to the next christening], and [tell us who has the spoons|have a look at the will]."
    despair: "We shall do what this family [always does|does best], and [never speak of it|bring it up every Christmas]. Grandmother [said|always said] that [no good comes of outsiders|I was the wrong twin]."
    noise:
      - type: meeting_notes
        title: "[Board meeting|Meeting of directors], [in the dining room|over the roast]"
        fields: {Minutes taken by: "{a}", Apologies: "[None offered|Still awaited, since 1989|Demanded|Not accepted]"}
        body:
          - "A [proposal|motion] to [get a website|change the label] was met with the question of who had been left the piano."
          - "The Uncle who runs Sales [resigned|walked out], [as usual|and came back for pudding]. Grandmother was [thought to be asleep|not present], and [carried the vote|voted against]."
      - type: email
        title: "[Welcoming|Please welcome] our new head of [strategy|innovation]"
        from: contact
        to: "All staff"
        body:
          - "After [a worldwide search|a rigorous open contest], the post has gone to the founder's [great-grandson|youngest descendant]."
          - "He brings [a gap year|most of a degree] and a [fresh|complete] ignorance of {product}. {a.first} will [show him the ropes|do the work], and is asked not to [wake him|use long words]."
      - type: chat
        title: "The founder's [chair|armchair], [urgent|a situation]"
        messages:
          - {from: a, text: "[A courier|A customer] is [sitting|having a rest] in the founder's chair."}
          - {from: b, text: "Nobody has [sat there|touched it] since [the funeral|1976]."}
          - {from: a, text: "He says that it is [comfortable|a bit damp], and he has [adjusted it|moved the cushion]."}
          - {from: c, text: "[Turn the portrait to the wall|Draw the blinds] and [get him out by the yard|tell no one]."}
      - type: record
        title: "[House rules|Standing orders], as [amended|handed down]"
        table:
          columns: ["Rule", "Reason"]
          rows:
            - ["The two Aunts are not to be [seated together|copied on one email|told of each other|put in one lift]", "[The brooch|The wedding|They know why|The bungalow]"]
            - ["Nothing is to be painted [green|mauve|yellow|beige]", "The founder [had a dream|lost a bet|took against it|was once at sea]"]
            - ["The word [succession|retirement|merger|modern] is not used", "[Grandmother|Her hearing is excellent|Doctor's orders|See last Easter]"]
    props:
      - {type: picture, name: "Portrait of the founder", observations: "The eyes follow you [round the room|to the door], and [ask what time you call this|dock you a quarter of an hour]."}
      - {type: notice, name: "Family tree", observations: "It doubles as the [organisation chart|fire drill list], and one branch has been [removed with scissors|covered by a stamp]."}
      - {type: box, name: "Urn on a shelf", observations: "The [second|late] chairman still [counts towards a quorum|holds eleven per cent]."}
      - {type: notes, name: "Heights on a door frame", observations: "Each director is marked in pencil, from age [three|four] to [appointment, at nine|the first lawsuit]."}
  - id: giant
    names: ["Omnivast Group", "Consolidated Everything", "Panmeridian Holdings", "Ubiquitor International", "Totalissimo Worldwide", "Magnavere Global", "Unimonolith Industries", "Aggregon Corporation"]
    buildings: ["Tower Nine", "Synergy Plaza", "Campus East", "Regional Hub Four", "Alignment House"]
    products: ["ceiling tiles", "paper towels", "printer cartridges", "air fresheners", "office chairs", "light fittings", "soap dispensers", "extractor fans"]
    contact_jobs: ["deputy regional vice-president", "interim head of assurance", "senior director of controls"]
    intro: "{client} [operates in ninety countries|employs more people than some navies|owns four hundred companies], [several by accident|as far as it knows|and once sued itself]. You are going to the [division|part|corner] that does {product}, which head office [believes it sold|last visited by mistake|has down as a car park]."
    reaction: "{culprit.first}, this is [contrary to|a breach of] [at least four|all seven] of our Values, and you did the training. You will be dismissed [as soon as|once] we [establish whom you report to|find the form]."
    bonus: "This [exceeds expectations|is outstanding], a grade that [I am not allowed to award|the system does not offer]. [You will receive|I shall put you in for] [an electronic badge|a thank-you, subject to approval]."
    despair: "[At group level|Seen from head office] the loss [rounds to zero|is not visible], [and so do I|like the rest of us]. It will be [reorganised|moved from division to division] until it [belongs to nobody|turns into goodwill]."
    noise:
      - type: email
        title: "[Simplifying|Streamlining] our [structure|organisation]"
        from: "Group Transformation"
        to: "All staff"
        body:
          - "To [cut|reduce] the number of layers, a layer has been [added to oversee it|created above the others]."
          - "{a} now has a dotted line to {b}, who has a [dashed|wavy] line to [a vacancy|a man in another time zone]. If you [find|discover] that you report to yourself, [please be supportive|book a one-to-one]."
      - type: it_ticket
        title: "[Cannot reach|Locked out of] the portal for [portal problems|reporting lockouts]"
        from: a
        to: "Global Service Desk"
        fields: {Priority: "[Critical, low|Urgent, eventually|Gold, deferred|Highest of the lowest]"}
        body:
          - "The portal [tells me|says] to [raise a ticket|ask for help] in the portal."
          - "Reply: as we [have not heard from you|see no activity] in the portal, we [assume that you are happy|have recorded a success]."
        stamp: "[RESOLVED|CLOSED|TARGET MET|DELIGHTED]"
      - type: hr_record
        title: "[Staff|Engagement] survey: [you said, we did|we listened]"
        table:
          columns: ["You said", "We did"]
          rows:
            - ["[No more|Fewer] [surveys|questionnaires], please", "[A survey to find out which|A follow-up survey|A shorter one, weekly|Renamed them pulses]"]
            - ["Pay is [low|too low|not enough|a worry]", "[A webinar on budgeting|Fruit|A new font|Removed the question]"]
            - ["Nobody [knows my name|knows that I am here|has spoken to me|reads these]", "Thank you, [Valued Colleague|FIRSTNAME|respondent|Insert Name]"]
      - type: chat
        title: "[The people|That team] [down the corridor|behind the partition]"
        messages:
          - {from: a, text: "[Does anyone know|Any idea] what the people [behind the partition|at the far end] do?"}
          - {from: b, text: "I [asked|went and asked], and they [also do {product}|are our main competitor]."}
          - {from: c, text: "We [bought|acquired] them [six|nine] years ago, but the announcement is still with Legal."}
          - {from: a, text: "[Should we|Do we] [stop undercutting them|tell them]?"}
    props:
      - {type: notice, name: "Organisation chart", observations: "This is sheet [14|31] of [200|340], and nobody on it is in charge."}
      - {type: picture, name: "Chief executive's photograph", observations: "The frame [opens at the side|has a quick-release catch], [for speed|and there are three more behind this one]."}
      - {type: tool, name: "Row of world clocks", observations: "They show [five|six] cities in which [your request is also pending|it is somebody else's problem]."}
      - {type: book, name: "Glossary of acronyms", observations: "It is [known as|referred to as] the GOA, which [it does not list|has two other meanings in it]."}
  - id: charity
    names: ["Third Wind Trust", "Helping Elbow", "Modest Hopes Foundation", "Lukewarm Front Appeal", "Friends of the Overlooked", "Smallish Mercies Fund", "Onward Gently", "Stitch in Time Relief"]
    buildings: ["Benevolence Hall", "Almoner's House", "Bequest Lodge", "Temperance Buildings", "Jumble Court"]
    products: ["wool blankets", "hot-water bottles", "reading lamps", "walking sticks", "school satchels", "first-aid kits", "camp beds", "wind-up radios"]
    contact_jobs: ["honorary treasurer", "chair{me:man/woman} of trustees", "director"]
    intro: "{client} [gets|sends|brings] {product} to people who need them, [by way of eleven committees|on a budget of raffles|and apologises for the delay]. Its [one|only|chief] financial control is [that everybody is so nice|a tin with a lid|the belief that nobody would], and they [feel dreadful about calling us|have baked you something]."
    reaction: "Oh, {culprit.first}, I am not angry, I am [disappointed|saddened]. [No, I find that I am angry too|No, it turns out that I am livid]. Do you know how many [raffles|sponsored walks] that [was|comes to], in the rain?"
    bonus: "You have been [so thorough|such a blessing], and we [cannot possibly pay extra|have nothing to give you]. We shall put your name on [a bench|the urn|a shelf], [until a donor wants it|in pencil]."
    despair: "I am sure that you [did your best|meant well], which is what we [say to everyone|put on all our reports]. We shall [hold|just have to hold] [another raffle|a sponsored silence], [starting now|and think the best of everybody]."
    noise:
      - type: meeting_notes
        title: "[Trustees|Finance subcommittee]: [the biscuit question|refreshments]"
        fields: {In attendance: "{contact}, {a}, {b}"}
        body:
          - "The [building appeal|annual budget] was approved in [two minutes|the time it took to sit down]."
          - "The [next|remaining] two hours were given to whether [chocolate|cream] biscuits send the wrong message. {a.first} [felt|was concerned] that plain ones [might look like despair|exclude people]. [Referred|Deferred] to [a working party|the next meeting], with biscuits."
      - type: email
        title: "A [generous|very kind] [bequest|legacy]"
        from: a
        to: contact
        vars: {pet: "[parrot|tortoise|goat|elderly pony]"}
        body:
          - "The [good|happy] news is that a [late supporter|lifelong donor] has left us everything. Everything [turns out to be|consists of] one {pet}, [in excellent health|with opinions]."
          - "The gift is restricted, so the {pet} [may only be used for|must be applied to] [educational purposes|capital projects]. {b.first} is [drafting|costing] [a job description|an impact report]."
      - type: chat
        title: "[Raffle|Tombola] [prizes|stocktake]"
        messages:
          - {from: a, text: "The [bath salts|scented drawer liners] have [come back|been donated back] again."}
          - {from: b, text: "That is their [ninth|twelfth] raffle, and they have raised more than [the gala|our patron]."}
          - {from: c, text: "What if [somebody|a winner] [opens|keeps] them?"}
          - {from: b, text: "It is [on|at the top of] the risk register, [in red|above fire]."}
      - type: record
        title: "[Grant|Funding] application: [feedback|outcome]"
        from: "The Grants Panel"
        to: contact
        body:
          - "The panel [accepts|agrees] that people need {product} and that you supply them, but [did not find this innovative|notes that you said so last year]."
          - "We cannot fund [the work|what you do], but could fund [a study of|a conference on] why it has stopped. Please [reapply|apply again] [in forty pages|by yesterday noon]."
        stamp: "[WARMLY DECLINED|NOT THIS TIME|WITH REGRET|OVERSUBSCRIBED]"
    props:
      - {type: notice, name: "Appeal thermometer", observations: "The red stops [just above the bulb|a third of the way up], where [the pen|goodwill] ran out."}
      - {type: picture, name: "Giant cheque", observations: "It cost more to [print|mount] than [it was for|the donor gave]."}
      - {type: box, name: "Collecting tins", observations: "They have yielded [buttons|foreign coins], [a tooth|a cough sweet] and some advice."}
      - {type: suitcase, name: "Mascot costume", observations: "The [badger's|otter's] head is stored separately, [facing the wall|since the incident at the school]."}
