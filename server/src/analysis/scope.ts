/** The workspace as it lies on disk: its folders, files and settings, and which of its folders are modules. */

import { posix } from "node:path";
import { obstacleIn, type Uneditable } from "../edits/uneditable";
import { isConfigurationFile } from "../module/files";
import { SourceFile } from "../syntax/source-file";
import type { Place } from "../text/lines";
import { isWithin } from "../text/paths";
import type { Span } from "../text/span";
import { Callers } from "./callers";
import { discover, isDownloaded, type Layout } from "./discovery";
import type { Disk } from "./disk";
import { Files } from "./files";
import { repositoryOf } from "./git-ignores";
import { Modules } from "./modules";
import { type Options, Settings } from "./settings/settings";
import { Terragrunt } from "./terragrunt";

export class Scope {
  readonly files: Files;
  readonly settings: Settings;
  readonly modules: Modules;
  readonly callers: Callers;
  private discovered: Layout | undefined;
  private readonly bounds = new Map<string, readonly string[]>();

  constructor(
    disk: Disk,
    readonly folders: readonly string[],
    options: Options,
  ) {
    this.files = new Files(disk);
    this.settings = new Settings(this.files, options);
    this.modules = new Modules(this.files, this.settings, new Terragrunt(this.files, () => this.layout));
    this.callers = new Callers(
      this.files,
      () => this.layout,
      (dir) => this.modules.load(dir, this.settings.dialectOf(dir))?.module,
    );
  }

  get layout(): Layout {
    this.discovered ??= discover(this.files, this.folders);
    return this.discovered;
  }

  /** Gives the layout that was known until now. */
  forgetLayout(): Layout | undefined {
    const before = this.discovered;
    this.discovered = undefined;
    this.bounds.clear();
    return before;
  }

  /** Discovery gives real paths, so only other folders are looked up on disk. */
  realDir(dir: string): string {
    return this.layout.moduleDirs.has(dir) ? dir : (this.files.disk.realPath(dir) ?? dir);
  }

  /** The variable files that lie with this root, or with no module nearer to them than one above it. */
  varFilesNear(rootDir: string): string[] {
    return this.layout.varFiles.flatMap(({ path, owner }) => (!owner || isWithin(owner, rootDir) ? path : []));
  }

  /** The folders that `file()` may read from. */
  boundsFor(rootDir: string): readonly string[] {
    let bounds = this.bounds.get(rootDir);
    if (!bounds) {
      const holders = this.folders.filter((folder) => isWithin(folder, rootDir));
      const own = holders.length > 0 ? holders : [rootDir];
      bounds = [...this.folders, ...own, ...own.flatMap((dir) => repositoryOf(this.files.disk, dir) ?? [])];
      this.bounds.set(rootDir, bounds);
    }
    return bounds;
  }

  whyNotEditable(path: string): Uneditable | undefined {
    if (isDownloaded(this.files, path)) return "downloaded";
    const isInModule = (name: string): boolean =>
      isConfigurationFile(posix.basename(name)) && this.layout.moduleDirs.has(posix.dirname(name));
    if (this.files.namesOf(path).some((name) => name !== path && isInModule(name))) return "shared";
    const file = this.files.parsed(path);
    return file instanceof SourceFile ? obstacleIn(file) : undefined;
  }

  isEditable(path: string): boolean {
    return this.whyNotEditable(path) === undefined;
  }

  fileOf({ source }: Span): SourceFile {
    const file = source instanceof SourceFile ? source : this.files.parsed(source.path);
    if (!(file instanceof SourceFile)) throw new Error(`A span lies in ${source.path}, which cannot be read.`);
    return file;
  }

  placeOf(span: Span): Place {
    const file = this.fileOf(span);
    const offset = file.offsetOf(span.source);
    return { path: file.path, range: file.lines.rangeOf(offset + span.start, offset + span.end) };
  }
}
