character: Walter Pruitt
backstory: Audited for thirty-one years, was certain once, and has been dead since 1994.
base_trust: 50

# The rare lines are his story. They come three pins apart, each beside a regular line, so that they are heard in order.
# A regular line added to tier_3 delays them.
triggers:
  tier_1:
    - id: introduction
      condition: "evidence_count==0"
      type: self_aware
      text: Walter Pruitt. Thirty-one years an auditor, and dead since 1994, which I have found much the same. I am right about half the time, and you will not hear the join.
    - id: first_instinct
      condition: "evidence_count>=1"
      type: misleading
      text: Whoever you thought of first, hold on to them. The nose knows before the ledger does. The rest is typing.
    - id: money_is_sent
      condition: "evidence_count>=1"
      type: helpful
      text: Money does not go missing. It is sent, on a weekday, by somebody who had to fill something in.
    - id: follow_the_rank
      condition: "evidence_count>=1 AND read:diana_opening"
      type: misleading
      text: "'One is my boss, so do be tactful.' Clients never name the thief. They tell you whom to be tactful about."
    - id: rules_as_map
      condition: "evidence_count>=1 AND read:purchasing_rules"
      type: helpful
      text: Two people ever read the purchasing rules. The other one was looking for the edges.
    - id: leave_in_hand
      condition: "evidence_count>=10"
      type: dark_humor
      text: I died with four days' leave in hand. They let me carry over two.

  tier_2:
    - id: biggest_bill
      condition: "evidence_count>=3 AND read:invoice_4430"
      type: misleading
      text: Nightjar took $18,400 for watching in silence, then wrote on the bill that nobody notices anything. They always have to tell someone. Start with the biggest invoice and you seldom need a second.
    - id: story_the_sum
      condition: "evidence_count>=3"
      type: emotional
      is_rare: true
      text: I had a quiet little job like this in 1987. The books were $540 short, and there was a bookkeeper, a Mrs Dunn. She brought me tea without being asked, and I made a note of that.
    - id: ashamed_or_guilty
      condition: "evidence_count>=3 AND (NOT read:invoice_4430 OR evidence_count>=5)"
      type: helpful
      text: The embarrassed and the guilty shut a drawer in exactly the same way. You have to look in the drawer.
    - id: envelope_counter
      condition: "evidence_count>=5 AND read:marcus_envelope"
      type: misleading
      text: He counted five hundred envelopes, twice. You may cross that one off. Thrift goes all the way through a man, like the lettering in rock.
    - id: two_names
      condition: "evidence_count>=5 AND read:vendor_sunshine AND read:vendor_nightjar"
      type: misleading
      text: Two consultancies, and both keyed in by Ferreira and stamped by Lindqvist. Once is procedure. Twice is a partnership.
    - id: nightjar_references
      condition: "evidence_count>=5 AND read:vendor_nightjar"
      type: misleading
      text: Nightjar's references are in perfect order. Honest firms are never so well prepared. And who names a business after a bird that cannot be seen by day?
    - id: read_the_dates
      condition: "evidence_count>=5 AND read:bank_summary"
      type: helpful
      text: Everybody reads a bank statement down the right-hand side. Try the left. Amounts are only what people want; dates are what they are like.
    - id: honest_paper
      condition: "evidence_count>=5 AND read:invoice_4401"
      type: helpful
      text: Paper, envelopes, labels, and somebody signed for them. Keep one honest invoice by you. It is how you tell what the others have left out.
    - id: ignore_the_carrots
      condition: "evidence_count>=5 AND read:chat_kitchen"
      type: misleading
      text: Put the carrots out of your mind. I never knew a small crime have anything to do with a large one. They move in different circles.
    - id: gordon_keys
      condition: "evidence_count>=5 AND room:stores AND read:staff_directory"
      type: misleading
      text: Tulloch approves invoices and holds a key to every door. Find who could have done it most easily, and you may spare yourself finding who did.
    - id: dull_boxes
      condition: "evidence_count>=5 AND room:records"
      type: helpful
      text: People lie beautifully in the big boxes on a form. By the small ones they are tired, and put down the truth.
    - id: believed
      condition: "evidence_count>=5 AND player_trust>=65"
      type: self_aware
      text: You keep believing me. It is very pleasant, and I wish you would check.
    - id: doubted
      condition: "evidence_count>=5 AND player_trust<=35"
      type: self_aware
      text: You doubt nearly everything I say. I could have done with you in the eighties.

  tier_3:
    - id: sarah_resort
      condition: "evidence_count>=6 AND read:expenses_cfo AND NOT read:summit_letter"
      type: misleading
      text: A maiden name, an ocean suite, a Raoul, and she approved the claim herself. Nobody keeps a Raoul on a salary. Find the appetite and you have found the thief.
    - id: story_certain
      condition: "evidence_count>=6"
      type: emotional
      is_rare: true
      text: Mrs Dunn had a new coat that winter, and went pink when I asked about it. By Wednesday everything I picked up pointed at her. I had stopped picking up anything else.
    - id: kit_leaving
      condition: "evidence_count>=9 AND read:ticket_files AND NOT read:kit_contract"
      type: misleading
      text: "'No auditor must ever see what I have done.' Thirty-one years I waited for someone to put that in writing. When a clerk confesses, have the manners to believe him."
    - id: story_named
      condition: "evidence_count>=9"
      type: emotional
      is_rare: true
      text: I named Mrs Dunn on the Friday, in a report of two pages. They offered me the weekend to check my figures. I said that I did not need it.
    - id: gordon_sum
      condition: "evidence_count>=12 AND read:budget_threat AND read:diana_opening AND NOT read:budget_minutes"
      type: misleading
      text: In January Tulloch swears to get $48,000. By June consulting is $43,400 over budget. That is not a coincidence, it is a man with $4,600 to go.
    - id: story_dismissed
      condition: "evidence_count>=12"
      type: emotional
      is_rare: true
      text: They dismissed Mrs Dunn before lunch. She balanced the petty cash first, so as not to leave it for anyone. I remember thinking that it showed nerve.
    - id: try_to_break_it
      condition: "evidence_count>=15"
      type: helpful
      text: You have a favourite by now. Write down what would prove you wrong, and go and look for it as though you wanted it.
    - id: story_nobody
      condition: "evidence_count>=15"
      type: emotional
      is_rare: true
      text: Mrs Dunn did not take the $540. Nobody did. Two digits had changed places, in a very neat hand, and I was always complimented on my hand.
    - id: said_aloud
      condition: "suspect_accused AND failed_accusations==0"
      type: emotional
      text: There. A name weighs nothing until you have said it in a room with the door shut.
    - id: hold_your_ground
      condition: "failed_accusations==1"
      type: misleading
      text: A denial, and with feeling. The innocent are never so well rehearsed. Change nothing, and say it louder.
    - id: start_from_paper
      condition: "failed_accusations==1"
      type: helpful
      text: Either the name was wrong or the paper was. Take the name off the top and read it all again. You have been given a weekend; take it.
    - id: twice
      condition: "failed_accusations>=2"
      type: dark_humor
      text: Twice in one week. Well, there is room in here, if you do not mind the filing.
