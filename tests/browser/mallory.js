/** Finds Mallory's seven key clues. */
export async function investigate(game) {
  await game.pin("Purchasing rules", "needs a second signature");
  await game.pin("Invoice #4521", "Strategic consulting");
  await game.pin("Vendor registration: Sunshine Supplies", "123 Oak Street");
  await game.pin("Supplier payments, March to May", "on the last day of a month");
  await game.interview("maureen", "I am told you are", "What do you know about Sunshine", "I would trust your memory");
  await game.go("stores");
  await game.interview("gordon", "Tell me about the carrots", "A serious matter", "I need the key");
  await game.go("reception", "corridor", "accounts");
  await game.interview("kit", "Please give me the approval log");
  await game.pin("Invoice approval log", "Sunshine");

  await game.go("corridor", "nest");
  await game.interview("saffron", "Diana said you would ask", "Fog, clearing later", "I need to see a personnel file");
  await game.row("door-records").click();
  for (const key of ["0", "7", "0", "7", "Enter"]) await game.page.locator(".keypad").getByText(key).click();
  await game.go("records");
  await game.row("thing-personnel_cabinet").click();
  await game.row("thing-file_chen").click();
  await game.pinHere("123 Oak Street");

  await game.go("nest", "corridor");
  await game.row("door-procurement").click();
  await game.button("Use: Key 22").click();
  await game.go("procurement");
  await game.row("thing-marcus_pc").click();
  await game.enterCode("envelope499");
  await game.row("thing-deleted_items").click();
  await game.pinHere("Another gorgeous invoice");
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
