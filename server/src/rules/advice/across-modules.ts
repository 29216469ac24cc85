/** Where to report a missing order between two modules, and how to pass it from one to the other. */
import { firstPathsOf } from "../../catalog/routes";
import type { Graph, Node } from "../../graph/graph";
import { shortestPath, walk } from "../../graph/paths";
import { type Message, say } from "../../messages/say";
import { callersOf } from "../../resolve/module-tree";
import type { Caller } from "../../resolve/module-use";
import type { MissingOrder } from "./missing-orders";
import { originsOf, writtenAt } from "./origins";

/** The outermost call that holds the waiter and not the awaited resource. */
export function callAround({ waiter, awaited }: MissingOrder): Caller | undefined {
  return callersOf(waiter.use).findLast(
    ({ use, address }) => !awaited.use.prefix.startsWith(`${use.prefix}${address}.`),
  );
}

/** The nodes through which the waiter reads what the two share. */
function carriersOf(graph: Graph, { ordering, waiter, shared }: MissingOrder): Node[] {
  if (shared) return shortestPath(waiter, shared)?.map(({ to }) => to) ?? [];
  return firstPathsOf(ordering.routes[0] ?? "")
    .flatMap((path) => writtenAt(waiter.declaration.block, path))
    .flatMap((expression) => originsOf(graph, waiter.use, expression))
    .flatMap(({ carrier }) => carrier ?? []);
}

/**
 * Advises passing the order through an input or output, because `depends_on` on a call would hold back the whole
 * module.
 */
export function adviceAcrossModules(graph: Graph, order: MissingOrder): Message {
  const { waiter, awaited } = order;
  const { address } = waiter.declaration;
  const steps = carriersOf(graph, order);
  const entry = `depends_on = [${awaited.declaration.address}]`;
  const output = steps.find(({ kind, use }) => kind === "output" && use === awaited.use);
  if (output && !walk(awaited, "waitsFor").has(output))
    return say("hidden-dependency.add-to-output", {
      entry,
      output: output.declaration.name,
      call: awaited.use.prefix.slice(0, -1),
    });
  const inputs = steps.filter(({ kind, use }) => kind === "variable" && !awaited.use.prefix.startsWith(use.prefix));
  const isBelowAwaited = waiter.use.prefix.startsWith(awaited.use.prefix);
  const input = isBelowAwaited ? inputs.find(({ use }) => use.caller?.use === awaited.use) : inputs[0];
  if (input) {
    const names = { input: input.declaration.name, call: input.use.prefix.slice(0, -1) };
    return awaited.use === input.use.caller?.use
      ? say("hidden-dependency.input-reads", { ...names, awaited: awaited.declaration.address })
      : say("hidden-dependency.input-from-output", { ...names, entry, otherCall: awaited.use.prefix.slice(0, -1) });
  }
  return isBelowAwaited
    ? say("hidden-dependency.new-input", { call: waiter.use.prefix.slice(0, -1), awaited: awaited.address, address })
    : say("hidden-dependency.new-output", { call: awaited.use.prefix.slice(0, -1), entry, address });
}
