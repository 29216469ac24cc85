interface Memo {
  readonly compute: unknown;
  readonly result: unknown;
  readonly next: Memo | undefined;
}

/** What its constructor returns takes the place of `this`, so a subclass adds its private fields to that object. */
class Given {
  constructor(object: object) {
    // biome-ignore lint/correctness/noConstructorReturn: that is its purpose
    return object;
  }
}

/**
 * Results are kept on the argument, where no spread copies them. In a `WeakMap`, a result that points back to
 * its key survives the quick collections, and each keystroke's graph would wait for a slow one.
 */
class Holder extends Given {
  #memos: Memo | undefined;

  static recall<Key extends object, Result>(key: Key, compute: (key: Key) => Result): Result {
    const holder = #memos in key ? key : new Holder(key);
    for (let memo = holder.#memos; memo; memo = memo.next) if (memo.compute === compute) return memo.result as Result;
    const result = compute(key);
    holder.#memos = { compute, result, next: holder.#memos };
    return result;
  }
}

/** Remembers a result for as long as its immutable argument lives, even if the returned function is dropped. */
export function byIdentity<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  return (key) => Holder.recall(key, compute);
}
