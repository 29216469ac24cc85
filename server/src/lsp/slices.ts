import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 3;

/** Takes steps in short slices, with the editor's messages in between. Nothing once the result is no longer wanted. */
export async function inSlices<Result>(
  steps: Generator<void, Result>,
  isWanted: () => boolean,
): Promise<Result | undefined> {
  for (let sliceEnd = performance.now() + SLICE_MS; ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    await nextTurn();
    if (!isWanted()) return undefined;
    sliceEnd = performance.now() + SLICE_MS;
  }
}
