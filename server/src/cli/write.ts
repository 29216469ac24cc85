/** Writes what a fix or a refactoring changes, or prints it as a patch. */
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { type Change, WriteFailure, writeAllOrNone } from "../host/write";
import { shownPath, UsageError } from "./terminal";

/** Gives the stream for the summary: under `--dry-run`, the standard output is a patch and nothing else. */
export function writeOrPrint(changes: readonly Change[], dryRun: boolean | undefined): NodeJS.WriteStream {
  if (dryRun) {
    process.stdout.write(changes.map(patchOf).join(""));
    return process.stderr;
  }
  try {
    writeAllOrNone(changes);
    return process.stdout;
  } catch (error) {
    throw error instanceof WriteFailure ? new UsageError(error.describe(shownPath)) : error;
  }
}

function patchOf({ path, created, deleted, before, after }: Change): string {
  const name = shownPath(path);
  const [from, to] = [created ? "/dev/null" : `a/${name}`, deleted ? "/dev/null" : `b/${name}`];
  return createTwoFilesPatch(from, to, before, after, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
}
