/** Analyses many roots on all cores. */
import { rootDirsFor, type Targets, targetDirsOf } from "../analysis/check";
import type { Workspace } from "../analysis/workspace";
import { TaskRunner } from "../host/tasks";
import { runAll, startWorkersFor } from "./threads";

/** Few repositories have more folders than this for each root. */
const FOLDERS_PER_ROOT = 4;

export async function analyseTargets(workspace: Workspace, targets: Targets): Promise<void> {
  // Telling which folders are roots takes as long as starting a worker, so the two overlap.
  startWorkersFor(targetDirsOf(workspace, targets).length / FOLDERS_PER_ROOT);
  const left = rootDirsFor(workspace, targets).filter((dir) => !workspace.isAnalysed(dir));
  const tasks = left.map((dir) => ({ kind: "analyse", job: workspace.jobFor(dir) }) as const);
  for (const result of await runAll(tasks, new TaskRunner())) workspace.accept(result);
}
