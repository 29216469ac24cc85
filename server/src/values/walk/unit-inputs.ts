/** Terragrunt passes each input as `TF_VAR_name`: a string as it is, and anything else as JSON. */
import type { Declaration } from "../../module/declaration";
import { parseExpression } from "../../syntax/parse";
import { attributeOf, descendantsOf } from "../../syntax/query";
import { withinBudget } from "../domain/budget";
import { plainOf } from "../domain/inspect";
import { unmarkedDeeply } from "../domain/marks";
import { isPrimitiveType, STRING, type Type } from "../domain/types";
import { isMapping, isSequence, mapping, pairsOf, sequence, string, UNSEEN, unseen, type Value } from "../domain/value";
import { jsonText } from "../functions/json";
import { constantOf, constraintOf } from "../language/evaluate";
import type { UnitInput } from "./instance";

/** What Terraform makes of an input. Nothing where it has to parse a string that is no constant. */
export function throughEnvironmentVariable(input: UnitInput, variable: Declaration): Value | undefined {
  const value = withinBudget(() => unmarkedDeeply(input.value), UNSEEN);
  if (value.kind === "null") return value;
  const type = typeOfText(variable);
  if (value.kind === "unseen" || !type) return UNSEEN;
  if (type.kind === "string" && value.kind !== "string") {
    const text = plainOf(value) === undefined ? undefined : withinBudget(() => jsonText(value), undefined);
    // Later releases of Terragrunt escape `${` in JSON, also where Terraform does not parse it.
    return text === undefined || text.includes("${") ? unseen(STRING) : string(text);
  }
  // The texts "1" and "0" convert to a bool, though the numbers do not.
  if (type.kind === "bool" && value.kind === "number") return string(String(value.value));
  if (value.kind === "string" && isPrimitiveType(type)) return value;
  if (value.kind !== "string") return withinBudget(() => asInJson(value), UNSEEN);
  const parsed = parseExpression(input.entry.source.path, value.value);
  const isConstant = parsed && !descendantsOf(parsed).some(({ kind }) => kind === "name" || kind === "call");
  return isConstant ? constantOf(parsed) : undefined;
}

/** Whether Terraform parses the text that it gets for a variable, or takes it as it is. */
export function parsesText(variable: Declaration): boolean {
  const type = typeOfText(variable);
  return !type || !isPrimitiveType(type);
}

/** Nothing where the type cannot be read. */
export function typeOfText({ block }: Declaration): Type | undefined {
  const written = attributeOf(block, "type")?.value;
  return written ? constraintOf(written) : STRING;
}

/**
 * JSON has no sets, lists or maps. Terraform reads its strings as templates, and Terragrunt protects only a plain `${`
 * that is in no key.
 */
function asInJson(value: Value): Value {
  if (value.kind === "string" && /%\{|\$\$\{/.test(value.value)) return unseen(STRING);
  if (isMapping(value) && pairsOf(value).some(([key]) => /[$%]\{/.test(key))) return UNSEEN;
  if (isSequence(value)) return sequence(value.items.map(asInJson));
  if (isMapping(value)) return mapping(new Map(pairsOf(value).map(([key, member]) => [key, asInJson(member)])));
  return value.kind === "unseen" ? UNSEEN : value;
}
