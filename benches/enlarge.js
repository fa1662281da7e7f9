// Makes a generated case many times its size, for the benchmarks.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const { parse, stringify } = createRequire(new URL("../tests/browser/", import.meta.url))("yaml");

/**
 * Copies its documents, clues, witnesses, stories and rooms under new ids. The rooms are joined in a row.
 * @param {string} folder
 * @param {number} times
 * @param {boolean} isAllKey Whether each copy's key evidence is key too, which makes the route as many times longer.
 */
export function enlarge(folder, times, isAllKey) {
  const read = (/** @type {string} */ path) => readFileSync(join(folder, path), "utf8");
  const names = ["clues", "witnesses", "scenario", "solution"];
  const whole = Object.fromEntries(names.map((name) => [name, parse(read(`${name}.yaml`))]));
  const ids = [...whole.clues, ...whole.witnesses]
    .map(({ id }) => id)
    .concat("sighting", "safe", "key", "asked_what_was_seen");
  const any = `(?:paper|room|excuse)_\\d+|${ids.join("|")}`;
  // Only where an id stands, and not in prose.
  const pattern = new RegExp(
    `(?<=(?<!type): ?"|\\w:|[\\[,]"|- "|ink/|on_show_|^  |^)(${any})(?=["._]|:$| =| AND| #|$)(?!_\\D)`,
    "gm",
  );
  const paths = ["documents", "ink"].flatMap((inner) => readdirSync(join(folder, inner)).map((name) => [inner, name]));
  const people = whole.witnesses.map((/** @type {{ id: string }} */ { id }) => id);

  for (let copy = 1; copy < times; copy++) {
    const renamed = (/** @type {string} */ text) => text.replace(pattern, `$1_${copy}`);
    for (const [inner, name] of paths) {
      writeFileSync(join(folder, inner, name.replace(".", `_${copy}.`)), renamed(read(`${inner}/${name}`)));
    }
    const [clues, witnesses, scenario, solution] = names.map((name) => parse(renamed(read(`${name}.yaml`))));
    whole.clues.push(...clues);
    whole.witnesses.push(...witnesses);
    whole.entities ??= parse(read("entities.yaml"));
    whole.entities.push(
      ...people.map((/** @type {string} */ id) => ({ id: `${id}_${copy}`, name: `Clerk ${id}${copy}` })),
    );
    const last = copy === 1 ? "room_1" : `room_1_${copy - 1}`;
    Object.assign(whole.scenario.rooms, scenario.rooms);
    whole.scenario.rooms[last].connections.south = scenario.startRoom;
    const { connections } = scenario.rooms[scenario.startRoom];
    connections.north = [connections.north, last];
    if (isAllKey) whole.solution.key_evidence.push(...solution.key_evidence);
  }
  for (const [name, value] of Object.entries(whole)) writeFileSync(join(folder, `${name}.yaml`), stringify(value));
  writeFileSync(join(folder, "case.yaml"), read("case.yaml").replace(/ +difficulty.*\n/, ""));
}
