// The game's size, how soon it starts, and how long its moves hold the page. The peer is an empty Phaser game.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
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
 * Runs in the page. Notes when a selector first matches, and every task of over 50 ms.
 * @param {string[]} selectors
 */
function instrument(selectors) {
  const notes = { seen: /** @type {Record<string, number>} */ ({}), long: /** @type {number[]} */ ([]) };
  Object.assign(window, { notes });
  const look = () => selectors.forEach((it) => document.querySelector(it) && (notes.seen[it] ??= performance.now()));
  new MutationObserver(look).observe(document, { subtree: true, childList: true });
  const observer = new PerformanceObserver((list) => notes.long.push(...list.getEntries().map((it) => it.duration)));
  observer.observe({ type: "longtask" });
}

/**
 * Three first visits on a 10 Mbit/s line with 40 ms of latency, each followed by a return.
 * @param {string | undefined} root
 * @param {string} first What shows once the page responds.
 * @param {string} whole What shows once all of its code has started.
 */
async function visits(root, first, whole) {
  const server = await serve({ root, compresses: true });
  /** @type {number[][]} */
  const rounds = [];
  // The first round only warms the server.
  for (let round = 0; round < 4; round++) {
    const page = await browser.newPage({ viewport });
    await page.addInitScript(instrument, [first, whole]);
    const line = { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };
    await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", line);
    const visit = async () => {
      await page.goto(server.url);
      await page.locator(whole).waitFor();
      return /** @type {Record<string, number>} */ (await page.evaluate("notes.seen"));
    };
    const cold = await visit();
    if (!root) await page.getByText(/^Ready to play offline/).waitFor();
    rounds.push([cold[first], cold[whole], (await visit())[first]]);
    await page.close();
  }
  server.close();
  const sent = [...server.sent];
  const game = sent.findIndex(([path]) => path.endsWith("casekit.js"));
  const kilobytes = (/** @type {typeof sent} */ files) =>
    Math.round(files.reduce((sum, [, size]) => sum + size, 0) / 1e3);
  const [responds, started, returns] = [0, 1, 2].map((at) => median(rounds.slice(1).map((round) => round[at])));
  return {
    "KB before": kilobytes(sent.slice(0, game < 0 ? undefined : game)),
    "KB in all": kilobytes(sent),
    responds,
    started,
    returns,
  };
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
console.table({
  ours: await visits(undefined, ".folder", ".engagement"),
  "Phaser 4.3": await visits(scratch, "canvas", "canvas"),
});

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
  await page.goto(`${server.url}#/case/new.data_leak-5-en-${seed}`);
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
execFileSync("target/release/casekit", ["generate", "--template=data_leak", "--level=5", "--seed=1", `--out=${large}`]);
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
