import { accessSync, chmodSync, chownSync, constants, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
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

/** The file is whole at every moment, old or new. It keeps its mode and owner, and a link stays a link. */
export function writeWhole(path: string, text: string): void {
  const target = realDisk.realPath(path) ?? path;
  const old = statSync(target, { throwIfNoEntry: false });
  // Terraform does not read a name with this ending, should we be killed before the rename.
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flag: "wx", flush: true, mode: old?.mode });
    if (old) chmodSync(draft, old.mode);
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
