/** Writes what a fix or a refactoring changes, or prints it as a patch. */

import { posix } from "node:path";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { realDisk } from "../host/real-disk";
import { type Change, WriteFailure, writeAllOrNone } from "../host/write";
import { say } from "../messages/say";
import { commonAncestorOf, throughLinks } from "../text/paths";
import { cwd, shownPath, UsageError } from "./terminal";

/** Gives the stream for the summary: under `--dry-run`, the standard output is a patch and nothing else. */
export function writeOrPrint(changes: readonly Change[], dryRun: boolean | undefined): NodeJS.WriteStream {
  if (dryRun) {
    // Neither `git apply` nor `patch` takes a path with `..` in it.
    const byFile = new Map(changes.map((change) => [fileOf(change), change]));
    const top = commonAncestorOf([cwd, ...byFile.keys()]);
    process.stdout.write([...byFile].map(([path, change]) => patchOf({ ...change, path }, top)).join(""));
    if (top !== cwd) process.stderr.write(`${say("refactor-command.patch-from", { folder: shownPath(top) })}\n\n`);
    return process.stderr;
  }
  try {
    writeAllOrNone(changes);
    return process.stdout;
  } catch (error) {
    throw error instanceof WriteFailure ? new UsageError(error.describe(shownPath)) : error;
  }
}

/** A patch cannot go through a link, and may name a file only once. */
function fileOf({ path, deleted }: Change): string {
  return deleted ? path : throughLinks(realDisk, path);
}

function patchOf({ path, created, deleted, before, after }: Change, top: string): string {
  const name = posix.relative(top, path);
  const [from, to] = [created ? "/dev/null" : `a/${name}`, deleted ? "/dev/null" : `b/${name}`];
  return createTwoFilesPatch(from, to, before, after, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
}
