// What a frame of the site costs in Chromium, beside Phaser drawing a like scene.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";

import { chromium, launchOptions } from "../tests/browser/chromium.js";
import { serve } from "../tests/browser/server.js";

const NPCS = 20;
const SECONDS = 5;
/** Half of the rounds force the pixels out, which a page in play never does. */
const ROUNDS = 4;

/**
 * A row of rooms, each with the same crowd.
 * @param {number} count
 */
function scenario(count) {
  const room = (/** @type {number} */ index) => ({
    type: "room_office",
    connections: { ...(index > 0 && { south: `r${index - 1}` }), ...(index + 1 < count && { north: `r${index + 1}` }) },
    objects: ["pc", "safe", "notes", "plant"].map((type) => ({ type, name: type })),
    npcs: Array.from({ length: NPCS }, (_, npc) => ({
      id: `n${index}-${npc}`,
      behavior: { patrol: { speed: 60 + 4 * npc } },
      los: { range: 125, angle: 110 },
    })),
  });
  return { startRoom: "r0", rooms: Object.fromEntries(Array.from({ length: count }, (_, at) => [`r${at}`, room(at)])) };
}

/**
 * Runs in the page. Times all the animation callbacks of each frame.
 * @param {boolean} withPixels A canvas puts off its drawing until something needs the pixels. This makes them needed.
 */
function instrument(withPixels) {
  /** @type {Map<number, number>} */
  const frames = new Map();
  const request = window.requestAnimationFrame;
  Object.assign(window, { frameCosts: frames });
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      for (const canvas of withPixels ? document.querySelectorAll("canvas") : []) {
        canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
      }
      frames.set(time, (frames.get(time) ?? 0) + performance.now() - start);
    });
}

/**
 * Runs in the page: a picture for the room, and moving figures with cones, at the game's size and scale.
 * @param {{ width: number, height: number, count: number }} scene
 */
function playPhaser({ width, height, count }) {
  const { Phaser } = /** @type {any} */ (window);
  const scale = width / 452;
  /** @type {any[]} */
  const figures = [];
  /** @type {any} */
  let cones;
  const scene = {
    /** @this {any} */
    create() {
      this.make.graphics().fillStyle(0x2a3244).fillRect(0, 0, width, height).generateTexture("room", width, height);
      this.make.graphics().fillStyle(0x31436a).fillRect(0, 0, 20, 38).generateTexture("figure", 20, 38);
      this.add.image(0, 0, "room").setOrigin(0);
      cones = this.add.graphics();
      for (let index = 0; index <= count; index++) {
        const figure = this.physics.add.image((index * 97) % width, (index * 61) % height, "figure").setScale(scale);
        figures.push(
          figure
            .setVelocity(60 + 9 * index, 140 - 6 * index)
            .setBounce(1)
            .setCollideWorldBounds(true),
        );
      }
    },
    update() {
      cones.clear().fillStyle(0xeab04a, 0.15);
      for (const { x, y, body } of figures.slice(1)) {
        cones.slice(x, y, 125 * scale, body.angle - 0.96, body.angle + 0.96).fillPath();
      }
    },
  };
  new Phaser.Game({
    type: Phaser.CANVAS,
    width,
    height,
    scene,
    physics: { default: "arcade" },
    audio: { noAudio: true },
  });
}

const server = await serve();
const browser = await chromium.launch(launchOptions);
const folder = await mkdtemp(join(tmpdir(), "office-detective-"));
let size = { width: 0, height: 0 };

/** @typedef {Awaited<ReturnType<typeof browser.newPage>>} Page */

/**
 * @param {Page} page
 * @param {number} rooms
 */
async function openSite(page, rooms) {
  await writeFile(join(folder, "crowd.json"), JSON.stringify(scenario(rooms)));
  await page.goto(server.url);
  await page.locator("input[webkitdirectory]").setInputFiles(folder);
  await page.locator("[data-case='~crowd']").waitFor();
  await page.goto(`${server.url}#/case/~crowd/site`);
  await page.waitForFunction(() => document.querySelector("canvas")?.width !== 300);
  size = await page.locator("#room").evaluate((canvas) => ({ width: canvas.clientWidth, height: canvas.clientHeight }));
}

/** @type {Record<string, (page: Page) => Promise<unknown>>} */
const subjects = {
  "10 rooms": (page) => openSite(page, 10),
  "100 rooms": (page) => openSite(page, 100),
  "Site tab hidden": (page) => openSite(page, 10).then(() => page.getByRole("link", { name: "Dossier" }).click()),
  "Phaser 4.3, canvas": async (page) => {
    await page.goto("data:text/html,<body>");
    await page.addScriptTag({ path: join(process.env.PEERS ?? "", "phaser/dist/phaser.min.js") });
    await page.evaluate(playPhaser, { ...size, count: NPCS });
  },
};

/** @type {Record<string, number[][]>} */
const costs = {};
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, start] of Object.entries(subjects)) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
    await page.addInitScript(instrument, round % 2 === 1);
    await start(page);
    await page.waitForTimeout(2_000);
    await page.evaluate("frameCosts.clear()");
    await page.waitForTimeout(SECONDS * 1_000);
    const times = /** @type {number[]} */ (await page.evaluate("[...frameCosts.values()]"));
    (costs[name] ??= [[], []])[round % 2].push(...times);
    await page.close();
  }
}

/**
 * @param {number[]} values
 * @param {number} share
 */
const percentile = (values, share) =>
  Number((values.sort((a, b) => a - b)[Math.floor(values.length * share)] ?? 0).toFixed(1));

console.log(
  `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, canvas ${size.width} × ${size.height}, in ms`,
);
console.table(
  Object.fromEntries(
    Object.entries(costs).map(([name, [script, whole]]) => {
      return [
        name,
        {
          "frames a second": Math.round(script.length / ((SECONDS * ROUNDS) / 2)),
          "script, median": percentile(script, 0.5),
          "script, 95th": percentile(script, 0.95),
          "with pixels, median": percentile(whole, 0.5),
          "with pixels, 95th": percentile(whole, 0.95),
        },
      ];
    }),
  ),
);
await browser.close();
server.close();
await rm(folder, { recursive: true });
