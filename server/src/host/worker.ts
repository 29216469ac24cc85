/** What a worker thread does: one job after another. */
import { constants, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { loadBundledGrammar } from "./bundle";
import { TaskRunner } from "./tasks";
import { type Offer, take, type WorkerSetup } from "./workers";

export async function work({ isBackground }: WorkerSetup): Promise<void> {
  // Only Linux gives each thread a priority of its own.
  if (isBackground && process.platform === "linux") setPriority(constants.priority.PRIORITY_LOW);
  await loadBundledGrammar();
  const runner = new TaskRunner();
  parentPort?.on("message", ({ task, ticket }: Offer) =>
    parentPort?.postMessage(take(ticket) ? runner.run(task) : undefined),
  );
}
