import type { Unreadable } from "./disk";

/** The version that a change is compared with. It is plain data, so that a worker can be told of it. */
export type Base = FolderBase | CommitBase;

export interface FolderBase {
  /** As the user gave it. */
  readonly name: string;
  readonly folder: string;
  /** The folder of the workspace of which `folder` is the earlier version. */
  readonly standsFor: string;
}

export interface CommitBase {
  readonly name: string;
  /** The top of the working tree. */
  readonly top: string;
  readonly commit: string;
}

/** The files of a commit, by their paths in the working tree. No link is followed. */
export interface Commit {
  kindAt(path: string): "file" | "link" | "folder" | undefined;
  namesIn(dir: string): readonly string[];
  /** As a checkout would write it. Of a link, its target. */
  text(path: string): string | Unreadable;
  /** What git ignores in the working tree at or below these entries of a folder. A folder stands for all that it holds. */
  ignoredIn(dir: string, names: readonly string[]): string[];
  /** The files that the working tree has added, changed or deleted. A submodule is one path. */
  changedPaths(): string[];
}
