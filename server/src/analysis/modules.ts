/** The modules in memory, by folder and dialect. The ones used longest ago are dropped first. */

import { posix } from "node:path";
import { type Dialect, moduleFilesAmong } from "../module/files";
import { buildModule, type Module } from "../module/module";
import { SourceFile } from "../syntax/source-file";
import { fileFindings } from "./file-findings";
import type { Files } from "./files";
import type { Finding } from "./finding";
import type { Settings } from "./settings/settings";
import type { Terragrunt } from "./terragrunt";

/** Characters of source. Their trees take about twenty times as many bytes. */
const SPARE_SIZE = 1_000_000;

export interface LoadedModule {
  readonly module: Module;
  readonly findings: readonly Finding[];
}

export class Modules {
  private readonly byDir = new Map<string, Partial<Record<Dialect, LoadedModule | undefined>>>();

  constructor(
    private readonly files: Files,
    private readonly settings: Settings,
    private readonly terragrunt: Terragrunt,
  ) {}

  pathsIn(dir: string, dialect: Dialect): string[] {
    const prefix = posix.join(dir, "/");
    return moduleFilesAmong(this.files.fileNamesIn(dir), dialect).map((name) => prefix + name);
  }

  isLoaded(dir: string, dialect: Dialect): boolean {
    return this.byDir.get(dir)?.[dialect] !== undefined;
  }

  load(dir: string, dialect: Dialect): LoadedModule | undefined {
    const known = this.byDir.get(dir) ?? {};
    this.byDir.delete(dir);
    this.byDir.set(dir, known);
    known[dialect] ??= this.read(dir, dialect);
    return known[dialect];
  }

  forget(dir: string): void {
    this.byDir.delete(dir);
  }

  dirs(): string[] {
    return [...this.byDir.keys()];
  }

  /** Keeps the modules in `needed`, and a few recent others. */
  trim(needed: ReadonlySet<string>): void {
    let size = 0;
    for (const [dir, known] of [...this.byDir].reverse()) {
      if (needed.has(dir)) continue;
      for (const loaded of Object.values(known)) for (const { text } of loaded?.module.files ?? []) size += text.length;
      if (size > SPARE_SIZE) this.byDir.delete(dir);
    }
    this.files.keepOnly(this.byDir);
  }

  private read(dir: string, dialect: Dialect): LoadedModule | undefined {
    const read = this.pathsIn(dir, dialect).map((path) => ({ path, file: this.files.parsed(path) }));
    if (read.every(({ file }) => file === undefined)) return undefined;
    const files = read.flatMap(({ file }) => (file instanceof SourceFile ? file : []));
    const lacksFiles = read.some(({ file }) => file !== undefined && !(file instanceof SourceFile));
    const tofuPaths = this.settings.chosenDialectOf(dir) ? [] : this.pathsIn(dir, "opentofu");
    const tofuTexts = tofuPaths
      .filter((path) => !read.some((each) => each.path === path))
      .map((path) => this.files.text(path))
      .filter((text) => typeof text === "string");
    return {
      module: buildModule(dir, dialect, files, { lacksFiles, tofuTexts, isRunByTerragrunt: this.terragrunt.runs(dir) }),
      findings: read.flatMap(({ path, file }) => fileFindings(path, file)),
    };
  }
}
