/** Questions about a whole value, however deep. */
import { byIdentity } from "../../text/memo";
import { Cell, descend, withinBudget } from "./budget";
import {
  bitsOf,
  HOLDS_LAZY,
  HOLDS_MARK,
  HOLDS_UNKNOWN,
  HOLDS_UNSEEN,
  isMapping,
  isSequence,
  membersOf,
  pairsOf,
  type Unknown,
  type Value,
} from "./value";

export type Plain = string | number | boolean | null | readonly Plain[] | { readonly [key: string]: Plain };

// A cell, since resources can hold each other to any depth.
const bitsWorkedOut = byIdentity(
  (value: Value) =>
    new Cell(
      () => membersOf(value).reduce((bits, member) => bits | deepBits(member), bitsOf(value) & ~HOLDS_LAZY),
      HOLDS_UNSEEN,
    ),
);

function deepBits(value: Value): number {
  const bits = bitsOf(value);
  return bits & HOLDS_LAZY ? bitsWorkedOut(value).get() : bits;
}

function holds(value: Value, bit: number): boolean {
  return (bitsOf(value) & bit) !== 0 || (deepBits(value) & bit) !== 0;
}

/** Whether some part is certainly known only after apply. */
export function hasUnknown(value: Value): boolean {
  return holds(value, HOLDS_UNKNOWN);
}

export function hasUnseen(value: Value): boolean {
  return holds(value, HOLDS_UNSEEN);
}

export function hasMark(value: Value): boolean {
  return holds(value, HOLDS_MARK);
}

export function isWhollyKnown(value: Value): boolean {
  return !holds(value, HOLDS_UNKNOWN | HOLDS_UNSEEN);
}

export function firstUnknown(values: readonly Value[]): Unknown | undefined {
  let found = values.find(hasUnknown);
  while (found && found.kind !== "unknown") found = membersOf(found).find(hasUnknown);
  return found;
}

/** The value as JavaScript data, if all of it is known and none of it is sensitive or ephemeral. */
export function plainOf(value: Value): Plain | undefined {
  if (!isWhollyKnown(value) || hasMark(value)) return undefined;
  return "value" in value ? value.value : withinBudget<Plain | undefined>(() => toPlain(value), undefined);
}

function toPlain(value: Value): Plain {
  return descend(() => {
    if (isSequence(value)) return value.items.map(toPlain);
    if (isMapping(value)) return Object.fromEntries(pairsOf(value).map(([key, member]) => [key, toPlain(member)]));
    return "value" in value ? value.value : null;
  });
}
