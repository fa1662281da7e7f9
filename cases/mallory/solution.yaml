culprits: [marcus]
findings: "{who} drew {amount} out of TechFlow through {vendor}, under the heading of {service}. The sums were chosen so as to escape a {control}. The paper trail ends at the home of {resident}."
blanks:
  who: marcus
  amount: sum_45000
  vendor: sunshine
  service: strategic_consulting
  control: second_signature
  resident: tamsin
key_evidence: [vendor_address, emergency_contact, sole_approver, nothing_delivered, too_familiar, month_end, never_seen]
supporting_evidence:
  - under_limit
  - instant_approval
  - payment_rule
  - no_purchase_order
  - paper_company
  - rush_notes
  - half_notes
  - nobody_consulted
  - cold_to_suppliers
  - nightjar_delivered
  - rubber_stamp
  - kit_distracted
  - dummy_thermostat
  - livestock
  - cfo_course
  - kit_novel
  - petition
red_herrings:
  - {clue: cfo_trip, explained_by: cfo_course, explanation: "The conference was real. Sarah kept it dark because she was in the beginners' class for spreadsheets."}
  - {clue: delete_files, explained_by: kit_novel, explanation: "Kit's files are a romance about his colleagues, and his money is the publisher's advance."}
  - {clue: other_means, explained_by: petition, explanation: "Gordon's threat was office politics. The other means was a petition, and it raised nothing."}
recommendations:
  - {id: match_addresses, text: "Compare each new vendor's details with the personnel files", sound: true}
  - {id: lower_limit, text: "Lower the limit for a second signature to $4,000, and tell all managers the new figure", sound: false}
  - {id: proof_of_delivery, text: Have someone other than the approver confirm that the work was done, sound: true}
  - {id: more_stamps, text: Have the CFO stamp every invoice personally, sound: false}
  - {id: running_totals, text: "Review each vendor's running total, however small its invoices", sound: true}
  - {id: hire_consultants, text: Engage consultants to find out why so much is spent on consultants, sound: false}
explanation: |
  Marcus Chen registered Sunshine Supplies Ltd. on 15 January, behind a nominee director, at 123 Oak Street: the home of his girlfriend, Tamsin Orr, who thought the post was about hay. He had just made her his emergency contact, and it was not in him to put a wrong address on a form. Sarah stamped the registration unread, and Kit keyed it in with his mind on chapter nine.

  From 15 February to 15 May, Marcus sent TechFlow ten invoices for strategic consulting and approved each one himself, within minutes. They came to $45,000, and every one stayed under the $5,000 that needs a second signature. After the first wires, on 20 March, he had them paid at month's end, when nobody had time to look. Nothing was delivered, and nobody else ever dealt with the firm. He wrote to it so that there would be some correspondence, and got carried away.

  The money bought six alpacas, the lease of a field, a fence and a shearing. The carrots were Gordon's.
steps:
  - text: Real work leaves traces. Nightjar left 140 pages, now holding a door open. Sunshine billed for strategic consulting, handed over nothing, and never once got past Maureen, because it never once tried.
    clues: [nothing_delivered, never_seen, nightjar_delivered]
  - text: A firm that did nothing was paid ahead of firms that did something. They waited for the second Friday. Sunshine had rush wires, mostly at month's end, when nobody has time to look. Somebody inside knew the calendar.
    clues: [month_end, payment_rule]
  - text: Sarah stamped the registration and Kit sent the money, but they did as much for everyone. Only Marcus approved the invoices, all ten of them, and each stopped short of the $5,000 that would have brought a second reader.
    clues: [sole_approver, under_limit]
  - text: That might have been carelessness, in another man. Marcus suspended a payment over one envelope. Yet he sent Sunshine a big hug, and forwarded its invoice home to admire the margins.
    clues: [too_familiar, cold_to_suppliers]
  - text: Two dull forms finish it. Sunshine's registered office is 123 Oak Street. So is the home of Marcus's emergency contact, his girlfriend, Tamsin Orr. He was not favouring the supplier. He was the supplier.
    clues: [vendor_address, emergency_contact]
