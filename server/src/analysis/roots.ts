/**
 * The roots of a snapshot. The few that reach the files being typed in are _live_: they stay in memory, and an edit
 * repeats only what it reaches. Any other is analysed by a job, and only its outcome is kept.
 */

import { isDeepStrictEqual } from "node:util";
import { Index } from "../query/keyed-index";
import { type Dependency, Input, Memo } from "../query/memo";
import { AS_LIST, query, Table } from "../query/query";
import { finished } from "../text/steps";
import { type Failure, failureOf } from "./finding";
import { type Given, type Job, type JobResult, runJob } from "./job";
import type { JobResults } from "./job-results";
import { failuresUnder, type ModuleOutcome, moduleOutcomeOf, type Outcome } from "./outcome";
import { PostponedPredictions } from "./postponed-predictions";
import { stillHolds } from "./reads";
import type { Repository } from "./repository";
import { type LoadedRoot, reportedDirsOf, rootAt } from "./root";
import { changesUnder, type RootChanges } from "./root-changes";
import type { Scope } from "./scope";
import type { Options } from "./settings/settings";
import { type StackFacts, stackFactsOf } from "./stack-facts";
import { type StepsAround, WarmUp } from "./warm-up";

const MAX_LIVE_ROOTS = 3;

export interface RootsSetup {
  readonly scope: Scope;
  readonly repository: Repository;
  readonly results: JobResults;
  readonly options: Options;
  /** Given where the caller takes the steps of `WarmUp`. */
  readonly stepsAround: StepsAround | undefined;
  listsChanges(): boolean;
  onFailure(failure: Failure): void;
}

export class Roots {
  readonly warmUp: WarmUp | undefined;
  readonly postponed = new PostponedPredictions();
  /** The folders of the open files, the one typed in last first. */
  private readonly openDirs = new Input<readonly string[]>([]);
  private readonly liveDirs = new Memo((): readonly string[] => {
    const dirs = new Set<string>();
    for (const dir of this.openDirs.get())
      for (const root of dirs.size < MAX_LIVE_ROOTS ? this.setup.repository.rootDirsReaching(dir) : []) dirs.add(root);
    return [...dirs].slice(0, MAX_LIVE_ROOTS);
  }, AS_LIST);
  private readonly live = new Index(
    () => this.liveDirs.get(),
    (dir) => new Map([[dir, [true]]]),
  );
  private readonly loaded = new Table<string, LoadedRoot | undefined>((dir, earlier) =>
    rootAt(this.setup.scope, dir, earlier),
  );
  private readonly outcomes = new Table(
    (dir: string) => this.setup.results.at(dir).find((each) => this.isUpToDate(each))?.outcome,
  );
  /** The results of jobs that this snapshot asked for, as against those of a fork that shares them. */
  private readonly accepted = new WeakSet<JobResult>();
  private readonly tellFailures = query((root: LoadedRoot) => {
    for (const failure of failuresUnder(root)) this.setup.onFailure(failure);
  });

  constructor(private readonly setup: RootsSetup) {
    this.warmUp = setup.stepsAround && new WarmUp(this, setup.stepsAround);
  }

  inputs(): Dependency[] {
    return this.warmUp ? [this.openDirs, this.warmUp.done, this.postponed.dirs] : [this.openDirs];
  }

  setOpenDirs(dirs: readonly string[]): void {
    if (!isDeepStrictEqual(dirs, this.openDirs.value)) this.openDirs.set(dirs);
  }

  /** In memory, with no rule run yet. Nothing where the folder holds no module. */
  at(dir: string): LoadedRoot | undefined {
    return this.loaded.get(dir);
  }

  /** Whether its findings can be had without a job. */
  isAnalysed(rootDir: string): boolean {
    return this.isLive(rootDir) || this.outcomes.get(rootDir) !== undefined;
  }

  /** Live, in the snapshot that serves an editor. */
  isTypedIn(rootDir: string): boolean {
    return this.warmUp !== undefined && this.isLive(rootDir);
  }

  isWarmingUp(rootDir: string): boolean {
    return this.warmUp !== undefined && this.isLive(rootDir) && this.warmUp.isPending(rootDir);
  }

  isPredictionPostponed(rootDir: string): boolean {
    return this.warmUp !== undefined && this.postponed.has(rootDir);
  }

  /** After each change, before the findings of a live root are asked for. */
  startPredictions(revision: string): void {
    const dirs = this.warmUp && this.setup.scope.outside.base() ? this.liveRootDirs() : [];
    this.postponed.start(
      revision,
      dirs.flatMap((dir) => (!this.isWarmingUp(dir) && this.at(dir)) || []),
    );
  }

  isCheckedInPart(rootDir: string): boolean {
    return (
      this.isWarmingUp(rootDir) &&
      this.fromRoot(
        rootDir,
        ({ checksOnly }) => !!checksOnly,
        () => false,
      ) === true
    );
  }

  jobFor(dir: string): Job {
    const { scope, options } = this.setup;
    const { folders, files } = scope;
    const { savedRevision } = files;
    const [unsaved, listsChanges] = [files.unsavedTexts(), this.setup.listsChanges()];
    return { dir, folders, options, unsaved, given: this.givenTo(dir), listsChanges, savedRevision };
  }

  accept(result: JobResult): void {
    this.accepted.add(result);
    this.setup.results.add(result);
    for (const failure of result.outcome.failures) this.setup.onFailure(failure);
  }

  /** Does on this thread what is left to do for all of its findings. */
  analyse(rootDir: string): void {
    if (this.isCheckedInPart(rootDir)) this.warmUp?.finish(rootDir);
    const { saved, parses } = this.setup.scope.files.setup;
    if (!this.isAnalysed(rootDir)) this.accept(finished(runJob(this.jobFor(rootDir), saved.disk, parses)));
  }

  /** The root's own folder, those of the local modules that it reaches, and those that give it values. None before it is analysed. */
  dirsUnder(rootDir: string): readonly string[] {
    return this.fromRoot(rootDir, reportedDirsOf, ({ modules }) => [...modules.keys()]) ?? [];
  }

  outcomeIn(rootDir: string, dir: string): ModuleOutcome | undefined {
    const ofLive = (root: LoadedRoot): ModuleOutcome | undefined => {
      this.tellFailures(root);
      return moduleOutcomeOf(root, dir);
    };
    return this.fromRoot(rootDir, ofLive, ({ modules }) => modules.get(dir));
  }

  /** Nothing before it is analysed, or where that failed. */
  changesIn(rootDir: string): readonly RootChanges[] | undefined {
    return this.fromRoot(rootDir, changesUnder, ({ changes }) => changes);
  }

  /** An editor cannot wait for a root to be read, so there it is nothing until the root is analysed. */
  factsOf(rootDir: string): StackFacts | undefined {
    if (this.isCheckedInPart(rootDir)) return undefined;
    if (this.warmUp || this.isAnalysed(rootDir)) return this.fromRoot(rootDir, stackFactsOf, ({ stack }) => stack);
    const root = this.at(rootDir);
    return root && stackFactsOf(root);
  }

  /** The one typed in last first. */
  liveRootDirs(): readonly string[] {
    return this.liveDirs.get();
  }

  /** For a snapshot that cannot change. Its roots read no input, so `dropUnwatched` cannot reach them. */
  forget(): void {
    this.loaded.clear();
    this.setup.scope.units.forget();
    this.setup.scope.ofBase.drop();
  }

  private isLive(rootDir: string): boolean {
    return this.setup.scope.files.setup.canChange && this.live.get(rootDir).length > 0;
  }

  private fromRoot<Result>(
    rootDir: string,
    ofLive: (root: LoadedRoot) => Result,
    ofOutcome: (outcome: Outcome) => Result,
  ): Result | undefined {
    const isLive = this.isLive(rootDir);
    const outcome = isLive && !this.isWarmingUp(rootDir) ? undefined : this.outcomes.get(rootDir);
    if (outcome || !isLive) return outcome && ofOutcome(outcome);
    try {
      const root = this.at(rootDir);
      return root && ofLive(root);
    } catch (error) {
      this.setup.onFailure(failureOf(rootDir, undefined, error));
      return undefined;
    }
  }

  private givenTo(rootDir: string): Given {
    const { repository, scope } = this.setup;
    return {
      base: scope.outside.baseFor(rootDir),
      surroundings: repository.surroundingsOf(rootDir),
      terragruntFolders: repository.terragruntFolders(),
      testFiles: repository.layout.testFiles,
      sharedFiles: repository.sharedFiles(),
      copies: repository.copies(),
      clones: repository.clones(),
    };
  }

  private isUpToDate(result: JobResult): boolean {
    const { files } = this.setup.scope;
    if (!files.setup.canChange && this.accepted.has(result)) return true;
    const isDiskUnchanged = this.accepted.has(result) && result.savedRevision === files.savedRevision;
    return (
      isDeepStrictEqual(result.given, this.givenTo(result.dir)) &&
      result.reads.every((read) => stillHolds(read, files, isDiskUnchanged))
    );
  }
}
