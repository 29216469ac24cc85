/**
 * Which missing orders share a finding: those of one API, namespace or grant for whoever deploys, and those that one
 * edit in another module mends. Any other resource has its own, which baselines and ignore comments rely on.
 */
import type { Node } from "../../graph/graph";
import { reachedFrom } from "../../graph/paths";
import { perHandle, query, sameItems, Table } from "../../query/query";
import { groupedBy } from "../../text/groups";
import type { Root } from "../rule";
import { readyOutputFor } from "./across-modules";
import { infoReasonForOrder } from "./info-reasons";
import { type MissingOrder, missingOrdersOf } from "./missing-orders";

/** What one resource lacks for one reason. */
export type Lack = readonly [MissingOrder, ...MissingOrder[]];

export function lacksOf(waiter: Node, root: Root): readonly Lack[] {
  return lacksIn(root)(waiter);
}

/** Kept, so that an edit to one resource does not have all that share its finding looked at again. */
const lacksIn = perHandle((root: Root) =>
  query((waiter: Node) => findLacks(waiter, root), {
    equals: (a, b) => a.length === b.length && a.every((lack, at) => sameOrders(lack, b[at] as Lack)),
  }),
);

function sameOrders(a: readonly MissingOrder[], b: readonly MissingOrder[]): boolean {
  const partsOf = ({ ordering, waiter, awaited, shared }: MissingOrder): unknown[] => [
    ordering,
    waiter,
    awaited,
    shared,
  ];
  return sameItems(a.flatMap(partsOf), b.flatMap(partsOf));
}

function findLacks(waiter: Node, root: Root): readonly Lack[] {
  const orders = [...missingOrdersOf(waiter, root)].filter((order) => !isProvidedForOwnUse(root, order));
  const lacks = groupedBy(orders, ({ ordering, awaited }) => (ordering.firstUse ? awaited : ordering.why));
  return [...lacks.values()].flatMap(([first, ...rest]): Lack[] => (first ? [[first, ...rest]] : []));
}

/** One order for each resource that the finding stands for. Empty where another resource has the finding. */
export function ordersReportedWith(root: Root, lack: Lack): readonly MissingOrder[] {
  const [order] = lack;
  if (!mayBeShared(lack)) return [order];
  // A row whose types are patterns has no groups.
  if (!order.ordering.types.includes(order.waiter.type)) return [order];
  const group = groupsIn(root).get(order.awaited.type).get(keyOf(lack));
  return group?.[0]?.waiter === order.waiter ? group : [];
}

function mayBeShared(lack: Lack): boolean {
  return !!lack[0].ordering.firstUse || !!lack[0].ordering.sharesFinding || !isBeside(lack);
}

function keyOf(lack: Lack): string {
  const [{ ordering, waiter }] = lack;
  const addresses = [...new Set(lack.map(({ awaited }) => awaited.address))].join();
  if (ordering.sharesFinding && isBeside(lack)) return `${addresses} in ${waiter.use.prefix}`;
  return `${addresses} ${ordering.firstUse ? isBeside(lack) : ordering.why}`;
}

export function isBeside(lack: Lack): boolean {
  return lack.some(({ awaited, waiter }) => awaited.use === waiter.use);
}

const groupsIn = perHandle(
  (root: Root) =>
    new Table(
      (awaitedType: string) => {
        const types = root.catalog
          .allRows("ordering")
          .filter(({ awaited }) => awaited.some(({ types }) => types.includes(awaitedType)))
          .flatMap(({ types }) => types);
        const lacks = [...new Set(types)]
          .flatMap((type) => root.graph.resourcesOfType(type))
          .flatMap((node) => lacksOf(node, root))
          .filter(mayBeShared);
        return new Map([...groupedBy(lacks, keyOf)].map(([key, group]) => [key, surestFirst(root, earliest(group))]));
      },
      { equals: (a, b) => a.size === b.size && [...a].every(([key, group]) => sameOrders(group, b.get(key) ?? [])) },
    ),
);

/** The finding goes to the first, which should be one that really fails. */
function surestFirst(root: Root, orders: readonly MissingOrder[]): readonly MissingOrder[] {
  const sure = orders.length > 1 && orders.find((order) => !infoReasonForOrder(root, order, order.waiter.use));
  return sure ? [sure, ...orders.filter((order) => order !== sure)] : orders;
}

/** An entry on one resource serves all that wait for it. */
function earliest(lacks: readonly Lack[]): MissingOrder[] {
  const byWaiter = new Map<Node, MissingOrder>(lacks.map(([order]) => [order.waiter, order]));
  return [...byWaiter.values()].filter(
    ({ waiter }) => ![...reachedFrom(waiter, "waitsFor")].some((node) => byWaiter.has(node)),
  );
}

/**
 * A module that enables an API or makes a namespace for its own resources, and hands it to nobody, is not there to serve
 * the modules beside it.
 */
function isProvidedForOwnUse({ catalog, graph }: Root, order: MissingOrder): boolean {
  const { ordering, waiter, awaited } = order;
  const isAround = (outer: Node, inner: Node): boolean => inner.use.prefix.startsWith(outer.use.prefix);
  if (!ordering.firstUse || isAround(awaited, waiter) || isAround(waiter, awaited)) return false;
  const users = catalog
    .allRows("ordering")
    .flatMap(({ why, types }) => (why === ordering.why ? types : []))
    .flatMap((type) => graph.resourcesOfType(type));
  return users.some((node) => isAround(awaited, node)) && !readyOutputFor(order);
}
