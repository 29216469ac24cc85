/** Which releases may run a stack. */
import { allows, supportUnder } from "../../resolve/versions";
import type { Root } from "../../rules/rule";

/** As `supportUnder`, but a Terragrunt unit's `terraform_version_constraint` counts too. */
export function supportIn({ graph, unit }: Root, since: string): ReturnType<typeof supportUnder> {
  const constraints = unit?.terraformVersions ?? [];
  if (!allows(constraints, `>=${since}`)) return "none";
  const support = supportUnder(graph.root, since);
  return support === "some" && !allows(constraints, `<${since}`) ? "all" : support;
}
