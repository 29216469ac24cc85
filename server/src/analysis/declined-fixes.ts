/** The fixes that reach into a file that must stay as it is. `tfstrata fix` declines them, so they are not offered. */
import { isInReachOfFixes, whyUneditable } from "../edits/uneditable";
import type { Module } from "../module/module";
import { query } from "../query/query";
import type { Fix } from "../rules/rule";
import { unlessVarying } from "../values/domain/budget";
import type { LoadedRoot } from "./root";

/** Building the edits takes time, so that is done only in a root that has such a file. */
export function editsUneditable(root: LoadedRoot, fix: Fix): boolean {
  const edits = holdsUneditableCode(root) ? unlessVarying(() => fix.edits()) : undefined;
  const isUneditable = (path: string): boolean =>
    root.scope.whyNotEditable(path) !== undefined || sharedFilesOf(root).has(path);
  return edits?.some(({ span }) => isUneditable(span.source.path)) ?? false;
}

const sharedFilesOf = query(({ scope }: LoadedRoot): ReadonlySet<string> => new Set(scope.outside.sharedFiles()));

const holdsUneditableCode = query(
  (root: LoadedRoot): boolean => {
    const modules = new Set(root.graph.uses.flatMap(({ module, downloaded }) => (downloaded ? [] : module)));
    const shared = sharedFilesOf(root);
    const holdsShared = (module: Module): boolean =>
      module.paths.some((path) => shared.has(path)) &&
      module.files.some((file) => shared.has(file.path) && isInReachOfFixes(file));
    return [...modules].some((module) => holdsGenerated(module) || (shared.size > 0 && holdsShared(module)));
  },
  { isEager: true },
);

const holdsGenerated = query(
  ({ files }: Module): boolean => files.some((file) => whyUneditable(file) !== undefined && isInReachOfFixes(file)),
  { isEager: true },
);
