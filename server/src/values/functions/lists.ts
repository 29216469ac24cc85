/** Functions that make a list. */
import { descend, fail, spend } from "../domain/budget";
import { convert } from "../domain/convert";
import { factsOf, isOpen, isVague } from "../domain/facts";
import { hasUnknown, isWhollyKnown } from "../domain/inspect";
import { markedLike } from "../domain/marks";
import { rounded } from "../domain/numbers";
import { fingerprint, hasKnownLength } from "../domain/sets";
import { unknownFrom } from "../domain/trail";
import {
  DYNAMIC,
  isSequenceType,
  listType,
  NUMBER,
  partsOf,
  STRING,
  type Type,
  tupleType,
  UNSEEN_SEQUENCE,
} from "../domain/types";
import { unify } from "../domain/unify";
import { byCodePoint, isSequence, sequence, typeOf, unseen, type Value } from "../domain/value";
import { type Arguments, type Builtins, itemsIn, STRINGS, stringList, textIn } from "./builtin";

const ANY_LIST = listType(DYNAMIC);
/** Terraform refuses a longer `range`. */
const LONGEST_RANGE = 1024;

function firstType(args: Arguments): Type {
  return typeOf(args.at(0));
}

function concatType(args: Arguments): Type {
  const types = args.all.map(typeOf);
  if (types.some((type) => type.kind === "unseen")) return UNSEEN_SEQUENCE;
  const common = types.every((type) => type.kind === "list") ? unify(types) : undefined;
  if (common) return common;
  const open = args.all.filter((value) => isOpen(value) && typeOf(value).kind !== "tuple");
  if (open.length > 0) return open.some((value) => value.kind === "unknown") ? DYNAMIC : UNSEEN_SEQUENCE;
  return tupleType(args.all.flatMap((value) => (isSequence(value) ? value.items.map(typeOf) : partsOf(typeOf(value)))));
}

function reversedType(args: Arguments): Type {
  const type = firstType(args);
  if (type.kind === "tuple") return tupleType(type.items.toReversed());
  return "element" in type ? listType(type.element) : UNSEEN_SEQUENCE;
}

function sliceType(args: Arguments): Type {
  const [type, from, to] = [firstType(args), args.at(1), args.at(2)];
  if (type.kind !== "tuple") return type.kind === "list" ? type : UNSEEN_SEQUENCE;
  if (from.kind === "number" && to.kind === "number") return tupleType(type.items.slice(from.value, to.value));
  return from.kind === "unknown" || to.kind === "unknown" ? DYNAMIC : UNSEEN_SEQUENCE;
}

function flatten(value: Value): Value | undefined {
  const items: Value[] = [];
  const opened: Value[] = [];
  const closed: Value[] = [];
  const add = (member: Value): void => {
    const type = isOpen(member) ? typeOf(member) : STRING;
    if (isSequence(member) && hasKnownLength(member)) {
      opened.push(member);
      spend(member.items.length);
      descend(() => member.items.forEach(add));
    } else if (isSequence(member) || isSequenceType(type) || type.kind === "dynamic" || type.kind === "unseen")
      closed.push(member);
    else items.push(member);
  };
  if (!isSequence(value)) fail();
  add(value);
  if (closed.length === 0) return markedLike(sequence(items), opened);
  const causes = closed.filter((member) => hasUnknown(member) && typeOf(member).kind !== "unseen");
  return markedLike(causes.length > 0 ? unknownFrom(causes, DYNAMIC) : unseen(UNSEEN_SEQUENCE), [...opened, ...closed]);
}

function range(args: Arguments): Value {
  const count = args.all.length;
  const [start, end] = count === 1 ? [0, args.number(0)] : [args.number(0), args.number(1)];
  const step = count === 3 ? args.number(2) : end < start ? -1 : 1;
  const length = end === start ? 0 : Math.ceil((end - start) / step);
  if (count > 3 || !(length >= 0 && length <= LONGEST_RANGE)) fail();
  // Whether the last of several fractions falls short of the end is a matter of rounding.
  if (!Number.isInteger(step * 1024)) return unseen(listType(NUMBER));
  spend(length);
  return sequence(
    Array.from({ length }, (_, at) => rounded(start + at * step)),
    listType(NUMBER),
  );
}

export const listFunctions: Builtins = {
  concat: {
    takes: [DYNAMIC],
    rest: DYNAMIC,
    returns: concatType,
    sees: "parts",
    marks: "outer",
    call(args) {
      if (args.all.some((value) => value.kind === "set")) fail();
      const type = args.all.every((value) => value.kind === "list") ? unify(args.all.map(typeOf)) : undefined;
      const items = args.all.flatMap((value) => itemsIn(type ? convert(value, type) : value));
      spend(items.length);
      return sequence(items, type);
    },
  },
  flatten: {
    takes: [DYNAMIC],
    returns: (args) => (args.at(0).kind === "unknown" ? DYNAMIC : UNSEEN_SEQUENCE),
    sees: "parts",
    marks: "outer",
    call: (args) => flatten(args.at(0)),
  },
  compact: {
    takes: [STRINGS],
    returns: STRINGS,
    call: (args) =>
      sequence(
        args.items(0).filter((item) => item.kind === "string" && item.value !== ""),
        STRINGS,
      ),
  },
  distinct: {
    takes: [ANY_LIST],
    returns: firstType,
    call: (args) =>
      sequence([...new Map(args.items(0).map((item) => [fingerprint(item), item])).values()], firstType(args)),
  },
  reverse: {
    takes: [DYNAMIC],
    returns: reversedType,
    sees: "parts",
    marks: "outer",
    call: (args) => sequence(args.items(0).toReversed(), reversedType(args)),
  },
  slice: {
    takes: [DYNAMIC, NUMBER, NUMBER],
    returns: sliceType,
    reads: "little",
    sees: "parts",
    marks: "outer",
    call(args) {
      const [items, from, to] = [args.items(0), args.whole(1), args.whole(2)];
      if (args.at(0).kind === "set" || from < 0 || from > to || to > items.length) fail();
      spend((to - from) >> 3);
      return sequence(items.slice(from, to), sliceType(args));
    },
  },
  sort: {
    takes: [STRINGS],
    returns: STRINGS,
    reads: "all",
    sees: "anything",
    call(args) {
      const list = args.at(0);
      if (isWhollyKnown(list)) return stringList(args.items(0).map(textIn).sort(byCodePoint));
      if (hasUnknown(list)) return unknownFrom([list], STRINGS, { ...factsOf(list), notNull: true });
      return isVague(list)
        ? undefined
        : sequence(
            args.items(0).map(() => unseen(STRING)),
            STRINGS,
          );
    },
  },
  chunklist: {
    takes: [ANY_LIST, NUMBER],
    returns: (args) => listType(firstType(args)),
    sees: "parts",
    marks: "outer",
    call(args) {
      const items = args.items(0);
      const size = args.whole(1) < 0 ? fail() : args.whole(1) || items.length;
      spend(items.length / (size || 1));
      const chunks: Value[] = [];
      for (let at = 0; at < items.length; at += size)
        chunks.push(sequence(items.slice(at, at + size), firstType(args)));
      return sequence(chunks, listType(firstType(args)));
    },
  },
  range: { takes: [NUMBER], rest: NUMBER, returns: listType(NUMBER), call: range },
  matchkeys: {
    takes: [ANY_LIST, ANY_LIST, ANY_LIST],
    returns: firstType,
    reads: "all",
    sees: "parts",
    call(args) {
      const type = unify([typeOf(args.at(1)), typeOf(args.at(2))]) ?? fail();
      const [keys = [], searched = []] = [1, 2].map((at) => itemsIn(convert(args.at(at), type)));
      if (keys.length !== args.items(0).length) fail();
      if (searched.length === 0) return sequence([], firstType(args));
      if (!isWhollyKnown(args.at(0)) || !isWhollyKnown(args.at(1)))
        return unknownFrom(args.all.slice(0, 2), firstType(args));
      if (!isWhollyKnown(args.at(2))) return undefined;
      const wanted = new Set(searched.map(fingerprint));
      return sequence(
        args.items(0).filter((item, at) => wanted.has(fingerprint(keys[at] ?? item))),
        firstType(args),
      );
    },
  },
};
