/** A value that a variable's type or `validation` refuses, marked where the value is given. */
import type { Node } from "../../graph/graph";
import { type Message, say, sentences } from "../../messages/say";
import { type Declaration, isValidated } from "../../module/declaration";
import { maySkipOrCatch } from "../../resolve/evaluated";
import { isLegacy } from "../../resolve/legacy";
import { referencesOf } from "../../resolve/references";
import type { Attribute, Block, Expression } from "../../syntax/ast";
import { attributeOf, blocksOf, descendantsOf, literalOf } from "../../syntax/query";
import { isJson, textOf } from "../../text/span";
import { isWhollyKnown } from "../../values/domain/inspect";
import { isPrimitiveType } from "../../values/domain/types";
import type { Value } from "../../values/domain/value";
import { constantOf } from "../../values/language/evaluate";
import { describe, type Plan } from "../../values/plan";
import { givenTo, typeOfVariable } from "../../values/walk/inputs-and-outputs";
import type { ModuleInstance } from "../../values/walk/module-instance";
import { throughEnvironmentVariable } from "../../values/walk/unit-inputs";
import { reportOf } from "../plan/wording";
import type { BlockRule, Report } from "../rule";
import { fits, misfitIn } from "./misfit";

const LONGEST_QUOTE = 60;
const ROOT_NAMES = ["var", "local", "data", "module", "path", "terraform"];
/** Only what nobody could mean as a value. An empty text or `none` may be meant. */
const PLACEHOLDER =
  /^(?:<[\w .-]+>|__[A-Z\d_]+__|#\{.+\}#?|\{\{.+\}\}|(?:change|replace)[-_ ]?(?:me|this)|placeholder|todo|fixme|your[-_ ][\w -]+)$/i;

export const variableValue: BlockRule = {
  code: "variable-value",
  severity: "error",
  summary: say("variable-value.summary"),
  scope: "block",
  appliesTo: ({ block }, kind) => kind === "variable" && !block.broken,

  check(node, { plan }) {
    const { use, declaration } = node;
    const { inputs } = plan;
    const given = use.caller || inputs.mayBeOverridden ? undefined : givenTo(declaration, inputs);
    if (!given?.entry) return [];
    const { entry, value } = given;
    const input = inputs.unitInputs.get(declaration.name);
    const computed = input?.entry === entry || isLegacy(use) ? undefined : computedPartOf(entry);
    if (computed)
      return [{ use, span: computed, message: say("variable-value.not-constant", { text: nameOfPart(computed) }) }];
    const isUnparsed = input?.entry === entry && !throughEnvironmentVariable(input, declaration);
    const report = isUnparsed
      ? typeReport(node, entry, say("variable-value.unparsed", { address: declaration.address }))
      : (refusedByType(node, entry, value) ?? refusedByValidation(node, entry, plan));
    // Only the value that wins is checked, and a file that is not loaded here may be passed on top.
    const mayLose = inputs.otherVarFiles.some(({ body }) => attributeOf(body, declaration.name));
    return report ? [mayLose && report.severity !== "info" ? { ...report, severity: "warning" } : report] : [];
  },
};

/** Working out every argument of every call would double the cost of a check, so only a constant is held to the type. */
export const inputValue: BlockRule = {
  ...variableValue,
  appliesTo: ({ block }, kind) => kind === "module-start" && !block.broken,

  check: ({ use, declaration: { name, block } }, { graph, plan }) => {
    const child = use.child(name);
    return (child ? block.attributes : []).flatMap((entry) => {
      const variable = child && graph.nodeAt(child, `var.${entry.name}`);
      if (!variable || variable.declaration.block.broken) return [];
      const isConstant = !descendantsOf(entry.value).some(({ kind }) => kind === "name" || kind === "call");
      const value = isConstant && constantOf(entry.value);
      // Terraform looks for a null only in an instance, where it checks a type even without one.
      const ofType = value && value.kind !== "null" && refusedByType(variable, entry, value);
      const report = ofType || refusedByValidation(variable, entry, plan);
      return report ? { ...report, use } : [];
    });
  },
};

/** A reference or a call. With any other name in it, the file is rather a template that a script fills in. */
function computedPartOf(entry: Attribute): Expression | undefined {
  const parts = isJson(entry) ? [] : descendantsOf(entry.value);
  const keys = parts.flatMap((each) => (each.kind === "object" ? each.items.map(({ key }) => key) : []));
  const isDoubtful = (each: Expression): boolean =>
    // Even `try` is refused here, so no call hides a failure.
    (each.kind !== "call" && maySkipOrCatch(each)) ||
    each.kind === "broken" ||
    (each.kind === "name" && !keys.includes(each) && !ROOT_NAMES.includes(each.name));
  return parts.some(isDoubtful)
    ? undefined
    : parts.find((each) => each.kind === "call" || (each.kind === "access" && each.base.kind === "name"));
}

/** Without a call's arguments, which may be secret. */
function nameOfPart(part: Expression): string {
  return part.kind === "call" ? `${part.name}()` : textOf(part);
}

function typeReport({ use, declaration: { block, address } }: Node, entry: Attribute, message: Message): Report {
  const span = attributeOf(block, "type") ?? block.header;
  return { use, span: entry.value, message, related: [{ span, message: say("variable-value.declared", { address }) }] };
}

function refusedByType(variable: Node, entry: Attribute, value: Value): Report | undefined {
  const { declaration } = variable;
  const { address, block } = declaration;
  if (
    value.kind === "null" &&
    literalOf(attributeOf(block, "nullable")?.value) === false &&
    !attributeOf(block, "default")
  )
    return typeReport(variable, entry, say("variable-value.null", { address }));
  const [type, written] = [typeOfVariable(declaration), attributeOf(block, "type")?.value];
  if (!type || !written || fits(value, type)) return undefined;
  const { steps, type: part, lacks } = misfitIn(value, type);
  const path = declaration.name + steps;
  // The keys of a map may be secret too.
  if (!isSensitive(declaration) && (lacks || (steps && isPrimitiveType(part))))
    return typeReport(
      variable,
      entry,
      lacks
        ? say("variable-value.lacks", { path, name: lacks, address })
        : say("variable-value.part", { path, kind: part.kind }),
    );
  const isShown = "value" in value && !isSensitive(declaration);
  const values = { address, type: shortened(textOf(written)), value: isShown ? describe(value) : "" };
  const report = typeReport(variable, entry, say(isShown ? "variable-value.type" : "variable-value.shape", values));
  return milderForPlaceholder(report, value);
}

/** A person or a script is to fill it in before any plan, and the refusal is how they are reminded. */
function milderForPlaceholder(report: Report, value: Value): Report {
  if (value.kind !== "string" || !PLACEHOLDER.test(value.value)) return report;
  return { ...report, severity: "info", message: sentences(report.message, say("variable-value.placeholder")) };
}

function refusedByValidation({ use, declaration }: Node, entry: Attribute, plan: Plan): Report | undefined {
  const { address, block } = declaration;
  if (!isValidated(declaration) || !referencesOf(block).some((each) => each.address === address)) return undefined;
  const fails = (validation: Block, instance: ModuleInstance): boolean => {
    const condition = attributeOf(validation, "condition")?.value;
    const result = condition && instance.valueOf(condition);
    return result?.kind === "bool" && !result.value && isWhollyKnown(instance.valueAt(address));
  };
  const probe = (instance: ModuleInstance): Block | undefined =>
    blocksOf(block, "validation").find((each) => fails(each, instance));
  const sighting = plan.search(use, probe);
  if (!sighting) return undefined;
  const certainty = sighting.certainty();
  // A root's default that is refused is a way to ask for a value, which then comes from a caller or a pipeline.
  const mayRestOnDefault = !certainty.certain || certainty.defaults.length > 0;
  if (mayRestOnDefault && !plan.withoutDefaults().search(use, probe)) return undefined;
  const { found, instance } = sighting;
  const written = attributeOf(found, "error_message")?.value;
  const said = written && instance.valueOf(written);
  const why = said?.kind === "string" && !said.marks ? said.value.replace(/\s+/g, " ").trim() : undefined;
  const message = sentences(
    say("variable-value.validation", { address }),
    why ? say("variable-value.says", { why }) : say("variable-value.see-condition"),
  );
  const report = reportOf({ use, span: entry.value, message, certainty });
  const condition = { span: attributeOf(found, "condition") ?? found.header, message: say("variable-value.condition") };
  return milderForPlaceholder(
    { ...report, related: [condition, ...(report.related ?? [])] },
    instance.valueAt(address),
  );
}

function isSensitive({ block }: Declaration): boolean {
  return ["sensitive", "ephemeral"].some((name) => String(literalOf(attributeOf(block, name)?.value)) === "true");
}

function shortened(text: string): string {
  const line = text.replace(/\s+/g, " ");
  return line.length > LONGEST_QUOTE ? `${line.slice(0, line.indexOf("(") + 1)}…)` : line;
}
