/** What is certain about a value, known or not. */
import { splitGraphemes } from "../../text/graphemes";
import { spend } from "./budget";
import { hasKnownLength } from "./sets";
import { type Facts, isMapping, isSequence, NOT_NULL, type Value } from "./value";

export function factsOf(value: Value): Facts {
  if (value.kind === "unknown") return value.facts;
  if (value.kind === "unseen") return { vague: true };
  if (value.kind === "null") return {};
  if (value.kind === "number") return exactly(value.value);
  if (isMapping(value)) return exactly(value.entries.size);
  if (!isSequence(value)) return NOT_NULL;
  return hasKnownLength(value) ? exactly(value.items.length) : { notNull: true, min: 1, max: value.items.length };
}

function exactly(size: number): Facts {
  return { notNull: true, min: size, max: size };
}

export function isVague(value: Value): boolean {
  return value.kind === "unseen" || (value.kind === "unknown" && value.facts.vague === true);
}

export function isOpen(value: Value): boolean {
  return value.kind === "unknown" || value.kind === "unseen";
}

/** The facts of a string that starts with `text`. What follows could combine with a last letter, so that one is dropped. */
export function startingWith(text: string, vague = false): Facts {
  const prefix = /[-_:;/\\,.(){}[\]|?!~ \t@#$%^&*+"']$/.test(text) ? text : graphemesOf(text).slice(0, -1).join("");
  return { notNull: true, prefix, vague };
}

/** The characters of a string as Terraform counts them. */
export function graphemesOf(text: string): string[] {
  // Those outside ASCII, which take more than one byte, are far slower to tell apart.
  spend((text.length >> 5) + ((Buffer.byteLength(text) - text.length) >> 1));
  return splitGraphemes(text);
}
