/** The strongly connected components of a graph, by Tarjan's algorithm with a stack of its own. */
import { groupedBy } from "../text/groups";
import { byIdentity } from "../text/memo";
import type { Edge, Graph } from "./graph";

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

function numbered(graph: Graph, passesOpaque: boolean): Components {
  const { nodes } = graph;
  const { starts, others } = graph.sides("waitsFor");
  const numberOf = new Int32Array(nodes.length).fill(UNSET);
  const visitOf = new Int32Array(nodes.length).fill(UNSET);
  const lowOf = new Int32Array(nodes.length);
  const nextEdgeOf = starts.slice();
  const unassigned: number[] = [];
  const path: number[] = [];
  const tangled: number[] = [];
  let visits = 0;
  let components = 0;

  const enter = (node: number): void => {
    visitOf[node] = lowOf[node] = visits++;
    if (!passesOpaque && nodes[node]?.opaque) nextEdgeOf[node] = starts[node + 1] as number;
    unassigned.push(node);
    path.push(node);
  };
  const lower = (node: number, low: number): void => {
    if (low < (lowOf[node] as number)) lowOf[node] = low;
  };

  for (let first = 0; first < nodes.length; first++) {
    if (visitOf[first] === UNSET) enter(first);
    while (path.length > 0) {
      const node = path[path.length - 1] as number;
      if (nextEdgeOf[node] !== starts[node + 1]) {
        const to = others[(nextEdgeOf[node] as number)++] as number;
        if (visitOf[to] === UNSET) enter(to);
        else if (numberOf[to] === UNSET) lower(node, visitOf[to] as number);
        continue;
      }
      path.pop();
      if (path.length > 0) lower(path[path.length - 1] as number, lowOf[node] as number);
      if (lowOf[node] !== visitOf[node]) continue;
      const isAlone = unassigned[unassigned.length - 1] === node;
      for (let member = UNSET; member !== node; ) {
        member = unassigned.pop() as number;
        numberOf[member] = components;
        if (!isAlone) tangled.push(member);
      }
      components++;
    }
  }

  const inside = tangled
    .sort((a, b) => a - b)
    .flatMap((node) => nodes[node]?.waitsFor.filter(({ to }) => numberOf[to.index] === numberOf[node]) ?? []);
  return { numberOf, tangles: [...groupedBy(inside, ({ from }) => numberOf[from.index]).values()] };
}

export function isOnLoop(graph: Graph, { from, to }: Edge): boolean {
  const { numberOf } = componentsOf(graph);
  return numberOf[from.index] === numberOf[to.index];
}
