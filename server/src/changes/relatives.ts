/** What a block waits for and what waits for it, through any number of steps, as Terraform records it in the state. */
import { componentsFrom } from "../graph/components";
import type { Node } from "../graph/graph";
import { lifecycleSwitch } from "./lifecycle";

/** A call that is out of sight is left out, since which of its outputs hang on which inputs is not known. */
export function awaitedFrom(node: Node): Node[] {
  return node.opaque ? [] : node.waitsFor.map(({ to }) => to);
}

export interface Dependencies {
  /** By their addresses. */
  of(node: Node): string[];
  hasAny(node: Node): boolean;
  /** Whether the second depends on one that the first does not. */
  grow(before: Node, after: Node): boolean;
}

/** Of these nodes and of all that they wait for. Only dependencies at the wanted addresses count. */
export function dependenciesAmong(starts: Iterable<Node>, wanted: readonly string[]): Dependencies {
  // One bit for each wanted address, since a list for each node would take memory by the square of a chain's length.
  const bits = new Map(wanted.map((address, at) => [address, 1n << BigInt(at)]));
  const masks = new Map<Node, bigint>();
  for (const members of componentsFrom(starts, awaitedFrom)) {
    const mask = members
      .flatMap(awaitedFrom)
      .reduce((all, to) => all | (masks.get(to) ?? 0n) | (bits.get(to.address) ?? 0n), 0n);
    for (const member of members) masks.set(member, mask);
  }
  const maskOf = (node: Node): bigint => masks.get(node) ?? 0n;
  return {
    of: (node) =>
      [...maskOf(node).toString(2)].reverse().flatMap((digit, at) => (digit === "1" ? (wanted[at] ?? []) : [])),
    hasAny: (node) => maskOf(node) !== 0n,
    grow: (before, after) => (maskOf(after) & ~maskOf(before)) !== 0n,
  };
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
