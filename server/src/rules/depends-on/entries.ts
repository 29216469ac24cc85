/** The entries of `depends_on` in a root. */

import { isOnLoop } from "../../graph/cycles";
import type { Edge, Graph, Node, NodeKind } from "../../graph/graph";
import type { Declaration } from "../../module/declaration";
import { perHandle, query } from "../../query/query";
import { usesWithin } from "../../resolve/module-tree";
import { dependsOnOf } from "../../resolve/references";
import type { Expression } from "../../syntax/ast";
import { groupedBy } from "../../text/groups";
import { faultOfEntry } from "./entry-form";

export interface Entry {
  readonly span: Expression;
  readonly from: Node;
  readonly to: Node;
  /** One edge, or two where the entry names a variable that has a validation. */
  readonly edges: readonly Edge[];
}

/** For a rule's `appliesTo`. A module call has a start node and an end node, and its entries belong to the start. */
export function hasDependsOn({ block }: Declaration, kind: NodeKind): boolean {
  return kind !== "module-end" && !block.broken && dependsOnOf(block) !== undefined;
}

/** The entries of a node that are valid and are not part of a cycle. */
export function entriesOf(graph: Graph, from: Node): readonly Entry[] {
  return hasDependsOn(from.declaration, from.kind) ? entriesByNode(graph)(from) : [];
}

const entriesByNode = perHandle((graph: Graph) =>
  query((from: Node): readonly Entry[] => {
    const own = from.waitsFor.filter(({ kind }) => kind === "depends-on");
    return [...groupedBy(own, ({ reference }) => reference?.entry)].flatMap(([span, edges]) => {
      const to = edges[0]?.to;
      return span && to && !faultOfEntry(span) && !edges.some((edge) => isOnLoop(graph, edge))
        ? { span, from, to, edges }
        : [];
    });
  }),
);

/** The nodes of the module that a call's start or end stands for, and of those below it. */
export function nodesInside(graph: Graph, { use, localAddress }: Node): Node[] {
  const child = use.child(localAddress.slice("module.".length));
  return child ? usesWithin(child).flatMap((each) => graph.nodesIn(each)) : [];
}
