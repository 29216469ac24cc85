/** A new name for an argument is a fix only if the value that is written suits it. */
import type { SchemaType } from "../../catalog/schemas";
import type { Node } from "../../graph/graph";
import type { Expression } from "../../syntax/ast";
import { isJson, textOf } from "../../text/span";
import { typeOf } from "../../values/domain/value";
import { titled } from "../fix-title";
import type { Fix, Root } from "../rule";
import type { BodyFault } from "./body-faults";
import { isPlural } from "./trust";

type Shape = "single" | "sequence" | "mapping";

const SHAPES: Readonly<Record<string, Shape>> = {
  string: "single",
  number: "single",
  bool: "single",
  list: "sequence",
  set: "sequence",
  tuple: "sequence",
  map: "mapping",
  object: "mapping",
};

/** The fix as it is, one that also puts the value in a list, or nothing. */
export function fittingFix(fix: Fix, meant: string, fault: BodyFault, node: Node, root: Root): Fix | undefined {
  const { schema, value, names, span } = fault;
  const type = schema?.attributes.get(meant)?.type;
  if (!value) return type && !schema?.blocks.has(meant) && !takesBlocks(type) ? undefined : fix;
  if (schema?.blocks.has(meant)) return isJson(value) ? fix : undefined;
  const [wanted, given] = [type && shapeOfType(type), shapeOf(value, node, root)];
  if (!type || !wanted || wanted === given) return fix;
  // Out of sight, a value is taken to suit the name that its author wrote.
  if (!given) return names.some((name) => isPlural(name, meant) || isPlural(meant, name)) ? undefined : fix;
  const canWrap = given === "single" && wanted === "sequence" && !takesBlocks(type) && !textOf(value).includes("\n");
  if (!canWrap) return undefined;
  const wrapped = { span: value, text: `[${textOf(value)}]` };
  return {
    ...fix,
    ...titled("fix.change-to", { text: `${meant} = […]` }),
    edits: () => [{ span, text: meant }, wrapped],
  };
}

export function shapeOfType(type: SchemaType): Shape | undefined {
  return SHAPES[typeof type === "string" ? type : type[0]];
}

function takesBlocks(type: SchemaType): boolean {
  return typeof type === "object" && type[0] !== "object" && shapeOfType(type[1]) === "mapping";
}

function shapeOf(value: Expression, node: Node, { plan }: Root): Shape | undefined {
  if (value.kind === "tuple" || value.kind === "object") return SHAPES[value.kind];
  const [first, ...others] = plan
    .valuesOf(node, value)
    .map((each) => (each.kind === "null" ? undefined : SHAPES[typeOf(each).kind]));
  return others.every((each) => each === first) ? first : undefined;
}
