/** Whether a deployed value and a planned one are the same, also where they are out of sight. */
import { byIdentity } from "../text/memo";
import { descend } from "../values/domain/budget";
import { hasMark, hasUnseen } from "../values/domain/inspect";
import { mentions, sameType } from "../values/domain/types";
import { isMapping, isSequence, type Mapping, pairsOf, typeOf, type Value } from "../values/domain/value";
import type { Likeness } from "./change";
import { differsInRandomParts, isFixed, showsDifferences } from "./distinct-terms";
import { likenessOfStrings } from "./string-likeness";
import {
  choiceIn,
  digestOf,
  FAILS,
  haveLikeTries,
  isComparable,
  membersOfSet,
  onlyGainsTry,
  piecesOf,
  termOf,
  unconverted,
} from "./terms";

/** An unknown is different, since Terraform plans it as a change. Must run inside a cell. */
export function likenessOf(before: Value, after: Value): Likeness {
  return compared(before, after, true);
}

/** For an argument of any type. Its type is stored with it, so even a null of another type is a change. */
export function typedLikenessOf(before: Value, after: Value): Likeness {
  const likeness = likenessOf(before, after);
  return likeness === "same" && !hasUnseen(before) && !hasUnseen(after) ? ofTypes(before, after, true) : likeness;
}

/** For values that need not be deployed and planned at one address: an unknown may turn out the same. */
export function looseLikenessOf(before: Value, after: Value): Likeness {
  return compared(before, after, false);
}

/** Whether the same parts of two values are sensitive. Terraform counts it as a change if not. */
export function isEquallySensitive(before: Value, after: Value): boolean {
  if (!hasMark(before) && !hasMark(after)) return true;
  return descend(() => {
    const isSame = (member: Value, other: Value | undefined): boolean => !other || isEquallySensitive(member, other);
    const isSameAtTop = !before.marks?.sensitive === !after.marks?.sensitive;
    if (isSequence(before) && isSequence(after))
      return isSameAtTop && before.items.every((item, at) => isSame(item, after.items[at]));
    if (isMapping(before) && isMapping(after))
      return isSameAtTop && pairsOf(before).every(([key, member]) => isSame(member, after.entries.get(key)));
    return hasMark(before) === hasMark(after);
  });
}

/**
 * The pairs of values that may be the deployed and the planned one, and differ. There are several where something out
 * of sight picks the same option in both versions, as `local.sizes[terraform.workspace]` does.
 */
export function casesOf(before: Value, after: Value): [before: Value, after: Value][] {
  const [first, second] = [choiceIn(unconverted(before)), choiceIn(unconverted(after))];
  if (!first || !second || compared(first.selector, second.selector, false) !== "same") return [[before, after]];
  const cases = pairsOf(first.options).flatMap(([label, option]) => {
    const other = second.options.entries.get(label);
    return other && compared(option, other, false) !== "same" ? descend(() => casesOf(option, other)) : [];
  });
  // Options are not converted to the argument's type, so only those of that very type can stand for it.
  const isTyped = (value: Value): boolean => value.kind === typeOf(after).kind;
  return cases.length > 0 && cases.flat().every(isTyped) ? cases : [[before, after]];
}

/** `isExact` tells a list from a tuple, as an argument of any type does. What a value is made from is not held to that. */
function compared(before: Value, after: Value, isExact: boolean): Likeness {
  if (after.kind === "unknown") return isExact ? "different" : "unsure";
  if (before === after && before.kind !== "unseen") return "same";
  if ("value" in before && "value" in after) return before.value === after.value ? "same" : "different";
  const known = (isExact ? exactLikenesses : looseLikenesses)(after);
  const likeness = known.get(before) ?? ofParts(before, after, isExact);
  known.set(before, likeness);
  return likeness;
}

// Values share their parts, and many chains pass through one large value, so the same pair comes up again and again.
const exactLikenesses = byIdentity((_after: Value) => new WeakMap<Value, Likeness>());
const looseLikenesses = byIdentity((_after: Value) => new WeakMap<Value, Likeness>());

function ofParts(before: Value, after: Value, isExact: boolean): Likeness {
  return descend(() => {
    const [a, b] = [unconverted(before), unconverted(after)];
    const isOpen = before.kind === "unseen" || after.kind === "unseen";
    if (isOpen && digestOf(a) === digestOf(b) && isComparable(digestOf(a))) return "same";
    if (onlyGainsTry(a, b)) return "same";
    const [ours, theirs] = [membersOfSet(a), membersOfSet(b)];
    if (ours && theirs && ours.length + theirs.length > 0) return ofSets(ours, theirs, isExact);
    if (a.kind === "unseen" || b.kind === "unseen") {
      const likeness = ofUnseen(a, b);
      return likeness === "unsure" && differsInRandomParts(a, b) ? "different" : likeness;
    }
    return ofKnown(a, b, isExact && !isOpen);
  });
}

function ofKnown(a: Value, b: Value, isExact: boolean): Likeness {
  if (b.kind === "unknown" || ("value" in a && "value" in b)) return compared(a, b, isExact);
  if (isExact && a.kind !== b.kind) return "different";
  if (a.kind === "null" && b.kind === "null") return "same";
  if (isSequence(a) && isSequence(b)) {
    if (a.items.length !== b.items.length) return "different";
    if (a.items.length === 0) return ofTypes(a, b, isExact);
    return ofAll(a.items.map((item, at) => compared(item, b.items[at] as Value, isExact)));
  }
  if (!isMapping(a) || !isMapping(b) || a.entries.size !== b.entries.size) return "different";
  if (a.entries.size === 0) return ofTypes(a, b, isExact);
  return ofAll(
    pairsOf(a).map(([key, member]) => {
      const other = b.entries.get(key);
      return other ? compared(member, other, isExact) : "different";
    }),
  );
}

function ofTypes(a: Value, b: Value, isExact: boolean): Likeness {
  const [ours, theirs] = [typeOf(a), typeOf(b)];
  const isSettled = !mentions(ours, "unseen") && !mentions(theirs, "unseen");
  return isExact && isSettled && !sameType(ours, theirs) ? "different" : "same";
}

/** Of parts that must all be the same. */
function ofAll(parts: readonly Likeness[]): Likeness {
  return parts.includes("different") ? "different" : parts.includes("unsure") ? "unsure" : "same";
}

/** Of cases of which one holds. */
function ofAny(cases: readonly Likeness[]): Likeness {
  const [first = "unsure"] = cases;
  return cases.every((each) => each === first) ? first : "unsure";
}

function ofSets(ours: readonly Value[], theirs: readonly Value[], isExact: boolean): Likeness {
  const among = (some: readonly Value[], others: readonly Value[], likeness: typeof likenessOf): Likeness[] => {
    const digests = new Set(others.map(digestOf).filter(isComparable));
    return some.map((member) => {
      if (digests.has(digestOf(member))) return "same";
      const found = others.map((other) => likeness(member, other));
      return found.includes("same") ? "same" : found.includes("unsure") ? "unsure" : "different";
    });
  };
  const added = ofAll(among(theirs, ours, (member, other) => compared(other, member, isExact)));
  if (added === "different") return added;
  return ofAll([added, ...among(ours, theirs, (member, other) => compared(member, other, isExact))]);
}

function ofUnseen(a: Value, b: Value): Likeness {
  const [first, second] = [choiceIn(a), choiceIn(b)];
  if (first && second && compared(first.selector, second.selector, false) === "same")
    return ofChoices(first.options, second.options);
  const options = (first ?? second)?.options;
  if (options) {
    const cases = pairsOf(options)
      .filter(([, option]) => option !== FAILS)
      .map(([, option]) => (first ? compared(option, b, false) : compared(a, option, false)));
    return ofAny(cases) === "different" ? "different" : "unsure";
  }
  const [ours, theirs] = [termOf(a), termOf(b)];
  if (ours?.operation === "join" || theirs?.operation === "join")
    return a.kind === "null" || b.kind === "null"
      ? "different"
      : likenessOfStrings(piecesOf(a), piecesOf(b), looseLikenessOf);
  if (ours && ours.operation === theirs?.operation && ours.operands.length === theirs.operands.length) {
    // An option that one version lacks is what `try` may get over.
    if (ours.operation === "try()" || ours.operation === "can()") return ofForgiving(ours.operands, theirs.operands);
    const likeness = ofAll(ours.operands.map((each, at) => compared(each, theirs.operands[at] as Value, false)));
    if (likeness === "same" || (likeness === "different" && showsDifferences(ours, theirs))) return likeness;
  }
  return isFixed(a) && isFixed(b) ? "different" : "unsure";
}

function ofForgiving(ours: readonly Value[], theirs: readonly Value[]): Likeness {
  const isSame = ours.every((each, at) => {
    const other = theirs[at] as Value;
    const [first, second] = [choiceIn(each), choiceIn(other)];
    const failsAlike = first?.options.entries.size === second?.options.entries.size && haveLikeTries(each, other);
    return failsAlike && compared(each, other, false) === "same";
  });
  return isSame ? "same" : "unsure";
}

/** An option that only one version has cannot be the one that is picked in both. */
function ofChoices(ours: Mapping, theirs: Mapping): Likeness {
  return ofAny(
    pairsOf(ours).flatMap(([label, option]) => {
      const other = theirs.entries.get(label);
      return other && !(option === FAILS && other === FAILS) ? compared(option, other, false) : [];
    }),
  );
}
