import type { CommitBase } from "./base";

/** All that analysis knows of a file system. The fronts supply the real one, and tests their own. */
export interface Disk {
  /** The folder where `terraform init` keeps its files, which `TF_DATA_DIR` may have moved. */
  readonly dataDir: string;
  /** The folder where `tfstrata schemas` keeps what it reads. */
  readonly schemasDir?: string;
  /** Nothing where there is no such folder. */
  list(dir: string): readonly DirEntry[] | Unreadable | undefined;
  /** Nothing where there is no such file. */
  read(path: string): string | Unreadable | undefined;
  /** With every link followed. Nothing where that leads to no file or folder. */
  realPath(path: string): string | undefined;
  commitOf(base: CommitBase): Commit;
  /** Only where git can be run. The folder that it gives is a path in history, which the disk then serves like any other. */
  readonly history?: { folderOf(question: ModuleQuestion): string | undefined };
}

/** Asks for a module in a commit of a clone. */
export interface ModuleQuestion {
  /** The top of the clone's working tree. */
  readonly top: string;
  /** A tag or a commit. Nothing for what is checked out. */
  readonly ref: string | undefined;
  readonly folder: string;
  /** All remotes of a clone share its tags. So where they name several repositories, a tag must be in this one's history. */
  readonly remote?: string | undefined;
  /** The registry's version that is checked out. Unless a tag names it so, the tags are not that registry's versions. */
  readonly release?: string | undefined;
  /** Of a clone that Terragrunt or `init` made. It makes the question a new one once that has fetched again. */
  readonly fetched?: string;
}

/** The files of a commit, by their paths in the working tree. No link is followed. */
export interface Commit {
  kindAt(path: string): "file" | "link" | "folder" | undefined;
  namesIn(dir: string): readonly string[];
  /** As a checkout would write it. Of a link, its target. */
  text(path: string): string | Unreadable;
  /** What git ignores in the working tree at or below these entries of a folder. A folder stands for all that it holds. */
  ignoredIn(dir: string, names: readonly string[]): string[];
  /** Of all that it holds outside its submodules. */
  pathsNamed(isWanted: (name: string) => boolean): string[];
  /** The files that the working tree has added, changed or deleted. A submodule is one path. */
  changedPaths(): string[];
}

export interface DirEntry {
  readonly name: string;
  /** Of what a link leads to. A link that leads nowhere is no folder. */
  readonly isFolder: boolean;
  readonly isLink: boolean;
}

export class Unreadable {
  constructor(
    readonly cause:
      | "too-large"
      | "dead-link"
      | "link-loop"
      | "not-utf8"
      | "encrypted"
      | "not-a-file"
      | "denied"
      | "failed",
    /**
     * The limit in megabytes for `too-large`, the command for `encrypted`, and the system's own message for `failed`.
     * For a `dead-link`, the file which suggests that a set-up step makes its target, if there is one.
     */
    readonly detail = "",
  ) {}
}

export const MAX_FILE_SIZE = 8 * 1024 * 1024;

const NOT_UTF8 = new Unreadable("not-utf8");

const ENCRYPTED = new Unreadable("encrypted", "git-crypt unlock");

/** What was decoded from a file, unless a NUL shows that it is no text. */
export function asText(text: string): string | Unreadable {
  if (!text.includes("\0")) return text;
  return text.startsWith("\0GITCRYPT") ? ENCRYPTED : NOT_UTF8;
}

export const TOO_LARGE = new Unreadable("too-large", String(MAX_FILE_SIZE / 1024 / 1024));
