/** Functions on sets. */
import { fail, spend } from "../domain/budget";
import { convert } from "../domain/convert";
import { factsOf, isOpen, isVague } from "../domain/facts";
import { hasUnknown } from "../domain/inspect";
import { fingerprint, hasKnownLength, setOf } from "../domain/sets";
import { unknownFrom } from "../domain/trail";
import { DYNAMIC, listType, partsOf, setType, type Type, tupleType, UNSEEN_TYPE } from "../domain/types";
import { unify } from "../domain/unify";
import { isSequence, sequence, typeOf, unseen, type Value } from "../domain/value";
import { type Arguments, type Builtin, type Builtins, itemsIn } from "./builtin";

const ANY_SET = setType(DYNAMIC);

function memberType(value: Value): Type {
  const type = typeOf(value);
  return type.kind === "unseen" ? UNSEEN_TYPE : (unify(partsOf(type)) ?? fail());
}

function commonMemberType(args: Arguments): Type {
  const telling = args.all.filter((set) => !(isSequence(set) && set.items.length === 0 && memberType(set) === DYNAMIC));
  return unify(telling.map(memberType)) ?? fail();
}

function operation(combine: (first: readonly Value[], others: (readonly Value[])[]) => readonly Value[]): Builtin {
  return {
    takes: [ANY_SET],
    rest: ANY_SET,
    returns: (args) => setType(commonMemberType(args)),
    call(args) {
      const element = commonMemberType(args);
      const [first = [], ...others] = args.all.map((set) => itemsIn(set).map((item) => convert(item, element)));
      return setOf(combine(first, others), element);
    },
  };
}

function keeping(inOthers: boolean): Builtin {
  return operation((first, others) => {
    spend((first.length * others.length) >> 1);
    const known = others.map((members) => new Set(members.map(fingerprint)));
    return first.filter((member) => known.every((set) => set.has(fingerprint(member)) === inOthers));
  });
}

function setproduct(args: Arguments): Value | undefined {
  if (args.all.some((value) => value.kind === "unknown" && value.type.kind === "dynamic"))
    return unknownFrom(args.all.filter(isOpen), DYNAMIC);
  const members = args.all.map(memberType);
  const kinds = args.all.map((value) => (isSequence(value) ? value.kind : typeOf(value).kind));
  if (kinds.includes("unseen")) return undefined;
  const type = (kinds.includes("set") ? setType : listType)(tupleType(members));
  const open = args.all.filter((value) => isOpen(value) || (isSequence(value) && !hasKnownLength(value)));
  if (open.some(isVague) || !open.every(hasUnknown)) return unseen(type);
  if (open.length > 0) return unknownFrom(open, type, { notNull: true, ...productBounds(args.all) });

  const lengths = args.all.map((value) => itemsIn(value).length);
  const size = lengths.includes(0) ? 0 : lengths.reduce((product, length) => product * length);
  spend(size * args.all.length * 2);
  const columns = args.all.map((value, at) => itemsIn(value).map((item) => convert(item, members[at] ?? DYNAMIC)));
  const tuples = Array.from({ length: size }, (_, row) => {
    // The last column changes with every row.
    let rowsPerItem = size;
    return sequence(
      columns.map((column) => {
        rowsPerItem /= column.length;
        return column[Math.floor(row / rowsPerItem) % column.length] ?? fail();
      }),
    );
  });
  return type.kind === "set" ? setOf(tuples, type.element) : sequence(tuples, type);
}

function productBounds(values: readonly Value[]): { min?: number; max?: number } {
  const sizes = values.map((value) => {
    const type = typeOf(value);
    return type.kind === "tuple" ? type.items.length : (factsOf(value).max ?? Number.POSITIVE_INFINITY);
  });
  const max = sizes.reduce((product, size) => product * size, 1);
  // Terraform gives up on bounds beyond these.
  return sizes.some((size) => size > 1024) || max > 2048 ? {} : { min: Math.min(max, 1), max };
}

export const setFunctions: Builtins = {
  setunion: { ...operation((first, others) => [first, ...others].flat()), sees: "parts" },
  setintersection: keeping(true),
  setsubtract: keeping(false),
  setproduct: {
    takes: [DYNAMIC, DYNAMIC],
    rest: DYNAMIC,
    returns: UNSEEN_TYPE,
    sees: "anything",
    marks: "outer",
    call: setproduct,
  },
};
