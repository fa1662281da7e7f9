import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { expect } from "@playwright/test";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

export const SEASON = ["bright_future", "techflow", "depot_41", "sabotage", "foundation"];

/** The one that the Rust tests have built. */
export const casekit = (args, input = "") =>
  execFileSync(`${ROOT}target/debug/casekit`, args, { input, encoding: "utf8", cwd: ROOT, stdio: "pipe" });

export async function download(page, link) {
  const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return { path: await file.path(), text: await readFile(await file.path(), "utf8") };
}

/** Presses Tab until `target` has the focus, and then `key`. */
export async function reach(page, target, key = "Enter") {
  await expect(target).toBeAttached();
  for (let presses = 0; presses < 200; presses++) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const side = await target.evaluate((element) => {
      if (element === document.activeElement) return null;
      const isBehind = element.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING;
      return isBehind && element.tabIndex >= 0 ? "Shift+Tab" : "Tab";
    });
    if (!side) return key && page.keyboard.press(key);
    await page.keyboard.press(side);
  }
  throw new Error(`Tab never reaches ${target}`);
}

/** Ways to work a control. */
export const HANDS = {
  mouse: { press: (_, target) => target.click(), choose: (_, list, value) => list.selectOption(value) },
  // Two taps in quick succession would count as a double tap, whose second half the game ignores.
  touch: {
    press: (page, target) => target.tap().then(() => page.waitForTimeout(450)),
    choose: (_, list, value) => list.selectOption(value),
  },
  keyboard: {
    press: async (page, target) => {
      const role = await target.evaluate((element) => element.tagName);
      if (await target.evaluate((element) => element.matches(".list .row"))) {
        await reach(page, page.locator(".list .row[tabindex='0']"), null);
        const isAbove = await target.evaluate((row) => row.compareDocumentPosition(document.activeElement) & 4);
        while (!(await target.evaluate((row) => row === document.activeElement))) {
          await page.keyboard.press(isAbove ? "ArrowUp" : "ArrowDown");
        }
      }
      await reach(page, target, role === "INPUT" ? "Space" : "Enter");
    },
    choose: async (page, list, value) => {
      await reach(page, list, "Home");
      while ((await list.inputValue()) !== value) await page.keyboard.press("ArrowDown");
    },
  },
};

const plain = (text) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .trim();

/** The first of `all` whose text holds `words`, whatever their punctuation. */
async function holding(all, words) {
  let index = -1;
  const find = async () =>
    (index = (await all.allTextContents()).findIndex((text) => plain(text).includes(plain(words))));
  await expect.poll(find, { message: words }).toBeGreaterThanOrEqual(0);
  return all.nth(index);
}

/**
 * Plays the solver's route for a case through the page, from its briefing to its end. It finds controls by their
 * places and not their labels, so it works in any language. `onStep` is called before each line.
 * A query is put to its table as a stored one would be. `ownVerbs` plays any kind of line in another way.
 */
export async function playRoute(game, folder, hands, onStep = () => {}, ownVerbs = {}) {
  const { page } = game;
  const press = (target) => hands.press(page, target);
  const shown = (selector) => page.locator(selector).filter({ visible: true });
  const lines = casekit(["solve", folder]).split("\n").slice(0, -2);
  const save = `${await mkdtemp(join(tmpdir(), "office-detective-"))}/save.json`;
  casekit(["play", folder, "--save", save], lines.join("\n"));
  const { notebook } = JSON.parse(await readFile(save, "utf8")).state;
  await rm(dirname(save), { recursive: true });
  const entry = (clue) => notebook.find(({ clues }) => clues.includes(clue)).id;
  const pins = notebook.flatMap(({ source }) => source.passage ?? []);
  const queries = notebook.flatMap(({ source }) => source.result?.query ?? []);
  const tab = async (name) => {
    const isInDossier = name === "dossier" && page.url().includes("/workpaper/");
    if (!isInDossier && !page.url().includes(`/${name}`))
      await press(name === "dossier" ? shown(".tabs a").first() : shown(`.tabs a[href*="/${name}"]`).first());
  };
  const putAway = async () => {
    for (const control of [".cover-head .primary", ".inspect .close", ".replies .actions > .button:last-child"]) {
      if (await shown(control).count()) await press(shown(control).first());
    }
  };
  const open = async (id) => {
    await tab("dossier");
    if (new RegExp(`/dossier/${id}(/\\d+)?$`).test(page.url())) return;
    await expect(page.locator("#search")).toBeAttached();
    if (await shown(".leaf a, .back").count()) await press(shown(".leaf a, .back").first());
    await press(shown(`.list .row[href$="/${id}"]`));
    // The sheet that was open before has a heading too.
    await expect(page.locator(`.list .row[href$="/${id}"][aria-current]`)).toBeAttached();
    await expect(page.locator(".paper h1")).toBeVisible();
  };
  const takeUp = async (id) => {
    await tab("dossier");
    if (page.url().endsWith(`/workpaper/${id}`)) return;
    await expect(page.locator("#search")).toBeAttached();
    if (await shown(".leaf a, .back").count()) await press(shown(".leaf a, .back").first());
    await press(shown(`.paper-row[href$="/${id}"]`));
  };
  const fill = async (id, words) => {
    const blank = page.locator(`[data-blank="${id}"]`);
    await expect(blank).toBeVisible();
    if (await blank.locator("select").count()) return hands.choose(page, blank.locator("select"), words);
    if (await blank.locator("input").count()) {
      await (hands === HANDS.keyboard ? reach(page, blank.locator("input"), null) : press(blank.locator("input")));
      return page.keyboard.type(words);
    }
    const order = () => blank.locator("[data-event]").evaluateAll((lines) => lines.map((line) => line.dataset.event));
    for (const [place, event] of words.split(" ").entries()) {
      while ((await order()).indexOf(event) > place) await press(blank.locator(`[data-event=${event}] [data-by="-1"]`));
    }
  };
  const site = async (row) => {
    await tab("site");
    await expect(page.locator("#room")).toBeVisible();
    if (!row.startsWith("thing") || !(await game.row(row).count())) await putAway();
    await press(game.row(row));
  };
  const listen = async (first = ".primary:only-child") => {
    await expect(shown(`.confrontation .actions > ${first}`)).toBeVisible();
    while (await shown(".confrontation .actions > .primary:only-child").count()) {
      const line = await page.locator(".spoken").textContent();
      await press(shown(".confrontation .actions > .primary:only-child"));
      await expect(page.locator(".spoken", { hasText: line })).toHaveCount(0);
    }
  };

  await press(shown(".briefing .actions .button, .briefing > * > .button").last());
  await expect(page.locator(".desk main")).toBeVisible();
  await expect(shown("p.waiting")).toHaveCount(0);
  let conversation = "";
  for (const line of lines) {
    await onStep(line);
    const [verb, id, ...rest] = line.split(" ");
    const words = rest.join(" ");
    const verbs = {
      read: () => open(id),
      pin: async () => {
        if (id === "result") return press(shown(".pin-result"));
        await open(id);
        const { number } = pins.splice(
          pins.findIndex((pin) => pin.document === id),
          1,
        )[0];
        // A long table draws only the rows in view. A link to a row brings it there.
        if (await page.locator("main tr.spacer").count()) {
          await page.goto(page.url().replace(/(\/dossier\/[^/]+).*/, `$1/${number}`));
          return press(shown(".sought .pin"));
        }
        const printed = await page.locator(".paper .passage").allTextContents();
        if ((await page.locator(".picture").count()) && !printed.some((text) => plain(text).includes(plain(words)))) {
          await press(
            page
              .locator(".picture")
              .getByRole("button", { name: new RegExp(plain(words).split("").join("\\W*"), "i") })
              .first(),
          );
          return press(page.locator(".picture .pin"));
        }
        await press((await holding(page.locator(".paper .passage"), words)).locator(".pin"));
      },
      go: async () => {
        await site(`door-${id}`);
        await expect(page.locator(`[data-row="door-${id}"]`)).toHaveCount(0);
      },
      examine: async () => {
        await site(`thing-${id}`);
        await expect(shown(".inspect, .cover").first()).toBeVisible();
      },
      take: async () => {
        await site(`thing-${id}`);
        await press(shown(".inspect .primary"));
      },
      unlock: async () => {
        await tab("site");
        await expect(page.locator("#room")).toBeVisible();
        if (!(await game.row(`thing-${id}`).count())) await putAway();
        await site((await game.row(`door-${id}`).count()) ? `door-${id}` : `thing-${id}`);
        await expect(shown(".inspect"), line).toBeVisible();
        if (!words) await press(shown(".inspect .primary").first());
        else if (hands === HANDS.keyboard || !(await shown(".keypad").count()))
          await reach(page, shown(".code input"), null).then(() => page.keyboard.type(`${words}\n`));
        else
          for (const key of [...words, null])
            await press(key ? shown(".keypad button").getByText(key) : shown(".keypad button").last());
        await expect(shown(".code")).toHaveCount(0);
      },
      // With no time pressure, the guard moves only while the player waits or works.
      pick: async () => {
        await site(`door-${id}`);
        await page.getByLabel(/No time pressure|Sin prisa/).check();
        const [pick, wait] = [/Pick the lock|Usar la ganzúa/, /Wait a moment|Esperar un poco/].map((it) =>
          game.button(it),
        );
        await expect(pick).toBeVisible();
        const isWatched = () => shown(".watched.warning").count();
        for (const awaited of [1, 0]) while ((await isWatched()) !== awaited) await press(wait);
        await press(pick);
        await expect(pick).toHaveCount(0);
      },
      talk: async () => {
        await tab("site");
        await expect(page.locator("#room")).toBeVisible();
        await putAway();
        if (await game.row(`person-${id}`).count()) await press(game.row(`person-${id}`));
        else {
          await tab("witnesses");
          if (await shown(".back").count()) await press(shown(".back"));
          await press(shown(`.row.person[href$="/${id}"]`));
        }
        await expect(shown(".replies .choice").first()).toBeVisible();
      },
      show: async () => {
        const said = await page.locator(".transcript .said").count();
        await press(shown(".replies .actions > .button").first());
        await press(page.locator(`dialog[open] [data-entry="${entry(id)}"]`));
        await expect(page.locator(".transcript .said"), line).not.toHaveCount(said);
      },
      reveal: async () => {
        await open(id);
        await press(shown(".folded button").first());
      },
      query: async () => {
        const query = queries.shift();
        await open(query.table);
        await page.evaluate((query) => {
          const key = `office-detective:drafts:${decodeURIComponent(location.hash.split("/")[2])}`;
          const queries = JSON.stringify({ [query.table]: query });
          localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), queries }));
        }, query);
        await page.reload();
      },
      press: async () => {
        await press(shown(".confrontation .actions > .button").first());
        await listen(".primary");
      },
      choose: async () => {
        // The route may have turned to a document in mid-conversation.
        if (!(await shown(".replies").count())) await page.goto(conversation);
        const [said, choices] = [await page.locator(".transcript .said").count(), shown(".replies .choice")];
        await press(await holding(choices, `${id} ${words}`));
        await expect(page.locator(".transcript .said"), line).not.toHaveCount(said);
      },
      leave: putAway,
      name: async () => {
        await tab("report");
        await press(page.locator(`input[name="${id}"]`));
      },
      fill: async () => {
        await (id.includes(".") ? takeUp(id.split(".")[0]) : tab("report"));
        await fill(id, words.replaceAll('"', ""));
      },
      submit: async () => {
        await press(shown(".workpaper .primary"));
        await expect(shown(".signing .stamp")).toBeVisible();
      },
      cite: async () => {
        await press(shown("#cite"));
        await press(page.locator(`dialog[open] [data-entry="${entry(id)}"]`));
        await press(shown("dialog[open] .close").first());
      },
      recommend: () => press(page.locator(`input[name="${id}"]`)),
      accuse: async () => {
        await press(shown(".bar .primary"));
        const accused = page.locator(`.client input[value="${id}"]`);
        if (!(await accused.isChecked())) await press(hands === HANDS.keyboard ? accused : accused.locator(".."));
        await press(shown(".client button.primary"));
        await listen(".primary");
      },
      present: async () => {
        for (const clue of [id, ...rest]) await press(shown(`[data-entry="${entry(clue)}"]`));
        await press(page.locator("#present"));
        await listen();
      },
    };
    await (ownVerbs[verb] ?? verbs[verb])({ open, press, site, id });
    if (verb === "talk") conversation = page.url();
  }
  await onStep("end");
  await expect(page.locator(".ending")).toHaveAttribute("data-outcome", "solved");
}
