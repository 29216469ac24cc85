/**
 * Moves what a resource holds inline into resources of its own, as the catalog's `split` rows describe.
 *
 * The code that a split leaves must plan from an empty state, for other inputs
 * than those in sight too. Where that cannot be shown, there is no fix, and a
 * sentence says what stands in the way.
 */
import type { Node } from "../../graph/graph";
import type { Message } from "../../messages/say";
import type { FixTitle } from "../fix-title";
import type { Fix, Root, Rule } from "../rule";
import { fixFor, titleOf } from "./fix";
import { targetOf } from "./move";
import { sgMixedRules } from "./sg-mixed-rules";

export { splitsForLoop } from "./loops";

export const splitRules: readonly Rule[] = [sgMixedRules];

export interface SplitOffer extends FixTitle {
  /** The fix, or what stands in its way. */
  readonly result: Fix | Message;
}

/** Every split that a resource has something inline for. */
export function splitsOf(root: Root, owner: Node): SplitOffer[] {
  if (owner.kind !== "resource") return [];
  return root.catalog
    .rowsFor("split", owner.type)
    .map((split) => targetOf(root.graph, owner, split))
    .filter(({ items }) => items.length > 0)
    .map((target) => ({ ...titleOf([target.split]), result: fixFor(root, [target]) }));
}
