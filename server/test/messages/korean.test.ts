/** Holds the Korean texts to the English ones. */
import { readdirSync, readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { parse } from "jsonc-parser";
import { afterEach, expect, test } from "vitest";
import { parseRow } from "../../src/catalog/translated-rows";
import { ENGLISH } from "../../src/messages/en";
import { KOREAN } from "../../src/messages/ko";
import ROWS from "../../src/messages/ko/rows.json";
import DESCRIPTIONS from "../../src/messages/ko/settings-schema.json";
import { say, speak } from "../../src/messages/say";

const [ARGUMENT, PLURAL, POUND, TAG] = [1, 6, 7, 8];

afterEach(() => speak(undefined));

/** The tags, and the values that are printed. A count that only picks an English plural form is not. */
function shownIn(elements, counted = undefined) {
  return elements.flatMap(({ type, value, children, options }) => {
    if (type === PLURAL) return Object.values(options).flatMap((option) => shownIn(option.value, value));
    if (type === TAG) return [`<${value}>`, ...shownIn(children, counted)];
    return type === ARGUMENT ? [value] : type === POUND ? [counted] : [];
  });
}

function partsOf(text) {
  const ast = new IntlMessageFormat(text, "en").getAst();
  const counts = ast.filter(({ type }) => type === PLURAL).map(({ value }) => value);
  return { shown: [...new Set(shownIn(ast))].sort(), counts };
}

test("every message has a Korean text in server/src/messages/ko, and no text is left over", () => {
  expect(Object.keys(ENGLISH).filter((id) => !(id in KOREAN))).toEqual([]);
  expect(Object.keys(KOREAN).filter((id) => !(id in ENGLISH))).toEqual([]);
});

test("a Korean text has the values and tags of the English one, and is no copy of it", () => {
  for (const [id, text] of Object.entries(KOREAN).filter(([id]) => id in ENGLISH)) {
    const [english, korean] = [partsOf(ENGLISH[id]), partsOf(text)];
    expect.soft(korean.shown, id).toEqual(english.shown);
    expect.soft([...english.counts, ...english.shown], id).toEqual(expect.arrayContaining(korean.counts));
    if (/[a-z] [a-z]/i.test(ENGLISH[id])) expect.soft(text, id).toMatch(/\p{sc=Hangul}/u);
  }
});

test("no particle hangs on the last sound of a name", () => {
  const hanging = /\w\}(?:"|<\/code>)?(?:은|는|이|가|을|를|과|와|으로|로|이나|나|이라|라)(?!\p{sc=Hangul})/u;
  expect([...Object.values(KOREAN), ...Object.values(ROWS)].filter((text) => hanging.test(text))).toEqual([]);
});

test("what a translation lacks is said in English", () => {
  speak({ "fix.change-to": KOREAN["fix.change-to"] });
  expect([say("fix.change-to", { text: "a" }), say("fix.remove-key")]).toEqual(["바꾸기: a", "Remove the key"]);
});

const rows = readdirSync("server/data/catalog", { recursive: true })
  .filter((name) => name.endsWith(".jsonc"))
  .flatMap((name) => parse(readFileSync(`server/data/catalog/${name}`, "utf8")));

function stringsIn(value, field = "") {
  if (typeof value === "string") return [[field, value]];
  return Object.entries(Object(value)).flatMap(([key, each]) => stringsIn(each, Array.isArray(value) ? field : key));
}

test("every sentence of a bundled row has a Korean text in rows.json, and no text is left over", () => {
  const [asked, missing] = [new Set(), new Set()];
  function get(texts, sentence) {
    (sentence in texts ? asked : missing).add(sentence);
    return texts[sentence];
  }
  speak(new Proxy(ROWS, { get }));
  const translated = rows.map((row) => parseRow(JSON.stringify(row)));
  expect([...missing]).toEqual([]);
  expect(Object.keys(ROWS).filter((sentence) => !asked.has(sentence))).toEqual([]);
  // A sentence in a field that `parseRow` does not know.
  expect(stringsIn(translated).filter(([, text]) => /^[A-Z][ -~]* [ -~]*[a-z]\.$/.test(text))).toEqual([]);
});

test("orderings that differ in their reason do so in Korean too, since findings are grouped by it", () => {
  const reasons = new Set(rows.filter(({ kind }) => kind === "ordering").map(({ why }) => why));
  expect(new Set([...reasons].map((why) => ROWS[why])).size).toBe(reasons.size);
});

test("a row's identifiers are not translated", () => {
  speak(ROWS);
  const reason = "It only connects the things named in role and user or group.";
  const row = { kind: "split", noun: "policy", reason, sources: { arns: { noun: "policy" } } };
  expect(parseRow(JSON.stringify(row))).toEqual({
    ...row,
    noun: "정책",
    reason: "role, user/group에 지정한 대상을 서로 연결할 뿐입니다.",
  });
});

test("every description in the settings' schema is a message, or has a Korean text in settings-schema.json", () => {
  const messages = new Set(Object.values(ENGLISH));
  const descriptions = stringsIn(JSON.parse(readFileSync("schemas/tfstrata.schema.json", "utf8")))
    .filter(([field, text]) => field === "description" && !messages.has(text))
    .map(([, text]) => text);
  expect(Object.keys(DESCRIPTIONS).sort()).toEqual([...new Set(descriptions)].sort());
});
