/**
 * The one facade, for the language server and the command alike.
 *
 * Its inputs are the disk, the unsaved text on top, and settings. Everything else is computed
 * when it is asked for, and kept until something that it read changes.
 */

import { posix } from "node:path";
import { changeOf } from "../edits/apply";
import type { Uneditable } from "../edits/uneditable";
import type { Project } from "../features/project";
import { isConfigurationFile, isTestFile, isVarFile } from "../module/files";
import type { Module } from "../module/module";
import type { Root } from "../rules/rule";
import { parseFile } from "../syntax/parse";
import { SourceFile } from "../syntax/source-file";
import type { Edit, FileChange } from "../text/edit";
import { groupedBy } from "../text/groups";
import type { Place } from "../text/lines";
import { isWithin } from "../text/paths";
import { type Span, spanIn } from "../text/span";
import { Changes } from "./changes";
import { type Coverage, worstOf } from "./coverage";
import { isDownloaded } from "./discovery";
import type { Disk } from "./disk";
import { fileFindings } from "./file-findings";
import type { Failure, Finding, OfferedFix } from "./finding";
import { everyFindingIn, type Verdicts, wantedFindingsIn } from "./folder-findings";
import { GIT_IGNORE } from "./git-ignores";
import { loadedVarFiles } from "./plan-inputs";
import { Roots } from "./roots";
import { Scope } from "./scope";
import { LOCK_FILE, type Options, SETTINGS_FILE } from "./settings/settings";
import { mayBeTerragruntFile } from "./terragrunt";
import { type ModuleVerdict, reportsOf } from "./verdict";

export interface WorkspaceSetup {
  readonly disk: Disk;
  /** Real paths. Modules are looked for at and below them. */
  readonly folders: readonly string[];
  readonly options: Options;
  onFailure(failure: Failure): void;
}

export class Workspace implements Project {
  private readonly scope: Scope;
  private readonly roots: Roots;
  private staleDirs = new Set<string>();
  private isAllStale = true;

  constructor({ disk, folders, options, onFailure }: WorkspaceSetup) {
    this.scope = new Scope(disk, folders, options);
    this.roots = new Roots(this.scope, { onStale: (dir) => this.staleDirs.add(dir), onFailure });
  }

  // Inputs

  /** The editor's text for a file, or nothing once it is closed. */
  setText(path: string, text: string | undefined): void {
    const { files, layout } = this.scope;
    const dir = posix.dirname(path);
    const opensOrCloses = files.isOpen(path) === (text === undefined);
    const before = files.text(path);
    files.setUnsaved(path, text);
    if (opensOrCloses && (!layout.dirs.has(dir) || !this.isInFolders(dir) || this.realPath(path) === undefined))
      this.forget([path]);
    else if (before !== files.text(path)) for (const name of files.namesOf(path)) this.expire(name);
  }

  isOpen(path: string): boolean {
    return this.scope.files.isOpen(path);
  }

  /** Files or folders were created, changed or deleted. */
  changedOnDisk(paths: readonly string[]): void {
    // Saving an open file changes nothing, since its text comes from the editor either way.
    const others = paths.filter((path) => !this.scope.files.isOpenAndStillThere(path));
    if (others.length > 0) this.forget(others);
  }

  private forget(paths: readonly string[]): void {
    const { files, modules, callers, settings } = this.scope;
    const all = [...paths, ...files.foldersChangedWith(paths), ...files.linksInto(new Changes(paths))];
    const shaping = all.filter((path) => this.shapesModules(path));
    const [changes, relevant] = [new Changes(all), new Changes(shaping)];
    files.forget(changes);
    const isGovernedAnew = settings.forget(changes) || all.some((path) => mayBeTerragruntFile(posix.basename(path)));
    if (isGovernedAnew) for (const dir of modules.dirs()) modules.forget(dir);
    this.roots.forget((reads) => isGovernedAnew || reads.areTouchedBy(changes, relevant));
    if (isGovernedAnew || all.some((path) => posix.basename(path) === GIT_IGNORE)) this.isAllStale = true;
    if (shaping.length === 0) return;

    for (const dir of modules.dirs()) if (relevant.touch(dir)) modules.forget(dir);
    callers.forget(relevant);
    const before = this.scope.forgetLayout();
    if (!before) return;
    const after = this.scope.layout;
    const isRunAnew = String(before.terragruntFiles) !== String(after.terragruntFiles);
    if (isRunAnew) for (const dir of modules.dirs()) modules.forget(dir);
    if (isRunAnew || JSON.stringify(before.varFiles) !== JSON.stringify(after.varFiles)) this.roots.forget(() => true);
    for (const dir of [...before.dirs, ...after.dirs])
      if (relevant.touch(dir) || before.moduleDirs.has(dir) !== after.moduleDirs.has(dir)) this.staleDirs.add(dir);
  }

  // Findings

  /** The folders whose findings may have changed since this was last asked. */
  takeStaleDirs(): string[] {
    const stale = this.isAllStale ? new Set([...this.staleDirs, ...this.checkedDirs()]) : this.staleDirs;
    this.isAllStale = false;
    this.staleDirs = new Set();
    return [...stale];
  }

  /** The folders where there may be findings, without the modules that they call from outside the workspace. */
  checkedDirs(): string[] {
    const { layout, files, settings } = this.scope;
    const isWanted = (dir: string): boolean =>
      !layout.moduleDirs.has(dir) ||
      files
        .fileNamesIn(dir)
        .some((name) => (isConfigurationFile(name) || isVarFile(name)) && !settings.ignores(posix.join(dir, name)));
    return [...layout.dirs].filter(isWanted);
  }

  rootDirsReaching(dir: string): string[] {
    if (isDownloaded(this.scope.files, dir)) return [];
    const { layout, callers } = this.scope;
    return callers.rootsReaching(dir).filter((root) => layout.moduleDirs.has(root));
  }

  rootCount(): number {
    return this.scope.callers.rootCount();
  }

  isAnalysed(rootDir: string): boolean {
    return this.roots.knownVerdict(rootDir) !== undefined;
  }

  /** Analyses a root in small steps, between which the caller may serve others, or give up. */
  *analyse(rootDir: string): Generator<void> {
    yield* this.roots.preload(rootDir);
    this.roots.verdict(rootDir);
    this.roots.trim();
  }

  /** The root's own folder, and those of the local modules that it reaches. */
  dirsUnder(rootDir: string): string[] {
    return [...this.verdictAt(rootDir).modules.keys()];
  }

  /**
   * About the files directly in a folder, as they are under `rootDirs`. Unless it is `patient`, it analyses
   * no other root, and leaves out what only all callers of a module together can tell.
   */
  findingsIn(dir: string, rootDirs: readonly string[] = this.rootDirsReaching(dir), patient = true): Finding[] {
    return wantedFindingsIn(this.scope, dir, this.verdictsOn(dir, rootDirs, patient));
  }

  coverageIn(dir: string, rootDirs: readonly string[] = this.rootDirsReaching(dir)): Coverage {
    return worstOf(this.verdictsOn(dir, rootDirs, false).shown.map(({ coverage }) => coverage));
  }

  /** With those that the team has switched off or silenced, which a fix must not bring about either. */
  everyFindingIn(dir: string): Finding[] {
    return everyFindingIn(this.scope, dir, this.verdictsOn(dir, this.rootDirsReaching(dir), true));
  }

  /** In the settings files that govern a folder. */
  settingsMistakesFor(dir: string): Finding[] {
    return this.scope.settings.mistakesFor(dir);
  }

  /** What could not be read in a root or in the modules that it calls. No rule is run. */
  fileFindingsUnder(rootDir: string): Finding[] {
    return [...(this.roots.live(rootDir)?.fileFindings.values() ?? []), this.varFileFindingsFor(rootDir)].flat();
  }

  /** In the variable files that a root loads, wherever they lie. */
  varFileFindingsFor(rootDir: string): Finding[] {
    const { files, settings } = this.scope;
    return loadedVarFiles(this.scope, rootDir)
      .flatMap((path) => fileFindings(path, files.parsed(path)))
      .flatMap((finding) => settings.applyTo(finding) ?? []);
  }

  changesOfFix(fix: OfferedFix): FileChange[] | undefined {
    const edits = this.editsOfFix(fix);
    return edits && this.soundChangesOf(edits);
  }

  /** Nothing where the fix would edit a file that must stay as it is. */
  editsOfFix({ origin }: OfferedFix): readonly Edit[] | undefined {
    const edits = this.editsAt(origin);
    return edits?.every(({ span }) => this.isEditable(span.source.path)) ? edits : undefined;
  }

  /** Formatted. Nothing where the edits change nothing, or leave a file that does not parse. */
  soundChangesOf(edits: readonly Edit[]): FileChange[] | undefined {
    const changes = this.changesOf(edits, { format: true }).filter(({ before, after }) => before !== after);
    return changes.length > 0 && changes.every((change) => this.staysSound(change)) ? changes : undefined;
  }

  /** Frees what `rootsReaching` and `file` have loaded. Call it between requests. */
  trim(): void {
    this.roots.trim();
  }

  // Project

  file(path: string): SourceFile | undefined {
    const file = this.scope.files.parsed(path);
    return file instanceof SourceFile ? file : undefined;
  }

  text(path: string): string | undefined {
    const text = this.scope.files.text(path);
    return typeof text === "string" ? text : undefined;
  }

  pathsIn(dir: string): string[] {
    return this.scope.files
      .fileNamesIn(dir)
      .flatMap((name) => (isConfigurationFile(name) ? posix.join(dir, name) : []));
  }

  /** Every path in the workspace that leads to the same file. */
  namesOf(path: string): string[] {
    return this.scope.layout.dirs.size > 0 ? this.scope.files.namesOf(path) : [path];
  }

  realPath(path: string): string | undefined {
    return this.scope.files.disk.realPath(path);
  }

  moduleAt(dir: string): Module | undefined {
    const real = this.scope.realDir(dir);
    return this.scope.modules.load(real, this.scope.settings.dialectOf(this.rootDirsReaching(real)[0] ?? real))?.module;
  }

  moduleDirs(): string[] {
    return [...this.scope.layout.moduleDirs];
  }

  callersOf(dir: string): string[] {
    return this.scope.callers.callersOf(dir);
  }

  *rootsReaching(dir: string): Generator<Root> {
    const rootDirs = this.rootDirsReaching(dir);
    for (const rootDir of rootDirs.length > 0 ? rootDirs : [dir]) {
      const root = this.roots.live(rootDir);
      if (root) yield root;
    }
  }

  rootAt(dir: string): Root | undefined {
    return this.roots.live(dir);
  }

  varFilesOf(dir: string): { loaded: string[]; near: string[] } {
    return { loaded: loadedVarFiles(this.scope, dir), near: this.scope.varFilesNear(dir) };
  }

  placeOf(span: Span): Place {
    return this.scope.placeOf(span);
  }

  isEditable(path: string): boolean {
    return this.scope.isEditable(path);
  }

  whyNotEditable(path: string): Uneditable | undefined {
    return this.scope.whyNotEditable(path);
  }

  computedCallersOf(dir: string): string[] {
    return this.scope.callers.computedCallersOf(dir);
  }

  terragruntFiles(): readonly string[] {
    return this.scope.layout.terragruntFiles;
  }

  testFilesOf(dir: string): string[] {
    return [dir, posix.join(dir, "tests")].flatMap((each) =>
      this.scope.files.fileNamesIn(each).flatMap((name) => (isTestFile(name) ? posix.join(each, name) : [])),
    );
  }

  changesOf(edits: readonly Edit[], options: { readonly format: boolean }): FileChange[] {
    return [...groupedBy(edits, ({ span }) => span.source.path)].map(([path, ofFile]) => {
      const file = this.file(path);
      const splices = ofFile.map(({ span, text }) => {
        const offset = file?.offsetOf(span.source) ?? 0;
        return { start: offset + span.start, end: offset + span.end, text };
      });
      return changeOf(path, file?.text, splices, options);
    });
  }

  private editsAt(origin: OfferedFix["origin"]): readonly Edit[] | undefined {
    if ("splice" in origin) {
      const { start, end, text } = origin.splice;
      const file = this.file(origin.path);
      return file && [{ span: spanIn(file, start, end), text }];
    }
    const root = this.roots.live(origin.rootDir);
    return root && reportsOf(root).reports[origin.report]?.report.fixes?.[origin.fix]?.edits();
  }

  private verdictsOn(dir: string, rootDirs: readonly string[], patient: boolean): Verdicts {
    const verdictsOf = (roots: readonly string[]): ModuleVerdict[] =>
      roots.flatMap((root) => this.verdictAt(root).modules.get(dir) ?? []);
    return {
      shown: verdictsOf(rootDirs),
      all: () => {
        const all = [...new Set([...rootDirs, ...this.rootDirsReaching(dir)])];
        return patient || all.every((root) => this.isAnalysed(root)) ? verdictsOf(all) : undefined;
      },
    };
  }

  private verdictAt(rootDir: string): ReturnType<Roots["verdict"]> {
    if (!this.isAnalysed(rootDir)) for (const _step of this.analyse(rootDir));
    return this.roots.verdict(rootDir);
  }

  /** The text of a file has changed, and nothing else. */
  private expire(path: string): void {
    const { files, modules, callers } = this.scope;
    const dir = posix.dirname(path);
    files.expire(path);
    modules.forget(dir);
    callers.expire(path);
    this.staleDirs.add(dir);
    this.roots.expire(path);
  }

  private isInFolders(dir: string): boolean {
    return this.scope.folders.some((folder) => isWithin(folder, dir));
  }

  /** Whether a change here can change which modules there are, or what they hold. */
  private shapesModules(path: string): boolean {
    const { files } = this.scope;
    const name = posix.basename(path);
    return (
      isConfigurationFile(name) ||
      isVarFile(name) ||
      mayBeTerragruntFile(name) ||
      [LOCK_FILE, GIT_IGNORE, SETTINGS_FILE].includes(name) ||
      files.isOrWasFolder(path)
    );
  }

  private staysSound({ path, after }: FileChange): boolean {
    const before = this.file(path);
    return parseFile(path, after, before).problems.length <= (before?.problems.length ?? 0);
  }
}
