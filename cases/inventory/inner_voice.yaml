character: Walter Pruitt
backstory: Audited for thirty-one years, was certain once, and has been dead since 1994.
base_trust: 50
triggers:
  tier_1:
    - {id: hello, condition: "evidence_count==0", type: self_aware, is_rare: false, text: "Walter Pruitt. Thirty-one years an auditor, and dead since 1994. I like a warehouse: it is the only place where a number can fall on you."}
    - {id: one_hole, condition: "evidence_count>=1", type: misleading, is_rare: false, text: "One hole, one spade. A shortfall has a single cause, and the rest is people talking."}
    - {id: take_apart, condition: "evidence_count>=1", type: helpful, is_rare: false, text: "A total is several stories in one coat. Take them out one at a time."}
    - {id: skip_chatter, condition: "evidence_count>=2", type: misleading, is_rare: false, text: "Leave the chatter and the notes about cake. Nobody was ever convicted by his prose."}
    - {id: still_here, condition: "evidence_count>=2", type: dark_humor, is_rare: false, text: "I am carried on somebody's books to this day. Nobody has come round to count me."}
  tier_2:
    - {id: biggest_line, condition: "evidence_count>=1 AND read:reconciliation AND NOT flag:asked_trampolines", type: misleading, is_rare: false, text: "Go for the biggest line. No thief ever troubled to be the second largest thing on a page."}
    - {id: cash_talks, condition: "evidence_count>=1 AND read:ray_bank AND NOT read:ray_contract", type: misleading, is_rare: false, text: "Cash on a Friday is a crime on a Thursday. I never knew it to be anything else."}
    - {id: page_width, condition: "evidence_count>=1 AND read:movements", type: helpful, is_rare: false, text: "In my day, to hide a column you needed scissors. I should still count them."}
    - {id: no_motive, condition: "evidence_count>=1 AND read:redeployment", type: misleading, is_rare: false, text: "Cross off anyone who stood to be promoted. People do not steal to avoid a rise."}
    - {id: machine_honest, condition: "evidence_count>=1 AND read:gate_log AND NOT flag:compared_pizzas", type: misleading, is_rare: false, text: "At last, a witness with no nerves and no friends. Build on those times. They will bear any weight."}
    - {id: dull_rows, condition: "evidence_count>=1 AND read:gate_log AND read:safety_minutes", type: helpful, is_rare: false, text: "Two accounts of one evening. Never mind the crime for a moment. Do they agree about supper?"}
    - {id: by_absence, condition: "evidence_count>=1 AND read:ticket_button", type: helpful, is_rare: false, text: "We used to know a typewriter by its bad letter. I suppose that no letter at all would do as well."}
    - {id: one_secret, condition: "evidence_count>=1 AND read:accident_form", type: misleading, is_rare: false, text: "So that was her secret. They only ever have the one. You may let her go."}
    - {id: good_news, condition: "evidence_count>=1 AND read:reprieve", type: helpful, is_rare: false, text: "A disaster and a miracle, in one building, in one quarter. Nobody ever sends us to audit the miracle."}
    - {id: sealed_room, condition: "evidence_count>=1 AND read:expenses_okoro AND NOT room:loft", type: misleading, is_rare: false, text: "Stolen goods are never far away. Find who has curtained off a corner, and you have found the stock."}
    - {id: wrong_once, condition: "failed_accusations>0", type: helpful, is_rare: false, text: "You were wrong, and you found out the same day. I cannot tell you how I envy that. Go back to whatever you did not check."}
  tier_3:
    - {id: nerves, condition: "evidence_count>=3", type: misleading, is_rare: false, text: "Watch for whoever apologises most. An easy conscience never says sorry."}
    - {id: story_found, condition: "evidence_count>=3", type: emotional, is_rare: true, text: "In 1987 I had a bookkeeper, Mrs Dunn, dismissed over $540. Two years later I was clearing a cupboard, and added up my old working for the pleasure of it. I had copied 1,060 as 1,600."}
    - {id: by_nine, condition: "evidence_count>=6", type: helpful, is_rare: false, text: "When a difference divides by nine, look for two digits that have changed places before you look for a thief. Every junior knows that."}
    - {id: story_letter, condition: "evidence_count>=6", type: emotional, is_rare: true, text: "I wrote to the partners that same night, clearing her. It was a good letter. I thought I would post it after the year end, when they would have time to do it justice."}
    - {id: follow_greed, condition: "evidence_count>=9", type: misleading, is_rare: false, text: "Ask who is richer. If nobody is richer, nobody did it."}
    - {id: story_coat, condition: "evidence_count>=9", type: emotional, is_rare: true, text: "There is always another year end. I moved that letter from coat to coat for five years. The postage went up twice, and both times I added a stamp."}
    - {id: alibi_parts, condition: "evidence_count>=12", type: helpful, is_rare: false, text: "An alibi is a place and a time. Everybody checks the place."}
    - {id: story_her, condition: "evidence_count>=12", type: emotional, is_rare: true, text: "She never kept books again. She took the money at a launderette, and counted it twice, aloud, in front of each customer. I took my shirts there once, and she said, 'You were only doing your job, Mr Pruitt,' and I agreed."}
    - {id: stop_at_one, condition: "evidence_count>=15", type: misleading, is_rare: false, text: "When you have one name, stop. A second only makes the first look less certain."}
    - {id: story_end, condition: "evidence_count>=15", type: emotional, is_rare: true, text: "She came to my funeral, and they had buried me in the coat. Your forklift driver has until Friday. Post it."}
