/** What waited for an owner also waited for its policy or routes. After a split, only `depends_on` keeps that. */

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
  /** The block in the owner's module that can make it wait: itself, or the output that it reads through. */
  readonly carrier: Declaration | undefined;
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
    for (const [carrier, readers] of groupedBy(move.owners.flatMap(readersOf), (reader) => reader.carrier)) {
      if (carrier && takesEntry(carrier) && !nodesOf(carrier).some((node) => upstream.has(node))) able.add(carrier);
      else {
        for (const { node } of readers.filter((reader) => reader.node.kind === "resource")) {
          if (move.split.checkedBy?.includes(node.declaration.type)) return unorderable(move, node, upstream.has(node));
          lost.add(node);
        }
      }
    }
    for (const carrier of able) {
      const nodes = nodesOf(carrier);
      const isOtherCarrier = ({ use, declaration }: Node): boolean =>
        use === nodes[0]?.use && declaration !== carrier && able.has(declaration);
      if ([...after.reachedFrom(nodes.slice(0, 1))].some(isOtherCarrier)) continue;
      waits.set(carrier, [...(waits.get(carrier) ?? []), move]);
      for (const owner of move.owners) after.addWait(graph.nodeAt(owner.use, carrier.address) ?? owner, move, owner);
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
    if (isOwnOutput(node)) return isForCallers(owner.use) ? [{ node, carrier: node.declaration }] : [];
    if (node.kind !== "resource" || bundledCatalog.hasTrait(node.declaration.type, "only-configures")) return [];
    let carrier: Node | undefined = node;
    if (node.use !== owner.use) while (carrier && !isOwnOutput(carrier)) carrier = reachedBy.get(carrier)?.to;
    return [{ node, carrier: carrier?.declaration }];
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
