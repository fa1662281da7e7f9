import { expect, test } from "./game.js";
import { download, reach } from "./kit.js";

const board = async (game) => JSON.parse(await game.saved()).state.board;
const card = (page, words) => page.locator(".hanging", { hasText: words });

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

async function middle(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function isIntactAfterReload(game, page) {
  const before = await board(game);
  await page.reload();
  await expect(page.locator(".hanging")).toHaveCount(2);
  await expect(page.locator(".wall .label")).toHaveText("approved");
  await expect(card(page, "Strategic")).toContainText("Straw?");
  await expect(card(page, "Strategic").locator(".card")).toHaveAttribute("data-mark", "key");
  await game.button("Menu").click();
  expect(JSON.parse((await download(page, game.link("Export"))).text).state.board).toEqual(before);
  await page.keyboard.press("Escape");
}

test("a board is built by mouse, and is intact after a reload", async ({ game, page }) => {
  await game.begin();
  await game.pin("Invoice #4521", "Strategic consulting");
  await page.locator(".side .to-board").click();
  await game.tab("Board");
  await page.locator(".loose-cards button", { hasText: "Diana Walsh" }).click();
  const [from, start] = [await middle(card(page, "Diana")), (await board(game)).cards[1].at];
  await drag(page, from, { x: from.x + 150, y: from.y + 170 });
  expect((await board(game)).cards[1].at[1]).toBeGreaterThan(start[1] + 100);
  await game.button("Undo").click();
  expect((await board(game)).cards[1].at).toEqual(start);
  await game.button("Redo").click();

  await drag(page, await middle(card(page, "Strategic").locator(".tack")), await middle(card(page, "Diana")));
  await page.locator("#string-0").fill("approved");
  await page.getByLabel("Your note").fill("Straw?");
  await game.button("Key evidence").first().click();
  await page.locator(".wall").click({ position: { x: 20, y: 20 } });
  await expect(page.locator(".chosen")).toHaveCount(0);
  await expect(page.locator(".timeline li")).toContainText("15 Feb");
  expect((await download(page, game.button("Save picture"))).text.slice(1, 4)).toBe("PNG");
  await isIntactAfterReload(game, page);

  await game.tab("Report");
  await game.button("Cite: Strategic").click();
  await expect(page.locator(".exhibits")).toContainText("A. Invoice #4521");
});

test("a board is built by keyboard alone, and is intact after a reload", async ({ game, page }) => {
  const { keyboard } = page;
  await game.begin();
  await game.pin("Invoice #4521", "Strategic consulting");
  await reach(page, page.getByRole("navigation").getByRole("link", { name: "Board" }));
  for (const words of ["Strategic consulting (", "Diana Walsh"]) {
    await reach(page, page.locator(".loose-cards button", { hasText: words }));
  }
  const [x, y] = (await board(game)).cards[1].at;
  await reach(page, card(page, "Diana"), "Shift+ArrowDown");
  expect((await board(game)).cards[1].at).toEqual([x, y + 100]);
  await reach(page, card(page, "Strategic"), "t");
  await reach(page, card(page, "Diana"));
  await expect(page.locator("#string-0")).toBeFocused();
  await keyboard.type("approved\n");
  await reach(page, page.getByLabel("Your note"), null);
  await keyboard.type("Straw?\n");
  await reach(page, game.button("Key evidence").last());
  await isIntactAfterReload(game, page);
  await reach(page, game.button("As a list"));
  await expect(page.locator(".board-list")).toContainText("approved → Diana Walsh");
});

test("Walter speaks without taking the focus, and hints and the mentor answer", async ({ game, page }) => {
  await game.begin();
  await expect(page.locator(".murmur")).toContainText("Walter Pruitt");
  await expect(page.locator("h1:visible")).toBeFocused();
  await game.button("Doubt").click();
  await game.button("Walter").click();
  await expect(page.locator(".side")).toContainText("Your trust in him: 45");

  await game.button("Hint").click();
  await game.button("Pointer · 5 points").click();
  await expect(page.locator(".tips > li")).toHaveCount(2);
  await expect(page.locator("dialog[open]")).toContainText("cost you 5 points");
  await page.keyboard.press("Escape");

  await game.tab("Report");
  await game.button("Ask Mrs Adeyemi").click();
  await expect(page.locator(".paper")).toContainText(/9 more drafts.*Name someone/s);
});
