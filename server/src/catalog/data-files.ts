/** Reads `server/data`, which the build puts beside the bundles. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export function readData(name: string): Buffer {
  return readFileSync(pathOf(name));
}

export function listData(folder: string): string[] {
  return readdirSync(pathOf(folder)).sort();
}

function pathOf(name: string): string {
  return join(process.env.TFSTRATA_DATA ?? join(__dirname, "data"), name);
}
