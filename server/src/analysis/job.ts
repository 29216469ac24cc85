/** The analysis of one root from nothing. It takes and gives plain data, so that a worker thread can do it. */

import type { Copy } from "../resolve/copies";
import { localDirOfCall } from "../resolve/module-tree";
import type { BaseOfRoot } from "./base";
import type { Clone } from "./clone-questions";
import type { Disk } from "./disk";
import { failureOf } from "./finding";
import { NO_OUTCOME, type Outcome, outcomeOf } from "./outcome";
import { type Read, RecordedFiles } from "./reads";
import type { RecentParses } from "./recent-parses";
import { type LoadedRoot, rootAt } from "./root";
import { changesUnder } from "./root-changes";
import { SavedFiles } from "./saved-files";
import { Scope, type Surroundings } from "./scope";
import type { Options } from "./settings/settings";

export interface Job {
  readonly dir: string;
  readonly folders: readonly string[];
  readonly options: Options;
  readonly unsaved: ReadonlyMap<string, string>;
  readonly given: Given;
  /** Whether the outcome lists what applying the root does. */
  readonly listsChanges: boolean;
  /** `Files.savedRevision` when the job was set. */
  readonly savedRevision: number;
}

/** What a job is told, since it does not search the workspace. */
export interface Given {
  readonly surroundings: Surroundings;
  readonly terragruntFolders: readonly string[];
  readonly testFiles: readonly string[];
  readonly sharedFiles: readonly string[];
  readonly copies: readonly Copy[];
  readonly clones: readonly Clone[];
  readonly base: BaseOfRoot;
}

export interface JobResult {
  readonly dir: string;
  readonly given: Given;
  readonly savedRevision: number;
  readonly reads: readonly Read[];
  readonly outcome: Outcome;
}

/** Pauses after each file that it parses, so that a caller on the editor's thread can serve requests in between. */
export function* runJob(
  { dir, folders, options, unsaved, given, listsChanges, savedRevision }: Job,
  disk: Disk,
  parses: RecentParses,
): Generator<void, JobResult> {
  const files = new RecordedFiles({ saved: new SavedFiles(disk, false), parses, unsaved, canChange: false });
  const outside = {
    isWarmingUp: () => false,
    isPredictionPostponed: () => false,
    surroundingsOf: () => given.surroundings,
    terragruntFolders: () => given.terragruntFolders,
    testFiles: () => given.testFiles,
    sharedFiles: () => given.sharedFiles,
    copies: () => given.copies,
    clones: () => given.clones,
    defersGit: () => false,
    base: () => (given.base === "unchanged" ? undefined : given.base),
    baseFor: () => given.base,
  };
  const scope = new Scope(files, folders, options, outside);
  let outcome: Outcome;
  try {
    yield* parseLocalModules(scope, dir);
    const root = rootAt(scope, dir);
    outcome = root ? outcomeOf(root) : NO_OUTCOME;
    if (root && listsChanges && scope.outside.base()) outcome = withChanges(outcome, root);
  } catch (error) {
    outcome = { ...NO_OUTCOME, failures: [failureOf(dir, undefined, error)] };
  }
  return { dir, given, savedRevision, reads: files.reads(), outcome };
}

/** A failure here leaves the findings as they are. */
function withChanges(outcome: Outcome, root: LoadedRoot): Outcome {
  try {
    return { ...outcome, changes: changesUnder(root) };
  } catch (error) {
    return { ...outcome, failures: [...outcome.failures, failureOf(root.dir, undefined, error)] };
  }
}

export function* parseLocalModules(scope: Scope, rootDir: string): Generator<void> {
  const { files, modules, settings } = scope;
  const dialect = settings.dialectOf(rootDir);
  const dirs = new Set([scope.units.moduleDirOf(rootDir) ?? rootDir]);
  for (const dir of dirs) {
    for (const path of modules.pathsIn(dir, dialect)) {
      files.parsed(path);
      yield;
    }
    for (const call of modules.at(dir, dialect)?.calls ?? []) {
      const called = localDirOfCall(call);
      if (called) dirs.add(scope.realDir(called));
    }
  }
}
