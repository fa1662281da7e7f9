character: Walter Pruitt
backstory: Audited for thirty-one years, was certain once, and has been dead since 1994.
base_trust: 50
triggers:
  tier_1:
    - {id: hello, condition: "evidence_count==0", type: self_aware, is_rare: false, text: "Walter Pruitt. Thirty-one years an auditor, and dead since 1994, which has given me time to think. I am right about half the time."}
    - {id: second_page, condition: "evidence_count>=1", type: helpful, is_rare: false, text: "One line is a remark. Two lines that cannot both be true are a case."}
    - {id: name_on_form, condition: "evidence_count>=1", type: misleading, is_rare: false, text: "When there is a name at the top of a form, you have your thief. That is what the top of a form is for."}
    - {id: long_documents, condition: "evidence_count>=3", type: misleading, is_rare: false, text: "Save your eyes for the long documents. Nothing important was ever put in a short one."}
    - {id: story_desk, condition: "evidence_count>=3 AND evidence_count<7", type: emotional, is_rare: true, text: "You pin things quickly. So did I. I was known for it, until I was known for something else."}
    - {id: who_held_pen, condition: "evidence_count>=5 AND read:claim_september", type: helpful, is_rare: false, text: "A form tells you whose name was used. It does not tell you who held the pen."}
    - {id: nice_people, condition: "evidence_count>=5", type: misleading, is_rare: false, text: "You may rule out anyone who does you a kindness. A thief has not the time."}
    - {id: wreath, condition: "evidence_count>=5 AND read:hilary_opening", type: dark_humor, is_rare: false, text: "She thanked you for opening an email. I did thirty-one years and got a wreath."}
  tier_2:
    - {id: odd_sums, condition: "evidence_count>=5 AND read:bank_payments", type: helpful, is_rare: false, text: "Round numbers are strangers, but an odd sum has a face. See if you meet any of these again."}
    - {id: never_comes_back, condition: "evidence_count>=6", type: misleading, is_rare: false, text: "Never waste time on money coming in. In thirty-one years I did not see a stolen dollar come home."}
    - {id: look_for_spending, condition: "evidence_count>=7", type: misleading, is_rare: false, text: "Everybody steals for the same reason. Find out who is living well, and go home early."}
    - {id: story_cardigan, condition: "evidence_count>=7 AND evidence_count<11", type: emotional, is_rare: true, text: "I did a little office like this once. There was somebody who kept a cardigan on the back of her chair. I do not know why I mention it."}
    - {id: confession_in_chat, condition: "evidence_count>=9 AND read:chat_april", type: misleading, is_rare: false, text: "She said that she would invent a donor, in writing, with capitals. People always tell you. The rest is typing."}
    - {id: count_them, condition: "evidence_count>=9 AND read:invoice_tokens", type: helpful, is_rare: false, text: "Everybody reads the prices on an invoice. Read the quantities."}
    - {id: owed_money, condition: "evidence_count>=9 AND read:ruth_overtime AND read:bank_payments", type: misleading, is_rare: false, text: "Owed about three thousand, and keeps the books. When a figure is nearly right, it is right."}
    - {id: who_is_missing, condition: "evidence_count>=9 AND read:minutes_march AND read:minutes_october", type: helpful, is_rare: false, text: "With any list, ask who is not on it. That goes for lists of thanks."}
  tier_3:
    - {id: three_motives, condition: "evidence_count>=11", type: helpful, is_rare: false, text: "Everybody has a motive. It comes with the job, like the mug. Look for what is true of only one of them."}
    - {id: story_certain, condition: "evidence_count>=11 AND evidence_count<15", type: emotional, is_rare: true, text: "About now it starts to feel like certainty. I had that once, in 1987. It is a lovely feeling, and somebody else paid for it."}
    - {id: cite_everything, condition: "evidence_count>=14", type: misleading, is_rare: false, text: "Cite everything you have. A client does not read a report, she weighs it."}
    - {id: story_name, condition: "evidence_count>=15", type: emotional, is_rare: true, text: "Before you write a name down, check it once more than you need to. No, I shall not tell you hers. Not on your first day."}
    - {id: nervous_one, condition: "evidence_count>=15", type: misleading, is_rare: false, text: "If in doubt, take the most frightened. The innocent have nothing to be frightened of."}
    - {id: whose_year, condition: "evidence_count>=13 AND read:bundle", type: helpful, is_rare: false, text: "A lock is a witness too. Whose year was that?"}
    - {id: planted, condition: "evidence_count>=17 AND read:bundle", type: misleading, is_rare: false, text: "A ribbon, indeed. Anything that you find in a locked box was put there to be found."}
    - {id: said_aloud, condition: "suspect_accused AND failed_accusations==0", type: self_aware, is_rare: false, text: "There. You have said a name out loud. It never sounds the way it did in the notebook."}
    - {id: second_chance, condition: "failed_accusations>0", type: helpful, is_rare: false, text: "That went badly, and you found out the same day. I envy you. Go back to what only one of them could have had."}
