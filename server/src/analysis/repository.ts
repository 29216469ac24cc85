/** What only a look at the whole workspace tells: its modules, which of them are roots, and who links to what. */

import { posix } from "node:path";
import { isConfigurationFile, isVarFile } from "../module/files";
import { Memo } from "../query/memo";
import { AS_LIST, EAGER_DATA, Table } from "../query/query";
import type { Copy } from "../resolve/copies";
import { fitsSpelling } from "../resolve/sources";
import { foldersAbove, type ValueFolder, valueFoldersOf } from "../stacks/value-folders";
import { groupedBy } from "../text/groups";
import { ancestorsOf, isWithin } from "../text/paths";
import { Callers } from "./callers";
import type { Clone } from "./clone-questions";
import { isDownloaded, type Layout } from "./discovery";
import { valueDirsOf } from "./environments";
import { Fetched } from "./fetched";
import { FolderSearch } from "./folder-search";
import { repositoryOf } from "./git-ignores";
import { submodulesOf } from "./git-settings";
import type { Scope, Surroundings } from "./scope";
import { foldersRunBy } from "./terragrunt";
import { UnitIndex } from "./unit-index";

export class Repository {
  readonly callers: Callers;
  readonly units: UnitIndex;
  private readonly runByTerragrunt = new Memo(
    (): readonly string[] => foldersRunBy(this.layout.terragruntFiles, this.scope.files),
    EAGER_DATA,
  );
  private readonly surroundings = new Table(
    (rootDir: string): Surroundings => ({
      varFilesNear: this.varFilesNear(rootDir),
      valueFolders: this.valueFolders.get(rootDir),
      valueDirs: this.valueDirs.get(rootDir),
      sharesVarFiles: this.sharesVarFiles(rootDir),
      isIncluded: this.units.isIncluded(rootDir),
      isParent: this.units.isParent(rootDir),
      takenInputs: this.units.inputsTakenFrom(rootDir),
      hasComputedCallers: this.callers.computedCallersOf(rootDir).length > 0,
      liesAmongCalled: this.holdsCalled.get(posix.dirname(rootDir)),
    }),
    EAGER_DATA,
  );
  private readonly modulesByParent = new Memo(() => groupedBy([...this.layout.moduleDirs], posix.dirname));
  private readonly holdsCalled = new Table((parent: string): boolean => {
    const isCalled = (dir: string): boolean =>
      this.callers.callersOf(dir).length > 0 || this.terragruntFolders().some((each) => fitsSpelling(dir, each));
    return !!this.modulesByParent.get().get(parent)?.some(isCalled);
  }, EAGER_DATA);
  private readonly valueDirs = new Table(
    (rootDir: string): readonly string[] =>
      valueDirsOf(this.scope, rootDir, this.varFilesNear(rootDir), this.valueFolders.get(rootDir)),
    EAGER_DATA,
  );
  private readonly looseValueDirs = new Memo(() =>
    foldersAbove(this.layout.varFiles.flatMap(({ path, owner }) => (owner ? [] : path))),
  );
  private readonly valueFolders = new Table(
    (rootDir: string): readonly ValueFolder[] =>
      this.units.dirs.has(rootDir) ? [] : valueFoldersOf(rootDir, this.looseValueDirs.get(), () => this.rootDirs()),
    EAGER_DATA,
  );
  private readonly rootsByValueDir = new Memo(() => {
    const pairs = this.rootDirs().flatMap((root) => this.valueDirs.get(root).map((dir) => ({ dir, root })));
    return groupedBy(pairs, ({ dir }) => dir);
  });
  private readonly reaching = new Table((dir: string): readonly string[] => {
    if (isDownloaded(this.scope.files, dir)) return [];
    const { moduleDirs, valueFileDirs, terragruntFiles } = this.layout;
    const calling = this.callers.rootsReaching(dir).filter((root) => moduleDirs.has(root) || this.units.dirs.has(root));
    // Telling all roots would delay the first findings, and others seldom take values from a root's own folder.
    const isOnlyOwn = calling.includes(dir) && terragruntFiles.length === 0;
    const taking = valueFileDirs.has(dir) && !isOnlyOwn ? this.rootsByValueDir.get().get(dir) : [];
    return [...new Set([...calling, ...(taking ?? []).map(({ root }) => root)])];
  }, AS_LIST);
  private readonly linkedElsewhere = new Table((path: string): boolean =>
    this.namesOf(path).some((name) => name !== path && this.isInModule(name)),
  );
  private readonly shared = new Memo((): readonly string[] => {
    const { linkTargets } = this.layout;
    const linked = [...groupedBy([...linkTargets.keys()], (link) => linkTargets.get(link) as string)].flatMap(
      ([target, links]) => {
        const inModules = [target, ...links].filter((path) => this.isInModule(path));
        return inModules.length > 1 ? inModules : [];
      },
    );
    return [...linked, ...this.units.templates];
  }, EAGER_DATA);
  private readonly checked = new Memo(
    (): readonly string[] =>
      [...new Set([...this.layout.dirs, ...this.units.dirs])].filter((dir) => this.isWanted(dir)),
    AS_LIST,
  );
  private readonly roots = new Memo((): readonly string[] => {
    const isRoot = (dir: string): boolean => this.callers.callersOf(dir).length + this.units.running(dir).length === 0;
    return [...[...this.layout.moduleDirs].filter(isRoot), ...this.units.dirs].sort();
  }, AS_LIST);
  private readonly fetched: Fetched;
  private readonly search: FolderSearch;

  constructor(
    private readonly scope: Scope,
    parent: Repository | undefined,
  ) {
    this.search = new FolderSearch(scope.files, scope.folders, parent?.search);
    this.fetched = new Fetched(scope, () => this.layout);
    this.units = new UnitIndex(scope, () => this.layout);
    this.callers = new Callers(
      scope,
      () => this.layout,
      (dir) => this.units.running(dir),
    );
  }

  get layout(): Layout {
    return this.search.layout.get();
  }

  terragruntFolders(): readonly string[] {
    return this.runByTerragrunt.get();
  }

  copies(): readonly Copy[] {
    return this.fetched.copies.get();
  }

  clones(): readonly Clone[] {
    return this.fetched.clones.get();
  }

  surroundingsOf(rootDir: string): Surroundings {
    return this.surroundings.get(rootDir);
  }

  /** The folders where there may be findings, without the modules that they call from outside the workspace. */
  checkedDirs(): readonly string[] {
    return this.checked.get();
  }

  /** The Terragrunt units, and the modules that nothing calls or runs. */
  rootDirs(): readonly string[] {
    return this.roots.get();
  }

  /** The tops of the git repositories that hold `dirs`, or a module below them. A submodule goes with what holds it. */
  gitTopsFor(dirs: readonly string[]): string[] {
    const { files } = this.scope;
    const isTop = (dir: string): boolean =>
      dirs.some((each) => isWithin(each, dir)) && files.entriesIn(dir).some(({ name }) => name === ".git");
    const below = [...new Set(this.checkedDirs().flatMap(ancestorsOf))].filter(isTop);
    // The disk itself is asked, since nothing watches the folders above the workspace.
    const tops = [...new Set([...dirs.flatMap((dir) => repositoryOf(files.saved.disk, dir) ?? []), ...below])];
    const submodules = tops.length > 1 ? tops.flatMap((top) => submodulesOf(files, top)) : [];
    return tops.filter((top) => !submodules.some((submodule) => isWithin(submodule, top)));
  }

  /** Those that call the module in a folder, and then those that take values from the files in it. */
  rootDirsReaching(dir: string): string[] {
    return [...this.reaching.get(dir)];
  }

  /** Every path in the workspace that leads to the same file as this one, itself first. */
  namesOf(path: string): string[] {
    const { linkTargets } = this.layout;
    const target = linkTargets.get(path) ?? path;
    const links = [...linkTargets].flatMap(([link, to]) => (to === target ? link : []));
    return [...new Set([path, target, ...links])];
  }

  /** The files of modules for which `isShared` holds. */
  sharedFiles(): readonly string[] {
    return this.shared.get();
  }

  /** Links put the file into more than one module, or a unit generates a file from it. */
  isShared(path: string): boolean {
    return this.units.templates.includes(path) || (this.layout.linkTargets.size > 0 && this.linkedElsewhere.get(path));
  }

  private isInModule(path: string): boolean {
    return isConfigurationFile(posix.basename(path)) && this.layout.moduleDirs.has(posix.dirname(path));
  }

  private varFilesNear(rootDir: string): string[] {
    return this.layout.varFiles.flatMap(({ path, owner }) => (!owner || isWithin(owner, rootDir) ? path : []));
  }

  private sharesVarFiles(rootDir: string): boolean {
    const { moduleDirs, varFiles, linkTargets } = this.layout;
    const own = varFiles.flatMap(({ path, owner }) => (owner === rootDir ? path : []));
    const hasBackend = (dir: string): boolean => this.callers.hintsIn(dir).some((hints) => hints.hasBackend);
    return (
      own.length > 0 &&
      ([...linkTargets.values()].some((target) => own.includes(target)) ||
        [...moduleDirs].some((dir) => dir !== rootDir && isWithin(rootDir, dir) && hasBackend(dir)))
    );
  }

  private isWanted(dir: string): boolean {
    const { files, settings } = this.scope;
    const isChecked = (name: string): boolean =>
      (isConfigurationFile(name) || isVarFile(name)) && !settings.ignores(posix.join(dir, name));
    return !this.layout.moduleDirs.has(dir) || files.fileNamesIn(dir).some(isChecked);
  }
}
