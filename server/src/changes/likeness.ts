/** Whether a deployed value and a planned one are the same, also where they are out of sight. */
import { byIdentity } from "../text/memo";
import { descend } from "../values/domain/budget";
import { hasMark, hasUnseen } from "../values/domain/inspect";
import { mentions, sameType } from "../values/domain/types";
import {
  isMapping,
  isSequence,
  type Mapping,
  membersOf,
  pairsOf,
  string,
  type Term,
  typeOf,
  type Value,
} from "../values/domain/value";
import type { Likeness } from "./change";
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

/** Functions that give another result for other arguments. */
const ONE_TO_ONE =
  /^(?:jsonencode|yamlencode|base64encode|base64gzip|md5|sha\d+|base64sha\d+|file\w*(?:md5|sha\d+|base64))\(\)$/;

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
    return a.kind === "null" || b.kind === "null" ? "different" : ofStrings(piecesOf(a), piecesOf(b));
  if (ours && ours.operation === theirs?.operation && ours.operands.length === theirs.operands.length) {
    // An option that one version lacks is what `try` may get over.
    if (ours.operation === "try()" || ours.operation === "can()") return ofForgiving(ours.operands, theirs.operands);
    const likeness = ofAll(ours.operands.map((each, at) => compared(each, theirs.operands[at] as Value, false)));
    const tells =
      ONE_TO_ONE.test(ours.operation) || areLikePartsOfHashes(ours, theirs) || ours.operation.startsWith("identifier ");
    if (likeness === "same" || (likeness === "different" && tells)) return likeness;
  }
  return isFixed(a) && isFixed(b) ? "different" : "unsure";
}

/** Two hashes agree in this many digits once in 16 million times. */
const TELLING_DIGITS = 6;

/** As `substr(filesha256(path), 0, 8)` in both versions. */
function areLikePartsOfHashes(...terms: Term[]): boolean {
  const [ours, theirs] = terms.map(({ operation, operands: [whole, start, length] }) => {
    const hash = (operation === "substr()" && whole && termOf(unconverted(whole))?.operation) || "";
    const isAtStart = start?.kind === "number" && start.value === 0;
    const isTelling = isHash(hash) && isAtStart && length?.kind === "number" && length.value >= TELLING_DIGITS;
    return isTelling ? `${hash} ${length.value}` : undefined;
  });
  return ours !== undefined && ours === theirs;
}

function isHash(operation: string): boolean {
  return /md5|sha\d/.test(operation) && ONE_TO_ONE.test(operation);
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

/** Known, or drawn at random: nothing else that is known or drawn can equal the latter. */
function isFixed(value: Value): boolean {
  return value.kind === "unseen" ? value.term?.operation === "random" : value.kind !== "unknown";
}

/** Such as `md5(random_id.a.hex)` against a literal, or against the same of another id. */
function differsInRandomParts(a: Value, b: Value): boolean {
  const [ours, theirs] = [a, b].map(randomPartsOf);
  return !!ours && !!theirs && ours.join() !== theirs.join();
}

/** The digests of the random values that show in it. Nothing where anything else is out of sight. */
const randomPartsOf = byIdentity((whole: Value): readonly string[] | undefined =>
  descend(() => {
    const value = unconverted(whole);
    const { operation = "", operands = [] } = termOf(value) ?? {};
    if (operation === "random") return [digestOf(value)];
    const showsAll = ONE_TO_ONE.test(operation) || ["join", "upper()", "lower()"].includes(operation);
    if (value.kind === "unknown" || (value.kind === "unseen" && !showsAll)) return undefined;
    const parts = (showsAll ? operands : membersOf(value)).map(randomPartsOf);
    return parts.includes(undefined) ? undefined : [...new Set(parts.flat() as string[])].sort();
  }),
);

function isNeverEmpty(piece: Value): boolean {
  const operation = termOf(piece)?.operation ?? "";
  return isFixed(piece) || operation.startsWith("identifier ") || isHash(operation);
}

function ofStrings(before: readonly Value[], after: readonly Value[]): Likeness {
  const fromStart = withoutCommonEnd(before, after, 0);
  const rest = fromStart && withoutCommonEnd(...fromStart, -1);
  if (!rest) return "different";
  const [ours, theirs] = rest;
  const all = [...ours, ...theirs];
  if (all.length === 0) return "same";
  if (all.every(isFixed)) return "different";
  if (ours.length === 0 || theirs.length === 0) return all.some(isNeverEmpty) ? "different" : "unsure";
  if (all.length === 2) return compared(ours[0] as Value, theirs[0] as Value, false);
  // The same pieces out of sight, with text of another length around them.
  const [a, b] = [ours, theirs].map((pieces) => ({
    unseen: pieces.flatMap((piece) => (piece.kind === "string" ? [] : digestOf(piece))).sort(),
    length: pieces.reduce((sum, piece) => sum + (piece.kind === "string" ? piece.value.length : 0), 0),
  }));
  const isAlike = a?.unseen.join() === b?.unseen.join() && a?.unseen.every(isComparable);
  return isAlike && a?.length !== b?.length ? "different" : "unsure";
}

/** What is left once the common start (`end` 0) or end (-1) is gone. Nothing where known letters differ there. */
function withoutCommonEnd(
  before: readonly Value[],
  after: readonly Value[],
  end: 0 | -1,
): [Value[], Value[]] | undefined {
  const [ours, theirs] = [[...before], [...after]];
  for (let a = ours.at(end), b = theirs.at(end); a && b; a = ours.at(end), b = theirs.at(end)) {
    if (a.kind === "string" && b.kind === "string") {
      const length = Math.min(a.value.length, b.value.length);
      const common = (text: string): string => (end === 0 ? text.slice(0, length) : text.slice(-length));
      if (common(a.value) !== common(b.value)) return undefined;
      for (const [pieces, text] of [[ours, a.value] as const, [theirs, b.value] as const]) {
        const left = end === 0 ? text.slice(length) : text.slice(0, -length);
        pieces.splice(end, 1, ...(left ? [string(left)] : []));
      }
    } else if (compared(a, b, false) === "same") for (const pieces of [ours, theirs]) pieces.splice(end, 1);
    else break;
  }
  return [ours, theirs];
}
