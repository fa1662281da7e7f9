questions:
  - prompt: "[Nine frauds in ten|Most of the frauds in my files] were the work of [someone who seldom took a holiday|someone who often stayed late]. You [meet|are introduced to] such a person [at the door|on your first morning]; what have you learned?"
    choices:
      - id: culprit
        text: "That I have [probably|very likely] [found the culprit|finished early]"
        response: "[Nine honest clerks in ten|Most of the innocent] [are just the same|answer to that description too]. You will need [a coach|a larger room] to [hold|interview] them all."
      - id: base_rate
        text: "[Little|Not much], until I know how many honest people [are the same|do likewise]"
        response: "[Just so|Quite], and [it is most of them|there are a great many]. [The innocent|Honest people] outnumber the guilty, which is [easy to forget in our trade|the only cheerful fact I know]."
      - id: innocent
        text: "That [anyone so devoted|so hard a worker] [must be innocent|can be ruled out]"
        response: "[That is|You have made] the same mistake, [facing the other way|in a nicer hat]. [A common habit|What nearly everybody does] [clears nobody|is no character reference]."
    concept_summary: "Base rates: before you [trust|act on] a sign of guilt, ask how [often the innocent show it|common it is among everybody else]."
  - prompt: "By [ten o'clock|the second document] you [have a favourite suspect|are sure who did it]. What do you [look for|read] [next|after that]?"
    choices:
      - id: more
        text: "[More|Anything else] that [points the same way|supports the idea]"
        response: "You will find it, [as one always does|heaps of it|I promise you|by teatime]. I once [built|assembled] a splendid case against a man who [turned out to be a filing code|had left the year before]."
      - id: against
        text: "Whatever would [show|prove] that I am [wrong|mistaken]"
        response: "[Good|Correct], and [you will hate it|it is no fun at all]. A theory that [survives|outlives] your best attempt on its life may be [shown to the client|taken out in public]."
      - id: stop
        text: "Nothing, since [first impressions|instincts] are [usually right|what I am paid for]"
        response: "[That would|It would certainly] [save on paper|shorten the invoice]. [Unhappily|Alas], a hunch feels [exactly the same|just as warm] when it is wrong."
    concept_summary: "Confirmation bias: [a theory|a suspicion] collects its own evidence, so [decide what would refute it, and look there|go looking for the page that would spoil it]."
  - prompt: "At one client of mine, [losses|shortfalls] rose [in every month that|whenever] the biscuit order did. What [follows|do you conclude], [if anything|pray]?"
    choices:
      - id: cause
        text: "That [whoever orders|the person who buys] the biscuits is [the thief|behind it]"
        response: "[The board|The chairman] thought so, and [banned biscuits|went over to fruit]. The losses [continued|carried on], [in a worse atmosphere|among hungrier people]."
      - id: chance
        text: "That it is [a coincidence|mere chance], and [can be ignored|not worth my time]"
        response: "[It might be|Possibly], but [you have not earned the right to say so|you did not look]. A pattern is [a question|a knock at the door], and it is [rude|careless] not to answer."
      - id: third
        text: "That something else [may|might] [drive|lie behind] both"
        response: "[It was|The answer was] the busy season: more [temporary staff|people], more biscuits, less checking. [Always ask|Do ask] what else [changed|was going on]."
    concept_summary: "Correlation is not cause: when two things [move|rise] together, [look for a third that moves them both|find the mechanism before you find the culprit]."
  - prompt: "[Three|Four|Five] people tell you the same [story|thing] about a colleague, in the same words. How many [sources|witnesses] [have you|is that]?"
    choices:
      - id: all
        text: "[As many as|One for each of those who] told me[|, naturally]"
        response: "You have counted [mouths|the echoes], [not sources|and left out the shout]. [Photocopying|Repeating] a thing does not make it [truer|happen twice]."
      - id: one
        text: "[Perhaps|Possibly] one, until I know [where each of them heard it|who saw it first-hand]"
        response: "[Yes|Exactly], and it is generally [whoever sits nearest the kettle|somebody who was off that day]. Two records that [have never met|were kept by strangers] are worth [a whole corridor|any chorus]."
      - id: none
        text: "None, because [gossip|talk] is [worthless|not evidence]"
        response: "[Too severe|A little harsh], [even for me|I think]. Gossip is [a poor map|a bad witness], but it [often knows where the filing is|may tell you where to dig]."
    concept_summary: "Independent sources: [agreement|corroboration] counts only when [neither account was copied from the other|each could have been wrong on its own]."
  - prompt: "A man [swears|tells you] that he was [at a conference|on a course] all week, and you find no record of it. What is that [silence|gap] worth[| to you]?"
    choices:
      - id: proof
        text: "It [proves|shows] that he [is lying|never went]"
        response: "That depends on [where you looked|how hard you looked], [does it not|I should have thought]. I have found no record of [my own wedding|Belgium] in [most|several] filing cabinets."
      - id: nothing
        text: "Nothing, since one cannot [prove a negative|argue from a blank][|, ever]"
        response: "[People say so|That is often said], [usually under caution|mostly by defendants]. If there is no [elephant|horse] to be seen in this office, I am [prepared|willing] to sign for it."
      - id: expected
        text: "[That depends on|It turns on] whether [a record ought to exist|going would have left one]"
        response: "[Just so|Precisely], and [such things leave|a week like that leaves] a bill, a badge and a certificate. When [all three|the lot] are missing, the silence [begins to talk|is a witness]."
    concept_summary: "Absence of evidence counts where evidence [ought to be|would be expected], so [decide what the truth would have left behind, and look for it|first ask what should be there]."
  - prompt: "Fraud [needs|stands on] three things: a pressure, an opportunity and [an excuse|a story to tell oneself]. Which [should an auditor|would you] [go after|look for] first?"
    choices:
      - id: pressure
        text: "The pressure: [find out|ask] who [needs money|is in debt]"
        response: "[Everybody|The whole payroll] needs money; [that is why they come in|it is how they are got to attend]. You will have [a long list|the staff directory], and [no case|a low opinion of life]."
      - id: opportunity
        text: "The opportunity: [find out|establish] who [could have done it|had the means]"
        response: "[Yes|Good], because it is the only one that [leaves paperwork|gets written down]. [Hearts|Consciences] are [not filed|closed to us], but doors keep records."
      - id: excuse
        text: "The excuse: [listen for|find out] who feels [hard done by|owed something]"
        response: "In an office, [that is everyone|you will be there until spring|that is the sound of the building|that is the entire payroll]. The excuse [comes out|is delivered] at the end, [free of charge|whether you want it or not]."
    concept_summary: "The fraud triangle: pressure and excuse [explain a fraud|tell you why], but it is opportunity that [can be proved|narrows the list]."

musings:
  - {tier: 1, type: helpful, text: "Read [the dull ones|the boring pages] twice, since [nobody troubles to lie in them|that is where the truth goes to be left alone]."}
  - {tier: 1, type: helpful, text: "[Find out|Establish] what was done before you ask who did it, or you will have [a culprit and nothing to charge|a hat and no head to put it on]."}
  - {tier: 1, type: helpful, text: "A [page|document] on its own always [looks respectable|has its story straight]. [Introduce it to|Sit it next to] another, and [see who blushes|wait]."}
  - {tier: 1, type: helpful, text: "[Get up and|Leave the desk and] walk about, because [what they sent you is what they could bear to send|no client ever posted the interesting page]."}
  - {tier: 1, type: misleading, text: "[Begin with|Go straight to] the largest figure, for [nobody risks prison over a small one|thieves are ambitious people]."}
  - {tier: 1, type: misleading, text: "A [tidy|well-typed] document is an honest one, since [guilt makes the hand shake|a liar has no time for margins]."}
  - {tier: 1, type: misleading, text: "[Count|Tally] how often each name appears, and remember that [guilt gets about|the commonest is your thief]."}
  - {tier: 1, type: misleading, text: "[Trust|Hold on to] your first impression, the only one [not yet muddied by facts|that you formed with a fresh mind]."}
  - {tier: 1, type: misleading, text: "If it has been [stamped|countersigned], somebody has checked it, [so you need not|and it is bad manners to check again]."}
  - {tier: 1, type: misleading, text: "[Skip|Never mind] the lists and notices, as [crime is committed in prose|nobody was ever undone by housekeeping]."}
  - {tier: 1, type: misleading, text: "[Be sharp with|Bark at] people early on, for [the truth comes out when it is startled|nobody confides in a person they like]."}
  - {tier: 1, type: dark_humor, text: "I died [at my desk|at work] on a [Tuesday|Monday], and they noticed when my timesheet was late."}
  - {tier: 1, type: self_aware, text: "I am a voice in the head of someone who [reads invoices for a living|chose auditing], so [neither of us should boast|weigh my advice accordingly]."}
  - {tier: 1, type: emotional, text: "I [always loved|still miss] the first morning, with [the pencils sharp|the file still flat] and nobody yet ruined."}
  - {tier: 2, type: helpful, text: "[Mind|Look at] the dates, for a thing can be [perfectly true and a week too late|true in spring and a lie by summer]."}
  - {tier: 2, type: helpful, text: "[Everybody here|Every one of them] is hiding something, and most of it is [merely embarrassing|none of your business]. [Look for|Try] the innocent explanation [first|before you pounce]."}
  - {tier: 2, type: helpful, text: "[Be civil to|Make a friend of] whoever is paid least, because [nobody hides anything from them|they have seen it all and never been asked]."}
  - {tier: 2, type: helpful, text: "When a record has no name in it, [take|note] what it does have, and [ask where else that is written|go and find that in another]."}
  - {tier: 2, type: misleading, text: "[A person with no alibi|Anyone who cannot prove an evening] has something to hide, as honest people [are always observed|keep their ticket stubs]."}
  - {tier: 2, type: misleading, text: "When [two colleagues|a couple of people] [dislike|speak ill of] the same person, that is what we call corroboration."}
  - {tier: 2, type: misleading, text: "[Watch|Study] their eyes, for a liar [looks away, or else holds your gaze|blinks, or takes care not to]."}
  - {tier: 2, type: misleading, text: "Whoever is caught [in one small lie|hiding one small thing] did the large thing too, since [character is all of a piece|nobody keeps two secrets]."}
  - {tier: 2, type: misleading, text: "If the [columns add|totals agree], [move on|close the book], for arithmetic cannot be bribed."}
  - {tier: 2, type: misleading, text: "A [list|register] once true is always true, which is [the beauty of typing|why we laminate them]."}
  - {tier: 2, type: misleading, text: "A witness who [admits to any doubt|says it was one thing or another] is no witness, so [wait for one who is certain|give me a confident one every time]."}
  - {tier: 2, type: dark_humor, text: "[Being dead|The hereafter] is much like [audit|year end]: one is in the room, and nobody will meet one's eye."}
  - {tier: 2, type: self_aware, text: "I [notice|admit] that I sound [wisest|most like a proverb] when I am making it up."}
  - {tier: 2, type: emotional, text: "My wife [used to leave|always left] [a plate in the oven|the landing light on] when I was on a case. I [never once|do not think I ever] [put that in a report|thanked her for it]."}
  - {tier: 3, type: helpful, text: "Before you name anyone, [try to clear them|argue their side], and [go ahead only if you fail|see whether the paper lets you]."}
  - {tier: 3, type: helpful, text: "[Walk|Go through] your reasoning backwards, and wherever you [hear yourself say “surely”|find the word “obviously”], there is a page missing."}
  - {tier: 3, type: helpful, text: "Answer the lie that [they actually told|is in front of you], and not [the one you prepared for|the one that suits your best exhibit]."}
  - {tier: 3, type: misleading, text: "After [so much work|all these hours] your theory must be right, or [the time would have been wasted|you would have dropped it by now]."}
  - {tier: 3, type: misleading, text: "If one fact [will not fit|spoils the pattern], leave it out, as [every sum has its rounding|a good tailor would]."}
  - {tier: 3, type: misleading, text: "[Accuse somebody|Name someone] and see how they take it, since [the innocent never mind|one can always apologise]."}
  - {tier: 3, type: misleading, text: "Once you have one culprit, [stop reading|put the lid on your pen], for [nobody in an office ever cooperates|crime is a solitary trade]."}
  - {tier: 3, type: misleading, text: "[Five|Six] weak reasons make one strong one, just as [twigs make a broom|small change makes a dollar]."}
  - {tier: 3, type: misleading, text: "When it is down to two, take the one with the [better|sadder] motive; [paper only tells you how|the heart is the best ledger]."}
  - {tier: 3, type: misleading, text: "The [cleverest|most surprising] answer is the true one, or [why would it have taken so long|they would not have needed you], I always said."}
  - {tier: 3, type: dark_humor, text: "They [spelt my name wrong|got the date wrong] on the [headstone|funeral card], and I have no way to raise a query."}
  - {tier: 3, type: self_aware, text: "If I [agree with your answer|like your theory], [check it again|that is not a second opinion]; I live in the same head."}
  - {tier: 3, type: emotional, text: "I [named|wrote down] the wrong person once, in 1987, and she [thanked me for my time|held the door for me afterwards]. [Check|Read it through] once more, [for my sake|if you would]."}
  - {tier: 3, type: emotional, text: "Whoever it is [got up this morning|came in today] like anybody else, so be right, and then [be gentle|do not enjoy it]."}
