/** The points that one apply cannot get past, where `-target` would be the stopgap and a second stack the cure. */
import type { Node } from "../../graph/graph";
import { attributeOf, attributesWithin } from "../../syntax/query";
import type { Span } from "../../text/span";
import { listed } from "../../text/words";
import { hasUnknown } from "../../values/plan";
import { isAbsent, type LabelContext } from "../context";
import { heldFactsOf } from "../holding";
import { readsAt, readsOf } from "../reads";
import type { Location, Split } from "./shape";
import { blockedBy, sourcesIn } from "./tasks";

type Cause = Pick<Split, "cause" | "reason" | "first">;

export function splitsOf(context: LabelContext, locate: (span: Span) => Location): Split[] {
  return context.graph.nodes.flatMap((node) => {
    const cause =
      node.kind === "provider"
        ? providerCause(node, context)
        : (instancesCause(node, context) ?? manualCause(node, context));
    const { use, declaration } = node;
    return cause ? { address: use.prefix + declaration.address, ...cause, ...locate(declaration.block.header) } : [];
  });
}

function providerCause(provider: Node, context: LabelContext): Cause | undefined {
  if (!provider.awaitedBy.some(({ from }) => !isAbsent(from, context))) return undefined;
  const late = attributesWithin(provider.declaration.block)
    .filter(({ value }) => context.plan.valuesOf(provider, value).some(hasUnknown))
    .map(({ name }) => name);
  const first = sourcesIn(
    readsOf(provider).filter(({ path, source }) => source.opaque || late.includes(path.at(-1) ?? "")),
    context,
  );
  if (first.length === 0) return undefined;
  const known = late.length > 0 ? "are known only after apply" : "are out of sight, and may be known only after apply";
  const reason = `It is configured from values of ${listed(first)} that ${known}. Put what uses this provider into a later stack.`;
  return { cause: "provider", reason, first };
}

function instancesCause(node: Node, context: LabelContext): Cause | undefined {
  if (!["resource", "data", "module-start"].includes(node.kind)) return undefined;
  const { block } = node.declaration;
  const repetition = attributeOf(block, "for_each") ?? attributeOf(block, "count");
  const first = repetition ? sourcesIn(readsAt(node, repetition.name), context) : [];
  if (!repetition || first.length === 0) return undefined;
  const values = context.plan.valuesOf(node, repetition.value);
  if (!values.some((value) => value.kind === "unknown" || (value.kind === "set" && hasUnknown(value))))
    return undefined;
  const reason = `Its ${repetition.name} is known only after ${listed(first)} ${first.length > 1 ? "exist" : "exists"}. Work it out from values that the plan knows, or put it into a later stack.`;
  return { cause: "unknown-instances", reason, first };
}

function manualCause(node: Node, context: LabelContext): Cause | undefined {
  if (node.kind !== "resource" || isAbsent(node, context)) return undefined;
  const step = heldFactsOf(node, context).find(({ label }) => label === "Manual-step");
  const blocked = step && blockedBy(step, node, context);
  if (!blocked) return undefined;
  const first = blocked === node ? sourcesIn(readsOf(node), context) : [node.address];
  if (first.length === 0) return undefined;
  const reason = `${blocked === node ? "It" : blocked.address} holds the apply until a person has acted. Create ${listed(first)} in an earlier stack, and nobody has to act while an apply runs.`;
  return { cause: "manual-step", reason, first };
}
