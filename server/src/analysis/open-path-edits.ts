/** Edits to files that a unit may read by a path of which a part is out of sight. No value shows them. */
import { posix } from "node:path";
import type { UnseenChange } from "../changes/change";
import { say } from "../messages/say";
import { isSameCode } from "../syntax/same-code";
import { isWithin } from "../text/paths";
import { dataFilesFor } from "./data-files";
import { pathsFitting } from "./fitting-paths";
import { repositoryOf } from "./git-ignores";
import { mayTakeInput, NamedFiles } from "./named-files";
import type { LoadedRoot } from "./root";

export function editsAtOpenPaths(root: LoadedRoot, base: LoadedRoot): UnseenChange[] {
  const { dir, scope, graph } = root;
  const open = root.unit && !root.unit.isTemplate && base.unit ? scope.units.openPathsOf(dir) : [];
  if (open.length === 0) return [];
  const top = repositoryOf(scope.files, dir) ?? scope.folders.find((each) => isWithin(each, dir)) ?? dir;
  const spans = new Map(
    open.flatMap(({ path, at }) => filesAt([root, base], path, top).map((file) => [file, at] as const)),
  );
  return [...spans].flatMap(([path, span]) => {
    if (isSameIn(root, base, path)) return [];
    if (new NamedFiles(scope, [path]).inUnit(dir, (name) => mayTakeInput(root, name)) !== "unseen") return [];
    const message = say("unseen.unit-file", { file: posix.relative(top, path) });
    return { address: "inputs", span, use: graph.root, inBase: false, message };
  });
}

function filesAt(versions: readonly LoadedRoot[], spelling: string, top: string): string[] {
  if (!isWithin(top, spelling)) return [];
  const parts = spelling
    .slice(top.length)
    .split("/")
    .filter((part) => part !== "");
  return versions.flatMap(({ scope }) => pathsFitting(scope.files, top, parts, top));
}

function isSameIn(root: LoadedRoot, base: LoadedRoot, path: string): boolean {
  const [ours, theirs] = [root, base].map(({ scope, dir }) =>
    dataFilesFor(scope.files, scope.folders, dir).readFile(path),
  );
  return ours === theirs || (path.endsWith(".hcl") && ours !== undefined && isSameCode(ours, theirs));
}
