/** What only a look at the whole workspace tells: its modules, which of them are roots, and who links to what. */
import { posix } from "node:path";
import { isConfigurationFile, isVarFile } from "../module/files";
import { Memo } from "../query/memo";
import { AS_DATA, AS_LIST, Table } from "../query/query";
import { isWithin } from "../text/paths";
import { Callers } from "./callers";
import { isDownloaded, type Layout, layoutOf, search } from "./discovery";
import type { Scope, Surroundings } from "./scope";
import { foldersRunBy } from "./terragrunt";

const EAGER_DATA = { ...AS_DATA, isEager: true };

export class Repository {
  readonly callers: Callers;
  private readonly searched = new Memo(() => search(this.scope.files, this.scope.folders), EAGER_DATA);
  /** The folders of open files that the search did not come to. */
  private readonly otherDirs = new Memo((): readonly string[] => {
    const { files } = this.scope;
    const open = files.openPaths().flatMap((path) => (isDownloaded(files, path) ? [] : posix.dirname(path)));
    return [...new Set(open)].filter((dir) => !this.searched.get().dirs.includes(dir)).sort();
  }, EAGER_DATA);
  private readonly laidOut = new Memo(() => {
    const { dirs, linkedDirs } = this.searched.get();
    return layoutOf(this.scope.files, { dirs: [...dirs, ...this.otherDirs.get()], linkedDirs });
  }, EAGER_DATA);
  private readonly runByTerragrunt = new Memo(
    (): readonly string[] => foldersRunBy(this.layout.terragruntFiles, this.scope.files),
    EAGER_DATA,
  );
  private readonly surroundings = new Table(
    (rootDir: string): Surroundings => ({
      varFilesNear: this.layout.varFiles.flatMap(({ path, owner }) => (!owner || isWithin(owner, rootDir) ? path : [])),
      hasComputedCallers: this.callers.computedCallersOf(rootDir).length > 0,
    }),
    EAGER_DATA,
  );
  private readonly checked = new Memo(
    (): readonly string[] => [...this.layout.dirs].filter((dir) => this.isWanted(dir)),
    AS_LIST,
  );
  private readonly roots = new Memo(
    (): readonly string[] => [...this.layout.moduleDirs].filter((dir) => this.callers.callersOf(dir).length === 0),
    AS_LIST,
  );

  constructor(private readonly scope: Scope) {
    this.callers = new Callers(scope, () => this.layout);
  }

  get layout(): Layout {
    return this.laidOut.get();
  }

  terragruntFolders(): readonly string[] {
    return this.runByTerragrunt.get();
  }

  surroundingsOf(rootDir: string): Surroundings {
    return this.surroundings.get(rootDir);
  }

  /** The folders where there may be findings, without the modules that they call from outside the workspace. */
  checkedDirs(): readonly string[] {
    return this.checked.get();
  }

  /** The modules that nothing calls. */
  rootDirs(): readonly string[] {
    return this.roots.get();
  }

  rootDirsReaching(dir: string): string[] {
    if (isDownloaded(this.scope.files, dir)) return [];
    return this.callers.rootsReaching(dir).filter((root) => this.layout.moduleDirs.has(root));
  }

  /** Every path in the workspace that leads to the same file as this one, itself first. */
  namesOf(path: string): string[] {
    const { linkTargets } = this.layout;
    const target = linkTargets.get(path) ?? path;
    const links = [...linkTargets].flatMap(([link, to]) => (to === target ? link : []));
    return [...new Set([path, target, ...links])];
  }

  /** Links put the file into more than one module. */
  isLinkedElsewhere(path: string): boolean {
    const isInModule = (name: string): boolean =>
      isConfigurationFile(posix.basename(name)) && this.layout.moduleDirs.has(posix.dirname(name));
    return this.layout.linkTargets.size > 0 && this.namesOf(path).some((name) => name !== path && isInModule(name));
  }

  private isWanted(dir: string): boolean {
    const { files, settings } = this.scope;
    const isChecked = (name: string): boolean =>
      (isConfigurationFile(name) || isVarFile(name)) && !settings.ignores(posix.join(dir, name));
    return !this.layout.moduleDirs.has(dir) || files.fileNamesIn(dir).some(isChecked);
  }
}
