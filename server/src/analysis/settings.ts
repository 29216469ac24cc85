/** What governs the analysis of a folder. */
import { posix } from "node:path";
import type { TeamRows } from "../catalog/team-rows";
import { type Dialect, holdsOnlyTofu } from "../module/files";
import type { Files } from "./files";

/** From the command's flags or the editor's settings. */
export interface Options {
  readonly dialect?: Dialect | undefined;
  /** A relative path counts from each root, or else from the workspace folder. */
  readonly varFiles?: readonly string[] | undefined;
}

export const LOCK_FILE = ".terraform.lock.hcl";

export class Settings {
  constructor(
    private readonly files: Files,
    public options: Options,
  ) {}

  dialectOf(rootDir: string): Dialect {
    if (this.options.dialect) return this.options.dialect;
    const names = this.files.fileNamesIn(rootDir);
    const lock = names.includes(LOCK_FILE) ? this.files.text(posix.join(rootDir, LOCK_FILE)) : undefined;
    return holdsOnlyTofu(names) || (typeof lock === "string" && /"tofu init"|\.opentofu\./.test(lock))
      ? "opentofu"
      : "terraform";
  }

  teamRowsFor(_rootDir: string): TeamRows | undefined {
    return undefined;
  }

  varFilesFor(_rootDir: string): readonly string[] {
    return this.options.varFiles ?? [];
  }
}
