/** The requests by which the server has the editor read a virtual workspace. Each takes a `uri`, and gets `null` where nothing is there. */
import type { DirEntry } from "../analysis/disk";

export const READ_FOLDER = "tfstrata/readFolder";
export const READ_FILE = "tfstrata/readFile";

/** Under `experimental` in the client's capabilities. */
export interface FilesCapability {
  readonly virtualWorkspace?: boolean;
}

export interface ReadFailure {
  readonly cause: "too-large" | "denied" | "failed";
  readonly detail?: string;
}

export type FolderAnswer = readonly DirEntry[] | ReadFailure | null;
export type FileAnswer = string | ReadFailure | null;
