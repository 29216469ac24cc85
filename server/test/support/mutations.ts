/** Valid configurations, and ways to spoil them as a typist or a bad merge would. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseFixture } from "./fixture";

const TOP = join(import.meta.dirname, "../../..");

/** Numbers from 0 up to `bound`, the same for the same seed. */
export function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  const below = (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** The examples of the rules' pages, the samples, and any more folders. Each is an object of files. */
export function corpus(moreFolders = []) {
  const pages = readdirSync(join(TOP, "docs/rules")).map((name) => readFileSync(join(TOP, "docs/rules", name), "utf8"));
  const examples = pages.flatMap((page) =>
    [...page.matchAll(/^```hcl\n(.*?)^```$/gms)].map(([, text]) => parseFixture(text).files),
  );
  const samples = ["test-fixtures/sample", "server/test/layers/samples/ecs-and-cloudfront"].map((dir) =>
    join(TOP, dir),
  );
  return [...examples, ...[...samples, ...moreFolders].map(filesIn)].filter((files) => Object.keys(files).length > 0);
}

function filesIn(dir) {
  const names = readdirSync(dir, { recursive: true }).filter((name) => /\.(tf|tfvars|yaml|csv)(\.json)?$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(dir, name), "utf8")]));
}

const SCRAPS = [
  ...'" { } [ ] ( ) ${ %{ . , = ? : # /* */ \\ ... [0] [*] 한 😀 null -1 1e999 "" <<EOT'.split(" "),
  ...["\n", "\r\n", "\t", "\nEOT\n", " # note\n", " /* note */ "],
];
const LINES = ["count = 2", "count = 0", 'for_each = toset(["a", "b"])', "provider = aws.other", "# note", ""];
const WRAPPERS = [
  "(@)",
  "[@]",
  "toset(@)",
  "try(@, null)",
  '"${@}"',
  "true ? @ : null",
  "[for x in @ : x]",
  "<<E\n${@}\nE",
];
const REFERENCE = /\b[a-z_]+(?:\.[a-z_]\w*)+/g;

export function mutated(text, { below, pick }) {
  const at = below(text.length + 1);
  const lines = text.split("\n");
  const line = below(lines.length);
  const references = [...text.matchAll(REFERENCE)];
  const declared = [...text.matchAll(/resource "(\w+)" "(\w+)"/g)].map(([, type, name]) => `${type}.${name}`);
  const replaced = (match, by) =>
    match ? text.slice(0, match.index) + by + text.slice(match.index + match[0].length) : text;
  const inBlock = (added) => replaced(pick([...text.matchAll(/(?<=^\w.*\{)\n/gm)]), `\n  ${added}\n`);
  const reference = pick(references);
  return pick([
    () => text.slice(0, at) + pick(SCRAPS) + text.slice(at),
    () => text.slice(0, at) + text.slice(at + 1 + below(12)),
    () => lines.toSpliced(line, 1).join("\n"),
    () => lines.toSpliced(line, 0, pick(lines)).join("\n"),
    () => lines.with(line, `${lines[line]} # note`).join("\n"),
    () => inBlock(pick(LINES)),
    () => inBlock(`depends_on = [${pick(declared) ?? ""}]`),
    () => inBlock(`description = ${pick(declared) ?? "var"}.id`),
    () => replaced(reference, pick(references)?.[0]),
    () =>
      replaced(
        reference,
        pick(WRAPPERS).replace("@", () => reference?.[0]),
      ),
    () =>
      pick([
        text.replace(/\r?\n/g, "\r\n"),
        text.replace(/^ +/gm, "\t"),
        text.trimEnd(),
        text.replace(/^\uFEFF?/, "\uFEFF"),
      ]),
  ])();
}
