import { addAttribute } from "../../edits/insert";
import { say, sentences } from "../../messages/say";
import { keepsState } from "../../module/module";
import { isForCallers } from "../../resolve/callers";
import { isLegacy } from "../../resolve/legacy";
import { allows, requiredVersionsIn } from "../../resolve/versions";
import { attributeOf } from "../../syntax/query";
import { isJson } from "../../text/span";
import { titled } from "../fix-title";
import { causeOf, reportOf } from "../plan/wording";
import type { BlockRule } from "../rule";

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

  *check({ use, declaration: { block, name } }, { plan }) {
    const { module } = use;
    const written = attributeOf(block, "value")?.value;
    // A called module may return such a value as it is.
    if (use.caller || !written || use.downloaded) return;
    const isRoot = keepsState(module) || module.isRunByTerragrunt;
    if (!isRoot && isForCallers(use)) return;
    const sighting = plan.search(use, (instance) => instance.valueOf(written).marks?.sensitive);
    if (!sighting || isLegacy(use) || !allows(requiredVersionsIn(module), ">=0.15.0")) return;
    const { found: trail } = sighting;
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
    yield isRoot ? report : { ...report, severity: "warning" };
  },
};
