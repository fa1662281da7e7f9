### The interface's words, in Fluent (projectfluent.org). A case's own words are in its folder.

## Everywhere

game-title = Office Detective
page-title = { $case } · { game-title }
close = Close
cancel = Cancel
done = Done
quoted = “{ $text }”
you = You
the-client = The client
points = { $tenths ->
    [0] { $whole }
   *[other] { $whole }.{ $tenths }
}
date = { $day } { $month } { $year }
date-short = { $day } { $month }
date-month = { $month } { $year }
month = { $month ->
   *[1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
    [12] December
}
month-short = { $month ->
   *[1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
    [12] Dec
}

## The list of cases

shelf-firm = Adeyemi & Associate · Forensic audit
shelf-tagline = Somebody has had the money. Read the paperwork, ask around, and prove who.
shelf-fiction = All of this is fiction. Every firm, person and expense claim is invented.
shelf-begin = Take the case
shelf-continue = Continue
shelf-review = See how it ended
shelf-stars = Difficulty: { $stars } of 5
shelf-level = { $level ->
   *[1] Intern
    [2] Associate
    [3] Senior
    [4] Manager
    [5] Partner
}
shelf-retired = First edition
season-title = The season
season-episode = Case { $number }
season-solved = The season: { $solved } of { $count } closed
season-rank = Your rank: { $rank }
season-no-rank = Applicant
season-keepsakes = What you hold on Mrs Dunn: { $held } of { $count }
shelf-minutes = About { $minutes } min
shelf-best = Best score { $score }
shelf-progress = { $percent }% explored
shelf-set-aside = Export set-aside save { $number }
shelf-missing = There is no case called “{ $id }” here.
shelf-no-index = The cases could not be fetched
shelf-broken = The case in “{ $folder }” cannot be played
shelf-same-id = Another case has the id “{ $id }”. Give this one an id of its own.
shelf-opening = Opening the file…
fetch-again = Try again
fetch-offline = That is not stored in this browser yet, and there is no connection to fetch it. Connect, and try again.
shelf-not-opened = The case could not be opened
shelf-licences = Licences
fetch-failed = { $path } could not be fetched ({ $why }). Check your connection, and reload.
fetch-cut-short = { $path } arrived damaged. Reload to fetch it again.
open-folder = Open a folder
open-studio = Write a case
link-title = A case from another site
link-question = This link offers a case, or a shelf of cases, from { $host }. It was not written by us. Fetch it?
link-no-address = This link has no web address in it.
link-agree = Fetch it
link-failed = It could not be fetched ({ $why }). Check the address and your connection. Its host must let other sites read it (CORS).
link-unknown = It is neither a packed case nor a shelf. The link must lead to the file itself, and not to a page about it.
link-damaged = This shelf is damaged: { $why }
link-too-long = A shelf may hold { $cases } cases, each with an address of up to { $characters } characters.
link-shelf = A shelf from { $host }
link-get = Get it
link-get-case = Get it: { $title }
link-refresh = Look for new cases
link-remove = Remove this shelf
hand-in = Hand in
hand-in-what = The file holds your game as it stands: your report, your reasoning, your time and your hints. Give it to your teacher.
hand-in-name = Your name
hand-in-download = Download the file to hand in
open-how = Or drop one here: a packed case, an exported save, a case’s folder or Break Escape scenarios. It stays in this browser.
open-busy = Reading…
open-scenario = Scenario
open-warnings = { $count ->
    [1] One warning
   *[other] { $count } warnings
}
open-remove = Take it off this list
open-nothing = There is nothing to play in that
open-nothing-why = A case’s folder has a case.yaml, a packed case comes from “casekit pack”, and a scenario is a JSON file with a startRoom.
open-unreadable = { $path } could not be read.
open-not-kept = “{ $name }” can be played now, but could not be kept for next time
open-file = Open a case or a save
open-remove-warning = This browser will no longer keep the case. Its save stays, for if you open it again.

## Around a case

header-tabs = Parts of the case
header-client = Go to the client
header-resume = Back to the accusation
header-result = The result
header-saved = Saved
header-not-saved = Not saved
tab-dossier = Dossier
tab-notebook = Notebook { $count }
tab-leads = Leads
tab-site = Site
tab-board = Board
tab-report = Report
menu = Menu
menu-briefing = The briefing, and Mrs Adeyemi
menu-cases = All cases
menu-restart = Start again
menu-restart-warning = Your notebook and your report will be shredded. Your best score stays.
menu-give-up = Give up
menu-give-up-warning = The case ends with no score, and you may then hear what really happened.
menu-keys = Keys: / searches, ↑ and ↓ move through the documents, 1 to 9 answer a witness, Esc closes.
toast-arrived = { $count ->
    [1] New document
   *[other] { $count } new documents
}
toast-arrived-titles = { $others ->
    [0] { $title }
   *[other] { $title }, and { $others } more
}
dock = Messages
toast-close = Close this notice
toast-old-language = What was said before you changed language stays as it was said.
toast-message = Message · { $name }
toast-witness = New witness
toast-noted = Added to your notebook

## The briefing

mentor-name = Mrs Adeyemi
mentor-role = Your mentor
briefing-caption = Briefing
caveat-stories = { $count ->
    [1] One conversation is
   *[other] { $count } conversations are
} missing. A scenario keeps them in files of their own, so open its whole folder.
caveat-unwinnable = This scenario cannot be won here: { $why }.
caveat-left-out = It uses parts of Break Escape that this game does not have: { $parts }.
briefing-enter = Go in
mentor-ask = Ask Mrs Adeyemi about method
mentor-declines = If I knew that, I should be sending the invoice myself. Ask me how to find out.
mentor-shrugs = I know method, and nothing of this firm. Ask me where to start, or how to tell good evidence from bad.
# Ways of asking about each subject, parted by bars.
mentor-asked = { $topic ->
    [base_rates] base rates|how common, likely or rare is this|is this unusual or normal|the odds and the probability
    [confirmation_bias] confirmation bias|I have a theory or a hunch|what if I am wrong|I am sure, certain and convinced|jumping to conclusions
    [correlation] correlation and causation|is it a coincidence|is it chance or luck|two things happened at the same time|does a pattern prove a cause
    [independent_sources] independent sources|how much evidence is enough proof|is one document enough|corroborate a rumour or gossip|tell good evidence from bad
    [absence] absence of evidence|something is missing|there is no record or trace|I found nothing
    [fraud_triangle] the fraud triangle|why do people steal or commit fraud|motive and opportunity|what kind of person cheats
    [witnesses] how to interview a witness|they will not talk to me|earn their trust|is a witness lying
    [report] how to write the report|which exhibits to cite|when am I ready to accuse|how is the score worked out
   *[start] where do I start|what should I do first|I am stuck or lost|what am I looking for|any advice or help
}
mentor-says = { $topic ->
    [base_rates] Before you call a thing odd, find out how often it happens to the innocent. Most late payments are merely late. Look at the dull cases first, so that you know what dull looks like.
    [confirmation_bias] Once you have a favourite, every page will seem to agree with you. So write down what you would expect to find if you were wrong, and go and look for that.
    [correlation] Two things that happen together may have a third behind them, or nothing at all. Ask how the one could have caused the other, and then find the paper that shows it doing so.
    [independent_sources] Three people repeating one rumour are one source. You want two papers that were written by different hands, for different reasons, and that still agree.
    [absence] A missing paper counts only where a paper ought to be. Decide what honest business would have left behind, and then see whether it did.
    [fraud_triangle] It takes three things: a need, a chance, and a story to tell oneself. Everybody has the first and anyone can manage the third, so begin with who had the chance.
    [witnesses] People are not filing cabinets. Take an interest in what they care about, show them something that bears on it, and go back when you know more. Then check what they say against the paper.
    [report] Say who, and how, and cite only what shows it. An exhibit that proves nothing makes the client doubt the ones that do. Go in when you could answer any denial with a page.
   *[start] Read the client's letter, then follow the money: who asked for it, who approved it, and where it landed. Pin as you go. The best finds are two dull pages that disagree.
}
briefing-concept = Worth remembering
briefing-begin = Open the dossier

## The dossier and the notebook

dossier-welcome = Start with the paperwork
dossier-how = Pin any line that looks as if it matters, and it goes into your notebook. Follow an underlined name to see everywhere else that it turns up.
dossier-start = Read “{ $title }”
dossier-back = ‹ All documents
dossier-mentions = { $count ->
    [0] Not mentioned in anything that you hold
    [1] Mentioned once
   *[other] Mentioned { $count } times
}
dossier-previous = ‹ Previous
dossier-next = Next ›
entity-kind = { $kind ->
    [person] Person
    [organisation] Organisation
    [account] Account
    [asset] Thing
    [location] Place
    [event] Event
   *[term] Term
}
inbox-label = Documents
inbox-unread = unread
search-label = Search by word or meaning
search-count = { $count ->
    [1] One passage
   *[other] { $count } passages
}
filter-unread = Unread { $count }
filter-kind = Kind
filter-any-kind = Every kind
filter-person = Person
filter-any-person = Anyone
filter-date = Date
filter-any-date = Any date
paper-from = { $kind ->
    [photo] Taken by
    [scan] Scanned by
    [expense_report] Claimant
    [hr_record] Kept by
    [it_ticket] Raised by
    [meeting_notes] Taken by
    [contract] Between
    [spreadsheet] Kept by
    [record] Issued by
   *[email] From
}
paper-addressee = { $kind ->
    [invoice] Bill to
    [bank_statement] Customer
    [it_ticket] Assigned to
    [contract] And
   *[email] To
}
paper-pin = Pin to notebook
paper-unpin = Unpin
paper-table = Table
paper-reveal = Show hidden column { $letters }
paper-formula-how = A marked cell holds a formula. Choose it to see.
notebook-title = Notebook
notebook-unpin = Unpin this from { $origin }
leads-how = Names that you have come across and not yet looked up.

kind = { $kind ->
    [photo] Photograph
    [scan] Scan
    [voicemail] Voicemail
    [email] Email
    [chat] Chat
    [invoice] Invoice
    [expense_report] Expense report
    [bank_statement] Bank statement
    [hr_record] HR record
    [it_ticket] IT ticket
    [meeting_notes] Minutes
    [contract] Contract
    [spreadsheet] Spreadsheet
   *[record] Record
}
inbox-empty = No documents here.
search-nothing = Nothing that you hold says that.
search-hidden = { $count ->
    [1] The filters hide the one passage that says that.
   *[other] The filters hide the { $count } passages that say that.
}
paper-to = To
paper-cc = Cc
paper-earlier = In reply to
paper-replies = Replies
paper-attachments = Attachments
notebook-empty = Nothing yet. Pin any line that you might want to put to someone.
origin-testimony = Testimony · { $name }
origin-note = Note
leads-empty = You have followed up every name so far.

## ARIA

tab-aria = ARIA
ask-send = Ask
ask-stop = Stop
aria-ask = Ask about the documents
aria-history = Questions and answers
aria-reading = Reading…
aria-citation = [{ $number }] { $title }
aria-offline = Running in this browser
aria-online = { $model }: { $tokens } of { $cap } tokens
llm-settings = Settings
llm-title = Give ARIA an LLM
llm-why = She works without one. With one, your questions and the documents that you hold go straight from this page to the address below, and each sentence that comes back is checked before you see it.
llm-provider = Provider
llm-provider-name = { $provider ->
   *[openai] OpenAI, or a compatible server
    [azure] Azure OpenAI
    [anthropic] Anthropic
    [ollama] Ollama
}
llm-address = Address
llm-address-like = { $provider ->
   *[openai] https://api.openai.com/v1
    [azure] https://RESOURCE.openai.azure.com/openai/v1
    [anthropic] https://api.anthropic.com/v1
    [ollama] http://localhost:11434
}
llm-advice = { $provider ->
   *[openai] A local server must allow requests from this page. LM Studio needs --cors.
    [azure] The model is the name of your deployment.
    [anthropic] The key is sent from this page, so use one with a spending limit.
    [ollama] Unless this page is on localhost, add its origin to OLLAMA_ORIGINS: the start of its address, such as https://example.org, with no path.
}
llm-model = Model
llm-key = Key
llm-keep-key = Keep the key in this browser. Other pages of this site could read it.
llm-cap = Most tokens for one case
llm-use = Use it
llm-test = Test the connection
llm-forget = Use none
llm-testing = Trying…
llm-works = It answers.
aria-nothing = Nothing in the documents that you hold says so.
aria-welcome = I have read everything that you hold, and nothing else. I can total a table, count mail, or tell you what is unusual. For anything else I shall show you the nearest passages, and you must judge them.
aria-declines = { $count ->
    [0] I can tell you what the documents say. Who is to blame is for you to judge.
   *[other] That is some of what you hold on them. Who is to blame is for you to judge.
}
aria-source-from = { $title }, from { $name }
aria-computed = { $answer } — from “{ $title }”. { $question }: { $tally }.
aria-no-rows = “{ $title }” has no such row. { $question }.
aria-yes = Yes: { $rows }
aria-open-query = Open it in the table
aria-field = { $answer } — from “{ $title }”, under “{ $label }”.
aria-anyone = anyone
aria-mail = { $answer } — from the heads of { $count ->
    [one] 1 letter
   *[other] { $count } letters
} that you hold, { $way ->
    [one] “{ $title }”
    [both] between { $from } and { $to }
    [copy] from { $from } with a copy to { $to }
   *[direct] from { $from } to { $to }, not counting copies
}.
aria-oddity = { $kind ->
    [duplicates] Duplicates
    [gaps] Gaps
    [round] Round sums
    [just_under] Sums just under a limit
   *[weekend] Weekends
} in “{ $title }”. { $words }
aria-same-day = Dated { $date }: { $titles }.
aria-rows-of-day = Dated { $date } in “{ $title }”: { $tally }.
aria-suggest-unusual = Anything unusual in “{ $title }”?
aria-suggest-mail = Who does { $name } write to?
aria-needs-key = This answer is my own. Your key was not kept, so give it again under Settings.
aria-no-key = { $model } needs your key again
aria-summary = The gist of “{ $title }”:
aria-link = { $from } → { $kind } → { $to }
aria-link-shared = { $from } and { $to } come up together here.
aria-link-sent = { $from } sent this to { $to }.
aria-suggest-summary = Summarise “{ $title }”
aria-suggest-total = Total paid to { $name }?
aria-suggest-link = What links { $a } and { $b }?
aria-dropped = { $count ->
    [1] One sentence of the model's failed the check against the documents, and was dropped.
   *[other] { $count } sentences of the model's failed the check against the documents, and were dropped.
}
aria-all-dropped = { $count ->
    [1] The model's one sentence failed
   *[other] All { $count } of the model's sentences failed
} the check against the documents, so this answer is my own.
aria-model-found-nothing = The model found nothing, so this answer is my own.
aria-model-failed = This answer is my own, and not the model's. { $why }
llm-bad-address = The address should start with http:// or https://, and hold no user name.
llm-bad-key = The key has a space or an odd character in it. Copy it again.
llm-timed-out = The endpoint took too long.
llm-cancelled = You stopped it.
llm-status = { $kind ->
    [key] The endpoint refused the key
    [billing] The account is out of credit
    [missing] The endpoint knows no such address or model
    [busy] The endpoint is being asked too often
    [moved] The endpoint has moved, and the key is not sent on
   *[other] The endpoint failed
} (HTTP { $status }). { $text }
llm-stream = The endpoint's reply broke off with an error: { $text }
llm-cut-short = The endpoint's reply was never finished.
llm-filtered = The provider's filter stopped the reply.
llm-refused = The model refused to answer.
llm-out-of-room = The model ran out of room before it had answered.
llm-web-page = It sent a web page.
llm-unreachable = The endpoint could not be reached. It may be stopped, the address may be wrong, or it may not accept requests from this page (CORS). If it is on this computer, the browser may also need your leave to reach the local network: see this site's permissions.
llm-cap-reached = This case has reached its cap on tokens.

## Witnesses

tab-witnesses = Witnesses
witnesses-welcome = Ask around
witnesses-how = People say more to someone they trust, and more again when shown the right piece of paper. Come back when you have found something new.
witnesses-back = ‹ All witnesses
talk-ring = Ring { $name }
talk-visit = Find { $name } on the site: { $room }
talk-walk-on = Walk on
talk-say = Or say it your own way
talk-transcript = What has been said
talk-show = Show from your notebook
talk-leave = Leave
disposition-cold = cold
disposition-wary = wary
disposition-polite = polite
disposition-warm = warm
disposition-confiding = confiding
trust-change = trust { $change }
line-shown = Look at this: “{ $text }”
talk-no-history = You have not spoken yet.
talk-ended = The conversation with { $name } is over.
talk-failed = The conversation with { $name } broke off, through a fault in its story: { $why }

## The site

site-here = This room
site-canvas = The room. Walk with the arrow keys, and press E to act. The list that follows does all the same.
site-keys = Arrows or W A S D to walk, E to act, or click where you want to go.
site-label-go = Go to { $name }
site-label-talk = Talk to { $name }
site-label-resist = Resist { $name }
site-label-key = E · { $text }
site-verb = { $verb ->
    [go] go
    [talk] talk
    [resist] resist
    [open] open
   *[examine] examine
}
site-take = Take it
site-read = Read and pin
site-put-down = Put it down
site-nothing = There is nothing more to it.
site-wait = Wait a moment
site-goal = Goal
site-objectives = Objectives
site-task-done = ✓ { $title }
site-map = Map
site-map-label = Visited: { $visited }. { $count ->
    [0] You have seen no other door.
   *[other] Not yet visited: { $others }.
}
site-options = Options
site-unhurried = No time pressure: the world moves only when you do
site-skip-picking = Skip the lock-picking game
site-people = People
site-things = Things
site-doors = Doors
site-carried = Carrying
site-inside = Inside
site-door = { $side ->
   *[north] North
    [east] East
    [south] South
    [west] West
}: { $name }
site-unvisited = not yet visited
site-patrolling = doing the rounds
site-sees-you = can see you
site-hostile = after you, { $resolve }% determined
site-given-up = has given up
site-composure = Composure { $left }
site-resisting = Standing your ground
site-print = Print: { $owner }
site-has-print = There is a clear fingerprint on it. With a kit, you could lift it.
site-took = Taken: { $name }.
site-print-lifted = You lift a print: { $owner }.
site-unlocked = Unlocked: { $name }.
site-turned-hostile = { $name } is coming for you. Leave the room, or stand your ground and resist.
site-shaken = { $name } bears down on you. Composure { $left }.
site-resisted = You stand your ground. { $name } wavers.
site-gave-up = { $name } gives up, and needs a sit down.
site-shown-out = { $name } walks you back to the entrance by the elbow. Five minutes later you are yourself again.
lock-kind = Locked · { $kind ->
    [key] key
    [pin] keypad
    [password] password
    [card] card reader
    [scanner] wireless
    [print] fingerprint
   *[sealed] no way in
}
lock-needs = { $kind ->
    [key] You need its key, or something to pick it with.
    [card] You need the right card.
    [scanner] You need a Bluetooth scanner.
    [print] You need the right person's print.
   *[sealed] It will not open from here.
}
lock-use = Use: { $name }
lock-use-print = Use the print: { $owner }
lock-pick = Pick the lock
lock-watched = { $name } can see you.
lock-unwatched = Nobody is looking, for now.
lock-code = Code, { $digits } digits
lock-password = Password
lock-erase = Erase
lock-enter = Enter
lock-empty = Put in a code first.
lock-refused = { $code }: { $why }
lock-picking = Picking the lock
lock-picking-how = Hold Space, or press and hold the lock, to lift a pin. Let go when its top is in the amber band.
lock-lift = Hold to lift the pin
lock-pins-set = { $set } of { $pins } pins set
lock-stop = Stop
lock-hint = Hint: { $hint }
witness-by-phone = by phone
witness-in-room = in { $room }

## The board

board-title = Evidence board
board-cards = Cards
board-empty = Nothing is up yet. Choose a card from those that are not on the board, then pull a string from its pin to another card.
board-keys = On the wall: Enter chooses a card, and Shift adds to the choice. Arrows move it, T runs a string from it, and Delete takes it down. + and − zoom, 0 shows everything, and Ctrl+Z undoes. Shift and a drag choose all in a box.
board-as-wall = Wall
board-as-list = As a list
board-as-focus = One by one
board-gather = Choose several
board-undo = Undo
board-redo = Redo
board-tidy = Tidy
board-export = Save picture
board-zoom-in = Zoom in
board-zoom-out = Zoom out
board-fit = Fit
board-add = Put on the board
board-see = On the board
board-loose = Not on the board yet
board-filter = Find a name, a line or a document
board-more = { $all ->
    [0] Nothing. Names that you meet, lines that you pin and documents that you read all turn up here.
   *[other] { $count ->
        [0] {""}
       *[other] And { $count } more. Type to find them.
    }
}
board-mark = { $mark ->
    [key] Key evidence
   *[suspicious] Suspicious
}
board-chosen = { $count } cards
board-deselect = Choose none
board-remove = Take down
board-group = Group
board-ungrouped = In no group
board-note = Your note
board-strings = Strings
board-tie = Tie
board-tie-to = Card to tie it to
board-tie-these = Tie together
board-tying = Now choose the card to tie to “{ $name }”.
board-tied = { $label } → { $name }
board-label = Label of the string to { $name }
board-label-like = approved, paid…
board-cut = Cut the string to { $name }
board-suggest = Suggest related cards
board-suggest-none = Nothing else that you hold comes up beside it.
board-names = It mentions
board-open = Open the document
board-previous = ‹ Previous
board-next = Next ›
board-place = { $number } of { $of }
board-timeline = Timeline
board-timeline-empty = Cards that have a date line up here.

## The report

report-caption = Confidential · To { $name }
report-findings = Findings
report-blank = Blank { $number }
report-blank-empty = (leave blank)
report-notebook = Notebook · choose to cite
report-exhibit = { $letter }. { $origin }: “{ $text }”
report-cite = Choose exhibits
report-uncite = Remove exhibit { $letter }
report-reasoning = Your reasoning, if you care to give it
report-seal = Take it to the client
report-culprits = Responsible
report-words = Words you have come across
report-exhibits = Exhibits
report-recommendations = Recommendations
report-attempts = Accusations that failed

report-offered = Marked as key on your board
report-offer = Cite: { $text }

## The mentor's review of a draft

review-ask = Ask Mrs Adeyemi to read it
review-left = { $count ->
    [0] She will read no more drafts.
    [1] She will read one more draft.
   *[other] She will read { $count } more drafts.
}
review-caption = Mrs Adeyemi's margin
review-sound = I can find nothing wrong with the reasoning. That is not the same as its being right, and I am not going to tell you whether it is.
review-show = Show me
review-flaw = { $flaw ->
    [unsigned] “{ $name }” is not signed off. You are writing the conclusion with a question still open.
    [nobody_named] A fine account of a crime that nobody committed. Name someone.
    [no_exhibits] No exhibits. So far this is a rumour on good paper.
    [empty_blank] Blank { $number } is blank. I know that is what they are called.
    [idle_exhibit] Exhibit { $letter } mentions nothing that your report does. If it is a link in a chain, keep it. If it is there for weight, do not.
    [bare_blank] Blank { $number } says “{ $name }”, and no exhibit does. If you worked it out, be sure that the working is among them.
    [single_source] It all rests on one source. If that one is wrong, so are you. Find a second that was made by another hand.
    [hearsay_only] Every exhibit is something that somebody said. People say all sorts of things. Find me a record.
    [overlooked] You have never looked into { $name }. You have not ruled them out; you have only not thought of them.
   *[unread] You name { $name }, with { $number ->
        [1] a document about them
       *[other] { $number } documents about them
    } unread. The defence will have read everything.
}

## The inner voice

voice-believe = Believe
voice-doubt = Doubt
voice-verdict = { $believes ->
    [true] You believed this
   *[false] You doubted this
}
voice-trust = Your trust in him: { $trust }
voice-how = He is right about half the time, and sounds the same either way.
voice-object = Object
voice-object-title = Show him that he is wrong
voice-refuted = You proved him wrong
voice-concedes = Ah. So it does. Strike that, if you would.
voice-unmoved = { $tries ->
    [1] I have read it. It does not touch what I said.
    [2] No. Interesting, but no.
   *[other] That is three. I shall hear no more on the point.
}

## Hints

hint = Hint
hint-thinking = She is thinking…
hint-spent = { $points ->
    [0] A nudge is free. Only the plainest hint that you take on each subject is paid for.
   *[other] Hints have cost you { $points } points so far.
}
hint-tier = { $tier ->
   *[0] Nudge
    [1] Pointer
    [2] Spotlight
    [3] Connection
    [4] Revelation
}
hint-buy = { $tier } · { $price ->
    [0] free, this once
   *[other] { $price } points
}
hint-paper-kind = { $kind ->
    [workpaper] one of your own workpapers
    [photo] a photograph
    [scan] a scan
    [voicemail] a voicemail
    [email] an email
    [chat] a chat
    [invoice] an invoice
    [expense_report] an expense report
    [bank_statement] a bank statement
    [hr_record] a personnel record
    [it_ticket] an IT ticket
    [meeting_notes] a set of minutes
    [contract] a contract
    [spreadsheet] a spreadsheet
    [told] something that you were told, or saw for yourself
   *[record] a record
}
hint-room-kind = { $kind ->
    [reception] where visitors wait
    [executive] where someone important sits
    [servers] among the servers
    [closet] in a small room full of shelves
    [corridor] in a corridor
    [warehouse] where things are stored
    [meeting] where meetings are held
    [phone] at the end of a telephone
    [office] in one of the offices
   *[other] close at hand
}
hint-paper = { $tier ->
   *[0] You are holding a page that you have not had the good of.
    [1] It is { $paper }.
    [2] Go through “{ $about }”, slowly.
    [3] See what it says about { $about }, and set that beside everything else that does.
    [4] Here it is, then.
}
hint-table = { $tier ->
   *[0] A ledger is not for reading. It is for questioning.
    [1] { $about ->
        [gaps] Things that are numbered should follow one another.
        [duplicates] Some things should happen only once.
        [rows] A few rows of one table tell their own story, once the rest are out of the way.
        [groups] Sort the rows of one table into heaps, and look at the size of the heaps.
       *[total] Something needs adding up.
    }
    [2] Question “{ $about }”.
    [3] Start from “{ $about }”, and pin the result.
    [4] Here it is, then.
}
hint-tables = { $tier ->
   *[0] Two records of the same thing should agree. It is worth asking whether they do.
    [1] { $about ->
        [true] Something is in two tables that has no business in both.
       *[false] Something is in one table and missing from another.
    }
    [2] Start from “{ $about }”.
    [3] Compare it with “{ $about }”, and pin the result.
    [4] Here it is, then.
}
hint-hidden = { $tier ->
   *[0] One of your documents is not showing you everything.
    [1] It is { $paper }.
    [2] Look again at “{ $about }”.
    [3] Compare the columns that it has with the columns that it shows.
    [4] Here it is, then.
}
hint-thing = { $tier ->
   *[0] Get up from the desk. Not everything has been filed.
    [1] There is something worth a look { $room }.
    [2] Search this room: { $about }.
    [3] Ask yourself what this is doing there: { $about }.
    [4] Here it is, then.
}
hint-room = { $tier ->
   *[0] You have not seen all of the building.
    [1] You are wanted { $room }.
    [2] Try this room: { $about }.
    [3] Walking in is enough: { $about }.
    [4] Here it is, then.
}
hint-lock = { $tier ->
   *[0] Something is locked, and you already have what it takes.
    [1] { $about ->
        [key] It has a keyhole.
        [pin] It has a keypad.
        [password] It wants a password.
        [card] It has a card reader.
        [print] It wants a finger.
       *[other] It opens without being touched.
    }
    [2] This one: { $about }.
    [3] { $about ->
        [pick] No key? You were taught another way, for when nobody is looking.
        [caught] For once, be careless with a lockpick. Someone has to see you.
        [pin] Set it beside what you have read and been told. The digits are there.
        [password] Set it beside what you have read and been told. The word is there.
       *[other] Set it beside what you are carrying.
    }
    [4] Here it is, then.
}
hint-witness = { $tier ->
   *[0] Somebody knows more than they have said.
    [1] You will find them { $room }.
    [2] It is { $about }.
    [3] { $about ->
        [show] Show them something from your notebook that touches on their own work.
        [warm] It will take more than one question, and the kind answer is usually the useful one.
        [resist] They will not part with it while they are angry. Stand your ground.
       *[ask] Set what you have found beside what you have asked. There is a question left over.
    }
    [4] Here it is, then.
}
hint-patience = { $tier ->
   *[0] For once, the answer is not in the files.
    [1] It is something that has not happened yet.
    [2] { $about ->
        [voice] It has to do with the voice in your head.
        [misfire] It will come out only in front of the client.
       *[wait] It will come to your telephone.
    }
    [3] { $about ->
        [voice] Make up your mind about what he has said.
        [misfire] Some people speak only after an accusation has failed.
       *[wait] Time passes only while you are on the site.
    }
    [4] Here it is, then.
}
hint-report = { $tier ->
   *[0] You have what you need. Stop reading, and write the report.
    [1] { $count ->
        [1] It was one person, and your notebook says who.
       *[other] It took { $count } of them, and your notebook says who.
    }
    [2] What matters came from these: { $about }.
    [3] Begin by setting these side by side: { $about }.
    [4] I shall dictate.
}
hint-statement = { $tier ->
   *[0] Listen to exactly what is being claimed. You can answer it.
    [1] The answer is { $paper }.
    [2] It comes from here: { $about }.
    [3] Set the claim beside what you know of { $about }.
    [4] Here it is, then.
}
hint-retreat = { $tier ->
   *[0] Nothing that you hold answers this. Do not guess.
    [1] What answers it is outside this room.
    [2] And you cannot fetch it from in here.
    [3] A wrong exhibit costs the client's patience, and gains nothing.
    [4] So retreat in good order.
}
hint-free = There is nothing to win here. Have a look round.
hint-lost = I can see no way on from here, and I have looked. It may be best to start the case again.
hint-do = { $verb ->
    [open] Take up the workpaper “{ $object }”.
    [submit] Hand in “{ $object }”.
    [press] Press for more.
    [query] In “{ $object }”, ask for this: { $detail }.
    [pin_result] Pin the result.
    [read] Read “{ $object }”.
    [reveal] Show the hidden column of “{ $object }”.
    [pin] In “{ $object }”, pin “{ $detail }”.
    [go] Go to { $object }.
    [examine] Examine { $object }.
    [take] Take { $object }.
    [unlock] Unlock { $object } with what you carry.
    [type] Unlock { $object } with { $detail }.
    [pick] Pick the lock of { $object } while nobody is looking.
    [caught] Pick the lock of { $object } while someone is looking.
    [resist] Resist { $object }.
    [wait] Wait on the site for about { $object } seconds.
    [talk] Talk to { $object }.
    [say] Say “{ $object }”
    [show] Show “{ $object }”
    [leave] Leave the conversation.
    [believe] Believe { $object }.
    [doubt] Doubt { $object }.
    [name] Name { $object }.
    [unname] Take { $object } out of the report.
    [fill] Fill blank { $object } with “{ $detail }”.
    [cite] Cite “{ $object }”
    [accuse] Accuse { $object }.
    [present] Present “{ $object }”
    [present_both] Present “{ $object }” together with “{ $detail }”
    [pass] Let it go.
   *[withdraw] Withdraw the accusation.
}

## The tutorial

coach-step = Mrs Adeyemi · { $number } of { $of }
coach-go = { $place ->
   *[aria] Ask ARIA
    [site] To the Site
    [board] To the Board
    [report] To the Report
}
coach-skip = Skip the tutorial

## The client

client-ask = “Well? Who was it?”
client-ask-again = “I hope that you are sure, this time.”
client-suspects = Suspects
client-report = { $blanks ->
    [0] Your report cites
   *[other] Your report fills { $filled } of { $blanks } blanks, and cites
} { $exhibits ->
    [0] no exhibit.
    [1] one exhibit.
   *[other] { $exhibits } exhibits.
}
client-revise = Go over it again
client-attempts = Accusing someone seals the report. { $left ->
    [1] This is your last chance.
   *[other] You have { $left } chances.
}
client-choose = Choose a suspect
client-accuse = Accuse { $name }
client-attempt = { $name }, on { $exhibits ->
    [0] no exhibit.
    [1] one exhibit.
   *[other] { $exhibits } exhibits.
}

## The confrontation

confront-statement = { $place } · Statement { $number } of { $of }
confront-patience = { $name }'s patience
confront-client-patience = The client's patience
confront-patience-left = { $left } of { $of } left
confront-press = Press
confront-choose = { $count ->
    [1] Choose from your notebook
   *[other] Choose { $count } that go together
}
confront-present = Present: { $origin }
confront-present-several = Present these { $count }
confront-pass = Let it go
confront-withdraw = Withdraw
confront-withdraw-title = Withdraw the accusation
confront-withdraw-warning = { $left ->
    [0] This was your last chance. The case will be lost.
   *[other] It counts as a failed accusation, and costs 20 points.
}
confront-continue = Continue
confront-documents = Documents
confront-record = Transcript
confront-refuted = Refuted
confront-mistake = Not relevant
confront-failed = The accusation fails

## What is said where the case's author wrote nothing

stock-shrug = I don't know what you want me to say about that.
stock-greeting = Hello. What did you want to ask?
stock-do-you-mean = I am not sure that I follow. Do you mean one of these?
stock-nothing-to-add = I have nothing to add.
stock-which-line = That document may well come into it. But which line?
stock-refuted = Ah. I had forgotten about that.
stock-unmoved = I don't see what that has to do with it.
stock-passed = You let it go by.
stock-patience-gone = That is three things that prove nothing. We will stop there.
stock-withdrawn = You withdraw it. I see. Then I had better go and apologise.
stock-too-little-refuted = Too much of that went unanswered. I cannot act on it.
stock-rebuttal = All of that may be true, and I still did not do it.
stock-wrong-verdict = I am afraid that you have the wrong person.
stock-one-more-chance = You may have one more try. I should like it to be the last.
stock-blanks-right = For what it is worth, I can find no fault with your written findings.
stock-blanks-near = Your written findings are close, I think, but something in them is off.
stock-blanks-far = As for your written findings, I hardly recognise the company.
stock-despair = I cannot go through this again. The engagement is over.
stock-shown-out = The door opens. Somebody is already holding your coat.
stock-confession = All right. Yes. It was me.
stock-thanks = So that is what happened. Thank you. We will take it from here.
stock-door-opens = The door opens. Several people in the corridor discover that they were just passing.

## Endings

ending-title = { $outcome ->
    [solved] Case closed
    [failed] Engagement terminated
   *[gave_up] Case abandoned
}
ending-withheld = Somebody in that building is having a very good evening. To learn who, you will have to catch them.
ending-offer = Somebody in that building is having a very good evening. You can try again without knowing who, or you can look.
ending-reveal = Reveal the truth
ending-truth = What happened
score-heading = Score
score-of-hundred = of 100
score-out-of = { $points } / { $most }
ending-steps = How it could be known
ending-herrings = Red herrings
ending-missed-clues = { $count ->
    [1] One clue that you never came across
   *[other] { $count } clues that you never came across
}
ending-unpinned-clues = { $count ->
    [1] One clue that you read and did not pin
   *[other] { $count } clues that you read and did not pin
}
ending-whole = The whole document
ending-musings = Where { $name } led you
ending-musing = { $kind ->
    [misleading] Wrong
    [helpful] Sound
   *[other] Personal
} · tier { $tier }
ending-refutation = { $conceded ->
    [true] You proved him wrong: { $clue }
   *[false] This would have answered him: { $clue }
}
share-copy = Copy my result
share-copied = Copied. It gives nothing away.
share-not-copied = This browser would not copy it. Select the text instead.
share-send = Share
share-outcome = { $outcome ->
    [solved] Case closed, with { $score } of 100
    [failed] Engagement terminated
   *[gave_up] Case abandoned
}
share-effort = { $minutes } min · { $hints ->
    [0] no paid hints
   *[other] { $hints } points of hints
} · { $failed ->
    [0] no false accusation
    [1] one failed accusation
   *[other] { $failed } failed accusations
}
ending-found = found
ending-missed = not noted
score-total = Score: { $score } of 100
score-loss = { $kind ->
   *[penalty] Failed accusations
    [hints] Hints
    [sent_back] Workpapers sent back
}
score-rounding = Rounding
score-floor = No score is below zero
score-part = { $part ->
    [culprits] Culprits
    [mechanism] Mechanism
    [evidence] Evidence
    [efficiency] Efficiency
   *[recommendations] Recommendations
}

## Refusals

refusal-no-such-answer = That is not one of the answers.
refusal-no-such-document = You hold no such document.
refusal-no-such-passage = No passage of that document holds those words.
refusal-no-such-entry = Your notebook has no such entry.
refusal-no-such-entity = You have not come across that name.
refusal-no-such-witness = You know of nobody by that name to talk to.
refusal-no-such-choice = That is not one of the choices.
refusal-no-such-suspect = That is not one of the suspects.
refusal-no-such-blank = The findings have no such blank.
refusal-no-such-recommendation = There is no such recommendation.
refusal-bad-query = That question cannot be put to the tables that you hold.
refusal-no-result = There is no result to pin. Question a table first.
refusal-nothing-hidden = That document has no hidden column.
refusal-not-talking = You are not talking to anyone.
refusal-not-at-hub = They are waiting for your answer first.
refusal-must-visit = They do not pick up. You will have to go and see them.
refusal-busy = They are busy, and you have nothing to ask them yet.
refusal-no-site = This case has no site to visit.
refusal-no-such-door = No door here leads there.
refusal-no-such-thing = You see no such thing here.
refusal-nobody-here = There is nobody by that name here.
refusal-carried-already = You have that already.
refusal-not-takeable = That is staying where it is.
refusal-locked = The door is locked.
refusal-not-locked = That is not locked.
refusal-needs-code = It wants a code.
refusal-wrong-code = That is not it.
refusal-nothing-fits = Nothing that you carry opens it.
refusal-no-lockpick = You have nothing to pick it with.
refusal-no-keyhole = It has no keyhole to pick.
refusal-hostile = They are past talking.
refusal-not-hostile = They are giving you nothing to resist.
refusal-question-too-long = That runs past 500 characters. Ask one thing at a time.
refusal-reasoning-too-long = Your reasoning runs past 4,000 characters. The client will not.
refusal-no-more-drafts = Mrs Adeyemi has no more drafts in her. Back your own judgement.
refusal-no-such-card = There is no such card.
refusal-note-too-long = That will not fit on the card.
refusal-board-full = The board is full. Take something down first.
refusal-nothing-to-judge = The voice has said nothing that you have not made up your mind about.
refusal-nothing-to-refute = He has said no such thing, or will hear no more about it.
refusal-no-assistant = You are on your own in this case: there is no ARIA.
refusal-too-few-clues = The client will not call anyone in on so little. Find more evidence first: this has cost you nothing.
refusal-confronting = Not in the middle of an accusation. You can still read your documents and your notebook.
refusal-not-confronting = You are not confronting anyone.
refusal-too-many-entries = That is too much to present at once.
refusal-cannot-pass = The client wants every statement answered.
refusal-case-closed = The case is over.
refusal-no-hints = The author of this case has turned hints off.
refusal-no-giving-up = In this case there is no giving up. The truth is told only to those who solve it.
refusal-name-too-long = A name may have 100 characters.
refusal-case-open = The case is not over yet.

## Saves

save-unreadable = Your saved game cannot be opened
save-kept = It has not been touched.
save-export = Export the save
save-set-aside = Set it aside and start again
save-no-room-aside = There is no room to set it aside. Export it, then free some of this site's storage.
save-unavailable = This browser does not let the game save here. You can play on, but closing the page will lose your place.
save-full = Storage is full, so your latest moves are not saved. You can play on; the last good save is safe.
save-unstored = Some of your moves could not be saved, and closing this page will lose them. Open the case and export its save.
save-fragile = This browser may erase your games if you stay away for a while. To be safe, export a save from the case’s menu.
save-overtaken = This case has been saved in another tab. Moves made here are not saved over it.
save-reload = Reload that game
notice-heading = This case has been edited since you saved.
save-damaged = The saved game is damaged ({ $why }).
save-later-version = The saved game comes from a later version of Office Detective (save format { $version }).
save-other-case = The saved game belongs to another case, “{ $id }”.
notice-document-gone = The document “{ $id }” is no longer in the case.
notice-entry-gone = Notebook entry { $number } is no longer in the case.
notice-entry-changed = Notebook entry { $number } has been reworded. What it proved still counts.
notice-witness-gone = The witness “{ $id }” is no longer in the case.
notice-story-edited = The conversation with { $name } has been edited, and goes on from where it was.
notice-story-changed = The conversation with { $name } has been rewritten, and starts from its beginning.
notice-room-gone = The room “{ $id }” is no longer in the case, so you are back at the start.
notice-thing-gone = “{ $id }”, which you carried, is no longer in the case.
notice-board-changed = A card on your board is no longer in the case, and has been taken down.
notice-report-changed = Part of your report is no longer in the case, and has been taken out.
notice-confrontation-changed = The statement that you were answering is no longer in the case.

## casekit play

console-welcome = Type “help” for the commands.
console-help =
    Anywhere       help, look, briefing, notebook, answer CHOICE, mentor TEXT, wait SECONDS, giveup
                   hint, voice, believe, doubt, refute LINE N, skip (the tutorial)
    Dossier        inbox, read DOC, reveal DOC, pin DOC "WORDS", unpin N, search TEXT, ask TEXT, leads, lookup NAME
    Tables         query {"{"}table: DOC, where: {"{"}COLUMN: VALUE{"}"}, by: COLUMN, sum: COLUMN{"}"}, pin result
                   A query also takes sort, limit, duplicates, gaps, and in or not_in: {"{"}column, table, as, bring{"}"}
    Site           go ROOM, examine THING, take THING, unlock TARGET [CODE], pick TARGET, resist NPC, map
    Talk           talk NPC, choose N, choose "START OF TEXT", say TEXT, show N, leave, history NPC
    Workpapers     papers, fill PAPER.BLANK VALUE, submit PAPER
    Report         report, name SUSPECT, fill BLANK VALUE, cite N, recommend ID, reason TEXT, review, accuse SUSPECT
                   To undo: unname, clear, uncite, unrecommend
    Confrontation  press, present N [N], pass, withdraw
    At the end     truth

    Name a thing by its id or, in quotes, by its name. N is the number of a choice or of a notebook entry.
    End the input (Ctrl+D) to stop.
console-unknown = There is no command “{ $typed }”. Type “help” for the list.
console-unknown-near = There is no command “{ $typed }”. Did you mean “{ $near }”?
console-usage = Write it as: { $usage }
console-too-long = That line is longer than the limit of { $limit } bytes.
console-desk = Documents: { $documents } ({ $unread } unread). Notebook entries: { $entries }.
console-suspects = Suspects
console-statement = Statement { $number } of { $of }. The client's patience: { $left }. { $needed ->
    [0] Press, or present one notebook entry or several together.
    [1] Press, or present a notebook entry.
   *[other] Press, or present { $needed } notebook entries together.
}
console-hidden-column = (column { $letters } is hidden)
console-more-rows = … and { $count } more rows. Narrow them down with “query”.
console-region = In the picture: { $text }
console-sent = Sent at { $time }
console-stamp = Stamped: { $text }
console-arrived = New document. { $document }
console-reachable = You can now talk to { $name } ({ $id }).
console-noted = In your notebook: { $entry }
console-already-pinned = That passage is in your notebook already.
console-unpinned = You take it out of your notebook.
console-report-updated = The report is updated.
console-texted = (Phone) { $line }
console-waited = Time passes.
console-listening = They are listening.
console-truth = Type “truth” to hear what really happened.
console-mused = ({ $name }: { $text })
console-judged = { $believes ->
    [true] You decide that he is right.
   *[false] You decide that he is wrong.
}
console-silent = You are alone in your head, so far.
console-skipped = Mrs Adeyemi leaves you to it.
console-hint-again = Ask again for: { $offer }.

## Importing a save

import-failed = The save in “{ $name }” cannot be opened
import-no-case = It is of the case “{ $id }”, which is not on this list. Open that case first.
import-not-stored = This browser’s storage is full or forbidden.
import-done = Your game of “{ $title }” is here.
open-done = “{ $title }” is on the list.
open-play = Play it
clash-title = You have a case with this id
clash-text = “{ $title }” has the same id as “{ $old }”, which you have opened before. If it is a new version, update it: { $has_save ->
    [true] the game in this save will take the place of yours.
   *[false] your game will carry over.
} If it is another case, keep both.
clash-update = Update it
clash-both = Keep both
kept-unreadable = Your own cases could not be read
kept-unreadable-why = This browser’s database did not open, so cases that you have opened or had generated are not on the list. Nothing has been deleted. Reload to try again. ({ $why })
kept-damaged = The copy that this browser kept is damaged. Open the case again: your game of it is safe.
kept-not-removed = The case could not be deleted, and will be back on your next visit
import-replace = Replace my game
import-warning = You already have a game of “{ $title }” here. This save will take its place.

## The generator

engage-title = New engagement
engage-summary = There is always another client. Each case is drawn up for you alone, and proven winnable before you see it.
engage-crime = Kind of crime
engage-any = Surprise me
engage-level = Level
engage-crime-name = { $crime ->
    [phantom_vendor] Phantom vendor
    [expense_fraud] Expense fraud
    [inventory_theft] Inventory theft
    [data_leak] Data leak
    [embezzlement] Embezzlement
    [kickbacks] Kickbacks
    [ghost_employee] Ghost employee
    [sabotage] Sabotage
    [fake_metrics] Fake metrics
    [nepotism] Nepotism
    [donation_skimming] Donation skimming
    [fake_programme] Fake programme
   *[other] { $crime }
}
engage-begin = Take a new case
engage-today = Case of the day
engage-own = New cases use your own templates too.
engage-own-remove = Remove them
engage-bad-templates = The templates in “{ $name }” cannot be used
engage-writing = Hiring the suspects, losing the money, and proving that it can be found…
engage-reword = Have my LLM make the prose more natural
engage-progress = { $sent } of { $all } paragraphs sent, { $kept } kept
engage-cancel = Stop, and play
engage-stopped = The rewording stopped early
engage-link = Copy a link for a friend
engage-copied = Copied.
engage-remove-warning = The case and your game of it will be shredded.

## Work in the background

worker-failed = The work stopped unexpectedly. Reload, and try again.

## Preferences

settings = Preferences
settings-language = Language
settings-text = Size of text
settings-size = { $size ->
    [1] Large
    [2] Larger
   *[0] Usual
}
settings-sound = Sound
settings-still = Reduce motion

## Offline play

offline-state = { $state ->
    [ready] Ready to play offline.
    [fetching] Getting ready to play offline…
    [failed] Not yet ready to play offline. It will try again on your next visit.
   *[never] This browser cannot keep the game for offline play here.
}
offline-update = A new version has arrived. Your games carry over.
offline-update-now = Switch to it
offline-update-later = Later

## A crash

crash-title = The game has fallen over
crash-text = That is our fault, not yours. Your game is safe up to the move before this one. If you report it, please send the log and its starting point, which replay what happened.
crash-reload = Back to the cases
crash-log = Download the log
crash-start = Download its starting point

## Dictation

dictation = Speak
dictation-where = If you speak, your browser may send the audio to its maker.
dictation-failed = { $why ->
    [not-allowed] The browser may not use the microphone here.
    [audio-capture] The browser found no microphone.
    [network] The browser needs a connection to make out speech.
    [no-speech] The browser heard nothing.
   *[other] The browser could not listen.
}

## The author's panel

author = Author
author-checking = Checking…
author-verdict = { $count ->
    [0] Proven, with no warning
   *[other] Problems: { $count } · errors: { $errors }
}
author-pane = { $pane ->
    [state] State
    [conditions] Conditions
    [unlocks] Unlocks
    [moves] Moves
   *[problems] Problems
}
author-truth = { $holds ->
    [true] ✓ true:
   *[false] ✗ false:
}
author-drawing = What unlocks what, by the cheapest way to each key clue. ✓ is had in this game, and ✗ can never be had.
author-grant = Grant the clue
author-room = Jump to the room
author-knot = Jump to the knot
author-rewind = Rewind
author-play = Play the solver’s route
author-record = Record from the start
author-walkthrough = The moves so far
author-download = Download walkthrough.txt

## Queries

query-all-rows = All rows
query-match = { $found ->
    [true] { $column } is in { $table }
   *[false] { $column } is not in { $table }
}
query-test = { $test ->
   *[is] { $column } is { $values }
    [is_not] { $column } is not { $values }
    [contains] { $column } contains “{ $values }”
    [from] { $column } from { $values }
    [to] { $column } up to { $values }
}
query-empty = (empty)
query-duplicates = Same { $columns } as another row
query-gaps = Gaps in { $column }
query-by = Grouped by { $columns }
query-sort = { $descending ->
    [true] By { $column }, last first
   *[false] In order of { $column }
}
query-limit = The first { $count }
query-period = { $period ->
    [day] { $column } (day)
    [month] { $column } (month)
    [weekday] { $column } (weekday)
   *[hour] { $column } (hour)
}
query-and-more = { $named } and { $more } more
query-rows = { $count ->
    [one] 1 row
   *[other] { $count } rows
}
query-rows-of = { $count ->
    [0] none of { $all } rows
   *[other] { $count } of { $all } rows
}
query-total = { $rows }; { $column } comes to { $total }
query-gap-count = { $count ->
    [0] no gaps
    [one] 1 gap
   *[other] { $count } gaps
}
query-count-heading = Rows
query-sum-heading = { $column }, total
query-gap-from = Missing from
query-gap-to = To
query-gap-missing = How many
query-no-document = You hold no document called “{ $id }”.
query-no-table = “{ $title }” has no table.
query-no-column = “{ $table }” has no column “{ $typed }”. It has: { $known }.
query-no-column-near = “{ $table }” has no column “{ $typed }”. Did you mean “{ $near }”?
query-not-a-value = { $kind ->
    [date] “{ $column }” holds dates, and “{ $typed }” is not one. Write it as in 2024-05-14.
    [time] “{ $column }” holds times, and “{ $typed }” is not one. Write it as in 13:05.
    [text] “{ $column }” cannot be “{ $typed }”.
   *[number] “{ $column }” holds numbers, and “{ $typed }” is not one.
}
query-two-days = “{ $typed }” is ambiguous: it could be { $one } or { $other }. Write one of those.
query-not-summable = { $kind ->
    [text] “{ $column }” holds text, which cannot be added up.
   *[date] “{ $column }” holds dates or times, which cannot be added up.
}
query-no-periods = “{ $column }” does not hold the dates or times for that.
query-no-sequence = “{ $column }” holds no whole numbers, days or numbered references, so it has no gaps to find.
query-not-in-groups = Groups are sorted by a column that they are grouped by, by “count” or by “sum”, and not by “{ $column }”.
query-gaps-with-more = Gaps cannot be grouped or sorted.
weekday = { $day ->
   *[0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
    [6] Sunday
}

## Tables, pictures, and two things side by side

table-offer = Question this table
table-filter = Filter…
table-group = Group by…
table-compare = Compare with…
table-filter-which = Filter by which column?
table-group-which = Group the rows by
table-compare-title = Compare with another table
table-take-off = Take off: { $step }
table-pin = Pin this result
table-pinned = Pinned
table-download = Download as CSV
table-heading = { $heading }: sort or filter
table-ascending = { $kind ->
    [text] A to Z
    [date] Earliest first
    [time] Earliest first
   *[number] Smallest first
}
table-descending = { $kind ->
    [text] Z to A
    [date] Latest first
    [time] Latest first
   *[number] Largest first
}
table-group-this = Group by this
table-total = Total this
table-duplicates = Find duplicates
table-gaps = Find gaps
table-contains = Contains
table-from = From
table-to = Up to
table-values = Values to show
table-more-values = There are more. Use the fields above.
table-leave-out = Leave the ticked ones out instead
table-show = Show the rows
table-no-other = You hold no other table yet.
table-compare-table = The other table
table-compare-own = This table's column
table-compare-other = Its column
table-compare-choice = { $found ->
    [true] Show rows whose { $column } is also in “{ $table }”
   *[false] Show rows whose { $column } is missing from “{ $table }”
}
table-open-group = Show its rows
table-chart-first = { $measure }: the first { $count } groups
media-listen = Listen
media-picture = Picture
media-how = Point at anything in the picture that you want to look at.
media-nothing = Nothing there catches your eye.
beside-lay = Lay beside another
beside-swap = Swap sides
beside-label = Laid at the side
beside-put-away = Put away
beside-welcome = Now open something to set against it
beside-how = It stays at the side while you read another document, or work on the board or the report.

## Workpapers

workpapers = Workpapers
origin-workpaper = Workpaper: { $title }
workpaper-signed = Signed off
workpaper-filled = { $filled } of { $all } filled in
workpaper-running-total = So far
workpaper-signed-remark = Yes. That stands up. It is evidence now, so use it.
workpaper-sent-back = { $near ->
    [true] Not yet, though you are close: no more than two things are wrong.
    [false] No. At least three things are wrong. Go back to the documents.
   *[untold] I cannot sign this. Something in it is wrong, and it is for you to find what.
} That is { $cost } points.
blank-kind = { $kind ->
    [amount] amount
    [date] date
    [time] time
   *[number] number
}
blank-not-one = { $kind ->
    [amount] That is not an amount. Write it as in 1,250.50.
    [number] That is not a number. Write it in figures.
    [date] That is not a date. Write it as in 9 March 2021.
    [time] That is not a time. Write it as in 16:45 or 4:45 pm.
    [order] Give each of the events once, in order.
   *[word] You have not come across that name.
}
blank-ambiguous = That is ambiguous. Do you mean { $one } or { $other }?
blank-no-year = In which year? Add it to the date.
blank-other-kind = That blank takes another kind of word: { $kind }.
refusal-not-an-answer = That cannot go into that blank.
refusal-no-such-paper = You have no such workpaper.
refusal-signed-off = That workpaper is signed off already.
notice-paper-changed = The workpaper “{ $title }” has changed, and what no longer fits it has been rubbed out.
console-no-papers = You have no workpaper.
console-paper-opened = New workpaper. { $paper }
console-put-in-order = put in order: { $events }
stock-next-suspect = A chair is drawn up for the next name in your report.
stock-been-through = We have been through this once already.
stock-seizes-on-report = One moment. May I see that report? No. No, that is not what happened. You don't actually know, do you?
stock-walks-out = The report lands on the table. The door closes.
stock-report-wrong = You had them, and your own report let them go.
hint-workpaper = { $tier ->
   *[0] You know more than you have written down. There is a workpaper that you could settle now.
    [1] It is “{ $about }”. Read exactly what it asks.
    [2] { $about ->
        [none] All that it needs is in the documents that you hold.
       *[other] Its answers come from here: { $about }.
    }
    [3] { $about ->
        [none] Take one blank at a time, and ask which document would have to know.
       *[other] Work from this, and ask what must be true if all of it is: { $about }.
    }
    [4] I shall dictate.
}
marking-part = { $part ->
   *[names] Whom you named
    [blanks] Your findings
    [exhibits] Your exhibits
    [recommendations] Your recommendations
}
marking-mark = { $mark ->
   *[right] Right
    [wrong] Wrong
    [left_out] Left out
    [harmless] No harm
}
marking-correction = It was { $answer }
workpaper = Workpaper
workpaper-hand-in = Hand it in
workpaper-stake = If it is sent back, that costs { $cost } points.
workpaper-sent-back-times = { $count ->
    [one] Sent back
   *[other] Sent back { $count } times
}
workpaper-how = While this lies beside a document, choose a name there to write it in.
toast-workpaper = New workpaper
beside-lay-workpaper = Lay beside the evidence
blank-word = { $kind ->
    [person] who
    [organisation] which firm
    [location] where
   *[other] what
}
blank-earlier = Earlier: { $event }
blank-later = Later: { $event }
blank-keep-order = This order is right
words-filter = Find a name
words-none = No name has that in it.
client-stake = Your report goes on the table. It must name everyone who did it, and nobody else, and its findings must be right.
client-then = Next through the door: { $names }.
confront-round = Round { $round } of { $of }
confront-choose-any = Choose one entry, or several together
