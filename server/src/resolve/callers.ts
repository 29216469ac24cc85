/** Whether a module may have callers out of sight. No safe fix may rest on the values of those in sight. */
import { posix } from "node:path";
import { keepsState } from "../module/module";
import { isWithin } from "../text/paths";
import { callersOf } from "./module-tree";
import type { ModuleUse } from "./module-use";
import { providersIn } from "./providers";

/** A module that configures no provider is meant to be called, even where it is analysed as a root. */
export function isForCallers({ caller, module }: ModuleUse): boolean {
  return caller !== undefined || providersIn(module).length === 0;
}

/** The root above it only shows or tests the module, so its values are nobody's deployment. */
export function isCalledByExample(use: ModuleUse): boolean {
  const rootDir = callersOf(use).at(-1)?.use.module.dir;
  const { dir } = use.module;
  return (
    rootDir !== undefined &&
    (isWithin(dir, rootDir) || /(?:^|\/)(?:examples?|tests?|fixtures)(?:\/|$)/.test(posix.relative(dir, rootDir)))
  );
}

/** Nothing in sight deploys it: only its examples call it, or nobody does. */
export function isPublished(use: ModuleUse): boolean {
  if (use.caller) return !use.downloaded && isCalledByExample(use) && use.caller.use.caller === undefined;
  const { declarations, isRunByTerragrunt } = use.module;
  const hasOutputs = declarations.addressesOfKind("output").length > 0;
  return isForCallers(use) && !keepsState(use.module) && !isRunByTerragrunt && hasOutputs;
}
