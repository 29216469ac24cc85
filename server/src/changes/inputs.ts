/** What sets a variable. */
import type { Node } from "../graph/graph";
import type { Attribute } from "../syntax/ast";
import { attributeOf } from "../syntax/query";
import { textOf } from "../text/span";
import { givenTo } from "../values/walk/inputs-and-outputs";
import type { PlanInputs, UnitInput } from "../values/walk/instance";

/** Where a variable gets its value: its call's argument, or the entry of a variable file that wins. */
export function inputOf({ use, declaration }: Node, inputs: PlanInputs): Attribute | undefined {
  return use.caller ? attributeOf(use.caller.call.block, declaration.name) : givenTo(declaration, inputs)?.entry;
}

/** The input of a unit, where that is what sets a variable. */
export function unitInputOf(variable: Node, inputs: PlanInputs): UnitInput | undefined {
  const input = variable.use.caller ? undefined : inputs.unitInputs.get(variable.declaration.name);
  return input && input.entry === inputOf(variable, inputs) ? input : undefined;
}

/** A unit's input may change with another file, while its own text stays. */
export function inputText(variable: Node, inputs: PlanInputs): string {
  const written = unitInputOf(variable, inputs) ? undefined : inputOf(variable, inputs)?.value;
  const ofUnit = variable.use.caller ? undefined : inputs.digestOfUnitInput(variable.declaration.name);
  return `${written ? textOf(written) : ""}\n${ofUnit ?? ""}`;
}
