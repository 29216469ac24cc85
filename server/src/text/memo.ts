/** What can change across edits has `memos`, and needs a query. */
type Immutable = object & { readonly memos?: never };

/** Remembers a pure function of an immutable object, such as a block or a file, for as long as that object lives. */
export function byIdentity<Key extends Immutable, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined && !results.has(key)) {
      result = compute(key);
      results.set(key, result);
    }
    return result as Result;
  };
}
