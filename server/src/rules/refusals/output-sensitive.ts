import { posix } from "node:path";
import { addAttribute } from "../../edits/insert";
import { say, sentences } from "../../messages/say";
import { isOverrideFile, LOCK_FILE } from "../../module/files";
import { keepsState, mayHideBlock } from "../../module/module";
import { namedBy } from "../../resolve/address";
import { isForCallers } from "../../resolve/callers";
import { isLegacy } from "../../resolve/legacy";
import { allows, releasesAskedBy } from "../../resolve/versions";
import { isWhole } from "../../stacks/spelling";
import { attributeOf } from "../../syntax/query";
import { isJson } from "../../text/span";
import { stepsOf } from "../../values/domain/trail";
import { titled } from "../fix-title";
import { causeOf, reportOf } from "../plan/wording";
import { mayLoseMark } from "../releases";
import type { BlockRule, Root } from "../rule";

export const outputSensitive: BlockRule = {
  code: "output-sensitive",
  severity: "error",
  summary: say("output-sensitive.summary"),
  scope: "block",
  appliesTo: ({ block, overrides }, kind) =>
    kind === "output" &&
    !block.broken &&
    overrides.length === 0 &&
    !["sensitive", "ephemeral"].some((name) => attributeOf(block, name)),

  *check({ use, declaration: { block, name } }, root) {
    const { module } = use;
    const written = attributeOf(block, "value")?.value;
    // A called module may return such a value as it is.
    if (use.caller || !written || use.downloaded) return;
    // The versions that a half-typed `terraform` block asks for decide what is sensitive.
    if (mayHideBlock(module, "terraform")) return;
    const isRoot = keepsState(module) || root.unit?.isTemplate === false;
    const mayBeRun = module.isRunByTerragrunt && !root.unit;
    if (!isRoot && !mayBeRun && isForCallers(use)) return;
    const sighting = root.plan.search(use, (instance) => {
      const { marks, kind } = instance.valueOf(written);
      const mayBeUnknown = (kind === "unknown" || kind === "unseen") && namedBy(written)?.kind !== "variable";
      const mark = marks?.sensitive;
      return mark && !mayLoseMark(root, mark, mayBeUnknown) ? mark : undefined;
    });
    if (!sighting || mayRunOldTerraform(root) || mayBeReplaced(root, name)) return;
    const { found: trail } = sighting;
    // Terragrunt passes an input as text, so a mark from its own files does not arrive.
    if (stepsOf(trail).some(({ span }) => span.source.path.endsWith(".hcl"))) return;
    const fix = {
      ...titled("fix.mark-sensitive"),
      review: say("output-sensitive.review"),
      edits: () => addAttribute(block, "sensitive", "true"),
    };
    const message = sentences(
      say("output-sensitive.refused", { name }),
      causeOf(trail),
      say("output-sensitive.advice"),
      !isRoot && say("output-sensitive.if-root"),
    );
    const fixes = isJson(block) ? [] : [fix];
    const report = reportOf({ use, span: written, message, certainty: sighting.certainty(), trail, fixes });
    yield isRoot ? report : { ...report, severity: !mayBeRun && liesInLibrary(root) ? "info" : "warning" };
  },
};

/** It lies among modules, and has neither the values nor the lock file of a folder that is run. */
function liesInLibrary({ dir, environments, plan: { inputs } }: Root): boolean {
  if (!/modules$/i.test(posix.dirname(dir)) && !inputs.liesAmongCalled()) return false;
  const isLocked = inputs.readFile(posix.join(dir, LOCK_FILE)) !== undefined;
  return !isLocked && environments.length === 0 && inputs.varFiles.length === 0;
}

/** Before 0.15, Terraform did not mark a provider's attributes. `~> 0.12` allows 0.15 too, but is written for 0.12. */
function mayRunOldTerraform({ graph, unit }: Root): boolean {
  const constraints = [...releasesAskedBy(graph.root.module), ...(unit?.terraformVersions ?? [])];
  return isLegacy(graph.root) || (allows(constraints, "<0.15.0") && !allows(constraints, ">=1.0.0"));
}

/** By a `.tofu` file, or by an override that Terragrunt generates. */
function mayBeReplaced({ graph, unit }: Root, name: string): boolean {
  return (
    graph.root.module.folder.otherTexts().some((text) => text.includes(name)) ||
    !!unit?.generated.some((file) => isOverrideFile(file.name) && !isWhole(file.text))
  );
}
