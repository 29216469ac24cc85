/** One fixture in each of the forms that a fix must cope with. */
import { applyFix, parseFixture } from "../support/fixture";

const HEADER = /^resource "(\w+)" "(\w+)" \{$/gm;
const REFERENCE = /(?<![\w."])((?:aws|google|azurerm|terraform)_\w+)\.(\w+)\b/g;

/** Blocks from `{ "type.name": body }`, with an empty one for each resource that is only named. */
export function resources(bodies) {
  const named = [...Object.values(bodies).join("\n").matchAll(REFERENCE)].map(([address]) => [address, ""]);
  return Object.entries({ ...Object.fromEntries(named), ...bodies })
    .map(([address, body]) => `resource "${address.replace(".", '" "')}" {\n${body && `${body}\n`}}\n`)
    .join("\n");
}

const withArgument = (text, line) => text.replace(HEADER, `$&\n${line}`);
const withKey = (text, key) => text.replace(new RegExp(`${REFERENCE.source}(?=\\.)`, "g"), `$&[${key}]`);
const providerOf = (text) => /^resource "([a-z]+)_/.exec(text)[1];

export const VARIANTS = {
  plain: (text) => ({ "main.tf": text }),
  count: (text) => ({ "main.tf": withKey(withArgument(text, "count = 2"), "count.index") }),
  for_each: (text) => ({ "main.tf": withKey(withArgument(text, 'for_each = toset(["a", "b"])'), "each.key") }),
  alias: (text) => ({
    "main.tf": withArgument(text, `provider = ${providerOf(text)}.east`),
    "providers.tf": `provider "${providerOf(text)}" {\n  alias = "east"\n}\n`,
  }),
  module: (text) => ({ "main.tf": 'module "app" {\n  source = "./app"\n}\n', "app/main.tf": text }),
  "CRLF and comments": (text) => ({
    "main.tf": text.replace(/^(\w+ (?:=|\{))/gm, "# About $1\n$1").replaceAll("\n", "\r\n"),
  }),
};

/** Fixes the text in one variant, and confirms that comments and line endings stay. Gives the text with single blanks. */
export function fixIn(variant, text, options = {}) {
  const before = parseFixture(VARIANTS[variant](text)).files;
  const name = variant === "module" ? "app/main.tf" : "main.tf";
  const { files, fix } = applyFix(before, options);
  const lost = (before[name].match(/# About .*/g) ?? []).filter((comment) => !files[name].includes(comment));
  if (lost.length > 0) throw new Error(`The fix loses ${lost}:\n${files[name]}`);
  if (before[name].includes("\r\n") && /(?<!\r)\n/.test(files[name])) throw new Error("The fix mixes line endings.");
  return { files, fix, text: files[name].replace(/ +/g, " ").replaceAll("\r", "") };
}

/** The key by which one instance reads its fellow. */
export const KEYS = { count: "[count.index]", for_each: "[each.key]" };
