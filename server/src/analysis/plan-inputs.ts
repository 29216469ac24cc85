/** What the evaluator may read for one root: variable files, and data files inside the workspace or its repository. */

import { posix } from "node:path";
import { otherMajorsIn } from "../catalog/providers";
import { autoLoadedAmong } from "../module/files";
import type { Module } from "../module/module";
import { Memo } from "../query/memo";
import { AS_DATA, AS_LIST } from "../query/query";
import type { ModuleUse } from "../resolve/module-use";
import { lockedVersionsIn } from "../resolve/versions";
import { parseTemplate } from "../syntax/parse";
import { SourceFile } from "../syntax/source-file";
import { isWithin, resolveFrom } from "../text/paths";
import type { PlanInputs } from "../values/plan";
import type { Files } from "./files";
import { repositoryOf } from "./git-ignores";
import type { Scope } from "./scope";
import { LOCK_FILE } from "./settings/settings";

const MAX_LISTED = 20_000;

const EAGER_DATA = { ...AS_DATA, isEager: true };

export function planInputs(scope: Scope, root: Module, usesOf: () => readonly ModuleUse[]): PlanInputs {
  const { files, folders, outside } = scope;
  const { dir, dialect } = root;
  const parsed = (path: string): SourceFile[] => {
    const file = files.parsed(path);
    return file instanceof SourceFile ? [file] : [];
  };
  const loaded = new Memo((): readonly string[] => loadedVarFiles(scope, dir), EAGER_DATA);
  const varFiles = new Memo((): readonly SourceFile[] => loaded.get().flatMap(parsed), AS_LIST);
  const otherVarFiles = new Memo(() =>
    outside
      .surroundingsOf(dir)
      .varFilesNear.filter((path) => !loaded.get().includes(path))
      .flatMap(parsed)
      .map((body) => ({ path: body.path, body })),
  );
  const hasUnseenInputs = new Memo(
    () =>
      varFiles.get().length < loaded.get().length ||
      root.isRunByTerragrunt ||
      outside.surroundingsOf(dir).hasComputedCallers,
    EAGER_DATA,
  );
  const otherMajors = new Memo(() => {
    const lockFile = files.text(posix.join(dir, LOCK_FILE));
    return otherMajorsIn(usesOf(), lockedVersionsIn(typeof lockFile === "string" ? lockFile : ""));
  }, EAGER_DATA);
  // The folders that `file()` may read from.
  const bounds = new Memo(() => {
    const holders = folders.filter((folder) => isWithin(folder, dir));
    const own = holders.length > 0 ? holders : [dir];
    return [...folders, ...own, ...own.flatMap((each) => repositoryOf(files, each) ?? [])];
  }, EAGER_DATA);
  const inBounds = (path: string): string | undefined => {
    const real = files.realPath(path);
    return real !== undefined && bounds.get().some((each) => isWithin(each, real)) ? real : undefined;
  };
  return {
    dialect,
    revision: files.revision,
    get varFiles() {
      return varFiles.get();
    },
    get otherVarFiles() {
      return otherVarFiles.get();
    },
    get hasUnseenInputs() {
      return hasUnseenInputs.get();
    },
    get otherMajors() {
      return otherMajors.get();
    },
    readFile(path) {
      const real = inBounds(path);
      const text = real === undefined ? undefined : files.text(real);
      return typeof text === "string" ? text : undefined;
    },
    listFiles(path) {
      const real = inBounds(path);
      return real === undefined ? undefined : filesBelow(files, real);
    },
    parseTemplate,
  };
}

/** In order of precedence, the winning one last. */
export function loadedVarFiles({ files, settings, folders }: Scope, rootDir: string): string[] {
  const automatic = autoLoadedAmong(files.fileNamesIn(rootDir)).map((name) => posix.join(rootDir, name));
  const holders = folders.filter((folder) => isWithin(folder, rootDir));
  const asked = settings.varFilesFor(rootDir).flatMap(({ path, base }) => {
    const candidates = [rootDir, ...(base ? [base] : holders)].map((dir) => resolveFrom(dir, path));
    return candidates.find((candidate) => files.realPath(candidate) !== undefined) ?? [];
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
