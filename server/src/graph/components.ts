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
  return passesOpaque ? numbered(graph, whole) : whole;
});

/** Along every edge, also those of a module that is out of sight. */
export const wholeComponentsOf = byIdentity((graph: Graph): Components => numbered(graph, undefined));

/** Given the whole components, it takes only their tangles apart, and passes no module out of sight. */
function numbered(graph: Graph, whole: Components | undefined): Components {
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
  const firstFree = whole && roomFor(whole);
  if (whole && firstFree) {
    whole.numberOf.forEach((number, node) => {
      numberOf[node] = firstFree[number] as number;
    });
    visitOf.fill(0);
    for (const { from } of whole.tangles.flat()) numberOf[from.index] = visitOf[from.index] = UNSET;
  }

  const enter = (node: number): void => {
    visitOf[node] = lowOf[node] = visits++;
    if (whole && nodes[node]?.opaque) nextEdgeOf[node] = starts[node + 1] as number;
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
      const number = whole && firstFree ? (firstFree[whole.numberOf[node] as number] as number)++ : components++;
      for (let member = UNSET; member !== node; ) {
        member = unassigned.pop() as number;
        numberOf[member] = number;
        if (!isAlone) tangled.push(member);
      }
    }
  }

  const inside = tangled
    .sort((a, b) => a - b)
    .flatMap((node) => nodes[node]?.waitsFor.filter(({ to }) => numberOf[to.index] === numberOf[node]) ?? []);
  return { numberOf, tangles: [...groupedBy(inside, ({ from }) => numberOf[from.index]).values()] };
}

/** For each component, the first of as many numbers as it has nodes, so that its parts keep its place in the order. */
function roomFor({ numberOf }: Components): Int32Array {
  const firsts = new Int32Array(numberOf.length + 1);
  for (const number of numberOf) (firsts[number + 1] as number)++;
  for (let at = 1; at < firsts.length; at++) (firsts[at] as number) += firsts[at - 1] as number;
  return firsts;
}

export function isOnLoop(graph: Graph, { from, to }: Edge): boolean {
  const { numberOf } = componentsOf(graph);
  return numberOf[from.index] === numberOf[to.index];
}
