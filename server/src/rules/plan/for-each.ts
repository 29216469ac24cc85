import { stepsOf } from "../../values/domain/trail";
import { isMappingType, typeName } from "../../values/domain/types";
import { membersOf, typeOf } from "../../values/domain/value";
import type { BlockRule, RootRule } from "../rule";
import { withArticle } from "./count";
import { keyByKnown, makeKeyed } from "./for-each-fixes";
import { unknownImportCollections } from "./imports";
import { isExpandedBy, type Refused, refusalFor } from "./refusals";
import { causeOf, isDeferredRead, reportOf, SPLIT_ADVICE, withCallerMarked } from "./wording";

export const forEachUnknown: BlockRule = {
  code: "for-each-unknown",
  severity: "error",
  summary: "The keys of a for_each are known only after apply.",
  scope: "block",
  appliesTo: isExpandedBy("for_each"),

  *check(node, root) {
    const refused = refusalFor(node, root, "unknown");
    if (!refused) return;
    const { declaration, attribute, trail, value } = refused;
    const cause = trail ? causeOf(trail) : "";
    const fixes = keyByKnown(root, refused);
    const isReadLate = !!trail && stepsOf(trail).some(isDeferredRead);
    const hasKeys = fixes.length > 0 || (value.kind === "set" && !!trail && !isReadLate);
    const advice = hasKeys
      ? "Write the keys out and read the unknown from each.value, as in for_each = { web = aws_subnet.web.id }."
      : `${isReadLate ? "Let the data source be read at plan" : "Use keys that are known at plan"}, if you can. ${SPLIT_ADVICE}`;
    const message = `The instance keys of ${declaration.address} are known only after apply. ${cause} ${advice}`;
    yield* withCallerMarked(
      { ...refused, span: attribute.value, message, fixes },
      (input) =>
        `${input} holds a value known only after apply, and the instance keys of the module's ${declaration.address} come from it. ${cause} Let the module take a map whose keys are known at plan.`,
    );
  },
};

export const importForEachUnknown: RootRule = { ...forEachUnknown, scope: "root", check: unknownImportCollections };

export const forEachSensitive: BlockRule = {
  code: "for-each-sensitive",
  severity: "error",
  summary: "A for_each is given a sensitive or ephemeral collection.",
  scope: "block",
  appliesTo: isExpandedBy("for_each"),

  *check(node, root) {
    const refused = refusalFor(node, root, "sensitive", "ephemeral");
    if (!refused) return;
    const { declaration, attribute, trail, reason } = refused;
    const cause = trail ? causeOf(trail) : "";
    const advice =
      reason === "ephemeral"
        ? "Take the keys from a value that is not ephemeral."
        : isMappingType(typeOf(refused.value))
          ? "If the keys are no secret, loop over nonsensitive(toset(keys(…))) and look each value up by each.key."
          : "If the keys are no secret, loop over nonsensitive(…).";
    const message = `The for_each of ${declaration.address} is ${reason}, and Terraform shows and stores instance keys. ${cause} ${advice}`;
    yield* withCallerMarked(
      { ...refused, span: attribute.value, message },
      (input) =>
        `${input} is ${reason}, and the instance keys of the module's ${declaration.address} come from it. ${cause} Pass a collection that is not ${reason} as a whole.`,
    );
  },
};

export const forEachType: BlockRule = {
  code: "for-each-type",
  severity: "error",
  summary: "A for_each is given something other than a map or a set of strings.",
  scope: "block",
  appliesTo: isExpandedBy("for_each"),

  *check(node, root) {
    const refused = refusalFor(node, root, "type", "null", "members");
    if (!refused) return;
    const message = `The for_each of ${refused.declaration.address} ${fault(refused)}`;
    yield reportOf({ ...refused, span: refused.attribute.value, message, fixes: makeKeyed(root, refused) });
  },
};

function fault({ reason, value }: Refused): string {
  const must = "but must be a map or a set of strings.";
  if (reason === "null") return `is null, ${must} For no instances, give it {} or toset([]).`;
  const type = typeOf(value);
  if (reason === "members" && membersOf(value).some(({ kind }) => kind === "null"))
    return "is a set that holds null, which cannot be a key. Filter it out, or use compact().";
  const is = `is ${withArticle(type.kind === "tuple" ? "list" : typeName(type))}, ${must}`;
  if (reason === "members") return `${is} Make a map, as in { for item in items : item.name => item }.`;
  return `${is} Use toset() on a list of strings, or make a map, as in { for item in items : item.name => item }.`;
}
