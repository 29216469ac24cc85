/** Functions that measure a collection, search it or pick from it, and so look at only a part of it. */
import { fail, spend } from "../domain/budget";
import { convert } from "../domain/convert";
import { equals } from "../domain/equality";
import { graphemesOf, isOpen, isVague } from "../domain/facts";
import { hasKnownLength, lengthOf } from "../domain/sets";
import { unknownFrom } from "../domain/trail";
import {
  BOOL,
  DYNAMIC,
  isCollectionType,
  listType,
  mentions,
  NUMBER,
  partsOf,
  sameType,
  type Type,
  UNSEEN_SEQUENCE,
  UNSEEN_TYPE,
} from "../domain/types";
import { unify } from "../domain/unify";
import { bool, isMapping, isSequence, nullOf, number, typeOf, unknown, type Value, weightOf } from "../domain/value";
import { type Arguments, type Builtins, itemsIn } from "./builtin";

function length(value: Value): Value | undefined {
  if (value.kind === "string") return number(graphemesOf(value.value).length);
  if (isSequence(value) || isMapping(value)) return lengthOf(value);
  const type = typeOf(value);
  if (type.kind === "tuple" || type.kind === "object") return number(partsOf(type).length);
  if (type.kind === "number" || type.kind === "bool") fail();
  if (value.kind !== "unknown" || type.kind === "unseen") return undefined;
  const { prefix = "", min = 0, max = Number.POSITIVE_INFINITY, vague = false } = value.facts;
  if (type.kind === "dynamic") return unknown(NUMBER, value.trail, { vague });
  if (isCollectionType(type)) return unknown(NUMBER, value.trail, { notNull: true, min, max, vague });
  return unknown(NUMBER, value.trail, { min: graphemesOf(prefix).length, vague });
}

function elementType(args: Arguments): Type {
  const type = typeOf(args.at(0));
  if (isCollectionType(type)) return type.element;
  const place = args.all[1] ?? number(0);
  if (type.kind !== "tuple" || place.kind === "unseen") return UNSEEN_TYPE;
  return place.kind === "number" ? (type.items.at(place.value % type.items.length) ?? DYNAMIC) : DYNAMIC;
}

function commonType(args: Arguments): Type {
  const types = args.all.map(typeOf);
  return unify(types) ?? (types.some((type) => mentions(type, "dynamic")) ? UNSEEN_TYPE : fail());
}

function orderedItems(value: Value): readonly Value[] {
  return value.kind === "set" ? fail() : itemsIn(value);
}

/** Structures are compared whole. */
function spendOnSearch(args: Arguments): void {
  if (weightOf(args.at(1)) > 1) spend(weightOf(args.at(0)) >> 1);
}

export const pickingFunctions: Builtins = {
  length: {
    takes: [DYNAMIC],
    returns: NUMBER,
    reads: "little",
    sees: "anything",
    marks: "outer",
    call: (args) => length(args.at(0)),
  },
  element: {
    takes: [DYNAMIC, NUMBER],
    returns: elementType,
    reads: "little",
    sees: "parts",
    marks: "outer",
    givesNull: true,
    call(args) {
      const items = orderedItems(args.at(0));
      return items.at(args.whole(1) % items.length) ?? fail();
    },
  },
  one: {
    takes: [DYNAMIC],
    returns: elementType,
    reads: "little",
    sees: "parts",
    givesNull: true,
    call(args) {
      const collection = args.at(0);
      if (!isSequence(collection)) fail();
      if (!hasKnownLength(collection)) return unknownFrom([collection], elementType(args), {});
      return collection.items.length > 1 ? fail() : (collection.items[0] ?? nullOf(elementType(args)));
    },
  },
  coalesce: {
    takes: [DYNAMIC],
    rest: DYNAMIC,
    returns: commonType,
    sees: "anything",
    takesNull: true,
    call(args) {
      const type = commonType(args);
      for (const argument of args.all) {
        const value = convert(argument, type);
        if (isOpen(value)) return unknownFrom([value], type, { vague: isVague(value) });
        if (value.kind !== "null" && !(value.kind === "string" && value.value === "")) return value;
      }
      return fail();
    },
  },
  coalescelist: {
    takes: [DYNAMIC],
    rest: DYNAMIC,
    returns: UNSEEN_SEQUENCE,
    reads: "little",
    sees: "anything",
    takesNull: true,
    call(args) {
      for (const value of args.all) {
        if (value.kind === "unseen") return undefined;
        if (value.kind === "unknown") return unknownFrom([value], DYNAMIC);
        if (value.kind === "null" && value.type.kind === "dynamic") fail();
        if (value.kind !== "null" && orderedItems(value).length > 0) return value;
      }
      return fail();
    },
  },
  contains: {
    takes: [DYNAMIC, DYNAMIC],
    returns: BOOL,
    sees: "parts",
    takesNull: true,
    call(args) {
      spendOnSearch(args);
      if (sameType(typeOf(args.at(1)), DYNAMIC)) return undefined;
      return anyOf(args.items(0).map((item) => equals(args.at(1), item)));
    },
  },
  index: {
    takes: [DYNAMIC, DYNAMIC],
    returns: NUMBER,
    sees: "parts",
    call(args) {
      spendOnSearch(args);
      for (const [at, item] of orderedItems(args.at(0)).entries()) {
        const same = equals(item, args.at(1));
        if (same.kind !== "bool") return unknownFrom([same], NUMBER);
        if (same.value) return number(at);
      }
      return fail();
    },
  },
  anytrue: { takes: [listType(BOOL)], returns: BOOL, sees: "parts", call: (args) => anyOf(args.items(0)) },
  alltrue: {
    takes: [listType(BOOL)],
    returns: BOOL,
    sees: "parts",
    call(args) {
      const deciding = args.items(0).find((item) => item.kind !== "bool" || !item.value);
      return deciding && isOpen(deciding) ? unknownFrom([deciding], BOOL) : bool(!deciding);
    },
  },
};

function anyOf(tests: readonly Value[]): Value | undefined {
  if (tests.some((test) => test.kind === "bool" && test.value)) return bool(true);
  if (tests.some((test) => test.kind === "unseen")) return undefined;
  return tests.some(isOpen) ? unknownFrom(tests, BOOL) : bool(false);
}
