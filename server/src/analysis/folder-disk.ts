/** A folder that stands for another, seen at the other's path. It reads through the present, which records the reads. */
import { posix } from "node:path";
import { isWithin, resolveFrom } from "../text/paths";
import type { FolderBase } from "./base";
import type { Disk } from "./disk";
import type { Files } from "./files";

export function folderDisk(present: Files, { folder, standsFor }: FolderBase): Disk {
  const storedAt = (path: string): string => {
    const stored = resolveFrom(folder, posix.relative(standsFor, path));
    // A copy of one root lacks the modules beside it, which then count as unchanged.
    return isWithin(standsFor, path) || present.realPath(stored) !== undefined ? stored : path;
  };
  return {
    ...present.saved.disk,
    list: (dir) => present.listing(storedAt(dir)),
    read: (path) => present.text(storedAt(path)),
    realPath(path) {
      const stored = storedAt(path);
      const real = present.realPath(stored);
      if (real === undefined || real === stored) return real && path;
      const seenAt = resolveFrom(standsFor, posix.relative(folder, real));
      return storedAt(seenAt) === real ? seenAt : real;
    },
  };
}
