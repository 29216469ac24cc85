import { NEEDS_API_AT_PLAN } from "../../catalog/data-sources";
import { matcherOf } from "../../catalog/rows";
import type { Edge, Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import { listed } from "../../messages/listed";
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
  summary: "A provider is configured from values known only after apply.",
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
    const message = `${address} takes ${names} from values known only after apply. ${consequenceOf(user, use)}`;
    const report = reportOf({ use, span: first.attribute.value, message, trail, certainty: sighting.certainty() });
    const related = [
      ...(user ? [{ span: user.declaration.block.header, message: "This needs the provider during the plan." }] : []),
      ...(report.related ?? []),
      ...others.map(({ attribute }) => ({
        span: nameSpanOf(attribute),
        message: `${attribute.name} is unknown too.`,
      })),
    ];
    yield { ...report, related, ...(!user && { severity: "info" }) };
  },
};

const asksApi = matcherOf(NEEDS_API_AT_PLAN);

function needsApiAtPlan(plan: Plan, node: Node): boolean {
  const isData = node.kind === "data";
  const type = isData ? `data.${node.declaration.type}` : node.declaration.type;
  return asksApi(type) && plan.mayHaveInstances(node) && !(isData && mayWait(plan, node));
}

/** What a data source reads from a module out of sight may delay it too. */
function mayWait(plan: Plan, data: Node): boolean {
  const follows = ({ kind }: Edge): boolean => kind !== "provider";
  return plan.isDeferred(data) || [...walk(data, "waitsFor", follows).keys()].some(({ opaque }) => opaque);
}

function consequenceOf(user: Node | undefined, use: ModuleUse): string {
  if (!user)
    return "The first plan runs without them, and so does any that replaces their source. If that fails, move what uses this provider to a later root.";
  const fails = `${nameOf(user, use)} needs them during the plan, so the first plan fails.`;
  return user.kind === "data"
    ? `${fails} Name their source in its depends_on, so that it is read at apply.`
    : `${fails} Move it to a later root that reads these values with a data source.`;
}
