/**
 * A block that waited for a resource also waited for its inline policy or routes. After a split it needs `depends_on`
 * for that.
 */

import { bundledCatalog } from "../../catalog/catalog";
import type { Edge, Graph, Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { type Message, say } from "../../messages/say";
import type { Declaration } from "../../module/declaration";
import { isForCallers } from "../../resolve/callers";
import { dependsOnOf } from "../../resolve/references";
import { groupedBy } from "../../text/groups";
import { isJson } from "../../text/span";
import { GraphAfter, readBy } from "./graph-after";
import type { Move } from "./move";

export interface Order {
  /** The resources and outputs that get `depends_on` entries. */
  readonly waits: ReadonlyMap<Declaration, readonly Move[]>;
  /** Resources that no longer wait, and cannot be made to. */
  readonly lost: readonly Node[];
}

interface Reader {
  readonly node: Node;
  /**
   * Where `depends_on` must go, in the owner's module: on the reader itself, or on the output through which it reads.
   */
  readonly entryHolder: Declaration | undefined;
}

/** The order, or a sentence where some resource needs an order that no entry can give it. */
export function orderAfter(graph: Graph, moves: readonly Move[]): Order | Message {
  const after = new GraphAfter(moves);
  const waits = new Map<Declaration, Move[]>();
  const lost = new Set<Node>();
  for (const move of moves.filter(({ split, addresses }) => split.keepsOrder && addresses.length > 0)) {
    const upstream = after.reachedFrom(move.owners.flatMap((owner) => readBy(move, owner)));
    const nodesOf = ({ address }: Declaration): Node[] =>
      move.owners.flatMap(({ use }) => graph.nodeAt(use, address) ?? []);
    const able = new Set<Declaration>();
    for (const [entryHolder, readers] of groupedBy(move.owners.flatMap(readersOf), (reader) => reader.entryHolder)) {
      if (entryHolder && takesEntry(entryHolder) && !nodesOf(entryHolder).some((node) => upstream.has(node)))
        able.add(entryHolder);
      else {
        for (const { node } of readers.filter((reader) => reader.node.kind === "resource")) {
          if (move.split.checkedBy?.includes(node.type)) return unorderable(move, node, upstream.has(node));
          lost.add(node);
        }
      }
    }
    for (const entryHolder of able) {
      const nodes = nodesOf(entryHolder);
      const isOtherHolder = ({ use, declaration }: Node): boolean =>
        use === nodes[0]?.use && declaration !== entryHolder && able.has(declaration);
      if ([...after.reachedFrom(nodes.slice(0, 1))].some(isOtherHolder)) continue;
      waits.set(entryHolder, [...(waits.get(entryHolder) ?? []), move]);
      for (const owner of move.owners)
        after.addWait(graph.nodeAt(owner.use, entryHolder.address) ?? owner, move, owner);
    }
  }
  return { waits, lost: [...lost] };
}

/** The resources that read an owner, and the outputs through which callers out of sight may. */
function readersOf(owner: Node): Reader[] {
  const follows = ({ kind }: Edge): boolean => kind === "reference" || kind === "depends-on";
  const reachedBy = walk(owner, "awaitedBy", follows, ({ kind }) => kind !== "resource");
  const isOwnOutput = ({ kind, use }: Node): boolean => kind === "output" && use === owner.use;
  return [...reachedBy.keys()].flatMap((node): Reader[] => {
    if (isOwnOutput(node)) return isForCallers(owner.use) ? [{ node, entryHolder: node.declaration }] : [];
    if (node.kind !== "resource" || bundledCatalog.hasTrait(node.type, "only-configures")) return [];
    let entryHolder: Node | undefined = node;
    if (node.use !== owner.use)
      while (entryHolder && !isOwnOutput(entryHolder)) entryHolder = reachedBy.get(entryHolder)?.to;
    return [{ node, entryHolder: entryHolder?.declaration }];
  });
}

function takesEntry({ block, overrides }: Declaration): boolean {
  const list = dependsOnOf(block)?.value;
  return !block.broken && !isJson(block) && overrides.length === 0 && (!list || list.kind === "tuple");
}

function unorderable({ split: { noun }, declaration }: Move, reader: Node, isOnLoop: boolean): Message {
  const values = { noun, address: declaration.address, reader: reader.address };
  return say(isOnLoop ? "split.must-come-first" : "split.cannot-order", values);
}
