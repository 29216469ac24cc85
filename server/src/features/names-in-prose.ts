/** Finds the addresses, arguments and files in a sentence, which is plain text. */
import type { Inline } from "./markdown";

/** With the dots, slashes and keys inside it. */
const WORD = /((?:[\w-]+(?:\[[\w"*-]+\])?[./])*\w[\w-]*(?:\[[\w"*-]+\](?!\w))?)/;

/** One of `names`, such as `role`, is also a word, which it is taken to be after an article. */
export function withCode(sentence: string, names: readonly string[] = []): Inline[] {
  const pieces = sentence.split(WORD);
  const isName = (word: string, before = ""): boolean =>
    /_|[a-z]{2}\.[a-z]/.test(word) || (names.includes(word) && !/^(?:an?|the|its)$/i.test(before));
  return pieces.map((piece, at) => (at % 2 === 1 && isName(piece, pieces[at - 2]) ? { code: piece } : piece));
}
