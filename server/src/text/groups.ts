/** `Map.groupBy`, which Node 20 lacks. */
export function groupedBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** A filter that lets the first item with each key through. It remembers them from one list to the next. */
export function firstBy<Item>(keyOf: (item: Item) => unknown): (item: Item) => boolean {
  const keys = new Set<unknown>();
  return (item) => keys.size < keys.add(keyOf(item)).size;
}

const EMPTY: readonly never[] = [];

/** For a list that is kept. One that `push` or `filter` built has room for 17 items, however few it holds. */
export function trimmed<Item>(items: readonly Item[]): readonly Item[] {
  return items.length === 0 ? EMPTY : items.slice();
}

/** `lists.flat()`, which V8 runs many times slower. */
export function concatenated<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const all: Item[] = [];
  for (const list of lists) for (const item of list) all.push(item);
  return all;
}

/** Leaves out the items that both lists start with, and those that both end with. */
export function withoutCommonEnds<Item>(old: readonly Item[], now: readonly Item[]): [Item[], Item[]] {
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (head + tail < most && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
  return [old.slice(head, old.length - tail), now.slice(head, now.length - tail)];
}
