/** Folders of snippets, mixins or test fixtures, which only make a module together with other files. */
import { isOverrideFile } from "../../module/files";
import type { Module } from "../../module/module";
import type { ModuleUse } from "../../resolve/module-use";
import type { Reference } from "../../resolve/references";
import { referencesOf } from "../../resolve/references";

const FEWEST_NAMES = 3;
const FEWEST_REFERENCES = 5;
/** The undeclared share of the names that a folder reads. A whole module with a few typos stays well below this. */
const SMALLEST_SHARE = 0.25;
/** So many are no slips, however large the folder is. */
const MANY_NAMES = 15;

/** `missing` holds the undeclared references that do not look like typos. */
export function holdsFragments({ caller, module }: ModuleUse, missing: readonly Reference[]): boolean {
  const count = new Set(missing.map(({ address }) => address)).size;
  if (caller || count === 0) return false;
  const backends = backendCountOf(module);
  // Two backends are alternatives, of which some script picks one.
  if (backends > 0 || count < FEWEST_NAMES || missing.length < FEWEST_REFERENCES) return backends > 1;
  if (count >= MANY_NAMES) return true;
  const read = [...module.declarations.values()].flatMap(({ block }) => referencesOf(block));
  return count >= new Set(read.map(({ address }) => address)).size * SMALLEST_SHARE;
}

function backendCountOf({ settings }: Module): number {
  return settings
    .filter(({ source }) => !isOverrideFile(source.path))
    .flatMap(({ blocks }) => blocks)
    .filter(({ type }) => type === "backend" || type === "cloud").length;
}
