import type { Owner, OwnerRow } from "../../catalog/kinds/owner";
import { addAttribute, addToBlock, appendListItem } from "../../edits/insert";
import type { Node } from "../../graph/graph";
import { nameOf } from "../../graph/reasons";
import { argumentValuesAt } from "../../layers/argument-values";
import { meets } from "../../layers/matching-rows";
import { fromRow, say, sentences } from "../../messages/say";
import type { Block } from "../../syntax/ast";
import { attributeOf, blocksOf, nameSpanOf } from "../../syntax/query";
import type { Edit } from "../../text/edit";
import { titled } from "../fix-title";
import type { BlockRule, Report, Root } from "../rule";
import { ignoresChanges } from "../splits/move";
import { resourcesAt } from "./route-ends";

/** The first sentence, by who changes the argument and whether the block sets it. */
const RESETS = {
  autoscaler: { set: "runtime-config-drift.resets", unset: "runtime-config-drift.resets-to-default" },
  resource: { set: "runtime-config-drift.resource-resets", unset: "runtime-config-drift.resource-resets-to-default" },
  outside: { set: "runtime-config-drift.outside-resets", unset: "runtime-config-drift.outside-resets-to-default" },
} as const;

export const runtimeConfigDrift: BlockRule = {
  code: "runtime-config-drift",
  severity: "warning",
  summary: say("runtime-config-drift.summary"),
  scope: "block",
  appliesTo: ({ kind, type, block }, _, catalog) =>
    kind === "resource" && !block.broken && catalog.rowsFor("owner", type).length > 0,

  *check(node, root) {
    const { block, type } = node.declaration;
    for (const row of root.catalog.rowsFor("owner", type)) {
      if (ignoresChanges(block, row.argument)) continue;
      const owners = row.owner && candidatesFor(root, row.owner);
      if (owners?.length === 0 || !root.plan.mayHaveInstances(node)) continue;
      if (!row.hasDefault && argumentValuesAt(node, row.argument, root).length === 0) continue;
      const owner = owners?.find((each) => row.owner && changes(root, row.owner, each, node));
      if (row.owner && !owner) continue;
      const report = reportOn(row, node, owner);
      const other = row.owner && useWithoutOwner(root, row.owner, owners ?? [], node);
      const caveat =
        other && say("runtime-config-drift.other-call", { argument: row.argument, address: other.address });
      yield caveat ? { ...report, severity: "info", message: sentences(report.message, caveat) } : report;
    }
  },
};

/** The same resource in another call of its module, where nothing but Terraform changes the argument. */
function useWithoutOwner(root: Root, row: Owner, owners: readonly Node[], node: Node): Node | undefined {
  return root.graph
    .resourcesOfType(node.declaration.type)
    .filter(({ use, localAddress }) => use.module === node.use.module && localAddress === node.localAddress)
    .find((each) => root.plan.mayHaveInstances(each) && !owners.some((owner) => changes(root, row, owner, each)));
}

function candidatesFor(root: Root, { types, when }: Owner): Node[] {
  return types
    .flatMap((type) => root.graph.resourcesOfType(type))
    .filter((each) => root.plan.mayHaveInstances(each) && meets(each, when, root));
}

function changes(root: Root, row: Owner, owner: Node, node: Node): boolean {
  return isLinked(root, row, owner, node) && !isPinned(root, row, owner, node);
}

function isLinked(root: Root, { link }: Owner, owner: Node, node: Node): boolean {
  const read = resourcesAt(root, owner, link, [node.declaration.type]);
  if (read.length > 0 || owner.use !== node.use) return read.includes(node);
  const names = argumentValuesAt(node, "name", root);
  return argumentValuesAt(owner, link, root).some((id) => id !== undefined && names.includes(id.split("/").at(-1)));
}

/**
 * The minimum equals the maximum, so nothing scales. A schedule may set other bounds than its group, so both are
 * checked.
 */
function isPinned(root: Root, { bounds }: Owner, scaler: Node, node: Node): boolean {
  const [least = [], most = []] = (bounds ?? []).map((name) =>
    [scaler, node].flatMap((each) => argumentValuesAt(each, name, root)),
  );
  return least[0] !== undefined && most.length > 0 && new Set([...least, ...most]).size === 1;
}

function reportOn(row: OwnerRow, { use, declaration }: Node, owner: Node | undefined): Report {
  const { argument } = row;
  const { address, block, overrides } = declaration;
  const attribute = attributeOf(block, argument);
  const name = owner ? nameOf(owner, use) : "";
  const by = row.owner?.bounds ? "autoscaler" : owner ? "resource" : "outside";
  const fix = {
    ...titled("fix.ignore-changes", { argument }),
    review: say("runtime-config-drift.review", { argument, address }),
    // Offered only if every caller has an autoscaler. Any other could no longer change the value at all.
    basis: argument,
    edits: () => ignoring(block, argument),
  };
  return {
    use,
    span: attribute ? nameSpanOf(attribute) : block.header,
    message: sentences(
      say(RESETS[by][attribute ? "set" : "unset"], { argument, address, owner: name }),
      row.why !== undefined && fromRow(row.why),
      say("runtime-config-drift.ignore", { argument }),
    ),
    related: owner
      ? [
          {
            span: owner.declaration.block.header,
            message:
              by === "autoscaler"
                ? say("runtime-config-drift.scaler-here", { scaler: name })
                : say("runtime-config-drift.owner-here", { owner: name }),
          },
        ]
      : [],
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
