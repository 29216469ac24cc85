/** Which releases of Terraform or OpenTofu may run a root, where they differ in what they accept or do. */
import type { Dialect } from "../module/files";
import { allows, SINCE, type Support, supportUnder } from "../resolve/versions";
import { stepsOf } from "../values/domain/trail";
import type { Trail } from "../values/domain/value";
import type { Root } from "./rule";

const PROGRAMS: Record<Dialect, string> = { terraform: "Terraform", opentofu: "OpenTofu" };

/** Older OpenTofu takes no `lifecycle` in a `removed` block. Without one, Terraform would destroy the objects. */
const FORGETS: Record<Dialect, string> = { terraform: SINCE.removed, opentofu: "1.10.0" };

/** The first release that was seen to follow `moved` blocks before it picks the imports that are due. */
const FOLLOWS_MOVES = "1.7.0";

/** As `supportUnder`, but a Terragrunt unit's `terraform_version_constraint` counts too. */
export function supportIn({ graph, unit }: Root, since: string): Support {
  const constraints = unit?.terraformVersions ?? [];
  if (!allows(constraints, `>=${since}`)) return "none";
  const support = supportUnder(graph.root, since);
  return support === "some" && !allows(constraints, `<${since}`) ? "all" : support;
}

/** As "OpenTofu 1.10". */
export function releaseName({ graph }: Root, release: string): string {
  return `${PROGRAMS[graph.root.module.dialect]} ${release.replace(/\.0$/, "")}`;
}

/** The first release that takes the `removed` blocks that tfstrata writes. */
export function firstToForget({ graph }: Root): string {
  return FORGETS[graph.root.module.dialect];
}

/** Terraform 1.5 imports an object again once its address changes, and replaces it if the import does not read an argument back. */
export function supportForMovedImports(root: Root): Support {
  const support = supportIn(root, FOLLOWS_MOVES);
  // Only a root's own imports count, so no other caller can run them with an older release than its pin.
  const pin = root.graph.root.module.folder.pinnedVersion();
  return support === "some" && pin && !allows([pin], `<${FOLLOWS_MOVES}`) ? "all" : support;
}

/**
 * Before 1.10, some values that were not known yet stopped being sensitive. So did a conditional's result where only
 * its condition or its other branch was sensitive.
 */
export function mayLoseMark(root: Root, mark: Trail, mayBeUnknown = false): boolean {
  const isAtRisk = mayBeUnknown || stepsOf(mark).some(({ isBesideResult }) => isBesideResult);
  return isAtRisk && supportIn(root, "1.10.0") === "none";
}
