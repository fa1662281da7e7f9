// The game's size, how soon it starts, and how long its moves hold the page. The peer is an empty Phaser game.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";

import { chromium, launchOptions } from "../tests/browser/chromium.js";
import { serve } from "../tests/browser/server.js";
import { enlarge } from "./enlarge.js";

const scratch = mkdtempSync(join(tmpdir(), "office-detective-"));
const browser = await chromium.launch(launchOptions);
const viewport = { width: 1440, height: 860 };
const median = (/** @type {number[]} */ values) => Math.round(values.sort((a, b) => a - b)[values.length >> 1]);

/** @typedef {Awaited<ReturnType<typeof browser.newPage>>} Page */

/**
 * Runs in the page. Notes when a selector is first painted, and every task of over 50 ms.
 * @param {string[]} selectors
 */
function instrument(selectors) {
  const notes = { from: 0, seen: /** @type {Record<string, number>} */ ({}), long: /** @type {number[]} */ ([]) };
  Object.assign(window, { notes });
  const onceDrawn = (/** @type {() => void} */ work) => requestAnimationFrame(() => setTimeout(work));
  const look = () => {
    const shown = selectors.filter((it) => !notes.seen[it] && document.querySelector(it));
    shown.forEach((it) => onceDrawn(() => (notes.seen[it] ??= performance.now())));
  };
  new MutationObserver(look).observe(document, { subtree: true, childList: true });
  const observer = new PerformanceObserver((list) =>
    notes.long.push(
      ...list
        .getEntries()
        .filter((it) => it.startTime + it.duration > notes.from)
        .map((it) => it.duration),
    ),
  );
  observer.observe({ type: "longtask" });
}

/**
 * Runs in the page. Clicks a link once it has been painted, and forgets the long tasks up to then.
 * @param {string} selector
 */
function clickOnSight(selector) {
  const observer = new MutationObserver(() => {
    const link = document.querySelector(selector);
    if (!(link instanceof HTMLElement)) return;
    observer.disconnect();
    const click = () => {
      Object.assign(Object(window).notes, { from: performance.now(), long: [] });
      link.click();
    };
    requestAnimationFrame(() => setTimeout(click));
  });
  observer.observe(document, { subtree: true, childList: true });
}

/**
 * Puts a page on a 10 Mbit/s line with 40 ms of latency.
 * @param {Page} page
 */
async function slowDown(page) {
  const line = { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", line);
}

/**
 * @typedef {object} Site
 * @property {string | undefined} root
 * @property {string} first What shows once the page responds.
 * @property {string} goal What shows once the visitor has what they came for.
 * @property {string} [link] What is clicked, as soon as it shows, to get from the one to the other.
 */

/**
 * A first visit on that line, and then a return.
 * @param {Site} site
 */
async function visit({ root, first, goal, link }) {
  const server = await serve({ root, compresses: true, caches: true });
  const page = await browser.newPage({ viewport });
  await page.addInitScript(instrument, [first, goal]);
  if (link) await page.addInitScript(clickOnSight, link);
  await slowDown(page);
  const arrive = async () => {
    await page.goto("about:blank");
    await page.goto(server.url, { waitUntil: "commit" });
    await page.waitForFunction((goal) => Object(window).notes?.seen[goal], goal, { polling: 200 });
    return /** @type {{ seen: Record<string, number>, long: number[] }} */ (await page.evaluate("notes"));
  };
  const cold = await arrive();
  const bytes = await page.evaluate((time) => {
    const files = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
    return files.filter((file) => file.responseEnd <= time).reduce((sum, file) => sum + file.encodedBodySize, 0);
  }, cold.seen[goal]);
  if (link) await page.locator("html[data-offline=ready]").waitFor({ state: "attached", timeout: 60_000 });
  const opening = link ? /** @type {number[]} */ (await page.evaluate("notes.long")) : [];
  const warm = await arrive();
  await page.close();
  server.close();
  return {
    "KB by then": bytes / 1e3,
    "KB in all": [...server.sent.values()].reduce((sum, size) => sum + size, 0) / 1e3,
    responds: cold.seen[first],
    "goal reached": cold.seen[goal],
    "on a return": warm.seen[goal],
    "longest task from the click on": Math.max(0, ...opening),
  };
}

/**
 * The median of five visits to each site, made in turns. The longest task is the longest of all five.
 * @param {Record<string, Site>} sites
 */
async function compare(sites) {
  /** @type {Record<string, Record<string, number>[]>} */
  const rounds = {};
  for (let round = 0; round < 5; round++) {
    for (const [name, site] of Object.entries(sites)) (rounds[name] ??= []).push(await visit(site));
  }
  /** @type {(all: Record<string, number>[], key: string) => number} */
  const sumUp = (all, key) => {
    const values = all.map((one) => one[key]);
    return key.startsWith("longest") ? Math.max(...values) : median(values);
  };
  const figures = (/** @type {Record<string, number>[]} */ all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, sumUp(all, key)]));
  return Object.fromEntries(Object.entries(rounds).map(([name, all]) => [name, figures(all)]));
}

/**
 * Opens a case on a first visit, and then from its save on a return. Gives the longest task of each; 0 if none was
 * over 50 ms. It watches for five seconds, so that getting search ready is counted.
 * @param {string} id
 */
async function opening(id) {
  const server = await serve({ compresses: true, caches: true });
  const page = await browser.newPage({ viewport });
  await page.addInitScript(instrument, []);
  await page.addInitScript(clickOnSight, `[data-case=${id}] .primary`);
  await slowDown(page);
  const longest = async (/** @type {string} */ goal) => {
    await page.goto("about:blank");
    await page.goto(server.url);
    await page.waitForFunction((goal) => document.querySelector(goal), goal, { polling: 500 });
    await page.waitForTimeout(5_000);
    return Number(await page.evaluate("Math.max(0, ...notes.long)"));
  };
  const fresh = await longest(".speech p");
  await page.getByRole("button", { name: "Open the dossier" }).click();
  await page.locator("html[data-offline=ready]").waitFor({ state: "attached", timeout: 60_000 });
  const saved = await longest("#search");
  await page.close();
  server.close();
  return { "on a first visit": fresh, "from a save": saved };
}

/**
 * Makes each kind of move, and gives the longest task that it caused; 0 if none was over 50 ms.
 * @param {Page} page
 */
async function moves(page) {
  const button = (/** @type {string} */ name) => page.getByRole("button", { name }).filter({ visible: true }).first();
  const tab = (/** @type {string} */ name) => page.locator(`.tabs a[href*=${name}]`).first().click();
  const row = (/** @type {string} */ kind) => page.locator(`[data-row^=${kind}]`).first().click();
  /** @type {Record<string, () => Promise<unknown>>} */
  const kinds = {
    "open the dossier": () => button("Open the dossier").click(),
    read: () => page.locator(".list .row").nth(2).click(),
    pin: () => page.locator(".paper .pin").first().click(),
    search: () => page.locator("#search").pressSequentially("export of files", { delay: 120 }),
    "open ARIA": () => button("ARIA").click(),
    ask: () => page.getByLabel("Ask about the documents").pressSequentially("Who exported the file?\n"),
    hint: () =>
      button("Hint")
        .click()
        .then(() => page.locator(".tips > li").waitFor()),
    "open the site": () => page.keyboard.press("Escape").then(() => tab("site")),
    talk: () => row("person").then(() => page.locator(".replies .choice").first().click()),
    board: () => tab("board").then(() => page.locator(".loose-cards button").first().click()),
    report: () => tab("report").then(() => button("Ask Mrs Adeyemi").click()),
  };
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const script = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find((it) => it.name === "TaskDuration")?.value ?? 0;
  await page.waitForTimeout(3_000);
  /** @type {Record<string, number>} */
  const longest = {};
  const before = await script();
  for (const [name, move] of Object.entries(kinds)) {
    await page.evaluate("notes.long = []");
    await move();
    await page.waitForTimeout(1_500);
    longest[name] = Math.max(0, .../** @type {number[]} */ (await page.evaluate("notes.long")));
  }
  const bytes = Number(await page.evaluate("wasmBindings.default().then(({ memory }) => memory.buffer.byteLength)"));
  return {
    ...longest,
    "all of them, ms": Math.round(1e3 * ((await script()) - before)),
    "memory, MB": Math.round(bytes / 1e6),
  };
}

console.log(
  `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}. Sizes are gzipped, and times in ms.`,
);
cpSync(join(process.env.PEERS ?? "", "phaser/dist/phaser.min.js"), join(scratch, "phaser.js"));
writeFileSync(
  join(scratch, "index.html"),
  "<body><script src=phaser.js></script><script>new Phaser.Game({ type: Phaser.CANVAS })</script>",
);
const starts = await compare({
  "ours, to a briefing": {
    root: undefined,
    first: ".folder",
    goal: ".speech p",
    link: "[data-case=bright_future] .primary",
  },
  "Phaser 4.3, empty": { root: scratch, first: "canvas", goal: "canvas" },
});
console.table(starts);
const [ours, peer] = Object.values(starts).map((site) => site["goal reached"]);
console.log(`A first briefing takes ${(ours / peer).toFixed(2)} times the peer's start.`);

/** @type {Record<string, object>} */
const openings = {};
const season = readdirSync("cases").filter((id) => existsSync(`cases/${id}/case.yaml`));
for (const id of season) openings[id] = await opening(id);
console.log("The longest task in opening each case, where one is over 50 ms:");
console.table(openings);

const server = await serve();
const page = await browser.newPage({ viewport, serviceWorkers: "block" });
await page.addInitScript(instrument, []);
await page.goto(server.url);
await page.locator(".engagement").waitFor();
const generated = [];
for (const seed of [4, 3, 2, 1]) {
  await page.goto(`${server.url}#/`);
  await page.evaluate("notes.long = []");
  const start = performance.now();
  await page.goto(`${server.url}#/case/new.data_leak-5-en-${seed}-v2`);
  await page.locator(".briefing").waitFor();
  generated.push({
    ready: Math.round(performance.now() - start),
    "longest task": await page.evaluate("Math.max(0, ...notes.long)"),
  });
}
console.log("Generating a level 5 case:");
console.table(generated);
const usual = await moves(page);

const large = join(scratch, "large");
execFileSync("target/release/casekit", [
  "generate",
  "--generator=1",
  "--template=data_leak",
  "--level=5",
  "--seed=1",
  `--out=${large}`,
]);
enlarge(large, 10, false);
await page.goto(`${server.url}?`);
await page.locator("input[webkitdirectory]").setInputFiles(large);
await page.locator("[data-case^='~'] .primary").click({ timeout: 60_000 });
await page.locator(".briefing").waitFor({ timeout: 60_000 });
const tenfold = await moves(page);
console.log("The longest task of each move, where one is over 50 ms:");
console.table(
  Object.fromEntries(
    Object.entries(usual).map(([name, value]) => [name, { "level 5": value, "ten times": Object(tenfold)[name] }]),
  ),
);
await browser.close();
server.close();
rmSync(scratch, { recursive: true });
