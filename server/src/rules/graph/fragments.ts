/** Folders of snippets, mixins or test fixtures, which only make a module together with other files. */
import { posix } from "node:path";
import { type Message, say } from "../../messages/say";
import { isOverrideFile } from "../../module/files";
import { isComplete, type Module } from "../../module/module";
import { lacksBase } from "../../module/overrides";
import type { ModuleUse } from "../../resolve/module-use";
import type { Reference } from "../../resolve/references";
import { referencesOf } from "../../resolve/references";
import { foldersAround } from "../named-folders";
import type { Root } from "../rule";

const FEWEST_NAMES = 3;
const FEWEST_REFERENCES = 5;
/** The undeclared share of the names that a folder reads. A whole module with a few typos stays well below this. */
const SMALLEST_SHARE = 0.25;
/** So many are no slips, however large the folder is. */
const MANY_NAMES = 15;
const DOCS_FOLDER = /\/docs?$/i;
const FRAGMENTS_FOLDER = /[/_-](?:patches|snippets|fragments|mixins)$/i;

/** `missing` holds the undeclared references that do not look like typos. */
export function holdsFragments(use: ModuleUse, missing: readonly Reference[]): boolean {
  if (overridesOtherRoot(use)) return true;
  const { caller, module } = use;
  const count = new Set(missing.map(({ address }) => address)).size;
  if (caller || count === 0) return false;
  const backends = backendCountOf(module);
  // Two backends are alternatives, of which some script picks one.
  if (backends > 0 || count < FEWEST_NAMES || missing.length < FEWEST_REFERENCES) return backends > 1;
  if (count >= MANY_NAMES) return true;
  const read = [...module.declarations.values()].flatMap(({ block }) => referencesOf(block));
  return count >= new Set(read.map(({ address }) => address)).size * SMALLEST_SHARE;
}

/**
 * Why the files seem to be meant for another root. Undeclared names alone do not show that, since a root that has lost
 * its `variables.tf` has as many. `lacksMuch` is what `holdsFragments` says.
 */
export function signOfOtherRoot(root: Root, use: ModuleUse, lacksMuch: boolean): Message | undefined {
  if (overridesOtherRoot(use)) return say("undeclared-reference.only-overrides");
  if (use.caller || root.unit || use.module.settings.length > 0) return undefined;
  const [folder] = [
    // A module may itself be named so, as `os-patches` is.
    ...foldersAround(root, FRAGMENTS_FOLDER).filter((each) => each !== root.dir),
    ...(lacksMuch ? foldersAround(root, DOCS_FOLDER) : []),
  ];
  return folder === undefined ? undefined : say("undeclared-reference.in-folder", { folder: posix.basename(folder) });
}

/** Most of its blocks override nothing. A provider block needs none to override. */
function overridesOtherRoot({ caller, module }: ModuleUse): boolean {
  if (caller || !module.paths.some(isOverrideFile) || module.isRunByTerragrunt || !isComplete(module)) return false;
  const declared = [...module.declarations.values()].filter(({ kind }) => kind !== "provider");
  return backendCountOf(module) === 0 && declared.filter(lacksBase).length > declared.length / 2;
}

function backendCountOf({ settings }: Module): number {
  return settings
    .filter(({ source }) => !isOverrideFile(source.path))
    .flatMap(({ blocks }) => blocks)
    .filter(({ type }) => type === "backend" || type === "cloud").length;
}
