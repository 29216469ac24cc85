/** The reasons why a missing order is only an info: a first apply may pass without it. */

import { conditionOf } from "../../catalog/conditions";
import type { Pace } from "../../catalog/kinds/pace";
import type { Node } from "../../graph/graph";
import { reachedFrom } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import { argumentValuesAt } from "../../layers/argument-values";
import { readersOf } from "../../layers/reads";
import { type Message, say } from "../../messages/say";
import type { ModuleUse } from "../../resolve/module-use";
import type { Root } from "../rule";
import { noteOnUnusedCode } from "../unused-code";
import { placeOfEdit } from "./across-modules";
import { endsAtOnce, importShowingUse, readFromInside, readShowingUse } from "./existing-already";
import { fileWithCommand, noteOnTargetedStep } from "./first-steps";
import type { MissingOrder } from "./missing-orders";
import { textBehind } from "./policies";
import { endsOf, resourceAt } from "./route-ends";

/** Nobody makes this many edits for the sake of a first apply. */
const MANY_EDITS = 10;

/** For the orders of one finding, which is shown in `place`. Nothing if any of them deserves a warning. */
export function infoReasonFor(root: Root, orders: readonly MissingOrder[], place: ModuleUse): Message | undefined {
  const unused = noteOnUnusedCode(root, place);
  if (unused) return unused;
  let first: Message | undefined;
  for (const order of orders) {
    const reason = infoReasonForOrder(root, order, place);
    if (!reason) return noteOnWideChange(root, orders, place);
    first ??= reason;
  }
  return first;
}

function noteOnWideChange({ graph }: Root, orders: readonly MissingOrder[], place: ModuleUse): Message | undefined {
  const [first] = orders;
  if (!first?.ordering.firstUse || orders.length < MANY_EDITS) return undefined;
  const count = new Set(orders.map((order) => placeOfEdit(graph, order))).size;
  return count < MANY_EDITS
    ? undefined
    : say("hidden-dependency.wide", { count, address: nameOf(first.awaited, place) });
}

export function infoReasonForOrder(root: Root, order: MissingOrder, place: ModuleUse): Message | undefined {
  const { ordering, waiter, awaited } = order;
  if (ordering.isRare && !isHeldBack(root, awaited, waiter)) return say("hidden-dependency.rare");
  if (isRareByText(root, order)) return say("hidden-dependency.rare");
  const read = readFromInside(root, ordering, awaited);
  if (read) return say("hidden-dependency.read-inside", { sign: nameOf(read, place), address: nameOf(awaited, place) });
  const pace = paceOf(root, awaited);
  if (!pace || pace.takes === "minutes") return noteOnTargetedStep(root, [awaited], waiter);
  const slower = slowerThanAwaited(root, order);
  if (slower)
    return say("hidden-dependency.head-start", { address: nameOf(slower, place), awaited: nameOf(awaited, place) });
  return noteOnTargetedStep(root, [awaited], waiter) ?? noteOnExisting(root, order, pace, place);
}

/** As where the policies of a function's role let it write logs, but not create a log group. */
function isRareByText(root: Root, { ordering: { rareIf }, waiter }: MissingOrder): boolean {
  if (!rareIf) return false;
  const texts = endsOf(root, waiter, rareIf.at)
    .flatMap((end) => resourceAt(root, end) ?? [])
    .flatMap((end) => [end, ...readersOf(end, "").filter(({ type }) => rareIf.readers.includes(type))])
    .map(textBehind);
  const isWritten = (words: string): boolean => texts.some((text) => text.includes(words));
  return isWritten(rareIf.holds) && !rareIf.lacks.some(isWritten);
}

/** Something that the waiter waits for, and that hardly ends before the awaited resource does. */
function slowerThanAwaited(root: Root, { waiter, awaited }: MissingOrder): Node | undefined {
  const beforeAwaited = workBefore(root, awaited);
  const isPeer = (node: Node): boolean =>
    node.type === awaited.type &&
    !endsAtOnce(root, node) &&
    workOnlyBefore(root, awaited, node).every((each) => paceOf(root, each)?.takes === "moments");
  const isSlow = (node: Node): boolean => paceOf(root, node)?.takes === "minutes" && !isHeldBack(root, awaited, node);
  return [...workBefore(root, waiter)].find((node) => !beforeAwaited.has(node) && (isPeer(node) || isSlow(node)));
}

/** It may start minutes after the other. */
function isHeldBack(root: Root, node: Node, other: Node): boolean {
  return workOnlyBefore(root, node, other).some((each) => each.opaque || paceOf(root, each)?.takes === "minutes");
}

function workOnlyBefore(root: Root, node: Node, other: Node): Node[] {
  const common = workBefore(root, other);
  return [...workBefore(root, node)].filter((each) => !common.has(each));
}

/** The resources that it waits for, and the modules out of sight. */
function workBefore({ plan }: Root, node: Node): ReadonlySet<Node> {
  const isWork = (each: Node): boolean => each.opaque || (each.kind === "resource" && plan.mayHaveInstances(each));
  return new Set([...reachedFrom(node, "waitsFor")].filter(isWork));
}

/** An API may be on before the apply, unless the root creates its project anew. */
function noteOnExisting(root: Root, order: MissingOrder, pace: Pace, place: ModuleUse): Message | undefined {
  const { waiter, awaited, shared } = order;
  if (!pace.mayExistAlready) return undefined;
  const read = readShowingUse(root, awaited);
  if (read) return say("hidden-dependency.in-use", { sign: read });
  const imported = importShowingUse(root, awaited);
  if (imported) return say("hidden-dependency.imported", { address: nameOf(imported, place) });
  if (shared) return undefined;
  // A module that the waiter is not part of is often applied first, or is a library that enables what it needs itself.
  if (!waiter.use.prefix.startsWith(awaited.use.prefix))
    return say("hidden-dependency.may-exist", { address: nameOf(awaited, place) });
  return pace.alsoBy && noteOnCommand(root, order, pace.alsoBy);
}

function noteOnCommand(
  root: Root,
  { ordering, awaited }: MissingOrder,
  { words, argument }: NonNullable<Pace["alsoBy"]>,
): Message | undefined {
  // One block may provide many values, of which the row asks for one.
  const asked = ordering.awaited
    .flatMap(({ when = [] }) => when.map(conditionOf))
    .find(({ path }) => path === argument);
  const value = argumentValuesAt(awaited, argument, root).find((each) => each !== undefined && asked?.matches(each));
  const file = value && fileWithCommand(root, words, value);
  return file ? say("hidden-dependency.by-command", { file, command: `${words} ${value}` }) : undefined;
}

function paceOf({ catalog }: Root, { kind, type }: Node): Pace | undefined {
  return kind === "resource" ? catalog.rowsFor("pace", type)[0] : undefined;
}
