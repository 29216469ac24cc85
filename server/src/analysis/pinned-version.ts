/** The release that a version manager, such as tfenv or asdf, runs in a folder. */
import { posix } from "node:path";
import { type Dialect, pinsOf } from "../module/files";
import type { Files } from "./files";
import { foldersUpToTop } from "./git-ignores";

/** The nearest pin wins. It may be a word, such as `latest`. */
export function pinnedVersionFor(files: Files, dir: string, dialect: Dialect): string | undefined {
  for (const folder of foldersUpToTop(files, dir))
    for (const [name, pattern] of pinsOf(dialect)) {
      const text = files.text(posix.join(folder, name));
      const version = typeof text === "string" ? pattern.exec(text)?.[1] : undefined;
      if (version !== undefined) return version;
    }
  return undefined;
}
