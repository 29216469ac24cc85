/** Tells of a damaged file in the cache of schemas, at the entry of the lock file that it was kept for. */

import { posix } from "node:path";
import { say } from "../messages/say";
import { LOCK_FILE } from "../module/files";
import { lockedVersionsIn } from "../resolve/versions";
import { notChecked } from "../rules/file-rules";
import { LineIndex } from "../text/lines";
import type { Files } from "./files";
import type { Finding } from "./finding";
import { cachePathOf, faultOf } from "./kept-schemas";

/** They are infos, since the cache is no part of the repository. */
export function cacheFindings(files: Files, dir: string): Finding[] {
  const path = posix.join(dir, LOCK_FILE);
  const lock = files.fileNamesIn(dir).includes(LOCK_FILE) ? files.text(path) : undefined;
  if (typeof lock !== "string") return [];
  return [...lockedVersionsIn(lock)].flatMap(([source, version]): Finding | [] => {
    const file = cachePathOf(files.saved.disk.schemasDir, source, version);
    if (!file || (faultOf(files, file) ?? "missing") === "missing") return [];
    const start = lock.toLowerCase().indexOf(`/${source}"`) + 1;
    const place = { path, range: new LineIndex(lock).rangeOf(start, start + source.length) };
    const message = say("schemas.cache-damaged", { source, version, file });
    return { code: notChecked.code, severity: "info", message, place, related: [], fixes: [] };
  });
}
