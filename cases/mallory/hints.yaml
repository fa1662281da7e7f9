- clue: nothing_delivered
  nudge: When I buy something, I generally have it afterwards. Ask whether TechFlow can say the same.
  pointer: Read the consultants' invoices, and not for the totals. Even a consultant must say what the money was for.
  spotlight: "Invoice #4521, from Sunshine Supplies, is in your inbox. Read what was sold and what was handed over. It will not detain you."
  connection: "Lay invoice #4521 beside Nightjar's, #4430. Both bill for consulting. Which of them left something that you could drop on your foot?"
  revelation: "Sunshine billed for 'Strategic consulting', and gives its deliverables as 'Intangible'. It delivered nothing, and said so. Pin either line of invoice #4521."

- clue: vendor_address
  nudge: A company may have no staff, no product and no shame, but it must be somewhere.
  pointer: Nobody becomes a supplier without filling in a form. Diana has sent you a pair of them.
  spotlight: Open the vendor registration for Sunshine Supplies, and see where its post goes.
  connection: Compare the registered offices on the two vendor forms. One sounds as if it has a lobby. The other sounds as if it has a cat, and you should ask whose.
  revelation: Sunshine Supplies is registered at 123 Oak Street. Pin that line of its registration. It is dull by itself, and it is not the only form to give that address.

- clue: month_end
  nudge: Everybody asks how much was paid. I have always got further by asking when.
  pointer: A company's own books say what it meant to do. For what it did, apply to its bank.
  spotlight: Open the bank's summary, 'Supplier payments, March to May'. Read the dates and the methods, and for once read the advertisement.
  connection: The purchasing rules say that suppliers are paid on the second Friday. Go down the bank's summary and see who never is, and which day they prefer.
  revelation: Sunshine was always paid by rush wire, and after March only on the last day of the month, when nobody has time to look. Pin one of its rows in the bank's summary.

- clue: sole_approver
  nudge: An invoice is only a request. Somebody has to say yes.
  pointer: Every yes is written down. Accounts departments keep a list, chiefly so as to have someone to blame.
  spotlight: You want the invoice approval log, which comes from Kit, in Accounts. Read the column headed 'Approved by'.
  connection: In the approval log, count Sunshine's invoices, then count the people who approved them. Compare Nightjar's row, and ask what its amount has that theirs lack.
  revelation: Marcus Chen alone approved all ten of Sunshine's invoices, each under the $5,000 that needs a second signature. Pin any Sunshine row of the approval log.

- clue: never_seen
  nudge: Real consultants have bodies. They arrive, they want coffee and they ask for the lavatory. Somebody would have noticed.
  pointer: This is not on any paper that you will be allowed to read. Try whoever watches the front door, and bring your manners.
  spotlight: Ask Maureen, on reception, about Sunshine Supplies. She tells things to people she likes. If you have been brisk, apologise, and hear about the knee.
  connection: Set what Maureen remembers of Nightjar beside what she remembers of Sunshine. She forgets nobody, so a blank from her is evidence. Trust her memory over the book, and tell her so.
  revelation: Nobody from Sunshine has ever signed in or rung up, and nobody on five floors admits to dealing with them. Ask Maureen about the firm, and be pleasant until she says it herself.

- clue: emergency_contact
  nudge: You have been studying the staff as employees. I am told that they also go home, and that some have people there.
  pointer: People put things on a personnel form that they would never tell an auditor. Read the files, down to the boxes that nobody expects to need.
  spotlight: In Records, behind the Nest, is a cabinet of Finance personnel files. Read Marcus Chen's. There are two addresses in it.
  connection: Lay Sunshine's vendor registration beside Marcus Chen's personnel file. Where does the firm get its post, and where would they send word if he fell off a ladder?
  revelation: Marcus's emergency contact is his girlfriend, Dr Tamsin Orr, of 123 Oak Street, which is Sunshine's registered office. Pin that line of his file. You will need it and the registration together.

# Either of two emails gives this clue, and the player may be able to reach only one.
- clue: too_familiar
  nudge: People are careful about figures and careless about tone. Has anybody here been fond of a supplier?
  pointer: The mail worth reading is the mail that somebody threw away. Offices have two kinds of bin, and neither is emptied as often as people hope.
  spotlight: Either of two emails will do. One is in the deleted items on Marcus's computer, in Procurement. Gordon found the other in a bin, and shares it with allies who ask about Sunshine.
  connection: Read what Marcus wrote to the stationers about one envelope. Then read what he writes to Sunshine, or about its invoice. Would you know it for the same man?
  revelation: Marcus sends Sunshine a 'Big hug', and forwarded its invoice to his private address as 'One to keep at home'. Pin either line, from whichever email you have.
