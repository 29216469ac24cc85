/** What the commands share: paths as the user types and reads them, and the exit status. */

import { lstatSync, statSync } from "node:fs";
import { posix, resolve } from "node:path";
import { portablePath, realDisk } from "../host/real-disk";
import { type Message, say } from "../messages/say";
import { isVarFile } from "../module/files";
import type { Place } from "../text/lines";

export const EXIT = { done: 0, findings: 1, trouble: 2 } as const;

/** Ends the command with its message, and no stack trace. */
export class UsageError extends Error {
  constructor(override readonly message: Message) {
    super(message);
  }
}

export const cwd: string = realDisk.realPath(process.cwd()) ?? portablePath(process.cwd());

export function shownPath(path: string): string {
  return posix.relative(cwd, path) || ".";
}

/** Links to folders are resolved. A link to a file is not, since it belongs to the module where the link lies. */
export function existingPath(typed: string): { path: string; isFolder: boolean } {
  const absolute = portablePath(resolve(typed));
  const real = realDisk.realPath(absolute);
  // A pre-commit hook passes every file of a commit, which may include a link to secrets that this checkout lacks.
  const isDeadLink = isVarFile(typed) && lstatSync(absolute, { throwIfNoEntry: false }) !== undefined;
  if (real === undefined && !isDeadLink) throw new UsageError(say("paths.missing", { path: typed }));
  if (real !== undefined && statSync(real).isDirectory()) return { path: real, isFolder: true };
  const dir = posix.dirname(absolute);
  return { path: posix.join(realDisk.realPath(dir) ?? dir, posix.basename(absolute)), isFolder: false };
}

/** Sets the exit status, unless a worse one is set already. */
export function endWith(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** Replaces control and bidirectional characters, with which a user's file could change what the terminal shows. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "\uFFFD");
}

/** Writes to the standard error, with the place that the message is about, if it has one. */
export function complain(message: Message, place?: Place): void {
  process.stderr.write(`tfstrata: ${printable(place ? `${lineOf(place)}: ${message}` : message)}\n`);
}

/** As in `main.tf:12`. */
export function lineOf({ path, range }: Place): string {
  return `${shownPath(path)}:${range.start.line + 1}`;
}

/** On a terminal, East Asian characters and emoji take two cells, and combining marks none. */
export function spacesAsWideAs(text: string): string {
  return text
    .replace(/\p{M}/gu, "")
    .replace(/[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}]/gu, "  ")
    .replace(/[^\t]/gu, " ");
}
