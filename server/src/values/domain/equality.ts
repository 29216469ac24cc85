import { descend } from "./budget";
import { factsOf, isOpen, isVague } from "./facts";
import { hasUnseen, isWhollyKnown } from "./inspect";
import { fingerprint } from "./sets";
import { unknownFrom } from "./trail";
import { BOOL, isCollectionType, mayBeSameType, mentions, sameType } from "./types";
import { bool, FALSE, isMapping, membersOf, sortedKeys, TRUE, typeOf, type Unknown, unseen, type Value } from "./value";

const UNSEEN_BOOL = unseen(BOOL);

/** `a == b`, whatever their marks. */
export function equals(a: Value, b: Value): Value {
  if ("value" in a && "value" in b) return bool(a.value === b.value);
  if (a.kind === "unseen" || b.kind === "unseen") return UNSEEN_BOOL;
  if (a.kind === "unknown") return b.kind === "unknown" ? unknownFrom([a], BOOL) : equalsUnknown(a, b);
  if (b.kind === "unknown") return equalsUnknown(b, a);
  if (a.kind === "null" || b.kind === "null") return bool(a.kind === b.kind);

  const [ours, theirs] = [typeOf(a), typeOf(b)];
  if (!mayBeSameType(ours, theirs)) return FALSE;
  if (mentions(ours, "unseen") || mentions(theirs, "unseen")) return UNSEEN_BOOL;
  if (hasUnknownType(a) || hasUnknownType(b)) return unknownFrom([a, b], BOOL);
  if (!sameType(ours, theirs)) return FALSE;
  if (isWhollyKnown(a) && isWhollyKnown(b)) return bool(fingerprint(a) === fingerprint(b));
  return descend(() => equalsInParts(a, b));
}

function hasUnknownType(value: Value): boolean {
  if (value.kind === "unknown") return mentions(value.type, "dynamic");
  return !isWhollyKnown(value) && descend(() => membersOf(value).some(hasUnknownType));
}

function equalsUnknown(open: Unknown, known: Value): Value {
  const { notNull, prefix = "", min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = open.facts;
  const undecided = isVague(open) || hasUnseen(known) ? UNSEEN_BOOL : unknownFrom([open], BOOL);
  if (known.kind === "null") return notNull ? FALSE : undecided;
  const type = typeOf(known);
  if (!mayBeSameType(open.type, type)) return FALSE;
  if (mentions(open.type, "unseen") || mentions(type, "unseen")) return UNSEEN_BOOL;
  if (!mentions(open.type, "dynamic") && !sameType(open.type, type)) return FALSE;
  if (known.kind === "string" && !known.value.startsWith(prefix)) return FALSE;
  if (known.kind !== "number" && !isCollectionType(type)) return undecided;
  const size = factsOf(known);
  return (size.max ?? max) < min || (size.min ?? min) > max ? FALSE : undecided;
}

function equalsInParts(a: Value, b: Value): Value {
  const [ours, theirs] = [membersOf(a), membersOf(b)];
  if (a.kind === "set") {
    const open = [...ours, ...theirs].filter(isOpen);
    return open.length > 0 && !hasUnseen(a) && !hasUnseen(b) ? unknownFrom(open, BOOL) : UNSEEN_BOOL;
  }
  if (ours.length !== theirs.length) return FALSE;
  if (isMapping(a) && isMapping(b) && sortedKeys(a).some((key) => !b.entries.get(key))) return UNSEEN_BOOL;
  const unequal = ours.map((member, at) => equals(member, theirs[at] ?? member)).filter((result) => result !== TRUE);
  const [first = TRUE] = unequal;
  // Terraform stops at the first part that is not equal, and takes the parts of a mapping in no fixed order.
  return isMapping(a) && unequal.some((result) => result.kind !== first.kind) ? UNSEEN_BOOL : first;
}
