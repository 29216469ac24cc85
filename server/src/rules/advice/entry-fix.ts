/** The fix of `hidden-dependency`, which adds entries to `depends_on`, and what it may do to callers out of sight. */
import { lifecycleSwitch } from "../../changes/lifecycle";
import { addDependsOn } from "../../edits/insert";
import type { Node } from "../../graph/graph";
import { reachedFrom, reaches } from "../../graph/paths";
import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import { query } from "../../query/query";
import { isForCallers } from "../../resolve/callers";
import { attributeOf } from "../../syntax/query";
import { isJson } from "../../text/span";
import { titled } from "../fix-title";
import type { Fix } from "../rule";

/** The entries that one waiter needs in its `depends_on`. */
export interface Entries {
  readonly waiter: Node;
  readonly awaited: readonly Node[];
  readonly why: string;
}

export function fixesAdding(entries: readonly Entries[]): Fix[] {
  const waiters = entries.map(({ waiter }) => waiter);
  const awaited = entries.flatMap((each) => each.awaited);
  return waiters.every(takesEntries) && !waitsForAny(awaited, waiters) ? [entryFix(entries)] : [];
}

/** Entries that are each harmless could then close a cycle together. */
function waitsForAny(nodes: readonly Node[], others: readonly Node[]): boolean {
  return nodes.some((node) => others.some((other) => reaches(node, other)));
}

function takesEntries({ declaration: { block, overrides } }: Node): boolean {
  return (
    !isJson(block) && overrides.length === 0 && (attributeOf(block, "depends_on")?.value.kind ?? "tuple") === "tuple"
  );
}

function entryFix(entries: readonly Entries[]): Fix {
  const addressesOf = ({ awaited }: Entries): string[] => [...new Set(awaited)].map((node) => node.declaration.address);
  const addresses = [...new Set(entries.flatMap(addressesOf))];
  // Another caller may make the awaited resource wait for one of these, through an input or a provider.
  const mayLoop = entries.some(
    ({ waiter, awaited }) =>
      inputThatMayLoop(waiter, awaited) ||
      (feedsOutput(waiter) && awaited.some((node) => !sharesProvider(node, waiter))),
  );
  return {
    ...titled("fix.add-depends-on", { addresses: listed(addresses, 1) }),
    review: entries.map(({ waiter, awaited }) => reviewOf(waiter, awaited)).find((note) => note !== undefined),
    ...(mayLoop && { basis: entries.flatMap((each) => [each.waiter.localAddress, ...addressesOf(each)]).join() }),
    edits: () => entries.flatMap((each) => addDependsOn(each.waiter.declaration.block, addressesOf(each), each.why)),
  };
}

/** `waiter` waits for every provider configuration that `node` waits for. */
function sharesProvider(node: Node, waiter: Node): boolean {
  const before = reachedFrom(waiter, "waitsFor");
  return [...reachedFrom(node, "waitsFor")].every((each) => each.kind !== "provider" || before.has(each));
}

function reviewOf(waiter: Node, awaited: readonly Node[]): Message | undefined {
  const { address } = waiter.declaration;
  const input = inputThatMayLoop(waiter, awaited);
  const inheriting = createsFirst(waiter) ? awaited.find((node) => !createsFirst(node)) : undefined;
  if (!input && !inheriting) return undefined;
  return sentences(
    input && say("hidden-dependency.review", { address, input: input.declaration.address }),
    inheriting && say("hidden-dependency.review-creates-first", { address, awaited: inheriting.declaration.address }),
  );
}

/** Terraform passes `create_before_destroy` on to all that a resource waits for. */
function createsFirst(node: Node): boolean {
  return [node, ...reachedFrom(node, "awaitedBy")].some((each) => each.kind === "resource" && setsCreateFirst(each));
}

/** A query, so that other edits to those blocks do not run the rule again. */
const setsCreateFirst = query(({ declaration }: Node) => lifecycleSwitch(declaration, "create_before_destroy"));

/**
 * An input that the new entry makes the waiter wait for. If an output reads the waiter, a caller could close a cycle
 * through the two.
 */
function inputThatMayLoop(waiter: Node, awaited: readonly Node[]): Node | undefined {
  if (!isForCallers(waiter.use) || !feedsOutput(waiter)) return undefined;
  const before = reachedInModule(waiter, "waitsFor", "variable");
  return awaited
    .flatMap((node) => reachedInModule(node, "waitsFor", "variable"))
    .find((input) => !before.includes(input));
}

function feedsOutput(node: Node): boolean {
  return reachedInModule(node, "awaitedBy", "output").length > 0;
}

function reachedInModule(from: Node, direction: "waitsFor" | "awaitedBy", kind: Node["kind"]): Node[] {
  const { use } = from;
  const isInside = (node: Node): boolean => node.use.prefix.startsWith(use.prefix);
  return [...reachedFrom(from, direction, isInside)].filter((node) => node.kind === kind && node.use === use);
}
