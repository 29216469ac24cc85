import { expect, test } from "vitest";
import { Fault, orFault } from "../../src/syntax/fault";
import { readByGrammar } from "../../src/syntax/parse-hcl";
import { readPlainItem } from "../../src/syntax/read-plain";
import { nextStatement } from "../../src/syntax/recovery";
import cases from "../data/syntax-cases.json";
import { corpus, mutated, randomFrom } from "../support/mutations";

/** How many statements were read as plain. Each must be what the grammar reads there. */
function compare(text) {
  let count = 0;
  for (let at = nextStatement(text, 0); at !== undefined; count++) {
    const plain = readPlainItem("/main.tf", text, at, false);
    if (!plain) break;
    const byGrammar = orFault(() => readByGrammar("/main.tf", text, at, false));
    expect(byGrammar, text).not.toBeInstanceOf(Fault);
    const withoutSources = (item) => JSON.parse(JSON.stringify(item, (key, value) => (key === "source" ? 0 : value)));
    expect([withoutSources(plain), plain.source], text).toEqual([withoutSources(byGrammar), byGrammar.source]);
    at = nextStatement(text, at + plain.source.text.length);
  }
  return count;
}

const texts = [
  ...cases.map(({ source }) => source),
  ...corpus().flatMap((files) => Object.entries(files).flatMap(([name, text]) => (name.endsWith(".tf") ? text : []))),
];

test("plain statements are read as the grammar reads them, with either line ending", () => {
  const counts = texts.flatMap((text) => [text, text.replaceAll(/\r?\n/g, "\r\n")]).map(compare);
  expect(counts.reduce((sum, count) => sum + count)).toBeGreaterThan(500);
});

test("so is spoilt text, as far as it is taken for plain", () => {
  const random = randomFrom(1);
  const short = texts.filter((text) => text.length < 600);
  const counts = Array.from({ length: 4000 }, () => compare(mutated(random.pick(short), random)));
  expect(counts.filter((count) => count > 0).length).toBeGreaterThan(500);
});
