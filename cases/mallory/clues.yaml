# Key evidence. The seventh key clue, never_seen, is Maureen's secret.
- id: vendor_address
  name: Sunshine is registered at 123 Oak Street
  found_in: [{document: vendor_sunshine, quote: "123 Oak Street"}]
- id: emergency_contact
  name: Marcus's girlfriend lives at 123 Oak Street
  found_in: [{document: hr_chen, quote: "123 Oak Street"}]
- id: sole_approver
  name: Marcus alone approved all ten Sunshine invoices
  found_in: [{document: approval_log, quote: "Sunshine"}]
- id: nothing_delivered
  name: Sunshine billed for strategic consulting and delivered nothing
  found_in:
    - {document: invoice_4521, quote: "Strategic consulting"}
    - {document: invoice_4521, quote: "Intangible"}
    - {document: invoice_4521, quote: "going forward"}
    - {document: invoice_4523, quote: "Strategic consulting"}
    - {document: invoice_4523, quote: "Conveyed verbally"}
    - {document: invoice_4523, quote: "needs a gate"}
    - {document: invoice_4558, quote: "Strategic consulting"}
    - {document: invoice_4558, quote: "some pushback"}
    - {document: invoice_4558, quote: "None at this stage"}
- id: too_familiar
  name: Marcus is far too familiar with Sunshine
  found_in:
    - {document: marcus_hello, quote: "Another gorgeous invoice"}
    - {document: marcus_hello, quote: "Hello, Sunshine!"}
    - {document: marcus_hello, quote: "Do take the weekend off"}
    - {document: marcus_hello, quote: "Big hug"}
    - {document: marcus_forward, quote: "mchen.home@burrow.example"}
    - {document: marcus_forward, quote: "One to keep at home"}
- id: month_end
  name: Sunshine's rush wires bunch at month's end
  found_in:
    - {document: bank_summary, quote: "on the last day of a month"}
    - {document: bank_summary, quote: "Sunshine"}

# Supporting evidence
- id: under_limit
  name: Every Sunshine invoice stays under the $5,000 that needs a second signature
  found_in:
    - {document: purchasing_rules, quote: "needs a second signature"}
    - {document: invoice_4521, quote: "Total due"}
    - {document: invoice_4523, quote: "Total due"}
    - {document: invoice_4558, quote: "Total due"}
- id: instant_approval
  name: Marcus takes weeks over other invoices, and minutes over Sunshine's
  found_in: [{document: approval_log, quote: "minutes"}]
- id: payment_rule
  name: Suppliers are meant to be paid on the second Friday
  found_in: [{document: purchasing_rules, quote: "second Friday"}]
- id: no_purchase_order
  name: Sunshine never had a purchase order
  found_in:
    - {document: invoice_4521, quote: "To follow"}
    - {document: invoice_4523, quote: "To follow"}
    - {document: invoice_4558, quote: "To follow"}
    - {document: purchasing_rules, quote: "needs a purchase order"}
- id: paper_company
  name: Sunshine was 17 days old, with a nominee director and no references
  found_in:
    - {document: vendor_sunshine, quote: "incorporated 15 January"}
    - {document: vendor_sunshine, quote: "nominee"}
    - {document: vendor_sunshine, quote: "Prefers not to"}
    - {document: vendor_sunshine, quote: "Not taken up"}
    - {document: vendor_sunshine, quote: "left blank"}
- id: half_notes
  name: The demands for rush wires were written on the other halves of Marcus's sticky notes
  found_in:
    - {document: spike, quote: "Rush wire"}
    - {document: spike, quote: "second half"}
    - {document: marcus_pc-note, quote: "first half"}
    - {document: marcus_pc-note, quote: "cut in two"}
- id: nobody_consulted
  name: Nobody recalls being consulted
  found_in:
    - {document: diana_opening, quote: "nobody recalls being consulted"}
    - {document: chat_finance, quote: "consulted"}
- id: cold_to_suppliers
  name: Marcus is icy with every other supplier
  found_in:
    - {document: marcus_envelope, quote: "not on friendly terms"}
    - {document: marcus_envelope, quote: "there are 499"}
    - {document: marcus_envelope, quote: "regard as a bribe"}
    - {document: invoice_4401, quote: "do not have Mr Chen ring us"}
    - {document: vendor_nightjar, quote: "demanded a fourth"}
- id: nightjar_delivered
  name: "Nightjar really came, and really left a report: it is holding a fire door open"
  found_in:
    - {document: invoice_4430, quote: "One report, 140 pages"}
    - {document: invoice_4430, quote: "principal finding"}
    - {document: invoice_4430, quote: "Silent observation"}
- id: rubber_stamp
  name: Sarah approves things without reading them
  found_in:
    - {document: vendor_sunshine, quote: "Approved S. Lindqvist"}
    - {document: chat_finance, quote: "Approved."}
    - {document: chat_finance, quote: "It was a question"}
    - {document: chat_collection, quote: "stamped it APPROVED"}
    - {document: budget_refusal, quote: "Approved."}
    - {document: budget_refusal, quote: "Diana has told me what it said"}
    - {document: budget_threat, quote: "You do not read anything"}
    - {document: budget_minutes, quote: "She had not read it"}
    - {document: staff_directory, quote: "Approves new vendors"}
- id: kit_distracted
  name: Kit has spent the year on something other than checking invoices
  found_in:
    - {document: ticket_files, quote: "214 versions"}
- id: dummy_thermostat
  name: Gordon has had the CFO's office chilled
  found_in:
    - {document: invoice_4415, quote: "14 degrees"}
    - {document: invoice_4415, quote: "connected to nothing"}
    - {document: invoice_4415, quote: "Approved G. Tulloch"}
    - {document: invoice_4415, quote: "It clicks when she turns it"}
    - {document: budget_threat, quote: "somewhat chilly"}
    - {document: chat_kitchen, quote: "Why is my office freezing"}
- id: livestock
  name: Somebody at TechFlow is feeding something
  found_in:
    - {document: chat_kitchen, quote: "nine carrots"}
    - {document: chat_kitchen, quote: "treading straw"}
    - {document: chat_collection, quote: "sixteen kilos of wool"}
    - {document: marcus_forward, quote: "salt lick"}
    - {document: hr_chen, quote: "kicked"}
    - {document: hr_chen, quote: "how many teeth"}

# Red herrings, each followed by what explains it
- id: cfo_trip
  name: Sarah claimed $9,340 for a secret trip
  found_in:
    - {document: expenses_cfo, quote: "$9,340"}
    - {document: expenses_cfo, quote: "Coral Sands Resort"}
    - {document: expenses_cfo, quote: "Do not ask"}
    - {document: expenses_cfo, quote: "maiden name"}
    - {document: expenses_cfo, quote: "Ocean suite"}
    - {document: expenses_cfo, quote: "Fee (unspecified)"}
    - {document: expenses_cfo, quote: "sessions with Raoul"}
    - {document: expenses_cfo, quote: "Total claimed"}
    - {document: expenses_cfo, quote: "Approved S. Lindqvist"}
    - {document: chat_finance, quote: "at a beach"}
- id: cfo_course
  name: The trip was a real conference, where Sarah learned spreadsheets
  found_in:
    - {document: summit_letter, quote: "Absolute Beginner"}
    - {document: summit_letter, quote: "eleven CFOs"}
    - {document: summit_letter, quote: "adding up by itself"}
- id: delete_files
  name: Kit is leaving with money, and wants his files deleted
  found_in:
    - {document: ticket_files, quote: "Please delete my files"}
    - {document: ticket_files, quote: "leave the country"}
    - {document: kit_farewell, quote: "come into some money"}
    - {document: kit_farewell, quote: "I shall pay my last"}
    - {document: chat_collection, quote: "real champagne"}
    - {document: chat_collection, quote: "deleted means deleted"}
    - {document: chat_finance, quote: "better left closed"}
- id: kit_novel
  name: The files are a novel, and the money is its advance
  found_in:
    - {document: kit_contract, quote: "a romance of 612 pages"}
    - {document: kit_contract, quote: "icy finance chief"}
    - {document: kit_contract, quote: "delete all drafts"}
- id: other_means
  name: Gordon swore to get his budget by other means
  found_in:
    - {document: budget_threat, quote: "by other means"}
    - {document: budget_threat, quote: "history has witnesses"}
    - {document: budget_request, quote: "I require $48,000"}
- id: petition
  name: Gordon's other means was a petition
  found_in: [{document: budget_minutes, quote: "It is a petition"}]
