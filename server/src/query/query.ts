/** Functions whose results are memos: by a long-lived object such as a module or a node, or by a name. */
import { isDeepStrictEqual } from "node:util";
import { Memo, type MemoOptions } from "./memo";

/** An object that stays the same across edits, while what it tells may change. Its queries are stored on it. */
export class Handle {
  /** A short list of pairs: a query, then its memo. `byIdentity` refuses any object that has it. */
  memos: unknown[] | undefined;
}

export function query<Key extends Handle, Result>(
  compute: (key: Key, earlier: Result | undefined) => Result,
  options?: MemoOptions<NoInfer<Result>>,
): (key: Key) => Result {
  const memoOf = perHandle((key: Key) => new Memo<Result>((earlier) => compute(key, earlier), options));
  return (key) => memoOf(key).get();
}

/** One object for each handle, made on first use. What `create` gives must hold for as long as the handle lives. */
export function perHandle<Key extends Handle, Made>(create: (key: Key) => Made): (key: Key) => Made {
  return (key) => {
    key.memos ??= [];
    const { memos } = key;
    for (let at = 0; at < memos.length; at += 2) if (memos[at] === create) return memos[at + 1] as Made;
    const made = create(key);
    memos.push(create, made);
    return made;
  };
}

/** A query by any key that a `Map` takes. A key is forgotten when its result is dropped. */
export class Table<Key, Result> {
  private readonly memos = new Map<Key, Memo<Result>>();

  constructor(
    private readonly compute: (key: Key, earlier: Result | undefined) => Result,
    private readonly options?: MemoOptions<NoInfer<Result>>,
  ) {}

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
      memo = new Row(this.memos, key, (earlier) => this.compute(key, earlier), this.options);
      this.memos.set(key, memo);
    }
    return memo;
  }

  /** Only for constants, which `dropUnwatched` cannot find. */
  clear(): void {
    this.memos.clear();
  }
}

class Row<Key, Result> extends Memo<Result> {
  constructor(
    private readonly table: Map<Key, Memo<Result>>,
    private readonly key: Key,
    compute: (earlier: Result | undefined) => Result,
    options: MemoOptions<Result> | undefined,
  ) {
    super(compute, options);
  }

  override drop(): void {
    super.drop();
    this.table.delete(this.key);
  }
}

export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, at) => item === b[at]);
}

/** For a result that is a list of immutable items. */
export const AS_LIST = { equals: sameItems };

/** For a result that is plain data. */
export const AS_DATA: { equals(a: unknown, b: unknown): boolean } = { equals: isDeepStrictEqual };
