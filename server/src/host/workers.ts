/**
 * Runs jobs on worker threads. A worker is this same bundle, started with `WORKER_ROLE`.
 *
 * tinypool and piscina each start their own entry file from their package, which a single bundle does not have.
 */
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Job, JobResult } from "../analysis/job";

export const WORKER_ROLE = "tfstrata-worker";

export interface WorkerSetup {
  readonly role: typeof WORKER_ROLE;
  /** Gives way to the thread that serves the editor. */
  readonly isBackground: boolean;
}

/** Each holds its own parser and trees, so more would cost more memory than they save time. */
const MOST_WORKERS = 4;
/** Below this many roots, starting a worker takes longer than the work. */
const FEWEST_ROOTS = 4;

/** How many workers are worth starting beside the main thread. */
export function workerCountFor(rootCount: number): number {
  return Math.min(availableParallelism() - 1, MOST_WORKERS, Math.floor(rootCount / FEWEST_ROOTS));
}

/** One thread, started by its first job. It takes jobs in the order in which they are given. */
export class JobWorker {
  private thread: Worker | undefined;
  private waiting: { resolve(result: JobResult): void; reject(error: Error): void }[] = [];

  constructor(private readonly isBackground: boolean) {}

  run(job: Job): Promise<JobResult> {
    this.thread ??= this.start();
    this.thread.postMessage(job);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  /** Frees its memory. A later job starts it again. */
  stop(): void {
    void this.thread?.terminate();
    this.thread = undefined;
  }

  private start(): Worker {
    const workerData: WorkerSetup = { role: WORKER_ROLE, isBackground: this.isBackground };
    return new Worker(__filename, {
      workerData,
      resourceLimits: { maxYoungGenerationSizeMb: this.isBackground ? 12 : 48 },
    })
      .on("message", (result: JobResult) => this.waiting.shift()?.resolve(result))
      .on("error", (error) => {
        this.thread = undefined;
        for (const { reject } of this.waiting.splice(0)) reject(error);
      });
  }
}
