/** What the evaluator may read for one root: variable files, a unit's inputs, and data files. */

import { posix } from "node:path";
import { RootProviders } from "../catalog/providers";
import { autoLoadedAmong, LOCK_FILE } from "../module/files";
import type { Module } from "../module/module";
import { Memo } from "../query/memo";
import { AS_LIST, EAGER_DATA } from "../query/query";
import { pathInCopy } from "../resolve/installed";
import type { ModuleUse } from "../resolve/module-use";
import { lockedVersionsIn, modulesOf } from "../resolve/versions";
import { stemOf } from "../stacks/file-environments";
import { isWhole } from "../stacks/spelling";
import { SourceFile } from "../syntax/source-file";
import { isWithin, resolveFrom } from "../text/paths";
import type { PlanInputs } from "../values/plan";
import { parsesText } from "../values/walk/unit-inputs";
import { dataFilesFor } from "./data-files";
import { isDownloaded } from "./discovery";
import type { Scope } from "./scope";
import { inWorkingCopy } from "./working-copy";

const NO_INPUTS: PlanInputs["unitInputs"] = new Map();

export function planInputs(scope: Scope, dir: string, root: Module, usesOf: () => readonly ModuleUse[]): PlanInputs {
  const { files, folders, outside, units } = scope;
  const { dialect } = root;
  const loaded = new Memo((): readonly string[] => loadedVarFiles(scope, dir), EAGER_DATA);
  const varFiles = new Memo((): readonly SourceFile[] => parsedAmong(scope, loaded.get()), AS_LIST);
  const otherVarFiles = new Memo(() => {
    // A unit says which files it loads.
    const near = units.outlineAt(dir) ? [] : outside.surroundingsOf(dir).varFilesNear;
    const paths = near.filter(isNoneOf(scope, loaded.get()));
    return parsedAmong(scope, paths).map((body) => ({ path: body.path, body }));
  });
  // A copy's own variable files beat the unit's inputs. They are not loaded, since no finding can stand in them.
  const runsCopyWithValues = (): boolean =>
    root.dir !== dir && isDownloaded(files, root.dir) && autoLoadedAmong(files.fileNamesIn(root.dir)).length > 0;
  const mayBeOverridden = new Memo(
    () =>
      varFiles.get().length < loaded.get().length ||
      (units.at(dir)?.mayBeOverridden ?? root.isRunByTerragrunt) ||
      runsCopyWithValues() ||
      outside.surroundingsOf(dir).hasComputedCallers,
    EAGER_DATA,
  );
  const hasUnseenInputs = new Memo(() => mayBeOverridden.get() || !!units.at(dir)?.hasUnseenInputs, EAGER_DATA);
  const runsInCopy = new Memo(() => !!units.outlineAt(dir) || root.isRunByTerragrunt, EAGER_DATA);
  const unparsedTexts = new Memo(
    (): readonly string[] => units.at(dir)?.generated.flatMap(({ text }) => (isWhole(text) ? [] : text)) ?? [],
    EAGER_DATA,
  );
  const locked = new Memo(() => {
    const lockFile = files.text(posix.join(dir, LOCK_FILE));
    return lockedVersionsIn(typeof lockFile === "string" ? lockFile : "");
  }, EAGER_DATA);
  const onDisk = dataFilesFor(files, folders, dir);
  const { readFile, listFiles } = inWorkingCopy(scope, dir, root.dir, onDisk);
  return {
    dialect,
    revision: files.revision,
    get varFiles() {
      return varFiles.get();
    },
    get stopsClock() {
      const base = outside.baseFor(dir);
      return typeof base === "object" && "texts" in base && base.stopsClock === true;
    },
    varFilesFor: () => varFiles.get(),
    isOnlyForThisRoot(path) {
      const { sharesVarFiles, valueFolders } = outside.surroundingsOf(dir);
      if (files.realPath(path) !== path) return false;
      if (isWithin(dir, path)) return !sharesVarFiles;
      return (
        stemOf(path) === posix.basename(dir) ||
        valueFolders.some((each) => each.isOnlyForRoot && isWithin(each.dir, path))
      );
    },
    isTakenByOtherUnit: (name) => outside.surroundingsOf(dir).takenInputs?.includes(name) ?? true,
    liesAmongCalled: () => outside.surroundingsOf(dir).liesAmongCalled,
    get unitInputs() {
      return units.at(dir)?.inputs ?? NO_INPUTS;
    },
    get unitFiles() {
      return parsedAmong(scope, units.outlineAt(dir)?.paths ?? []);
    },
    get unparsedTexts() {
      return unparsedTexts.get();
    },
    digestOfUnitInput(name) {
      const digest = units.digestOfInput(dir, name);
      const variable = digest && root.declarations.get(`var.${name}`);
      return variable && parsesText(variable) ? `${digest} parsed` : digest;
    },
    workspace: undefined,
    get otherVarFiles() {
      return otherVarFiles.get();
    },
    get hasUnseenInputs() {
      return hasUnseenInputs.get();
    },
    get mayBeOverridden() {
      return mayBeOverridden.get();
    },
    get runsInCopy() {
      return runsInCopy.get();
    },
    providers: new RootProviders({
      locked: () => locked.get(),
      modules: () => modulesOf(usesOf()),
      named: () => scope.settings.schemaFilesFor(dir).flatMap((path) => scope.keptSchemas.inFile(path)),
      cached: (source, version) => scope.keptSchemas.inCache(source, version),
    }),
    readFile: (path) => readFile(pathInCopy(path, usesOf)),
    listFiles: (path) => listFiles(pathInCopy(path, usesOf)),
    parseTemplate: onDisk.parseTemplate,
  };
}

/** Links can give a file several paths. */
export function isNoneOf({ files }: Scope, paths: readonly string[]): (path: string) => boolean {
  const fileAt = (path: string): string => files.realPath(path) ?? path;
  const taken = new Set(paths.map(fileAt));
  return (path) => !taken.has(fileAt(path));
}

/** In order of precedence, the winning one last. */
export function loadedVarFiles(scope: Scope, rootDir: string): string[] {
  return [...automaticVarFiles(scope, rootDir), ...askedVarFiles(scope, rootDir)];
}

/** Terragrunt copies a unit's own files over those of its module, and may pass more. */
export function automaticVarFiles({ files, units }: Scope, rootDir: string): string[] {
  const unit = units.outlineAt(rootDir);
  if (!unit) return autoLoadedAmong(files.fileNamesIn(rootDir)).map((name) => posix.join(rootDir, name));
  const copied = units.copiedBy(rootDir, unit.localDir);
  return [...autoLoadedAmong([...copied.keys()]).flatMap((name) => copied.get(name) ?? []), ...(unit.varFiles ?? [])];
}

/** By a flag or a setting. */
export function askedVarFiles(scope: Scope, rootDir: string): string[] {
  return scope.settings.varFilesFor(rootDir).flatMap((asked) => existingFile(scope, rootDir, asked) ?? []);
}

/** The path counts from the root, and else from `base` or the workspace's folder. */
export function existingFile(
  { files, folders }: Scope,
  rootDir: string,
  { path, base }: { readonly path: string; readonly base?: string | undefined },
): string | undefined {
  return [rootDir, ...(base ? [base] : folders.filter((folder) => isWithin(folder, rootDir)))]
    .map((dir) => resolveFrom(dir, path))
    .find((candidate) => files.realPath(candidate) !== undefined);
}

/** Without those that cannot be read. */
export function parsedAmong({ files }: Scope, paths: readonly string[]): SourceFile[] {
  return paths.map((path) => files.parsed(path)).filter((file) => file instanceof SourceFile);
}
