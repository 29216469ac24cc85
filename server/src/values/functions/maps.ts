/** Functions on maps and objects. */
import { fail, spend } from "../domain/budget";
import { convert } from "../domain/convert";
import { isOpen } from "../domain/facts";
import { isWhollyKnown } from "../domain/inspect";
import { markedLike } from "../domain/marks";
import { unknownFrom } from "../domain/trail";
import {
  DYNAMIC,
  listType,
  mapType,
  objectType,
  STRING,
  sameType,
  type Type,
  tupleType,
  UNSEEN_SEQUENCE,
  UNSEEN_TYPE,
  withAnyUnseen,
} from "../domain/types";
import {
  byCodePoint,
  isMapping,
  type Mapping,
  mapping,
  membersOf,
  pairsOf,
  sequence,
  sortedKeys,
  string,
  typeOf,
  UNSEEN,
  unseen,
  type Value,
} from "../domain/value";
import { type Arguments, type Builtins, itemsIn, STRINGS, stringList, textIn } from "./builtin";

function mappingIn(value: Value): Mapping {
  return isMapping(value) ? value : fail();
}

function sortedAttributes(attributes: ReadonlyMap<string, Type>): [string, Type][] {
  return [...attributes].sort(([a], [b]) => byCodePoint(a, b));
}

function keys(value: Value): Value | undefined {
  if (value.kind === "object") return sequence(sortedKeys(value).map(string));
  if (!isOpen(value)) return stringList(sortedKeys(mappingIn(value)));
  const type = typeOf(value);
  if (type.kind === "object") return sequence(sortedAttributes(type.attributes).map(([name]) => string(name)));
  return type.kind === "unseen" ? undefined : unknownFrom([value], type.kind === "map" ? STRINGS : DYNAMIC);
}

function valuesType(args: Arguments): Type {
  const type = typeOf(args.at(0));
  if (type.kind === "object") return tupleType(sortedAttributes(type.attributes).map(([, part]) => part));
  return type.kind === "map" ? listType(type.element) : UNSEEN_SEQUENCE;
}

function mergedType(args: Arguments): Type {
  const types = args.all.map(typeOf);
  const [first = objectType([])] = types;
  if (types.some((type) => type.kind === "dynamic")) return args.all.some(isUnseen) ? UNSEEN_TYPE : DYNAMIC;
  if (types.every((type) => sameType(type, first))) return first;
  const attributes = new Map<string, Type>();
  for (const value of args.all) {
    const type = typeOf(value);
    if (isMapping(value)) for (const [key, member] of pairsOf(value)) attributes.set(key, typeOf(member));
    else if (value.kind === "null") continue;
    else if (type.kind === "object") for (const [key, part] of type.attributes) attributes.set(key, part);
    else return value.kind === "unknown" && type.kind === "map" ? DYNAMIC : UNSEEN_TYPE;
  }
  return objectType(attributes);
}

function isUnseen(value: Value): boolean {
  return value.kind === "unseen";
}

function merge(args: Arguments): Value {
  const entries = new Map<string, Value>();
  // A null is skipped, mark and all.
  const given = args.all.filter(({ kind }) => kind !== "null");
  const open = given.filter(isOpen);
  if (open.some(({ kind }) => kind === "unknown")) {
    const isUntyped = open.some((value) => typeOf(value).kind === "dynamic");
    return markedLike(unknownFrom(open, isUntyped ? DYNAMIC : mergedType(args), { vague: open.some(isUnseen) }), given);
  }
  if (open.length > 0) return markedLike(unseen(withAnyUnseen(mergedType(args))), given);
  for (const value of given) {
    const added = mappingIn(value).entries;
    spend(added.size);
    for (const key of added.keys()) entries.set(key, added.get(key) ?? UNSEEN);
  }
  const type = args.all.some(({ kind }) => kind === "object") ? undefined : mergedType(args);
  return markedLike(mapping(entries, type?.kind === "map" ? type : undefined), given);
}

function lookedUpType(args: Arguments): Type {
  const [type, key, fallback] = [typeOf(args.at(0)), args.at(1), args.all[2]];
  if (type.kind === "map") return type.element;
  if (type.kind !== "object" || key.kind === "unseen") return type.kind === "dynamic" ? DYNAMIC : UNSEEN_TYPE;
  return key.kind === "string" ? (type.attributes.get(key.value) ?? typeOf(fallback ?? UNSEEN)) : DYNAMIC;
}

function lookup(args: Arguments): Value {
  const [map, key, fallback, extra] = [args.at(0), args.at(1), args.all[2], args.all[3]];
  if (extra || map.kind === "null" || key.kind === "null") fail();
  if (isOpen(map) || isOpen(key)) {
    const type = lookedUpType(args);
    return markedLike(unknownFrom([map, key].filter(isOpen), type, { vague: type.kind === "unseen" }), [map, key]);
  }
  const otherwise = fallback && map.kind === "map" ? convert(fallback, lookedUpType(args)) : fallback;
  return markedLike(mappingIn(map).entries.get(textIn(key)) ?? otherwise ?? fail(), [map, key]);
}

function zippedType(args: Arguments): Type {
  const [names, type] = [args.at(0), typeOf(args.at(1))];
  if (type.kind === "list") return mapType(type.element);
  if (type.kind !== "tuple" || isUnseen(names)) return UNSEEN_TYPE;
  if (!isWhollyKnown(names)) return DYNAMIC;
  return objectType(itemsIn(names).map((name, at) => [textIn(name), type.items[at] ?? fail()]));
}

function zipmap(args: Arguments): Value {
  const [names, values] = [args.items(0), args.items(1)];
  if (args.at(1).kind === "set") fail();
  if (names.some(isOpen)) return unknownFrom([args.at(0)], names.some(isUnseen) ? UNSEEN_TYPE : zippedType(args));
  if (names.length !== values.length) fail();
  const entries = new Map(names.map((name, at) => [textIn(name), values[at] ?? UNSEEN]));
  return markedLike(mapping(entries, args.at(1).kind === "list" ? zippedType(args) : undefined), names);
}

function transpose(args: Arguments): Value {
  const owners = new Map<string, string[]>();
  for (const [key, list] of pairsOf(mappingIn(args.at(0))))
    for (const text of itemsIn(list).map(textIn)) {
      if (!owners.get(text)?.push(key)) owners.set(text, [key]);
    }
  return mapping(new Map([...owners].map(([key, list]) => [key, stringList(list)])), mapType(STRINGS));
}

export const mapFunctions: Builtins = {
  keys: {
    takes: [DYNAMIC],
    returns: UNSEEN_SEQUENCE,
    sees: "anything",
    marks: "outer",
    call: (args) => keys(args.at(0)),
  },
  values: {
    takes: [DYNAMIC],
    returns: valuesType,
    sees: "parts",
    marks: "outer",
    call: (args) =>
      sequence(membersOf(mappingIn(args.at(0))), args.at(0).kind === "map" ? valuesType(args) : undefined),
  },
  merge: {
    takes: [],
    rest: DYNAMIC,
    returns: mergedType,
    sees: "anything",
    marks: "own",
    takesNull: true,
    call: merge,
  },
  lookup: {
    takes: [DYNAMIC, STRING],
    rest: DYNAMIC,
    returns: lookedUpType,
    reads: "little",
    sees: "anything",
    marks: "own",
    takesNull: true,
    givesNull: true,
    call: lookup,
  },
  zipmap: { takes: [STRINGS, DYNAMIC], returns: zippedType, sees: "parts", marks: "outer", call: zipmap },
  transpose: { takes: [mapType(STRINGS)], returns: mapType(STRINGS), call: transpose },
};
