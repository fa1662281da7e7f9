import { readdirSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";

import Ajv from "ajv";
import { parse } from "yaml";

import { expect, test } from "./game.js";
import { SEASON, casekit, download, ROOT } from "./kit.js";

test("a packed case is kept, and cannot replace a shipped one or its save", async ({ game, page }, info) => {
  await game.begin();
  await game.pin("Purchasing rules", "second signature");
  await page.locator(".case-title").click();
  const [saved, packed] = [await game.saved(), info.outputPath("from a friend")];
  casekit(["pack", "mallory", "--out", packed]);
  await game.open([packed, `${ROOT}tests/fixtures/case-1.odcase`]);
  await game.folder("~mallory").click();
  await game.button("Open the dossier").click();
  await expect(game.button("Notebook 0")).toBeVisible();
  await game.arrive(`${game.url}?`);
  await expect(page.locator(".folder")).toHaveCount(8);
  expect(JSON.parse(await game.saved()).state.notebook).toEqual(JSON.parse(saved).state.notebook);
});

test("a game goes from the browser to casekit and back, and replacing one asks first", async ({ game, page }) => {
  await game.begin();
  await game.pin("Purchasing rules", "second signature");
  await game.button("Menu").click();
  const { path } = await download(page, game.link("Export"));
  casekit(["play", "mallory", "--load", path, "--save", path], "pin invoice_4521 Strategic");
  await game.link("All cases").click();
  await game.open(path);
  await game.button("Cancel").click();
  expect(JSON.parse(await game.saved()).state.notebook).toHaveLength(1);
  await game.open(path);
  await game.button("Replace my game").click();
  await expect.poll(async () => JSON.parse(await game.saved()).state.notebook.length).toBe(2);

  await writeFile(path, '{"format":"office-detective-save","version":1,"case":"nobody"}');
  await game.open(path);
  await expect(page.getByRole("alert")).toContainText("“nobody”, which is not on this list");
});

/** Runs in the page. The game panics when it next draws. */
function failNextElement() {
  const create = document.createElement;
  const clone = Node.prototype.cloneNode;
  const fail = () => {
    Object.assign(document, { createElement: create });
    Node.prototype.cloneNode = clone;
    throw new Error("no more elements");
  };
  Object.assign(document, { createElement: fail });
  Node.prototype.cloneNode = fail;
}

test("a panic leaves a page with the save and a log that replays", async ({ game, page }) => {
  game.expected.push(/panicked|unreachable/);
  await game.begin();
  await game.pin("Purchasing rules", "second signature");
  await game.go("corridor");
  await page.evaluate(failNextElement);
  await game.tab("Report");
  await expect(page.locator("h1:visible")).toHaveText("The game has fallen over");
  const [save, log, start] = [
    await download(page, game.link("Export the save")),
    await download(page, game.link("the log")),
    await download(page, game.link("starting point")),
  ];
  const status = (path, script) =>
    JSON.parse(casekit(["play", path, "--load", path, "--json"], script).trim().split("\n").at(-1));
  expect(status(start.path, log.text)).toEqual(status(save.path, ""));
  expect(status(save.path, "").status.room).toBe("corridor");
  await game.link("Back to the cases").click();
  await expect(game.folder()).toHaveText("Continue");
});

test("after a panic, the saves of a generated case carry that case", async ({ game, page }) => {
  game.expected.push(/panicked|unreachable/);
  await page.goto(`${game.url}#/case/new.data_leak-1-en-5-v2`);
  await game.button("Open the dossier").click({ timeout: 30_000 });
  await expect(page.locator("#search")).toBeVisible();
  await page.evaluate(failNextElement);
  await game.tab("Report");
  for (const link of ["Export the save", "starting point"]) {
    const { text } = await download(page, game.link(link));
    expect(Object.keys(JSON.parse(text).pack.files)).toContain("case.yaml");
  }
});

test("the schema accepts every shipped file, and refuses a misspelt key", () => {
  const ajv = new Ajv({ strict: false }).addSchema(JSON.parse(casekit(["schema"])), "case");
  for (const folder of [...SEASON.map((id) => `cases/${id}`), "docs/example"]) {
    const paths = readdirSync(ROOT + folder, { recursive: true });
    for (const path of paths.filter((path) => /^(?!lang|vectors).*\.(yaml|json)$/.test(path))) {
      const [section] = path.split(/[./]/);
      const part =
        { case: "", documents: "#/definitions/document" }[section] ?? `#/definitions/case/properties/${section}`;
      ajv.validate(`case${part}`, parse(readFileSync(`${ROOT}${folder}/${path}`, "utf8")));
      expect(ajv.errors, `${folder}/${path}`).toBeNull();
    }
  }
  expect(ajv.validate("case", { case: { titel: "Oops" } })).toBe(false);
});
