/** Whether two strings are the same, where some of their pieces are out of sight. */
import { string, type Value } from "../values/domain/value";
import type { Likeness } from "./change";
import { isFixed, isNeverEmpty } from "./distinct-terms";
import { digestOf, isComparable } from "./terms";

type Compare = (before: Value, after: Value) => Likeness;

export function likenessOfStrings(before: readonly Value[], after: readonly Value[], ofPieces: Compare): Likeness {
  const fromStart = withoutCommonEnd(before, after, 0, ofPieces);
  const rest = fromStart && withoutCommonEnd(...fromStart, -1, ofPieces);
  if (!rest) return "different";
  const [ours, theirs] = rest;
  const all = [...ours, ...theirs];
  if (all.length === 0) return "same";
  if (all.every(isFixed)) return "different";
  if (ours.length === 0 || theirs.length === 0) return all.some(isNeverEmpty) ? "different" : "unsure";
  if (all.length === 2) return ofPieces(ours[0] as Value, theirs[0] as Value);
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
  ofPieces: Compare,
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
    } else if (ofPieces(a, b) === "same") for (const pieces of [ours, theirs]) pieces.splice(end, 1);
    else break;
  }
  return [ours, theirs];
}
