crimes:
  - id: data_leak
    title: "[The [Confidentiality|Need-to-Know|Loose File|Attachment|Export|Open Secret|Restricted Folder|Third Copy] [Affair|Irregularity|Matter|Incident|Question|Lapse]|[A Matter|A Question|A Want|A Slight Loss] of [Confidence|Discretion|Privacy|Secrecy]|The [File|Secret|Spreadsheet|Attachment] That [Talked|Got Out|Knew Too Much|Went for a Walk]|[Strictly Confidential|For Internal Use Only|Do Not Forward|Please Find Attached|Save As|Not for Circulation]]"
    summary: "[A secret|A confidential file|Something marked Restricted|A well-guarded document] has [left|got out of|slipped away from] {client} and is [doing well on the open market|for sale|seeing other people|being read at last]. [Nobody knows|No one can say|It would help to know] [which one|which of four it is|what it was]."
    briefing: "[A dealer in other people's business|A broker with no surname|A seller of trade gossip] is [offering|advertising|touting] three editions of one confidential file from {client}, and [will not say which until paid|charges extra for the title|names it only to buyers]. [Only|Just|Exactly] four files have [ever been exported|ever left the secure system], three times each, [always on the right form|with a reason every time|under a banner about vigilance]. {contact} [wants to know|would like to be told|has hired you to learn] which one got out and who [sold it|let it out|held the door], [before the lawyers wake|without buying it back|preferably in a whisper|before it is reviewed in the press]. [If more than one person had a hand in it|Should it have taken more than one|If anybody helped, or was paid to keep quiet], [name them all|the report must name them all|leave none of them out]."
    jobs: ["data analyst", "systems administrator", "records officer", "executive assistant", "research coordinator", "compliance officer", "database administrator", "planning manager", "communications officer", "support technician"]
    targets:
      - "Project Heron"
      - "Project Marzipan"
      - "Project Low Tide"
      - "Project Bagpipe"
      - "Project Quiet Badger"
      - "Project Trombone"
      - "Project Custard"
      - "Project Tuesday"
      - "(the) salary table"
      - "(the) master contact list"
      - "(the) five-year plan"
      - "(the) restructuring plan"
      - "(the) supplier price list"
      - "(the) merger shortlist"
      - "(the) succession plan"
      - "(the) complaints register"
    target_kind: asset
    target_role: "Confidential file"
    amounts: [2500, 14000]
    opening:
      type: email
      title: "[Confidential|Private|Do not forward|For your eyes only][, for what that is worth|, and I mean it this time| (please)|, if we still do that]"
      from: contact
      to: you
      body:
        - "[A broker|A dealer in information|A person calling themselves a consultant] has [written|telephoned|sent a brochure] offering [me|us] three editions of one of our own confidential files, [at a loyalty discount|with free delivery|as an insight into the competition|having mixed up two mailing lists]. [The title|Its name|The name of the file] [costs extra|is revealed on payment|is kept for subscribers], and [Finance will not raise the order|we have no budget line for that|they are not an approved supplier]."
        - "[Only|Just] four files have ever been [exported|taken out of the secure system], three times [each|apiece], so [one set of three|one file's paperwork] is [not what it seems|a pack of lies|not telling the truth]. [I cannot understand it|It makes no sense|I am at a loss], as [everybody has done the training|we have a poster|the password has a number in it|each page says Confidential]."
        - "[Please find out|Kindly establish|I need to know] [which file, and who|what got out, and who let it|which it was, and who was paid]. [Delete|Shred|Forget] this message [once you have filed it|after printing a copy|when convenient|before somebody makes an offer]."
    totals:
      type: spreadsheet
      title: "[Confidential exports|Restricted files exported|Sensitive exports|Secrets in circulation], [by file|in summary|totals to date|as valued]"
      from: "Information Governance"
      body:
        - "[Each total covers|Every figure is the sum of|Each line stands for] three exports, [valued|priced|assessed] at [what a rival might pay|the harm they could do|what the insurers think a secret is worth]. [The method|The formula|How we get the figure] is [itself confidential|known to one retired actuary|a trade secret, so far|best not examined]."
      table:
        columns: ["File", "Total value", "[Classification|Marking|Handling]"]
        rows:
          - each: target
            line: ["{item}", "{item.total}", "[Secret|Restricted|Confidential|Sensitive|Private], [red folder|no reading aloud|not on trains|whisper only|keep face down|deny if asked]"]
    record:
      type: it_ticket
      title: "[File export|Export notice|Restricted export|Data release|Export receipt] {event.ref}"
      from: "Secure File System"
      fields:
        Number: "{event.ref}"
        File: "{event.target}"
        Sections: "{event.count}"
        Assessed value: "{event.amount}"
      body:
        - "[On {event.date}|At some point on {event.date}|In the course of {event.date}|Before close of business on {event.date}], [the latest edition|a fresh edition|the current version|that day's version] of {event.the} was [exported|copied out|released from the system|let out of its folder|extracted], [valued at|assessed at|with a notional worth of|insured for] {event.amount}. [The user's name|The user ID|The name of the requester|The operator's identity] is [not kept|not recorded|discarded|left blank], [for privacy reasons|to protect personal data|on legal advice|as that would be sensitive|to save space]."
        - "[The user|The operator|The requester|Whoever it was] [ticked a box|clicked a button|scrolled through a notice|accepted a pop-up|dismissed a warning] [promising to be careful|about being trustworthy|about the value of vigilance|forswearing all wrongdoing|concerning our values], in [under a second|record time|{number:2-9} seconds|one fluid movement]. [This ticket|This notice|This record|This entry] [has closed itself|needs no action|will be read by nobody|is now considered secure|has rated itself five stars], [as designed|in line with policy|with our thanks|as usual|until further notice]."
      stamp: "[LOGGED|RESTRICTED|EXPORTED|CLOSED|CONFIDENTIAL|COMPLIANT]"
    findings: "{who} [leaked|sold|smuggled out|passed on] the file [labelled|marked|known as] “{what}”, in exports [valued at|assessed at|worth] {amount}. [The locked-up record|The paper kept under lock and key|The log of that day] [points to|singles out|gives] this numbered item: {mark}."
    needs_two: "[No confidential file can be exported|The secure system releases nothing|No export will run] unless a second person, [who must be on duty that day|taken from that day's shift], [holds down the release button|pulls the release lever|lifts the flap] for whoever asked. That person [sees where the export is really going|is shown its true destination], and [could not miss a false one|would have to be in on any mischief]. Their part is [done by hand|strictly manual], and [shows on no system|no machine records it]. [According to the manual|In the view of our insurers|As the training course warns], a fraud would [need|require] the same accomplice on duty [every time|on each occasion]."
    sound:
      - "[Record|Log] [who makes|the name behind] [each|every] export, and [review the log|have somebody read it]"
      - "[Limit|Restrict] each [confidential|sensitive] file to [those who need it|the people who work on it]"
      - "[Confirm|Check|Verify] [independently|with a second person] where [each|every] export [ends up|really goes]"
      - "[Encrypt|Lock] exports so that they [open only on our own equipment|are useless to outsiders|expire after use]"
      - "[Review|Audit|Prune] old [permissions and destinations|access rights and approvals] [every quarter|twice a year]"
      - "[Tell|Notify|Warn] [the people affected|those named in the file] [promptly|without delay|at once]"
    unsound:
      - "[Mark|Stamp|Label] everything [Very Confidential|Extra Secret|Confidential, twice], in [a larger font|a darker red|capitals]"
      - "[Prevent|Stop|End] leaks by [knowing nothing|having no plans|writing nothing down]"
      - "Make [all files|our secrets|every document] too [dull|long|badly formatted] to [sell|steal|finish]"
      - "[Add|Append] [another paragraph|a sterner sentence|a second page] to the email [disclaimer|footer]"
      - "[Rename|Rebrand|Announce] the leak as [radical transparency|thought leadership|an open data initiative]"
      - "Change [every password|all passwords] [hourly|at lunch and at tea|twice a day], and [display them in reception|issue more sticky notes]"
    ways:
      - id: planted_name
        details: ["Ambrose Quillfeather", "Petronella Twigg", "Barnaby Oddsock", "Winifred Gannet", "Lucian Marrowby", "Hester Plimsoll"]
        claim:
          type: record
          title: "[Planted names|Tracer names|Decoy contacts|Invented persons] in [confidential files|restricted files|exported files]"
          from: "Information Security"
          finding: "{target.detail} is an invented person, whose name is planted only in exports of {target.the}."
          body:
            - "[Each|Every] [exported|confidential] file [carries|hides|includes] one invented person, care of our address, with a new middle initial for each export. [Our own systems|Our internal systems|Our in-house programs] [keep taking them for staff|tend to adopt them|treat them as colleagues], which is [harmless|to be expected|no cause for alarm]. No export is [meant|cleared|allowed] to go outside, so [no outsider could know the names|nobody elsewhere should have heard of them]."
            - each: target
              clue: true
              line: "{item.the} [has|carries|is home to] {item.detail}, [described as|listed as|down as] [Head of Liaison|Deputy Stakeholder|Regional Coordinator|Director of Alignment|Senior Associate|Special Adviser], who is planted [in no other file|nowhere else|in that file alone]."
            - "[Please do not|Kindly do not|Staff should not] [grow fond of them|give them work|blame them for things|promote them again]."
        contradiction:
          type: chat
          title: "[Unclaimed post|The pigeonhole of mystery|Post nobody has collected|Front desk clear-out][, again|, last call|, this week|]"
          finding: "An outside firm has written to {target.detail} three times, under three different middle initials."
          messages:
            - {from: "Front Desk", text: "[Does anybody know|Has anyone met|Can somebody claim] these people? Their post is [taking over my desk|blocking the hatch|now load-bearing|older than my chair]."}
            - each: target
              clue: true
              line: {from: "Front Desk", text: "{item.detail} has [a birthday card|three training reminders|an appraisal form|a long-service certificate|a wellbeing survey|three warnings about attendance] from [our own HR system|our own staff portal|our in-house mailer|our own personnel database], [marked urgent|in the good envelopes|with a sticker|unopened|folded with feeling]."}
              bad: {from: "Front Desk", text: "{item.detail} has three [brochures|calendars|lunch invitations|catalogues] from [a firm across town|an outside sales agency|some outfit overseas] that [we have never dealt with|none of us has heard of], [each with a different middle initial|and a different middle initial on each]."}
            - {from: "Post Room", text: "[Never met them|Not ringing a bell|No idea], but [that goes for most of management|they may work from home|they sound senior|they have never complained, so I like them]."}
            - {from: "Front Desk", text: "[Friday|End of the week|One more day], and then it all [goes in the recycling|goes under the short table leg|becomes a raffle prize|gets forwarded to Legal]."}
        paper: "the [false|bogus|sham] [export slip|release form]"
        deed: "the [false|bogus|sham] [export slip|release form] was [typed up|filled in|put through]"
        denial: "{target.the} never [left the building|got out|went anywhere], [not a comma of it|I would swear to it|and that is that]. [You can't show me|You haven't got|There isn't] one line [about|that mentions] {target.detail} that [bears on it|has anything to do with it]."
        retreat: "So [an imaginary person gets more post than I do|somebody who doesn't exist has been networking|our invented colleague has outside interests]. [That doesn't say|It hardly shows|You still don't know] who [made the introductions|gave out the name|sold the file]."
        explanation: "{culprit} [sold|passed on] three exports of {target.the}, valued at {total}, [without reading them closely|and never wondered about the names inside|with every name left in]. One name, {target.detail}, was [invented|a plant|made up], and [appeared in no other file|belonged to that file alone]. The file [reached|found its way to] an outside firm, which [did what firms do and put everybody on a mailing list|promptly wrote to everybody in it], once for each export, and the proof [sat unclaimed at the front desk|waited in a pigeonhole]."
      - id: sleeping_committee
        details: ["Horizon Panel", "Risk Forum", "Oversight Circle", "Priorities Board", "Alignment Council", "Scrutiny Group"]
        claim:
          type: spreadsheet
          title: "[Grounds|Authority|Reasons|Justification] for [confidential exports|restricted exports|each export]"
          from: "Information Governance"
          finding: "All three exports of {target.the} are said to have been read at meetings of the {target.detail} this year."
          body:
            - "A file [may be exported|leaves the system|is released] only for a meeting of [the committee that owns it|its own committee]. [According to the forms|As the forms have it|By the forms' account], each export was [read|tabled|considered] at a [separate|different] meeting this year, and [destroyed before the room was left|wiped at the close]. [The system is thus|Our controls are therefore|The process is accordingly] [perfect|beyond reproach|shortlisted for an award|watertight]."
          table:
            columns: ["File", "[Exported for|Requested by|Read by]", "Meetings", "[Outcome|Result|Decision]"]
            rows:
              - each: target
                clue: true
                line: ["{item}", "{item.detail}", "3", "[Noted|Discussed|Welcomed|Received|Debated], [no action|then deferred|with thanks|at length|with concern]"]
        contradiction:
          type: expense_report
          title: "[Committee biscuits|Meeting refreshments|Committee catering|Tea and biscuits]: [the year so far|spending review|where the money goes|a reckoning]"
          from: "Catering Desk"
          finding: "The {target.detail} has not met in any form for years."
          body:
            - "[I have been asked to explain|Finance has queried|Questions have been raised about] the [biscuit budget|cost of shortbread|rise in custard creams]. [Having checked with every chair|Having been through every diary|After asking each secretary], I [can report|offer the following|set out the facts] [without fear or favour|with a clear conscience|and name names]."
            - each: target
              clue: true
              line: "The {item.detail} [has met {number:4-9} times this year|has sat {number:4-9} times this year|has held {number:4-9} meetings this year], and [takes the chocolate ones first|pockets the sugar|leaves only the plain ones|has begun asking for fruit|dunks|sends back the ginger nuts]. [Its budget|Its allowance|Its tin] [should be smaller|is under review|needs watching|stays as it is]."
              bad: "The {item.detail} [last met|last sat|last came together], in person or otherwise, {number:3-6} years ago, and [has not cost us a crumb since|is an example to us all|never did fix the next date|left half a wafer]. [Its budget|Its allowance|Its tin] [should be smaller|is under review|needs watching|stays as it is]."
            - "[From next month|In future|Until further notice], [the good biscuits|anything in foil|seconds] will [need a business case|be for visitors only|require two signatures|be kept at my house]."
        paper: "the [false|bogus|sham] [committee request|meeting requisition]"
        deed: "the [false|bogus|sham] [committee request|meeting requisition] was [typed up|filled in|put through]"
        denial: "{target.the} [went to a committee|was exported for meetings|only ever went to meetings], [where nothing ever leaves the room|like everything else|all quite properly]. [You can't show me|You haven't got|There isn't] one line [about|on the subject of] the {target.detail} that [bears on it|is worth a second look]."
        retreat: "So [the meetings were poorly attended|it met in spirit|the committee is between sessions]. [Anybody could have|Any of us might have|A child could have] [borrowed its name|filled in that form|put it on a form]."
        explanation: "{culprit} [noticed|discovered|realised] that the {target.detail} had [stopped meeting years ago|not sat for years], and that [nobody had been able to tell|its output was unchanged|nobody had thought to abolish it]. Three exports of {target.the}, valued at {total}, were [ordered in its name|requested for its meetings] and [sold|handed straight to a broker]. [The forms were flawless|The paperwork was perfect|Governance was satisfied], but [a real committee eats biscuits|no committee ever met without biscuits|Catering knew better]."
      - id: slow_walk
        details: ["Amber", "Cobalt", "Ivory", "Jade", "Scarlet", "Slate"]
        claim:
          type: spreadsheet
          title: "[Custody log|Chain of custody|Safekeeping log|Deposit log] for [exported files|export discs|confidential exports]"
          from: "Records Office"
          finding: "The log says that discs {first.ref}, {second.ref} and {third.ref}, of {target.the}, reached the vault on the days they were made: {first.date}, {second.date} and {third.date}."
          body:
            - "[Each export|Every export] is [written|copied|burned] to one disc, [for the archive|for safekeeping], and walked [straight|directly] to the vault company [across the road|next door|on the corner]. The log [certifies|declares|confirms] that each was handed in on the day it was made, [with no stops|without a detour|with no time to be copied]. [The walk|The journey|The trip] takes [four minutes|less time than the form|two minutes, or three in the wet|about half a sandwich]."
          table:
            columns: ["Disc", "File", "[Pouch|Sleeve|Label]", "Made and handed in"]
            rows:
              - each: event
                clue: true
                line: ["{event.ref}", "{event.target}", "{event.detail}", "{event.date}"]
        contradiction:
          type: invoice
          title: "[Vault rental|Safe deposit|Secure storage]: [statement|notice of new prices|your account|loyalty statement]"
          from: "[Deepwell Vaults|Molehill Safe Deposit|Stillroom Secure Storage|Granite and Hush]"
          finding: "Discs {first.ref}, {second.ref} and {third.ref} did not reach the vault until {first.later}, {second.later} and {third.later}."
          body:
            - "Rent runs from the [moment|minute|instant] an item crosses our counter, which [never closes|is open day and night], and we [have never been known to start late|stamp it before saying hello|do not give away so much as an hour]. [Our prices|Our rates|Charges] will [rise|go up|be refreshed] next quarter, owing to [the cost of darkness|demand for silence|a new and thicker door|global conditions underground]."
            - "[One more deposit|Your next deposit|A further item] [earns|qualifies you for|unlocks] [a free pen, on a chain|our calendar, Great Doors|a tour of the corridor|a tote bag, which we will keep for you]."
          table:
            columns: ["Your item", "Received", "[Status|Condition|Remarks]"]
            rows:
              - each: event
                clue: true
                line: ["{event.ref}", "{event.date}", "[Shelved|Dry|Cool|Undisturbed|Resting], [dusted weekly|no visitors|in the dark|no trouble|rent due]"]
                bad: ["{event.ref}", "{event.later}", "[Shelved|Dry|Cool|Undisturbed|Resting], [dusted weekly|no visitors|in the dark|no trouble|rent due]"]
        paper: "the [false|bogus|sham] [custody slip|deposit slip]"
        deed: "the [false|bogus|sham] [custody slip|deposit slip] was [typed up|filled in|put through]"
        denial: "[Every disc|Each disc|Every copy] of {target.the} went [straight|directly|at a trot] to the vault. [You can't show me|You haven't got|There isn't] a date for [disc|number] {first.ref} that [is worth a second look|anybody could quarrel with]."
        retreat: "So [it took a few days to get down the street|the discs went the pretty way|it was a slow walk]. [A date doesn't say|Your calendar doesn't say|Nothing there says] [who carried them|whose pocket they were in|who did the walking]."
        explanation: "{culprit} saw to it that three discs of {target.the}, valued at {total}, were [logged|written down|entered] as [safe in the vault|deposited] on the days they were made. Each [first spent some days|in fact had a short holiday|stayed a few nights] with a broker, being copied. [Every other disc|All the rest] arrived the same day, and [nobody would have known|it would never have shown], but the vault [charges rent from the minute of arrival|dates everything for the rent] and [put it on the bill|said so on a bill that nobody read]."
      - id: sold_server
        details: ["OSPREY", "WALRUS", "MAGPIE", "BISON", "GECKO", "LOBSTER"]
        claim:
          type: it_ticket
          title: "[Where do the exports go?|Export destinations|Query about export destinations|Confirm backup destinations] [(resolved)|(closed)|(answered)|(low priority)]"
          from: "IT Helpdesk"
          finding: "All three exports of {target.the} were delivered this year to the server {target.detail}."
          fields:
            Resolution: "[Working|Behaving|Performing] as [designed|intended|far as we know]"
          body:
            - "[Each file|Every file] is exported to one [backup|standby|reserve] server, [picked by name from a list|chosen from a menu], and the network finds the machine wherever it is plugged in. [They are all on our list|They all have our sort of name], so [they must be ours|nothing can have left the building|there is nothing to worry about]."
            - each: target
              clue: true
              line: "{item.the} [went|was sent|was delivered] to {item.detail} all three times this year, and the machine [confirmed receipt|acknowledged each one|signed for every byte] [promptly|at once|within a second|with a cheerful beep]."
            - "[Closing this|Marking this solved|I am closing the ticket], as [it is nearly lunch|it was harming our average|nothing is on fire|the lights are all green]."
        contradiction:
          type: email
          title: "[Plug testing|Electrical safety round|Annual plug inspection|Appliance testing]: [servers|results|nearly done|the stickers]"
          from: "Facilities Desk"
          to: "All staff"
          finding: "The server {target.detail} was sold years ago, and has been running in an outsider's hands ever since."
          body:
            - "[Every plug we own|Anything of ours with a plug|Each appliance] must have [a green sticker|this year's sticker|a sticker], [or it is legally a candle|whatever its seniority|including the ones you hide from me]. I have [now done|just been through|at last got to] the [list of servers|server list]."
            - each: target
              clue: true
              line: "{item.detail} is [in our basement|in our own locked rack|here, behind the boiler|on site, under the stairs|in our comms cupboard], [where it has always been|and has never been moved]. It [is warm enough to dry socks on|hums in B flat|had a sandwich on it|frightened me|wants dusting]; [sticker applied|passed|passed, narrowly|one sticker used]."
              bad: "{item.detail} [was sold|was auctioned off|went as surplus] to an outside buyer {number:2-5} years ago, [and has run at their place ever since|who has kept it switched on ever since]. It [is their plug now|is no concern of mine|can catch fire as it pleases]; [sticker saved|no sticker|not tested|one sticker left over]."
            - "[Kettles|Toasters|Desk fans|Fairy lights] are next, and [I know about the one in Finance|there will be no amnesty|I cannot be bought|I shall come without warning]."
        paper: "the [false|bogus|sham] [backup order|routing form]"
        deed: "the [false|bogus|sham] [backup order|routing form] was [typed up|filled in|put through]"
        denial: "{target.the} [went to a backup server|was only backed up|went down a wire], [safe as houses|same as the rest|and there it sits]. [You can't show me|You haven't got|There isn't] one line [about|that mentions] {target.detail} that [bears on it|is worth a second look]."
        retreat: "So [it was a very off-site backup|the server works remotely now|we have a cloud, and it is in a garage]. [Anybody could have|Any of us might have|A child could have] [picked it from the menu|clicked on that name|chosen it]."
        explanation: "{culprit} [knew|found out|noticed] that the server {target.detail} had been sold as surplus, [and never taken off the menu|but still answered to its name], and [came to terms|reached an understanding|struck a bargain] with its new owner. Three exports of {target.the}, valued at {total}, were [backed up straight to the buyer|delivered by the office network], [with a receipt each time|and logged as a success]. [Only|Nobody but] Facilities [recorded|had written down] where the machine was, [because it saved a sticker|and that was about a plug]."
