/** What waited for an owner also waited for its policy or routes. After a split, only `depends_on` keeps that. */
import { NEEDS_NO_ORDER } from "../../catalog/splits";
import type { Edge, Graph, Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import type { Declaration } from "../../module/declaration";
import { dependsOnOf } from "../../resolve/references";
import { isJson } from "../../text/span";
import { GraphAfter, readBy } from "./graph-after";
import type { Move } from "./move";
import { Obstacle } from "./obstacle";

export interface Order {
  /** The resources and outputs that get `depends_on` entries. */
  readonly waits: ReadonlyMap<Declaration, readonly Move[]>;
  /** Resources that no longer wait, and cannot be made to. */
  readonly lost: readonly Node[];
}

/** Throws an `Obstacle` where a resource cannot be created without an order that would close a loop. */
export function orderAfter(graph: Graph, moves: readonly Move[]): Order {
  const after = new GraphAfter(moves);
  const waits = new Map<Declaration, Move[]>();
  const lost = new Set<Node>();
  for (const move of moves.filter(({ split, addresses }) => split.keepsOrder && addresses.length > 0)) {
    const carriers = new Map<Declaration, Node[]>();
    for (const owner of move.owners) {
      const upstream = after.reachedFrom(readBy(move, owner));
      for (const { consumer, carrier } of consumersOf(owner)) {
        if (upstream.has(consumer) && move.split.checkedBy?.includes(consumer.declaration.type)) {
          throw new Obstacle(
            `AWS checks the ${move.split.noun} of ${owner.address} when it creates ${consumer.address}, so the ${move.split.noun} cannot wait for that. Build its ARN from a name in a local`,
          );
        }
        if (!carrier) lost.add(consumer);
        else carriers.set(carrier.declaration, [...(carriers.get(carrier.declaration) ?? []), consumer]);
      }
    }

    const inEachUse = (declaration: Declaration): [Node, Node][] =>
      move.owners.map((owner) => [owner, graph.nodeAt(owner.use, declaration.address) ?? owner]);
    const closesLoop = (declaration: Declaration): boolean => {
      const upstream = after.reachedFrom(move.owners.flatMap((owner) => readBy(move, owner)));
      return inEachUse(declaration).some(([, node]) => upstream.has(node));
    };
    const able = [...carriers.keys()].filter((declaration) => takesEntry(declaration) && !closesLoop(declaration));
    for (const [declaration, consumers] of carriers) {
      const nodes = inEachUse(declaration);
      const awaited = after.reachedFrom(nodes.slice(0, 1).map(([, node]) => node));
      const isOther = (node: Node): boolean =>
        node.use === nodes[0]?.[0].use && node.declaration !== declaration && able.includes(node.declaration);
      if (!able.includes(declaration)) for (const consumer of consumers) lost.add(consumer);
      else if (![...awaited].some(isOther)) {
        waits.set(declaration, [...(waits.get(declaration) ?? []), move]);
        for (const [owner, node] of nodes) after.addWait(node, move, owner);
      }
    }
  }
  return { waits, lost: [...lost] };
}

/** The resources that read an owner, each with the block of the owner's module that can make it wait. */
function consumersOf(owner: Node): { consumer: Node; carrier: Node | undefined }[] {
  const follows = ({ kind }: Edge): boolean => kind === "reference" || kind === "depends-on";
  const reachedBy = walk(owner, "awaitedBy", follows, ({ kind }) => kind !== "resource");
  return [...reachedBy.keys()]
    .filter(({ kind, declaration }) => kind === "resource" && !NEEDS_NO_ORDER.test(declaration.type))
    .map((consumer) => {
      let carrier: Node | undefined = consumer;
      if (consumer.use !== owner.use)
        while (carrier && !(carrier.kind === "output" && carrier.use === owner.use))
          carrier = reachedBy.get(carrier)?.to;
      return { consumer, carrier };
    });
}

function takesEntry({ block, overrides }: Declaration): boolean {
  const list = dependsOnOf(block)?.value;
  return !block.broken && !isJson(block) && overrides.length === 0 && (!list || list.kind === "tuple");
}
