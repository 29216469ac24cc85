import { LOCK_FILE } from "../module/files";
import type { Files } from "./files";

/** `init` writes it, so it shows that Terraform has run in the folder. */
export function hasLockFile(files: Files, dir: string): boolean {
  return files.fileNamesIn(dir).includes(LOCK_FILE);
}
