import type { Span } from "./span";

/** Replaces a span. An empty span inserts; a span in a source whose file does not exist creates that file. */
export interface Edit {
  readonly span: Span;
  readonly text: string;
}

/** An edit by offsets into one text. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Everything that one fix or rename does to one file. The splices are in order and do not overlap. */
export interface FileChange {
  readonly path: string;
  readonly created: boolean;
  readonly before: string;
  readonly after: string;
  readonly splices: readonly Splice[];
}

/** Insertions at one offset keep the order in which they are given. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = "";
  let done = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (splice.start < done) throw new Error("Two edits overlap.");
    result += text.slice(done, splice.start) + splice.text;
    done = splice.end;
  }
  return result + text.slice(done);
}

/** The one splice that turns `before` into `after`, without their common start and end. */
export function spliceBetween(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  const start = longestRun(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  const endOf = (text: string, from: number, to: number): string => text.slice(text.length - to, text.length - from);
  const tail = longestRun(shorter - start, (from, to) => endOf(before, from, to) === endOf(after, from, to));
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}

/** By halving, since the engine compares whole strings many times quicker than a loop compares their letters. */
function longestRun(most: number, isSame: (from: number, to: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (isSame(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
