/** The part of the facade that tells of files, modules and roots, and turns edits into changed files. It runs no rule of its own. */
import { posix } from "node:path";
import { changeOf } from "../edits/apply";
import type { Uneditable } from "../edits/uneditable";
import { isConfigurationFile } from "../module/files";
import type { Module } from "../module/module";
import type { Root } from "../rules/rule";
import { parseFile } from "../syntax/parse";
import { SourceFile } from "../syntax/source-file";
import type { Edit, FileChange } from "../text/edit";
import { groupedBy } from "../text/groups";
import type { Place } from "../text/lines";
import { type Span, spanIn } from "../text/span";
import { editsAt } from "./claims";
import { namedInSettings } from "./environments";
import type { OfferedFix } from "./finding";
import { backendFilesIn } from "./owned-states";
import { loadedVarFiles } from "./plan-inputs";
import type { Repository } from "./repository";
import { inEnvironment } from "./root";
import type { Roots } from "./roots";
import type { Scope } from "./scope";
import type { Snapshot } from "./snapshot";
import type { Stacks } from "./stacks";

export class ProjectFiles {
  readonly stacks: Stacks;
  protected readonly scope: Scope;
  protected readonly repository: Repository;
  protected readonly roots: Roots;

  constructor(protected readonly snapshot: Snapshot) {
    this.stacks = snapshot.stacks;
    this.scope = snapshot.scope;
    this.repository = snapshot.repository;
    this.roots = snapshot.roots;
  }

  file(path: string): SourceFile | undefined {
    const file = this.scope.files.parsed(path);
    return file instanceof SourceFile ? file : undefined;
  }

  text(path: string): string | undefined {
    const text = this.scope.files.text(path);
    return typeof text === "string" ? text : undefined;
  }

  pathsIn(dir: string): string[] {
    return this.pathsAmong(dir, isConfigurationFile);
  }

  testFilesOf(dir: string): string[] {
    return this.testFiles().filter((path) => [dir, posix.join(dir, "tests")].includes(posix.dirname(path)));
  }

  testFiles(): readonly string[] {
    return this.repository.layout.testFiles;
  }

  /** Every path in the workspace that leads to the same file. */
  namesOf(path: string): string[] {
    return this.repository.namesOf(path);
  }

  realPath(path: string): string | undefined {
    return this.scope.files.realPath(path);
  }

  moduleAt(dir: string): Module | undefined {
    const real = this.scope.realDir(dir);
    return this.scope.modules.at(real, this.scope.settings.dialectOf(this.rootDirsReaching(real)[0] ?? real));
  }

  moduleDirs(): string[] {
    return [...this.repository.layout.moduleDirs];
  }

  gitTopsFor(dirs: readonly string[]): string[] {
    return this.repository.gitTopsFor(dirs);
  }

  callersOf(dir: string): readonly string[] {
    return this.repository.callers.callersOf(dir);
  }

  computedCallersOf(dir: string): string[] {
    return this.repository.callers.computedCallersOf(dir);
  }

  fetchersOf(dir: string): string[] {
    return this.repository.callers.fetchersOf(dir);
  }

  terragruntFiles(): readonly string[] {
    return this.repository.layout.terragruntFiles;
  }

  rootDirsReaching(dir: string): string[] {
    return this.repository.rootDirsReaching(dir);
  }

  *rootsReaching(dir: string): Generator<Root> {
    const rootDirs = this.rootDirsReaching(dir);
    for (const rootDir of rootDirs.length > 0 ? rootDirs : [dir]) {
      const root = this.roots.at(rootDir);
      if (root) yield root;
    }
  }

  rootAt(dir: string, environment?: string): Root | undefined {
    const root = this.roots.at(dir);
    return root && inEnvironment(root, environment);
  }

  varFilesOf(dir: string): { loaded: readonly string[]; near: readonly string[] } {
    const loaded = [dir, ...this.repository.units.running(dir)].flatMap((each) => loadedVarFiles(this.scope, each));
    const { varFilesNear, valueFolders } = this.repository.surroundingsOf(dir);
    const beside = valueFolders.some((each) => each.isOnlyForRoot) ? this.roots.at(dir)?.foundEnvironments : undefined;
    const ofEnvironments = (namedInSettings(this.scope, dir) ?? beside ?? []).flatMap(({ varFiles }) => varFiles);
    return {
      loaded: [...new Set([...loaded, ...ofEnvironments])],
      near: varFilesNear,
    };
  }

  backendFilesOf(dir: string): string[] {
    return backendFilesIn(this.scope.files, dir).map((path) => posix.join(dir, path));
  }

  reparseEditedComments(): void {
    this.scope.files.reparseEditedComments();
  }

  placeOf(span: Span): Place {
    return this.scope.placeOf(span);
  }

  isEditable(path: string): boolean {
    return this.whyNotEditable(path) === undefined;
  }

  decrypterOf(path: string): string | undefined {
    const text = this.scope.files.text(path);
    return typeof text === "object" && text.cause === "encrypted" ? text.detail : undefined;
  }

  whyNotEditable(path: string): Uneditable | undefined {
    return this.scope.whyNotEditable(path) ?? (this.repository.isShared(path) ? "shared" : undefined);
  }

  changesOf(edits: readonly Edit[], options: { readonly format: boolean }): FileChange[] {
    return [...groupedBy(edits, ({ span }) => span.source.path)].map(([path, ofFile]) => {
      const file = this.file(path);
      const splices = ofFile.map(({ span: { source, start, end }, text }) => {
        return { start: file?.offsetOf(source, start) ?? start, end: file?.offsetOf(source, end) ?? end, text };
      });
      const neighbour = file?.text.includes("\n") ? undefined : this.textWithLinesIn(posix.dirname(path));
      return changeOf(path, file?.text, splices, { ...options, neighbour });
    });
  }

  changesOfFix(fix: OfferedFix): FileChange[] | undefined {
    const edits = this.editsOfFix(fix);
    return edits && this.parsingChangesOf(edits);
  }

  /** Nothing where the fix would edit a file that must stay as it is. */
  editsOfFix({ origin }: OfferedFix): readonly Edit[] | undefined {
    this.reparseEditedComments();
    const edits = this.editsAt(origin);
    return edits?.every(({ span }) => this.isEditable(span.source.path)) ? edits : undefined;
  }

  /** Formatted. Nothing where the edits change nothing, or leave a file that does not parse. */
  parsingChangesOf(edits: readonly Edit[]): FileChange[] | undefined {
    const changes = this.changesOf(edits, { format: true }).filter(({ before, after }) => before !== after);
    return changes.length > 0 && changes.every((change) => this.stillParses(change)) ? changes : undefined;
  }

  private textWithLinesIn(dir: string): string | undefined {
    return this.pathsIn(dir)
      .map((path) => this.text(path))
      .find((text) => text?.includes("\n"));
  }

  private pathsAmong(dir: string, isWanted: (name: string) => boolean): string[] {
    return this.scope.files.fileNamesIn(dir).flatMap((name) => (isWanted(name) ? posix.join(dir, name) : []));
  }

  private editsAt(origin: OfferedFix["origin"]): readonly Edit[] | undefined {
    if ("splice" in origin) {
      const { start, end, text } = origin.splice;
      const file = this.file(origin.path);
      return file && [{ span: spanIn(file, start, end), text }];
    }
    const root = this.roots.at(origin.rootDir);
    return root && editsAt(root, origin);
  }

  private stillParses({ path, after }: FileChange): boolean {
    const previous = this.file(path);
    return parseFile(path, after, { previous }).problems.length <= (previous?.problems.length ?? 0);
  }
}
