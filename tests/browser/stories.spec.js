import { readdirSync, readFileSync } from "node:fs";

import { expect, test } from "@playwright/test";
import { Compiler } from "inkjs/full";

for (const folder of ["cases", "docs/example"]) {
  const root = new URL(`../../${folder}/`, import.meta.url);
  for (const path of readdirSync(root, { recursive: true }).filter((path) => path.endsWith(".ink"))) {
    test(`inkjs compiles ${folder}/${path}`, () => {
      const compiler = new Compiler(readFileSync(new URL(path, root), "utf8"));
      expect(compiler.Compile().canContinue).toBe(true);
      expect([...compiler.errors, ...compiler.warnings]).toEqual([]);
    });
  }
}
