/** `data/stored` holds a settings file and ignore comments of format 1, and the baseline that commit 723ce87 wrote for them. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tfstrata } from "../support/built";
import { scratchFolder } from "../support/scratch";

test("what an earlier release stored still holds every finding", () => {
  const dir = scratchFolder({ ".git/HEAD": "" });
  cpSync(join(import.meta.dirname, "../data/stored"), dir, { recursive: true });
  const codesWith = (...flags) =>
    JSON.parse(tfstrata(dir, ["check", "--format", "json", ...flags]).stdout).findings.map(({ code }) => code);
  expect(codesWith()).toEqual([
    "depends-on-redundant",
    "count-index-shift",
    "depends-on-redundant",
    "for-each-unknown",
    "depends-on-defers-data",
    "depends-on-module",
    "undeclared-reference",
  ]);
  expect(codesWith("--baseline", "baseline.json")).toEqual([]);
});
