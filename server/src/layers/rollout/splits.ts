/** The points that one apply may not get past, where one needs `-target` or, better, a second stack. */
import type { Edge, Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { listed } from "../../messages/listed";
import { say } from "../../messages/say";
import { repetitionOf } from "../../module/declaration";
import { attributesWithin } from "../../syntax/query";
import type { Span } from "../../text/span";
import { stepsOf } from "../../values/domain/trail";
import type { Trail } from "../../values/domain/value";
import { hasUnknown } from "../../values/plan";
import { consumptionsOf, isConditional, mayBeAwaited } from "../consumers";
import { isAbsent, type LabelContext } from "../context";
import { meets } from "../matching-rows";
import { readersOf, readsAt, readsOf } from "../reads";
import type { Finding } from "./findings";
import type { Location, Split } from "./shape";
import { blockedBy, manualStepOf, sourcesIn } from "./tasks";

export interface FoundSplit {
  readonly split: Split;
  /** The block that must wait for a later apply. */
  readonly held: Node;
  /** Whether this error is gone once the stack is split. */
  resolves?(error: Finding): boolean;
}

interface Cause extends Pick<Split, "cause" | "reason" | "first" | "required"> {
  /** The block that the split is listed under. */
  readonly at: Node;
  /** Where that is another block. */
  readonly held?: Node;
}

export function splitsOf(context: LabelContext, locate: (span: Span) => Location): FoundSplit[] {
  const causes = context.graph.nodes.flatMap((node) =>
    node.kind === "provider"
      ? (providerCause(node, context) ?? [])
      : [instancesCause(node, context) ?? [], manualCause(node, context) ?? []].flat(),
  );
  return causes.map(({ at, held = at, ...cause }) => {
    const { use, declaration } = at;
    const split = { address: use.prefix + declaration.address, ...cause, ...locate(declaration.block.header) };
    const repetition = cause.cause === "unknown-instances" ? repetitionOf(declaration) : undefined;
    if (!repetition) return { split, held };
    const { file, line } = locate(repetition.value);
    // The finding may stand at the caller's argument, and point to the count or for_each from there.
    const resolves = (error: Finding): boolean =>
      ["count-unknown", "for-each-unknown"].includes(error.code) &&
      [error, ...error.related].some((each) => each.file === file && each.line === line);
    return { split, held, resolves };
  });
}

/** Such a split is never `required`: many providers can plan with unknown settings, and get them during the apply. */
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
  const reason = say(late.length > 0 ? "rollout.split.provider-unknown" : "rollout.split.provider-unseen", {
    resources: listed(first),
  });
  return { at: provider, cause: "provider", reason, first, required: false };
}

function instancesCause(node: Node, context: LabelContext): Cause | undefined {
  const { declaration, use, kind } = node;
  const repetition = kind === "module-end" ? undefined : repetitionOf(declaration);
  if (!repetition) return undefined;
  const result = context.plan.search(use, (instance) => instance.expansionOf(declaration).refusal);
  if (result?.found.reason !== "unknown") return undefined;
  const first = createdFor(node, repetition.name, result.found.trail, context);
  if (first.length === 0) return undefined;
  const reason = say("rollout.split.unknown-instances", { argument: repetition.name });
  return { at: node, cause: "unknown-instances", reason, first, required: result.certainty().certain };
}

/** What must exist before the argument is known. Nothing where a function such as `timestamp()` is the cause. */
function createdFor(node: Node, argument: string, trail: Trail | undefined, context: LabelContext): string[] {
  if (trail && stepsOf(trail).some(({ role, subject }) => role === "source" && subject.endsWith("()"))) return [];
  const passes = ({ kind }: Node): boolean => kind !== "resource";
  const isRead = ({ from, kind, reference }: Edge): boolean =>
    from === node ? reference?.path[0] === argument : kind === "reference" || kind === "module-end";
  // A data source is also deferred by its depends_on, which is not among its reads.
  const awaited = [...walk(node, "waitsFor", isRead, passes).keys()]
    .filter((each) => each.kind === "data" && context.plan.isDeferred(each))
    .flatMap((data) => [...walk(data, "waitsFor", ({ kind }) => kind !== "provider", passes).keys()])
    .filter((each) => each.kind === "resource" && !isAbsent(each, context));
  return [...new Set([...sourcesIn(readsAt(node, argument), context), ...awaited.map(({ address }) => address)])];
}

function manualCause(node: Node, context: LabelContext): Cause | undefined {
  const step = node.kind === "resource" && !isAbsent(node, context) ? manualStepOf(node, context) : undefined;
  if (!step) return undefined;
  const blocked = blockedBy(step, node, context);
  if (!blocked) return refusedCause(node, context);
  const first = blocked === node ? sourcesIn(readsOf(node), context) : [node.address];
  if (first.length === 0) return undefined;
  const reason = say(blocked === node ? "rollout.split.blocks-apply" : "rollout.split.other-blocks-apply", {
    address: blocked.address,
  });
  return { at: node, held: blocked, cause: "manual-step", reason, first, required: false };
}

/** The subject is ready only once a person has acted, and nothing holds its consumers back until then. */
function refusedCause(subject: Node, context: LabelContext): Cause | undefined {
  const [row] = context.catalog.rowsFor("waiter", subject.type);
  if (!row) return undefined;
  // If a resource such as aws_acm_certificate_validation waits for it, the split is reported there.
  if (readersOf(subject, "").some((each) => each.type === row.waiter && !isAbsent(each, context))) return undefined;
  const consumptions = consumptionsOf(row, subject, context);
  const consumers = [...new Set(consumptions.map(({ consumer }) => consumer))];
  const [at] = consumers;
  if (!at) return undefined;
  const isNeverReady = row.withoutWaiter !== undefined && meets(subject, row.withoutWaiter.when, context);
  const required =
    isNeverReady && consumptions.some((consumption) => !isConditional(consumption) && !mayBeAwaited(row, consumption));
  const id = `rollout.split.too-soon.${consumers.length > 1 ? "several" : "one"}${required ? "" : "-perhaps"}` as const;
  const reason = say(id, {
    consumers: listed(consumers.map(({ address }) => address)),
    address: subject.address,
    tooSoon: row.tooSoon,
  });
  return { at, cause: "manual-step", reason, first: [subject.address], required };
}
