/** What it costs to have `from` inside a set and `to` outside it. */
export type Arc<Item> = readonly [from: Item, to: Item, cost: number];

/**
 * The smallest of the cheapest sets that hold all of `inside` and none of `outside`. Nothing where each costs infinitely
 * much. This is the method of Edmonds and Karp: push flow along shortest paths until none is left.
 */
export function minimumCut<Item>(
  arcs: readonly Arc<Item>[],
  inside: ReadonlySet<Item>,
  outside: ReadonlySet<Item>,
): Set<Item> | undefined {
  const room = new Map<Item, Map<Item, number>>();
  const add = (from: Item, to: Item, amount: number): void => {
    const own = room.get(from) ?? new Map<Item, number>();
    room.set(from, own.set(to, (own.get(to) ?? 0) + amount));
  };
  for (const [from, to, cost] of arcs) add(from, to, cost);
  for (;;) {
    const cameFrom = new Map<Item, Item | undefined>([...inside].map((item) => [item, undefined]));
    let end: Item | undefined;
    for (const item of cameFrom.keys()) {
      if (outside.has(item)) {
        end = item;
        break;
      }
      for (const [next, left] of room.get(item) ?? []) if (left > 0 && !cameFrom.has(next)) cameFrom.set(next, item);
    }
    if (end === undefined) return new Set(cameFrom.keys());
    const path: [Item, Item][] = [];
    for (let to = end, from = cameFrom.get(to); from !== undefined; to = from, from = cameFrom.get(to))
      path.push([from, to]);
    const flow = path.reduce((least, [from, to]) => Math.min(least, room.get(from)?.get(to) ?? 0), Infinity);
    if (flow === Infinity) return undefined;
    for (const [from, to] of path) {
      add(from, to, -flow);
      add(to, from, flow);
    }
  }
}
