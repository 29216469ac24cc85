/** Analyses many roots on all cores. */
import type { Workspace } from "../analysis/workspace";
import { type Runner, runnerOnThisThread } from "../host/jobs";
import { realDisk } from "../host/real-disk";
import { JobWorker, workerCountFor } from "../host/workers";
import { Progress } from "./progress";

export async function analyseAll(workspace: Workspace, rootDirs: readonly string[]): Promise<void> {
  const left = rootDirs.filter((dir) => !workspace.isAnalysed(dir));
  const progress = new Progress(left.length);
  const workers = Array.from({ length: workerCountFor(left.length) }, () => new JobWorker(false));
  const work = async (run: Runner, take: () => string | undefined): Promise<void> => {
    for (let dir = take(); dir !== undefined; dir = take()) {
      workspace.accept(await run(workspace.jobFor(dir)));
      progress.step();
    }
  };
  try {
    await Promise.all([
      // Neighbouring roots call the same modules, so the threads start from opposite ends.
      work(runnerOnThisThread(realDisk), () => left.pop()),
      // A second job waits at each worker, since this thread may be busy when the first ends.
      ...[...workers, ...workers].map((worker) =>
        work(
          (job) => worker.run(job),
          () => left.shift(),
        ),
      ),
    ]);
  } finally {
    progress.end();
    for (const worker of workers) worker.stop();
  }
}
