/**
 * Systems such as ECS or a VPC, recognised from resources that read one another.
 *
 * A resource is in at most one. What several share, such as one role for two functions, is in none. A system has no
 * Layer: only its members do.
 */

import { type SystemKind, systemKinds } from "../catalog/systems";
import type { Graph, Node } from "../graph/graph";
import { AS_LIST, query } from "../query/query";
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

interface Membership {
  readonly kind: SystemKind;
  readonly anchor: Node;
}

/** A query of its own, so that an edit which leaves them the same leaves the systems alone. */
const sourcesOf = query(
  (node: Node): readonly Node[] =>
    [...new Set(readsOf(node).map(({ source }) => source))].filter(({ opaque }) => !opaque),
  AS_LIST,
);

export const systemsOf = query((graph: Graph): readonly System[] => {
  const resources = graph.nodes.filter(({ kind }) => kind === "resource");
  const memberships = new Memberships(resources);
  for (const kind of systemKinds())
    for (const type of kind.anchors) memberships.growFromAnchors(kind, graph.resourcesOfType(type));
  memberships.addExclusiveNeighbours();
  const groups = groupedBy(resources, (node) => memberships.of.get(node));
  return [...groups].flatMap(([membership, members]) => {
    if (!membership || members.length < 2) return [];
    const { kind, anchor } = membership;
    return [{ name: kind.name, anchor, members: [anchor, ...members.filter((member) => member !== anchor)] }];
  });
});

const systemByMember = query(
  (graph: Graph) => new Map(systemsOf(graph).flatMap((system) => system.members.map((member) => [member, system]))),
);

export function systemOf(graph: Graph, node: Node): System | undefined {
  return node.kind === "resource" ? systemByMember(graph).get(node) : undefined;
}

class Memberships {
  readonly of = new Map<Node, Membership>();
  private readonly sources = new Map<Node, readonly Node[]>();
  private readonly readers = new Map<Node, Node[]>();

  constructor(resources: readonly Node[]) {
    for (const node of resources) this.readers.set(node, []);
    for (const node of resources) {
      const sources = sourcesOf(node);
      this.sources.set(node, sources);
      for (const source of sources) this.readers.get(source)?.push(node);
    }
  }

  /** Searches breadth first from all anchors at once, so that each member joins the nearest one. */
  growFromAnchors(kind: SystemKind, anchors: readonly Node[]): void {
    const queue = anchors.filter((anchor) => !this.of.has(anchor));
    for (const anchor of queue) this.of.set(anchor, { kind, anchor });
    for (const node of queue) {
      const membership = this.of.get(node);
      for (const next of this.neighboursOf(node)) {
        if (!membership || this.of.has(next) || !kind.isMember(next.type)) continue;
        this.of.set(next, membership);
        queue.push(next);
      }
    }
  }

  /** Adds each resource that only one system uses, or that is attached to only one, and repeats for its neighbours. */
  addExclusiveNeighbours(): void {
    const queue = [...this.of.keys()];
    for (const node of queue) {
      for (const next of this.neighboursOf(node)) {
        const membership = this.of.has(next) ? undefined : (this.soleUser(next) ?? this.soleHost(next));
        if (!membership) continue;
        this.of.set(next, membership);
        queue.push(next);
      }
    }
  }

  private soleUser(node: Node): Membership | undefined {
    const readers = this.readers.get(node) ?? [];
    const membership = readers.map((reader) => this.of.get(reader)).find((each) => each);
    if (!membership?.kind.isUsed(node.type)) return undefined;
    const isOwn = (reader: Node): boolean =>
      this.of.has(reader)
        ? this.of.get(reader) === membership
        : membership.kind.isAttached(reader.type) || membership.kind.isUsed(reader.type);
    return readers.every(isOwn) ? membership : undefined;
  }

  private soleHost(node: Node): Membership | undefined {
    const hosts = new Set(this.sources.get(node)?.map((source) => this.of.get(source)));
    const [membership, other] = [...hosts].filter((host) => host?.kind.isAttached(node.type));
    return other ? undefined : membership;
  }

  private neighboursOf(node: Node): Node[] {
    return [...(this.sources.get(node) ?? []), ...(this.readers.get(node) ?? [])];
  }
}
