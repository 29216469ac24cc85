/**
 * Systems such as ECS or a VPC, recognised from resources that read one another.
 *
 * A resource is in at most one. What several share, such as one role for two functions, is in none. A system has no
 * Layer: only its members do.
 */

import { type SystemKind, systemKinds } from "../catalog/systems";
import type { Graph, Node } from "../graph/graph";
import { query } from "../query/query";
import { groupedBy } from "../text/groups";
import { readsOf } from "./reads";

export interface System {
  /** Its kind: "ECS", "Load balancer". */
  readonly name: string;
  /** The main resource, which tells it from others of its kind. */
  readonly anchor: Node;
  /** The anchor first, then at least one more in the order of the graph. */
  readonly members: readonly Node[];
}

interface Claim {
  readonly kind: SystemKind;
  readonly anchor: Node;
}

export const systemsOf = query((graph: Graph): readonly System[] => {
  const resources = graph.nodes.filter(({ kind }) => kind === "resource");
  const claims = new Claims(resources);
  for (const kind of systemKinds()) for (const type of kind.anchors) claims.spread(kind, graph.resourcesOfType(type));
  claims.gather();
  const groups = groupedBy(resources, (node) => claims.of.get(node));
  return [...groups].flatMap(([claim, members]) => {
    if (!claim || members.length < 2) return [];
    const { kind, anchor } = claim;
    return [{ name: kind.name, anchor, members: [anchor, ...members.filter((member) => member !== anchor)] }];
  });
});

const systemByMember = query(
  (graph: Graph) => new Map(systemsOf(graph).flatMap((system) => system.members.map((member) => [member, system]))),
);

export function systemOf(graph: Graph, node: Node): System | undefined {
  return node.kind === "resource" ? systemByMember(graph).get(node) : undefined;
}

class Claims {
  readonly of = new Map<Node, Claim>();
  private readonly sources = new Map<Node, Node[]>();
  private readonly readers = new Map<Node, Node[]>();

  constructor(resources: readonly Node[]) {
    for (const node of resources) this.readers.set(node, []);
    for (const node of resources) {
      const sources = [...new Set(readsOf(node).map(({ source }) => source))].filter(({ opaque }) => !opaque);
      this.sources.set(node, sources);
      for (const source of sources) this.readers.get(source)?.push(node);
    }
  }

  /** From all the anchors at once, so that a member goes to the nearest. */
  spread(kind: SystemKind, anchors: readonly Node[]): void {
    const queue = anchors.filter((anchor) => !this.of.has(anchor));
    for (const anchor of queue) this.of.set(anchor, { kind, anchor });
    for (const node of queue) {
      const claim = this.of.get(node);
      for (const next of this.neighboursOf(node)) {
        if (!claim || this.of.has(next) || !kind.isMember(next.declaration.type)) continue;
        this.of.set(next, claim);
        queue.push(next);
      }
    }
  }

  /** Takes in what only one system uses and what is attached to only one, and then their neighbours in turn. */
  gather(): void {
    const queue = [...this.of.keys()];
    for (const node of queue) {
      for (const next of this.neighboursOf(node)) {
        const claim = this.of.has(next) ? undefined : (this.soleUser(next) ?? this.soleHost(next));
        if (!claim) continue;
        this.of.set(next, claim);
        queue.push(next);
      }
    }
  }

  private soleUser(node: Node): Claim | undefined {
    const readers = this.readers.get(node) ?? [];
    const claim = readers.map((reader) => this.of.get(reader)).find((each) => each);
    if (!claim?.kind.isUsed(node.declaration.type)) return undefined;
    const isOwn = (reader: Node): boolean =>
      this.of.has(reader)
        ? this.of.get(reader) === claim
        : claim.kind.isAttached(reader.declaration.type) || claim.kind.isUsed(reader.declaration.type);
    return readers.every(isOwn) ? claim : undefined;
  }

  private soleHost(node: Node): Claim | undefined {
    const hosts = new Set(this.sources.get(node)?.map((source) => this.of.get(source)));
    const [claim, other] = [...hosts].filter((host) => host?.kind.isAttached(node.declaration.type));
    return other ? undefined : claim;
  }

  private neighboursOf(node: Node): Node[] {
    return [...(this.sources.get(node) ?? []), ...(this.readers.get(node) ?? [])];
  }
}
