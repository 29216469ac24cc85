/** The changes that reach a stack through a file that none of its own text names. */

import { posix } from "node:path";
import { isConfigurationFile } from "../module/files";
import { isBackendFile, namesAState } from "../stacks/backend-files";
import { ancestorsOf, isWithin } from "../text/paths";
import { dataFilesFor } from "./data-files";
import { backendFilesIn, lacksBackendFile } from "./owned-states";
import type { Repository } from "./repository";
import type { Scope } from "./scope";

const VERSION_FILE = /\/\.(?:terraform|opentofu|terragrunt)-version$/;

export class ChangesAround {
  private readonly versions: readonly Scope[];
  private readonly versionFiles: readonly string[];
  private readonly backendFiles: readonly string[];

  constructor(
    private readonly scope: Scope,
    private readonly repository: Repository,
    changed: readonly string[],
    private readonly goneDirs: readonly string[],
  ) {
    this.versions = [scope, scope.ofBase.get() ?? scope];
    this.versionFiles = changed.filter((path) => VERSION_FILE.test(path));
    this.backendFiles = changed.filter(
      (path) =>
        isBackendFile(path.split("/").slice(-3).join("/")) &&
        namesAState(dataFilesFor(scope.files, scope.folders, posix.dirname(path)).readFile(path)),
    );
  }

  /** These change how it is run, and none of its outputs. */
  changeSetUpOf(dir: string): boolean {
    if (this.versionFiles.some((path) => this.pinsAnew(dir, posix.basename(path)))) return true;
    const unit = this.scope.units.at(dir);
    return unit
      ? unit.dependencies.some(({ target }) => typeof target === "string" && this.goneDirs.includes(target))
      : this.backendFiles.some((path) => this.liesAround(dir, path)) &&
          lacksBackendFile(this.scope, this.repository, dir);
  }

  /** A stack file makes the unit otherwise than in the base. */
  changeOriginOf(dir: string): boolean {
    const unit = this.scope.units.outlineAt(dir);
    return !!unit && unit.filesDir !== dir && differ(this.versions.map(({ units }) => units.originOf(dir)));
  }

  /** The nearest file wins. */
  private pinsAnew(dir: string, name: string): boolean {
    const pinnedIn = ({ files, folders }: Scope): string | undefined => {
      const { readFile } = dataFilesFor(files, folders, dir);
      return ancestorsOf(dir).flatMap((each) => readFile(posix.join(each, name))?.trim() ?? [])[0];
    };
    return differ(this.versions.map(pinnedIn));
  }

  /** With no module, or with one above the stack. Its own are compared by their text. */
  private liesAround(dir: string, path: string): boolean {
    const holder = ancestorsOf(posix.dirname(path)).find((each) =>
      this.scope.files.fileNamesIn(each).some(isConfigurationFile),
    );
    if (holder === dir) return !backendFilesIn(this.scope.files, dir).includes(posix.relative(dir, path));
    return holder === undefined || isWithin(holder, dir);
  }
}

function differ([ours, theirs]: readonly unknown[]): boolean {
  return ours !== theirs;
}
