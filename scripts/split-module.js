// Cuts the player's module in two with Binaryen's `wasm-split`. `finish-site` runs it.
// Usage: node scripts/split-module.js FOLDER SYMBOLS, where SYMBOLS has a line `INDEX:NAME` for each function.
//
// The first half draws the list of cases and a briefing. `public/app/halves.js` fetches the second after that, or at
// once if one of its functions is called. So a function in the wrong half costs time, and breaks nothing.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { functionsOf } from "./wasm-layout.js";

/** What a first briefing does not use. A function goes into the second half if its name matches one of these. */
const LATER = [
  "web::screens::(aria|board|client|confrontation|conversation|critique|dossier|ending|hit_row|notebook|pin)::",
  "web::screens::(blanks|report|review|site|witnesses|words|workpapers)::",
  "web::widgets::canvas::",
  "web::session::author_panel::(?!access)|5d::author::(preview|proof|blocker|terms)::",
  "5d::(aria|search)::",
  "game::(plan|hint|dialogue|critique|queries|view::index)::|case::(ink|query|spelling)::",
  "Assistant>::(consult|ask)|PlayerView>::(index|document|papers|proof|embed_word|truth|excerpt|table)",
  "Turn>::(converse|tick|end|flaws|advance|cited|pursue_errand|pin_result|take|runner)$",
  "Turn>::(close_talk|open_talk|stop|answers|read|present)$",
  "Floor>::way|Blank>::(read|shown)|blank::(best_fillings|right_ones)|Board>::(free_place|tidy)",
  "Game>::load|serde_json.*::de::.*game::(state|site|board|line|exchange)::",
  "Library>::take_in|Folder>::(case|single|contents|scenario|templates)|pack::Pack.*Deserialize",
  "Pack>::(read|of|sealed|into_files)|generation::write_reworded",
  "bladeink|instant_distance|rust_stemmers|rust_decimal|pathfinding",
];
/**
 * In bytes. The compiler folds equal functions into one, so a short one's name does not say who uses it.
 * Those that it writes from a generic or a closure are often equal. Those that we write seldom are.
 */
const SHORTEST_LATER = { written: 60, derived: 400 };
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "simd", "reference-types", "multivalue"];

const [folder, symbols] = process.argv.slice(2);
const whole = join(folder, "casekit_bg.wasm");

/** @type {(tool: string, ...options: string[]) => string} */
const binaryen = (tool, ...options) =>
  execFileSync(tool, [whole, ...FEATURES.map((it) => `--enable-${it}`), ...options], {
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "pipe"],
  });

/** @type {(text: string, pattern: RegExp) => string[][]} */
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

// With its names stripped, Binaryen knows a function by its number among those that are not imported.
const { imported, functions, inData } = functionsOf(readFileSync(whole));
const names = matches(readFileSync(symbols, "utf8"), /^\d+:(.*)$/gm).slice(imported);
const graph = binaryen("wasm-opt", "--print-call-graph");

const later = new RegExp(LATER.join("|"));
/** @param {number} index */
function isLater(index) {
  const [name] = names[index];
  const origin = /^<?office_detective(?!.*(<|closure))/.test(name) ? "written" : "derived";
  const mayBeFolded = functions[index].size < SHORTEST_LATER[origin] || name.includes("drop_in_place");
  // Reading a prepared case builds its queries and its stories.
  const readsCase = name.includes("postcard");
  return later.test(name) && !mayBeFolded && !readsCase;
}

const needs = functions.map(({ pointsTo }) => pointsTo);
for (const [caller, callee] of matches(graph, /"(\d+)" -> "(\d+)"/g)) needs[Number(caller)].push(Number(callee));

// What is exported, or named in the data, may be called by anyone. The rest is needed only by what calls or points to it.
const exported = matches(graph, /"(\d+)" \[style="filled", fillcolor="gray"/g).map(Number);
const kept = new Set([...exported, ...inData].filter((index) => !isLater(index)));
for (const user of kept) needs[user].filter((it) => !isLater(it)).forEach((it) => kept.add(it));

const list = join(folder, "kept.txt");
writeFileSync(list, [...kept].join("\n"));
binaryen(
  "wasm-split",
  `--keep-funcs=@${list}`,
  "--import-namespace=primary",
  "--placeholder-namespace=standIns",
  `--primary-output=${whole}`,
  `--secondary-output=${join(folder, "casekit_rest.wasm")}`,
);
rmSync(list);

const glue = join(folder, "casekit.js");
const text = readFileSync(glue, "utf8");
const imports = "const imports = __wbg_get_imports();";
if (!text.includes(imports)) throw new Error(`${glue} no longer has the line: ${imports}`);
writeFileSync(glue, text.replaceAll(imports, "const imports = { ...__wbg_get_imports(), standIns };"));
