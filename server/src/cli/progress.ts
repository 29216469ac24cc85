/** One line on a terminal that tells how far long work has come. A pipe gets none. */

const QUIET_MS = 500;
const CLEAR_LINE = "\r\x1b[K";

export function withProgress<Result>(work: (onProgress: (done: number, total: number) => void) => Result): Result {
  const isWatched = process.stderr.isTTY && process.env.TERM !== "dumb";
  let nextAt = performance.now() + QUIET_MS;
  let isShown = false;
  try {
    return work((done, total) => {
      if (!isWatched || performance.now() < nextAt) return;
      nextAt = performance.now() + 100;
      isShown = true;
      process.stderr.write(`${CLEAR_LINE}Checking root ${done + 1} of ${total}`);
    });
  } finally {
    if (isShown) process.stderr.write(CLEAR_LINE);
  }
}
