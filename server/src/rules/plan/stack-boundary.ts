import { bundledCatalog } from "../../catalog/catalog";
import type { Edge, Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import { nameSpanOf } from "../../syntax/query";
import { groupedBy } from "../../text/groups";
import type { Plan, SearchResult } from "../../values/plan";
import { type UnknownArgument, unknownArguments } from "../../values/walk/deferral";
import { definedAlike, definerOf } from "../advice/definers";
import type { BlockRule, Note, Report, Root } from "../rule";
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

function* unknownProvider(provider: Node, { plan }: Root): Generator<Report> {
  const { use, declaration } = provider;
  const sighting = unknownsOf(plan, provider);
  const [first, ...others] = sighting?.found ?? [];
  if (!sighting || !first) return;
  const names = listed([...new Set(sighting.found.map(({ attribute }) => attribute.name))]);
  const problem = { trail: first.value.trail, certainty: sighting.certainty() };
  const users = provider.awaitedBy.flatMap(({ kind, from }) =>
    kind === "provider" && needsApiAtPlan(plan, from) ? from : [],
  );

  // Each data source has a cure of its own. The resources of a module move together, so they share one finding.
  const editable = users.filter((user) => !user.use.downloaded);
  for (const [user, ...more] of groupedBy(editable, (each) => (each.kind === "data" ? each : each.use)).values()) {
    if (!user) continue;
    const message = sentences(
      say("stack-boundary.needs-values", { address: user.localAddress, provider: nameOf(provider, user.use), names }),
      cureFor(user),
      more.length > 0 && say("stack-boundary.more-users", { count: more.length }),
    );
    const report = reportOf({ ...problem, use: user.use, span: user.declaration.block.header, message });
    const cause = {
      span: first.attribute.value,
      message: say("stack-boundary.unknown-here", { name: first.attribute.name }),
    };
    yield { ...report, related: [cause, ...(report.related ?? []), ...more.slice(0, MOST_USERS).map(noteOn)] };
  }

  const [user] = users;
  const message = sentences(
    say("stack-boundary.unknown", { address: declaration.address, names }),
    user ? say("stack-boundary.fails", { address: nameOf(user, use) }) : say("stack-boundary.may-fail"),
    user && cureFor(user),
  );
  const report = reportOf({ ...problem, use, span: first.attribute.value, message });
  const related = [
    ...(user ? [noteOn(user)] : []),
    ...(report.related ?? []),
    ...others.map(({ attribute }) => ({
      span: nameSpanOf(attribute),
      message: say("stack-boundary.unknown-too", { name: attribute.name }),
    })),
  ];
  yield { ...report, related, ...((!user || editable.length > 0) && { severity: "info" }) };
}

function* undefinedKind(node: Node, root: Root): Generator<Report> {
  const { use, declaration, waitsFor } = node;
  const definer = definerOf(node, root);
  // Where the provider itself is unknown, that is reported, and has the same cure.
  if (!definer || waitsFor.some(({ kind, to }) => kind === "provider" && unknownsOf(root.plan, to))) return;
  const [first, ...more] = definedAlike(node, root);
  if (!first) return;
  const address = nameOf(definer, use);
  yield {
    use,
    span: declaration.block.header,
    message: sentences(
      say("stack-boundary.needs-definition", { address: declaration.address, definer: address }),
      say("stack-boundary.after-definition"),
      more.length > 0 && say("stack-boundary.more-users", { count: more.length }),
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
  const type = isData ? `data.${node.declaration.type}` : node.declaration.type;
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
