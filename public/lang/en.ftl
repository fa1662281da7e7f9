### The interface's words, in Fluent (projectfluent.org). A case's own words are in its folder.

## Everywhere

you = You
the-client = The client
points = { $tenths ->
    [0] { $whole }
   *[other] { $whole }.{ $tenths }
}
date = { $day } { $month } { $year }
date-short = { $day } { $month }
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

## The dossier and the notebook

kind = { $kind ->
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
paper-to = To
paper-cc = Cc
paper-earlier = In reply to
paper-replies = Replies
paper-attachments = Attachments
notebook-empty = Nothing yet. Pin any line that you might want to put to someone.
origin-testimony = Testimony · { $name }
origin-note = Note
leads-empty = You have followed up every name so far.

## Witnesses

tab-witnesses = Witnesses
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

## The report

report-culprits = Responsible
report-words = Words you have come across
report-exhibits = Exhibits
report-recommendations = Recommendations
report-attempts = Accusations that failed

## The confrontation

confront-refuted = Refuted
confront-mistake = Not relevant
confront-failed = The accusation fails

## What is said where the case's author wrote nothing

stock-shrug = I don't know what you want me to say about that.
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
ending-key-evidence = Key evidence
ending-found = found
ending-missed = missed
score-total = Score: { $score } of 100
score-penalty = Failed accusations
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
refusal-nothing-hidden = That document has no hidden column.
refusal-not-talking = You are not talking to anyone.
refusal-not-at-hub = They are waiting for your answer first.
refusal-reasoning-too-long = Your reasoning runs past 4,000 characters. The client will not.
refusal-too-few-clues = The client will not call anyone in on so little. Find more evidence first: this has cost you nothing.
refusal-confronting = Not in the middle of an accusation. You can still read your documents and your notebook.
refusal-not-confronting = You are not confronting anyone.
refusal-too-many-entries = That is too much to present at once.
refusal-cannot-pass = The client wants every statement answered.
refusal-case-closed = The case is over.
refusal-case-open = The case is not over yet.

## Saves

save-damaged = The saved game is damaged ({ $why }).
save-later-version = The saved game comes from a later version of Office Detective (save format { $version }).
save-other-case = The saved game belongs to another case, “{ $id }”.
notice-document-gone = The document “{ $id }” is no longer in the case.
notice-entry-gone = Notebook entry { $number } is no longer in the case.
notice-entry-changed = Notebook entry { $number } has been reworded. What it proved still counts.
notice-witness-gone = The witness “{ $id }” is no longer in the case.
notice-story-changed = The conversation with { $name } has been rewritten, and starts from its beginning.
notice-report-changed = Part of your report is no longer in the case, and has been taken out.
notice-confrontation-changed = The statement that you were answering is no longer in the case.

## casekit play

console-welcome = Type “help” for the commands.
console-help =
    Anywhere       help, look, briefing, notebook, answer CHOICE, wait SECONDS, giveup
    Dossier        inbox, read DOC, reveal DOC, pin DOC "WORDS", unpin N, search TEXT, leads, lookup NAME
    Talk           talk NPC, choose N, choose "START OF TEXT", show N, leave, history NPC
    Report         report, name SUSPECT, fill BLANK ENTITY, cite N, recommend ID, reason TEXT, accuse SUSPECT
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
    [1] Press, or present a notebook entry.
   *[other] Press, or present { $needed } notebook entries together.
}
console-hidden-column = (column { $letters } is hidden)
console-stamp = Stamped: { $text }
console-arrived = New document. { $document }
console-reachable = You can now talk to { $name } ({ $id }).
console-noted = In your notebook: { $entry }
console-already-pinned = That passage is in your notebook already.
console-unpinned = You take it out of your notebook.
console-report-updated = The report is updated.
console-waited = Time passes.
console-listening = They are listening.
console-truth = Type “truth” to hear what really happened.
