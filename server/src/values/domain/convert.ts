/** Terraform's conversions between types. One that Terraform refuses calls `fail`. */
import { descend, fail } from "./budget";
import { marked } from "./marks";
import { numberText, parseNumber } from "./numbers";
import { hasKnownLength, setOf } from "./sets";
import { unknownFrom } from "./trail";
import {
  type CollectionType,
  isCollectionType,
  isMappingType,
  isPrimitiveType,
  isSequenceType,
  listType,
  mapParts,
  mapType,
  mentions,
  type ObjectType,
  objectType,
  partsOf,
  STRING,
  sameType,
  type Type,
  tupleType,
  UNSEEN_TYPE,
  withAnyUnseen,
} from "./types";
import { unify } from "./unify";
import {
  bool,
  type Facts,
  isMapping,
  isSequence,
  type Mapping,
  mapping,
  membersOf,
  nullOf,
  type Primitive,
  type Sequence,
  sequence,
  sortedKeys,
  string,
  typeOf,
  UNSEEN,
  type Unknown,
  unknown,
  unseen,
  type Value,
} from "./value";

/** An object type from a variable's constraint: the attributes that may be left out, each with its default or null. */
export interface ObjectConstraint extends ObjectType {
  readonly optional?: ReadonlyMap<string, Value>;
}

export function convert(value: Value, to: Type): Value {
  if (to.kind === "dynamic" || ("value" in value ? value.kind === to.kind : value.type === to)) return value;
  const result = descend(() => converted(value, to));
  if (result.kind !== "unseen" || (value.kind === "unseen" && !value.term)) return marked(result, value.marks);
  return marked({ ...result, term: { operation: "convert", operands: [value], type: to } }, value.marks);
}

function converted(value: Value, to: Type): Value {
  if (to.kind === "unseen") return towardsUnseen(value, to);
  if (value.kind === "unseen") return unseen(withAnyUnseen(resultType(value.type, to) ?? to));
  if (value.kind === "null") return nullOf(resultType(value.type, to) ?? fail());
  if (value.kind === "unknown") return convertUnknown(value, to);
  if (isSequence(value)) return convertSequence(value, to);
  return isMapping(value) ? convertMapping(value, to) : convertPrimitive(value, to);
}

/** Beside a value whose type we cannot see, a tuple may become a set. Keys stay, and so does being unknown. */
function towardsUnseen(value: Value, to: Type): Value {
  if (value.kind === "unknown" && (isPrimitiveType(value.type) || value.facts.min === undefined))
    return unknown(isPrimitiveType(value.type) ? value.type : to, value.trail, { ...value.facts, vague: true });
  if (value.kind === "null") return nullOf(to);
  if (value.kind === "unknown" || value.kind === "unseen" || isSequence(value)) return unseen(to);
  if (!isMapping(value) || !(value.entries instanceof Map)) return value;
  return mapping(new Map([...value.entries].map(([key, member]) => [key, convert(member, UNSEEN_TYPE)])), to);
}

function convertPrimitive(value: Primitive, to: Type): Value {
  if (to.kind === "string") {
    const text = value.kind === "number" ? numberText(value.value) : String(value.value);
    return text === undefined ? unseen(STRING) : string(text);
  }
  if (value.kind !== "string") fail();
  if (to.kind === "number") return parseNumber(value.value);
  if (to.kind !== "bool" || !["true", "false", "1", "0"].includes(value.value)) fail();
  return bool(value.value === "true" || value.value === "1");
}

function convertUnknown(value: Unknown, to: Type): Value {
  const from = value.type;
  const type = resultType(from, to) ?? fail();
  if (sameType(from, type)) return value;
  const { notNull = false, vague = false } = value.facts;
  if (from.kind === "unseen") return isPrimitiveType(to) ? unknown(type, value.trail, { vague: true }) : unseen(type);
  let facts: Facts = { notNull, vague };
  if (isCollectionType(type) && from.kind !== "dynamic") {
    const size = partsOf(from).length;
    const { min = 0, max = Number.POSITIVE_INFINITY } = isCollectionType(from) ? value.facts : { min: size, max: size };
    facts = { ...facts, min: type.kind === "set" ? Math.min(min, 1) : min, max };
    if (vague && min === max) return unseen(type);
  }
  return unknown(type, value.trail, facts);
}

/** The type that a value of one type has after conversion: the constraint, with each `any` filled in. */
function resultType(from: Type, to: Type): Type | undefined {
  if (to.kind === "dynamic") return from;
  if (from.kind === "dynamic" || to.kind === "unseen" || from === to) return to;
  if (from.kind === "unseen") return withAnyUnseen(to);
  if (isPrimitiveType(to))
    return from.kind === to.kind || (isPrimitiveType(from) && (from.kind === "string" || to.kind === "string"))
      ? to
      : undefined;
  if (isSequenceType(to) ? !isSequenceType(from) : !isMappingType(from)) return undefined;
  if (isCollectionType(to)) {
    const parts = partsOf(from).map((part) => resultType(part, to.element));
    if (!parts.every((part) => part !== undefined)) return undefined;
    return { kind: to.kind, element: parts.length === 0 ? to.element : (unify(parts) ?? UNSEEN_TYPE) };
  }
  if (!mentions(to, "dynamic")) return to;
  if (to.kind === "object" && from.kind === "object")
    return objectType(
      [...to.attributes].map(([name, part]) => [name, resultType(from.attributes.get(name) ?? part, part) ?? part]),
    );
  if (to.kind === "tuple" && from.kind === "tuple")
    return tupleType(to.items.map((part, at) => resultType(from.items[at] ?? part, part) ?? part));
  return mapParts(to, withAnyUnseen);
}

function convertSequence(value: Sequence, to: Type): Value {
  if (to.kind === "tuple") {
    if (value.kind !== "tuple") return unseen(withAnyUnseen(to));
    if (value.items.length !== to.items.length) fail();
    return sequence(to.items.map((type, at) => convert(value.items[at] ?? UNSEEN, type)));
  }
  if (to.kind !== "list" && to.kind !== "set") fail();
  if (to.kind === "list" && !hasKnownLength(value))
    return unknownFrom([value], resultType(typeOf(value), to) ?? fail(), {});
  const { members, element } = convertMembers(value, to);
  return to.kind === "set" ? setOf(members, element) : sequence(members, listType(element));
}

function convertMapping(value: Mapping, to: Type): Value {
  if (to.kind === "object") return convertToObject(value, to);
  if (to.kind !== "map") fail();
  const { members, element } = convertMembers(value, to);
  return mapping(new Map(sortedKeys(value).map((key, at) => [key, members[at] ?? UNSEEN])), mapType(element));
}

function convertToObject(value: Mapping, to: ObjectConstraint): Value {
  const entries = new Map<string, Value>();
  for (const [name, type] of to.attributes) {
    const given = value.entries.get(name);
    const fallback = to.optional?.get(name);
    const member = !given || (given.kind === "null" && fallback) ? (fallback ?? fail()) : given;
    entries.set(name, convert(member, type));
  }
  return mapping(entries);
}

function convertMembers(value: Sequence | Mapping, to: CollectionType): { members: Value[]; element: Type } {
  const members = membersOf(value).map((member) => convert(member, to.element));
  if (!mentions(to.element, "dynamic")) return { members, element: to.element };
  if (members.length === 0) return { members, element: partsOf(resultType(typeOf(value), to) ?? to)[0] ?? to.element };
  const types = members.map(typeOf);
  const element = unify(types) ?? fail();
  if (types.every((type) => sameType(type, element))) return { members, element };
  const alike = members.map((member) => convert(member, element));
  if (!mentions(element, "dynamic")) return { members: alike, element };
  // What Terraform makes of a structure beside a value of no type depends on the path that it takes.
  const settled = unify(alike.map(typeOf)) ?? UNSEEN_TYPE;
  return {
    members: alike,
    element: alike.every((member) => sameType(typeOf(member), settled)) ? settled : UNSEEN_TYPE,
  };
}
