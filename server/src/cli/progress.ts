/** One line on a terminal that tells how far long work has come. A pipe gets none. */

const QUIET_MS = 500;
const REFRESH_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

export class Progress {
  private readonly isWatched = process.stderr.isTTY && process.env.TERM !== "dumb";
  private nextAt = performance.now() + QUIET_MS;
  private done = 0;
  private isShown = false;

  constructor(private readonly total: number) {}

  step(): void {
    this.done++;
    if (!this.isWatched || performance.now() < this.nextAt) return;
    this.nextAt = performance.now() + REFRESH_MS;
    this.isShown = true;
    process.stderr.write(`${CLEAR_LINE}Checked ${this.done} of ${this.total} roots`);
  }

  end(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
  }
}
