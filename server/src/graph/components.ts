/** The strongly connected components of a graph, by Tarjan's algorithm with a stack of its own. */

interface Visit<Node> {
  readonly node: Node;
  readonly number: number;
  readonly next: readonly Node[];
  taken: number;
  lowest: number;
  isPlaced: boolean;
}

/** Of all that the starts lead to. A component comes after those that it leads to. */
export function componentsFrom<Node>(starts: Iterable<Node>, nextOf: (node: Node) => readonly Node[]): Node[][] {
  const components: Node[][] = [];
  const visits = new Map<Node, Visit<Node>>();
  const unplaced: Visit<Node>[] = [];
  const path: Visit<Node>[] = [];
  const enter = (node: Node): void => {
    const visit = { node, number: visits.size, next: nextOf(node), taken: 0, lowest: visits.size, isPlaced: false };
    visits.set(node, visit);
    unplaced.push(visit);
    path.push(visit);
  };

  for (const start of starts) {
    if (!visits.has(start)) enter(start);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      if (visit.taken < visit.next.length) {
        const node = visit.next[visit.taken++] as Node;
        const seen = visits.get(node);
        if (!seen) enter(node);
        else if (!seen.isPlaced) visit.lowest = Math.min(visit.lowest, seen.number);
        continue;
      }
      path.pop();
      const parent = path.at(-1);
      if (parent) parent.lowest = Math.min(parent.lowest, visit.lowest);
      if (visit.lowest !== visit.number) continue;
      const members = unplaced.splice(unplaced.lastIndexOf(visit));
      for (const member of members) member.isPlaced = true;
      components.push(members.map(({ node }) => node));
    }
  }
  return components;
}
