/** One line on a terminal that tells how far long work has come. A pipe gets none. */

import { say } from "../messages/say";

const QUIET_MS = 500;
const REFRESH_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

export class Progress {
  private readonly isTerminal = process.stderr.isTTY && process.env.TERM !== "dumb";
  private nextAt = performance.now() + QUIET_MS;
  private done = 0;
  private isShown = false;

  constructor(private readonly total: number) {}

  step(): void {
    this.done++;
    if (!this.isTerminal || performance.now() < this.nextAt) return;
    this.nextAt = performance.now() + REFRESH_MS;
    this.isShown = true;
    process.stderr.write(CLEAR_LINE + say("check.progress", { done: this.done, total: this.total }));
  }

  end(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
  }
}
