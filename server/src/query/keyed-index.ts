import { IndexKey, Memo } from "./memo";
import { sameItems } from "./query";

const NONE: readonly never[] = [];

type Entries<Key, Item> = ReadonlyMap<Key, readonly Item[]>;

interface Edit<Key, Item> {
  readonly old: Entries<Key, Item>;
  readonly now: Entries<Key, Item>;
}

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
  private readonly keys = new Map<unknown, IndexKey>();

  /**
   * `entriesOf` should remember its results, since it is asked again for the parts that stay. `withoutCommon` may cut
   * two versions of a part down to where they differ, so that an edit does not cost all of the part's keys.
   */
  constructor(
    partsOf: () => readonly Part[],
    private readonly entriesOf: (part: Part) => Entries<Key, Item>,
    private readonly withoutCommon?: (before: Part, after: Part) => readonly [Part, Part],
  ) {
    this.merged = new Memo((earlier) => this.merge(earlier, partsOf), {
      isEager: true,
      keys: this.keys,
    });
  }

  /** In the order of the parts. */
  get(key: Key): readonly Item[] {
    const { merged } = this;
    // Without a result it has failed, and `get` throws that.
    const { items } = merged.peek() ?? merged.get();
    if (merged.dependencies) {
      let dependency = this.keys.get(key);
      if (!dependency) {
        dependency = new IndexKey(merged as Memo<unknown>);
        this.keys.set(key, dependency);
      }
      dependency.read();
    }
    return items.get(key) ?? NONE;
  }

  private merge(earlier: Merged<Part, Key, Item> | undefined, partsOf: () => readonly Part[]): Merged<Part, Key, Item> {
    try {
      return earlier ? this.update(earlier, partsOf()) : this.build(partsOf());
    } catch (error) {
      for (const key of this.keys.values()) key.change();
      throw error;
    }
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
    const edits: Edit<Key, Item>[] = [];
    for (let at = 0; at < Math.max(before.length, parts.length); at++)
      if (before[at] !== parts[at]) edits.push(this.editBetween(before[at], parts[at]));
    const sole = edits.length === 1 ? edits[0] : undefined;
    let entries: Entries<Key, Item>[] | undefined;
    const gathered = (key: Key): readonly Item[] => {
      entries ??= parts.map(this.entriesOf);
      return (NONE as readonly Item[]).concat(...entries.map((each) => each.get(key) ?? NONE));
    };
    for (const key of new Set(edits.flatMap(keysChangedBy))) {
      const earlier = merged.items.get(key) ?? NONE;
      const items =
        (sole && replacedIn(earlier, sole.old.get(key) ?? NONE, sole.now.get(key) ?? NONE)) ?? gathered(key);
      if (sameItems(items, earlier)) continue;
      if (items.length > 0) merged.items.set(key, items);
      else merged.items.delete(key);
      this.keys.get(key)?.change();
    }
    return merged;
  }

  private editBetween(was: Part | undefined, is: Part | undefined): Edit<Key, Item> {
    const [old, now] = (was && is && this.withoutCommon?.(was, is)) || [was, is];
    const entriesIn = (part: Part | undefined): Entries<Key, Item> =>
      part === undefined ? new Map() : this.entriesOf(part);
    return { old: entriesIn(old), now: entriesIn(now) };
  }
}

function keysChangedBy<Key, Item>({ old, now }: Edit<Key, Item>): Key[] {
  return [...old.keys(), ...now.keys()].filter((key) => !sameItems(old.get(key) ?? NONE, now.get(key) ?? NONE));
}

/** Spares a search of all parts. Nothing where `old` does not tell its own place among `all`. */
function replacedIn<Item>(
  all: readonly Item[],
  old: readonly Item[],
  now: readonly Item[],
): readonly Item[] | undefined {
  if (all.length === old.length) return now;
  const at = old.length > 0 ? all.indexOf(old[0] as Item) : -1;
  return at >= 0 && at === all.lastIndexOf(old[0] as Item)
    ? all.slice(0, at).concat(now, all.slice(at + old.length))
    : undefined;
}
