/** The strongly connected components of a graph, by Tarjan's algorithm with a stack of its own. */
import { groupedBy } from "../text/groups";
import { byIdentity } from "../text/memo";
import type { Edge, Graph, Node } from "./graph";

export interface Components {
  /** By a node's index. A node waits only for nodes of its own or a lower number, modules out of sight aside. */
  readonly numberOf: Int32Array;
  /** For each component of more than one node, the edges inside it. */
  readonly tangles: readonly (readonly Edge[])[];
}

const UNSET = -1;

/** No loop is claimed through a module that is out of sight. */
export const componentsOf = byIdentity((graph: Graph): Components => {
  const whole = wholeComponentsOf(graph);
  const passesOpaque = whole.tangles.some((edges) => edges.some(({ from }) => from.opaque));
  return passesOpaque ? numbered(graph, false) : whole;
});

/** Along every edge, also those of a module that is out of sight. */
export const wholeComponentsOf = byIdentity((graph: Graph): Components => numbered(graph, true));

function numbered({ nodes }: Graph, passesOpaque: boolean): Components {
  const numberOf = new Int32Array(nodes.length).fill(UNSET);
  const visitOf = new Int32Array(nodes.length).fill(UNSET);
  const lowOf = new Int32Array(nodes.length);
  const nextEdgeOf = new Int32Array(nodes.length);
  const unassigned: Node[] = [];
  const path: Node[] = [];
  const tangled: Node[] = [];
  let visits = 0;
  let components = 0;

  const enter = (node: Node): void => {
    visitOf[node.index] = lowOf[node.index] = visits++;
    unassigned.push(node);
    path.push(node);
  };
  const lower = ({ index }: Node, low: number | undefined): void => {
    lowOf[index] = Math.min(lowOf[index] ?? 0, low ?? 0);
  };

  for (const first of nodes) {
    if (visitOf[first.index] === UNSET) enter(first);
    while (path.length > 0) {
      const node = path[path.length - 1] as Node;
      const position = nextEdgeOf[node.index] ?? 0;
      const isOpen = position < node.waitsFor.length && (passesOpaque || !node.opaque);
      const to = isOpen ? node.waitsFor[position]?.to : undefined;
      if (to) {
        nextEdgeOf[node.index] = position + 1;
        if (visitOf[to.index] === UNSET) enter(to);
        else if (numberOf[to.index] === UNSET) lower(node, visitOf[to.index]);
        continue;
      }
      path.pop();
      const parent = path.at(-1);
      if (parent) lower(parent, lowOf[node.index]);
      if (lowOf[node.index] !== visitOf[node.index]) continue;
      const isAlone = unassigned.at(-1) === node;
      for (let member = unassigned.pop(); member; member = member === node ? undefined : unassigned.pop()) {
        numberOf[member.index] = components;
        if (!isAlone) tangled.push(member);
      }
      components++;
    }
  }

  const inside = tangled
    .sort((a, b) => a.index - b.index)
    .flatMap((node) => node.waitsFor.filter(({ to }) => numberOf[to.index] === numberOf[node.index]));
  return { numberOf, tangles: [...groupedBy(inside, ({ from }) => numberOf[from.index]).values()] };
}

export function isOnLoop(graph: Graph, { from, to }: Edge): boolean {
  const { numberOf } = componentsOf(graph);
  return numberOf[from.index] === numberOf[to.index];
}
