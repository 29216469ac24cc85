import { bundledCatalog } from "../../catalog/catalog";
import type { Edge, Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import type { ModuleUse } from "../../resolve/module-use";
import { nameSpanOf } from "../../syntax/query";
import type { Plan } from "../../values/plan";
import { type UnknownArgument, unknownArguments } from "../../values/walk/deferral";
import type { ModuleInstance } from "../../values/walk/module-instance";
import type { BlockRule } from "../rule";
import { reportOf } from "./wording";

export const stackBoundary: BlockRule = {
  code: "stack-boundary",
  severity: "warning",
  summary: say("stack-boundary.summary"),
  scope: "block",
  appliesTo: ({ kind, block }) => kind === "provider" && !block.broken,

  *check(node, { plan }) {
    const {
      use,
      declaration: { block, address },
    } = node;
    const probe = ({ evaluation, scope }: ModuleInstance): UnknownArgument[] | undefined => {
      const open = evaluation.cell(() => [...unknownArguments(block, scope)], []).get();
      return open.length > 0 ? open : undefined;
    };
    const sighting = plan.search(use, probe);
    const [first, ...others] = sighting?.found ?? [];
    if (!sighting || !first) return;
    const { trail } = first.value;
    const names = listed([...new Set(sighting.found.map(({ attribute }) => attribute.name))]);
    const user = node.awaitedBy.find(({ kind, from }) => kind === "provider" && needsApiAtPlan(plan, from))?.from;
    const message = sentences(say("stack-boundary.unknown", { address, names }), consequenceOf(user, use));
    const report = reportOf({ use, span: first.attribute.value, message, trail, certainty: sighting.certainty() });
    const related = [
      ...(user ? [{ span: user.declaration.block.header, message: say("stack-boundary.needs-provider") }] : []),
      ...(report.related ?? []),
      ...others.map(({ attribute }) => ({
        span: nameSpanOf(attribute),
        message: say("stack-boundary.unknown-too", { name: attribute.name }),
      })),
    ];
    yield { ...report, related, ...(!user && { severity: "info" }) };
  },
};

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

function consequenceOf(user: Node | undefined, use: ModuleUse): Message {
  if (!user) return say("stack-boundary.may-fail");
  const fails = say("stack-boundary.fails", { address: nameOf(user, use) });
  return sentences(fails, user.kind === "data" ? say("stack-boundary.defer") : say("stack-boundary.later-root"));
}
