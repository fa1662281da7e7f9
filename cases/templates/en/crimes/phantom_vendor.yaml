crimes:
  - id: phantom_vendor
    title: "The [Absent|Invisible|Theoretical|Weightless|Obliging|Imaginary|Punctual|Unmet|Hollow|Blameless] [Supplier|Vendor|Contractor|Creditor|Payee] [Affair|Irregularity|Matter|Query|Discrepancy|Reconciliation|Review]"
    summary: "[Four suppliers are being paid by {client}|{client} pays four suppliers on the dot|Four firms send their bills to {client}|{client} is on excellent terms with four suppliers], and [only three of them exist|one has not gone to the trouble of existing|one of them is made entirely of stationery|one has no overheads whatever]."
    briefing: "[The four suppliers in question have sent three invoices each|The matter concerns four suppliers and twelve invoices|Twelve invoices have come in from four particular suppliers], and [every one was paid without a murmur|all were paid on time, which is what raised the alarm|the arithmetic is beyond reproach|each has been stamped by somebody thinking about lunch]. One of the firms [does not exist|is a work of fiction|is a letterhead and nothing more|was made up on the premises], [though its bank account is real enough|which has not stopped it prospering|and it has never had a complaint]. [Find out|Establish|Your task is to learn] which, [what it has cost|how much it was paid|what it has earned], and [who has been cashing its cheques|who writes its letters|who on the staff is behind it]. [An invoice will say anything|The invoices will all look alike|Do not expect the invoices to confess], so [check what is claimed for each firm against something duller|read what people wrote when they were thinking of something else|look for two papers that cannot both be true]. [If more than one person had a hand in it|Should it have taken more than one|If anybody helped, or was paid to keep quiet], [name them all|the report must name them all|leave none of them out]."
    jobs: ["purchasing officer", "accounts clerk", "office manager", "contracts administrator", "facilities coordinator", "budget analyst", "operations planner", "compliance officer", "project coordinator", "bookkeeper"]
    targets:
      - "Ashgrebe Services"
      - "Bellwick & Daughters"
      - "Corvane Facilities"
      - "Dunmarrow Associates"
      - "Evenkeel Upkeep"
      - "Fennick & Crale"
      - "Gantry Lane Contracts"
      - "Hobbleton Works"
      - "Inchcombe Support"
      - "Jessop Thrale"
      - "Kettlewick Brothers"
      - "Lumbard Office Care"
      - "Merridew & Pike"
      - "Northwold Sundries"
      - "Oddington Technical"
      - "Plumtree Garrick"
    target_kind: organisation
    target_role: "Supplier"
    amounts: [1200, 4800]
    opening:
      type: email
      title: "[A small|A delicate|An awkward|A quick|A confidential] [question|point|difficulty|word] about [our suppliers|the purchase ledger|some invoices|who we pay]"
      from: contact
      to: you
      body:
        - "[Thank you for coming|I am glad you could come|It is good of you to help] [at such short notice|so quietly|without a van with your name on it|before the year end]. [The auditors tell me|Our new accounting software says|An unsigned note informs me|The bank has hinted] that one of our four [newest|regular|most punctual] suppliers [does not exist|is not a real firm|is imaginary], [but not which|and there the information stops|the rest being left as an exercise]."
        - "I [wrote to all four to ask whether they were real|sent all four a form asking if they exist|asked all four, in writing, to confirm their existence], and [all four said yes|all four were rather hurt|all four replied by return|the replies were unanimous]. [Only a member of staff can add a supplier|Suppliers can be set up only from inside {building}|No outsider can get a firm on to our books], so [it is one of us|I have probably signed the culprit's birthday card|I have been holding doors open for a criminal|somebody here has two incomes]."
        - "[Please find out|I need to know|Kindly tell me] which firm, how much and who, [without upsetting the real ones|preferably in that order|on one side of paper|before we vote for Supplier of the Year]. [If anybody asks|Should you be challenged|As far as the staff know], you are [here about the radiators|reviewing our values|measuring for blinds|from the pension scheme|a culture survey]."
    totals:
      type: spreadsheet
      title: "[Supplier|Purchase ledger|Vendor|Creditor] [totals|summary|spending|payments], [to date|as paid|for review|final version 3]"
      table:
        columns: ["Supplier", "Invoices", "Total paid", "Remarks"]
        rows:
          - {each: target, line: ["{item}", "3", "{item.total}", "[Prompt|Courteous|No trouble|Good value|Reliable|Well regarded], [sent a calendar|spells our name correctly|uses thick paper|never chases|staples neatly|fond of commas|signs in blue]"]}
      body:
        - "[All sums have left the bank|Every invoice here has been paid in full|Nothing is outstanding|These amounts have all cleared], [and the money is not expected back|which is a departmental record|so please stop asking|to general satisfaction]. [Do not|Please do not|Nobody is to] [sort this sheet|colour in the cells|add a pie chart|improve the layout] [again|without training|while Finance is at lunch]."
    record:
      type: invoice
      title: "Invoice {event.ref}: {event.target}"
      fields:
        Supplier: "{event.target}"
        Customer: "{client}"
        Invoice date: "{event.date}"
        Terms: "[Thirty days|Fourteen days|On receipt|Twenty-one days|End of month], [strictly|ideally|by transfer|as discussed|without prejudice|if convenient|no coins]"
      table:
        columns: ["Description", "Amount"]
        rows:
          - ["[Routine|Scheduled|Preventive|Urgent|Seasonal|Remedial|Precautionary|Phased|Overdue|Sympathetic] [servicing|realignment|overhaul|deep cleaning|recalibration|refurbishment|tightening|testing|relabelling|silencing] of [shelving|swivel chairs|filing cabinets|signage|partitions|trolleys|window blinds|desk fans|noticeboards|lecterns|coat stands|laminators]", "{event.amount}"]
          - ["[Labour|Materials|Sundries|Small parts|Consumables|Handling], [sympathy|tutting|advice|head-shaking|second thoughts|paperwork|reassurance|sharp intakes of breath] and [tax|tidying up|string|wear and tear|biscuits|overheads]", "Included"]
      body:
        - "[We thank you for|We value|We are humbled by|We remain grateful for|We often think of|We have come to rely on] your [custom|continued business|kind order|loyalty|promptness|confidence], [and enclose nothing|as ever|in these difficult times|more than we can itemise|subject to contract|within reason]. [Queries|Complaints|Disputes|Corrections|Compliments|Regrets] [must be raised|should be lodged|are accepted|may be submitted] [within seven days|in writing|in duplicate|before noon|in block capitals|on our own form], [and will be filed|and are read quarterly|for a small fee|without hope of reply|one at a time|calmly]."
        - "[Our guarantee|The warranty|Our liability|This price|Our promise of quality] [does not cover|excludes|makes no allowance for|is void in the event of] [damp|misuse|ordinary use|reorganisation|leaning|daylight|curiosity|moths] or [acts of management|leap years|fair wear|subsequent events|team-building|gravity|tea]."
      stamp: "[Paid|Passed for payment|Settled|Paid in full|Posted|Cleared]"
    findings: "{who} [invented|made up|dreamed up|created] the supplier {what} and [collected|pocketed|drew|took] {amount} [on its invoices|in its name|for work never done]. [The locked-up record|The paper kept under lock and key|The log of that day] [points to|singles out|gives] this numbered item: {mark}."
    needs_two: "[No supplier's invoice is paid|No invoice from a supplier goes through|Nothing is paid to a supplier] unless a second person, [who must be on duty on the invoice date|taken from the shift on the invoice date], [releases the payment by hand|signs off the payment] for whoever entered it. That person [checks the work first|must first look into the job], and [could not miss a false bill|would have to be in on any mischief]. Their part is [done by hand|strictly manual], and [shows on no system|no machine records it]. [According to the manual|In the view of our insurers|As the training course warns], a fraud would [need|require] the same accomplice on duty [every time|on each occasion]."
    sound:
      - "[Have a second person|Get somebody outside Purchasing to] [confirm|verify] that each new supplier exists [before it is paid|before its first order]"
      - "[Separate|Split] the [job|duty] of adding suppliers from that of [paying them|approving their invoices]"
      - "[Match|Check] [every|each] invoice against an order and [proof that the work was done|independent proof of the work]"
      - "[Compare|Cross-check] suppliers' bank details with the payroll [every quarter|twice a year|whenever they change]"
      - "[Log|Record] who [changes|edits] a supplier's file, and have [somebody else|a manager] read the log"
      - "[Visit|Call on] a [random sample|handful] of suppliers each year, [unannounced|without warning]"
    unsound:
      - "Add a box to the [supplier form|invoice template] marked [“I exist”|“Not a fraud”|“Real firm, honestly”]"
      - "[Negotiate|Press for] a [bulk|loyalty|ten per cent] discount from the imaginary supplier"
      - "Pay [all suppliers|everybody] so late that [only the real ones starve|fraud is no longer worth the wait|criminals lose interest]"
      - "[Accept|Pay] only invoices [on really thick paper|with a tasteful logo|in a trustworthy typeface]"
      - "[Keep the false firm on|Renew the false firm's contract], as it [has never had a complaint|has no carbon footprint|has a perfect safety record]"
      - "[Rename|Rebrand] the loss as [a pilot scheme|seed funding|support for small business]"
    ways:
      - id: no_premises
        details: ["14 Tallow Street", "9 Gasworks Parade", "31 Cordwain Road", "6 Alderman's Rise", "22 Pickle Wharf", "48 Lower Sexton Lane"]
        claim:
          type: record
          title: "[Approved|Accredited|Preferred] [supplier|contractor] [premises|workshops]: [register|annual return|declarations]"
          finding: "All the work billed by {target} [is said to have been|was supposedly|is certified as] done in its [own|only] workshop, at {target.detail}."
          body:
            - "[Each firm below|Every supplier listed|Each of these firms] [certifies|declares|has sworn] that all work billed to us this year was done indoors at its only premises, [as our insurers insist|where we need not listen to it|to spare our carpets]."
            - {each: target, clue: true, line: "{item}: [workshop and office|office and workshop|works and trade counter] at {item.detail}. [Fire exits|Hand-washing|Lighting|Ventilation|Morale|Shelving] [declared|described as|reported to be] [adequate|ample|satisfactory|traditional|improving]."}
            - "[Site visits|Inspections|Spot checks] have been [replaced by trust|suspended to save bus fares|moved online|postponed until the weather improves], [with excellent results|and no faults have been found since|at a considerable saving]."
        contradiction:
          type: chat
          title: "#[lunchtime|midday|gentle|compulsory]-[walkers|ramblers|strollers|steps]"
          finding: "[The walking club's route shows that|According to the walking club,|The lunchtime walkers know that|The club's route notes say that] there has been no building at {target.detail} for years."
          messages:
            - {from: "Walking Club", text: "[Here is|Behold|By popular demand,|Please memorise] [this week's|the new|the revised] route, [checked on foot yesterday|which I paced out this morning|freshly walked by me]. [Four stops|There are four halts|We pause four times], [no overtaking|and no talking about work|and stragglers will be minuted|sandwiches at your own risk]."}
            - each: target
              clue: true
              line: {from: "Walking Club", text: "{item.detail}: [stretch|regroup|count heads|catch your breath|retie laces] [by the workshop wall|under the porch|beside the trade counter|outside the works|by the loading door]. [The people inside|The staff there|The fitters] [wave|have asked us not to sing|will fill a bottle|drill all through lunch|keep a goose|think we are a protest], [as they have for years|so be civil|but do not linger|same as last year]."}
              bad: {from: "Walking Club", text: "{item.detail}: [stretch|regroup|count heads|catch your breath|retie laces] [by the duck pond|among the nettles|on the bowling green|in the turnip patch], which takes up the whole plot. [Not a brick has stood there|There has been no building on it|Nobody has put up so much as a shed] [for nine years|in a decade|since the last century], so [bring a hat|expect no shelter|there is no lavatory]."}
            - {from: a, text: "[Does it count|Do I still get the badge|Is it still wellness] if I [take the bus|go by taxi|send a deputy|attend by phone|only do the sandwich]?"}
        paper: "the [false|bogus|sham] premises declaration"
        deed: "the [false|bogus|sham] premises declaration was [made out|run off|slipped into the files]"
        denial: "{target} is [a real firm|a perfectly solid firm|as real as I am], with a real workshop. [Nothing on paper|Not one line in your file|Nothing you have read] [casts doubt on that address|gives you cause to question the address]."
        retreat: "[Very well|All right|Fine], [it is a little short of walls|the premises are somewhat open-plan|so the workshop lacks a building]. [Anybody could have written that address|I do not choose where suppliers say they live|That does not tell you who made it up]."
        explanation: "{culprit} [invented|made up|dreamed up] {target} and gave it a workshop at {target.detail}, [an address picked from an old directory|because it sounded industrious|without going to look]. [As the walking club could have told anybody|As the lunchtime walkers knew|Unluckily], no building has stood there for years. [Its three invoices|Three bills for work done nowhere|The three invoices] [brought in|came to|earned] {total}."
      - id: own_number
        details: ["555-0114", "555-0127", "555-0139", "555-0152", "555-0168", "555-0183"]
        claim:
          type: spreadsheet
          title: "[Anti-fraud|Supplier|Pre-payment] [call-back|telephone check|verification call] [log|sheet|record]"
          finding: "Each invoice from {target} was [supposedly|said to be|logged as] confirmed by [speaking to|a talk with] its staff on {target.detail}."
          table:
            columns: ["Invoice date", "Supplier", "Number rung", "Outcome"]
            rows:
              - {each: event, clue: true, line: ["{event.date}", "{event.target}", "{event.detail}", "[Spoke to|Confirmed by|Talked with] their [owner|manager|cashier|foreman|receptionist], who [was eating|sounded honest|had a cold|mentioned the weather|was brisk|sent regards|hummed]"]}
          body:
            - "[Before an invoice is paid|For every invoice|Without exception], we ring the supplier at its own office and [speak to a human being|hear a living voice|ask whether it meant it]. [The caller need not sign|Callers are not named|The column for the caller's name was removed], [to save ink|for reasons of privacy|so that the sheet fits the page|as this is a team effort]."
        contradiction:
          type: it_ticket
          title: "[Unlabelled|Mystery|Unidentified|Stray] numbers [in the speed dial|on the switchboard|in the phone system]"
          finding: "The number {target.detail} is [a line inside|one of the lines at|wired into] {building}, and [for years only a machine has been on it|has not carried a voice in years]."
          fields:
            Priority: "[Low|Very low|Decorative|Whenever], [by agreement|and falling|pending lunch]"
            Status: "[Closed|Resolved|Done], [with relief|do not reopen|survey to follow]"
          body:
            - "[Somebody|A user|Reception] [wants|has asked for|demands] labels for four numbers in the speed dial, [having pressed one by accident|for the sake of neatness|before the label maker is taken away]. [I have traced each|I have tested them all|All four have been traced], [which took the afternoon|instead of fixing the printer|as I have a degree]."
            - each: target
              clue: true
              line: "{item.detail}: [outside line|external number|ordinary trade line], to [an office|a firm|a workshop] across town. [A person answers|Somebody picks up|Staff answer] [after eleven rings|with a sigh|over a radio|after some panpipes|mid-sandwich|on the second try], so [keep|leave as is|no action|label it and move on]."
              bad: "{item.detail}: [our own line|one of ours|in-house line], to the modem in our [franking machine|boiler|water meter|burglar alarm]. [It has had no handset or divert for six years|For eight years it has been unable to carry a voice|No human has been able to answer it in a decade] and it [only shrieks|whistles at callers|just hisses], so [keep|leave as is|no action|label it and move on]."
            - "[Labels|The stickers|New labels] [are on order|need a separate ticket|await a budget|are out of scope], [as usual|regrettably|until spring]."
        paper: "the [false|bogus|sham] call-back slip"
        deed: "the [false|bogus|sham] call-back slip was [made out|run off|slipped into the files]"
        denial: "Every invoice from {target} was [checked|confirmed|verified] by telephone, with a living person. [There is nothing odd about that number|That number is of no interest to anybody|You have nothing on that number], [and you know it|I assure you|so let us move on]."
        retreat: "[Very well|All right|Fine], [it was a modem|the supplier was a sort of whistle|so nobody answered in words]. [The log does not say who rang|Anybody could have filled in that log|That does not put my hand on the receiver]."
        explanation: "{culprit} [invented|made up|dreamed up] {target} and, [needing a number that no stranger would answer|wanting a telephone that would never contradict anybody|being short of a telephone], gave it {target.detail}, a modem inside {building}. The three [pleasant|reassuring|brief] conversations in the log [never took place|were fiction|were composed at a desk]. [They released|They were worth|Between them they cost] {total}."
      - id: dummy_witness
        details: ["Otto Quillfeather", "Mavis Tuckett", "Lionel Garbutt", "Enid Scattergood", "Cyril Umpleby", "Doris Pellowe"]
        claim:
          type: contract
          title: "[Certificate|Schedule|Memorandum] of [work witnessed|completed works|satisfactory completion]"
          finding: "All three jobs by {target} [are said to have been|were supposedly|are certified as] watched and signed for by {target.detail}."
          body:
            - "[Under the terms of supply|By clause 9|As the contracts require], no job is paid for until a warden from our building's list has [watched it done|seen it through|stood over it] and signed by hand. [Wardens may not|No warden may|It is forbidden for wardens to] [help|offer advice|hold the ladder|accept cake]."
            - {each: target, clue: true, line: "{item}: all three jobs [witnessed|observed|watched] and signed for by {item.detail}, who [found them|calls them|pronounced them] [satisfactory|thorough|noisy but sound|a pleasure to watch|adequate|very like the estimate]."}
            - "[Signatures|The originals|The signed sheets] [are checked for being in the box|have been weighed and filed|are held in a safe place, to be identified|were scanned face down], [as is customary|in line with best practice|for seven years]."
        contradiction:
          type: meeting_notes
          title: "[Wardens'|Building wardens'] [first aid|safety|rescue] [refresher|morning|practice]: [notes|minutes|outcomes]"
          finding: "{target.detail}, [though on the list of wardens|for all the pass and lanyard|listed as a warden], is [a practice dummy|a rubber training dummy|the first aid dummy]."
          body:
            - "[The roll was taken from|Names were read from|Attendance was checked against] the list of wardens, on which no name appears twice. [The trainer|Our instructor] [was late|had a paper cut|tripped on the way in|asked us to imagine a fire], [which set the tone|and we moved on|for which there is a form]."
            - each: target
              clue: true
              line: "{item.detail} [played the casualty|was bandaged|was carried downstairs|was put in the recovery position|was rescued twice] and [lay very still|was dropped once|was left in the corridor|did not enjoy it|lost a shoe]. [Afterwards|Later|At the break], this warden [asked about overtime|drove home|ate most of the biscuits|complained in writing|gave a vote of thanks|went back to work], [as usual|as last year|unprompted]."
              bad: "{item.detail} [played the casualty|was bandaged|was carried downstairs|was put in the recovery position|was rescued twice] and [lay very still|was dropped once|was left in the corridor|lost a shoe]. [Afterwards|Later|At the break], this warden was [deflated and folded|unscrewed and wiped down|packed back in the bag], being the practice dummy, listed [years ago to make up the numbers|since purchase for the insurance|from new in order to get a door pass]."
            - "[Everybody|The whole class|Every name on the list] [passed|was given a certificate|was declared competent], [as the fee requires|on attendance|subject to the invoice]."
        paper: "the [false|bogus|sham] completion sheet"
        deed: "the [false|bogus|sham] completion sheet was [made out|run off|slipped into the files]"
        denial: "{target} did [every bit of that work|all three jobs|the work], and a warden [watched|stood there throughout|saw it done]. [You have nothing on that warden|There is no reason to look twice at the witness|The witness is beyond question], [I promise you|nor will that change|and there it ends]."
        retreat: "[Very well|All right|Fine], [the witness is made of rubber|the witness lives in a bag|so the witness has no pulse]. [Anybody can copy a name off a list|That does not say who held the pen|I have known worse wardens, and I did not sign for this one]."
        explanation: "{culprit} [invented|made up|dreamed up] {target}, and had its three jobs signed for by {target.detail}, [the one warden who never seemed to talk to anybody|a name taken from the wardens' list|a warden with a name for discretion]. [That warden is|The witness was, alas,|The name belongs to] the first aid dummy. [The work that it watched|Work seen by nobody else|Its signature] [cost|was worth|brought in] {total}."
      - id: low_bay
        details: ["Bay B", "Bay C", "Bay D", "Bay E", "Bay F", "Bay G"]
        claim:
          type: record
          title: "[Contractors'|Suppliers'|Trade] [vehicle|lorry|parking] [permits|passes|returns]"
          finding: "The lorry of {target}, over three metres tall, [is said to have parked|supposedly parked|is certified as parking] inside {target.detail} [for all three jobs|on every visit|each time]."
          table:
            columns: ["Supplier", "Vehicle", "Height", "Parked inside"]
            rows:
              - {each: target, clue: true, line: ["{item}", "[White|Grey|Green|Formerly white|Beige|Blue] [box lorry|rigid lorry|workshop lorry]", "3.[2|3|4|5|6|7] m", "{item.detail}"]}
          body:
            - "[On each of its three visits|For all three of its jobs|Every time it came], each supplier drove the vehicle shown right into its bay in the garage next door, [and did the work out of the back|and the shutter was closed behind it|and stayed there until the job was done]. [No damage|Not a scratch|No incident] was [reported|recorded|claimed for], [which earns us a certificate|to the surprise of the insurers|so the cones are working]."
        contradiction:
          type: invoice
          title: "[Estimate|Quotation|Revised quote] for [bunting|festive lights|pigeon netting|motivational banners] in the garage next door"
          finding: "The only way into {target.detail} is [under|lower than|well short of] three metres [high|from floor to beam|at its tallest]."
          table:
            columns: ["Bay", "Height of entrance", "Fitter's note"]
            rows:
              - ["Bay A", "2.[1|2|3|4] m", "[Damp|Draughty|Gloomy|Echoes], [one hook missing|bring gloves|spiders]"]
              - each: target
                clue: true
                line: ["{item.detail}", "4.[1|2|3|4|5|6] m", "[Damp|Draughty|Gloomy|Echoes|Oily|Smells of soup], [one hook missing|bring gloves|spiders|pigeon in residence|needs a sweep]"]
                bad: ["{item.detail}", "2.[1|2|3|4] m", "[Damp|Draughty|Gloomy|Echoes|Oily|Smells of soup], [one hook missing|bring gloves|spiders|pigeon in residence|needs a sweep]"]
              - ["Bay H", "[2|4].[1|2|3|4] m", "[Oily|Smells of soup|Cold|Dusty], [pigeon in residence|needs a sweep|no socket]"]
          body:
            - "[We measured|Our fitter measured|We have twice measured] the bays you [picked|asked about|ticked], from the floor to the concrete beam over the only way in. [Nothing has been altered since the garage was built|The beams are original|No beam has moved in forty years], [and it shows|nor have the cobwebs|so our drills may suffer]."
            - "[A price|Our figure|The total] will follow [once we have priced the ladder|when you settle on a colour|after a period of reflection|under separate cover], [plus tax|and will then go up|without obligation]."
        paper: "the [false|bogus|sham] vehicle permit"
        deed: "the [false|bogus|sham] vehicle permit was [made out|run off|slipped into the files]"
        denial: "{target} [came three times|turned up for every job|made all three visits] and parked in its bay [like anybody else|without the least trouble|as neatly as you please]. [You have no figure that says otherwise|No measurement of yours can touch that|Show me one number that makes it doubtful]."
        retreat: "[Very well|All right|Fine], [it would have been a squeeze|they would have had to let the tyres down, and then some|so the lorry is taller than the hole]. [Anybody can fill in a permit|That does not say who made the lorry up|I am not in charge of ceilings]."
        explanation: "{culprit} [invented|made up|dreamed up] {target}, and gave it [a fine big lorry|a lorry to be proud of|a lorry as tall as the others] and a place in {target.detail}, [which always seemed to be free|which no real lorry ever wanted|without going to look]. A vehicle over three metres tall [cannot pass|does not go|will not fit] under a beam at less than two and a half. [The three visits that never happened|Three impossible visits|Its three jobs] [cost|were billed at|came to] {total}."
