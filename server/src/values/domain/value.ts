/**
 * A value at plan time. Each node of it is known, unknown until apply, or unseen.
 *
 * Unknown is a claim about Terraform, and can become an error. Unseen claims
 * nothing: Terraform may know the value, not know it, or fail on it.
 */
import type { MessageId } from "../../messages/say";
import type { Span } from "../../text/span";
import { BOOL, DYNAMIC, NUMBER, objectType, STRING, type Type, tupleType, UNSEEN_TYPE } from "./types";

export type Value = Primitive | Null | Sequence | Mapping | Unknown | Unseen;
export type Primitive = Known<"string", string> | Known<"number", number> | Known<"bool", boolean>;

/** One step on the way of an unknown or a mark, the latest first. */
export interface Trail {
  /** A `loss` is where keys or a length stopped being known; an `argument` is a module call's. */
  readonly role: "source" | "hop" | "argument" | "loss";
  readonly span: Span;
  /** The id of the sentence about this step. Few steps are ever shown, so `describeStep` words it only then. */
  readonly says: Extract<MessageId, `trail.${string}`>;
  /** The address or function at this step, or nothing for a part of an expression. */
  readonly subject: string;
  /** A second name that the sentence needs. */
  readonly other?: string | undefined;
  /** A conditional took this mark from its condition, or from a branch that it may not take. */
  readonly isBesideResult?: true;
  readonly previous?: Trail;
}

export interface Marks {
  readonly sensitive?: Trail | undefined;
  readonly ephemeral?: Trail | undefined;
}

interface Marked {
  readonly marks?: Marks | undefined;
}

interface Known<Kind, Data> extends Marked {
  readonly kind: Kind;
  readonly value: Data;
}

interface Null extends Marked {
  readonly kind: "null";
  readonly type: Type;
}

interface Container extends Marked {
  /** The `HOLDS_*` bits of all that is inside. */
  readonly holds: number;
  readonly weight: number;
  readonly height: number;
  /** Worked out on demand for a tuple or an object. */
  type: Type | undefined;
}

export interface Sequence extends Container {
  readonly kind: "tuple" | "list" | "set";
  readonly items: readonly Value[];
}

/** What a `Map` offers, so that a resource can work out an attribute only when it is read. */
export interface Entries {
  readonly size: number;
  get(key: string): Value | undefined;
  keys(): Iterable<string>;
}

export interface Mapping extends Container {
  readonly kind: "object" | "map";
  readonly entries: Entries;
}

/** What Terraform knows about an unknown. */
export interface Facts {
  readonly notNull?: boolean;
  readonly prefix?: string;
  /** Inclusive bounds of a number, or of a collection's length. */
  readonly min?: number;
  readonly max?: number;
  /** Something unseen went into it, so Terraform may know more facts than these. */
  readonly vague?: boolean;
}

export interface Unknown extends Marked {
  readonly kind: "unknown";
  readonly type: Type;
  readonly facts: Facts;
  readonly trail: Trail;
}

export interface Unseen extends Marked {
  readonly kind: "unseen";
  readonly type: Type;
  /** Only where two versions of a root are compared. */
  readonly term?: Term;
}

/** How a value out of sight is made. Two values that are made in the same way are equal. */
export interface Term {
  readonly operation: string;
  readonly operands: readonly Value[];
  /** What a conversion converts to. */
  readonly type?: Type;
}

export const HOLDS_UNKNOWN = 1;
export const HOLDS_UNSEEN = 2;
export const HOLDS_MARK = 4;
/** Entries that are not worked out yet, and may hold anything. */
export const HOLDS_LAZY = 8;

const HEAVIEST = 300_000;
const TALLEST = 64;
const LONGEST_STRING = 4_000_000;

export const TRUE: Value = { kind: "bool", value: true };
export const FALSE: Value = { kind: "bool", value: false };
export const NULL: Value = { kind: "null", type: DYNAMIC };
export const UNSEEN: Value = { kind: "unseen", type: UNSEEN_TYPE };
export const NOT_NULL: Facts = { notNull: true };

export function string(value: string): Value {
  if (value.length > LONGEST_STRING) return unseen(STRING);
  return { kind: "string", value: /[^\0-\xff]/.test(value) ? value.normalize("NFC") : value };
}

/** Terraform's numbers have 512 bits. One that a double cannot count in is unseen. */
export function number(value: number): Value {
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? { kind: "number", value: value + 0 || 0 } : unseen(NUMBER);
}

export function bool(value: boolean): Value {
  return value ? TRUE : FALSE;
}

export function nullOf(type: Type): Value {
  return { kind: "null", type };
}

export function unseen(type: Type): Value {
  return { kind: "unseen", type };
}

/** Facts that leave one possibility give that value, as in Terraform. */
export function unknown(type: Type, trail: Trail, facts: Facts = {}): Value {
  if (type.kind === "dynamic") return { kind: "unknown", type, trail, facts: facts.vague ? { vague: true } : {} };
  const { notNull, min, max } = facts;
  if (notNull && min !== undefined && min === max) {
    if (type.kind === "number") return number(min);
    if (type.kind === "map" && min === 0) return mapping(new Map(), type);
    if (type.kind === "list" || (type.kind === "set" && min < 2))
      return sequence(new Array(min).fill(unknown(type.element, trail)), type);
  }
  return { kind: "unknown", type, trail, facts };
}

/** A tuple, unless given the type of a list or set. The items of a set come from `setOf`. */
export function sequence(items: readonly Value[], type?: Type): Value {
  const kind = type?.kind === "list" || type?.kind === "set" ? type.kind : "tuple";
  const { holds, weight, height } = measure(items);
  return weight > HEAVIEST || height > TALLEST ? UNSEEN : { kind, items, type, holds, weight, height };
}

/** An object, unless given the type of a map. */
export function mapping(entries: ReadonlyMap<string, Value>, type?: Type): Value {
  const kind = type?.kind === "map" ? "map" : "object";
  const { holds, weight, height } = measure(entries.values());
  return weight > HEAVIEST || height > TALLEST ? UNSEEN : { kind, entries, type, holds, weight, height };
}

export function lazyObject(entries: Entries, type: Type | undefined, height = 1): Value {
  return height > TALLEST ? UNSEEN : { kind: "object", entries, type, holds: HOLDS_LAZY, weight: 8, height };
}

function measure(parts: Iterable<Value>): Pick<Container, "holds" | "weight" | "height"> {
  let holds = 0;
  let weight = 1;
  let height = 1;
  for (const part of parts) {
    holds |= bitsOf(part);
    weight += weightOf(part);
    if ("height" in part && part.height >= height) height = part.height + 1;
  }
  return { holds, weight, height };
}

export function weightOf(value: Value): number {
  return "weight" in value ? value.weight : value.kind === "string" ? 1 + (value.value.length >> 6) : 1;
}

/** The `HOLDS_*` bits of a value itself and of what is worked out inside it. */
export function bitsOf(value: Value): number {
  const own = value.marks ? HOLDS_MARK : 0;
  if (value.kind === "unknown") return own | HOLDS_UNKNOWN;
  if (value.kind === "unseen") return own | HOLDS_UNSEEN;
  return "holds" in value ? own | value.holds : own;
}

export function isSequence(value: Value): value is Sequence {
  return value.kind === "tuple" || value.kind === "list" || value.kind === "set";
}

export function isMapping(value: Value): value is Mapping {
  return value.kind === "object" || value.kind === "map";
}

/** In the order in which Terraform walks them. */
export function sortedKeys({ entries }: Mapping): string[] {
  return [...entries.keys()].sort(byCodePoint);
}

export function pairsOf(value: Mapping): [string, Value][] {
  return sortedKeys(value).map((key) => [key, value.entries.get(key) ?? UNSEEN]);
}

/** The values directly inside one. */
export function membersOf(value: Value): readonly Value[] {
  return isSequence(value) ? value.items : isMapping(value) ? pairsOf(value).map(([, member]) => member) : [];
}

export function byCodePoint(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

const PRIMITIVE_TYPES = { string: STRING, number: NUMBER, bool: BOOL };

export function typeOf(value: Value): Type {
  if ("value" in value) return PRIMITIVE_TYPES[value.kind];
  if (isSequence(value)) value.type ??= tupleType(value.items.map(typeOf));
  else if (isMapping(value)) value.type ??= objectType(pairsOf(value).map(([key, member]) => [key, typeOf(member)]));
  return value.type ?? UNSEEN_TYPE;
}
