import { type Message, say, sentences } from "../../messages/say";
import { isLegacy } from "../../resolve/legacy";
import type { Expression } from "../../syntax/ast";
import { descendantsOf, stringOf, unwrapped } from "../../syntax/query";
import { typeOf } from "../../values/domain/value";
import { describe } from "../../values/plan";
import type { BlockRule } from "../rule";
import { areKeysKnownOnceDeployed, noteOnFreshPlan, onDeployedStack } from "./once-deployed";
import { isExpandedBy, type Refused, refusalFor } from "./refusals";
import { typeName } from "./type-name";
import { causeOf, reportOf, withCallerMarked } from "./wording";

export const countUnknown: BlockRule = {
  code: "count-unknown",
  severity: "error",
  summary: say("count-unknown.summary"),
  scope: "block",
  appliesTo: isExpandedBy("count", "enabled"),

  *check(node, root) {
    const refused = refusalFor(node, root, "unknown");
    if (!refused) return;
    const { declaration, attribute, trail } = refused;
    const { address } = declaration;
    const argument = attribute.name === "count" ? "count" : "enabled";
    const example = argument === "count" ? "count = var.create ? 1 : 0" : "enabled = var.create";
    const cause = sentences(causeOf(trail), noteOnFreshPlan(root, trail));
    const message = sentences(
      say(`count-unknown.${argument}`, { address }),
      cause,
      say("count-unknown.decide", { example }),
      say("unknown.split-stack"),
    );
    const reports = withCallerMarked({ ...refused, span: attribute.value, message }, (input) =>
      sentences(say(`count-unknown.${argument}.input`, { input, address }), cause, say("unknown.separate-input")),
    );
    const isKnown = areKeysKnownOnceDeployed(root, refused);
    for (const report of reports) yield onDeployedStack(report, isKnown);
  },
};

export const countType: BlockRule = {
  code: "count-type",
  severity: "error",
  summary: say("count-type.summary"),
  scope: "block",
  appliesTo: isExpandedBy("count"),

  *check(node, root) {
    const refused = refusalFor(node, root, "type", "null", "range", "ephemeral");
    // Terraform 0.11 takes a bool for a number.
    if (!refused || isLegacy(node.use)) return;
    const message = fault(refused);
    yield reportOf({ ...refused, span: refused.attribute.value, message });
  },
};

function fault({ reason, value, attribute, declaration: { address } }: Refused): Message {
  if (reason === "ephemeral") return say("count-type.ephemeral", { address });
  if (reason === "null") return say("count-type.null", { address });
  if (reason === "range") return say("count-type.range", { address, value: describe(value) });
  const type = typeOf(value);
  if (type.kind === "bool") return say("count-type.bool", { address });
  if (value.kind === "string" && isGuard(attribute.value, value.value))
    return say("count-type.guard", { address, value: describe(value) });
  if (type.kind === "string") return say("count-type.string", { address });
  return say("count-type.other", { address, type: typeName(type) });
}

/** Before `precondition`, modules refused bad inputs with `count = bad ? "ERROR: why" : 0`. */
function isGuard(count: Expression, text: string): boolean {
  const spellsIt = (branch: Expression): boolean =>
    stringOf(branch) === text ||
    (branch.kind === "template" && branch.parts.some((part) => part.kind === "text" && text.includes(part.value)));
  return descendantsOf(count).some(
    (each) => each.kind === "conditional" && [each.whenTrue, each.whenFalse].map(unwrapped).some(spellsIt),
  );
}
