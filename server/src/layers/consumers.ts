/**
 * For a resource that is not usable as soon as it is created, such as a certificate: who uses it, and who waits until
 * it is ready.
 */
import { bundledCatalog } from "../catalog/catalog";
import type { Waiter } from "../catalog/kinds/waiter";
import type { Edge, Node } from "../graph/graph";
import { isResourceLike, reaches, walk } from "../graph/paths";
import { repetitionOf } from "../module/declaration";
import { callersOf } from "../resolve/module-tree";
import type { Reference } from "../resolve/references";
import type { AttributeStep, Step } from "../syntax/ast";
import { blocksOf, descendantsOf } from "../syntax/query";
import { contains, textOf } from "../text/span";
import type { LabelContext } from "./context";
import { meets } from "./matching-rows";
import { readersOf, readsAt } from "./reads";

/** One resource, the consumer, reading such a resource, the subject. */
export interface Consumption {
  readonly subject: Node;
  readonly consumer: Node;
  /** From the consumer's argument, through locals, inputs and outputs, to the subject. */
  readonly path: readonly [Edge, ...Edge[]];
  /** The last edge of the path, which names the subject, with its reference and the attribute that it picks. */
  readonly origin: Edge;
  readonly reference: Reference;
  readonly step: AttributeStep;
}

/** Nothing where the subject is ready at once, or exists already and is only imported. */
export function consumptionsOf(row: Waiter, subject: Node, context: LabelContext): Consumption[] {
  const { plan } = context;
  const consumptions = subject.awaitedBy.flatMap((origin) => {
    const { reference } = origin;
    const step = origin.kind === "reference" ? attributeStepOf(reference?.steps ?? []) : undefined;
    if (!reference || !step || !row.attributes.includes(step.name)) return [];
    return pathsFrom(origin)
      .map((path) => ({ subject, consumer: path[0].from, path, origin, reference, step }))
      .filter(({ consumer }) => takes(row, consumer, subject) && plan.mayHaveInstances(consumer));
  });
  const isImported = (): boolean =>
    plan.search(subject.use, ({ evaluation }) => evaluation.mayBeImported(subject) || undefined) !== undefined;
  const isPending = (): boolean => plan.mayHaveInstances(subject) && meets(subject, row.when, context) && !isImported();
  return consumptions.length > 0 && isPending() ? consumptions : [];
}

/**
 * Whether the consumer may wait in a way that cannot be checked: through a waiter, a module out of sight, a sleep or
 * a script.
 */
export function mayBeAwaited(row: Waiter, { subject, consumer }: Consumption): boolean {
  if (readersOf(subject, "").some(({ opaque, declaration }) => opaque || declaration.type === row.waiter)) return true;
  return [...walk(consumer, "waitsFor").keys()].some(
    (node) => (node.opaque || node.type === row.waiter || pauses(node)) && reaches(node, subject),
  );
}

/** Whether a `count`, `for_each` or condition that the subject does not share may put this use off to a later apply. */
export function isConditional({ subject, consumer, path }: Consumption): boolean {
  const shared = repetitionsAround(subject);
  return (
    repetitionsAround(consumer).some((each) => !shared.includes(each)) ||
    path.some(({ reference }) => reference && isInBranch(reference))
  );
}

function pauses({ kind, declaration: { type, block } }: Node): boolean {
  return (
    kind === "data" ||
    (kind === "resource" && (bundledCatalog.hasTrait(type, "pauses") || blocksOf(block, "provisioner").length > 0))
  );
}

/** The `count` or `for_each` of a block and of the calls around it, each as its module and its text. */
function repetitionsAround({ use, declaration }: Node): string[] {
  return [{ use, call: declaration }, ...callersOf(use)].flatMap(({ use, call }) => {
    const repetition = repetitionOf(call);
    return repetition ? use.prefix + textOf(repetition.value) : [];
  });
}

function isInBranch(reference: Reference): boolean {
  return descendantsOf(reference.attribute.value).some(
    (outer) => outer.kind === "conditional" && contains(outer, reference),
  );
}

function attributeStepOf(steps: readonly Step[]): AttributeStep | undefined {
  const step = steps.find(({ kind }) => kind !== "index");
  return step?.kind === "splat" ? attributeStepOf(step.steps) : step?.kind === "attribute" ? step : undefined;
}

/** One for each resource that the value comes to. */
function pathsFrom(origin: Edge): Consumption["path"][] {
  if (isResourceLike(origin.from)) return [[origin]];
  const carries = ({ kind, from }: Edge): boolean => kind === "reference" && from.kind !== "module-start";
  const reachedBy = walk(origin.from, "awaitedBy", carries, (node) => !isResourceLike(node));
  return [...reachedBy.values()]
    .filter(({ from }) => isResourceLike(from))
    .map((first) => {
      const between: Edge[] = [];
      for (let edge = reachedBy.get(first.to); edge; edge = reachedBy.get(edge.to)) between.push(edge);
      return [first, ...between, origin];
    });
}

/** Only the arguments that the row lists count: another one may read the same local for an unrelated value. */
function takes({ consumers }: Waiter, consumer: Node, subject: Node): boolean {
  const { type } = consumer.declaration;
  const names = consumer.kind === "resource" && Object.hasOwn(consumers, type) ? consumers[type] : undefined;
  return (names ?? []).some((name) => readsAt(consumer, name).some(({ source }) => source === subject));
}
