/** Which of a module's names an argument most likely takes, among those whose types fit it equally well. */
import type { Declaration } from "../../module/declaration";
import type { InValue } from "./context";
import type { Expected } from "./expected";
import { counted, referencesBeside } from "./precedents";
import type { Site } from "./site";

export function weigherFor({ argument }: InValue, expected: Expected, site: Site): (each: Declaration) => number {
  const references = referencesBeside(site);
  const reads = counted(references.map(({ address }) => address));
  const readsHere = counted(
    references.flatMap(({ address, attribute }) => (attribute.name === argument ? address : [])),
  );
  const wanted = new Set(wordsOf(expected.name || argument));
  return ({ kind, type, name, address }) => {
    const shared = new Set([...wordsOf(type), ...wordsOf(name)].filter((word) => wanted.has(word))).size;
    // What is declared and not yet read is about to be.
    const isAwaited = !reads.has(address) && (kind === "variable" || kind === "local" || kind === "data");
    const often = (count = 0): number => Math.log2(1 + count);
    return 4 * shared + 3 * often(readsHere.get(address)) + (isAwaited ? 3 : often(reads.get(address)) / 2);
  };
}

function wordsOf(name: string): string[] {
  return name.split(/[_-]/).flatMap((word) => word.replace(/s$/, "") || []);
}
