/**
 * The one facade, for the language server and the command alike.
 *
 * A workspace is one _snapshot_: the disk, the unsaved text on top of it, and settings. Everything else is worked out
 * when it is asked for, and kept until something that it read changes. `fork` gives another snapshot beside it.
 */

import { posix } from "node:path";
import type { Project } from "../features/project";
import { dropUnwatched, Memo, subscriptionCount } from "../query/memo";
import type { Base } from "./base";
import type { ChangeSummary } from "./change-summary";
import type { Changes } from "./changes";
import type { Clones } from "./clones";
import type { SavedChanges } from "./compared-roots";
import { type Coverage, worstOf } from "./coverage";
import { findingsInLoadedVarFile } from "./file-findings";
import type { Finding } from "./finding";
import type { Outcomes } from "./folder-findings";
import type { Job, JobResult } from "./job";
import type { ModuleOutcome } from "./outcome";
import { loadedVarFiles } from "./plan-inputs";
import { ProjectFiles } from "./project-files";
import { fileFindingsUnder } from "./root";
import { type PlainSetup, Snapshot, type WorkspaceSetup } from "./snapshot";
import { type FolderState, Watches } from "./watches";

/** Dropping results walks all of them, so `trim` waits until this many more reads have been recorded. */
const READS_PER_TRIM = 100_000;

export class Workspace extends ProjectFiles implements Project {
  readonly changes: Changes;
  readonly clones: Clones;
  private readonly watches = new Watches(
    () => this.checkedDirs(),
    (dir) => this.stateOf(dir),
  );
  /** Watched, so that `trim` never drops the search for callers, which reads every file. */
  private readonly rootDirs = new Memo(() => this.repository.rootDirs(), { onSuspect: () => {} });
  /** The one typed in last first. */
  private openPaths: readonly string[] = [];
  private trimmedAt = subscriptionCount();

  constructor(
    private readonly setup: WorkspaceSetup,
    parent?: Workspace,
  ) {
    super(new Snapshot(setup, parent?.snapshot));
    this.changes = this.snapshot.changes;
    this.clones = this.scope.clones;
  }

  // Inputs

  /** Another snapshot, which starts with the same text and can be edited apart. The two share the disk, parses and outcomes. */
  fork(base: Base | undefined = this.base): Workspace {
    return new Workspace({ ...this.setup, base, canChange: true, warmsUp: false }, this);
  }

  get plainSetup(): PlainSetup {
    const { disk, canChange, warmsUp, onFailure, ...plain } = this.setup;
    return plain;
  }

  /** The editor's text for a file, or nothing once it is closed. */
  setText(path: string, text: string | undefined): void {
    if (!this.setup.canChange) throw new Error("This snapshot cannot be edited. Fork it.");
    this.scope.files.setUnsaved(path, text);
    this.openPaths = [...(text === undefined ? [] : [path]), ...this.openPaths.filter((each) => each !== path)];
    this.roots.setOpenDirs([...new Set(this.openPaths.map((each) => posix.dirname(each)))]);
    if (text === undefined) this.trimmedAt = Number.NEGATIVE_INFINITY;
  }

  get base(): Base | undefined {
    return this.snapshot.compared.base.value;
  }

  /**
   * Nothing goes on without a base. With `saved`, only the roots that differ from it are compared, and those that are
   * live now go without a base until `readBaseAhead` has come to them.
   */
  setBase(base: Base | undefined, saved?: SavedChanges): void {
    if (!this.setup.canChange) throw new Error("This snapshot cannot be edited. Fork it.");
    this.snapshot.compared.setBase(base, saved, this.roots.liveRootDirs());
  }

  /**
   * Reads the base of the live roots in short steps, so that no edit has to. The workspace may be edited in between.
   * The last step says whether there was anything to do.
   */
  readBaseAhead(): Generator<void, boolean> {
    return this.snapshot.compared.readBaseAhead(this.roots);
  }

  /** Differs after every change and every trim, so work that pauses can tell whether what it holds is still valid. */
  get revision(): string {
    return `${this.scope.files.revision?.changedAt} ${this.trimmedAt}`;
  }

  isOpen(path: string): boolean {
    return this.scope.files.isOpen(path);
  }

  /** Files or folders were created, changed or deleted. */
  changedOnDisk(paths: readonly string[]): void {
    this.scope.files.saved.changed(paths);
    this.scope.files.revision?.change();
  }

  /** Frees what no watched folder needs. Call it between requests: it takes time only once in a while. */
  trim(): void {
    const { files, modules } = this.scope;
    const { results, compared } = this.snapshot;
    if (!this.setup.canChange) {
      this.roots.forget();
      modules.forget();
      files.forgetParses();
    } else if (subscriptionCount() - this.trimmedAt > READS_PER_TRIM && !compared.isReadingAhead) {
      this.rootDirs.get();
      dropUnwatched([files, files.saved, results, this.roots, compared].flatMap((each) => each.inputs()));
      this.trimmedAt = subscriptionCount();
    }
  }

  // Findings

  /** A folder's findings as far as they can be had without a job. `takeStaleDirs` names it when they may have changed. */
  watch(dir: string): FolderState {
    this.roots.startPredictions(this.revision);
    return this.watches.watch(dir);
  }

  /** The folders that are not watched yet, or whose findings may have changed since this was last asked. */
  takeStaleDirs(): string[] {
    return this.watches.takeStale();
  }

  /** The folders where there may be findings, without the modules that they call from outside the workspace. */
  checkedDirs(): readonly string[] {
    return this.repository.checkedDirs();
  }

  rootCount(): number {
    return this.repository.rootDirs().length;
  }

  isAnalysed(rootDir: string): boolean {
    return this.roots.isAnalysed(rootDir);
  }

  /** One short step of analysing a root that has just become live, or of a postponed prediction. False where none is left. */
  warmUp(): boolean {
    const { roots, revision } = this;
    if (roots.warmUp?.step(revision)) return true;
    roots.startPredictions(revision);
    return roots.postponed.step();
  }

  /** Whether `watch` has all of its findings. If not, a job or the steps of `warmUp` bring the rest. */
  isWhole(rootDir: string): boolean {
    const { roots } = this;
    roots.startPredictions(this.revision);
    return roots.isAnalysed(rootDir) && !roots.isCheckedInPart(rootDir) && !roots.isPredictionPostponed(rootDir);
  }

  /** For a worker. What needs a root's findings and finds none does the job itself. */
  jobFor(rootDir: string): Job {
    return this.roots.jobFor(rootDir);
  }

  accept(result: JobResult): void {
    this.roots.accept(result);
  }

  dirsUnder(rootDir: string): readonly string[] {
    this.roots.analyse(rootDir);
    return this.roots.dirsUnder(rootDir);
  }

  /** About the files directly in a folder, as they are under `rootDirs`. */
  findingsIn(dir: string, rootDirs: readonly string[] = this.rootDirsReaching(dir)): Finding[] {
    return this.snapshot.folderFindings.wanted(dir, this.outcomesIn(dir, rootDirs), this.setup.options.environment);
  }

  coverageIn(dir: string, rootDirs: readonly string[]): Coverage {
    const { environment } = this.setup.options;
    const coverage = worstOf(this.outcomesIn(dir, rootDirs).shown.flatMap((each) => each.coverage ?? []));
    const isWanted = (each: ChangeSummary): boolean =>
      !environment || (each.environment ? each.environment === environment : this.stacks.isIn(each.dir, environment));
    return { ...coverage, changed: coverage.changed.filter(isWanted) };
  }

  /** With those that the team has switched off or silenced, which a fix must not bring about either. */
  everyFindingIn(dir: string): Finding[] {
    return this.snapshot.folderFindings.every(dir, this.outcomesIn(dir, this.rootDirsReaching(dir)));
  }

  /** The same in all that these roots reach. No other root is analysed, though many may call the same modules. */
  everyFindingUnder(rootDirs: readonly string[]): Finding[] {
    return [...new Set(rootDirs.flatMap((dir) => [dir, ...this.dirsUnder(dir)]))].flatMap((dir) => {
      const { shown } = this.outcomesIn(dir, rootDirs);
      return this.snapshot.folderFindings.every(dir, { shown, all: () => shown });
    });
  }

  /** In the settings files that govern a folder. */
  settingsMistakesFor(dir: string): Finding[] {
    return this.scope.settings.mistakesFor(dir);
  }

  /** What could not be read in a root or in the modules that it calls. No rule is run. */
  fileFindingsUnder(rootDir: string): Finding[] {
    const root = this.roots.at(rootDir);
    return [...(root ? fileFindingsUnder(root) : []), ...this.varFileFindingsFor(rootDir)];
  }

  /** In the variable files that a root loads, wherever they lie. */
  varFileFindingsFor(rootDir: string): Finding[] {
    const { files, settings } = this.scope;
    return loadedVarFiles(this.scope, rootDir)
      .flatMap((path) => findingsInLoadedVarFile(files, path))
      .flatMap((finding) => settings.applyTo(finding) ?? []);
  }

  private outcomesIn(dir: string, rootDirs: readonly string[]): Outcomes {
    const under = (roots: readonly string[]): ModuleOutcome[] =>
      roots.flatMap((root) => {
        this.roots.analyse(root);
        this.roots.postponed.finish(root);
        return this.roots.outcomeIn(root, dir) ?? [];
      });
    return { shown: under(rootDirs), all: () => under([...new Set([...rootDirs, ...this.rootDirsReaching(dir)])]) };
  }

  private stateOf(dir: string): FolderState {
    const rootDirs = this.rootDirsReaching(dir);
    const waitsFor = rootDirs.filter((root) => !this.isAnalysed(root));
    const shown = rootDirs.flatMap((root) => this.roots.outcomeIn(root, dir) ?? []);
    const all = (): ModuleOutcome[] | undefined => (waitsFor.length === 0 ? shown : undefined);
    return {
      findings: this.snapshot.folderFindings.wanted(dir, { shown, all }, undefined),
      coverage: worstOf(shown.flatMap(({ coverage }) => coverage ?? [])),
      environments: [...new Set(shown.flatMap(({ environments }) => environments))],
      waitsFor,
      isStarted: waitsFor.length < rootDirs.length,
      isCheckedInPart: rootDirs.some((root) => this.roots.isCheckedInPart(root)),
      isPredictionPostponed: rootDirs.some((root) => this.roots.isPredictionPostponed(root)),
      reaches: rootDirs.includes(dir) ? this.roots.dirsUnder(dir) : [],
    };
  }
}
