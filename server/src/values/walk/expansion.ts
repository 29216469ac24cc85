/** What `count` and `for_each` make of a value: instances, a refusal, or neither where it is out of sight. */

import type { Dialect } from "../../module/files";
import type { InstanceKey } from "../../resolve/address";
import type { Attribute, Expression } from "../../syntax/ast";
import { literalOf, unwrapped } from "../../syntax/query";
import { unlessFailing } from "../domain/budget";
import { convert } from "../domain/convert";
import { firstUnknown, hasUnseen } from "../domain/inspect";
import { BOOL, isMappingType, NUMBER, STRING, UNSEEN_SEQUENCE } from "../domain/types";
import {
  isMapping,
  mapping,
  number,
  pairsOf,
  type Sequence,
  string,
  type Trail,
  typeOf,
  UNSEEN,
  unseen,
  type Value,
} from "../domain/value";
import { bind, type Scope } from "../language/scope";

export interface Member {
  readonly key: InstanceKey | undefined;
  readonly value: Value;
}

export interface Refusal {
  /** `members` is for a set that holds something other than strings, and `range` for a negative or fractional count. */
  readonly reason: "unknown" | "sensitive" | "ephemeral" | "null" | "type" | "members" | "range";
  readonly value: Value;
  /** Where the unknown or the mark came from. */
  readonly trail?: Trail;
}

export interface Expansion {
  readonly members?: readonly Member[];
  readonly refusal?: Refusal;
}

export const SINGLE: Expansion = { members: [{ key: undefined, value: UNSEEN }] };
export const UNSURE: Expansion = {};
const MOST_MEMBERS = 10_000;

export function expandCount(value: Value, dialect: Dialect): Expansion {
  const ephemeral = value.marks?.ephemeral;
  if (ephemeral && dialect === "terraform") return { refusal: { reason: "ephemeral", value, trail: ephemeral } };
  if (value.kind === "null") return { refusal: { reason: "null", value } };
  const count = unlessFailing(() => convert(value, NUMBER));
  if (value.kind === "unknown") return { refusal: { reason: "unknown", value, trail: value.trail } };
  const isWrong = value.kind === "unseen" && !["unseen", "dynamic", "string", "number"].includes(value.type.kind);
  if (!count || isWrong) return { refusal: { reason: "type", value } };
  if (count.kind !== "number" || count.value > MOST_MEMBERS) return UNSURE;
  if (count.value < 0 || !Number.isInteger(count.value)) return { refusal: { reason: "range", value } };
  return { members: Array.from({ length: count.value }, (_, key) => ({ key, value: UNSEEN })) };
}

/** `c ? 0 : 0` switches a block off, whatever the condition is. */
export function isAlwaysZero(count: Expression): boolean {
  const inner = unwrapped(count);
  return inner.kind === "conditional" ? [inner.whenTrue, inner.whenFalse].every(isAlwaysZero) : literalOf(inner) === 0;
}

export function expandEnabled(value: Value): Expansion {
  if (value.kind === "unknown") return { refusal: { reason: "unknown", value, trail: value.trail } };
  const enabled = unlessFailing(() => convert(value, BOOL));
  return enabled?.kind !== "bool" ? UNSURE : enabled.value ? SINGLE : { members: [] };
}

export function expandForEach(value: Value, dialect: Dialect): Expansion {
  const { sensitive, ephemeral } = value.marks ?? {};
  if (sensitive) return { refusal: { reason: "sensitive", value, trail: sensitive } };
  if (ephemeral) return { refusal: { reason: "ephemeral", value, trail: ephemeral } };
  if (isMapping(value)) {
    if (value.entries.size > MOST_MEMBERS) return UNSURE;
    return { members: pairsOf(value).map(([key, member]) => ({ key, value: member })) };
  }
  if (value.kind === "set") return expandSet(value, dialect);
  if (value.kind === "null") return { refusal: { reason: "null", value } };
  if (value.kind !== "unknown" && value.kind !== "unseen") return { refusal: { reason: "type", value } };
  const { type } = value;
  const mayFit = isMappingType(type) || ["set", "dynamic", "unseen"].includes(type.kind);
  if (!mayFit || type === UNSEEN_SEQUENCE) return { refusal: { reason: "type", value } };
  return value.kind === "unknown" ? { refusal: { reason: "unknown", value, trail: value.trail } } : UNSURE;
}

function expandSet(value: Sequence, dialect: Dialect): Expansion {
  const open = firstUnknown(value.items);
  if (open) return { refusal: { reason: "unknown", value, trail: open.trail } };
  const type = typeOf(value);
  const element = type.kind === "set" ? type.element.kind : "unseen";
  const isChecked = value.items.length > 0 || (dialect === "opentofu" && element !== "dynamic");
  if (isChecked && element !== "string" && element !== "unseen") return { refusal: { reason: "members", value } };
  if (value.items.some(({ kind }) => kind === "null")) return { refusal: { reason: "members", value } };
  if (hasUnseen(value) || value.items.length > MOST_MEMBERS) return UNSURE;
  const members = value.items.flatMap((item) => (item.kind === "string" ? [{ key: item.value, value: item }] : []));
  return members.length === value.items.length ? { members } : UNSURE;
}

/** With `count` or `each` bound to a member, or to one out of sight. */
export function scopeFor(scope: Scope, repetition: Attribute | undefined, member: Member | undefined): Scope {
  if (!repetition) return scope;
  const key = member?.key;
  if (repetition.name === "count")
    return bind(scope, "count", mapping(new Map([["index", typeof key === "number" ? number(key) : unseen(NUMBER)]])));
  return bindPair(scope, "each", typeof key === "string" ? string(key) : unseen(STRING), member?.value ?? UNSEEN);
}

export function bindPair(scope: Scope, name: string, key: Value, value: Value): Scope {
  return bind(scope, name, mapping(new Map<string, Value>().set("key", key).set("value", value)));
}
