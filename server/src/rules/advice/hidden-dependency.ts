import type { Ordering } from "../../catalog/kinds/ordering";
import type { Node } from "../../graph/graph";
import { reachedFrom } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import { listed } from "../../messages/listed";
import { fromRow, type Message, say, sentences } from "../../messages/say";
import { isCalledByExample } from "../../resolve/callers";
import type { Caller, ModuleUse } from "../../resolve/module-use";
import { groupedBy } from "../../text/groups";
import type { BlockRule, Note, Report, Root } from "../rule";
import { adviceAcrossModules, callAround } from "./across-modules";
import { type Entries, fixesAdding } from "./entry-fix";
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
    fixes: !subject.apart && subject.beside.length > 0 ? fixesAdding(entries) : [],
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
