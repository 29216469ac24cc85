import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { CONDITION, conditionOf } from "../../src/catalog/conditions";
import { PART_LABELS, PROPERTIES } from "../../src/catalog/model";
import { natureOf } from "../../src/catalog/natures";
import { cellsIn, matcherOf, wordsOf } from "../../src/catalog/rows";
import { schemaOf, typesOf } from "../../src/catalog/schemas";
import { teamRowsSchema } from "../../src/catalog/team-rows";

const CLOUDS = ["aws", "azurerm", "google"];

function hasPath(block, [name, ...rest]) {
  const nested = block.blocks.get(name);
  return block.attributes.has(name) || (!!nested && (rest.length === 0 || hasPath(nested.block, rest)));
}

test("the Layers are those that the script derives", () => {
  const { stderr, status } = spawnSync(process.execPath, ["scripts/catalog/layers.mjs", "--check"], {
    encoding: "utf8",
  });
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
});

test.each(CLOUDS)("every type of %s has a Layer and a reason", (provider) => {
  const types = typesOf("resource", provider);
  expect(types.length).toBeGreaterThan(1000);
  expect(types.filter((type) => !natureOf(type, undefined)?.reason.endsWith("."))).toEqual([]);
});

test.each(CLOUDS)("the facts about %s name types and arguments that exist", (provider) => {
  const all = typesOf("resource", provider);
  const problems = cellsIn(`facts/${provider}.txt`).flatMap(([patterns, label, conditions, reason, remedy = ""]) => {
    const paths = [
      ...wordsOf(conditions).map((text) => (CONDITION.test(text) ? conditionOf(text).path : text)),
      ...[...remedy.matchAll(/\{(\w+)\}/g)].map(([, name]) => name),
    ].filter(Boolean);
    return wordsOf(patterns).flatMap((pattern) => {
      const types = all.filter(matcherOf([pattern]));
      const isWhole = types.length > 0 && [...PROPERTIES, ...PART_LABELS].includes(label) && reason?.endsWith(".");
      const lacks = (path) => !types.some((type) => hasPath(schemaOf("resource", type), path.split(".")));
      return isWhole ? paths.filter(lacks).map((path) => `${pattern} has no ${path}`) : [`${pattern} ${label}`];
    });
  });
  expect(problems).toEqual([]);
});

test("systems name types that exist", () => {
  const all = typesOf("resource", "aws");
  const patterns = cellsIn("systems.txt").flatMap(([, , types]) => wordsOf(types));
  expect(patterns.filter((pattern) => !all.some(matcherOf([pattern])))).toEqual([]);
});

test.each([
  [{ layer: "Root" }, "layer"],
  [{ reason: "No layer." }, ""],
  [{ properties: [{ name: "Async", reason: "Slow.", when: ["a == b"] }] }, "properties.0.when.0"],
  [{ parts: [{ path: "a[0]", label: "Binding", reason: "Joins." }] }, "parts.0.path"],
])("a mistake in a team's row is placed: %j", (row, path) => {
  const { error } = teamRowsSchema.safeParse({ acme_thing: row });
  expect(error.issues.map((issue) => issue.path.slice(1).join("."))).toEqual([path]);
});
