/** What a worker thread does: one job after another. */
import { parentPort } from "node:worker_threads";
import { loadBundledGrammar } from "./bundle";
import { giveWayToMainThread } from "./runtime";
import { TaskRunner } from "./tasks";
import { type Offer, take, type WorkerSetup } from "./workers";

export async function work({ isBackground }: WorkerSetup): Promise<void> {
  if (isBackground) giveWayToMainThread();
  await loadBundledGrammar();
  const runner = new TaskRunner();
  parentPort?.on("message", ({ task, ticket }: Offer) =>
    parentPort?.postMessage(take(ticket) ? runner.run(task) : undefined),
  );
}
