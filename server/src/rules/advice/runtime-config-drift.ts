import type { Owner, OwnerRow } from "../../catalog/kinds/owner";
import { addAttribute, addToBlock, appendListItem } from "../../edits/insert";
import type { Node } from "../../graph/graph";
import { nameOf } from "../../graph/reasons";
import { argumentValuesAt } from "../../layers/argument-values";
import { meets } from "../../layers/matching-rows";
import { say, sentences } from "../../messages/say";
import type { Block } from "../../syntax/ast";
import { attributeOf, blocksOf, nameSpanOf } from "../../syntax/query";
import type { Edit } from "../../text/edit";
import { titled } from "../fix-title";
import type { BlockRule, Report, Root } from "../rule";
import { ignoresChanges } from "../splits/move";
import { resourcesAt } from "./ties";

export const runtimeConfigDrift: BlockRule = {
  code: "runtime-config-drift",
  severity: "warning",
  summary: say("runtime-config-drift.summary"),
  scope: "block",
  appliesTo: ({ kind, type, block }, _, catalog) =>
    kind === "resource" && !block.broken && catalog.rowsFor("owner", type).length > 0,

  *check(node, root) {
    const { graph, plan } = root;
    const { block, type } = node.declaration;
    for (const row of root.catalog.rowsFor("owner", type)) {
      if (ignoresChanges(block, row.argument)) continue;
      const scalers = row.owner.types
        .flatMap((each) => graph.resourcesOfType(each))
        .filter((scaler) => plan.mayHaveInstances(scaler) && meets(scaler, row.owner.when, root));
      if (scalers.length === 0 || !plan.mayHaveInstances(node)) continue;
      if (!row.hasDefault && argumentValuesAt(node, row.argument, root).length === 0) continue;
      const scaler = scalers.find(
        (each) => scales(root, row.owner, each, node) && !isPinned(root, row.owner, each, node),
      );
      if (scaler) yield reportOn(row, node, scaler);
    }
  },
};

function scales(root: Root, { link }: Owner, scaler: Node, node: Node): boolean {
  const read = resourcesAt(root, scaler, link, [node.declaration.type]);
  if (read.length > 0 || scaler.use !== node.use) return read.includes(node);
  const names = argumentValuesAt(node, "name", root);
  return argumentValuesAt(scaler, link, root).some((id) => id !== undefined && names.includes(id.split("/").at(-1)));
}

/** A schedule may set other bounds than its group, so those of both count. */
function isPinned(root: Root, { bounds }: Owner, scaler: Node, node: Node): boolean {
  const [least = [], most = []] = (bounds ?? []).map((name) =>
    [scaler, node].flatMap((each) => argumentValuesAt(each, name, root)),
  );
  return least[0] !== undefined && most.length > 0 && new Set([...least, ...most]).size === 1;
}

function reportOn({ argument }: OwnerRow, { use, declaration }: Node, scaler: Node): Report {
  const { address, block, overrides } = declaration;
  const attribute = attributeOf(block, argument);
  const owner = nameOf(scaler, use);
  const fix = {
    ...titled("fix.ignore-changes", { argument }),
    review: say("runtime-config-drift.review", { argument, address }),
    // Without an autoscaler, another caller could no longer change the value at all.
    basis: argument,
    edits: () => ignoring(block, argument),
  };
  return {
    use,
    span: attribute ? nameSpanOf(attribute) : block.header,
    message: sentences(
      attribute
        ? say("runtime-config-drift.resets", { argument, address })
        : say("runtime-config-drift.resets-to-default", { argument, address }),
      say("runtime-config-drift.ignore", { argument }),
    ),
    related: [
      { span: scaler.declaration.block.header, message: say("runtime-config-drift.scaler-here", { scaler: owner }) },
    ],
    fixes: overrides.length === 0 ? [fix] : [],
  };
}

function ignoring(block: Block, argument: string): Edit[] {
  const [lifecycle] = blocksOf(block, "lifecycle");
  if (!lifecycle) return addToBlock(block, `lifecycle {\nignore_changes = [${argument}]\n}`);
  const list = attributeOf(lifecycle, "ignore_changes")?.value;
  if (!list) return addAttribute(lifecycle, "ignore_changes", `[${argument}]`);
  return list.kind === "tuple" ? appendListItem(list, argument) : [];
}
