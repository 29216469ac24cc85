import { lifecycleSwitch } from "../../changes/lifecycle";
import { addDependsOn } from "../../edits/insert";
import type { Graph, Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import { listed } from "../../messages/listed";
import { fromRow, type Message, say, sentences } from "../../messages/say";
import { isForCallers } from "../../resolve/callers";
import { attributeOf } from "../../syntax/query";
import { isJson } from "../../text/span";
import { titled } from "../fix-title";
import type { BlockRule, Fix, Note, Report } from "../rule";
import { adviceAcrossModules, callAround } from "./across-modules";
import type { MissingOrder } from "./missing-orders";
import { type Lack, lacksOf, ordersReportedWith } from "./shared-findings";

const MOST_RELATED = 20;

export const hiddenDependency: BlockRule = {
  code: "hidden-dependency",
  severity: "warning",
  summary: say("hidden-dependency.summary"),
  scope: "block",
  appliesTo: ({ kind, type }, _, catalog) => kind === "resource" && catalog.rowsFor("ordering", type).length > 0,

  *check(waiter, root) {
    for (const lack of lacksOf(waiter, root)) {
      const alike = ordersReportedWith(root, lack);
      if (alike.length > 0) yield reportOn(root.graph, lack, alike);
    }
  },
};

/** `orders` are those of the first waiter, and `alike` has one for each waiter. */
function reportOn(graph: Graph, orders: Lack, alike: readonly MissingOrder[]): Report {
  const [{ waiter, ordering }] = orders;
  const waiters = alike.map((order) => order.waiter);
  const { use, declaration } = waiter;
  const awaited = withoutImplied([...new Set(orders.map((order) => order.awaited))]);
  const beside = awaited.filter((node) => node.use === use);
  const apart = orders.find((order) => order.awaited.use !== use && awaited.includes(order.awaited));
  const across = beside.length === 0 ? apart : undefined;
  const caller = across && ordering.firstUse ? callAround(across) : undefined;
  const place = caller?.use ?? use;
  const advice = across
    ? adviceAcrossModules(graph, across, place)
    : say("hidden-dependency.add", { count: beside.length });
  const what = say("hidden-dependency.no-wait", {
    address: nameOf(waiter, place),
    awaited: listed(awaited.map((node) => nameOf(node, place))),
  });
  const more = waiters.slice(1);
  const noteOn = (id: "hidden-dependency.comes-first" | "hidden-dependency.waiter-too", node: Node): Note => ({
    span: node.declaration.block.header,
    message: say(id, { address: nameOf(node, place) }),
  });
  return {
    use: place,
    span: (caller?.call ?? declaration).block.header,
    mayRepeat: caller !== undefined,
    message: sentences(
      what,
      fromRow(ordering.why),
      advice,
      !!ordering.hint && !(across && ordering.firstUse) && fromRow(ordering.hint),
      more.length > 0 && say("hidden-dependency.more-waiters", { count: more.length }),
    ),
    related: [
      ...awaited.slice(0, MOST_RELATED).map((node) => noteOn("hidden-dependency.comes-first", node)),
      ...(caller ? waiters : more).slice(0, MOST_RELATED).map((node) => noteOn("hidden-dependency.waiter-too", node)),
    ],
    fixes: beside.length > 0 && waiters.every(takesEntries) ? [entryFix(alike, beside)] : [],
  };
}

/** Drops each node that another of them waits for, since a `depends_on` entry for it would be redundant. */
function withoutImplied(nodes: readonly Node[]): Node[] {
  const upstreams = nodes.length > 1 ? nodes.map((node) => walk(node, "waitsFor")) : [];
  const last = nodes.filter((node) => !upstreams.some((upstream) => upstream.has(node)));
  return last.length > 0 ? last : [...nodes];
}

function takesEntries({ declaration: { block, overrides } }: Node): boolean {
  return (
    !isJson(block) && overrides.length === 0 && (attributeOf(block, "depends_on")?.value.kind ?? "tuple") === "tuple"
  );
}

function entryFix(orders: readonly MissingOrder[], awaited: readonly Node[]): Fix {
  const waiters = orders.map(({ waiter }) => waiter);
  const addresses = awaited.map((node) => node.declaration.address);
  // Another caller may make the awaited resource wait for one of these, through an input or a provider.
  const mayLoop = waiters.some(
    (waiter) =>
      inputThatMayLoop(waiter, awaited) ||
      (feedsOutput(waiter) && awaited.some((node) => !sharesProvider(node, waiter))),
  );
  return {
    ...titled("fix.add-depends-on", { addresses: listed(addresses, 1) }),
    review: waiters.map((waiter) => reviewOf(waiter, awaited)).find((note) => note !== undefined),
    ...(mayLoop && { basis: [...addresses, ...waiters.map(({ localAddress }) => localAddress)].join() }),
    edits: () =>
      orders.flatMap(({ waiter, ordering }) => addDependsOn(waiter.declaration.block, addresses, ordering.why)),
  };
}

/** `waiter` waits for every provider configuration that `node` waits for. */
function sharesProvider(node: Node, waiter: Node): boolean {
  const before = walk(waiter, "waitsFor");
  return [...walk(node, "waitsFor").keys()].every((each) => each.kind !== "provider" || before.has(each));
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
  return [node, ...walk(node, "awaitedBy").keys()].some(
    ({ kind, declaration }) => kind === "resource" && lifecycleSwitch(declaration, "create_before_destroy"),
  );
}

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
  return [...walk(from, direction, undefined, isInside).keys()].filter(
    (node) => node.kind === kind && node.use === use,
  );
}
