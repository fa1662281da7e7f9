# The documents that lead from a mark to a person, and those that go with them.
links:
  - type: record
    title: "[Crib sheet|Survival notes|Who is who], [left by the last temp|for the next temp|from one temp to another]"
    from: "The Temp"
    body:
      - "Nobody here has [told me their name|been introduced|stood still long enough to be named], and [it is now too late to ask|I myself am known as ‘sorry, you’|I leave on Friday]. This is [up to date|correct as of today], and [has never failed me|is all you need|took some stalking]."
      - each: suspect
        clue: true
        line: "The one who {one} also {two}. [Say good morning|Nod|Agree|Smile|Look busy|Apologise], [then back away|but only once|and keep walking|and do not mention the weekend|but sign nothing|until it is over]."
      - "If anyone asks [what you are working on|who you are|why you are here], say [‘the migration’|‘phase two’|‘alignment’] and [sigh|look at your watch|they will go away]."
    finding: "[Going by|According to] the temp's [notes|crib sheet], whoever {one} also {two}."

  - type: hr_record
    title: "[Anonymous|Strictly anonymous|Confidential] [staff|engagement|happiness] survey: [results|what you told us]"
    from: "Human Resources"
    body:
      - "[As promised|To protect you|So that you could speak freely], all names have been [removed|taken off|shredded]. We have kept only [a little|the bare minimum of|some harmless] current background on each respondent, [for statistical purposes|for context|in case we need a word]."
    table:
      columns: ["Respondent", "Feels"]
      rows:
        - each: suspect
          clue: true
          line: ["[Someone|A colleague|An unnamed person|A valued individual] who {one} and also {two}", "[Valued|Heard|Empowered|Watched|Aligned|Tired|Anonymous], [somewhat|on Fridays|if that is the right answer|but not here|against all advice]"]
    stamp: "[FULLY ANONYMISED|WE ARE LISTENING|YOUR VOICE MATTERS|FOLLOW UP INDIVIDUALLY]"
    finding: "The [anonymous|nameless] survey [shows|lets slip|reveals] that whoever {one} also {two}."

  - type: email
    title: "Secret Santa: [your hints|clues for the stuck|no names, please|early planning]"
    from: contact
    to: ["All staff"]
    body:
      - "It is never too [early|soon] for Secret Santa, which [remains voluntary and will be checked|is compulsory fun|Legal has now cleared]. Names [are secret|would spoil it], so here are [fresh|this week's|up-to-date] hints, one person to a line."
      - each: suspect
        clue: true
        line: "Whoever {one} also {two}, and [would like|has asked for|is hoping for|will settle for] [a door|anything but a candle|the receipt|cash|a quiet word about pay|last year's gift taken back|one uninterrupted hour|socks, as a last resort|a chair that stays up|a different Santa|a good reference|silence, gift-wrapped]."
      - "The limit is {money:5-15}, and [stationery from our own cupboard|a printout of a gift|constructive feedback] [does not count|is not a present|will be noticed this time]."
    finding: "[Going by|According to] the Secret Santa [hints|list], whoever {one} also {two}."

  - type: record
    title: "[Cleaner's|Cleaning round|Night cleaner's] [notes|handover|notebook], [this week|for my holiday cover]"
    from: "Weekend Cleaning"
    body:
      - "I [don't know their names|have never been told a name|don't do names], but [I empty their bins|I have seen under their keyboards|a bin is a diary], so I know [them better than their mothers do|plenty|more than I would like]. Here is how they [stand|are] [at present|this week]."
      - each: suspect
        clue: true
        line: "The one who {one} also {two}: [crumbs|staples|bitten pencils|hole-punch confetti|orange peel|drafts of a novel|tiny paper boats], [everywhere|by the bucket|in rows|behind the radiator|and never a thank-you]."
      - "Do not [wipe|touch|clean] the whiteboard, as it is [the only copy of the strategy|load-bearing|all they have]."
    finding: "[Going by|According to] the cleaner's [notes|handover], whoever {one} also {two}."

  - type: meeting_notes
    title: "[Icebreaker|Team-building|Away day] [flip chart|exercise|output]: [Guess Who|Two Fascinating Facts|The Real Me]"
    from: "Learning and Development"
    body:
      - "Each person wrote two [fascinating|surprising|revealing] facts about their life today on one [unsigned|anonymous] card. The facts were [checked and are, sadly, true|all true|verified], and the facilitator [had hoped for more|has asked for a moment|was paid in advance]."
      - each: suspect
        clue: true
        line: "[One card's author|The writer of one card|One participant|One of the team] {one} and also {two}, [which drew a gasp|which nobody guessed|which met with silence|and would rather not go into it|and became emotional|which got a round of applause|and felt that this was oversharing]."
      - "The ice [was reported intact|is thicker than before|will be revisited] [at the close|after lunch|following the trust fall]."
    finding: "The [icebreaker|team-building] cards [show|reveal] that whoever {one} also {two}."

  - type: it_ticket
    title: "[User accounts|Staff directory|Helpdesk contacts]: [names lost in upgrade|name column deleted|everyone is now called NULL]"
    from: "IT Support"
    fields:
      Priority: "[Low|Urgent, but not to us|After lunch|Whatever is below low]"
    body:
      - "[The upgrade|Last night's patch|The migration] [succeeded|went well|was a triumph], apart from deleting our list of names. Until [the backup is found|further notice|somebody owns up], identify callers by their security answers, which are [current|freshly updated]."
      - each: suspect
        clue: true
        line: "The user who {one} also {two}, and [will say that|always claims that|will swear that|reports that] [nothing was touched|it worked yesterday|it has been restarted|the spill was already there|the internet has gone|the email looked genuine|it is making a face|a nephew has already had a look|it only does it when we leave|the password was right|it is urgent]."
    finding: "[Going by|According to] the helpdesk's [notes|ticket], whoever {one} also {two}."

  - type: email
    title: "[Your stars|Office horoscopes|What the stars say] [this week|for the newsletter|for the week ahead]"
    from: observer
    to: ["All staff"]
    body:
      - "I [was asked|have been told|was volunteered] to write the horoscopes, but [nobody will give me a birthday|birthdays are now confidential|I do not hold with planets]. I have gone by what I [see|can see for myself] each day, so everything but the forecast is [plain fact|certain|guaranteed]."
      - each: suspect
        clue: true
        line: "Whoever {one} also {two}, and [will soon|is fated to|should prepare to|is about to] [be copied in|meet a tall, dark spreadsheet|go on a short journey, to a meeting|be thanked instead of paid|reply to all|receive a calendar invitation from the past|lose a good pen|be asked for a quick word|cross water, near the cooler|come into a stapler|be volunteered|find love, then lose the attachment|hear from an old password]."
      - "This week's lucky [colour is beige|number is withheld|day has been cancelled|form is the green one]."
    finding: "The [horoscopes|newsletter's stars] [have it right|are right about one thing]: whoever {one} also {two}."

  - type: record
    title: "[Sandwich round|Coffee cart|Tea trolley]: [who owes what|the slate|outstanding debts]"
    from: "The Trolley"
    body:
      - "They all say [‘put it on my tab’|‘catch you tomorrow’|‘I've only got a fifty’] and [not one gives a name|then walk off|think I won't remember]. I [keep my eyes open|never forget a debtor|notice things], and I checked this list [today|this morning]."
      - each: suspect
        clue: true
        line: "The [customer|one] who {one} also {two}, and owes {money:3-28} for [flapjacks|a disputed muffin|extra foam|a bun, squeezed and put back|emergency toast|napkins, in bulk|half a banana|a scone eaten while deciding]."
      - "[From Monday|Next week|From now on], [no credit|cash only|no money, no bun], [whatever your job title|even for strategy days|and no purchase orders]."
    finding: "[Going by|According to] the trolley's [slate|list of debts], whoever {one} also {two}."

reissues:
  - type: email
    title: "[Your|New|Changes to] {plural}: [an exciting change|a fresh start|please read, then comply]"
    from: contact
    to: ["All staff"]
    body:
      - "[A consultant|A book I read on a train|A recent workshop] [says|has shown|warns] that people grow [attached to things|stale|comfortable]. So from {date} the same {plural} are [shuffled|dealt out afresh] among the same people, [in the name of agility|to spark innovation|and we shall all feel better]."
      - each: suspect
        clue: true
        line: "From {date}, whoever had {old.the} has {new.the}[ instead|, like it or not|, and will grow to love it|, with my congratulations|, which is not a demotion|, and may grieve briefly|, as a stretch goal]."
      - "Records from before that date [still use|keep|go by] the old numbers, as [the past is out of scope|history was not in the budget|nobody will ever need to look]."
    finding: "From {date}, whoever had {old.the} [has|holds] {new.the}; [earlier records|records from before then] [use|go by] the old numbers."

  - type: it_ticket
    title: "[Incident|Known issue|Unplanned improvement]: {plural} [shuffled|reassigned by accident|sorted wrongly]"
    from: "IT Support"
    fields:
      Status: "[Will not fix|Reclassified as a feature|Closed with regret|Resolved by announcement]"
    body:
      - "On {date} [a trainee|an engineer|a falling binder] sorted one column of the list of {plural} [and not the other|without the rest]. The same numbers are now spread differently among the same people, and it is [cheaper|quicker|kinder] to [make that official|move the people than to fix the list]."
      - each: suspect
        clue: true
        line: "Whoever had {old.the} has {new.the} from {date}[, and has been told it is an upgrade|, as confirmed by a complaint|, tested and working|, with no loss of life|, pending acceptance|, and has taken it well|, by order of the spreadsheet|, and has been sent a survey|, at no extra charge|, which we are calling a migration]."
      - "[Logs|Records] from before that day [still show|go by] the old numbers, [which should confuse nobody|as a keepsake|since we dare not touch anything else]."
    finding: "From {date}, whoever had {old.the} [has|holds] {new.the}; [earlier records|records from before then] [use|go by] the old numbers."

  - type: meeting_notes
    title: "[Fairness Committee|Working Group on Envy|Staff Harmony Panel]: [the draw for|redistribution of|ruling on] {plural}"
    from: "Human Resources"
    body:
      - "It was [felt|alleged|said, with tears,] that some {plural} have [better|luckier|more senior] numbers than others. The same numbers were therefore redrawn among the same people, out of [a hat|a wastepaper basket|the suggestions box], with effect from {date}."
      - each: suspect
        clue: true
        line: "Whoever had {old.the} has {new.the} from {date}, [and has appealed|and demanded a recount|to murmurs|and asked for a lawyer|under protest|and was gracious about it, at length|to scattered applause|and blames the draw|and wept a little|and has written to the papers|subject to a stewards' inquiry]."
      - "[Anything recorded|Whatever was logged] before that date [keeps|still uses] the old numbers. Everyone is now [equally unhappy|aggrieved to the same degree|upset], which [was the aim|counts as fairness|the chair called a result]."
    finding: "From {date}, whoever had {old.the} [has|holds] {new.the}; [earlier records|records from before then] [use|go by] the old numbers."

  - type: spreadsheet
    title: "[Security rotation|Routine reshuffle|Precautionary reissue] of {plural}: [conversion table|before and after]"
    from: "Building Security"
    body:
      - "[Our insurer|The security standard|An inspector] [requires|insists on] new {plural}, but [does not say new to whom|has not offered to pay|will never check]. From {date} we have therefore [shuffled|passed round] the same numbers among the same people."
      - "Records [made|dated] before that day [use|refer to] the old numbers, [to baffle intruders|which adds a further layer of security|so do not lose this sheet]."
    table:
      columns: ["Whoever had", "Now has", "From", "Threat"]
      rows:
        - each: suspect
          clue: true
          line: ["{old}", "{new}", "{date}", "[Averted|Confused|Moved along|Unchanged|Passed to a colleague|Mildly inconvenienced]"]
    finding: "From {date}, whoever had {old.the} [has|holds] {new.the}; [earlier records|records from before then] [use|go by] the old numbers."

rotas:
  - type: spreadsheet
    title: "[Duty|Cover|Responsible persons] [rota|roster], [as worked|final version|final final version]"
    from: "Office Services"
    body:
      - "{needs_two}"
      - "This shows who [really|actually] served, after all [swaps|bargaining|swaps, bribes and dentists]. Duty is [an honour|a privilege|a development opportunity], and therefore [goes unpaid|carries no pay|is its own reward]."
    table:
      columns: ["Date", "On duty", "Remarks"]
      rows:
        - each: shift
          clue: true
          line: ["{shift.date}", "{shift.people}", "[Wasp|Dripping tap|Faint beeping|Wrong number|Draught|Flickering light|Stray balloon], [dealt with|ignored|escalated|left for the next shift|outlasted]"]
    finding: "[Only|Just|Exactly] two people were on duty on [all three dates|every one of the three days]: {first.date}, {second.date} and {third.date}."

  - type: email
    title: "[Thank you|A big hand|Three cheers] [to our duty heroes|for those on duty|for the duty rota]"
    from: contact
    to: ["All staff"]
    body:
      - "{needs_two}"
      - "[In place of|Instead of|As a richer alternative to] [overtime|a bonus|time off], here is a [public|heartfelt] mention of everyone who was on duty, day by day."
      - each: shift
        clue: true
        line: "On duty on {shift.date}: {shift.people}, [with|showing|displaying] [quiet|exemplary|adequate|visible|tireless] [courage|punctuality|presence|stamina|resignation]."
      - "This [email|message] may be [framed|shown to your family|read aloud at home], but not [exchanged for cash|quoted in pay reviews|printed in colour]."
    finding: "[Only|Just|Exactly] two people were on duty on [all three dates|every one of the three days]: {first.date}, {second.date} and {third.date}."

  - type: record
    title: "[Duty book|Duty log|Handover book], [fair copy|recent pages|copied out after the spill]"
    from: "Building Security"
    body:
      - "{needs_two}"
      - "Those on duty must sign [in person|in their own hand] and [record|note] anything unusual, [however dull|in ink|without drawings]."
      - each: shift
        clue: true
        line: "{shift.people} [signed in for|reported for|did] duty on {shift.date}, and [recorded|noted|logged] [a moth|that the clock is slow|nothing, at some length|that the pen is running out|a noise, later withdrawn|a fine sunset|that the chair sinks|a shortage of biscuits]."
    finding: "[Only|Just|Exactly] two people were on duty on [all three dates|every one of the three days]: {first.date}, {second.date} and {third.date}."

  - type: hr_record
    title: "[Duty allowance|Duty meal vouchers|On-duty supplement]: [verified attendance|days approved|payroll check]"
    from: "Payroll Office"
    body:
      - "{needs_two}"
      - "A day on duty earns {money:2-6}, [before tax|payable in vouchers|less a handling fee]. Every name here was [checked|verified] [three times|by two managers|by a panel], at [rather greater cost|many times that cost|a cost we prefer not to state]."
    table:
      columns: ["Date", "On duty", "Payment"]
      rows:
        - each: shift
          clue: true
          line: ["{shift.date}", "{shift.people}", "[Approved|Agreed|Earned|Authorised], [not yet paid|then mislaid|due next year|awaiting a stamp|in principle]"]
    finding: "[Only|Just|Exactly] two people were on duty on [all three dates|every one of the three days]: {first.date}, {second.date} and {third.date}."

payoffs:
  - type: record
    title: "[Unsigned|Folded|Pencilled] note [on an envelope|on a compliments slip|on a napkin]"
    body:
      - "[Things to do|To do|Reminders]: [buy milk|descale the kettle|book the dentist], [act natural|stop whistling|look surprised if asked]."
      - line: "[Done|Ticked off|Seen to]: paid a share of the [takings|proceeds] to the one who {one}, who knows [all about|the truth about] {paper} and [asked to be cut in|was glad to be in on it|counted it twice]."
        clue: true
      - "[Destroy|Burn|Eat] this note, [once it has been filed|after taking a copy|when the retention period is up]."
    finding: "A [share|cut] of the [proceeds|takings] went to whoever {one}."

  - type: invoice
    title: "[Receipt|Invoice, paid,|Acknowledgement of payment] for [discretion|silence|looking the other way]"
    fields:
      Terms: "[Cash|No questions|Strictly between us|Small notes, large envelope]"
    body:
      - "For [not noticing|failing to mention|taking no interest in] {paper}, [to a professional standard|on an ongoing basis|including weekends]."
      - line: "One share of the [proceeds|takings], [received in full|handed over and pocketed] by the [colleague|partner] who {one}."
        clue: true
      - "No names, [obviously|as agreed|for safety], but [one must have a receipt|the books have to balance|I cannot pay out without paperwork]."
    stamp: "[PAID|NEVER HAPPENED|WITH THANKS|KEEP FOR TAX PURPOSES]"
    finding: "A [share|cut] of the [proceeds|takings] went to whoever {one}."

  - type: meeting_notes
    title: "[Minutes|Notes|Record] of a meeting that [did not take place|never happened|nobody attended]"
    fields:
      Present: "[Nobody|Rather not say|The usual|See no list]"
    body:
      - "1. The [scheme|arrangement|side project] was [reviewed|discussed] and found to be [ahead of target|the best-run thing in the building|good for morale]."
      - line: "2. The [member|partner] who {one} [was handed|took|pocketed] a full share of the proceeds, [knowing just where they came from|as the price of keeping quiet]."
        clue: true
      - "3. It was [agreed|resolved] to stop [taking minutes|writing things down], and this was [minuted|duly noted|written down]."
    finding: "A [share|cut] of the [proceeds|takings] went to whoever {one}."

  - type: record
    title: "[Thank-you|Greetings|Congratulations] card, [unsigned|spoiled draft|with a bear on it]"
    body:
      - "[To a very special accomplice|For someone who never saw a thing|With gratitude for your silence], [at this profitable time|on our little venture|from a well-wisher]."
      - line: "No names, but the friend who {one} has [now had|been paid|taken] a share of the [money|proceeds], as agreed, for keeping quiet about {paper}."
        clue: true
      - "It is the [first|only] [bonus|profit-sharing|incentive] scheme here that [has ever paid out|anyone has understood|did not need a form]."
    finding: "A [share|cut] of the [proceeds|takings] went to whoever {one}."

codes:
  - type: email
    title: "[Security|Confidential|Important]: [never write down codes|a reminder about codes|codes are secret]"
    from: contact
    to: ["All staff"]
    body:
      - "Somebody [wrote|left|stuck] the code for {safe.the} [on a yellow note|on the wall beside it|on the noticeboard], where [anyone|a visitor|half a dozen people] could have seen it."
      - "[To be clear|For the avoidance of doubt|So that you know which I mean], the code that must never be [written down|shared|circulated] is {code}. Please [forward this to anyone who missed it|confirm by quoting it back|forget it at your earliest convenience]."

  - type: it_ticket
    title: "[Forgotten code|Locked out|Code reset]: {safe}[, again|, urgent|, as usual|, third request]"
    from: "IT Support"
    fields:
      Status: "[Closed|Closed with a sigh|Solved, for now|Visible to all staff]"
    body:
      - "The [user|caller] [has forgotten|cannot recall] the code for {safe.the}, and has tried [birthdays|shouting|a ruler]. We [cannot|are forbidden to] give out codes [by telephone|in person|by email]."
      - "The [policy|rule] [says nothing about|does not cover|forgot] tickets, so it is {code}."

  - type: chat
    title: "[#quick-questions|#office-help|#general|#does-anyone-know]"
    messages:
      - {from: contact, text: "[Does anyone have|Who knows|Can someone remind me of] the code for {safe.the}? [Privately, please|Do not post it here|Discreetly, please, as everyone reads this|By direct message only]."}
      - {from: observer, text: "[It's|That would be|You want|Same as ever,] {code}."}
      - {from: contact, text: "[I did say privately|That was the whole company|Please delete that|This is a public channel]."}
      - {from: observer, text: "[Sorry|My mistake|Quite right], I [tried to delete it and have pinned it|have asked everyone not to read it|will type more quietly next time]."}

  - type: meeting_notes
    title: "[Security|Risk|Information Safety] [Committee|Working Group]: [minutes|decisions]"
    from: "Office Services"
    body:
      - "1. The code for {safe.the} was [found|judged|felt] to be [too easy to guess|too widely known|off brand]. After [two hours|a secret ballot|a heated debate] it was changed to {code}."
      - "2. It was [agreed|resolved] that the new code [must not leave the room|be known to the chair alone|appear in no document]."
      - "3. These minutes will be [circulated to all staff|posted in the kitchen|left on the printer], [as usual|for transparency|in large type]."

  - type: invoice
    title: "[Locksmith's|Lock engineer's|Emergency locksmith's] [bill|invoice|call-out note]"
    from: "The Locksmith"
    fields:
      Total: "{money:80-240}"
    body:
      - "[Called out to|Attended|Came to see] {safe.the}, reported as [jammed|possessed|broken], and [pulled instead of pushing|showed the customer the handle|pressed the buttons in order]."
      - "Code [set|reset] to {code}, [as the customer wanted something memorable|since the last one was thought unlucky|after a long discussion]. [Keep|Store|File] this bill [somewhere secure|away from auditors|under lock and key, though not that lock]."

  - type: hr_record
    title: "[Security awareness|Keeping Secrets|Think Before You Share] [training|course]: [handout|worked example|module one]"
    from: "Learning and Development"
    body:
      - "A [good|strong|responsible] code is [hard to guess|known to few|like a toothbrush], and is never [printed|repeated|used] in training materials."
      - "[For example|To take a real case|By way of illustration], {safe.the} [opens with|has the code] {code}, which [no outsider could ever find out|has never once leaked|we consider a model of its kind]."
      - "You have now [passed|completed] the course, with [distinction|full marks|no way of failing]."

staff_lists:
  - type: hr_record
    title: "[Meet the team|Our people|Faces of the future]: [selected profiles|draft for the website|an extract]"
    from: "Human Resources"
    body:
      - "Colleagues were asked what [gets them out of bed|drives them|they love about {client}], and [some replied|were not allowed to leave|the answers have been lightly improved]."
    table:
      columns: ["Name", "Post", "In a few words"]
      rows:
        - each: suspect
          line: ["{person}", "{person.job}", "[The mortgage|The radiator|Habit|The free tea|Spite|A fear of interviews|The bus route|Momentum], [mainly|I suppose|and the people|since you ask|but put ‘passion’]"]

  - type: spreadsheet
    title: "[Mandatory|Compulsory|Annual] training: [still outstanding|the overdue list|final reminder]"
    from: "Learning and Development"
    body:
      - "The following have [yet to finish|not completed|been avoiding] a [vital|required] course. The [portal|training site] is [down|closed|being rebuilt] until after the deadline, which [is no excuse|stands|has been brought forward]."
    table:
      columns: ["Name", "Post", "Course"]
      rows:
        - each: suspect
          line: ["{person}", "{person.job}", "[Advanced|Introduction to|Ethical|Mindful|Safer|Strategic] [Sitting|Stairs|Stapling|Nodding|Lifting|Listening|Queueing]"]

  - type: email
    title: "[Who's who|Some names for you|The people you will meet], [as promised|in brief|in no order]"
    from: contact
    to: [you]
    body:
      - "You [asked for|will want] an organisation chart, but ours [is being redrawn|has a loop in it|caused a walkout]. Here [instead|at least] are the [names that matter|people concerned]."
      - each: suspect
        line: "{person}, {person.job}, [is known for|is remembered for|has been spoken to about|was once commended for] [a very long leaving speech|replying to all|winning the raffle twice|a firm view on fonts|sighing in meetings|the karaoke|labelling the label maker|finishing other people's sentences|an incident with the laminator|bringing a flask to interviews|clapping when meetings end|reading the terms and conditions|a packed lunch in three courses|naming the photocopier|wheeling everywhere by chair]."
      - "Please be [tactful|discreet|gentle], as I have told them that you are [here about the carpets|a sort of coach|somebody's cousin]."

  - type: record
    title: "[Emergency|Business continuity|Disaster] plan: [who does what|key personnel|roles on the day]"
    from: "Health and Safety"
    body:
      - "In the event of [flood|fire|a visit from the regulator] at {building}, these people [have|take on] special duties. Everyone else should [remain calm|form a line|finish what they are doing] and [await an email|look for a leader|keep receipts]."
    table:
      columns: ["Name", "Usual post", "Special duty"]
      rows:
        - each: suspect
          line: ["{person}", "{person.job}", "[Saves|Counts|Reassures|Carries out|Stays with|Takes minutes beside] [the kettle|the plants|the laminator|the visitors' book|the good chair|the biscuit tin|this plan]"]
