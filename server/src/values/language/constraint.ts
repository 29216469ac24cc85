/** A variable's `type`, with `optional()` and its defaults. */
import type { Expression, ObjectLiteral } from "../../syntax/ast";
import { stringOf, unwrapped } from "../../syntax/query";
import { descend, fail } from "../domain/budget";
import { convert, type ObjectConstraint } from "../domain/convert";
import { BOOL, DYNAMIC, listType, mapType, NUMBER, STRING, type Type, tupleType } from "../domain/types";
import { NULL, type Value } from "../domain/value";

const KEYWORDS = new Map([
  ["string", STRING],
  ["number", NUMBER],
  ["bool", BOOL],
  ["any", DYNAMIC],
  ["list", listType(DYNAMIC)],
  ["map", mapType(DYNAMIC)],
]);

type ConstantOf = (expression: Expression) => Value;

/** Fails if any part of it is not understood. `constantOf` evaluates the defaults. */
export function parseConstraint(written: Expression, constantOf: ConstantOf): Type {
  const parse = (part: Expression): Type => parseConstraint(part, constantOf);
  const expression = unwrapped(written);
  if (expression.kind === "name") return KEYWORDS.get(expression.name) ?? fail();
  if (expression.kind !== "call") fail();
  const {
    name,
    arguments: [inner],
  } = expression;
  if (!inner) fail();
  return descend(() => {
    if (name === "list" || name === "set" || name === "map") return { kind: name, element: parse(inner) };
    if (name === "tuple" && inner.kind === "tuple") return tupleType(inner.items.map(parse));
    return name === "object" && inner.kind === "object" ? parseObject(inner, constantOf) : fail();
  });
}

function parseObject({ items }: ObjectLiteral, constantOf: ConstantOf): ObjectConstraint {
  const attributes = new Map<string, Type>();
  const optional = new Map<string, Value>();
  for (const { key, value } of items) {
    const name = stringOf(key) ?? fail();
    const isOptional = value.kind === "call" && value.name === "optional";
    const [written, fallback] = isOptional ? value.arguments : [value];
    const type = parseConstraint(written ?? fail(), constantOf);
    attributes.set(name, type);
    if (isOptional) optional.set(name, convert(fallback ? constantOf(fallback) : NULL, type));
  }
  return { kind: "object", attributes, optional };
}
