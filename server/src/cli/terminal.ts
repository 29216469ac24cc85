/** What the commands share: paths as the user types and reads them, and the exit status. */

import { lstatSync, statSync } from "node:fs";
import { posix, resolve } from "node:path";
import { portablePath, realDisk } from "../host/real-disk";
import { isVarFile } from "../module/files";

export const EXIT = { done: 0, findings: 1, trouble: 2 } as const;

/** Ends the command with its message, and no stack trace. */
export class UsageError extends Error {}

export const cwd: string = realDisk.realPath(process.cwd()) ?? portablePath(process.cwd());

export function shownPath(path: string): string {
  return posix.relative(cwd, path) || ".";
}

/** A file keeps its own name even if it is a link, since it belongs to the module that it lies in. */
export function existingPath(typed: string): { path: string; isFolder: boolean } {
  const absolute = portablePath(resolve(typed));
  const real = realDisk.realPath(absolute);
  // A hook names every file of a commit, also a link to secrets that this checkout lacks.
  const isDeadLink = isVarFile(typed) && lstatSync(absolute, { throwIfNoEntry: false }) !== undefined;
  if (real === undefined && !isDeadLink) throw new UsageError(`There is no file or folder "${typed}".`);
  if (real !== undefined && statSync(real).isDirectory()) return { path: real, isFolder: true };
  const dir = posix.dirname(absolute);
  return { path: posix.join(realDisk.realPath(dir) ?? dir, posix.basename(absolute)), isFolder: false };
}

/** The worst status wins. */
export function endWith(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** Text from a user's file must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "\uFFFD");
}

export function complain(message: string): void {
  process.stderr.write(`tfstrata: ${printable(message)}\n`);
}
