import { bundledCatalog } from "../../catalog/catalog";
import type { Edge, Node } from "../../graph/graph";
import { reachedFrom, walk } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import { nameSpanOf } from "../../syntax/query";
import { stepsOf } from "../../values/domain/trail";
import type { Plan, SearchResult } from "../../values/plan";
import { type UnknownArgument, unknownArguments } from "../../values/walk/deferral";
import { definedAlike, definerOf } from "../advice/definers";
import { noteOnTargetedStep } from "../advice/first-steps";
import type { BlockRule, Note, Report, Root } from "../rule";
import { noteOnUnusedCode } from "../unused-code";
import { isNewInChange, isSwitched, isUnknownOnceDeployed, mayBeDeployed } from "./first-plan";
import { reportOf } from "./wording";

const MOST_USERS = 20;

export const stackBoundary: BlockRule = {
  code: "stack-boundary",
  severity: "warning",
  summary: say("stack-boundary.summary"),
  scope: "block",
  appliesTo: ({ kind, type, block }, _, catalog) =>
    !block.broken && (kind === "provider" || (kind === "resource" && catalog.rowsFor("definition", type).length > 0)),
  check: (node, root) => (node.kind === "provider" ? unknownProvider(node, root) : undefinedKind(node, root)),
};

/** One finding for the provider, since all that needs it has the same cause and the same cure. */
function* unknownProvider(provider: Node, root: Root): Generator<Report> {
  const [{ use, declaration }, { plan }] = [provider, root];
  const sighting = unknownsOf(plan, provider);
  const [first, ...others] = sighting?.found ?? [];
  if (!sighting || !first) return;
  const names = listed([...new Set(sighting.found.map(({ attribute }) => attribute.name))]);
  const needing = provider.awaitedBy.flatMap(({ kind, from }) =>
    kind === "provider" && needsApiAtPlan(plan, from) ? from : [],
  );
  const failsNow = needing.length > 0 && isUnknownOnceDeployed(root, provider);
  const users = failsNow ? needing : needing.filter((each) => !isSwitched(each));
  // A resource is named first, because the cure for a data source would leave it failing.
  const user = users.find(({ kind }) => kind === "resource") ?? users[0];
  const more = users.filter((each) => each !== user);

  const { trail } = first.value;
  const source = trail && stepsOf(trail).find(({ role }) => role === "source")?.subject;
  const message = sentences(
    source
      ? say("stack-boundary.unknown-from", { address: declaration.address, names, source })
      : say("stack-boundary.unknown", { address: declaration.address, names }),
    user
      ? say(failsNow ? "stack-boundary.fails-now" : "stack-boundary.fails", { address: nameOf(user, use) })
      : say("stack-boundary.may-fail"),
    more.length > 0 && say("stack-boundary.more-users", { count: more.length }),
    user && cureFor(user),
  );
  const report = reportOf({ use, span: first.attribute.value, message, trail, certainty: sighting.certainty() });
  const related = [
    ...(user ? [user, ...more.slice(0, MOST_USERS)].map(noteOn) : []),
    ...(report.related ?? []),
    ...others.map(({ attribute }) => ({
      span: nameSpanOf(attribute),
      message: say("stack-boundary.unknown-too", { name: attribute.name }),
    })),
  ];
  const failsFirst = !failsNow && user?.kind === "resource" && !mayBeDeployed(root);
  const doubt = failsFirst
    ? (noteOnUnusedCode(root, use) ??
      noteOnTargetedStep(
        root,
        [...reachedFrom(provider, "waitsFor")].filter(({ kind }) => kind === "resource"),
        user,
      ))
    : undefined;
  const severity = failsNow || (failsFirst && !doubt) ? "warning" : "info";
  yield { ...report, message: sentences(report.message, doubt), related, severity };
}

function* undefinedKind(node: Node, root: Root): Generator<Report> {
  const { use, declaration, waitsFor } = node;
  const definer = definerOf(node, root);
  // Where the provider itself is unknown, that is reported, and has the same cure.
  if (!definer || waitsFor.some(({ kind, to }) => kind === "provider" && unknownsOf(root.plan, to))) return;
  const failsNow = isNewInChange(root, definer);
  const [first, ...more] = definedAlike(node, root).filter(
    (each) => !each.use.downloaded && (failsNow || !isSwitched(each)),
  );
  if (first !== node) return;
  const address = nameOf(definer, use);
  yield {
    use,
    span: declaration.block.header,
    severity: failsNow ? "warning" : "info",
    message: sentences(
      say("stack-boundary.needs-definition", { address: declaration.address, definer: address }),
      more.length > 0 && say("stack-boundary.more-users", { count: more.length }),
      say("stack-boundary.after-definition", { definer: address }),
    ),
    related: [
      { span: definer.declaration.block.header, message: say("stack-boundary.defined-here", { address }) },
      ...more.slice(0, MOST_USERS).map(noteOn),
    ],
  };
}

function unknownsOf(plan: Plan, { use, declaration }: Node): SearchResult<UnknownArgument[]> | undefined {
  return plan.search(use, ({ evaluation, scope }) => {
    const open = evaluation.cell(() => [...unknownArguments(declaration.block, scope)], []).get();
    return open.length > 0 ? open : undefined;
  });
}

function needsApiAtPlan(plan: Plan, node: Node): boolean {
  const isData = node.kind === "data";
  const type = isData ? `data.${node.type}` : node.type;
  return (
    bundledCatalog.hasTrait(type, "needs-api-at-plan") &&
    plan.mayHaveInstances(node) &&
    !(isData && mayWait(plan, node))
  );
}

/** The data source is deferred until apply, or may be, because it reads from a module that is out of sight. */
function mayWait(plan: Plan, data: Node): boolean {
  const follows = ({ kind }: Edge): boolean => kind !== "provider";
  return plan.isDeferred(data) || [...walk(data, "waitsFor", follows).keys()].some(({ opaque }) => opaque);
}

function cureFor({ kind }: Node): Message {
  return kind === "data" ? say("stack-boundary.defer") : say("stack-boundary.later-root");
}

function noteOn({ declaration }: Node): Note {
  return { span: declaration.block.header, message: say("stack-boundary.needs-provider") };
}
