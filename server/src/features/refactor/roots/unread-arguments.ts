/** Whether an argument that an import does not read back differs from what the import leaves in its place. */
import type { Node } from "../../../graph/graph";
import { isEmptyCollection } from "../../../layers/argument-values";
import type { Root } from "../../../rules/rule";
import type { Block, Expression } from "../../../syntax/ast";
import { attributeOf } from "../../../syntax/query";
import type { Value } from "../../../values/domain/value";
import { typeMadeBy } from "../../../values/walk/nested-blocks";
import { twinIn } from "./twin";

/** Whether some deployment gives the argument a value that the import does not. */
export function isSet(roots: readonly Root[], node: Node, name: string): boolean {
  const { block } = node.declaration;
  const written = attributeOf(block, name)?.value;
  if (!written) return block.blocks.some((each) => typeMadeBy(each) === name && !makesNoBlock(roots, node, each));
  const imported = importDefaultOf(roots, node, name);
  return valuesIn(roots, node, written).some((value) => value.kind !== "null" && !isEqual(value, imported));
}

/** Whether every deployment sets the argument to what the import does. */
export function isAsImported(roots: readonly Root[], node: Node, name: string): boolean {
  const written = attributeOf(node.declaration.block, name)?.value;
  const values = written ? valuesIn(roots, node, written) : [];
  return values.length > 0 && values.every((value) => isEqual(value, importDefaultOf(roots, node, name)));
}

function importDefaultOf(roots: readonly Root[], { declaration }: Node, name: string): string | undefined {
  const rows = roots[0]?.catalog.rowsFor("import-default", declaration.type);
  return rows?.find((row) => row.arguments.includes(name))?.value.toString();
}

function isEqual(value: Value, text: string | undefined): boolean {
  return "value" in value && String(value.value) === text;
}

/** Modules write a `dynamic` block for each option, and most of them make nothing. */
function makesNoBlock(roots: readonly Root[], node: Node, block: Block): boolean {
  const collection = attributeOf(block, "for_each")?.value;
  return collection !== undefined && valuesIn(roots, node, collection).every(isEmptyCollection);
}

/** In every deployment. */
export function valuesIn(roots: readonly Root[], node: Node, expression: Expression): Value[] {
  return roots.flatMap((root) => root.plan.valuesOf(twinIn(root, node), expression));
}
