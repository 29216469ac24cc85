/** Functions whose results are memos: by a long-lived object such as a module or a node, or by a name. */
import { isDeepStrictEqual } from "node:util";
import { Memo, type MemoOptions } from "./memo";

/** An object that stays the same across edits, while what it tells may change. Its queries are stored on it. */
export class Handle {
  /** `byIdentity` refuses any object that has this field. */
  memos: Stored | undefined;
}

/** A linked list, since most handles hold only a few. */
interface Stored {
  readonly create: unknown;
  readonly made: unknown;
  next: Stored | undefined;
}

export function query<Key extends Handle, Result>(
  compute: (key: Key, earlier: Result | undefined) => Result,
  options?: MemoOptions<NoInfer<Result>>,
): (key: Key) => Result {
  const shared = (earlier: Result | undefined, key: Key): Result => compute(key, earlier);
  const create = (key: Key): Memo<Result> => new Memo(shared, options, key);
  return (key) => storedOn(key, create).get();
}

/** One object for each handle, made on first use. What `create` gives must hold for as long as the handle lives. */
export function perHandle<Key extends Handle, Made>(create: (key: Key) => Made): (key: Key) => Made {
  return (key) => storedOn(key, create);
}

function storedOn<Key extends Handle, Made>(key: Key, create: (key: Key) => Made): Made {
  let last: Stored | undefined;
  for (let each = key.memos; each; each = each.next) {
    if (each.create === create) return each.made as Made;
    last = each;
  }
  const added = { create, made: create(key), next: last ? last.next : key.memos };
  // What is asked for first is asked for most often, so it stays in front.
  if (last) last.next = added;
  else key.memos = added;
  return added.made;
}

/** A query by any key that a `Map` takes. A key is forgotten when its result is dropped. */
export class Table<Key, Result> {
  private readonly memos = new Map<Key, Memo<Result>>();

  private readonly compute: (earlier: Result | undefined, key: Key) => Result;
  private readonly options: MemoOptions<Result>;

  constructor(compute: (key: Key, earlier: Result | undefined) => Result, options?: MemoOptions<NoInfer<Result>>) {
    this.options = { ...options, onDrop: (key: Key) => void this.memos.delete(key) };
    this.compute = (earlier, key) => compute(key, earlier);
  }

  get(key: Key): Result {
    return this.memoAt(key).get();
  }

  /** The last result, which may be out of date. */
  lastAt(key: Key): Result | undefined {
    return this.memos.get(key)?.last;
  }

  memoAt(key: Key): Memo<Result> {
    let memo = this.memos.get(key);
    if (!memo) {
      memo = new Memo(this.compute, this.options, key);
      this.memos.set(key, memo);
    }
    return memo;
  }

  /** Only for constants, which `dropUnwatched` cannot find. */
  clear(): void {
    this.memos.clear();
  }
}

export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** For a result that is a list of immutable items. */
export const AS_LIST = { equals: sameItems };

/** The same, checked as soon as it is suspect. */
export const EAGER_LIST = { ...AS_LIST, isEager: true };

/** For a result that is plain data. */
export const AS_DATA: { equals(a: unknown, b: unknown): boolean } = { equals: isDeepStrictEqual };

/** The same, checked as soon as it is suspect. */
export const EAGER_DATA = { ...AS_DATA, isEager: true };
