/** All that it takes to analyse a root: files, settings and modules. A worker makes one without searching the workspace. */
import { type Uneditable, whyUneditable } from "../edits/uneditable";
import { SourceFile } from "../syntax/source-file";
import type { Place } from "../text/lines";
import type { Span } from "../text/span";
import { isDownloaded } from "./discovery";
import type { Files } from "./files";
import { Modules } from "./modules";
import { type Options, Settings } from "./settings/settings";

/** What the rest of the workspace means for one root. */
export interface Surroundings {
  /** The variable files that lie with the root, or with no module nearer to them than one above it. */
  readonly varFilesNear: readonly string[];
  /** A call whose source is computed may pass it other inputs than its defaults. */
  readonly hasComputedCallers: boolean;
}

export interface Outside {
  surroundingsOf(rootDir: string): Surroundings;
  /** As spellings. */
  terragruntFolders(): readonly string[];
}

export class Scope {
  readonly settings: Settings;
  readonly modules: Modules;

  constructor(
    readonly files: Files,
    readonly folders: readonly string[],
    options: Options,
    readonly outside: Outside,
  ) {
    this.settings = new Settings(files, options);
    this.modules = new Modules(this);
  }

  realDir(dir: string): string {
    return this.files.realPath(dir) ?? dir;
  }

  /** As far as the file itself tells. */
  whyNotEditable(path: string): Uneditable | undefined {
    if (isDownloaded(this.files, path)) return "downloaded";
    const file = this.files.parsed(path);
    return file instanceof SourceFile ? whyUneditable(file) : undefined;
  }

  placeOf(span: Span): Place {
    const { source } = span;
    const file = source instanceof SourceFile ? source : this.files.parsed(source.path);
    if (!(file instanceof SourceFile)) throw new Error(`A span lies in ${source.path}, which cannot be read.`);
    return { path: file.path, range: file.rangeOf(span) };
  }
}
