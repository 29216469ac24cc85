import type { Uneditable } from "../edits/uneditable";
import type { Message } from "../messages/say";
import type { Module } from "../module/module";
import type { Root, Severity } from "../rules/rule";
import type { Link, StackRead } from "../stacks/stack-read";
import type { Unit } from "../stacks/terragrunt/unit";
import type { SourceFile } from "../syntax/source-file";
import type { Edit, FileChange } from "../text/edit";
import type { Place } from "../text/lines";
import type { Span } from "../text/span";

export interface ProjectFinding {
  readonly code: string;
  readonly severity: Severity;
  readonly message: Message;
  readonly place: Place;
  readonly environments?: readonly string[] | undefined;
  readonly isForOtherCallers?: true;
  readonly related: readonly { readonly place: Place }[];
}

/** A stack is known by the folder of its root, or of its Terragrunt unit. */
export interface ProjectStacks {
  dirs(): readonly string[];
  /** Also those that lead to no stack in sight. */
  readsOf(dir: string): readonly StackRead[];
  /** Among all of its reads, or among some. */
  linksFrom(dir: string, reads?: readonly StackRead[]): Link[];
  /** At least those that read one of these outputs by its name. */
  linksTo(dir: string, names: readonly string[]): { root: Root; link: Link }[];
  /** The reads of these outputs that no link follows, but that may be of this stack. */
  unlinkedReadsOf(dir: string, names: readonly string[]): { from: string; read: StackRead }[];
  /** One of its reads is linked to the stack in `dir`, or may be of it. */
  mayReadStack(from: string, dir: string): boolean;
  /** The folders of the modules whose text may read a state. Nothing is parsed to answer this. */
  moduleDirsReadingStates(): string[];
  /** Nothing where a unit's module is out of sight. */
  moduleDirOf(dir: string): string | undefined;
  /** The stacks whose root module this is. */
  runningAsRoot(moduleDir: string): readonly string[];
  /** The names of those that a root has. */
  environmentsOf(dir: string): string[];
  /** With every path that evaluating it asked for. */
  unitAt(dir: string): (Unit & { readonly readPaths: ReadonlySet<string> }) | undefined;
  /** A unit whose source is remote or computed may mean this module. */
  mayRunOutOfSight(moduleDir: string): boolean;
}

/**
 * What a feature may ask about the workspace: the disk with the unsaved text on top. Answers are
 * computed on demand and agree with each other until the next change, so keep none across an `await`.
 */
export interface Project {
  readonly stacks: ProjectStacks;
  /** A configuration or variable file, parsed. Nothing where it is missing or unreadable. */
  file(path: string): SourceFile | undefined;
  /** The text of any file, with nothing parsed. */
  text(path: string): string | undefined;
  /** The command that decrypts a file, if it is encrypted. */
  decrypterOf(path: string): string | undefined;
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
  /** Their folders, and then those of the roots that take values from the files in this one. Nothing is built for it. */
  rootDirsReaching(dir: string): string[];
  /** The module as a root, even if another calls it. */
  rootAt(dir: string, environment?: string): Root | undefined;
  /** The variable files that this module loads as a root, and those that lie with it or above it. */
  varFilesOf(dir: string): { readonly loaded: readonly string[]; readonly near: readonly string[] };
  /** The files in and below a root's folder that `-backend-config` may name. */
  backendFilesOf(dir: string): readonly string[];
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
  /** The folders of the modules that may call this one by the address of its repository. */
  fetchersOf(dir: string): readonly string[];
  /** Terragrunt's units in the workspace, and the files that they may include. */
  terragruntFiles(): readonly string[];
  /** The `.tftest.hcl` files of a module. */
  testFilesOf(dir: string): readonly string[];
  /** Those of the whole workspace, with the `.tfmock.hcl` files. */
  testFiles(): readonly string[];
  /** The edits file by file, in each file's own line endings. With `format`, the touched blocks are formatted. */
  changesOf(edits: readonly Edit[], options: { readonly format: boolean }): FileChange[];
}
