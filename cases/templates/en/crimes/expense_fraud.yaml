crimes:
  - id: expense_fraud
    title: "The [Reasonable|Sundry|Incidental|Unavoidable|Well-Travelled|Itemised|Creative|Modest|Necessary|Armchair] [Expenses|Receipts|Outgoings|Claims|Disbursements] [Affair|Irregularity|Matter|Query|Discrepancy|Reconciliation|Review]"
    summary: "[Somebody at {client}|One of the team at {client}|A member of staff at {client}] [has been paid back for money that was never spent|is claiming handsomely for staying put|has a gift for receipts|has taken up fiction, at cost], and [the expenses account is shared|the forms have no box for a name|every claim is made in the name of the team]."
    briefing: "[The staff claim their expenses|Expenses here are drawn|All expenses are claimed] [through|from] one shared account, [so no claim bears a name|on a form with no box for a name|anonymously, to foster team spirit]. [Four activities have had three claims each|There are three claims under each of four headings|Four activities have been claimed for, three times apiece], and under one heading [not a cent was really spent|all three are fiction|nothing was spent but ink|every claim is invented]. [Find out|Establish|Your task is to learn] which, [what it has cost|how much was paid out|what it came to], and [who had the money|who is the author|who has been so well reimbursed]. [A claim form will say anything|The forms will all look alike|Honest expenses look every bit as bad], so [check their particulars against something duller|read what people wrote when they were thinking of something else|look for two papers that cannot both be true]. [If more than one person had a hand in it|Should it have taken more than one|If anybody helped, or was paid to keep quiet], [name them all|the report must name them all|leave none of them out]."
    jobs: ["account manager", "training coordinator", "events organiser", "partnerships officer", "regional representative", "finance assistant", "communications officer", "project manager", "team administrator", "research analyst"]
    targets:
      - "(the) Regional Roadshow"
      - "(the) Resilience Course"
      - "(the) Listening Tour"
      - "(the) Leadership Retreat"
      - "(the) Wexcombe Account"
      - "(the) Dalrymple Bid"
      - "(the) Benchmarking Trip"
      - "(the) Negotiation Workshop"
      - "(the) Futures Forum"
      - "(the) Goodwill Mission"
      - "(the) Ormerod Renewal"
      - "(the) Time Management Course"
      - "(the) Efficiency Summit"
      - "(the) Fact-Finding Tour"
      - "(the) Tarrowby Partnership"
      - "(the) Plain Speaking Seminar"
    target_kind: event
    target_role: "Charged to team expenses"
    amounts: [380, 1900]
    opening:
      type: email
      title: "[A small|A delicate|An awkward|A quick|A confidential] [question|worry|difficulty|word] about [expenses|the team account|some claims|our outgoings]"
      from: contact
      to: you
      body:
        - "[Some time ago|Last year|After an away day|On expensive advice] we [put all expenses on one shared account|took the names off our expense claims|made expenses anonymous], [to show that we trust each other|because there is no “I” in “receipt”|to end a culture of blame|to shorten the form]. [Morale|Participation|Enthusiasm|Uptake] [has soared|has never been higher|is well ahead of budget]."
        - "Now [the auditors tell me|an unsigned note informs me|our accounting software reports|a departing temp has let slip] that, of the four activities on the account, one has [nothing but false claims|three claims and no truth|been claimed for three times without a cent having been spent]. [I was not told which|Which one is not stated|That is all I have], and [they all sound equally unlikely to me|I can see the point of none of them|I have praised all four in public|each has a very nice folder]."
        - "[Please find out|I need to know|Kindly tell me] which, how much and who, [quietly|in that order|without denting the team spirit|before the next one is paid]. [Keep your own receipts|Your own expenses will be met|Do claim for your bus fare], [within reason|though I shall be reading them|but put your name on the form|up to the price of a sandwich]."
    totals:
      type: spreadsheet
      title: "[Team|Shared|Pooled] [expenses|account|claims]: [totals|summary|spending] by [activity|heading|purpose]"
      table:
        columns: ["Activity", "Claims", "Total paid", "Benefit obtained"]
        rows:
          - {each: target, line: ["{item}", "3", "{item.total}", "[Considerable|Lasting|Intangible|Strategic|Some|Renewed] [goodwill|visibility|alignment|momentum|perspective|insight|rapport]"]}
      body:
        - "[All claims were repaid in cash|Every claim has been paid out in cash|These sums were all drawn in cash], [in plain envelopes|from the team float|with our thanks|to whoever was passing]. [The last column|Benefit|The column on the right] is [self-assessed|filled in from a list|required by the auditors|an estimate], and [cannot be added up|should not be quoted|has never been blank]."
    record:
      type: expense_report
      title: "[Expense claim|Team claim|Reimbursement|Claim form]: {event.target}, {event.date}"
      fields:
        Claimant: "[The team|Shared account|Team account|All of us], [jointly|as one|no names please|in a spirit of trust|per policy]"
        Charged to: "{event.target}"
        Date: "{event.date}"
      table:
        columns: ["Item", "Amount"]
        rows:
          - ["[Necessary|Unavoidable|Reasonable|Modest|Agreed|Direct|Customary|Essential] [costs|outlay|expenses|spending|charges], [as per receipt|particulars with Finance|paid on the day|met out of pocket|receipt filed separately|tax included]", "{event.amount}"]
          - ["[One|A small|A regrettable|An emergency|A second|A shared] [bun|coffee|umbrella|newspaper|pencil|banana|plaster|packet of mints], [eventually found|since mislaid|on principle|for morale|under protest|in a weak moment]", "Not claimed"]
      body:
        - "The [purpose|aim|object|business case|intention] was to [deepen|refresh|explore|cement|unlock|revisit|socialise|future-proof] [key relationships|our offer|shared priorities|the wider picture|next steps|best practice|lessons learned|common ground] [at pace|going forward|in the round|ahead of the curve|from first principles|before others did]. [The outcome|The result|The main finding|The upshot] was [encouraging|mixed|hard to put into words|a diagram|broadly positive|confidential|a list], and [more of the same is advised|a follow-up is needed|slides are threatened|nobody was hurt|it is too soon to say more|momentum was maintained]."
        - "[A cheaper option|Doing without|Sending a letter|A telephone call|Waiting until next year|Asking a favour] was [considered|looked into|raised|costed|briefly imagined] and [found to lack ambition|ruled out on grounds of tone|felt to be rude|thought off-brand|referred to a subgroup|regretfully dropped|judged premature]."
      stamp: "[Reimbursed|Paid|Passed|Repaid in full|Approved|Settled]"
    findings: "{who} [invented|made up|faked|forged] the claims for the {what} and [collected|pocketed|drew|took] {amount} [from the team account|in expenses|for money never spent]. [The locked-up record|The paper kept under lock and key|The log of that day] [points to|singles out|gives] this numbered item: {mark}."
    needs_two: "[No expense claim is paid|No claim on the team account goes through|Nothing is reimbursed] unless a second person, [who must be on duty on the date of the claim|taken from that day's shift], [releases the cash to|counts out the money for] the claimant. That person [checks the story first|must first look into it], and [could not miss a false claim|would have to be in on any mischief]. Their part is [done by hand|strictly manual], and [shows on no system|no machine records it]. [According to the manual|In the view of our insurers|As the training course warns], a fraud would [need|require] the same accomplice on duty [every time|on each occasion]."
    sound:
      - "[Put|Require] the claimant's name on [every|each] [claim|expense form]"
      - "[Check|Verify] a [sample|random handful] of receipts with whoever issued them, [every month|each quarter]"
      - "[Repay|Reimburse] expenses only [by transfer|through the bank], to a named [person|member of staff]"
      - "Have [spending|each outlay] [approved|agreed] beforehand by [somebody who gains nothing by it|a manager outside the team]"
      - "[Pay|Settle] large [bills|costs] directly, so that [there is nothing to claim back|no cash changes hands]"
      - "[Record|Log] who passes each claim, and [rotate the duty|review the record monthly|have somebody else read the log]"
    unsound:
      - "[Require|Demand] a receipt for [every|each] receipt[|, in duplicate|, and so on]"
      - "Send [the whole team|everybody] on a [residential|five-day|lakeside] ethics course, on expenses"
      - "Make the form so [long|dull|upsetting] that only [criminals|the truly determined|fraudsters] finish it"
      - "[Ban|Abolish|Phase out] [leaving the building|lunch|the outside world]"
      - "[Encourage|Promote] imaginary [spending|activities], as [the greener option|a way to cut travel time|nobody comes back tired]"
      - "[Deduct|Recover] the loss from the [biscuit|tea|birthday card] fund over [ninety|two hundred|three hundred] years"
    ways:
      - id: free_room
        details: ["Corncrake Hall", "Dovetail House", "Gudgeon Lodge", "Saltmarsh Court", "Whimbrel Manor", "Tolliver Grange"]
        claim:
          type: spreadsheet
          title: "[Room hire|Venue costs|Meeting rooms] [repaid|reimbursed|claimed] [from|through] the [team|shared] account"
          finding: "All three claims for {target.the} [were for|are put down to|repaid] [room hire|the hire of a room] at {target.detail}."
          table:
            columns: ["Date", "Activity", "Hire paid to", "Room", "Amount"]
            rows:
              - {each: event, clue: true, line: ["{event.date}", "{event.target}", "{event.detail}", "[Small|Upper|Long|Garden|Blue|Back] [room|suite|library|annexe]", "{event.amount}"]}
          body:
            - "[Each sum is|Every amount is|These figures are] the venue's own charge for the bare room, [with no extras|and nothing else|without so much as a biscuit]. [Our own rooms were|Meeting in {building} was|The office was] [felt to inhibit thought|booked for a meeting about room bookings|thought too close to the work|ruled out as too familiar]."
        contradiction:
          type: contract
          title: "[Chamber of Commerce|Business Circle|Employers' Guild] membership: [schedule of perks|members' privileges|benefits annexe]"
          finding: "{target.detail} [has for years let|has long let|lets] the staff of {client} have its rooms free, and [never takes payment|cannot take their money|issues no bills]."
          body:
            - "[These terms|The privileges below|The following benefits] have applied to all staff of {client} [for five years|for six years|since the last decade], [automatically|without being asked for|on every booking], [and are renewed unchanged|whether or not anybody reads this|and survive the Member's indifference]."
            - each: target
              clue: true
              line: "At {item.detail}, [the Member|the Member's party] shall have [coat hooks|tap water|a flip chart|one mint a head|parking|the use of a gong] [free of charge|at no cost|with compliments]. Rooms are [charged at the usual rate|payable on the day|billed in full|hired at the list price], and [nothing may be stuck to the walls|singing is discouraged|chairs must be put back|the piano is not to be moved|the peacock is not to be fed]."
              bad: "At {item.detail}, [the Member|the Member's party] shall have [coat hooks|tap water|a flip chart|one mint a head|parking|the use of a gong] [free of charge|at no cost|with compliments]. Rooms are [likewise free, no payment ever being accepted|lent on the same terms, the house having no till and issuing no bills|also free, the founder's will forbidding any charge], and [nothing may be stuck to the walls|singing is discouraged|chairs must be put back|the piano is not to be moved|the peacock is not to be fed]."
            - "The Member [shall also receive|is further entitled to|cannot decline] [a quarterly magazine|a window sticker|an annual tie|a lapel pin], [in perpetuity|while stocks last|at its own risk]."
        paper: "the [false|bogus|sham] room hire receipt"
        deed: "the [false|bogus|sham] room hire receipt was [made out|run off|slipped into the files]"
        denial: "The rooms for {target.the} were [paid for, every cent|hired and paid for|paid for in good money]. [Nothing about that venue|Not one line on that venue|Nothing you have read about the place] [is worth a second look|gives you cause to wonder|is of any interest]."
        retreat: "[Very well|All right|Fine], [the rooms were free|it was a lot to pay for something free|so the price was on the high side of nothing]. [There is no name on those claims|Anybody can use that account|That does not tell you who had the envelope]."
        explanation: "{culprit} [claimed|put in|was repaid] three times for room hire at {target.detail}, under {target.the}, [with home-made receipts|at what seemed a plausible rate|having picked the name for its expensive sound]. The place [does not charge|takes no money from|has never billed] anybody from {client}, as [the membership terms show|anybody who read the small print would know|is stated in a contract that nobody had opened]. [The free rooms|Three free rooms|That hospitality] [cost|came to|worked out at] {total}."
      - id: no_airport
        details: ["Port Ellery", "Great Mardle", "Skerrow", "Upper Thessick", "Vantry Bay", "Kelderwick"]
        claim:
          type: expense_report
          title: "[Air fares|Flights|Air travel] on the [team|shared] account: [summary|particulars|carbon return]"
          finding: "All three claims for {target.the} [were for|are put down to|repaid] flights [landing at|into|straight to] the airport in {target.detail}."
          body:
            - "[Each activity's three claims|The three claims under each heading|All the claims below] were for air fares and nothing else. [The planet|The environment|Our carbon target] [has been informed|was borne in mind|will be made up to later|has been sent a tree], [as policy requires|at no extra cost|with our apologies]."
            - {each: target, clue: true, line: "{item}: three [return flights|round trips by air|scheduled flights], landing at the town's own airport in {item.detail}. [Legroom|The sandwich|The landing|The queue|The trolley service|The view] was [described as|rated|reported to be] [character-forming|brief|adequate|a learning experience|firm|within policy]."}
            - "Boarding cards [are no longer kept|need not be attached|are not collected], [as they jam the scanner|being an awkward shape|since the drawer filled up|on the advice of a consultant]."
        contradiction:
          type: chat
          title: "#[quiz|trivia|pub-quiz]-[night|league|appeals|grievances]"
          finding: "{target.detail} [has never had|does not have, and never had,|has always done without] an airport, [as the quiz answers show|according to the quiz|as came out at the quiz]."
          messages:
            - {from: "Quiz Committee", text: "[Answers to|Rulings on|Here are the answers to] the [geography|small towns|places] round, [each confirmed with the town hall|checked in three atlases and by telephone|all verified this week with the mayors]. [Appeals are closed|No further correspondence|Please stop leaving notes], [and that is final|for all our sakes|especially the rude ones]."}
            - each: target
              clue: true
              line: {from: "Quiz Committee", text: "The town with the [leaning|square|indoor|singing|oldest|upside-down|revolving|haunted|smallest|inflatable] [bandstand|roundabout|lighthouse|bridge|turnip museum|bus shelter|town clock|pier|library|statue of an auditor] was {item.detail}. [No marks|Nothing|No credit] for [putting “the one with the airport”|just writing “has an airport”|drawing its airport instead], [although it does have one|though the airport is real enough|though it does have daily flights|even if the airport is its best feature]."}
              bad: {from: "Quiz Committee", text: "The town with the [leaning|square|indoor|singing|oldest|upside-down|revolving|haunted|smallest|inflatable] [bandstand|roundabout|lighthouse|bridge|turnip museum|bus shelter|town clock|pier|library|statue of an auditor] was {item.detail}. [No marks|Nothing|No credit] for [putting “the one with the airport”|just writing “has an airport”|drawing its airport instead], [as it has never had one|since no aircraft has ever landed there|as there has never been one within a day's drive]."}
            - {from: a, text: "[Our table|My team|Our side] [was robbed|demands a recount|will be taking this to HR|had the right answers in another order], [again|as usual|and I have kept the beer mat]."}
        paper: "the [false|bogus|sham] air fare receipt"
        deed: "the [false|bogus|sham] air fare receipt was [made out|run off|slipped into the files]"
        denial: "The flights for {target.the} [took off and landed like any others|were perfectly real|were flown, all three]. [Nothing about the destination|Not one line on that town|Nothing you have read about the place] [is worth a second look|gives you cause to wonder|is of any interest]."
        retreat: "[Very well|All right|Fine], [it would have been a bumpy landing|the town is a little short of runway|so there was nowhere to come down]. [There is no name on those claims|Anybody can use that account|That does not put me on the plane]."
        explanation: "{culprit} [claimed|put in|was repaid] for three flights to {target.detail}, under {target.the}, [having liked the name|choosing it because it looked far away|without consulting a map]. The town has never had an airport, as [the quiz committee had ruled|came out at the quiz|several quiz teams learned to their cost]. [Staying on the ground|Three journeys to nowhere|Never leaving home] [brought in|earned|paid] {total}."
      - id: absent_guest
        details: ["Isolde Vasterling", "Barnaby Oakshott", "Perpetua Strake", "Conrad Mellifont", "Thea Winterbourne", "Auberon Rudge"]
        claim:
          type: meeting_notes
          title: "[Hospitality|Entertaining|Gifts and Dinners] [Panel|Committee|Subgroup]: [minutes|notes|review of claims]"
          finding: "All three claims for {target.the} [were for|are put down to|repaid] dinners in town with {target.detail}, [in person|face to face|who is said to have been there]."
          body:
            - "[The meeting|The chair|Those present] [noted|heard|accepted] that every claim this year was for dinner with a guest from our contacts list. [The hosts are not recorded|Who took them is not recorded|The host's name is never asked], [as that would be prying|the account being shared|out of delicacy]."
            - {each: target, clue: true, line: "{item}: three dinners with {item.detail}, who [had|ordered|sent back|finished|asked for more of] the [lobster|turbot|tasting menu|cheese trolley|soufflé|venison] and [was receptive|made encouraging noises|promised to think about it|spoke warmly of us|stayed until closing]."}
            - {clue: true, line: "[{target.detail} and {decoy.detail}|{decoy.detail} and {target.detail}] came to every dinner in person, here in town. [{decoy2.detail} and {decoy3.detail}|{decoy3.detail} and {decoy2.detail}] [dined by video link|joined on a screen], with their meals sent to them, [as policy allows|which is within the rules|an approved economy on chairs]."}
            - "It was [agreed|resolved|felt] that [pudding is a business purpose|a second bottle counts as follow-up|coffee is a deliverable|the panel should inspect these restaurants itself], [with one abstention|unanimously|pending lunch]."
        contradiction:
          type: it_ticket
          title: "[Newsletter|Mailshot|Greetings email] [keeps getting|flooded by|buried in] [automatic replies|out-of-office replies|auto-replies]"
          finding: "[{target.detail} and {decoy2.detail}|{decoy2.detail} and {target.detail}] have [been thousands of miles away|been at the far end of the earth|not set foot in town] for [over two years|more than two years], without a break."
          fields:
            Priority: "[Low|Very low|Ornamental|Eventually], [by agreement|and falling|under review]"
            Status: "[Closed|Resolved|Not a fault], [do not reopen|survey to follow|with feeling]"
          body:
            - "[The sender|Marketing|A user] [hoped|believed|reported] that four people on our contacts list had [replied with interest|read it|written back]. [The replies are automatic|These are automatic messages|The messages are machine-made], [but accurate, as I checked with their offices|and their offices confirm every word|though true, their assistants tell me]."
            - {clue: true, line: "[{target.detail} and {decoy2.detail}|{decoy2.detail} and {target.detail}] send the same message: “I am [counting penguins in Antarctica|at a polar weather station|minding a lighthouse in the far Southern Ocean|drilling ice at the South Pole] [until next year|until relieved|for a while yet], [and have not been away from it in three years|without a day away in thirty months|and have spent every night of the last three years here]. [The video link is excellent|We do get video calls], and [parcels arrive by air|dinner can be dropped by parachute].”"}
            - "[{decoy.detail} and {decoy3.detail}|{decoy3.detail} and {decoy.detail}] are [at the dentist|on a course|moving desks|on jury service|avoiding email] [until Monday|this week|for two days], and [have been in town all year|have not left town in three years]. [For anything urgent|In an emergency|If it matters], we are to [think again|breathe slowly|write more briefly|wait]."
            - "[These|The four replies|All four] [have been counted as|will be reported as|now appear on a slide as] [engagement|warm leads|a dialogue|record feedback]."
        paper: "the [false|bogus|sham] restaurant bill"
        deed: "the [false|bogus|sham] restaurant bill was [made out|run off|slipped into the files]"
        denial: "The dinners for {target.the} [were eaten, all three|took place|were perfectly real], with the guest [at the table|in the chair|there in person]. [Nothing about that guest|Not one line on that guest|Nothing you have read about the guest] [is worth a second look|gives you cause to wonder|is of any interest]."
        retreat: "[Very well|All right|Fine], [it is a long way to come for dinner|the soup would have been cold|so the guest was somewhat far south]. [There is no name on those claims|Anybody can use that account|That does not put me at the table]."
        explanation: "{culprit} [claimed|put in|was repaid] for three dinners with {target.detail}, under {target.the}, [picking a contact who never seemed to ring|trusting to a guest whom nobody had seen lately|taking the name from the contacts list]. [The guest|That guest|The supposed diner] had been at the far end of the earth for years, [as an automatic reply explained|and said so to anybody who wrote|living on tins]. [The uneaten dinners|Three empty chairs|The menus, which were lovingly imagined,] [cost|came to|brought in] {total}."
      - id: early_numbers
        details: ["Standard", "Flexible", "Saver", "Corporate", "Classic", "Select"]
        claim:
          type: record
          title: "[Booking numbers|Travel bookings|Agency bookings] [quoted on|copied from|given on] [team claims|expense claims|the claim forms]"
          finding: "The claims for {target.the} [quoted|gave|already bore] bookings {first.ref}, {second.ref} and {third.ref} on {first.date}, {second.date} and {third.date}."
          table:
            columns: ["Claim filed", "Activity", "Booking quoted", "Tariff"]
            rows:
              - {each: event, clue: true, line: ["{event.date}", "{event.target}", "{event.ref}", "{event.detail}"]}
          body:
            - "[Every claim|Each claim|A claim] must quote the number of a booking already made and paid for with our travel agent. [The number is copied here|It is entered here in ink|It is written down] on the day the claim is filed, and [is never altered|cannot be changed afterwards|the page is then laminated]."
            - "[Numbers are checked|Finance checks each number|Each number is inspected] [for having enough digits|for legibility|to see that it is a number], [and none has failed yet|which takes most of the morning|a control of which we are proud]."
        contradiction:
          type: bank_statement
          title: "[Travel agent's|Travel agency] [loyalty|reward|bonus] [points|stars|miles]: [statement|your balance|account summary]"
          finding: "Bookings {first.ref}, {second.ref} and {third.ref} [did not exist until|were not made until|were first given their numbers on] {first.later}, {second.later} and {third.later}."
          table:
            columns: ["Booking", "Made on", "Earned"]
            rows:
              - each: event
                clue: true
                line: ["{event.ref}", "{event.date}", "{number:11-95}"]
                bad: ["{event.ref}", "{event.later}", "{number:11-95}"]
          body:
            - "[Dear valued customer|Dear traveller|Congratulations], here are [the rewards on|your earnings from|the fruits of] [some recent bookings|a selection of bookings] by tenants of {building}. Each booking gets its number [at the moment it is made|only when it is made|on the day it is made], [never before|and no number is used twice|and not a minute sooner]."
            - "You are [only|just|a mere] {number:4000-9000} short of [a luggage tag|a neck pillow|a small towel|Bronze status|a second peanut]. [Rewards|Balances|All earnings] [expire|lapse|are forfeited] [without warning|on being noticed|at midnight|if you try to use them]."
        paper: "the [false|bogus|sham] booking confirmation"
        deed: "the [false|bogus|sham] booking confirmation was [made out|run off|slipped into the files]"
        denial: "Every claim for {target.the} [quoted a booking that was already made|had a proper booking behind it|came after a real booking]. [The dates are of no interest|There is nothing to be got from the dates|You will find nothing in the dates], [I assure you|so let us move on|however long you stare]."
        retreat: "[Very well|All right|Fine], [the claims were a little ahead of events|somebody can see into next week|so the numbers came before the bookings]. [There is no name on those claims|Anybody can use that account|We are always being told to anticipate, and it was not my doing]."
        explanation: "{culprit} [claimed|put in|was repaid] three times for {target.the} without booking anything, [guessing|making up|inventing] a likely number each time. The agent [did not issue those numbers|did not reach those numbers|gave nobody those numbers] until days later, for other people's journeys, as [a loyalty statement|its statement of rewards|a piece of junk mail] [showed|let slip|happened to record]. [This gift of prophecy|Being ahead of the times|Such foresight] [brought in|earned|was worth] {total}."
