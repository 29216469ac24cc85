const CAPACITY = 2_000_000;
const OVERHEAD = 500;

/** Remembers what a text gives, across edits, for up to `capacity` characters of texts. */
export function cachedByText<Result>(compute: (text: string) => Result, capacity = CAPACITY): (text: string) => Result {
  const results = new Map<string, Result>();
  let size = 0;
  return (written) => {
    if (results.has(written)) return results.get(written) as Result;
    // A slice would keep alive the whole version of the file that it was cut from.
    const text = structuredClone(written);
    const result = compute(text);
    size += text.length + OVERHEAD;
    if (size > capacity) {
      results.clear();
      size = text.length;
    }
    results.set(text, result);
    return result;
  };
}
