/** The version that a change is compared with. It is plain data, so that a worker can be told of it. */
export type Base = FolderBase | CommitBase | EarlierTexts;

/** A root that is known not to differ from the base is `unchanged`, and stands for its own. */
export type BaseOfRoot = Base | "unchanged" | undefined;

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

/** The present files, but for those that a fix or a refactoring has changed. */
export interface EarlierTexts {
  readonly name: string;
  /** By path. Nothing for a file that was not there. */
  readonly texts: ReadonlyMap<string, string | undefined>;
  /** Leaves out what every plan changes, such as a trigger that holds `timestamp()`, since no edit is to blame for it. */
  readonly stopsClock?: boolean;
}
