import type { Waiter } from "../../catalog/kinds/waiter";
import type { Node } from "../../graph/graph";
import { reaches } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import { hasAllEdgesUpstream } from "../../graph/syntax-errors";
import { type Consumption, consumptionsOf } from "../../layers/consumers";
import { readersOf } from "../../layers/reads";
import { type Message, say, sentences } from "../../messages/say";
import type { ModuleUse } from "../../resolve/module-use";
import type { BlockRule, Report, Root } from "../rule";
import { noteOnUnusedCode } from "../unused-code";
import { readAtPlan } from "./existing-already";
import { adviceWithoutWaiter } from "./missing-waiter";
import { resourcesAt } from "./route-ends";
import { type Advice, adviceToWait } from "./skipped-waiter";

export const notReady: BlockRule = {
  code: "not-ready",
  severity: "warning",
  summary: say("not-ready.summary"),
  scope: "block",
  appliesTo: ({ kind, type }, _, catalog) => kind === "resource" && catalog.rowsFor("waiter", type).length > 0,

  *check(subject, root) {
    for (const row of root.catalog.rowsFor("waiter", subject.type)) {
      for (const consumption of consumptionsOf(row, subject, root)) {
        const advice = consumption.consumer.use.downloaded ? undefined : adviceOn(root, row, consumption);
        if (advice) yield reportOn(root, row, consumption, advice);
      }
    }
  },
};

function adviceOn(root: Root, row: Waiter, consumption: Consumption): Advice | undefined {
  const { subject, consumer } = consumption;
  const waiters = readersOf(subject, "")
    .filter(({ type }) => type === row.waiter)
    .filter((waiter) => resourcesAt(root, waiter, row.link, [subject.type]).includes(subject));
  if (waiters.some((waiter) => reaches(consumer, waiter))) return undefined;
  const records = readersOf(subject, row.records).filter(({ type }) => !(type in row.consumers));
  // Making one of these wait for the waiter would be a cycle, or an apply that never ends.
  const comesFirst = (node: Node): boolean => [...waiters, ...records].some((each) => reaches(each, node));
  // A block with a syntax error may hold the reference that gives either order.
  if (comesFirst(consumer) || ![consumer, ...waiters, ...records].every(hasAllEdgesUpstream)) return undefined;
  return waiters.length > 0
    ? adviceToWait(row, consumption, waiters, comesFirst)
    : adviceWithoutWaiter(root, row, consumption, records);
}

function reportOn(root: Root, row: Waiter, { subject, consumer, path, origin }: Consumption, advice: Advice): Report {
  const { use, declaration } = consumer;
  const name = nameOf(subject, use);
  const what = say(advice.isCertain ? "not-ready.takes" : "not-ready.may-take", {
    address: declaration.address,
    name,
    tooSoon: row.tooSoon,
  });
  const infoReason = noteOnUnusedCode(root, use) ?? noteOnLookup(root, row, subject, use);
  return {
    use,
    span: path[0].span,
    severity: advice.isCertain && !advice.isReadiedElsewhere && !infoReason ? "warning" : "info",
    message: sentences(what, advice.text, infoReason),
    related: [
      ...(origin.from === consumer ? [] : [{ span: origin.span, message: say("not-ready.read-here", { name }) }]),
      ...advice.related,
    ],
    fixes: advice.fix ? [advice.fix] : [],
  };
}

/** Only "perhaps", since what it finds may be an older one that the subject is to replace. */
function noteOnLookup(root: Root, { foundBy }: Waiter, subject: Node, place: ModuleUse): Message | undefined {
  const read = foundBy && readAtPlan(root, subject, [subject.type], ...foundBy);
  return read && say("not-ready.looked-up", { sign: nameOf(read, place), name: nameOf(subject, place) });
}
