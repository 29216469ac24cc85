/** Attributes, indexes and splats. These give `undefined` where Terraform fails, which `try` meets often. */
import { spend, unlessFailing } from "../domain/budget";
import { isOpen } from "../domain/facts";
import { marked, markedLike } from "../domain/marks";
import { unknownFrom } from "../domain/trail";
import {
  DYNAMIC,
  isPrimitiveType,
  isSequenceType,
  listType,
  NUMBER,
  STRING,
  type Type,
  tupleType,
  UNSEEN_SEQUENCE,
  UNSEEN_TYPE,
} from "../domain/types";
import {
  isMapping,
  isSequence,
  sequence,
  typeOf,
  UNSEEN,
  type Unknown,
  unknown,
  unseen,
  type Value,
} from "../domain/value";
import { operand } from "./operators";

export function attribute(base: Value, name: string): Value | undefined {
  if (isMapping(base)) {
    const member = base.entries.get(name);
    return member && marked(member, base.marks);
  }
  if (!isOpen(base)) return undefined;
  const type = typeOf(base);
  if (type.kind === "object") return partOf(base, type.attributes.get(name));
  if (type.kind === "map") return partOf(base, type.element);
  return partOf(base, type.kind === "dynamic" ? DYNAMIC : type.kind === "unseen" ? UNSEEN_TYPE : undefined);
}

/** A part of a value that is unknown or unseen as a whole. */
function partOf(base: Value, type: Type | undefined): Value | undefined {
  if (base.kind !== "unknown") return marked(type ? unseen(type) : UNSEEN, base.marks);
  // The type may come from another version of the provider than the user's.
  if (!type) return base.type.kind === "object" ? UNSEEN : undefined;
  return marked(unknown(type, base.trail, { vague: base.type.kind === "unseen" }), base.marks);
}

export function index(base: Value, key: Value): Value | undefined {
  if (base.kind === "null" || key.kind === "null") return undefined;
  const kind = isMapping(base) || isSequence(base) ? base.kind : typeOf(base).kind;
  if (kind === "unseen") return partOf(base, UNSEEN_TYPE);
  if (kind === "dynamic" || (key.kind === "unknown" && key.type.kind === "dynamic"))
    return marked(unknownFrom([base, key], DYNAMIC), base.marks);
  if (kind === "set" || kind === "string" || kind === "number" || kind === "bool") return undefined;

  const wanted = kind === "list" || kind === "tuple" ? NUMBER : STRING;
  const at = key.kind === wanted.kind ? key : unlessFailing(() => operand(key, wanted));
  if (!at) return undefined;
  const found =
    at.kind === "string"
      ? attribute(base, at.value)
      : at.kind === "number"
        ? item(base, at.value)
        : anyMember(base, at);
  return found && marked(found, kind === "object" ? undefined : key.marks);
}

function item(base: Value, at: number): Value | undefined {
  if (isSequence(base)) {
    const member = base.items[at];
    return member && marked(member, base.marks);
  }
  const type = typeOf(base);
  return partOf(base, type.kind === "tuple" ? type.items[at] : type.kind === "list" ? type.element : undefined);
}

function anyMember(base: Value, key: Value): Value {
  const type = base.kind === "object" || base.kind === "tuple" ? DYNAMIC : typeOf(base);
  const element = "element" in type ? type.element : undefined;
  if (key.kind === "unknown") return marked(unknownFrom([key], element ?? DYNAMIC, {}), base.marks);
  if (base.kind === "unknown") return marked(unknown(element ?? UNSEEN_TYPE, base.trail), base.marks);
  return marked(unseen(element ?? UNSEEN_TYPE), base.marks);
}

export function splat(base: Value, each: (member: Value) => Value | undefined): Value | undefined {
  if (base.kind === "unseen") return marked(unseen(UNSEEN_SEQUENCE), base.marks);
  if (base.kind === "null") return isSequenceType(base.type) ? undefined : markedLike(sequence([]), [base]);
  if (base.kind === "unknown" && (!base.facts.notNull || isSequenceType(base.type) || base.type.kind === "unseen")) {
    const result = splatUnknown(base, each);
    return result && marked(result, base.marks);
  }
  const members = isSequence(base) ? base.items : [base];
  spend(members.length);
  const results = members.map(each);
  if (!results.every((result) => result !== undefined)) return undefined;
  if (base.kind !== "list" && base.kind !== "set") return marked(sequence(results), base.marks);
  const sample = results[0] ?? each(unseen(elementOf(typeOf(base))));
  return marked(sequence(results, listType(sample ? typeOf(sample) : UNSEEN_TYPE)), base.marks);
}

function elementOf(type: Type): Type {
  return "element" in type ? type.element : UNSEEN_TYPE;
}

function splatUnknown(base: Unknown, each: (member: Value) => Value | undefined): Value | undefined {
  const { type, trail, facts } = base;
  if (type.kind === "unseen" || (facts.vague && isPrimitiveType(type))) return UNSEEN;
  if (!isSequenceType(type)) return unknown(DYNAMIC, trail);
  const results = (type.kind === "tuple" ? type.items : [elementOf(type)]).map((part) => each(unknown(part, trail)));
  if (!results.every((result) => result !== undefined)) return undefined;
  const types = results.map(typeOf);
  if (type.kind === "tuple") return unknown(tupleType(types), trail, { notNull: true });
  return unknown(listType(types[0] ?? UNSEEN_TYPE), trail, { ...facts, notNull: true });
}
