/** The tests that may run a module. A test may lie in any folder that `-test-directory` names, and pick any module. */
import { posix } from "node:path";
import { candidatesFor } from "../features/names/tests/test-file";
import { isConfigurationFile, isTestFile } from "../module/files";
import { Memo } from "../query/memo";
import { AS_DATA, Table } from "../query/query";
import { localDirOf } from "../resolve/module-tree";
import { groupedBy } from "../text/groups";
import type { Files } from "./files";
import type { Text } from "./saved-files";

export class ModuleTests {
  private readonly pathsByDir = new Memo(() => {
    const pairs = this.inWorkspace().flatMap((path) => this.dirsRunBy(path).map((dir) => ({ dir, path })));
    return groupedBy(pairs, ({ dir }) => dir);
  }, AS_DATA);

  private readonly texts = new Table((dir: string): ReadonlyMap<string, string> => {
    const paths = [...this.pathsBeside(dir), ...(this.pathsByDir.get().get(dir) ?? []).map(({ path }) => path)];
    return new Map(
      [...new Set(paths)].flatMap((path) => {
        const text = this.files.text(path);
        return typeof text === "string" ? [[posix.relative(dir, path), text]] : [];
      }),
    );
  }, AS_DATA);

  constructor(
    private readonly files: Files,
    private readonly inWorkspace: () => readonly string[],
  ) {}

  /** By their paths from the module's folder. */
  textsFor(dir: string): ReadonlyMap<string, string> {
    return this.texts.get(dir);
  }

  /** A called module may lie outside the workspace. */
  private pathsBeside(dir: string): string[] {
    return [dir, posix.join(dir, "tests")].flatMap((folder) => this.pathsIn(folder, isTestFile));
  }

  private dirsRunBy(path: string): string[] {
    const tested = candidatesFor({ pathsIn: (dir) => this.pathsIn(dir, isConfigurationFile) }, posix.dirname(path));
    const picked = this.files
      .summary(path, localSourcesIn)
      .flatMap((source) => tested.flatMap((dir) => localDirOf(dir, source) ?? []))
      .flatMap((dir) => this.files.realPath(dir) ?? []);
    return [...tested, ...picked];
  }

  private pathsIn(dir: string, isWanted: (name: string) => boolean): string[] {
    return this.files.fileNamesIn(dir).flatMap((name) => (isWanted(name) ? posix.join(dir, name) : []));
  }
}

/** From the text, so that not every test of the workspace is parsed. */
function localSourcesIn(text: Text): string[] {
  const found = typeof text === "string" ? [...text.matchAll(/\bsource"?\s*[=:]\s*"(\.[^"]*)"/g)] : [];
  return [...new Set(found.map(([, source = ""]) => source))];
}
