import { WAITERS, type Waiter } from "../../catalog/waiters";
import type { Edge, Node } from "../../graph/graph";
import { isResourceLike, walk } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import { repetitionOf } from "../../module/declaration";
import type { Reference } from "../../resolve/references";
import type { AttributeStep, Step } from "../../syntax/ast";
import { attributeOf } from "../../syntax/query";
import { isJson, spanIn, textOf } from "../../text/span";
import type { Fix, Report, Root, Rule } from "../rule";
import { isWhole } from "./missing-orders";
import { resourcesAt } from "./ties";

export const notReady: Rule = {
  code: "not-ready",
  severity: "warning",
  summary: "A resource takes another before it is ready, and skips the resource that waits for that.",

  *check(root) {
    for (const row of WAITERS) {
      const waiters = root.graph.resourcesOfType(row.waiter).filter((node) => root.plan.mayHaveInstances(node));
      const pairs = waiters.flatMap((waiter) =>
        resourcesAt(root, waiter, row.link, [row.type]).map((subject) => ({ subject, waiter })),
      );
      for (const { subject, waiter } of pairs) {
        const all = pairs.filter((pair) => pair.subject === subject).map((pair) => pair.waiter);
        if (waiter === all[0]) yield* reportsOn(root, row, subject, all);
      }
    }
  },
};

function* reportsOn({ plan }: Root, row: Waiter, subject: Node, waiters: readonly Node[]): Generator<Report> {
  const [waiter] = waiters;
  if (!waiter) return;
  for (const origin of subject.awaitedBy) {
    const { reference } = origin;
    const step = origin.kind === "reference" ? attributeStepOf(reference?.steps ?? []) : undefined;
    if (!reference || !step || !row.attributes.includes(step.name)) continue;
    for (const { from: consumer, span } of takersOf(origin)) {
      if (!row.consumers.includes(consumer.declaration.type) || consumer.use.downloaded) continue;
      const upstream = walk(consumer, "waitsFor");
      const before = walk(waiter, "waitsFor");
      if (waiters.some((each) => upstream.has(each)) || before.has(consumer) || !plan.mayHaveInstances(consumer))
        continue;
      if (![consumer, ...upstream.keys()].every(isWhole)) continue;
      const name = (node: Node): string => nameOf(node, consumer.use);
      const canFix = waiters.length === 1 && !before.has(origin.from) && isTwin(row, subject, waiter, reference);
      const ready = waiters.map((each) => `${name(each)}.${row.gives}`).join(" or ");
      const where = origin.from === consumer ? "" : ` in ${name(origin.from)}`;
      yield {
        use: consumer.use,
        span,
        message: `${consumer.declaration.address} takes ${name(subject)} ${row.tooSoon}. Read ${ready}${where} instead, which waits for that.`,
        related: [
          ...(origin.from === consumer ? [] : [{ span: origin.span, message: `${name(subject)} is read here.` }]),
          { span: waiter.declaration.block.header, message: `${name(waiter)} ends only once it is ready.` },
        ],
        fixes: canFix ? [readingFix(row, waiter, reference, step)] : [],
      };
    }
  }
}

function attributeStepOf(steps: readonly Step[]): AttributeStep | undefined {
  const step = steps.find(({ kind }) => kind !== "index");
  return step?.kind === "splat" ? attributeStepOf(step.steps) : step?.kind === "attribute" ? step : undefined;
}

/** The edges by which resources take the value, directly or through locals, inputs and outputs. */
function takersOf(origin: Edge): Edge[] {
  if (isResourceLike(origin.from)) return [origin];
  const carries = ({ kind, from }: Edge): boolean => kind === "reference" && from.kind !== "module-start";
  const reached = walk(origin.from, "awaitedBy", carries, (node) => !isResourceLike(node));
  return [...reached.values()].filter(({ from }) => from.kind === "resource");
}

/** Whatever the inputs, the waiter has an instance for the one that the reference picks. */
function isTwin({ link }: Waiter, subject: Node, waiter: Node, reference: Reference): boolean {
  if (waiter.use !== subject.use || subject.use.downloaded || isJson(reference)) return false;
  const [own, theirs] = [waiter, subject].map(({ declaration }) => repetitionOf(declaration));
  const { address } = subject.declaration;
  const linked = textOf(attributeOf(waiter.declaration.block, link)?.value ?? reference);
  if (!own || !theirs)
    return !own && linked.startsWith(`${address}${theirs ? `[${JSON.stringify(reference.key)}]` : ""}.`);
  const loop = textOf(own.value);
  const hasSameKeys = own.name === theirs.name && [textOf(theirs.value), address, `length(${address})`].includes(loop);
  const picks = ["count.index", "each.key", "0"].map((key) => `${address}[${key}].`);
  return (
    hasSameKeys && [...picks, ...(loop === address ? ["each.value."] : [])].some((pick) => linked.startsWith(pick))
  );
}

function readingFix({ gives }: Waiter, { declaration }: Node, reference: Reference, step: AttributeStep): Fix {
  const name = repetitionOf(declaration) ? reference : spanIn(reference.source, reference.start, step.start);
  return {
    title: `Read ${declaration.address}.${gives} instead`,
    edits: () => [
      { span: name, text: declaration.address },
      { span: step, text: `.${gives}` },
    ],
  };
}
