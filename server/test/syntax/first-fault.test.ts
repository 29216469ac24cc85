import { expect, test } from "vitest";
import { findingsOf } from "../support/fixture";

/** `▶` stands before the token that is marked. */
function expectFault(marked, words) {
  const text = `locals {\n  ${marked}\n}\n`;
  const lines = text.slice(0, text.indexOf("▶")).split("\n");
  const found = findingsOf(text.replace("▶", "")).filter(({ code }) => code === "syntax-error");
  expect(found.map(({ place, message }) => [place.range.start, message])).toEqual([
    [{ line: lines.length - 1, character: lines.at(-1).length }, expect.stringContaining(words)],
  ]);
}

test.each([
  ['a = ▶= upper("x")', 'between "=" and "="'],
  ["a = true ? ▶: 0", 'between "?" and ":"'],
  ["a = [1 + ▶]", 'between "+" and "]"'],
  ["a = max(1, ▶, 2)", 'at ","'],
  ["a = max(var▶., 2)", "must follow this"],
  ["a = max(\n    var▶.\n  )", "must follow this"],
  ['a = concat([\n    "x"\n    ▶"y"\n  ], [])', "Put a comma"],
  ['a = "${var.a ▶var.b}"', "Put a comma"],
  ["a = merge({\n    ▶b\n    c = 1\n  }, {})", "follows this key"],
  ['a = { ▶b "c" }', "follows this key"],
  ["a = max(true ▶? 1, 2)", 'has no ":"'],
  ["a = true ▶? 1", 'has no ":"'],
  ["a = [for k ▶v in var.m : upper(v)]", "head of this for"],
  ["a = [for k in var.m▶, upper(k)]", "head of this for"],
  ["a = (1▶, 2)", 'at ","'],
])("%s is marked where it first goes wrong", expectFault);

test.each([
  "var.a[*].b.*.c[0].0",
  "!(-1 <= 2) ? { (var.k) : 1, for_each = 2, } : max([1, 2,]...)",
  "{ for k, v in var.m : k => v... if v ? true : false }",
  "[for in in var.in : in.if if in.for]",
  '"%{ for a, b in var.m ~}${a}%{ endfor }"',
  "provider::a::b()",
  "var.a ? var.b ? {} : [] : null",
])("%s is not blamed for a fault after it", (valid) => expectFault(`a = [${valid}, 1 ▶2]`, "Put a comma"));
