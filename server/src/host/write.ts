import { accessSync, constants } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import type { FileChange } from "../text/edit";
import { realDisk } from "./real-disk";

/** Why a change cannot be written, if anything stands in its way. */
export function obstacleTo({ path, created, before }: FileChange): string | undefined {
  if (realDisk.read(path) !== (created ? undefined : before)) return "has changed since it was read";
  try {
    if (!created) accessSync(path, constants.W_OK);
    return undefined;
  } catch {
    return "is read-only";
  }
}

/** The file is whole at every moment, old or new. It keeps its mode, and a link stays a link. */
export function writeChange({ path, after }: FileChange): void {
  writeFileAtomic.sync(path, after);
}
