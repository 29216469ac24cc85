import { posix } from "node:path";
import { ancestorsOf } from "../text/paths";

/** Files and folders that were created, changed or deleted. A watcher names a folder without what was in it. */
export class Changes {
  private readonly paths: ReadonlySet<string>;
  private readonly parents: ReadonlySet<string>;
  private readonly ancestors: ReadonlySet<string>;

  constructor(paths: readonly string[]) {
    this.paths = new Set(paths);
    this.parents = new Set(paths.map((path) => posix.dirname(path)));
    this.ancestors = new Set([...this.parents].flatMap(ancestorsOf));
  }

  /** Whether this file, or the files directly in this folder, may differ now. */
  touch(path: string): boolean {
    return this.parents.has(path) || ancestorsOf(path).some((each) => this.paths.has(each));
  }

  /** Whether anything at any depth below this folder may differ now. */
  touchTree(dir: string): boolean {
    return this.ancestors.has(dir) || this.touch(dir);
  }
}
