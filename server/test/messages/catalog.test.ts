import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { ENGLISH } from "../../src/messages/en";
import { listed } from "../../src/messages/listed";
import { say } from "../../src/messages/say";
import { scratchFolder } from "../support/scratch";

const CATALOG = "server/src/messages/en";
const TRANSLATION = "server/src/messages/ko";
const LITERAL = 0;

const formatOf = (text) => new IntlMessageFormat(text, "en", undefined, { ignoreTag: true });

function namesIn(elements) {
  return elements.flatMap(({ type, value, options = {} }) => [
    ...(type === LITERAL || value === undefined ? [] : [value]),
    ...Object.values(options).flatMap((option) => namesIn(option.value)),
  ]);
}

test("every text is an ICU message with exactly the names that its type asks for", () => {
  const checks = Object.entries(ENGLISH).map(([id, text]) => {
    const names = namesIn(formatOf(text).getAst()).map((name) => JSON.stringify(name));
    return `true satisfies Same<"${id}", ${names.join(" | ") || "never"}>;`;
  });
  const lines = [
    `import type { MessageId, ValuesOf } from ${JSON.stringify(resolve("server/src/messages/say"))};`,
    "type Asked<Id extends MessageId> = ValuesOf<Id> extends [infer Values] ? keyof Values : never;",
    "type Same<Id extends MessageId, Names> = [Asked<Id>, Names] extends [Names, Asked<Id>] ? true : Id;",
    ...checks,
  ];
  const dir = scratchFolder({
    "names.ts": lines.join("\n"),
    "tsconfig.json": JSON.stringify({
      extends: resolve("tsconfig.json"),
      compilerOptions: { types: [] },
      include: ["names.ts"],
    }),
  });
  const tsc = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", dir], { encoding: "utf8" });
  expect(tsc).toMatchObject({ stdout: "", status: 0 });
});

test("a text without braces, which skips the formatter, reads as ICU would have it", () => {
  for (const [id, text] of Object.entries(ENGLISH))
    if (!text.includes("{")) expect(say(id), id).toBe(formatOf(text).format());
});

test("every id is used, and is defined once", () => {
  const paths = ["server/src", "client/src", "client/webview"]
    .flatMap((dir) => readdirSync(dir, { recursive: true }).map((name) => join(dir, name)))
    .filter((path) => path.endsWith(".ts"));
  const textOf = (some) => some.map((path) => readFileSync(path, "utf8")).join("\n");
  const code = textOf(paths.filter((path) => ![CATALOG, TRANSLATION].some((dir) => path.startsWith(join(dir)))));
  // A variant's id may be put together, as in `count-unknown.${argument}`, or from parts that are each written out.
  const patterns = [...code.matchAll(/`([a-z-]+\.[\w.-]*\$\{(?!string\})[^`\n]*)`/g)].map(([, template]) => {
    const parts = template.split(/\$\{[^}]*\}/).map((part) => part.replace(/\W/g, "\\$&"));
    return new RegExp(`^${parts.join("[\\w-]+")}$`);
  });
  const isWritten = (text) => code.includes(`"${text}"`);
  const isUsed = (id) => isWritten(id) || id.split(".").every(isWritten) || patterns.some((each) => each.test(id));
  const ids = Object.keys(ENGLISH);
  expect(ids.filter((id) => !isUsed(id))).toEqual([]);

  const catalog = textOf(paths.filter((path) => path.startsWith(join(CATALOG))));
  expect(ids.filter((id) => catalog.split(`"${id}":`).length > 2)).toEqual([]);
});

test("a value is never read as ICU syntax", () => {
  expect(say("fix.change-to", { text: "'{a}' <b> #" })).toBe("Change to '{a}' <b> #");
});

test.each([
  ["", ""],
  ["a", "a"],
  ["ab", "a and b"],
  ["abcd", "a, b, c and d"],
  ["abcde", "a, b, c and 2 more"],
])("the letters of %j are listed as %j", (letters, text) => {
  expect(listed([...letters])).toBe(text);
});
