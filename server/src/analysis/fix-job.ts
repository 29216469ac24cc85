/** Fixing many folders as separate jobs, which take and give plain data, so that several threads can share them. */
import { groupedBy } from "../text/groups";
import { check, type Targets, targetDirsOf } from "./check";
import { byPlace, type Finding } from "./finding";
import { type Fixed, fixAll } from "./fix-all";
import type { Workspace } from "./workspace";

export interface FixChoice {
  /** Also the fixes that need review. */
  readonly unsafe: boolean;
  /** Nothing for every rule. */
  readonly codes: readonly string[] | undefined;
}

export interface FixJob extends FixChoice {
  readonly dirs: readonly string[];
}

export function isChosen({ codes }: FixChoice, { code }: Finding): boolean {
  return codes?.includes(code) ?? true;
}

/** Folders that one root reaches go together, since a fix in one can change the findings of another. The largest job comes first. */
export function fixJobsFor(workspace: Workspace, targets: Targets, choice: FixChoice): FixJob[] {
  const leaders = new Map<string, string>();
  const leaderOf = (dir: string): string => {
    let leader = dir;
    while (leaders.has(leader)) leader = leaders.get(leader) as string;
    return leader;
  };
  for (const dir of workspace.moduleDirs())
    for (const root of workspace.rootDirsReaching(dir))
      if (leaderOf(root) !== leaderOf(dir)) leaders.set(leaderOf(root), leaderOf(dir));
  const sizeOf = (dirs: readonly string[]): number => dirs.flatMap((dir) => workspace.pathsIn(dir)).length;
  return [...groupedBy(targetDirsOf(workspace, targets), leaderOf).values()]
    .map((dirs) => ({ dirs, size: sizeOf(dirs) }))
    .sort((a, b) => b.size - a.size)
    .map(({ dirs }) => ({ ...choice, dirs }));
}

/** The workspace must be one that can be edited. It ends as it began. */
export function runFixJob(workspace: Workspace, job: FixJob): Fixed {
  const fixed = fixAll(workspace, {
    findings: () => check(workspace, { folders: [], files: [], dirs: job.dirs }).findings,
    pick: (finding) =>
      isChosen(job, finding)
        ? finding.fixes.find(({ review, isChoice }) => !isChoice && (job.unsafe || review === undefined))
        : undefined,
  });
  workspace.trim();
  return fixed;
}

/** Nothing where two jobs changed one file, as they can in a module outside the workspace. */
export function joinedFixes(all: readonly Fixed[]): Fixed | undefined {
  const changes = all.flatMap(({ changes }) => changes).sort((a, b) => (a.path < b.path ? -1 : 1));
  if (new Set(changes.map(({ path }) => path)).size < changes.length) return undefined;
  const left = all.flatMap(({ left }) => left);
  return {
    changes,
    applied: all.flatMap(({ applied }) => applied).sort((a, b) => byPlace(a.finding, b.finding)),
    // A mistake in a settings file is found by every job that the file governs.
    left: [...new Map(left.map((each) => [JSON.stringify([each.place, each.message]), each])).values()].sort(byPlace),
  };
}
