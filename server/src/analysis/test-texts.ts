import { posix } from "node:path";
import { isTestFile } from "../module/files";
import type { Files } from "./files";

/** The tests that `terraform test` runs in a folder, by their paths from there. */
export function testTextsIn(files: Files, dir: string): Map<string, string> {
  const names = ["", "tests"].flatMap((folder) =>
    files
      .fileNamesIn(posix.join(dir, folder))
      .filter(isTestFile)
      .map((name) => posix.join(folder, name)),
  );
  return new Map(
    names.flatMap((name) => {
      const text = files.text(posix.join(dir, name));
      return typeof text === "string" ? [[name, text]] : [];
    }),
  );
}
