/** The cycles of a graph. After an edit, only the nodes whose edges have changed are searched from. */

import { gathered } from "../query/gathered";
import { Index } from "../query/keyed-index";
import { perHandle, query, sameItems } from "../query/query";
import { groupedBy, withoutCommonEnds } from "../text/groups";
import { byIdentity } from "../text/memo";
import { componentsFrom } from "./components";
import type { Edge, Graph, Node, Part } from "./graph";

/** What the nodes of one part wait for. */
interface Targets {
  readonly part: Part;
  readonly byNode: ReadonlyMap<Node, readonly Node[]>;
}

interface Search {
  readonly targets: readonly Targets[];
  /** Each has more than one node. */
  readonly components: readonly (readonly Node[])[];
}

/** For each set of nodes that all wait for each other, the edges among them. */
export const cyclesOf = query((graph: Graph): readonly (readonly Edge[])[] =>
  componentsOf(graph).map((members) => {
    const inside = new Set(members);
    return members.flatMap(({ waitsFor }) => waitsFor.filter(({ to }) => inside.has(to)));
  }),
);

export function isOnLoop(graph: Graph, { from, to }: Edge): boolean {
  const [component] = componentByNode(graph).get(from);
  return component !== undefined && component === componentByNode(graph).get(to)[0];
}

/** Every node, after those that it waits for. The nodes of a cycle stand together. */
export function awaitedFirst(graph: Graph): Node[] {
  return componentsFrom(graph.nodes, ({ waitsFor }) => waitsFor.map(({ to }) => to)).flat();
}

/** No loop is claimed through a module that is out of sight. */
function targetsOf(node: Node): Node[] {
  return node.opaque ? [] : node.waitsFor.map(({ to }) => to);
}

const targetsIn = query(
  (part: Part): Targets => ({ part, byNode: new Map(part.nodes.map((node) => [node, targetsOf(node)])) }),
  { equals: (a, b) => a.byNode.size === b.byNode.size && changedNodes(a, b).length === 0 },
);

const allTargetsOf = perHandle((graph: Graph) =>
  gathered(
    () => graph.parts,
    (part) => [targetsIn(part)],
  ),
);

function changedNodes(before: Targets | undefined, after: Targets): Node[] {
  const changed: Node[] = [];
  if (before === after) return changed;
  for (const [node, targets] of after.byNode) {
    const earlier = before?.byNode.get(node);
    if (!earlier || !sameItems(earlier, targets)) changed.push(node);
  }
  return changed;
}

/** A cycle either runs through a node whose edges have changed, or was there before. */
const searchOf = query((graph: Graph, earlier: Search | undefined): Search => {
  const targets = allTargetsOf(graph).get();
  const [old, now] = withoutCommonEnds(earlier?.targets ?? [], targets);
  const replaced = new Map(old.map((each) => [each.part, each]));
  const changed = now.flatMap((each) => changedNodes(replaced.get(each.part), each));
  const wasOnLoop = new Set(earlier?.components.flat());
  const onLoopIn = (some: readonly Targets[]): Node[] =>
    wasOnLoop.size > 0 ? some.flatMap(({ byNode }) => [...byNode.keys()].filter((node) => wasOnLoop.has(node))) : [];
  const perhapsGone = new Set(onLoopIn(old));
  const stillThere = [...wasOnLoop].filter((node) => !perhapsGone.has(node)).concat(onLoopIn(now));
  const components = componentsFrom([...changed, ...stillThere], targetsOf);
  return { targets, components: components.filter(({ length }) => length > 1) };
});

/** In the order of the graph, whichever edits led here. Eager, since few edits change it. */
const componentsOf = query(
  (graph: Graph): readonly (readonly Node[])[] => {
    const { components } = searchOf(graph);
    if (components.length === 0) return components;
    const componentOf = new Map(components.flatMap((members) => members.map((node) => [node, members])));
    const uses = new Set([...componentOf.keys()].map(({ use }) => use));
    const paths = new Set(
      [...componentOf.keys()].map(({ use, localAddress }) => use.module.declarations.pathOf(localAddress)),
    );
    const inOrder = graph.uses
      .flatMap((use) => (uses.has(use) ? graph.partsOf(use) : []))
      .filter(({ path }) => paths.has(path))
      .flatMap(({ nodes }) => nodes.filter((node) => componentOf.has(node)));
    return [...groupedBy(inOrder, (node) => componentOf.get(node)).values()];
  },
  {
    equals: (a, b) => a.length === b.length && a.every((members, at) => sameItems(members, b[at] ?? [])),
    isEager: true,
  },
);

/** An index, so that a cycle which comes or goes disturbs only those who asked about its own nodes. */
const componentByNode = perHandle(
  (graph: Graph) =>
    new Index(
      () => componentsOf(graph),
      byIdentity((members: readonly Node[]) => new Map(members.map((node) => [node, [members]]))),
    ),
);
