/** Where to report a missing order between two modules, and how to pass it from one to the other. */

import { firstPathsOf, stepsOf } from "../../catalog/routes";
import type { Graph, Node } from "../../graph/graph";
import { reachedFrom, reaches, shortestPath } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import { type Message, say, sentences } from "../../messages/say";
import { expanderOf } from "../../module/declaration";
import { callersOf } from "../../resolve/module-tree";
import type { Caller, ModuleUse } from "../../resolve/module-use";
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
  const side = ordering.awaited.find(({ types }) => types.includes(awaited.type));
  const [own, theirs] = [ordering.routes[0], side?.routes[0]].map((route = "") => {
    const [path, another] = stepsOf(route).flatMap((steps) => steps.flatMap(({ paths }) => paths));
    return another === undefined ? path : undefined;
  });
  return ordering.firstUse && !ordering.between && own && theirs ? { own, theirs } : undefined;
}

/** An output that reads what the two share from the awaited resource, and that a module around the waiter can read. */
export function readyOutputFor(order: MissingOrder): Node | undefined {
  const { waiter, awaited } = order;
  const path = sharedArgumentOf(order)?.theirs;
  if (!path || waiter.use.prefix.startsWith(awaited.use.prefix)) return undefined;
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

/** An output of the awaited resource's module that the waiter reads already, and that can wait for the resource. */
function outputAmong(nodes: readonly Node[], { awaited }: MissingOrder): Node | undefined {
  const output = nodes.find(({ kind, use }) => kind === "output" && use === awaited.use);
  return output && !reachedFrom(awaited, "waitsFor").has(output) ? output : undefined;
}

/** Where the order is mended. Several orders can share an output, or an input of a call. */
export function placeOfEdit(graph: Graph, order: MissingOrder): object {
  const { waiter, awaited } = order;
  const steps = waiter.use === awaited.use ? [] : carriersOf(graph, order);
  const input = steps.findLast(({ kind, use }) => kind === "variable" && !awaited.use.prefix.startsWith(use.prefix));
  return outputAmong(steps, order) ?? input ?? waiter.declaration;
}

/**
 * Advises passing the order through an input or output, because `depends_on` on a call would hold back the whole
 * module.
 */
export function adviceAcrossModules(graph: Graph, order: MissingOrder, place: ModuleUse): Message {
  const callTo = ({ prefix }: ModuleUse): string =>
    prefix.slice(prefix.startsWith(place.prefix) && prefix !== place.prefix ? place.prefix.length : 0, -1);
  const { waiter, awaited } = order;
  const { address } = waiter.declaration;
  const steps = carriersOf(graph, order);
  const entry = `depends_on = [${awaited.declaration.address}]`;
  const addTo = ({ declaration }: Node): Message =>
    say("hidden-dependency.add-to-output", { entry, output: declaration.name, call: callTo(awaited.use) });
  const output = outputAmong(steps, order);
  if (output) return addTo(output);
  const inputs = steps.filter(
    // An input that the awaited resource waits for cannot wait for it in turn.
    (step) => step.kind === "variable" && !awaited.use.prefix.startsWith(step.use.prefix) && !reaches(awaited, step),
  );
  const isBelowAwaited = waiter.use.prefix.startsWith(awaited.use.prefix);
  const input = isBelowAwaited ? inputs.find(({ use }) => use.caller?.use === awaited.use) : inputs[0];
  const argument = sharedArgumentOf(order);
  const ready = readyOutputFor(order);
  const inReach = ready?.use.caller?.use;
  const outer = inputs.find(({ use }) => use.caller?.use === inReach);
  if (argument && ready && (outer || waiter.use === inReach) && !reaches(ready, outer ?? waiter)) {
    return say("hidden-dependency.use-output", {
      argument: outer?.declaration.name ?? argument.own,
      holder: outer ? callTo(outer.use) : nameOf(waiter, place),
      output: ready.declaration.name,
      call: callTo(ready.use),
    });
  }
  if (input) {
    const names = { input: input.declaration.name, call: callTo(input.use) };
    const { declaration } = awaited;
    if (awaited.use !== input.use.caller?.use)
      return say("hidden-dependency.input-from-output", {
        ...names,
        entry,
        otherCall: callTo(awaited.use),
      });
    const start = graph.startAt(awaited.use, input.use.caller.address);
    const reads = start && reaches(awaited, start) ? "hidden-dependency.input-only" : "hidden-dependency.input-reads";
    return argument && !order.shared && !expanderOf(declaration)
      ? say("hidden-dependency.set-input", {
          ...names,
          value: `${declaration.address}.${ignoredFormOf(argument.theirs)}`,
        })
      : say(reads, { ...names, awaited: declaration.address });
  }
  const read = isBelowAwaited
    ? undefined
    : outputAmong(
        waiter.waitsFor.map(({ to }) => to),
        order,
      );
  if (read) return addTo(read);
  const advice = isBelowAwaited
    ? say("hidden-dependency.new-input", { call: callTo(waiter.use), awaited: nameOf(awaited, place), address })
    : say("hidden-dependency.new-output", { call: callTo(awaited.use), entry, address });
  return sentences(advice, orderOfCalls(graph, order));
}

/** The shorter way, where no input or output leads from one to the other yet. Nothing where it would close a cycle. */
function orderOfCalls(graph: Graph, order: MissingOrder): Message | undefined {
  const { waiter, awaited } = order;
  const [own, theirs] = [callAround(order), callAround({ ...order, waiter: awaited, awaited: waiter })];
  const holder = own ? graph.startAt(own.use, own.address) : waiter;
  const first = theirs ? graph.nodeAt(theirs.use, theirs.address) : awaited;
  if (!holder || !first || reaches(first, holder)) return undefined;
  return say("hidden-dependency.or-whole-call", {
    holder: holder.declaration.address,
    first: first.declaration.address,
  });
}
