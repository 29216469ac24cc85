/** The modules of a snapshot, by folder and dialect. */
import { posix } from "node:path";
import { type Dialect, moduleFilesAmong } from "../module/files";
import { Module } from "../module/module";
import { Memo } from "../query/memo";
import { AS_DATA, AS_LIST, query, Table } from "../query/query";
import { fitsSpelling } from "../resolve/sources";
import { SourceFile } from "../syntax/source-file";
import { copiedFilesFor } from "./copied-files";
import { fileFindings } from "./file-findings";
import type { Files } from "./files";
import type { Finding } from "./finding";
import { ignoredFilesMissingIn } from "./git-ignores";
import { hasLockFile } from "./lock-file";
import type { ModuleTests } from "./module-tests";
import { pinnedVersionFor } from "./pinned-version";
import { scriptMatching, targetedCommandsAround } from "./scripts";
import type { Settings } from "./settings/settings";

/** The parts of a `Scope` that modules are made from. */
interface Sources {
  readonly files: Files;
  readonly settings: Settings;
  readonly tests: ModuleTests;
  readonly outside: { terragruntFolders(): readonly string[] };
}

export class Modules {
  /** What could not be read or parsed in a module's files. */
  readonly findingsIn = query(
    ({ dir, dialect }: Module): readonly Finding[] =>
      this.pathsIn(dir, dialect).flatMap((path) => this.findingsAt(path)),
    AS_LIST,
  );
  private readonly findingsByPath = new Table(
    (path: string) =>
      fileFindings(path, this.scope.files.parsed(path), () => hasLockFile(this.scope.files, posix.dirname(path))),
    AS_DATA,
  );
  private readonly byDialect = { terraform: this.tableFor("terraform"), opentofu: this.tableFor("opentofu") };

  constructor(private readonly scope: Sources) {}

  /** Nothing where the folder holds no configuration. */
  at(dir: string, dialect: Dialect): Module | undefined {
    return this.byDialect[dialect].get(dir);
  }

  findingsAt(path: string): readonly Finding[] {
    return this.findingsByPath.get(path);
  }

  pathsIn(dir: string, dialect: Dialect): string[] {
    const prefix = posix.join(dir, "/");
    return moduleFilesAmong(this.scope.files.fileNamesIn(dir), dialect).map((name) => prefix + name);
  }

  /** Where nothing can change, modules are constants, so `dropUnwatched` cannot reach them. */
  forget(): void {
    for (const table of Object.values(this.byDialect)) table.clear();
    this.findingsByPath.clear();
  }

  private tableFor(dialect: Dialect): Table<string, Module | undefined> {
    return new Table((dir, earlier) =>
      this.pathsIn(dir, dialect).length > 0 ? (earlier ?? this.create(dir, dialect)) : undefined,
    );
  }

  private create(dir: string, dialect: Dialect): Module {
    const { files, settings, outside } = this.scope;
    const paths = new Memo((): readonly string[] => this.pathsIn(dir, dialect), AS_LIST);
    const parses = new Memo(() => paths.get().map((path) => files.parsed(path)));
    const otherTexts = new Memo(
      (): readonly string[] =>
        (settings.chosenDialectOf(dir) ? [] : this.pathsIn(dir, "opentofu"))
          .filter((path) => !paths.get().includes(path))
          .map((path) => files.text(path))
          .filter((text) => typeof text === "string"),
      AS_LIST,
    );
    const isRun = new Memo(() => outside.terragruntFolders().some((spelling) => fitsSpelling(dir, spelling)));
    return new Module(dir, dialect, {
      files: () => parses.get().filter((file) => file instanceof SourceFile),
      lacksFiles: () => parses.get().some((file) => file !== undefined && !(file instanceof SourceFile)),
      otherTexts: () => otherTexts.get(),
      testTexts: () => this.scope.tests.textsFor(dir),
      ignoredFiles: () => ignoredFilesMissingIn(files, dir),
      copiedFiles: () => copiedFilesFor(files, dir),
      scriptMatching: (pattern) => scriptMatching(files, dir, pattern),
      targetedCommands: () => targetedCommandsAround(files, dir),
      pinnedVersion: () => pinnedVersionFor(files, dir, dialect),
      isRunByTerragrunt: () => isRun.get(),
    });
  }
}
