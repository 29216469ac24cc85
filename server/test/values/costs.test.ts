/** Each input takes minutes or more if work grows too fast with its size, or the budget does not see it. */
import { expect, test } from "vitest";
import { plainOf } from "../../src/values/plan";
import { planned } from "./planned";

const FILES = {
  "run.txt": "a".repeat(300_000),
  "accent.txt": `é${"한a".repeat(150_000)}`,
  "digits.txt": `${"1".repeat(1_000_000)}x`,
  "zeros.txt": "0".repeat(1_000_000),
  "words.txt": "some  words\n".repeat(10_000),
  "list.json": JSON.stringify(Array.from({ length: 100_000 }, (_, at) => `k${at}`)),
  [`names/${"a".repeat(60)}`]: "",
};

/** Nothing where it is unseen. */
function resultOf(expression) {
  const inputs = 'list = jsondecode(file("list.json"))\nmap = zipmap(local.list, local.list)\nrun = file("run.txt")';
  const text = `locals {\n  result = ${expression}\n}\nlocals {\n${inputs}\n}\n`;
  return plainOf(planned({ ...FILES, "main.tf": text }).valuesAt("local.result")[0]);
}

test.each([
  ["choices in a row", `regexall("^${"(?:a|a)".repeat(40)}$", "${"a".repeat(40)}!")`, []],
  ["repeats within repeats", 'can(regex("^(?:a+)+[bc]", local.run))', false],
  ["repeats in a row", 'regexall(".*.*.*x", local.run)', []],
  ["many matches in a long text", 'length(replace(file("words.txt"), "/\\\\s+/", ""))', 90_000],
  ["many stars", `fileset("names", "${"*a".repeat(14)}*b")`, []],
  ["a long line with accents", 'length(file("accent.txt"))', 300_001],
  ["digits that are no number", 'can(tonumber(file("digits.txt")))', false],
  ["digits that are no number in YAML", 'endswith(yamldecode(file("digits.txt")), "x")', true],
  ["zeros that are no verb", 'can(format("%${file("zeros.txt")}!", 1))', false],
  ["a text too long for its pattern", '[regexall("[ab]{500}", local.run), "beside it"][1]', "beside it"],
])("%s", (_what, expression, result) => {
  expect(resultOf(expression)).toEqual(result);
});

test("matches that each take a search to the end of the text are left unseen", () => {
  expect(resultOf('length(regexall("a*b|a", local.run))')).toBeUndefined();
});

test.each([
  'regexall(".*.*.*[xy]", local.run)',
  'regexall("${join("", [for k in range(500) : "a{1000}"])}${j}${i}", "a")',
  "length(local.run)",
  "length(keys(local.map))",
  "length(toset(local.list))",
  "length(reverse(local.list))",
  "length(setunion(local.list, []))",
  "length(jsonencode(local.list))",
  "length(true ? local.list : [])",
  "local.list == local.list",
  "coalesce(local.list...)",
  "length(templatestring(local.run, {}))",
])("in a long loop, %s is left unseen", (expression) => {
  expect(resultOf(`[for i in range(1000) : [for j in range(20) : ${expression}]]`)).toBeUndefined();
});

test("a look-up in a large collection costs no more than in a small one", () => {
  const one = 'length(local.list) + length(lookup(local.map, "k1")) + length(element(local.list, 1))';
  expect(resultOf(`sum([for i in range(1000) : ${one}])`)).toBe(100_004_000);
});
