// What dragging a card costs on a board of 200, beside Cytoscape.js dragging a node of a like graph.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";

import { chromium, launchOptions } from "../tests/browser/chromium.js";
import { serve } from "../tests/browser/server.js";

const CARDS = 200;
const MOVES = 240;
const numbers = Array.from({ length: CARDS }, (_, index) => index);
const place = (/** @type {number} */ index) => [(index % 16) * 260, Math.floor(index / 16) * 170];

const server = await serve();
const browser = await chromium.launch(launchOptions);
const folder = join(mkdtempSync(join(tmpdir(), "office-detective-")), "wall");
mkdirSync(folder);
const wall = {
  id: "wall",
  title: "Wall",
  entities: [{ id: "pat", suspect: true }],
  documents: numbers.map((index) => ({ id: `d${index}`, title: `Invoice ${index}, for sundries`, body: "Crumbs" })),
  clues: [{ id: "crumbs", found_in: { document: "d0", quote: "crumbs" } }],
  solution: { culprits: ["pat"] },
};
writeFileSync(join(folder, "case.json"), JSON.stringify({ case: wall }));

/** @typedef {Awaited<ReturnType<typeof browser.newPage>>} Page */

/** @type {Record<string, (page: Page) => Promise<{ x: number, y: number }>>} Each gives the point to take hold of. */
const subjects = {
  async ours(page) {
    await page.goto(server.url);
    await page.locator("input[webkitdirectory]").setInputFiles(folder);
    await page.locator("[data-case='~wall']").waitFor();
    await page.goto(`${server.url}#/case/~wall/dossier/d0`);
    await page.locator(".paper .pin").first().click();
    await page.locator(".tabs a[href*=board]").click();
    await page.locator(".loose-cards button").first().click();
    await page.locator(".case-title").click();
    const cards = numbers.map((index) => ({ of: { document: `d${index}` }, at: place(index) }));
    const strings = cards.slice(1).map(({ of }, index) => ({ from: cards[index].of, to: of, label: "paid" }));
    await page.evaluate(
      ({ cards, strings }) => {
        const save = JSON.parse(localStorage["office-detective:save:~wall"]);
        save.state.board = { cards: cards.map((card) => ({ ...save.state.board.cards[0], ...card })), strings };
        localStorage["office-detective:save:~wall"] = JSON.stringify(save);
      },
      { cards, strings },
    );
    await page.goBack();
    await page
      .locator(".hanging")
      .nth(CARDS - 1)
      .waitFor();
    await page.waitForTimeout(1_000);
    const box = await page.locator(".hanging").nth(100).boundingBox();
    return { x: (box?.x ?? 0) + 12, y: (box?.y ?? 0) + 12 };
  },
  async "Cytoscape.js 3"(page) {
    await page.goto("data:text/html,<body style='margin:0'><div id=graph style='height:700px;width:1100px'></div>");
    await page.addScriptTag({ path: join(process.env.PEERS ?? "", "cytoscape/dist/cytoscape.min.js") });
    const elements = numbers.flatMap((index) => [
      {
        data: { id: `${index}`, label: wall.documents[index].title },
        position: { x: place(index)[0], y: place(index)[1] },
      },
      ...(index ? [{ data: { source: `${index - 1}`, target: `${index}`, label: "paid" } }] : []),
    ]);
    return page.evaluate((elements) => {
      const style = [
        { selector: "*", style: { label: "data(label)" } },
        { selector: "node", style: { shape: "rectangle", width: 200, height: 80, "text-valign": "center" } },
      ];
      const options = { container: document.getElementById("graph"), elements, style, layout: { name: "preset" } };
      return /** @type {any} */ (window).cytoscape(options).$id("100").renderedPosition();
    }, elements);
  },
};

/** @type {Record<string, object>} */
const rows = {};
for (const [name, start] of Object.entries(subjects)) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, serviceWorkers: "block" });
  const { x, y } = await start(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const busy = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find((it) => it.name === "TaskDuration")?.value ?? 0;
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 10, y);
  await page.evaluate(
    "window.stamps = []; requestAnimationFrame(function tick(at) { stamps.push(at); requestAnimationFrame(tick) })",
  );
  const before = await busy();
  for (let move = 0; move < MOVES; move++)
    await page.mouse.move(x + 150 * Math.sin(move / 20), y + 90 * Math.cos(move / 15));
  const spent = (await busy()) - before;
  const stamps = /** @type {number[]} */ (await page.evaluate("stamps"));
  const gaps = stamps
    .slice(1)
    .map((at, index) => at - stamps[index])
    .sort((a, b) => a - b);
  rows[name] = {
    "main thread, ms a move": Number(((1e3 * spent) / MOVES).toFixed(1)),
    "frame, median": Number(gaps[gaps.length >> 1].toFixed(1)),
    "frame, 95th": Number(gaps[Math.floor(gaps.length * 0.95)].toFixed(1)),
  };
  await page.close();
}
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
console.table(rows);
await browser.close();
server.close();
rmSync(join(folder, ".."), { recursive: true });
