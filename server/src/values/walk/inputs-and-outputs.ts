/** Values that cross a module's edge. */
import type { Declaration } from "../../module/declaration";
import type { Module } from "../../module/module";
import type { Attribute } from "../../syntax/ast";
import { attributeOf, literalOf } from "../../syntax/query";
import { SourceFile } from "../../syntax/source-file";
import { byIdentity } from "../../text/memo";
import { withinBudget } from "../domain/budget";
import { convert } from "../domain/convert";
import { marked } from "../domain/marks";
import { passedThrough } from "../domain/trail";
import { DYNAMIC, type Type, withAnyUnseen } from "../domain/types";
import { type Marks, type Trail, UNSEEN, unknown, unseen, type Value } from "../domain/value";
import { constantOf, constraintOf, evaluate } from "../language/evaluate";
import type { Instance, PlanInputs } from "./instance";
import { throughEnvironmentVariable } from "./unit-inputs";

interface Terms {
  /** Nothing where it is not understood. */
  readonly type: Type | undefined;
  readonly marks: Marks | undefined;
}

const termsOf = byIdentity(({ block, address }: Declaration): Terms => {
  const markFrom = (name: string): Trail | undefined => {
    const span = attributeOf(block, name);
    const isSet = span && String(literalOf(span.value)) === "true";
    return isSet ? { role: "source", span, subject: address, says: "trail.declared", other: name } : undefined;
  };
  const [sensitive, ephemeral] = [markFrom("sensitive"), markFrom("ephemeral")];
  const written = attributeOf(block, "type")?.value;
  return {
    type: written ? constraintOf(written) : DYNAMIC,
    marks: (sensitive ?? ephemeral) && { sensitive, ephemeral },
  };
});

const defaultOf = byIdentity((variable: Declaration): Value | undefined => {
  const [written, { type }] = [attributeOf(variable.block, "default")?.value, termsOf(variable)];
  return written && type && withinBudget(() => convert(constantOf(written), type), UNSEEN);
});

export function outputsOf({ declarations }: Module): readonly string[] {
  return declarations.addressesOfKind("output").map((address) => address.slice("output.".length));
}

export function variableValue(instance: Instance, variable: Declaration): Value {
  const { type, marks } = termsOf(variable);
  if (!type) return marked(UNSEEN, marks);
  const { nameSpan: span, address: subject, block } = variable;
  if (instance.existence === "first-pass")
    return marked(unknown(type, { role: "source", span, subject, says: "trail.no-value-yet" }), marks);
  const given = instance.use.caller ? passedTo(instance, variable) : setInFiles(instance, variable);
  const takesDefault = !given || (given.kind === "null" && literalOf(attributeOf(block, "nullable")?.value) === false);
  const value = takesDefault ? trustedDefault(instance, variable) : convert(given, type);
  return marked(value ?? unseen(withAnyUnseen(type)), marks);
}

function passedTo({ use, call }: Instance, { name }: Declaration): Value | undefined {
  if (!call || !use.caller || use.caller.call.block.broken) return UNSEEN;
  const { address, block } = use.caller.call;
  const span = attributeOf(block, name);
  if (!span) return undefined;
  const step = { role: "argument", span, subject: address, says: "trail.passed-in", other: name } as const;
  const value = passedThrough(evaluate(span.value, call.scope), step);
  const previous = value.marks?.sensitive;
  return previous ? { ...value, marks: { ...value.marks, sensitive: { ...step, previous } } } : value;
}

function setInFiles({ evaluation: { inputs } }: Instance, variable: Declaration): Value | undefined {
  if (inputs.mayBeOverridden) return UNSEEN;
  return givenTo(variable, inputs)?.value ?? (inputs.hasUnseenInputs ? UNSEEN : undefined);
}

export interface Given {
  /** Nothing where a syntax error may hide it. */
  readonly entry: Attribute | undefined;
  /** Before it is converted to the variable's type. */
  readonly value: Value;
}

/** The value that wins, for a variable of the root. */
export function givenTo(variable: Declaration, inputs: PlanInputs): Given | undefined {
  const { name } = variable;
  for (const file of inputs.varFilesFor(name).toReversed()) {
    const entry = attributeOf(file, name);
    if (entry) return { entry, value: constantOf(entry.value) };
    if (file instanceof SourceFile && file.unreadTexts.some((text) => text.includes(name)))
      return { entry: undefined, value: UNSEEN };
  }
  const input = inputs.unitInputs.get(name);
  return input && { entry: input.entry, value: throughEnvironmentVariable(input, variable) ?? UNSEEN };
}

export function typeOfVariable(variable: Declaration): Type | undefined {
  return termsOf(variable).type;
}

function trustedDefault({ use, evaluation }: Instance, variable: Declaration): Value | undefined {
  if (use.caller) return defaultOf(variable);
  const value = evaluation.distrusts(variable.name) ? undefined : defaultOf(variable);
  if (value) evaluation.defaultsRead.add(variable.address);
  return value;
}

export function outputValue(instance: Instance, output: Declaration): Value {
  const { type, marks } = termsOf(output);
  const written = attributeOf(output.block, "value")?.value;
  if (!written || !type) return marked(UNSEEN, marks);
  const subject = instance.use.prefix + output.name;
  const hop = { role: "hop", span: output.nameSpan, subject, says: "trail.output" } as const;
  return marked(passedThrough(convert(evaluate(written, instance.scope), type), hop), marks);
}
