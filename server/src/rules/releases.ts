/** Which releases of Terraform may run a root. An older one accepts some things that a later one refuses. */
import { allows, requiredVersionsIn } from "../resolve/versions";
import { stepsOf } from "../values/domain/trail";
import type { Trail } from "../values/domain/value";
import type { Root } from "./rule";

export function versionConstraintsOf({ graph, unit }: Root): string[] {
  const pinned = graph.root.module.folder.pinnedVersion();
  return [...requiredVersionsIn(graph.root.module), ...(unit?.terraformVersions ?? []), ...(pinned ? [pinned] : [])];
}

export function runsOnlyBefore(root: Root, release: string): boolean {
  return !allows(versionConstraintsOf(root), `>=${release}`);
}

/** Before 1.10, a conditional's result was not always sensitive where only its condition or its other branch was. */
export function mayLoseMark(root: Root, mark: Trail): boolean {
  return stepsOf(mark).some(({ isBesideResult }) => isBesideResult) && runsOnlyBefore(root, "1.10.0");
}
