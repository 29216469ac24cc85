/** Which of a module's names an argument most likely takes, among those whose types fit it equally well. */
import type { Declaration } from "../../module/declaration";
import type { InValue } from "./context";
import type { Expected } from "./expected";
import { referencesBeside } from "./precedents";
import type { Site } from "./site";

export function weigherFor({ argument }: InValue, expected: Expected, site: Site): (each: Declaration) => number {
  const wanted = new Set(wordsOf(expected.name || argument));
  return (declaration) => {
    const { kind, type, name } = declaration;
    const reads = referencesBeside(declaration, site);
    const readsHere = reads.filter(({ attribute }) => attribute.name === argument);
    const shared = new Set([...wordsOf(type), ...wordsOf(name)].filter((word) => wanted.has(word))).size;
    // What is declared and not yet read is about to be.
    const isAwaited = reads.length === 0 && (kind === "variable" || kind === "local" || kind === "data");
    const often = ({ length }: readonly unknown[]): number => Math.log2(1 + length);
    return 4 * shared + 3 * often(readsHere) + (isAwaited ? 3 : often(reads) / 2);
  };
}

function wordsOf(name: string): string[] {
  return name.split(/[_-]/).flatMap((word) => word.replace(/s$/, "") || []);
}
