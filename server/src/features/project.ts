import type { Uneditable } from "../edits/uneditable";
import type { Message } from "../messages/say";
import type { Module } from "../module/module";
import type { Root, Severity } from "../rules/rule";
import type { SourceFile } from "../syntax/source-file";
import type { Edit, FileChange } from "../text/edit";
import type { Place } from "../text/lines";
import type { Span } from "../text/span";

export interface ProjectFinding {
  readonly code: string;
  readonly severity: Severity;
  readonly message: Message;
  readonly place: Place;
  readonly related: readonly { readonly place: Place }[];
}

/**
 * What a feature may ask about the workspace: the disk with the unsaved text on top. Answers are
 * computed on demand and agree with each other until the next change, so keep none across an `await`.
 */
export interface Project {
  /** A configuration or variable file, parsed. Nothing where it is missing or unreadable. */
  file(path: string): SourceFile | undefined;
  /** The text of any file, with nothing parsed. */
  text(path: string): string | undefined;
  /** The configuration files in a folder. */
  pathsIn(dir: string): string[];
  /** The real path of a file or folder, or nothing where there is none. */
  realPath(path: string): string | undefined;
  moduleAt(dir: string): Module | undefined;
  /** Every folder of the workspace that holds a module. Nothing is parsed to answer this. */
  moduleDirs(): readonly string[];
  /** The folders of the modules that call this one by a local source. */
  callersOf(dir: string): readonly string[];
  /** The roots that are this module or call it, at any depth. Each is built only when its turn comes. */
  rootsReaching(dir: string): Iterable<Root>;
  /** The module as a root, even if another calls it. */
  rootAt(dir: string): Root | undefined;
  /** The variable files that this module loads as a root, and those that lie with it or above it. */
  varFilesOf(dir: string): { readonly loaded: readonly string[]; readonly near: readonly string[] };
  /** The root's own folder, and those of the local modules that it reaches. */
  dirsUnder(rootDir: string): readonly string[];
  /** About the files directly in a folder, under these roots. Other roots are analysed only if `patient` is set. */
  findingsIn(dir: string, rootDirs: readonly string[], patient: boolean): readonly ProjectFinding[];
  /** In the variable files that a root loads, wherever they lie. */
  varFileFindingsFor(rootDir: string): readonly ProjectFinding[];
  /**
   * After an edit inside a comment, the block's tree still has the old comment. Call this before copying a block's
   * text.
   */
  reparseEditedComments(): void;
  placeOf(span: Span): Place;
  isEditable(path: string): boolean;
  whyNotEditable(path: string): Uneditable | undefined;
  /** The folders of the modules that may call this one by a source that is built from variables or locals. */
  computedCallersOf(dir: string): readonly string[];
  /** Terragrunt's units in the workspace, and the files that they may include. */
  terragruntFiles(): readonly string[];
  /** The `.tftest.hcl` files of a module. */
  testFilesOf(dir: string): readonly string[];
  /** The edits file by file, in each file's own line endings. With `format`, the touched blocks are formatted. */
  changesOf(edits: readonly Edit[], options: { readonly format: boolean }): FileChange[];
}
