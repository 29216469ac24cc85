/** What can be written without naming anything: literals, types, and the keys of an object. */
import { isName } from "../../syntax/tokens";
import { ANY, type Shape } from "../shapes/shape";
import type { AtKeyword, InExpression, InValue } from "./context";
import type { Expected } from "./expected";
import { LITERALS } from "./language";
import { guessed, keysBeside } from "./precedents";
import type { Site } from "./site";
import { assignment, inOrder, keyword, RANK, type Suggestion } from "./suggestion";

/** The likeliest first, with the snippet of each that takes another type. */
const TYPES: Readonly<Record<string, string | undefined>> = {
  string: undefined,
  optional: "optional($0)",
  list: "list($0)",
  bool: undefined,
  number: undefined,
  map: "map($0)",
  object: "object({\n\t$0\n})",
  set: "set($0)",
  any: undefined,
  tuple: "tuple([$0])",
};

export function constantsFor(
  { blocks, argument, chain, slot, typed }: InExpression,
  expected?: Expected,
): Suggestion[] {
  if (chain.length > 0) return [];
  const isInDefault = slot.some((step) => step.into === "call" && step.name === "optional" && step.argument > 0);
  if (!declaresType({ blocks, argument }) || isInDefault) {
    // Where a string belongs, the Tab that is meant for the next gap must not take `false`.
    const mayFit = typed !== "" || ["any", "bool"].includes(expected?.shape.kind() ?? "any");
    return literalsFor(expected).filter(({ label }) => mayFit || (label === "null" && argument === "default"));
  }
  const types = Object.entries(TYPES).filter(([label]) => label !== "optional" || slot.at(-1)?.into === "member");
  return inOrder(
    types.map(([label, snippet]) => ({
      label,
      kind: "type",
      snippet,
      opens: snippet && label !== "object" ? "list" : undefined,
      rank: RANK.required,
    })),
  );
}

function declaresType({ blocks, argument }: Pick<InValue, "blocks" | "argument">): boolean {
  return argument === "type" && blocks.length === 1 && ["variable", "output"].includes(blocks[0]?.type ?? "");
}

export function literalsFor(expected: Expected | undefined): Suggestion[] {
  // A condition must read something.
  const kind = expected?.name === "condition" ? undefined : (expected?.shape.kind() ?? "any");
  const rankOf = (label: string): Suggestion["rank"] =>
    kind === "any" ? RANK.usual : kind === "bool" && label !== "null" ? RANK.required : RANK.rare;
  return LITERALS.map((label) => ({ ...keyword(label), rank: rankOf(label) }));
}

/** The keywords, and the attributes that the object being written still lacks. Without a type, the keys written elsewhere. */
export function keysFor(
  { words, keys, blocks, argument }: AtKeyword,
  { shape, name }: Expected,
  site?: Site,
): Suggestion[] {
  const isLacking = (key: string): boolean => keys !== undefined && isName(key) && !keys.includes(key);
  const typed = shape
    .names()
    .filter(isLacking)
    .map((key) => assignment(key, shape.member(key)));
  const isUntyped = shape.names().length === 0 && !declaresType({ blocks, argument });
  const written = site && keys && isUntyped ? keysBeside(name || argument, site) : [];
  const guesses = [...written].flatMap(([key, count]) => (isLacking(key) ? guessed(assignment(key, ANY), count) : []));
  return [...inOrder(typed), ...guesses, ...words.map(keyword)];
}

/** What may stand between the quotes of a string that takes only a few words. */
export function wordsOf(shape: Shape): Suggestion[] {
  return inOrder((shape.traits().words ?? []).map(keyword));
}
