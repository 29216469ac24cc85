/** Finds the resource that defines another's kind in the same root, by the catalog's `definition` rows. */
import type { Definition } from "../../catalog/kinds/definition";
import type { Node } from "../../graph/graph";
import { reaches } from "../../graph/paths";
import { argumentValuesAt } from "../../layers/argument-values";
import { meets } from "../../layers/matching-rows";
import type { Root } from "../rule";
import { textBehind } from "./policies";
import { configurationOf } from "./route-ends";

export function definerOf(node: Node, root: Root): Node | undefined {
  if (node.declaration.block.broken || !root.plan.mayHaveInstances(node)) return undefined;
  return root.catalog
    .rowsFor("definition", node.type)
    .filter(({ when }) => meets(node, when, root))
    .flatMap((row) => definersFor(root, row, node))[0];
}

/** All whose kind the same resource defines. They share one finding. */
export function definedAlike(node: Node, root: Root): Node[] {
  const definerAddress = (each: Node): string | undefined =>
    root.plan.memoized(each, "definer", () => definerOf(each, root)?.address);
  return root.graph.resourcesOfType(node.type).filter((each) => definerAddress(each) === definerAddress(node));
}

function definersFor(root: Root, { definer: { types, when, evidence }, same }: Definition, node: Node): Node[] {
  const { graph, plan } = root;
  const namesIn = (holder: Node, path: string): string[] =>
    argumentValuesAt(holder, path, root).flatMap((value) => value?.split("/", 1) ?? []);
  // Without names to compare, only the order that the author gave shows that this one brings the definition.
  const defines = (other: Node): boolean =>
    same?.every(([own, theirs]) => namesIn(node, own).some((name) => namesIn(other, theirs).includes(name))) ??
    reaches(node, other);
  const isImported = (other: Node): boolean =>
    plan.search(other.use, ({ evaluation }) => evaluation.mayBeImported(other) || undefined) !== undefined;
  return types
    .flatMap((type) => graph.resourcesOfType(type))
    .filter((other) => other !== node && meets(other, when, root) && plan.mayHaveInstances(other))
    .filter((other) => configurationOf(other) === configurationOf(node) && defines(other) && !isImported(other))
    .filter((other) => !evidence || new RegExp(evidence).test(textBehind(other)));
}
