/** The environments of one root, and the inputs that each gives to the evaluator. */
import { posix } from "node:path";
import { Memo } from "../query/memo";
import { AS_DATA, AS_LIST } from "../query/query";
import type { ModuleUse } from "../resolve/module-use";
import { type Environment, joined, OTHER_WORKSPACES } from "../stacks/environment";
import {
  environmentsAmong,
  environmentsInFolders,
  isSideFileOf,
  stemOf,
  type VarFileReader,
} from "../stacks/file-environments";
import type { ValueFolder } from "../stacks/value-folders";
import { workspacesOf } from "../stacks/workspace-environments";
import { attributeOf } from "../syntax/query";
import { SourceFile } from "../syntax/source-file";
import { isWithin } from "../text/paths";
import { vary } from "../values/domain/budget";
import { byCodePoint } from "../values/domain/value";
import type { Plan, PlanInputs } from "../values/plan";
import { askedVarFiles, automaticVarFiles, existingFile, isNoneOf, loadedVarFiles, parsedAmong } from "./plan-inputs";
import type { Scope } from "./scope";

/** Takes the root module, and its plan in no environment. */
export function environmentsOf(scope: Scope, use: ModuleUse, plan: Plan): Environment[] {
  const all = namedInSettings(scope, use.module.dir) ?? foundFor(scope, use, plan);
  return all.toSorted((a, b) => byCodePoint(a.name, b.name));
}

/** A root has those of which it finds a variable file, and those that name only a workspace. */
export function namedInSettings(scope: Scope, rootDir: string): Environment[] | undefined {
  const { environments, base } = scope.settings.environmentsFor(rootDir) ?? {};
  if (!environments) return undefined;
  const all = Object.entries(environments).flatMap(([name, { varFiles: written = [], workspace }]) => {
    const varFiles = written.flatMap((path) => existingFile(scope, rootDir, { path, base }) ?? []);
    return varFiles.length > 0 || written.length === 0 ? { name, varFiles, workspace } : [];
  });
  return all.map((each) => {
    const isOwn = (path: string): boolean => all.every((other) => other === each || !other.varFiles.includes(path));
    return { ...each, ownFiles: each.varFiles.filter(isOwn) };
  });
}

/** Told from paths alone, so it may name more folders than the root loads files from. */
export function valueDirsOf(
  scope: Scope,
  rootDir: string,
  varFilesNear: readonly string[],
  folders: readonly ValueFolder[],
): string[] {
  const unit = scope.units.outlineAt(rootDir);
  const namedAfter = varFilesNear.filter((path) => stemOf(path) === posix.basename(rootDir));
  const mayLoad = (path: string): boolean =>
    isWithin(rootDir, path) ||
    folders.some(({ dir }) => isWithin(dir, path)) ||
    namedAfter.some((each) => isWithin(posix.dirname(path), each));
  const paths = [
    ...loadedVarFiles(scope, rootDir),
    ...(unit?.paths ??
      namedInSettings(scope, rootDir)?.flatMap(({ varFiles }) => varFiles) ??
      varFilesNear.filter(mayLoad)),
  ];
  return [...new Set([...(unit ? [rootDir] : []), ...paths.map((path) => posix.dirname(path))])];
}

function foundFor(scope: Scope, use: ModuleUse, plan: Plan): readonly Environment[] {
  const workspaces = workspacesOf(use, plan);
  return joined(inVarFiles(scope, use, workspaces), workspaces);
}

function inVarFiles(
  scope: Scope,
  { module: { dir, declarations } }: ModuleUse,
  workspaces: readonly Environment[],
): Environment[] {
  const automatic = automaticVarFiles(scope, dir);
  // A base is told of the files that only the present has, too.
  const isThere = (path: string): boolean =>
    scope.files.fileNamesIn(posix.dirname(path)).includes(posix.basename(path));
  const { varFilesNear, valueFolders } = scope.outside.surroundingsOf(dir);
  const paths = varFilesNear.filter((path) => !automatic.includes(path) && isThere(path));
  const reader: VarFileReader = {
    namesIn: (path) => parsedAmong(scope, [path]).flatMap(({ attributes }) => attributes.map(({ name }) => name)),
    isVariable: (name) => declarations.has(`var.${name}`),
  };
  const near = environmentsAmong(dir, paths, reader);
  const away =
    near.length > 0
      ? []
      : environmentsInFolders(
          valueFolders.map((each) => each.dir),
          paths,
          reader,
        );
  // The root's own text says more than a folder beside it.
  const isAmongAway = ({ name }: Environment): boolean =>
    name === OTHER_WORKSPACES.name || away.some((each) => each.name === name);
  const found = away.length > 0 && workspaces.every(isAmongAway) ? away : near;
  // Whoever names one of these files has chosen an environment.
  const asked = askedVarFiles(scope, dir).map((path) => scope.files.realPath(path));
  return found.some(({ ownFiles }) => ownFiles.some((path) => asked.includes(scope.files.realPath(path)))) ? [] : found;
}

export interface Siblings {
  readonly scope: Scope;
  readonly dir: string;
  /** Those of the root in no environment. */
  readonly inputs: PlanInputs;
  environments(): readonly Environment[];
}

/** Without an environment, any variable may be set out of sight. */
export function inputsIn(siblings: Siblings, environmentOf: () => Environment | undefined): PlanInputs {
  const { scope, dir, inputs } = siblings;
  const environment = new Memo(environmentOf, { ...AS_DATA, isEager: true });
  const paths = (): string[] => [
    ...automaticVarFiles(scope, dir),
    ...(environment.get()?.varFiles ?? []),
    ...askedVarFiles(scope, dir),
  ];
  const varFiles = new Memo((): readonly SourceFile[] => parsedAmong(scope, paths()), AS_LIST);
  const mayBeOverridden = new Memo(
    () => inputs.mayBeOverridden || !environment.get() || varFiles.get().length < paths().length,
    { isEager: true },
  );
  const sideVarFiles = new Memo(() => {
    const all = siblings.environments();
    const own = environment.get();
    return inputs.otherVarFiles.filter(({ path }) => own && isSideFileOf(own, all, path));
  }, AS_LIST);
  return withOverrides(siblings, {
    get varFiles() {
      return varFiles.get();
    },
    get sideVarFiles() {
      return sideVarFiles.get();
    },
    varFilesFor: () => varFiles.get(),
    get workspace() {
      return environment.get()?.workspace;
    },
    get hasUnseenInputs() {
      return inputs.hasUnseenInputs || mayBeOverridden.get();
    },
    get mayBeOverridden() {
      return mayBeOverridden.get();
    },
  });
}

/** What all environments have in common. Reading anything else stops the evaluation. */
export function sharedInputs(siblings: Siblings): PlanInputs {
  const { scope, inputs, environments } = siblings;
  const paths = new Memo(() => [...new Set(environments().flatMap(({ varFiles }) => varFiles))], AS_DATA);
  const maySet = (path: string, name: string): boolean => {
    const file = scope.files.parsed(path);
    return !(file instanceof SourceFile) || file.unreadTexts.length > 0 || attributeOf(file, name) !== undefined;
  };
  return withOverrides(siblings, {
    get varFiles() {
      return paths.get().length > 0 ? vary() : inputs.varFiles;
    },
    varFilesFor: (name) => (paths.get().some((path) => maySet(path, name)) ? vary() : inputs.varFiles),
    get workspace() {
      return environments().some(({ workspace }) => workspace !== undefined) ? vary() : undefined;
    },
  });
}

function withOverrides({ scope, inputs, environments }: Siblings, overrides: Partial<PlanInputs>): PlanInputs {
  const otherVarFiles = new Memo(() => {
    const placed = environments().flatMap(({ varFiles }) => varFiles);
    const isOther = isNoneOf(scope, placed);
    return inputs.otherVarFiles.filter(({ path }) => isOther(path));
  }, AS_LIST);
  return Object.create(inputs, {
    ...Object.getOwnPropertyDescriptors(overrides),
    otherVarFiles: { get: () => otherVarFiles.get() },
  });
}
