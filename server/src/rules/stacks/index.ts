import type { Rule } from "../rule";
import { includeInvalid } from "./include-invalid";
import { undeclaredInUnit } from "./undeclared-in-unit";
import { variableMissing } from "./variable-missing";
import { variableUnusedValue } from "./variable-unused-value";
import { inputValue, variableValue } from "./variable-value";

export const stackRules: readonly Rule[] = [
  variableValue,
  inputValue,
  variableUnusedValue,
  variableMissing,
  includeInvalid,
  undeclaredInUnit,
];
