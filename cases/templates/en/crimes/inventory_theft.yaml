crimes:
  - id: inventory_theft
    title: "[The [Shrinkage|Stockroom|Empty Shelf|Bare Pallet|Write-Off|Stocktake|Missing Carton|Back Door] [Affair|Irregularity|Matter|Discrepancy|Question|Variance]|[A Matter|A Question|An Excess|A Bad Case] of [Shrinkage|Wear and Tear|Natural Wastage|Shelf Space]|The [Long|Big|Last|Quiet] [Write-Off|Stocktake|Recount|Clear-Out]|[Farewell, My Inventory|Out of Stock|While Stocks Last|Everything Must Go|Contents May Have Settled|Sold as Seen]]"
    summary: "[Stock is leaving|Boxes keep leaving|Supplies are slipping out of|The stores are draining out of] {client} [with perfect paperwork|faster than the staff|without working their notice|in an orderly fashion|on all the correct forms]. [One|Just one|Exactly one] of four [explanations|excuses|sad stories] is [a lie|fiction|made up]."
    briefing: "[Four lines of stock|Four kinds of supplies|Four items in the stores ledger] have been [taken off the books|struck from the shelves|signed out for good] at {building}, three times each, [and always on the right form|with a reason for every box|in beautiful handwriting|without anybody looking up]. [Three of the four|All but one] went [where the paperwork says|the way the forms say|honestly, if expensively]. {contact} [wants to know|would like to be told|has hired you to learn] which did not, and who [has it|took it|now has a very full garage|is responsible], [before the next stocktake|while there are still shelves|before the insurers grow curious|ideally without a meeting]. [If more than one person had a hand in it|Should it have taken more than one|If anybody helped, or was paid to keep quiet], [name them all|the report must name them all|leave none of them out]."
    jobs: ["stock controller", "storekeeper", "dispatch clerk", "logistics coordinator", "facilities supervisor", "goods-in clerk", "purchasing assistant", "inventory analyst", "office manager", "maintenance planner"]
    targets:
      - "(the) toner cartridges"
      - "(the) laptop chargers"
      - "(the) desk lamps"
      - "(the) wireless keyboards"
      - "(the) coffee machines"
      - "(the) label makers"
      - "(the) conference phones"
      - "(the) fan heaters"
      - "(the) projector bulbs"
      - "(the) power strips"
      - "(the) electric staplers"
      - "(the) cordless drills"
      - "(the) smoke alarms"
      - "(the) webcams"
      - "(the) laminators"
      - "(the) calculators"
    target_kind: asset
    target_role: "Line of stock"
    amounts: [700, 4200]
    opening:
      type: email
      title: "[The stockroom|Our shelves|The stores]: [a small matter|an echo|a delicate question|rather a lot of room|in confidence]"
      from: contact
      to: you
      body:
        - "[I went down to the stockroom|I looked into the stores|I visited our stockroom] [for an envelope|for the first time in years|by mistake|to get away from a meeting] and [heard an echo|could see the far wall|found room to park|learned what colour the shelves are]. [I am told|The system assures me|Everybody says] that [this is called shrinkage|it is all accounted for|we are simply very lean|there is a form for every gap]."
        - "[Four lines|Four kinds of stock|Four items] have [come off the books|left the ledger|been signed away], three times [each|apiece]. Now [an unsigned note|a message on my windscreen|a caller with a sock over the phone|a card in the suggestion box] [says|tells me|informs me] that one of the four [was stolen, all three times|was theft from first to last|went out of the back door every time], and [neglects to say which|does not say which|leaves the rest as an exercise]."
        - "[Please find out|Kindly establish|I need to know] [which, and who|which one, and whose doing it was|what was taken, and by whom]. [If you need a pen|Should you want a notepad|If you need a chair], [bring your own|ask while we have one|I can promise nothing|I would act quickly]."
    totals:
      type: spreadsheet
      title: "[Stock off the books|Stock reductions|Outgoing stock|Stores adjustments], [by line|in summary|totals to date|at book value]"
      from: "Stock Control"
      body:
        - "[Each total covers|Every figure is the sum of|Each line stands for] three [movements|adjustments|entries], [at book value|at what the ledger thinks they were worth|valued as on their best day]. [Boxes hold mixed models|No two boxes hold the same|Models and box sizes vary], so [values differ from box to box|please stop dividing|there is no price per box, whatever Finance says]."
      table:
        columns: ["Line", "Total value", "[Remark|Comment|Status]"]
        rows:
          - each: target
            line: ["{item}", "{item.total}", "[Forms complete|Filed|Initialled|Reconciled|Noted], [shelf dusted|gap labelled|no flowers|reorder pending|sadly missed|space available]"]
    record:
      type: record
      title: "[Stock movement|Stores adjustment|Stock release|Stores docket|Ledger adjustment] {event.ref}"
      from: "Stock Control"
      fields:
        Number: "{event.ref}"
        Line: "{event.target}"
        Boxes: "{event.count}"
        Book value: "{event.amount}"
      body:
        - "[On {event.date}|With effect from {event.date}|As of {event.date}|At close of business on {event.date}], {event.count} [boxes|mixed boxes|assorted boxes] of {event.target} [came off the books|were struck from the ledger|ceased to be our stock|left the inventory|were released from the count|stopped being an asset], [at a value of|to the tune of|taking with them|reducing the stores by] {event.amount}. [The reason|The explanation|The cause|The full story] is [kept on another form|filed separately|recorded elsewhere|held by another desk], [for reasons of space|as this one has no room|in line with policy|to spread the work|where it can do no harm]."
        - "[The shelf|The gap|The space|The empty pallet|The vacant spot] [will be|is to be|should now be|may now be] [dusted|relabelled|counted as usual|insured separately|reported as an efficiency|offered to other departments|coned off], [time permitting|subject to approval|pending review|as before|by whoever is nearest]. [Keep|Retain|File|Preserve] [the pink copy|the yellow copy|the carbon|this docket|the illegible copy] [for seven years|until it fades|somewhere memorable|until somebody asks|with the others|for posterity]."
      stamp: "[POSTED|ADJUSTED|ENTERED|OFF BOOKS|PROCESSED|COUNTED]"
    findings: "{who} [made off with|spirited away|stole|walked off with] {what} [worth|valued at|on the books at] {amount} and [covered the gap with false paperwork|hid the loss behind the proper forms|left false paperwork on the shelf]. [The locked-up record|The paper kept under lock and key|The log of that day] [points to|singles out|gives] this numbered item: {mark}."
    needs_two: "[Nothing comes off the books|No stock can be signed out|Not one box leaves the ledger] unless a second person, [who must be on duty that day|taken from that day's shift], [unlocks the stores cage|holds the stores shutter open|releases the loading door] for whoever wrote the form. That person [sees what really goes out|checks the goods against it], and [could not miss a false form|would have to be in on any mischief]. Their part is [done by hand|strictly manual], and [shows on no system|no machine records it]. [According to the manual|In the view of our insurers|As the training course warns], a fraud would [need|require] the same accomplice on duty [every time|on each occasion]."
    sound:
      - "Have [a second person|somebody from another team|an independent witness] [see|inspect|count] stock before it [comes off the books|is signed away]"
      - "[Count|Check|Spot-check] the shelves [without warning|on unannounced days|at irregular intervals]"
      - "[Separate|Split] the [job|duty|task] of keeping stock from that of [writing it off|adjusting the ledger]"
      - "[Ask for|Require|Insist on] [outside proof|independent evidence] of where [outgoing stock|each load] [went|ended up]"
      - "[Review|Look into|Query] any line that is [written down|adjusted|reduced] [repeatedly|more than once a year]"
      - "[Log|Record] [who opens the stores|every opening of the stores], and [read the log|have somebody read it monthly]"
    unsound:
      - "[Prevent|End|Eliminate] theft by [keeping no stock|ordering nothing|only buying things nobody wants]"
      - "Buy [smaller|shallower|shorter] shelves, so that [they look full|the gaps close up|morale recovers]"
      - "[Rename|Rebrand|Reclassify] shrinkage as [community outreach|agile inventory|organic decluttering|remote stock]"
      - "Make [every box|all stock|each carton] [too heavy to lift|wider than the door|slightly sticky]"
      - "[Ask|Invite|Require] thieves to [fill in a form|book a slot|give two weeks' notice|complete an exit survey]"
      - "[Guard|Protect|Secure] the stores with [a goose|a cardboard policeman|a firmly worded poster|a photograph of some eyes]"
    ways:
      - id: dry_flood
        details: ["Rack B", "Rack D", "Rack F", "Rack H", "Rack K", "Rack M"]
        claim:
          type: spreadsheet
          title: "[Water damage|Losses to water|Leak damage|Soaked stock]: [schedule for the insurers|summary of write-offs|where and what|the position so far]"
          from: "Stock Control"
          finding: "{target.the} were written off three times as soaked by leaks where they stood, on {target.detail}."
          body:
            - "[Each line below|Every line listed|Each of these lines] was [soaked|drenched|ruined] three times by water [from overhead|from above|from the ceiling], on the rack [shown|named|given], [which is the only place it is ever kept|where it had stood since delivery]. [The plumber|The landlord|Our surveyor] [calls the pipes characterful|blames gravity|has promised to think about it|suggests stocking fish]."
          table:
            columns: ["Line", "[Soaked on|Ruined on|Kept on]", "Written off", "[Condition|State|Described as]"]
            rows:
              - each: target
                clue: true
                line: ["{item}", "{item.detail}", "{item.total}", "[Sodden|Waterlogged|Wet through|Dripping|Awash], [thrown out|past saving|not kept|binned|beyond rice]"]
        contradiction:
          type: meeting_notes
          title: "[Greenery Committee|Wellbeing Forum|Plant Subcommittee|Workplace Nature Group]: [rehoming the fern|the fern|a future for the fern|the fern, continued]"
          from: "Facilities Desk"
          finding: "No water has ever reached {target.detail}."
          body:
            - "The fern [has been asked to leave reception|has outgrown its role|is being redeployed|has lost its desk in the reshuffle], and [nobody will|no department has budget to|it is nobody's job to] water it. [Members|Those present|The group] [toured|inspected|considered] the stockroom racks, [none of which has ever been moved|which are bolted where they have always been]."
            - each: target
              clue: true
              line: "{item.detail} [has good light|is handy for visitors|is out of the draught|is quiet|has a pleasant outlook|is near a socket]. [The pipe above it lets go every few weeks|It has had three good soakings lately|The ceiling there gives generously|Moss has already made a start on it|The bucket on top keeps overflowing|It rains there, even in fine weather], [which was noted|and a fern would hardly need us|said the caretaker|as the minute-taker found out|which divided the meeting]."
              bad: "{item.detail} [has good light|is handy for visitors|is out of the draught|is quiet|has a pleasant outlook|is near a socket]. [No drop of water has ever reached it|It has never once been wet|Nothing has ever leaked on or near it], [and the dust of ten years lies undisturbed on top|so somebody would have to bring a jug|says the caretaker, who keeps sugar there|which divided the meeting]."
            - "[A decision|The vote|The matter] was [deferred|held over|put off] until [the fern can attend|the spring|Legal has a view|it resolves itself, as with the cactus]."
        paper: "the [false|bogus|sham] [write-off|damage report]"
        deed: "the [false|bogus|sham] [write-off|damage report] was [made out|keyed in|put through]"
        denial: "{target.the} [were ruined by a leak|got soaked|drowned], [plain and simple|like everything else here|and that is that]. [You can't show me|You haven't got|There isn't] one line [about|on the subject of] {target.detail} that [bears on it|has anything to do with it]."
        retreat: "[All right|Very well|Fine], so [it was a dry sort of flood|the water was largely administrative|the leak was only on paper]. [That doesn't say who wrote it down|Anybody can spell damp|You still have to show whose flood it was]."
        explanation: "{culprit} [noticed|had seen|realised] that [nobody ever asks to see wet stock|no one goes to look at a puddle|a leak is never asked for a receipt], and three times [wrote off|condemned] {target.the} as soaked, {total} in all, [to be sold in perfect condition|and had them carried out bone dry]. The forms [put them on|gave the scene as|blamed the ceiling over] {target.detail}, which [has never had a drop on it|has never been wet], [as the friends of the fern recorded|as came out in a meeting about a fern]."
      - id: vanished_depot
        details: ["Alder Wharf", "Tanner's Cross", "Gasworks Lane", "Nether Sidings", "Pump Hill", "Old Ferry Road"]
        claim:
          type: record
          title: "[Transfers to outside depots|Depot transfers|Stock sent to depots|Outbound transfers]: [confirmation|annual return|summary|declaration]"
          from: "Dispatch Desk"
          finding: "Three loads of {target} are said to have been signed for by the staff of the depot at {target.detail}."
          body:
            - "[This year's|The recent|The latest] [movements|reductions|adjustments] were [all|without exception] transfers to outside depots, [where stock becomes somebody else's figure|which have their own ledgers and their own problems|under the policy of keeping things further away|to make room for the new shelving]."
            - each: target
              clue: true
              line: "{item.the} [went|were sent|were driven] to {item.detail} in three loads, [worth|valued at|totalling] {item.total}. [The depot's own staff|The staff there|The people at the depot] [signed for each|took in and signed for all three|shelved and signed for every one], [on the premises|at their counter|in their own loading bay]."
            - "[Nobody need ring|There is no need to telephone|Please do not contact] the depots, [as it only encourages them|who find it unsettling|since they will ask for things|as the form is complete]."
        contradiction:
          type: email
          title: "[Greetings cards|The card list|Seasonal cards|Goodwill mailing]: [addresses|who gets one|economies|final numbers]"
          from: "Post Room"
          to: "All staff"
          finding: "The depot at {target.detail} has been gone for years, with no staff and nothing in its place."
          body:
            - "[Cards are rationed this year|Goodwill is over budget|We have been asked to cut down on warmth|Stamps have gone up again], so I [have been round|have driven out to|spent my own Saturday visiting] the depots on [the old list|our list|the mailing list] to [count heads|see who deserves one|check the numbers]."
            - each: target
              clue: true
              line: "{item.detail}: [{number:3-9} staff and a cat|open as ever, with {number:3-9} staff|{number:3-9} staff, all busy|still trading, {number:3-9} on the payroll|{number:3-9} staff, two not speaking], and [last year's card is still up|they gave me tea|they have a new forklift|they asked who we were|the kettle was on|there was a queue at the counter]. [One card|One small card|A card without glitter|One second-class card] [will do|should cover it|is plenty]."
              bad: "{item.detail}: [pulled down|demolished|levelled] {number:3-6} years ago, [with no staff kept on and no new premises|never replaced and long since unstaffed], and [the ducks seem happy there|the nettles are doing well|I ate my sandwich where the counter was|it makes a nice field]. [That saves|We save|There goes] [a card|a stamp|one envelope]."
            - "[Please sign|Kindly sign|Sign] [with your name only|inside the lines|without adding jokes], [and with moderate affection|after what happened last time|as sincerity costs extra]."
        paper: "the [false|bogus|sham] [transfer note|dispatch note]"
        deed: "the [false|bogus|sham] [transfer note|dispatch note] was [made out|keyed in|put through]"
        denial: "{target.the} [went to a depot|were transferred|were sent on], [all quite properly|same as the rest|and good luck to them]. [You can't show me|You haven't got|There isn't] one line [about|on the subject of] {target.detail} that [bears on it|has anything to do with it]."
        retreat: "So [the depot is rather open-plan|they were signed for by wildlife|the address is a little out of date]. [Anybody could have|Any of us might have|A child could have] [picked it off the list|filled in that form|written it down]."
        explanation: "{culprit} [found|discovered|noticed] that the depot at {target.detail}, [demolished years ago|long since pulled down], [lived on in a drop-down menu|had never been taken off the form|was still thriving in the system]. Three loads of {target}, worth {total}, were [transferred there|sent there on paper], signed for by [staff who did not exist|nobody living|an imaginary storeman], and sold. [Only the Post Room|Nobody but the Post Room] [ever went to look|had been to see], [to save a stamp|and that was about a card]."
      - id: short_loads
        details: ["Cycle North", "Second Wind", "Green Hopper", "Afterlife", "Full Circle", "Neat Earth"]
        claim:
          type: spreadsheet
          title: "[Obsolete stock|Retired stock|Surplus stock|End-of-life stock] [handed to the recycler|sent for recycling|given up for recycling]"
          from: "Sustainability Desk"
          finding: "The log says that the recycler took {first.count}, {second.count} and {third.count} boxes of {target}, under numbers {first.ref}, {second.ref} and {third.ref}."
          body:
            - "[Every box below|Each box listed|Every one of these boxes] was [handed to|loaded by|given to] our [one|sole|only] recycler, [in a single collection for each number|one collection to a number, with nothing held back]. [This makes us|We are therefore|On these figures we are] [a sector leader in throwing things away|greener than if we had never bought them|eligible for a plaque|very nearly a forest]."
          table:
            columns: ["Number", "Line", "[Scheme|Initiative|Campaign]", "[Boxes handed over|Boxes recycled|Boxes sent]"]
            rows:
              - each: event
                clue: true
                line: ["{event.ref}", "{event.target}", "{event.detail}", "{event.count}"]
        contradiction:
          type: invoice
          title: "[Recycler's|Waste contractor's|Recycling] [statement of collections|account, with a note on parking|collection statement|account, second reminder]"
          from: "[Mulch and Daughters|Grindle Reclamation|Ashcombe Salvage|Binwright Recovery]"
          finding: "Under numbers {first.ref}, {second.ref} and {third.ref} the recycler was given only {first.short}, {second.short} and {third.short} boxes."
          body:
            - "[We charge by the box|Our fee is per box|We are paid by the box], so [the driver counts them twice|we count with some passion|we have never missed one], at your door, [before loading|before anything goes on the lorry]. [This is|Below is|Here is] [every collection we have made|the whole of what we were given], [to be charged at the usual rate|payable at the contract rate]."
            - "[Please ask your staff|Kindly tell your people|We must again ask you] not to [park across the gate|put sandwiches in with the cardboard|call the driver Captain Compost|leave the suggestion box out for us]. [It has been raised before|It is in the contract|There will be a surcharge|Feelings are running high]."
          table:
            columns: ["Your number", "Boxes collected", "[Driver's note|Remarks|Notes]"]
            rows:
              - each: event
                clue: true
                line: ["{event.ref}", "{event.count}", "[Gate blocked|Drizzle|Kept waiting|Bell broken|Ramp slippery|Wasp in cab], [no tea|tea offered|one biscuit|otherwise fine|as usual]"]
                bad: ["{event.ref}", "{event.short}", "[Gate blocked|Drizzle|Kept waiting|Bell broken|Ramp slippery|Wasp in cab], [no tea|tea offered|one biscuit|otherwise fine|as usual]"]
        paper: "the [false|bogus|sham] [recycling docket|disposal note]"
        deed: "the [false|bogus|sham] [recycling docket|disposal note] was [made out|keyed in|put through]"
        denial: "[Every box|Every last box|Each and every box] of {target} [was recycled|went to the recycler|went on that lorry]. [You can't show me|You haven't got|There isn't] a [count|figure|tally] for number {first.ref} that [is worth a second look|anybody could quarrel with]."
        retreat: "[Then|So|All right,] some of it was [reused instead, which is greener|recycled privately|returned to the economy early]. [A number doesn't say|Your sums don't say|Nothing there says] [by whom|who did it|whose idea that was]."
        explanation: "{culprit} three times [declared|logged|listed] {target.the} as [obsolete|fit only for recycling], {total} in all, and [sold the lot|kept the lot to sell]. [For the look of the thing|So that a lorry would be seen to call|To keep up appearances], the recycler was given a smaller number of boxes, full of [old strategy documents|unread staff surveys|last year's values]. But the recycler [is paid by the box, and counts|charges by the box, and had counted], and those three loads [alone fall short of the log|are the only ones that do not match]."
      - id: back_from_the_crusher
        details: ["KX-41", "RB-77", "TM-26", "VD-58", "HN-93", "PZ-30"]
        claim:
          type: contract
          title: "[Certificate|Declaration|Attestation|Record] of [destruction|total destruction|disposal by crushing]"
          from: "Compliance Office"
          finding: "Every one of {target.the} in batch {target.detail} is certified as crushed."
          body:
            - "The batches below [failed a safety check|were found not to match the new logo|were condemned by a working group|fell foul of a revised standard] and [were sent to the crusher|went to the scrapyard], each in three loads. [A batch code is ours alone|Our batch codes are used by nobody else], and is [stamped on|etched into|engraved on] every [unit|item|piece] [in the batch|that it covers]."
            - each: target
              clue: true
              line: "Batch {item.detail}, being {item} [to the value of|worth|valued at] {item.total}: [crushed|flattened|put through the crusher] [to the last unit|in its entirety|without exception], [none spared|none kept or sold|with no survivors]."
            - "[Staff may not|Employees are not permitted to|It is no longer possible to] [watch|bring items from home|nominate things for the crusher|book the crusher for team building], [however hard the week|following an incident|even at lunchtime]."
        contradiction:
          type: invoice
          title: "[Sculpture for the lobby|Commissioned artwork|Lobby installation|Public art]: [materials|the artist's account|statement of materials]"
          from: "[Studio Oblong|Atelier Rust|The Found Object Workshop|Studio Aftermath]"
          finding: "Goods stamped {target.detail} were on sale new and working, from three separate loads."
          fields:
            Work: "[Synergy|Headcount|Going Forward|Stakeholder|Quarterly Figure] [Reclining|in Repose|at Dusk|No. 4|Ascending]"
          body:
            - "[As your accounts people insist|Since Finance demands it|Under protest], I [list|itemise|set out] my materials by [the codes stamped on them|whatever code they bear]. [I do not ask what things were|What they used to be is not my concern|I do not see objects, only tensions], [and nor should you|as I explained at the unveiling|and it shows in the price]."
            - "[Payment|My fee|Settlement] is due [in thirty days|on receipt|at once], [whether or not you understand it|whichever way up you display it|and exposure is not a currency|even if the cleaners remove it]."
          table:
            columns: ["Code", "Material", "[Represents|Stands for|Meaning]"]
            rows:
              - each: target
                clue: true
                line: ["{item.detail}", "[Shards|Splinters|Flattened pieces|Mangled bits|Crushed remains], [from the scrapyard|bought by the sack at the scrapyard|raked out of a crusher|from three heaps at the scrapyard]", "[Ambition|Middle management|Monday|The customer|Growth|Consultation], [thwarted|at rest|seen from below|deferred|in decline]"]
                bad: ["{item.detail}", "[Whole units, new and working|Unused units, in working order|Mint units, still in their wrapping], [from a market stall that has had three loads in|from a van that has had three loads to sell]", "[Ambition|Middle management|Monday|The customer|Growth|Consultation], [thwarted|at rest|seen from below|deferred|in decline]"]
        paper: "the [false|bogus|sham] [destruction order|scrapping note]"
        deed: "the [false|bogus|sham] [destruction order|scrapping note] was [made out|keyed in|put through]"
        denial: "{target.the} [were crushed|went in the crusher|are gravel], [every one|to the last screw|rest their souls]. [You can't show me|You haven't got|There isn't] one line [about|that mentions] batch {target.detail} [that is worth reading twice|that could matter to anybody]."
        retreat: "[Then|So|Very well,] [they were crushed very gently|they have made a remarkable recovery|the crusher had an off day]. [That doesn't tell you|It hardly shows|You still don't know] who [sold them|let them off|took them to market]."
        explanation: "{culprit} [saw|reasoned|worked out] that [nobody counts what has been crushed|no one goes looking for rubble|a thing destroyed is never missed], and had {target.the} of batch {target.detail} [certified as destroyed|pronounced dead], three loads worth {total}. They were sold [whole|as new|in their wrapping], and [might never have been seen again|that would have been that], had a sculptor not [bought some|picked some up] and [charged them back to|put them on a bill to] {client} as art."
