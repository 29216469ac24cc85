/**
 * Where a module that is read from a copy would lie when Terraform runs. That place is the same for every version, so a
 * new version leaves `path.module` as it is, and its data files can be compared with the old one's.
 */
import { posix } from "node:path";
import { isWithin } from "../text/paths";
import { historyPathOf } from "./history-paths";
import { callersOf, localDirOfCall } from "./module-tree";
import type { ModuleUse } from "./module-use";

const OF_CALLS = "/.terraform/modules/";
/** Stands for the folder that Terragrunt fetches a unit's source into. */
const OF_UNIT = "/.terragrunt-cache/source";

export function installedDirOf(use: ModuleUse): string {
  const { dir } = use.module;
  const fetched = fetchedFor(use);
  return fetched ? fetched.installed + dir.slice(fetched.copy.length) : dir;
}

/** The way back: where the file lies that one of these modules would have at `path`. */
export function pathInCopy(path: string, usesOf: () => readonly ModuleUse[]): string {
  const uses = path.includes(OF_CALLS) || path.includes(OF_UNIT) ? usesOf() : [];
  // The root is tried last, since what `init` fetches lies inside it.
  for (const use of uses.toSorted((a, b) => Number(b.downloaded) - Number(a.downloaded))) {
    const fetched = fetchedFor(use);
    if (fetched && isWithin(fetched.installed, path)) return fetched.copy + path.slice(fetched.installed.length);
  }
  return path;
}

/** The top of the repository or the archive that a module was fetched with. */
export function fetchedTopOf(dir: string): string | undefined {
  return historyPathOf(dir)?.start ?? /^.*\/\.terraform\/modules\/[^/]+/.exec(dir)?.[0];
}

/** It is read from what `init` fetched or from a commit, so nobody edits it. That may be the root of a unit. */
export function isFetched({ module }: ModuleUse): boolean {
  return fetchedTopOf(module.dir) !== undefined;
}

/** All that was fetched for the nearest remote source. Nothing for the workspace's own folders. */
function fetchedFor(use: ModuleUse): { copy: string; installed: string } | undefined {
  const { dir } = use.module;
  if (!use.downloaded) {
    const path = historyPathOf(dir);
    return path && { copy: path.start, installed: OF_UNIT };
  }
  const [copy, callers] = [fetchedTopOf(dir), callersOf(use)];
  const remote = callers.findIndex(({ call }) => localDirOfCall(call) === undefined);
  const root = callers.at(-1)?.use;
  if (copy === undefined || remote < 0 || !root) return undefined;
  const names = callers.slice(remote).map(({ address }) => address.slice("module.".length));
  return { copy, installed: posix.join(installedDirOf(root), OF_CALLS, names.reverse().join(".")) };
}
