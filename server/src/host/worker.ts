/** What a worker thread does: one job after another. */
import { constants, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { finished, type Job, runJob } from "../analysis/job";
import { RecentParses } from "../analysis/recent-parses";
import { loadBundledGrammar } from "./bundle";
import { realDisk } from "./real-disk";
import type { WorkerSetup } from "./workers";

export async function work({ isBackground }: WorkerSetup): Promise<void> {
  // Only Linux gives each thread a priority of its own.
  if (isBackground && process.platform === "linux") setPriority(constants.priority.PRIORITY_LOW);
  await loadBundledGrammar();
  const parses = new RecentParses();
  parentPort?.on("message", (job: Job) => parentPort?.postMessage(finished(runJob(job, realDisk, parses))));
}
