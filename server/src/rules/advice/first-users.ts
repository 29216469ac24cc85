/**
 * Many resources need an API or a namespace. All that lack the same one share a finding: one for those in its own
 * module, which has a fix, and one for those elsewhere.
 */
import type { Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { perHandle, Table } from "../../query/query";
import { groupedBy } from "../../text/groups";
import type { Root } from "../rule";
import { type MissingOrder, missingOrdersOf } from "./missing-orders";

/** One order for each resource that the finding stands for. Empty where another resource has the finding. */
export function ordersReportedWith(root: Root, order: MissingOrder): readonly MissingOrder[] {
  if (!order.ordering.firstUse) return [order];
  const groups = groupsIn(root).get(order.awaited.declaration.type);
  // A row whose types are patterns has no groups.
  const group = order.ordering.types.includes(order.waiter.declaration.type) ? groups.get(keyOf(order)) : [order];
  return group?.[0]?.waiter === order.waiter ? group : [];
}

function keyOf({ waiter, awaited }: MissingOrder): string {
  return `${awaited.address} ${waiter.use === awaited.use}`;
}

const groupsIn = perHandle(
  (root: Root) =>
    new Table((awaitedType: string) => {
      const types = root.catalog
        .allRows("ordering")
        .filter(({ firstUse, awaited }) => firstUse && awaited.some(({ types }) => types.includes(awaitedType)))
        .flatMap(({ types }) => types);
      const orders = [...new Set(types)]
        .flatMap((type) => root.graph.resourcesOfType(type))
        .flatMap((node) => [...missingOrdersOf(node, root)])
        .filter(({ ordering }) => ordering.firstUse);
      return new Map([...groupedBy(orders, keyOf)].map(([key, group]) => [key, earliest(group)]));
    }),
);

/** An entry on one resource serves all that wait for it. */
function earliest(orders: readonly MissingOrder[]): MissingOrder[] {
  const byWaiter = new Map<Node, MissingOrder>(orders.map((order) => [order.waiter, order]));
  return [...byWaiter.values()].filter(
    ({ waiter }) => ![...walk(waiter, "waitsFor").keys()].some((node) => byWaiter.has(node)),
  );
}
