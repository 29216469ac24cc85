import type { Changes } from "./changes";

/** What the analysis of one root has looked at, found or not. It holds until one of these changes. */
export class Reads {
  readonly moduleDirs = new Set<string>();
  readonly files = new Set<string>();
  /** Folders that were listed with all that is below them. */
  readonly trees = new Set<string>();

  addFilesOf(other: Reads): void {
    for (const path of other.files) this.files.add(path);
    for (const dir of other.trees) this.trees.add(dir);
  }

  areTouchedBy(changes: Changes, relevant: Changes): boolean {
    return (
      [...this.moduleDirs].some((dir) => relevant.touch(dir)) ||
      [...this.files].some((path) => changes.touch(path)) ||
      [...this.trees].some((dir) => changes.touchTree(dir))
    );
  }
}
