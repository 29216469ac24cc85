/** The paths on disk that a spelling may stand for. */
import { posix } from "node:path";
import { fitsSpelling } from "../resolve/sources";
import { isWithin } from "../text/paths";
import type { Files } from "./files";

const MOST_MATCHES = 100;

/** Each of the `parts` stands for one name. No `..` leads out of `top`. */
export function pathsFitting(files: Files, start: string, parts: readonly string[], top: string): string[] {
  const step = (dir: string, part: string): string[] =>
    part === "." || part === ".."
      ? [posix.join(dir, part)].filter((each) => isWithin(top, each))
      : files.entriesIn(dir).flatMap(({ name }) => (fitsSpelling(name, part) ? posix.join(dir, name) : []));
  return parts.reduce((dirs, part) => dirs.flatMap((dir) => step(dir, part)).slice(0, MOST_MATCHES), [start]);
}
