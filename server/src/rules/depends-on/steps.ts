/**
 * Edges without their text. The search for another path passes thousands of blocks, and each edit to one gives its edges
 * new spans. Its steps stay equal, so the search need not run again.
 */

import type { Edge, Node } from "../../graph/graph";
import { isResourceLike } from "../../graph/paths";
import { isFromImport } from "../../graph/reasons";
import { isCertain } from "../../graph/watch-set";
import { repetitionOf } from "../../module/declaration";
import { query, sameItems } from "../../query/query";
import type { InstanceKey } from "../../resolve/address";
import { isTriggerCondition } from "../../resolve/references";
import type { Expression } from "../../syntax/ast";
import { literalOf, unwrapped } from "../../syntax/query";

export interface Step {
  readonly from: Node;
  readonly to: Node;
  /** Its place in `from.waitsFor`. */
  readonly at: number;
  /** An entry of `depends_on` draws it. */
  readonly isEntry: boolean;
  readonly isCertain: boolean;
  readonly isPermanent: boolean;
  /** The one instance, or the one output of a module out of sight, that it waits for. */
  readonly part: InstanceKey | undefined;
}

export const stepsFrom = query(
  (from: Node): readonly Step[] =>
    from.waitsFor.map((edge, at) => ({
      from,
      to: edge.to,
      at,
      isEntry: edge.kind === "depends-on",
      isCertain: isCertain(edge),
      isPermanent: isPermanent(edge),
      part: partOf(edge),
    })),
  { equals: (a, b) => sameItems(a.flatMap(Object.values), b.flatMap(Object.values)), isEager: true },
);

export function edgeOf({ from, at }: Step): Edge {
  return from.waitsFor[at] as Edge;
}

export function stepOf(edge: Edge): Step {
  return stepsFrom(edge.from)[edge.from.waitsFor.indexOf(edge)] as Step;
}

/**
 * Whether an edge holds in later applies too. An `import` block is deleted once it has run, and an action runs only
 * once.
 */
function isPermanent(edge: Edge): boolean {
  const { kind, reference, from } = edge;
  if (!reference || kind === "depends-on") return true;
  return (
    kind !== "action" &&
    !isTriggerCondition(reference) &&
    (reference.source === from.declaration.block.source || !isFromImport(edge))
  );
}

function partOf({ to, reference }: Edge): InstanceKey | undefined {
  if (to.opaque) return reference?.member;
  if (!isResourceLike(to) || reference?.key === undefined) return undefined;
  const repetition = repetitionOf(to.declaration);
  return reference.key === 0 && repetition?.name === "count" && isAtMostOne(repetition.value)
    ? undefined
    : reference.key;
}

function isAtMostOne(count: Expression): boolean {
  const inner = unwrapped(count);
  if (inner.kind === "conditional") return isAtMostOne(inner.whenTrue) && isAtMostOne(inner.whenFalse);
  return literalOf(inner) === 0 || literalOf(inner) === 1;
}
