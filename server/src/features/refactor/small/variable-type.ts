/** The type for a variable whose default is a constant. A type converts its value, which must not change the plan. */
import { schemaOf } from "../../../catalog/schemas";
import { keyText } from "../../../edits/expressions";
import type { Expression } from "../../../syntax/ast";
import { stringOf, unwrapped } from "../../../syntax/query";
import { isName } from "../../../syntax/tokens";
import { withWrappers } from "./guards";
import type { Site } from "./sites";

/** They give the same result for a tuple as for a list, and for an object as for a map. */
const INDIFFERENT = new Set([
  "toset",
  "tolist",
  "tomap",
  "length",
  "contains",
  "join",
  "element",
  "lookup",
  "index",
  "jsonencode",
  "yamlencode",
]);

/** `converts`: a tuple becomes a list, or an object a map, and some reader may be able to tell. */
export function variableTypeFor(constant: Expression, sites: readonly Site[]): { type: string; converts: boolean } {
  const type = typeTextOf(constant);
  if (!/\b(?:list|map)\(/.test(type)) return { type, converts: false };
  const effects = sites.map(withWrappers).map(effectOfConverting);
  return effects.includes("differs")
    ? { type: "any", converts: false }
    : { type, converts: effects.includes("unsure") };
}

function typeTextOf(written: Expression): string {
  const constant = unwrapped(written);
  if (constant.kind === "literal")
    return constant.value === null ? "any" : typeof constant.value === "boolean" ? "bool" : typeof constant.value;
  if (constant.kind === "template") return "string";
  if (constant.kind === "unary") return constant.operator === "-" ? "number" : "bool";
  if (constant.kind === "binary") return "*/%+-".includes(constant.operator) ? "number" : "bool";
  if (constant.kind !== "tuple" && constant.kind !== "object") return "any";

  const values = constant.kind === "tuple" ? constant.items : constant.items.map(({ value }) => value);
  const types = values.map(typeTextOf);
  const [first = "any"] = types;
  if (types.length === 0 || types.includes("any")) return "any";
  if (types.every((type) => type === first)) return `${constant.kind === "tuple" ? "list" : "map"}(${first})`;
  const keys = constant.kind === "object" ? constant.items.map(({ key }) => stringOf(key) ?? "") : [""];
  if (!keys.every((key) => isName(key) && keyText(key) === key)) return "any";
  return `object({\n${keys.map((key, at) => `${key} = ${types[at]}\n`).join("")}})`;
}

function effectOfConverting({ expression, parent, attribute, blocks }: Site): "none" | "differs" | "unsure" {
  const outer = parent?.expression;
  if (outer?.kind === "binary") return "differs";
  if (outer?.kind === "call" && INDIFFERENT.has(outer.name)) return "none";
  if (outer?.kind === "for" && outer.collection === expression) return "none";
  if (!outer && attribute.name === "for_each") return "none";
  const [top, ...nested] = blocks;
  if (top.type === "output") return "differs";
  if (top.type !== "resource" && top.type !== "data") return "unsure";
  const type = top.labels[0]?.name ?? "";
  let schema = schemaOf(top.type, type);
  for (const block of nested.filter((each) => each.type !== "content"))
    schema = schema?.blocks.get(block.type === "dynamic" ? (block.labels[0]?.name ?? "") : block.type)?.block;
  const expected = schema?.attributes.get(attribute.name)?.type;
  // An argument that takes any type keeps that type in the state.
  if (expected === "dynamic" || type === "terraform_data") return "differs";
  return expected && (!outer || (outer.kind === "call" && ["merge", "concat"].includes(outer.name)))
    ? "none"
    : "unsure";
}
