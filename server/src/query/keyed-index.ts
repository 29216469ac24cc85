import { Dependency, Memo } from "./memo";
import { sameItems } from "./query";

const NONE: readonly never[] = [];

interface Merged<Part, Key, Item> {
  parts: readonly Part[];
  readonly items: Map<Key, readonly Item[]>;
}

/**
 * The entries of many immutable parts, merged by key: the declarations of a module's files by address, say. Who reads
 * one key is disturbed only when that key's items change, and a changed part costs only its own keys.
 */
export class Index<Part, Key, Item> {
  private readonly merged: Memo<Merged<Part, Key, Item>>;

  /**
   * `entriesOf` should remember its results, since it is asked again for the parts that stay. `withoutCommon` may cut
   * two versions of a part down to where they differ, so that an edit does not cost all of the part's keys.
   */
  constructor(
    partsOf: () => readonly Part[],
    private readonly entriesOf: (part: Part) => ReadonlyMap<Key, readonly Item[]>,
    private readonly withoutCommon?: (before: Part, after: Part) => readonly [Part, Part],
  ) {
    this.merged = new Memo((earlier) => (earlier ? this.update(earlier, partsOf()) : this.build(partsOf())), {
      isEager: true,
    });
  }

  /** In the order of the parts. */
  get(key: Key): readonly Item[] {
    const { merged } = this;
    const { items } = merged.peek();
    if (merged.dependencies) {
      merged.keys ??= new Map();
      let dependency = merged.keys.get(key);
      if (!dependency) {
        dependency = new Dependency(merged as Memo<unknown>);
        merged.keys.set(key, dependency);
      }
      dependency.read();
    }
    return items.get(key) ?? NONE;
  }

  private build(parts: readonly Part[]): Merged<Part, Key, Item> {
    const items = new Map<Key, readonly Item[]>();
    for (const part of parts) {
      for (const [key, own] of this.entriesOf(part)) {
        const earlier = items.get(key);
        items.set(key, earlier ? earlier.concat(own) : own);
      }
    }
    return { parts, items };
  }

  private update(merged: Merged<Part, Key, Item>, parts: readonly Part[]): Merged<Part, Key, Item> {
    const before = merged.parts;
    merged.parts = parts;
    const keys = new Set<Key>();
    for (let at = 0; at < Math.max(before.length, parts.length); at++) {
      const was = before[at];
      const is = parts[at];
      if (was === is) continue;
      const pair = (was && is && this.withoutCommon?.(was, is)) || [was, is];
      const [old, now] = pair.map((part) => (part === undefined ? undefined : this.entriesOf(part)));
      for (const key of old?.keys() ?? []) if (!now?.has(key)) keys.add(key);
      for (const [key, own] of now ?? []) if (!sameItems(own, old?.get(key) ?? NONE)) keys.add(key);
    }
    const entries = keys.size > 0 ? parts.map(this.entriesOf) : [];
    for (const key of keys) {
      const items = (NONE as readonly Item[]).concat(...entries.map((each) => each.get(key) ?? NONE));
      if (sameItems(items, merged.items.get(key) ?? NONE)) continue;
      if (items.length > 0) merged.items.set(key, items);
      else merged.items.delete(key);
      this.merged.keys?.get(key)?.change();
    }
    return merged;
  }
}
