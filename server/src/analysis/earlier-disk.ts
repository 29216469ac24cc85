/** The present files, with the earlier texts of some. It reads through the present, which records the reads. */
import { posix } from "node:path";
import type { EarlierTexts } from "./base";
import { type Disk, Unreadable } from "./disk";
import type { Files } from "./files";

export function earlierDisk(present: Files, { texts }: EarlierTexts): Disk {
  const isNew = (path: string): boolean => texts.has(path) && texts.get(path) === undefined;
  return {
    ...present.saved.disk,
    list(dir) {
      const entries = present.listing(dir);
      return entries instanceof Unreadable ? entries : entries?.filter(({ name }) => !isNew(posix.join(dir, name)));
    },
    read: (path) => (texts.has(path) ? texts.get(path) : present.text(path)),
    realPath: (path) => present.saved.realPath(path),
  };
}
