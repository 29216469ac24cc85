/** Sets, whose members may be unknown, and the length of any collection. */
import { descend } from "./budget";
import { hasUnknown, hasUnseen, isWhollyKnown } from "./inspect";
import { joinMarks, marked, marksWithin, unmarkedDeeply } from "./marks";
import { unknownFrom } from "./trail";
import { NUMBER, setType, type Type } from "./types";
import {
  byCodePoint,
  isMapping,
  isSequence,
  type Mapping,
  type Marks,
  number,
  pairsOf,
  type Sequence,
  sequence,
  unseen,
  type Value,
} from "./value";

/** The members must have the type `element`. Their marks move to the set. */
export function setOf(members: readonly Value[], element: Type): Value {
  const marks = members.reduce<Marks | undefined>((all, member) => joinMarks(all, marksWithin(member)), undefined);
  const distinct = new Map<string, Value>();
  const open: { key: string; member: Value }[] = [];
  for (const member of members.map(unmarkedDeeply)) {
    if (isWhollyKnown(member)) distinct.set(fingerprint(member), member);
    else open.push({ key: fingerprint(member), member });
  }
  const all = [...[...distinct].map(([key, member]) => ({ key, member })), ...open];
  // Two members that we cannot see may be one.
  if (all.length > 1 && open.length > 0 && !members.some(hasUnknown)) return marked(unseen(setType(element)), marks);
  all.sort((a, b) => inOrder(a.member, b.member) ?? byCodePoint(a.key, b.key));
  const items = all.map(({ member }) => member);
  return marked(sequence(items, setType(element)), marks);
}

function inOrder(a: Value, b: Value): number | undefined {
  if (a.kind === "string" && b.kind === "string") return byCodePoint(a.value, b.value);
  if (a.kind === "number" && b.kind === "number") return a.value - b.value;
  return rank(a) - rank(b) || undefined;
}

function rank({ kind }: Value): number {
  return kind === "null" ? 2 : kind === "unknown" ? 1 : 0;
}

/** Equal for equal known values of one type. It also sorts as Terraform sorts a set of structures. */
export function fingerprint(value: Value): string {
  if (value.kind === "bool") return value.value ? "T" : "F";
  if ("value" in value) return JSON.stringify(value.value);
  return descend(() => {
    if (isSequence(value)) return `[${value.items.map((item) => `${fingerprint(item)};`).join("")}]`;
    if (!isMapping(value)) return value.kind === "null" ? "~" : "?";
    const parts = pairsOf(value).map(([key, member]) => `${JSON.stringify(key)}:${fingerprint(member)};`);
    return `{${parts.join("")}}`;
  });
}

/** Two members of a set may turn out equal, unless all are known. */
export function hasKnownLength(value: Sequence | Mapping): boolean {
  return value.kind !== "set" || value.items.length < 2 || isWhollyKnown(value);
}

export function lengthOf(value: Sequence | Mapping): Value {
  if (isMapping(value)) return number(value.entries.size);
  if (hasKnownLength(value)) return number(value.items.length);
  if (!hasUnknown(value)) return unseen(NUMBER);
  return unknownFrom([value], NUMBER, { notNull: true, min: 1, max: value.items.length, vague: hasUnseen(value) });
}
