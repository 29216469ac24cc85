/**
 * A _term_ is a symbolic value: it stands for a value that is out of sight, and records the operation and the operands
 * that give it, as in `lower(var.name)`. Equal terms have equal values, so an unchanged expression compares as the same
 * although its value is not known here.
 */
import { createHash } from "node:crypto";
import { byIdentity } from "../text/memo";
import { Cell } from "../values/domain/budget";
import type { ObjectConstraint } from "../values/domain/convert";
import { partsOf, STRING, type Type, UNSEEN_TYPE, withAnyUnseen } from "../values/domain/types";
import {
  isMapping,
  isSequence,
  type Mapping,
  mapping,
  membersOf,
  pairsOf,
  string,
  type Term,
  type Value,
} from "../values/domain/value";

export function term(operation: string, operands: readonly Value[] = [], type: Type = UNSEEN_TYPE): Value {
  return { kind: "unseen", type: withAnyUnseen(type), term: { operation, operands } };
}

export function termOf(value: Value, operation?: string): Term | undefined {
  const found = value.kind === "unseen" ? value.term : undefined;
  return operation === undefined || found?.operation === operation ? found : undefined;
}

/** Stands where Terraform fails, as an option of a choice or an argument of `try`. */
export const FAILS = term("fails");

/** One of some values, by a label that `selector` picks. */
export function choice(selector: Value, options: Iterable<readonly [string, Value]>): Value {
  return term("choice", [selector, mapping(new Map(options))]);
}

export function choiceIn(value: Value): { selector: Value; options: Mapping } | undefined {
  const [selector, options] = termOf(value, "choice")?.operands ?? [];
  return selector && options && isMapping(options) ? { selector, options } : undefined;
}

/**
 * The planned value only puts the deployed one into a `try`. It did not fail then, so no fallback counts now. That does
 * not hold inside another `try`, which may have got over the failure: see `haveLikeTries`.
 */
export function onlyGainsTry(before: Value, after: Value): boolean {
  const [first] = termOf(after, "try()")?.operands ?? [];
  return !!first && isComparable(digestOf(before)) && digestOf(first) === digestOf(before);
}

export function haveLikeTries(before: Value, after: Value): boolean {
  return triesIn(before).get() === triesIn(after).get();
}

const triesIn = byIdentity((value: Value): Cell<number> => {
  const parts = (): readonly Value[] => termOf(value)?.operands ?? membersOf(value);
  const own = termOf(value, "try()") ? 1 : 0;
  return new Cell(() => parts().reduce((sum, part) => sum + triesIn(part).get(), own), Number.NaN);
});

/** A string made of pieces. Neighbours that are known become one, so that its spelling does not count. */
export function joined(pieces: readonly Value[]): Value {
  const flat: Value[] = [];
  for (const piece of pieces.flatMap(piecesOf)) {
    const last = flat.at(-1);
    if (piece.kind === "string" && last?.kind === "string") flat[flat.length - 1] = string(last.value + piece.value);
    else flat.push(piece);
  }
  return term("join", flat, STRING);
}

export function piecesOf(whole: Value): readonly Value[] {
  const value = unconverted(whole);
  if ("value" in value) return value.value === "" ? [] : [string(String(value.value))];
  return termOf(value, "join")?.operands ?? [value];
}

/** Without the conversions that leave a value what it is, as a module's typed input mostly does. */
export function unconverted(whole: Value): Value {
  let value = whole;
  for (let made = termOf(value, "convert"); made?.operands[0]; made = termOf(value, "convert")) {
    const [inner] = made.operands;
    const defaults = made.type ? defaultsIn(made.type) : [];
    if (defaults.length > 0) return term("with defaults", [inner, ...defaults]);
    if (made.type?.kind === "set") return setOf(inner);
    value = inner;
  }
  return value;
}

export function setOf(members: Value): Value {
  let inner = members;
  for (let made = termOf(inner); made?.operands[0]; made = termOf(inner)) {
    const isPlain = made.operation === "convert" && !(made.type && defaultsIn(made.type).length > 0);
    if (!isPlain && made.operation !== "set") break;
    [inner] = made.operands;
  }
  return term("set", [inner]);
}

/** The members of a set, where they can be told apart although some are out of sight. */
export function membersOfSet(value: Value): readonly Value[] | undefined {
  const inner = value.kind === "set" ? value : termOf(value, "set")?.operands[0];
  return inner && isSequence(inner) ? inner.items : undefined;
}

const defaultsIn = byIdentity((type: Type): readonly Value[] => [
  ...[...((type as ObjectConstraint).optional?.values() ?? [])].filter(({ kind }) => kind !== "null"),
  ...partsOf(type).flatMap(defaultsIn),
]);

const INCOMPARABLE = "?";

/** Equal for values that are equal or made alike. Lists and tuples are not told apart, nor maps and objects. */
export function digestOf(value: Value): string {
  if ("value" in value) return JSON.stringify(value.value);
  return value.kind === "null" ? "null" : value.kind === "unknown" ? INCOMPARABLE : digestCell(value).get();
}

/** False where a part is unknown, or could not be worked out, so that an equal digest proves nothing. */
export function isComparable(digest: string): boolean {
  return !digest.startsWith(INCOMPARABLE);
}

// A cell, since terms hold each other to any depth.
const digestCell = byIdentity((value: Value) => new Cell(() => digestOfParts(unconverted(value)), INCOMPARABLE));

function digestOfParts(value: Value): string {
  const members = membersOfSet(value);
  if (members) return hashed("set", [...new Set(members.map(digestOf))].sort());
  if (isSequence(value)) return hashed("list", membersOf(value).map(digestOf));
  if (isMapping(value))
    return hashed(
      "map",
      pairsOf(value).flatMap(([key, member]) => [JSON.stringify(key), digestOf(member)]),
    );
  if (value.kind !== "unseen") return digestOf(value);
  return value.term ? hashed(value.term.operation, value.term.operands.map(digestOf)) : INCOMPARABLE;
}

function hashed(operation: string, parts: readonly string[]): string {
  const hash = createHash("sha256").update(`${operation}(${parts.join()})`).digest("base64");
  return (parts.every(isComparable) ? "#" : INCOMPARABLE) + hash.slice(0, 22);
}
