import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { format } from "../../src/edits/format";
import { scan } from "../../src/syntax/tokens";
import { scratchFolder } from "../support/scratch";
import { hasTerraform, terraform } from "../support/terraform";

const layouts = {
  "indents and aligns": ["a {\nb=1\n\tlong   =  2\n\n  c=3\n      }\n", "a {\n  b    = 1\n  long = 2\n\n  c = 3\n}\n"],
  "a value of several lines ends the alignment": [
    "a = 1\nlong = [\n1,\n]\nbb = 2\n",
    "a = 1\nlong = [\n  1,\n]\nbb = 2\n",
  ],
  "brackets opened on one line are one level": [
    "a = f({\nb = [{\nc = 1\n}]\n})\n",
    "a = f({\n  b = [{\n    c = 1\n  }]\n})\n",
  ],
  "aligns line comments": ["a = 1 # x\nbb = 22 // y\nc = 3 /* z */\n", "a  = 1  # x\nbb = 22 // y\nc  = 3 /* z */\n"],
  "counts graphemes": [
    'a = {\n"e\u0301👩‍👩‍👧" = 1\n"외부" = 2\nabcde = 3\n}\n',
    'a = {\n  "e\u0301👩‍👩‍👧"  = 1\n  "외부"  = 2\n  abcde = 3\n}\n',
  ],
  "spaces operators": ["a = ! b&&c?- 1:d -2*- e\n", "a = !b && c ? -1 : d - 2 * -e\n"],
  "spaces calls and indexes": ["a = p :: q::f ( b [ 0 ] . c ,d ... )\n", "a = p::q::f(b[0].c, d...)\n"],
  "spaces for expressions": ["a = {for k,v in[1]:k=>v... if k}\n", "a = { for k, v in [1] : k => v... if k }\n"],
  "spaces templates": [
    'a = "${ b }${ {c=1}.c } %{ if d }e%{ endif }"\n',
    'a = "${b}${ { c = 1 }.c} %{if d}e%{endif}"\n',
  ],
  "leaves the text of a heredoc": [
    "a {\nb = <<-X\n\t keep  ${ c }\n   X\nlong = 1\n}\n",
    "a {\n  b    = <<-X\n\t keep  ${c}\n   X\n  long = 1\n}\n",
  ],
  "unwraps a lone interpolation": ['a = "${b}" # c\nd = ["${e}"]\n', 'a = b # c\nd = ["${e}"]\n'],
  "keeps an unwrapped value of several lines whole": ['a = "${b ?\nc : d}"\n', "a = (b ?\nc : d)\n"],
  "leaves two interpolations": ['a = "${b}${c}"\nd = "$${e}"\n', 'a = "${b}${c}"\nd = "$${e}"\n'],
  "quotes labels": ["resource a b {\ndynamic c {}\n}\n", 'resource "a" "b" {\n  dynamic "c" {}\n}\n'],
  "renews the types of variables only": [
    'variable "a" {\ntype = "list"\n}\nvariable "b" { type = map }\nc {\ntype = "list"\n}\n',
    'variable "a" {\n  type = list(string)\n}\nvariable "b" { type = map(any) }\nc {\n  type = "list"\n}\n',
  ],
  "keeps CRLF": ["a {\r\nb=1 # c\r\n  \r\n}\r\n", "a {\r\n  b = 1 # c\r\n\r\n}\r\n"],
  "adds no last line break": ["a {\n} ", "a {\n} "],
};

test.each(Object.entries(layouts))("%s", (_, [before, after]) => {
  expect(format(before)).toBe(after);
  expect(format(after)).toBe(after);
});

test("keeps a byte order mark", () => {
  expect(format("\uFEFFa=1\n")).toBe("\uFEFFa = 1\n");
});

test("never unwraps into text that means something else", () => {
  expect(format('a = "${(b) +\n(c)}"\n')).toBe("a = ((b) +\n(c))\n");
  expect(format('a = "${b # c\n}"\n')).toBe('a = "${b # c\n}"\n');
});

test.each(["a {\nb=1\n", 'a  = "b\n', "a  = (1]\n", "a  = <<X\nb\n", "a  = 1 /* b"])(
  "leaves unsound %j alone",
  (text) => {
    expect(format(text)).toBe(text);
  },
);

test("changes no token, and settles in one pass", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { depthSize: "small" },
      fc.constantFrom("1", "b.c", "d[0]", '"e  ${f} g"', "null", "h.*.i"),
      fc.tuple(tie("value"), fc.constantFrom("-", "+", "==", "&&"), tie("value")).map((parts) => parts.join("  ")),
      fc.array(tie("value"), { maxLength: 3 }).map((items) => `[ ${items.join(" , # j\n")}]`),
      fc.array(tie("value"), { maxLength: 3 }).map((items) => `{${items.map((item) => `k=${item}\n`).join("")}}`),
      tie("value").map((inner) => `l ( - ${inner} )`),
    ),
  }));
  const words = (text) => [...scan(text)].map((token) => token.text);
  fc.assert(
    fc.property(value, (text) => {
      const formatted = format(`a=${text}\n`);
      expect(words(formatted)).toEqual(words(`a=${text}\n`));
      expect(format(formatted)).toBe(formatted);
    }),
    { seed: 1 },
  );
});

describe.skipIf(!hasTerraform)("terraform fmt", () => {
  test("gives the layouts that these tests expect", () => {
    const cases = Object.values(layouts);
    const dir = scratchFolder(Object.fromEntries(cases.map(([before], index) => [`${index}.tf`, before])));
    expect(terraform(dir, ["fmt"]).stderr).toBe("");
    expect(cases.map((_, index) => readFileSync(join(dir, `${index}.tf`), "utf8"))).toEqual(
      cases.map(([, after]) => after),
    );
  });
});

test("a comment lines up after a very long line with accents", () => {
  const long = `a = "${"é한".repeat(200_000)}"`;
  expect(format(`${long} # x\nb = 1 # y\n`)).toBe(`${long} # x\n${"b = 1".padEnd(long.length)} # y\n`);
});

test("text nested 30,000 deep comes back as it is", () => {
  const text = "a {\n".repeat(30_000) + "}\n".repeat(30_000);
  expect(format(text)).toBe(text);
});
