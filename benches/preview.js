// The time from saving a case's file to seeing it in each kind of preview, beside Trunk reloading a page with no Rust.

import { spawn } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";

import { chromium, launchOptions } from "../tests/browser/chromium.js";
import { freePort, preview } from "../tests/browser/trunk.js";

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();

/**
 * @param {string} path A file with the words "We are a family" in it.
 * @param {string} url Where they show.
 * @param {() => Promise<void>} [rest] Waits for any build to end.
 */
async function measure(path, url, rest) {
  const text = readFileSync(path, "utf8");
  /** @type {number[]} */
  const times = [];
  await page.goto(url);
  for (let edit = 0; edit < 5; edit++) {
    await page.waitForTimeout(3_000);
    await rest?.();
    const start = performance.now();
    writeFileSync(path, text.replace("We are a family", `We are draft ${edit}`));
    await page.getByText(`We are draft ${edit}`).waitFor();
    times.push(Math.round(performance.now() - start));
  }
  const [least, , median, , most] = times.sort((a, b) => a - b);
  return { least, median, most };
}

/** @type {Record<string, object>} */
const rows = {};
for (const command of ["scripts/preview", "trunk serve"]) {
  const { folder, url, rest, close } = await preview(command);
  cpSync("docs/example", folder, { recursive: true });
  await rest();
  const paper = `${url}#/case/petty_cash/dossier/shortfall`;
  rows[command] = await measure(join(folder, "documents/shortfall.yaml"), paper, rest).finally(close);
}

const [cwd, port] = [mkdtempSync(join(tmpdir(), "office-detective-")), await freePort()];
writeFileSync(join(cwd, "index.html"), "<html><head></head><body><p>We are a family</p></body></html>");
writeFileSync(join(cwd, "Trunk.toml"), "[build]\n");
const bare = spawn("trunk", ["serve", "--port", `${port}`, "--address", "127.0.0.1"], { cwd, stdio: "ignore" });
await page.waitForTimeout(3_000);
rows["a bare page"] = await measure(join(cwd, "index.html"), `http://127.0.0.1:${port}/`);
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}. Times are in ms.`);
console.table(rows);
bare.kill();
await browser.close();
rmSync(cwd, { recursive: true });
