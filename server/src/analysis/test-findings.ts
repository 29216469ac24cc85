/** Findings about the `.tftest.hcl` files in a folder. No plan reads those, so none of the findings is an error. */
import { posix } from "node:path";
import type { Folders } from "../features/names/tests/test-file";
import { undeclaredInTest } from "../features/names/tests/undeclared";
import { isConfigurationFile, isTestFile } from "../module/files";
import { undeclaredReference } from "../rules/graph/undeclared-reference";
import { SourceFile } from "../syntax/source-file";
import { fileFindings } from "./file-findings";
import type { Finding } from "./finding";
import type { Scope } from "./scope";

export function testFindings(scope: Scope, dir: string): Finding[] {
  const { files, modules, settings } = scope;
  const folders: Folders = {
    moduleAt: (each) => modules.at(scope.realDir(each), settings.dialectOf(each)),
    pathsIn: (each) =>
      files.fileNamesIn(each).flatMap((name) => (isConfigurationFile(name) ? posix.join(each, name) : [])),
    realPath: (path) => files.realPath(path),
  };
  const names = files.fileNamesIn(dir).filter((name) => isTestFile(name) && name.endsWith(".hcl"));
  return names.flatMap((name) => {
    const path = posix.join(dir, name);
    const file = files.parsedWithoutKeeping(path);
    if (!(file instanceof SourceFile)) return [];
    const undeclared = undeclaredInTest(folders, file).map(({ span, message }) => {
      const place = { path, range: file.rangeOf(span) };
      return { code: undeclaredReference.code, message, place, related: [], fixes: [] };
    });
    return [...fileFindings(path, file), ...undeclared].map((each): Finding => ({ ...each, severity: "warning" }));
  });
}
