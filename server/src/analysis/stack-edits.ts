/** Whether the files of a stack say anything else than in the base. A backend or a provider's version changes no resource, but needs a plan. */

import { isComparable } from "../changes/terms";
import { LOCK_FILE } from "../module/files";
import type { Module } from "../module/module";
import { labelOf } from "../stacks/backend-files";
import { codeOf } from "../syntax/same-code";
import { dataFilesFor } from "./data-files";
import { backendFilesIn } from "./owned-states";
import { loadedVarFiles } from "./plan-inputs";
import type { LoadedRoot } from "./root";

interface FileText {
  readonly path: string;
  readonly text: string;
}

export interface StackEdits {
  isEditedIn(environment: string | undefined): boolean;
  /** A unit gives other values to a module that is not all in sight. No prediction tells what follows from them. */
  readonly hasNewValues: boolean;
}

const HCL_FILE = /\.(?:tf|tfvars|hcl|(?:tf)?backend)$/;

export function editsBetween(earlier: LoadedRoot, root: LoadedRoot): StackEdits {
  const differsIn = (textsOf: (version: LoadedRoot) => FileText[]): boolean =>
    !haveSameCode(textsOf(earlier), textsOf(root));
  const differsAt = (pathsOf: (version: LoadedRoot) => readonly string[]): boolean =>
    differsIn((version) => textsAt(version, pathsOf(version)));
  // Where a value cannot be compared, every file that the unit reads may have gone into it.
  const differsBy = (digestOf: (version: LoadedRoot) => string | undefined): boolean => {
    const digest = digestOf(root);
    return digest !== digestOf(earlier) || (!isComparable(digest ?? "") && differsAt(unitPathsOf));
  };
  const { module } = root.graph.root;
  const mayTakeAny = !!root.unit && module.isRunByTerragrunt;
  const names = new Set([root, earlier].flatMap(({ unit }) => [...(unit?.inputs.keys() ?? [])]));
  const hasNewInputs = [...names, undefined]
    .filter((name) => name === undefined || mayTakeAny || module.declarations.has(`var.${name}`))
    .some((name) => differsBy(({ scope, dir }) => scope.units.digestOfInput(dir, name)));
  const hasNewValues = mayTakeAny && (hasNewInputs || differsAt(({ scope, dir }) => loadedVarFiles(scope, dir)));
  const isEdited =
    hasNewInputs ||
    hasNewValues ||
    differsIn(moduleTextsOf) ||
    differsAt(({ dir }) => [`${dir}/${LOCK_FILE}`]) ||
    differsBy(({ scope, dir }) => scope.units.digestOfSettings(dir)) ||
    // What does not parse has no value.
    differsAt(({ scope, unit }) => unit?.paths.filter((path) => scope.modules.findingsAt(path).length > 0) ?? []);
  const environments = root.foundEnvironments.map(({ name }) => name);
  return {
    hasNewValues,
    isEditedIn: (environment) =>
      isEdited ||
      differsAt(({ scope, dir }) =>
        backendFilesIn(scope.files, dir)
          .filter((path) => labelOf(path) === environment || !environments.includes(labelOf(path)))
          .map((path) => `${dir}/${path}`),
      ),
  };
}

/** Whether some files are the same in both versions, but for comments and layout. */
export function isSameAt(paths: readonly string[], earlier: LoadedRoot, root: LoadedRoot): boolean {
  return haveSameCode(textsAt(earlier, paths), textsAt(root, paths));
}

function unitPathsOf({ scope, dir }: LoadedRoot): string[] {
  const unit = scope.units.at(dir);
  return unit ? [...new Set([...unit.paths, ...unit.readPaths, ...scope.units.pathsNamedBy(dir).evaluated])] : [];
}

/** Only their endings count, since a module that is read through git lies elsewhere in each version. */
function moduleTextsOf({ graph }: LoadedRoot): FileText[] {
  const modules = [...new Set<Module>(graph.uses.map(({ module }) => module))];
  return modules.flatMap(({ files }) =>
    files.map(({ path, text }) => ({ path: path.endsWith(".json") ? ".json" : ".tf", text })),
  );
}

/** Without those outside the repository. */
function textsAt({ scope, dir }: LoadedRoot, paths: readonly string[]): FileText[] {
  const { readFile } = dataFilesFor(scope.files, scope.folders, dir);
  return paths.flatMap((path) => {
    const text = readFile(path);
    return text === undefined ? [] : { path, text };
  });
}

function haveSameCode(ours: readonly FileText[], theirs: readonly FileText[]): boolean {
  // Only the texts that differ are scanned. Modules often have equal files, so each is counted.
  const surplus = new Map<string, number>();
  const count = (key: string, by: number): void => void surplus.set(key, (surplus.get(key) ?? 0) + by);
  for (const { path, text } of ours) count(`${path}\0${text}`, 1);
  for (const { path, text } of theirs) count(`${path}\0${text}`, -1);
  const differing = [...surplus].filter(([, by]) => by !== 0);
  surplus.clear();
  for (const [key, by] of differing) {
    const [path, text] = [key.slice(0, key.indexOf("\0")), key.slice(key.indexOf("\0") + 1)];
    const code = HCL_FILE.test(path) ? codeOf(text) : text.replaceAll("\r\n", "\n");
    if (code !== "") count(`${path}\0${code}`, by);
  }
  return [...surplus.values()].every((by) => by === 0);
}
