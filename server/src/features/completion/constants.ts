/** What can be written without naming anything: literals, types, and the keys of an object. */
import { isName } from "../../syntax/tokens";
import type { AtKeyword, InExpression } from "./context";
import type { Expected } from "./expected";
import { LITERALS } from "./language";
import { assignment, keyword, RANK, type Suggestion } from "./suggestion";

/** With the snippet of each that takes another type. */
const TYPES: Readonly<Record<string, string | undefined>> = {
  string: undefined,
  number: undefined,
  bool: undefined,
  any: undefined,
  list: "list($0)",
  set: "set($0)",
  map: "map($0)",
  object: "object({\n\t$0\n})",
  tuple: "tuple([$0])",
  optional: "optional($0)",
};

/** In a variable's own arguments, and in a variable file. */
export function constantsFor({ blocks, argument, chain }: InExpression, expected?: Expected): Suggestion[] {
  if (chain.length > 0) return [];
  const types = blocks.length > 0 && argument === "type" ? Object.entries(TYPES) : [];
  // Literals are offered in a type too, for the defaults of its optional attributes.
  return [
    ...types.map(
      ([label, snippet]): Suggestion => ({
        label,
        kind: "type",
        snippet,
        opens: snippet && label !== "object" ? "list" : undefined,
        rank: RANK.required,
      }),
    ),
    ...literalsFor(expected),
  ];
}

export function literalsFor(expected: Expected | undefined): Suggestion[] {
  const kind = expected?.shape.kind() ?? "any";
  const rankOf = (label: string): Suggestion["rank"] =>
    kind === "any" ? RANK.usual : kind === "bool" && label !== "null" ? RANK.required : RANK.rare;
  return LITERALS.map((label) => ({ ...keyword(label), rank: rankOf(label) }));
}

/** The keywords, and the attributes that the object being written still lacks. */
export function keysFor({ words, keys }: AtKeyword, { shape }: Expected): Suggestion[] {
  const lacking = keys ? shape.names().filter((name) => isName(name) && !keys.includes(name)) : [];
  return [...lacking.map((name) => assignment(name, shape.member(name))), ...words.map(keyword)];
}
