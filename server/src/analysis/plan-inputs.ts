/** What the evaluator may read for one root: variable files, and data files inside the workspace or its repository. */

import { posix } from "node:path";
import { autoLoadedAmong } from "../module/files";
import type { Module } from "../module/module";
import { parseTemplate } from "../syntax/parse";
import { SourceFile } from "../syntax/source-file";
import { isWithin, resolveFrom } from "../text/paths";
import type { PlanInputs } from "../values/plan";
import type { Files } from "./files";
import type { Reads } from "./reads";
import type { Scope } from "./scope";

const MAX_LISTED = 20_000;

export function planInputs(scope: Scope, root: Module, reads: Reads): Omit<PlanInputs, "otherMajors"> {
  const { files } = scope;
  const { dir: rootDir, dialect } = root;
  const loaded = loadedVarFiles(scope, rootDir, reads);
  const parsed = (path: string): SourceFile[] => {
    reads.files.add(path);
    const file = files.parsed(path);
    return file instanceof SourceFile ? [file] : [];
  };
  const inBounds = (path: string): string | undefined => {
    const real = files.disk.realPath(path);
    return real !== undefined && scope.boundsFor(rootDir).some((dir) => isWithin(dir, real)) ? real : undefined;
  };
  const varFiles = loaded.flatMap(parsed);
  let others: PlanInputs["otherVarFiles"] | undefined;
  return {
    dialect,
    varFiles,
    hasUnseenInputs:
      varFiles.length < loaded.length || root.isRunByTerragrunt || scope.callers.computedCallersOf(rootDir).length > 0,
    get otherVarFiles() {
      others ??= scope
        .varFilesNear(rootDir)
        .filter((path) => !loaded.includes(path))
        .flatMap(parsed)
        .map((body) => ({ path: body.path, body }));
      return others;
    },
    readFile(path) {
      const real = inBounds(path);
      reads.files.add(path).add(real ?? path);
      const text = real === undefined ? undefined : files.text(real);
      return typeof text === "string" ? text : undefined;
    },
    listFiles(dir) {
      const real = inBounds(dir);
      reads.trees.add(dir).add(real ?? dir);
      return real === undefined ? undefined : filesBelow(files, real);
    },
    parseTemplate,
  };
}

/** In order of precedence, the winning one last. */
export function loadedVarFiles({ files, settings, folders }: Scope, rootDir: string, reads?: Reads): string[] {
  const automatic = autoLoadedAmong(files.fileNamesIn(rootDir)).map((name) => posix.join(rootDir, name));
  const holders = folders.filter((folder) => isWithin(folder, rootDir));
  const asked = settings.varFilesFor(rootDir).flatMap(({ path, base }) => {
    const candidates = [rootDir, ...(base ? [base] : holders)].map((dir) => resolveFrom(dir, path));
    for (const candidate of candidates) reads?.files.add(candidate);
    return candidates.find((candidate) => files.disk.realPath(candidate) !== undefined) ?? [];
  });
  return [...automatic, ...asked];
}

/** Nothing where the listing might be incomplete: a linked folder is not entered. */
function filesBelow(files: Files, top: string): string[] | undefined {
  const found: string[] = [];
  const prefixes = [""];
  for (const prefix of prefixes) {
    const entries = files.listing(posix.join(top, prefix, ".").replace(/(?<=.)\/$/, ""));
    if (!Array.isArray(entries) || found.length + prefixes.length > MAX_LISTED) return undefined;
    for (const { name, isFolder, isLink } of entries) {
      if (isFolder && isLink) return undefined;
      if (isFolder) prefixes.push(`${prefix}${name}/`);
      else found.push(prefix + name);
    }
  }
  return found.sort();
}
