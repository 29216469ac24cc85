/**
 * The places in an argument where no value may start. Offering references and functions there would let an editor
 * replace a keyword, or a name that the user is making up, with one of them.
 */
import type { Token } from "../../syntax/tokens";
import { endsValue, outermost } from "./statement";

/** By block and argument: those that take one of a few words, or a name that nothing in scope declares. */
const WORDS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    "provisioner.when": ["create", "destroy"],
    "provisioner.on_failure": ["continue", "fail"],
    "action_trigger.events": [],
    "dynamic.iterator": [],
    "moved.from": [],
    "removed.from": [],
  }),
);
const ADDRESSES = new Set([
  ...["resource", "data", "ephemeral", "import"].map((block) => `${block}.provider`),
  ...["module.providers", "lifecycle.ignore_changes", "moved.to"],
]);
const DIRECTIVES = ["for", "endfor", "if", "else", "endif"];

export function takesAddresses(block: string, argument: string): boolean {
  return ADDRESSES.has(`${block}.${argument}`);
}

/**
 * The words that may follow `tokens`, which run from the argument's name, or nothing where a value may.
 * `opener` is the place of the innermost open bracket among them.
 */
export function keywordsAfter(
  block: string,
  tokens: readonly Token[],
  opener: number | undefined,
): readonly string[] | undefined {
  const words = block === "required_providers" ? [] : WORDS.get(`${block}.${tokens[0]?.text}`);
  if (words) return tokens.length === 2 ? words : [];
  if (startsHeredoc(tokens)) return [];

  const bracket = tokens[opener ?? -1]?.text ?? "";
  const inside = outermost(tokens.slice((opener ?? 1) + 1)).filter(({ kind }) => kind !== "newline");
  const texts = inside.map(({ text }) => text);
  const isDirective = bracket.startsWith("%{");
  const startsLine = tokens.at(-1)?.kind === "newline";
  if (inside.length === 0) return isDirective ? DIRECTIVES : bracket === "{" ? ["for"] : undefined;
  if (texts[0] === "for") {
    if (!texts.includes("in")) return texts.at(-1) === "for" || texts.at(-1) === "," ? [] : ["in"];
    return endsValue(inside) ? (texts.includes(":") && !isDirective ? ["if"] : []) : undefined;
  }
  const isKey = bracket === "{" && (startsLine || texts.at(-1) === ",");
  // On a new line of a list, the comma above is often added afterwards.
  return isKey || (endsValue(inside) && !startsLine) ? [] : undefined;
}

/** The marker is a token of its own only once its line has ended. */
function startsHeredoc(tokens: readonly Token[]): boolean {
  return /<<-?$/.test(
    tokens
      .slice(-3)
      .map(({ text }) => text)
      .join(""),
  );
}
