- clue: two_loaders
  nudge: Somebody has been blamed for this. I wonder whether anybody has thought of asking her a question.
  pointer: People who work outdoors see things, often from places where they should not be. They tell their friends.
  spotlight: Mags Doyle is in the canteen. Ask her about Thursday nights, and be kind. If you have already been unkind, fetch tea.
  connection: Set what she saw against the two jobs that this theft needed, the record and the gate.
  revelation: From the roof, Mags saw two people load the van. One typed on a laptop, and then the other drove.
- clue: one_laptop
  nudge: Five people share a login. They do not share everything.
  pointer: A spreadsheet shows you what somebody had room to print. Look at the edges of its columns.
  spotlight: The log of stock movements has a hidden column. Reveal it, and then pin a line that goes to Row 14.
  connection: Compare the device on the six moves to Row 14 with the devices on all the rest.
  revelation: All six moves were typed on one laptop, GL-4471, which made no other entry.
- clue: missing_key
  nudge: Nobody knows a machine so well as the department that has failed to mend it.
  pointer: Equipment has a medical history. It is kept in IT tickets.
  spotlight: The terminal in the depot office has a ticket called Missing button. Pin the complaint.
  connection: Compare the device on that ticket with the devices in the stock movements, and then read the notes beside them slowly.
  revelation: Laptop GL-4471 has had no letter E since 24 June. Whoever holds it has been writing without one.
- clue: danny_style
  nudge: You have been reading for what people say. Try reading for what they cannot.
  pointer: Go back to the chatter and the round robins, the things that you skipped. Somebody's style changed over the summer.
  spotlight: Two cheerful emails went to all staff, one in May and one on 30 August. The second is the one to pin.
  connection: The same man offers the same cakes at the same hour in both. Ask yourself why he can no longer say so.
  revelation: Danny Quinlan has not typed the letter E since June. Long thin buns, indeed.
- clue: gate_times
  nudge: Stock does not evaporate. It goes out by a door, and at a time.
  pointer: Something stands at the edge of that depot all night, making notes.
  spotlight: The gate log comes from the printer in the gatehouse. Pin one of the van's journeys.
  connection: Compare the dates of the van's journeys with those in the stock movements. Then compare the times.
  revelation: The gate has a keyholder driving the pool van out at about 21:40 on all six nights. That is what the gate has.
- clue: gate_pizza
  nudge: Before you believe a witness about the thing that matters, try it on a thing that does not.
  pointer: The van was not the only caller that the gate wrote down.
  spotlight: Look in the gate log at 22 August, earlier in the evening.
  connection: Somebody ate what that moped brought, and somebody claimed for it. Both wrote down the time.
  revelation: The gate has the pizzas arriving at 20:15, which is thirty-five minutes before they were ordered.
- clue: pizza_time
  nudge: I have never known a committee to be fed without recording it.
  pointer: Minutes and expense claims are dull because they are exact. Look for a small event with a time on it.
  spotlight: See item 3 of the Safety Committee's minutes for 22 August.
  connection: Whatever reached the canteen that night came in through the gate. Compare the two times.
  revelation: The pizzas came at 21:15, and the gate says 20:15. It is an hour slow, so the van left at 22:40.
- clue: ray_bout
  nudge: A man may be hiding something and still not be hiding your thing.
  pointer: Regular cash is usually wages, and wages come with paperwork. Ask the earner, gently.
  spotlight: Ray Kowalski, in the warehouse, will show you a contract if you promise not to laugh. Pin his hours.
  connection: Set the hours in his contract against the time that the van left, once you are sure of that time.
  revelation: Every Thursday from 22:30 to 23:00, Ray is eight miles away, being hit with a chair.
- clue: bernadette_call
  nudge: Clearing people is half the work. Have you accounted for every keyholder, for the whole evening?
  pointer: A manager in a company of this size is never out of a meeting for long, and meetings have minutes.
  spotlight: Ask Bernadette Okoro, on the Mezzanine, about Thursdays. Pin the hours of her call.
  connection: Set the hours of that call against the time that the van left, once you are sure of that time.
  revelation: Every Thursday from 22:15 to 23:30, Bernadette is on camera in front of sixty managers.
- clue: round_trip
  nudge: You are asking where the stock went. I should also ask where the depot's good luck came from.
  pointer: Even an imaginary firm needs a real bank, and somewhere to keep the statements.
  spotlight: In Undeliverables, off the warehouse, one parcel rattles. There is a bank statement inside it. Pin a payment.
  connection: Compare what that account received with what it paid out, and to whom, and then with the depot's parcel figures.
  revelation: Fondly Yours took $43,200 from an auctioneer and paid every cent to Global Logistics, as postage.
