/** Whether two values certainly differ. Unequal identities do not show that: a data source or an input may hold anything. */
import type { Expression } from "../../syntax/ast";
import { attributeOf } from "../../syntax/query";
import { contentOf, type Identity, identityOf, isSame } from "./identity";
import type { BlockCopy } from "./instances";

/** The arguments from which providers make a resource's id or address. */
const NAMES = ["name", "account_id"];

/** A list out of sight may hold anything. */
export function lacks(list: readonly Identity[] | undefined, element: Identity): boolean {
  return list?.every((each) => differ(each, element)) === true;
}

export function differ(a: Identity, b: Identity): boolean {
  if (isSame(a, b)) return false;
  const [startOfA = "", startOfB = ""] = [a, b].map(({ text }) => text.split("\0")[0]?.toLowerCase());
  if (!startOfA.startsWith(startOfB) && !startOfB.startsWith(startOfA)) return true;
  if (!a.isClear || !b.isClear) return false;
  const [ours, theirs] = [a.sources ?? [], b.sources ?? []];
  if (ours.length === 0) return !theirs.some((source) => mayName(a.text, source));
  if (theirs.length === 0) return !ours.some((source) => mayName(b.text, source));
  return !ours.some((one) => theirs.some((other) => areTwins(one, other)));
}

/** A text such as `ci@shop.iam.gserviceaccount.com` may spell out what a resource named `ci` gets. */
function mayName(text: string, copy: BlockCopy): boolean {
  const [expression] = NAMES.flatMap((name): Expression | [] => attributeOf(copy.declaration.block, name)?.value ?? []);
  if (!expression) return false;
  const knownPieces = identityOf({ copy, expression, keys: [] }).text.split(/\0[^\0]*\0/);
  return knownPieces.every((piece) => text.includes(piece));
}

/** Two resources with the same settings may stand for one thing, such as a service's agent. */
function areTwins(a: BlockCopy, b: BlockCopy): boolean {
  return (
    a.declaration.type === b.declaration.type && contentOf(a, a.declaration.block) === contentOf(b, b.declaration.block)
  );
}
