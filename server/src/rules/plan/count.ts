import { typeName } from "../../values/domain/types";
import { typeOf } from "../../values/domain/value";
import { describe } from "../../values/plan";
import type { BlockRule } from "../rule";
import { isExpandedBy, type Refused, refusalFor } from "./refusals";
import { causeOf, reportOf, SPLIT_ADVICE, withCallerMarked } from "./wording";

export const countUnknown: BlockRule = {
  code: "count-unknown",
  severity: "error",
  summary: "A count is known only after apply.",
  scope: "block",
  appliesTo: isExpandedBy("count", "enabled"),

  *check(node, root) {
    const refused = refusalFor(node, root, "unknown");
    if (!refused) return;
    const { declaration, attribute, trail } = refused;
    const [what, example] =
      attribute.name === "count"
        ? ["count", "count = var.create ? 1 : 0"]
        : ["enabled argument", "enabled = var.create"];
    const cause = trail ? causeOf(trail) : "";
    const advice = `Decide by a value that is known at plan, as in ${example}. ${SPLIT_ADVICE}`;
    const message = `The ${what} of ${declaration.address} is known only after apply. ${cause} ${advice}`;
    yield* withCallerMarked(
      { ...refused, span: attribute.value, message },
      (input) =>
        `${input} is known only after apply, and the ${what} of the module's ${declaration.address} depends on it. ${cause} Let the module decide by a separate input that is known at plan.`,
    );
  },
};

export const countType: BlockRule = {
  code: "count-type",
  severity: "error",
  summary: "A count is not a whole number from zero up.",
  scope: "block",
  appliesTo: isExpandedBy("count"),

  *check(node, root) {
    const refused = refusalFor(node, root, "type", "null", "range", "ephemeral");
    if (!refused) return;
    const message = `The count of ${refused.declaration.address} ${fault(refused)}`;
    yield reportOf({ ...refused, span: refused.attribute.value, message });
  },
};

function fault({ reason, value }: Refused): string {
  if (reason === "ephemeral")
    return "is ephemeral, but a number of instances is kept in the plan. Use a value that is not.";
  if (reason === "null") return "is null, but must be a whole number. Use 0 for no instances.";
  if (reason === "range") return `is ${describe(value)}, but must be a whole number from zero up.`;
  const type = typeOf(value);
  if (type.kind === "bool") return "is a bool, but must be a number. Write `condition ? 1 : 0`.";
  if (type.kind === "string") return "is a string that spells no number. Give it a whole number.";
  return `is ${withArticle(typeName(type))}, but must be a number. Use length(), or for_each.`;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}
