/** What to do about a consumer where the root has no resource that waits until its subject is ready. */
import type { Waiter } from "../../catalog/waiters";
import type { Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import { isGated, mayBeAwaited, type Taking } from "../../layers/consumers";
import { meets } from "../../layers/holding";
import { listed } from "../../messages/listed";
import { repetitionOf } from "../../module/declaration";
import { attributeOf } from "../../syntax/query";
import { textOf } from "../../text/span";
import type { Root } from "../rule";
import { isWhole } from "./missing-orders";
import type { Advice } from "./skipped-waiter";

export function adviceWithoutWaiter(
  root: Root,
  row: Waiter,
  taking: Taking,
  records: readonly Node[],
): Advice | undefined {
  const { subject, consumer } = taking;
  const { withoutWaiter } = row;
  if (
    !withoutWaiter ||
    subject.use.downloaded ||
    !meets(subject, withoutWaiter.when, root) ||
    mayBeAwaited(row, taking)
  )
    return undefined;
  // The waiter may be what is being typed.
  const near = [...root.graph.resourcesOfType(row.waiter), ...walk(subject, "awaitedBy").keys()];
  if (!near.every(isWhole)) return undefined;

  const where = subject.use === consumer.use ? "" : ` in ${subject.use.prefix.slice(0, -1) || "the root"}`;
  const readWaiter = `the ${row.gives} of a new ${waiterFor(row, subject)}${where}`;
  return {
    isCertain: !isGated(taking),
    text: records.some((record) => root.plan.mayHaveInstances(record))
      ? `Nothing here waits for that. Read ${readWaiter}.`
      : `Nothing here validates it. Create it in an earlier stack and look it up with ${withoutWaiter.lookup}, or wait for a person by reading ${readWaiter}.`,
    related: [
      { span: subject.declaration.block.header, message: `No ${row.waiter} names ${nameOf(subject, consumer.use)}.` },
    ],
  };
}

/** With an instance for each of the subject's, in the same account and region. */
function waiterFor({ waiter, link, attributes }: Waiter, { declaration }: Node): string {
  const { address, name, block } = declaration;
  const repetition = repetitionOf(declaration)?.name;
  const picked = address + (repetition === "count" ? "[count.index]" : repetition ? "[each.key]" : "");
  const provider = attributeOf(block, "provider");
  const settings = [
    repetition && (repetition === "count" ? `count = length(${address})` : `for_each = ${address}`),
    provider && `provider = ${textOf(provider.value)}`,
    attributeOf(block, "region") && `region = ${picked}.region`,
    `${link} = ${picked}.${attributes[0]}`,
  ].filter((setting) => setting !== undefined);
  // A block on one line takes only one argument.
  return settings.length > 1
    ? `${waiter} with ${listed(settings, settings.length)}`
    : `resource "${waiter}" "${name}" { ${settings[0]} }`;
}
