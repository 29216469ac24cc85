import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A file of `server/data`, which the build puts beside the bundles. */
export function readData(name: string): Buffer {
  return readFileSync(join(process.env.TFSTRATA_DATA ?? join(__dirname, "data"), name));
}
