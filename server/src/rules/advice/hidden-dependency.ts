import type { Ordering } from "../../catalog/kinds/ordering";
import { lifecycleSwitch } from "../../changes/lifecycle";
import { addDependsOn } from "../../edits/insert";
import type { Node } from "../../graph/graph";
import { reachedFrom, reaches } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import { listed } from "../../messages/listed";
import { fromRow, type Message, say, sentences } from "../../messages/say";
import { query } from "../../query/query";
import { isCalledByExample, isForCallers } from "../../resolve/callers";
import type { Caller, ModuleUse } from "../../resolve/module-use";
import { attributeOf } from "../../syntax/query";
import { groupedBy } from "../../text/groups";
import { isJson } from "../../text/span";
import { titled } from "../fix-title";
import type { BlockRule, Fix, Note, Report, Root } from "../rule";
import { adviceAcrossModules, callAround } from "./across-modules";
import { noteOnTargetedStep } from "./first-steps";
import { infoReasonFor } from "./info-reasons";
import type { MissingOrder } from "./missing-orders";
import { pauseAfter } from "./pause-after";
import { isBeside, type Lack, lacksOf, ordersReportedWith } from "./shared-findings";

const MOST_RELATED = 20;

export const hiddenDependency: BlockRule = {
  code: "hidden-dependency",
  severity: "warning",
  summary: say("hidden-dependency.summary"),
  scope: "block",
  appliesTo: ({ kind, type }, _, catalog) => kind === "resource" && catalog.rowsFor("ordering", type).length > 0,

  *check(waiter, root) {
    const reported = lacksOf(waiter, root)
      .map((lack): Shared => ({ lack, alike: ordersReportedWith(root, lack) }))
      .filter(({ alike }) => alike.length > 0);
    // One block may lack several of a kind, such as a namespace for each instance. Across modules, each has its own advice.
    const byCause = groupedBy(reported, ({ lack }) => (isBeside(lack) ? lack[0].ordering.why : lack));
    for (const [first, ...rest] of byCause.values()) if (first) yield reportOn(root, [first, ...rest]);
  },
};

/** What the first waiter lacks, with one order for each waiter that lacks the same. */
interface Shared {
  readonly lack: Lack;
  readonly alike: readonly MissingOrder[];
}

/** The entries that one waiter needs in its `depends_on`. */
interface Entries {
  readonly waiter: Node;
  readonly awaited: readonly Node[];
  readonly why: string;
}

function awaitedIn(shared: readonly Shared[]): Node[] {
  return withoutImplied([...new Set(shared.flatMap(({ lack }) => lack.map((order) => order.awaited)))]);
}

function entriesFor(shared: readonly Shared[]): Entries[] {
  const orders = shared.flatMap((each) => each.alike.map((order) => ({ order, each })));
  return [...groupedBy(orders, ({ order }) => order.waiter)].map(([waiter, own]) => ({
    waiter,
    awaited: awaitedIn(own.map(({ each }) => each))
      .filter(({ use }) => use === waiter.use)
      .map((node) => pauseAfter(node, waiter) ?? node),
    why: own[0]?.order.ordering.why ?? "",
  }));
}

/** Who waits for what in one finding, and where it stands. */
interface Subject {
  readonly ordering: Ordering;
  readonly waiter: Node;
  /** The other resources that lack the same. */
  readonly more: readonly Node[];
  readonly awaited: readonly Node[];
  /** Those of the awaited that are in the waiter's module. */
  readonly beside: readonly Node[];
  /** The first order whose awaited resource is in another module. */
  readonly apart: MissingOrder | undefined;
  /** The call that is marked in place of the waiter. */
  readonly caller: Caller | undefined;
  readonly place: ModuleUse;
}

function reportOn(root: Root, shared: readonly [Shared, ...Shared[]]): Report {
  const entries = entriesFor(shared);
  const subject = subjectOf(root, shared, entries);
  const { waiter, caller, place } = subject;
  const orders = [...shared.flatMap(({ lack }) => lack), ...shared.flatMap(({ alike }) => alike)];
  const infoReason = infoReasonFor(
    root,
    targetedLast(root, orders, waiter, ({ awaited }) => awaited),
    place,
  );
  return {
    use: place,
    ...(infoReason && { severity: "info" }),
    span: (caller?.call ?? waiter.declaration).block.header,
    mayRepeat: caller !== undefined,
    message: sentences(messageOn(root, subject), infoReason),
    related: notesOn(subject, entries),
    fixes: canAdd(entries, subject) ? [entryFix(entries)] : [],
  };
}

/** A message names only the first few, which should be those that no earlier step creates. */
function targetedLast<T>(root: Root, items: readonly T[], waiter: Node, nodeOf: (item: T) => Node): T[] {
  const targeted = items.filter((item) => noteOnTargetedStep(root, [nodeOf(item)], waiter));
  return [...items.filter((item) => !targeted.includes(item)), ...targeted];
}

function subjectOf(root: Root, shared: readonly [Shared, ...Shared[]], entries: readonly Entries[]): Subject {
  const [{ waiter, ordering }] = shared[0].lack;
  const { use } = waiter;
  const awaited = targetedLast(root, awaitedIn(shared), waiter, (node) => node);
  const beside = awaited.filter((node) => node.use === use);
  const apart = shared
    .flatMap(({ lack }) => lack)
    .find((order) => order.awaited.use !== use && awaited.includes(order.awaited));
  const caller = apart && beside.length === 0 ? callToMark(apart) : undefined;
  const more = entries.slice(1).map((each) => each.waiter);
  return { ordering, waiter, more, awaited, beside, apart, caller, place: caller?.use ?? use };
}

function messageOn(root: Root, subject: Subject): Message {
  const { ordering, waiter, more, awaited, beside, apart, place } = subject;
  const [pause] = awaited.flatMap((node) => pauseAfter(node, waiter) ?? []);
  const areAllApart = apart !== undefined && beside.length === 0;
  return sentences(
    say("hidden-dependency.no-wait", {
      address: nameOf(waiter, place),
      awaited: listed(awaited.map((node) => nameOf(node, place))),
    }),
    fromRow(ordering.why),
    (apart || awaited.length > 1 || !pause) && adviceOn(root, subject),
    pause && say("hidden-dependency.through-pause", { pause: nameOf(pause, place) }),
    !!ordering.hint && !(areAllApart && ordering.firstUse) && fromRow(ordering.hint),
    more.length > 0 &&
      say(awaited.length > 1 ? "hidden-dependency.more-waiters-of-several" : "hidden-dependency.more-waiters", {
        count: more.length,
      }),
  );
}

function adviceOn({ graph }: Root, { awaited, beside, apart, place }: Subject): Message {
  if (!apart) return say("hidden-dependency.add", { count: beside.length });
  const across = adviceAcrossModules(graph, apart, place);
  if (beside.length === 0) return across;
  const own = say("hidden-dependency.add-own", {
    own: listed(beside.map((node) => nameOf(node, place))),
    count: awaited.length - beside.length,
    other: nameOf(apart.awaited, place),
  });
  return sentences(own, across);
}

function notesOn({ awaited, more, caller, place }: Subject, entries: readonly Entries[]): Note[] {
  const notes = (
    id: "hidden-dependency.comes-first" | "hidden-dependency.waiter-too",
    nodes: readonly Node[],
  ): Note[] =>
    nodes.slice(0, MOST_RELATED).map((node) => ({
      span: node.declaration.block.header,
      message: say(id, { address: nameOf(node, place) }),
    }));
  const unmarked = caller ? entries.map(({ waiter }) => waiter) : more;
  return [...notes("hidden-dependency.comes-first", awaited), ...notes("hidden-dependency.waiter-too", unmarked)];
}

function canAdd(entries: readonly Entries[], { beside, apart }: Subject): boolean {
  const waiters = entries.map(({ waiter }) => waiter);
  const awaited = entries.flatMap((each) => each.awaited);
  return !apart && beside.length > 0 && waiters.every(takesEntries) && !waitsForAny(awaited, waiters);
}

/** What an example or a test leaves out at its call is no fault of the module. */
function callToMark(order: MissingOrder): Caller | undefined {
  const caller = callAround(order);
  return order.ordering.firstUse || (!caller?.use.caller && isCalledByExample(order.waiter.use)) ? caller : undefined;
}

/** Drops each node that another of them waits for, since a `depends_on` entry for it would be redundant. */
function withoutImplied(nodes: readonly Node[]): Node[] {
  const upstreams = nodes.length > 1 ? nodes.map((node) => reachedFrom(node, "waitsFor")) : [];
  const last = nodes.filter((node) => !upstreams.some((upstream) => upstream.has(node)));
  return last.length > 0 ? last : [...nodes];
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
