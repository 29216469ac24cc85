/** Makes the parts of one snapshot, and connects them. */
import type { Base } from "./base";
import { Changes } from "./changes";
import { ComparedRoots } from "./compared-roots";
import type { Disk } from "./disk";
import { Files } from "./files";
import type { Failure } from "./finding";
import { FolderFindings } from "./folder-findings";
import { JobResults } from "./job-results";
import { Links } from "./links";
import { CAPACITY_FOR_COMMANDS, RecentParses } from "./recent-parses";
import { Repository } from "./repository";
import { Roots } from "./roots";
import { SavedFiles } from "./saved-files";
import { Scope } from "./scope";
import type { Options } from "./settings/settings";
import { Stacks } from "./stacks";

export interface WorkspaceSetup {
  readonly disk: Disk;
  /** Real paths. Modules are looked for at and below them. */
  readonly folders: readonly string[];
  readonly options: Options;
  /** What is taken to be deployed. */
  readonly base?: Base | undefined;
  /** Whether `setText` and `changedOnDisk` may be called. If not, no read is recorded, which is faster. */
  readonly canChange: boolean;
  /** The caller takes the steps of `warmUp`. A fork does not inherit this. */
  readonly warmsUp?: boolean;
  onFailure(failure: Failure): void;
}

/** What another thread needs to open the same saved files. */
export type PlainSetup = Omit<WorkspaceSetup, "disk" | "canChange" | "warmsUp" | "onFailure">;

export class Snapshot {
  readonly scope: Scope;
  readonly repository: Repository;
  readonly compared: ComparedRoots;
  readonly results: JobResults;
  readonly roots: Roots;
  readonly stacks: Stacks;
  readonly folderFindings: FolderFindings;
  readonly changes: Changes;

  /** With a `parent`, it starts with the same text, and the two share the disk, parses and outcomes. */
  constructor(setup: WorkspaceSetup, parent: Snapshot | undefined) {
    const { disk, folders, options, canChange, onFailure } = setup;
    const inherited = parent?.scope.files;
    const files = new Files({
      saved: inherited?.saved ?? new SavedFiles(disk, canChange),
      parses: inherited?.setup.parses ?? new RecentParses(canChange ? undefined : CAPACITY_FOR_COMMANDS),
      unsaved: inherited?.unsavedTexts() ?? new Map(),
      parent: inherited,
      canChange,
    });
    this.scope = new Scope(files, folders, options, {
      base: () => (canChange ? this.compared.base.get() : setup.base),
      baseFor: (dir) => this.compared.baseFor(dir),
      isWarmingUp: (dir) => this.roots.isWarmingUp(dir),
      isPredictionPostponed: (dir) => this.roots.isPredictionPostponed(dir),
      surroundingsOf: (dir) => this.repository.surroundingsOf(dir),
      terragruntFolders: () => this.repository.terragruntFolders(),
      testFiles: () => this.repository.layout.testFiles,
      sharedFiles: () => this.repository.sharedFiles(),
      copies: () => this.repository.copies(),
      clones: () => this.repository.clones(),
      defersGit: (dir) => this.roots.isTypedIn(dir),
    });
    this.repository = new Repository(this.scope, parent?.repository);
    this.compared = new ComparedRoots(this.scope, this.repository, setup.base);
    this.compared.saved.set(
      parent && parent.compared.base.value === setup.base ? parent.compared.saved.value : undefined,
    );
    this.results = parent?.results ?? new JobResults();
    this.roots = new Roots({
      scope: this.scope,
      repository: this.repository,
      results: this.results,
      options,
      stepsAround: setup.warmsUp ? (dir) => links.readAheadFor(dir) : undefined,
      listsChanges: () => this.compared.saved.value !== undefined,
      onFailure,
    });
    const links: Links = new Links(this.scope, this.repository, this.roots);
    this.stacks = new Stacks(this.scope, this.repository, this.roots, links);
    this.folderFindings = new FolderFindings(this.scope, this.repository, links);
    this.changes = new Changes(this.scope, this.repository, this.roots, this.compared, this.stacks);
  }
}
