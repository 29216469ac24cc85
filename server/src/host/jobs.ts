/** Gets the jobs of a workspace done, on workers or on this thread. */
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Disk } from "../analysis/disk";
import { type Job, type JobResult, runJob } from "../analysis/job";
import { RecentParses } from "../analysis/recent-parses";

export type Runner = (job: Job) => Promise<JobResult>;

const SLICE_MS = 4;

/** Does jobs on this thread, in slices with other events in between. */
export function runnerOnThisThread(disk: Disk): Runner {
  const parses = new RecentParses();
  return async (job) => {
    const steps = runJob(job, disk, parses);
    for (;;) {
      await nextTurn();
      for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
        const step = steps.next();
        if (step.done) return step.value;
      }
    }
  };
}
