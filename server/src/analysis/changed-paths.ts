/** The files that the present has added, changed or deleted since the base. */
import { posix } from "node:path";
import { commitsOf } from "./base";
import { dataFilesFor } from "./data-files";
import { search } from "./discovery";
import { Unreadable } from "./disk";
import type { Scope } from "./scope";

/** With a folder as the base, a file that is no text counts as changed, since its bytes are never read. No link is followed out of the repository. */
export function changedPathsIn(scope: Scope): string[] {
  const { files } = scope;
  const [base, before] = [scope.outside.base(), scope.ofBase.get()?.files];
  if (!base || !before) return [];
  if ("texts" in base) return [...base.texts.keys()];
  if ("commit" in base) return commitsOf(base).flatMap((each) => files.saved.disk.commitOf(each).changedPaths());
  const { isInBounds } = dataFilesFor(files, scope.folders, base.standsFor);
  const paths = [files, before].flatMap((each) =>
    search(each, [base.standsFor]).dirs.flatMap((dir) => each.fileNamesIn(dir).map((name) => posix.join(dir, name))),
  );
  return [...new Set(paths)].filter((path) => {
    if (![files, before].every((each) => isInBounds(each.realPath(path) ?? path))) return false;
    const [ours, theirs] = [before.text(path), files.text(path)];
    return typeof ours === "string" && typeof theirs === "string"
      ? ours.replaceAll("\r\n", "\n") !== theirs.replaceAll("\r\n", "\n")
      : ours !== theirs || ours instanceof Unreadable;
  });
}
