import type { Files } from "./files";

export const LOCK_FILE = ".terraform.lock.hcl";

/** `init` writes it, so it shows that Terraform has run in the folder. */
export function hasLockFile(files: Files, dir: string): boolean {
  return files.fileNamesIn(dir).includes(LOCK_FILE);
}
