/** What a block waits for and what waits for it, through any number of steps, as Terraform records it in the state. */
import { componentsFrom } from "../graph/components";
import type { Node } from "../graph/graph";
import { lifecycleSwitch } from "./lifecycle";

/** A call that is out of sight is left out, since which of its outputs hang on which inputs is not known. */
export function awaitedFrom(node: Node): Node[] {
  return node.opaque ? [] : node.waitsFor.map(({ to }) => to);
}

/** For each of these nodes, and each that they wait for: the wanted ones among its dependencies, by their addresses. */
export function dependenciesAmong(starts: Iterable<Node>, wanted: readonly string[]): (node: Node) => string[] {
  // One bit for each wanted address, since a list for each node would take memory by the square of a chain's length.
  const bits = new Map(wanted.map((address, at) => [address, 1n << BigInt(at)]));
  const masks = new Map<Node, bigint>();
  for (const members of componentsFrom(starts, awaitedFrom)) {
    const mask = members
      .flatMap(awaitedFrom)
      .reduce((all, to) => all | (masks.get(to) ?? 0n) | (bits.get(to.address) ?? 0n), 0n);
    for (const member of members) masks.set(member, mask);
  }
  return (node) =>
    [...(masks.get(node) ?? 0n).toString(2)]
      .reverse()
      .flatMap((digit, at) => (digit === "1" ? (wanted[at] ?? []) : []));
}

export interface Order {
  /** The resource whose `create_before_destroy` it has: itself, or one that depends on it. */
  readonly createdFirstBy: Node | undefined;
  /** A call out of sight that depends on it, and may pass the setting on. */
  readonly unseenDependent: Node | undefined;
}

/** Whether each of these is created before it is destroyed. */
export function ordersOf(starts: Iterable<Node>): ReadonlyMap<Node, Order> {
  const dependentsOf = (node: Node): Node[] => (node.opaque ? [] : node.awaitedBy.map(({ from }) => from));
  const orders = new Map<Node, Order>();
  for (const members of componentsFrom(starts, dependentsOf)) {
    const known = members.flatMap(dependentsOf).flatMap((each) => orders.get(each) ?? []);
    const order = {
      createdFirstBy:
        members.find(
          ({ kind, declaration }) => kind === "resource" && lifecycleSwitch(declaration, "create_before_destroy"),
        ) ?? known.find((each) => each.createdFirstBy)?.createdFirstBy,
      unseenDependent:
        members.find(({ opaque }) => opaque) ?? known.find((each) => each.unseenDependent)?.unseenDependent,
    };
    for (const member of members) orders.set(member, order);
  }
  return orders;
}
