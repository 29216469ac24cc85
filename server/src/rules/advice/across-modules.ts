/** Where to report a missing order between two modules, and how to pass it from one to the other. */

import { firstPathsOf, stepsOf } from "../../catalog/routes";
import type { Graph, Node } from "../../graph/graph";
import { shortestPath, walk } from "../../graph/paths";
import { type Message, say } from "../../messages/say";
import { expanderOf } from "../../module/declaration";
import { callersOf } from "../../resolve/module-tree";
import type { Caller } from "../../resolve/module-use";
import { attributeOf, descendantsOf } from "../../syntax/query";
import { textOf } from "../../text/span";
import { ignoredFormOf } from "./ignored-changes";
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

/** The argument that the waiter could read from the awaited resource in place of its own value, such as a namespace's name. */
function sharedArgumentOf({ ordering, awaited }: MissingOrder): { own: string; theirs: string } | undefined {
  const side = ordering.awaited.find(({ types }) => types.includes(awaited.declaration.type));
  const [own, theirs] = [ordering.routes[0], side?.routes[0]].map((route = "") => {
    const [path, another] = stepsOf(route).flatMap((steps) => steps.flatMap(({ paths }) => paths));
    return another === undefined ? path : undefined;
  });
  return ordering.firstUse && own && theirs ? { own, theirs } : undefined;
}

/** An output that gives this argument of the awaited resource, and that a module around the waiter can read. */
function outputGiving(path: string, { waiter, awaited }: MissingOrder): Node | undefined {
  const outputReading = (node: Node, name: string): Node | undefined =>
    node.awaitedBy
      .map(({ from }) => from)
      .find(({ kind, declaration }) => {
        const value = kind === "output" ? attributeOf(declaration.block, "value")?.value : undefined;
        const parts = value ? descendantsOf(value) : [];
        const isBuilt = parts.some(({ kind }) => kind === "object" || kind === "for");
        return !isBuilt && value?.kind !== "template" && parts.some((part) => textOf(part).endsWith(`.${name}`));
      });
  let output = outputReading(awaited, path.split(".").at(-1) ?? "");
  while (output?.use.caller && !waiter.use.prefix.startsWith(output.use.caller.use.prefix))
    output = outputReading(output, output.declaration.name);
  return output;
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
  const argument = sharedArgumentOf(order);
  const ready = argument && !isBelowAwaited ? outputGiving(argument.theirs, order) : undefined;
  const inReach = ready?.use.caller?.use;
  const outer = inputs.find(({ use }) => use.caller?.use === inReach);
  if (argument && ready && (outer || waiter.use === inReach)) {
    return say("hidden-dependency.use-output", {
      argument: outer?.declaration.name ?? argument.own,
      holder: outer ? outer.use.prefix.slice(0, -1) : waiter.address,
      output: ready.declaration.name,
      call: ready.use.prefix.slice(0, -1),
    });
  }
  if (input) {
    const names = { input: input.declaration.name, call: input.use.prefix.slice(0, -1) };
    const { declaration } = awaited;
    if (awaited.use !== input.use.caller?.use)
      return say("hidden-dependency.input-from-output", {
        ...names,
        entry,
        otherCall: awaited.use.prefix.slice(0, -1),
      });
    return argument && !order.shared && !expanderOf(declaration)
      ? say("hidden-dependency.set-input", {
          ...names,
          value: `${declaration.address}.${ignoredFormOf(argument.theirs)}`,
        })
      : say("hidden-dependency.input-reads", { ...names, awaited: declaration.address });
  }
  return isBelowAwaited
    ? say("hidden-dependency.new-input", { call: waiter.use.prefix.slice(0, -1), awaited: awaited.address, address })
    : say("hidden-dependency.new-output", { call: awaited.use.prefix.slice(0, -1), entry, address });
}
