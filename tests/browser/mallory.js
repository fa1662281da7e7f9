/** Finds Mallory's seven key clues. */
export async function investigate(game) {
  await game.pin("Purchasing rules", "needs a second signature");
  await game.pin("Invoice #4521", "Strategic consulting");
  await game.pin("Vendor registration: Sunshine Supplies", "123 Oak Street");
  await game.pin("Supplier payments, March to May", "on the last day of a month");
  await game.ring("Maureen", "I am told you are the one", "What do you know about Sunshine");
  await game.say("I would trust your memory", "Thank you, Maureen");
  await game.ring("Kit", "Please send me the approval log", "That is all for now");
  await game.pin("Invoice approval log", "Sunshine");
  await game.pin("Re: Invoice #4523", "Another gorgeous invoice");
  await game.ring("Saffron", "Diana said you would ask", "Fog, clearing later", "I need to see a personnel file");
  await game.say("Marcus Chen", "Thank you, Saffron");
  await game.pin("Personnel file: Marcus Chen", "123 Oak Street");
}

export const KEY_EVIDENCE = {
  address: "Registered office",
  contact: "Emergency contact",
  approver: "Invoice approval log",
  nothing: "Strategic consulting (field",
  familiar: "Another gorgeous",
  monthEnd: "last day of a month",
  testimony: "Testimony · Maureen",
};

export async function writeReport(game) {
  const { page } = game;
  await game.tab("Report");
  const words = {
    who: "marcus",
    amount: "sum_45000",
    vendor: "sunshine",
    service: "strategic_consulting",
    control: "second_signature",
    resident: "tamsin",
  };
  for (const [blank, word] of Object.entries(words)) await page.locator(`select[name=${blank}]`).selectOption(word);
  await page.getByRole("checkbox", { name: "Marcus Chen" }).check();
  await game.button("Choose exhibits").click();
  for (const words of Object.values(KEY_EVIDENCE)) await page.locator("dialog[open] .card", { hasText: words }).click();
  await game.button("Done").click();
  for (const name of [/Compare each new/, /other than the approver/, /running total/])
    await page.getByRole("checkbox", { name }).check();
}

export async function refuteMarcus(game) {
  const { address, contact, approver, nothing, familiar, monthEnd } = KEY_EVIDENCE;
  for (const entry of [nothing, approver, monthEnd, familiar]) await game.present(entry);
  return game.present(address, contact);
}
