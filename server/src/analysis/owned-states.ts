/** The states that each stack keeps, from its `backend` block and the files that complete it. No root is loaded for this. */
import { posix } from "node:path";
import { isConfigurationFile, isOverrideFile } from "../module/files";
import { backendAmong, type OwnedState, statesOfBackend, statesOwnedBy } from "../stacks/states";
import { SourceFile } from "../syntax/source-file";
import type { Files } from "./files";
import type { Repository } from "./repository";
import type { Scope } from "./scope";

const BACKEND_FILE =
  /\.tfbackend$|backend[^/]*\.(?:hcl|conf|config|tfvars)$|backends?[^/]*\/[^/]*\.(?:hcl|conf|config|tfvars)$/;
const MOST_DEPTH = 3;

export function statesKeptBy({ files, units }: Scope, repository: Repository, dir: string): readonly OwnedState[] {
  const unit = units.at(dir);
  if (unit) return unit.states;
  const parsed = (path: string): SourceFile[] =>
    [files.parsedWithoutKeeping(path)].filter((file) => file instanceof SourceFile);
  const paths = repository.callers.hintsIn(dir).flatMap(({ path, hasBackend }) => (hasBackend ? path : []));
  const backend = backendAmong(
    paths.sort((a, b) => Number(isOverrideFile(a)) - Number(isOverrideFile(b))).flatMap(parsed),
  );
  if (!backend) return statesOwnedBy(dir, "local", () => undefined);
  const configs = backendFilesIn(files, dir).flatMap((path) =>
    parsed(posix.join(dir, path)).map((file) => [labelOf(path), file] as const),
  );
  // A slice would keep the whole text alive.
  return structuredClone(statesOfBackend(dir, backend, new Map(configs)));
}

/** In the root's folder, and in those below it that hold no module. */
export function backendFilesIn(files: Files, rootDir: string): string[] {
  const prefixes = [""];
  const found: string[] = [];
  for (const prefix of prefixes) {
    const entries = files.entriesIn(posix.join(rootDir, prefix, ".").replace(/(?<=.)\/$/, ""));
    if (prefix !== "" && entries.some(({ name }) => isConfigurationFile(name))) continue;
    for (const { name, isFolder, isLink } of entries) {
      if (!isFolder && BACKEND_FILE.test(prefix + name) && !/example|sample/.test(prefix + name))
        found.push(prefix + name);
      const isSearched = isFolder && !isLink && !name.startsWith(".") && name !== "node_modules";
      if (isSearched && prefix.split("/").length < MOST_DEPTH) prefixes.push(`${prefix}${name}/`);
    }
  }
  return found.sort();
}

/** As in `prod` for `prod.s3.tfbackend`, `backend-prod.hcl` and `envs/prod/backend.conf`. */
function labelOf(path: string): string {
  const isPlain = (word: string): boolean =>
    /^(?:(?:tf)?backends?|envs?|environments|config|conf|hcl|tfvars|s3|gcs|azurerm|remote)$/.test(word);
  return path
    .split(/[-_./]/)
    .filter((word) => !isPlain(word))
    .join("-");
}
