/** What a resource holds that no second one can hold at the same time, such as an address range. */
import type { BlockInstance } from "../../changes/block-instance";
import type { Prediction } from "../../changes/change";
import type { Node } from "../../graph/graph";
import { argumentValuesAt } from "../../layers/argument-values";
import { meets } from "../../layers/matching-rows";
import type { Root } from "../rule";

/** The arguments, of those that it sets. */
export function uniqueValuesOf(root: Root, node: Node): string[] {
  const [row] = node.kind === "resource" ? root.catalog.rowsFor("unique-value", node.type) : [];
  if (!row || !meets(node, row.when, root)) return [];
  return row.arguments.filter((path) => argumentValuesAt(node, path, root).length > 0);
}

/** The argument in which the new one asks for what the old one still holds. */
export function keptValueOf(
  root: Root,
  prediction: Prediction,
  { before, after }: { readonly before: BlockInstance; readonly after: BlockInstance },
): string | undefined {
  const [row] = root.catalog.rowsFor("unique-value", after.declaration.type);
  const isSame = (path: string): boolean => {
    const [name = "", ...inner] = path.split(".");
    return prediction.compare(before, after, name, inner.length > 0 ? ["0", ...inner] : []) === "same";
  };
  // A value out of sight may be null, which leaves the choice to the cloud.
  const isCertain = (path: string): boolean => {
    const values = argumentValuesAt(after.node, path, root);
    return !values.includes(undefined) && after.written(path.split(".")[0] ?? "").kind !== "null";
  };
  if (!row?.within.every(isSame)) return undefined;
  return uniqueValuesOf(root, after.node).find((path) => isCertain(path) && isSame(path));
}
