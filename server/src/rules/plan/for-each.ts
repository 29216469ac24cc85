import { type Message, say, sentences } from "../../messages/say";
import { stepsOf } from "../../values/domain/trail";
import { isMappingType } from "../../values/domain/types";
import { membersOf, typeOf } from "../../values/domain/value";
import { mayLoseMark } from "../releases";
import type { BlockRule, RootRule } from "../rule";
import { keyByKnown, makeKeyed } from "./for-each-fixes";
import { unknownImportCollections } from "./imports";
import { areKeysKnownOnceDeployed, noteOnFreshPlan, onDeployedStack } from "./once-deployed";
import { isExpandedBy, type Refused, refusalFor } from "./refusals";
import { typeName } from "./type-name";
import { causeOf, isDeferredRead, reportOf, withCallerMarked } from "./wording";

export const forEachUnknown: BlockRule = {
  code: "for-each-unknown",
  severity: "error",
  summary: say("for-each-unknown.summary"),
  scope: "block",
  appliesTo: isExpandedBy("for_each"),

  *check(node, root) {
    const refused = refusalFor(node, root, "unknown");
    if (!refused) return;
    const { declaration, attribute, trail, value } = refused;
    const cause = sentences(causeOf(trail), noteOnFreshPlan(root, trail));
    const fixes = keyByKnown(root, refused);
    const steps = trail ? stepsOf(trail) : [];
    const isReadLate = steps.some(isDeferredRead);
    const isCondition = steps[0]?.says === "trail.unknown-condition";
    const hasKeys = fixes.length > 0 || (value.kind === "set" && !!trail && !isReadLate);
    const advice = hasKeys
      ? say("for-each-unknown.write-keys")
      : sentences(
          isReadLate ? say("for-each-unknown.read-at-plan") : say("for-each-unknown.known-keys"),
          say("unknown.split-stack"),
        );
    const message = sentences(say("for-each-unknown.keys", { address: declaration.address }), cause, advice);
    const reports = withCallerMarked({ ...refused, span: attribute.value, message, fixes }, (input) =>
      sentences(
        say("for-each-unknown.input", { input, address: declaration.address }),
        cause,
        say(isCondition ? "unknown.separate-input" : "for-each-unknown.take-map"),
      ),
    );
    const isKnown = areKeysKnownOnceDeployed(root, refused);
    for (const report of reports) yield onDeployedStack(report, isKnown);
  },
};

export const importForEachUnknown: RootRule = { ...forEachUnknown, scope: "root", check: unknownImportCollections };

export const forEachSensitive: BlockRule = {
  code: "for-each-sensitive",
  severity: "error",
  summary: say("for-each-sensitive.summary"),
  scope: "block",
  appliesTo: isExpandedBy("for_each"),

  *check(node, root) {
    const refused = refusalFor(node, root, "sensitive", "ephemeral");
    if (!refused) return;
    const { declaration, attribute, trail, reason } = refused;
    if (trail && mayLoseMark(root, trail)) return;
    const cause = causeOf(trail);
    const advice =
      reason === "ephemeral"
        ? say("for-each-sensitive.other-keys")
        : isMappingType(typeOf(refused.value))
          ? say("for-each-sensitive.nonsensitive-keys")
          : say("for-each-sensitive.nonsensitive");
    const { address } = declaration;
    const mark = reason === "ephemeral" ? "ephemeral" : "sensitive";
    const message = sentences(say(`for-each-sensitive.${mark}`, { address }), cause, advice);
    yield* withCallerMarked({ ...refused, span: attribute.value, message }, (input) =>
      sentences(
        say(`for-each-sensitive.${mark}.input`, { input, address }),
        cause,
        say(`for-each-sensitive.${mark}.pass-other`),
      ),
    );
  },
};

export const forEachType: BlockRule = {
  code: "for-each-type",
  severity: "error",
  summary: say("for-each-type.summary"),
  scope: "block",
  appliesTo: isExpandedBy("for_each"),

  *check(node, root) {
    const refused = refusalFor(node, root, "type", "null", "members");
    if (!refused) return;
    const message = fault(refused);
    yield reportOf({ ...refused, span: refused.attribute.value, message, fixes: makeKeyed(root, refused) });
  },
};

function fault({ reason, value, declaration: { address } }: Refused): Message {
  if (reason === "null") return say("for-each-type.null", { address });
  if (reason === "members" && membersOf(value).some(({ kind }) => kind === "null"))
    return say("for-each-type.holds-null", { address });
  const type = typeOf(value);
  return sentences(
    say("for-each-type.other", { address, type: type.kind === "tuple" ? say("type.one.list") : typeName(type) }),
    reason === "members" ? say("for-each-type.make-map") : say("for-each-type.toset-or-map"),
  );
}
