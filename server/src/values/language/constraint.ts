/** A variable's `type`, with `optional()` and its defaults. */
import type { Expression, ObjectLiteral } from "../../syntax/ast";
import { stringOf, unwrapped } from "../../syntax/query";
import { byIdentity } from "../../text/memo";
import { descend, fail, withinBudget } from "../domain/budget";
import { convert, type ObjectConstraint } from "../domain/convert";
import { BOOL, DYNAMIC, listType, mapType, NUMBER, STRING, type Type, tupleType, UNSEEN_TYPE } from "../domain/types";
import { NULL, UNSEEN, type Value } from "../domain/value";
import { evaluate } from "./evaluate";
import type { Scope } from "./scope";

const KEYWORDS = new Map([
  ["string", STRING],
  ["number", NUMBER],
  ["bool", BOOL],
  ["any", DYNAMIC],
  ["list", listType(DYNAMIC)],
  ["map", mapType(DYNAMIC)],
]);

const NOWHERE: Scope = {
  bindings: undefined,
  world: {
    rootDir: "/",
    files: { readFile: () => undefined, listFiles: () => undefined, parseTemplate: () => undefined },
    resolve: () => [UNSEEN, 0],
  },
};

/** The value of an expression that may name nothing: a default, or an entry of a `.tfvars` file. */
export const constantOf = byIdentity((expression: Expression) =>
  withinBudget(() => evaluate(expression, NOWHERE), UNSEEN),
);

/** Nothing if any part of it is not understood. */
export const constraintOf = byIdentity((expression: Expression): Type | undefined => {
  const type = withinBudget(() => parse(expression), UNSEEN_TYPE);
  return type === UNSEEN_TYPE ? undefined : type;
});

function parse(written: Expression): Type {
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
    return name === "object" && inner.kind === "object" ? parseObject(inner) : fail();
  });
}

function parseObject({ items }: ObjectLiteral): ObjectConstraint {
  const attributes = new Map<string, Type>();
  const optional = new Map<string, Value>();
  for (const { key, value } of items) {
    const name = stringOf(key) ?? fail();
    const isOptional = value.kind === "call" && value.name === "optional";
    const [written, fallback] = isOptional ? value.arguments : [value];
    const type = parse(written ?? fail());
    attributes.set(name, type);
    if (isOptional) optional.set(name, convert(fallback ? constantOf(fallback) : NULL, type));
  }
  return { kind: "object", attributes, optional };
}
