/** Advice where the root has no waiter at all, such as a certificate with no validation resource. */
import type { Waiter } from "../../catalog/kinds/waiter";
import type { Node } from "../../graph/graph";
import { reachedFrom } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import { hasAllEdges } from "../../graph/syntax-errors";
import { type Consumption, isConditional, mayBeAwaited } from "../../layers/consumers";
import { meets } from "../../layers/matching-rows";
import { readersOf } from "../../layers/reads";
import { listed } from "../../messages/listed";
import { say, sentences } from "../../messages/say";
import { repetitionOf } from "../../module/declaration";
import { mayHide } from "../../module/module";
import { attributeOf } from "../../syntax/query";
import { textOf } from "../../text/span";
import type { Root } from "../rule";
import { commonEnds, type End, endsOf } from "./route-ends";
import type { Advice } from "./skipped-waiter";

export function adviceWithoutWaiter(
  root: Root,
  row: Waiter,
  consumption: Consumption,
  records: readonly Node[],
): Advice | undefined {
  const { subject, consumer } = consumption;
  const { withoutWaiter } = row;
  if (
    !withoutWaiter ||
    subject.use.downloaded ||
    !meets(subject, withoutWaiter.when, root) ||
    mayBeAwaited(row, consumption)
  )
    return undefined;
  // A nearby block with a syntax error may be the waiter or a record, half typed.
  const near = [...root.graph.resourcesOfType(row.waiter), ...reachedFrom(subject, "awaitedBy")];
  const modules = [...new Set(near.map(({ use }) => use.module))];
  if (!near.every(hasAllEdges) || modules.some((module) => mayHide(module, row.waiter) || mayHide(module, row.records)))
    return undefined;

  const call = subject.use.prefix.slice(0, -1);
  const where = subject.use === consumer.use ? "here" : call ? "call" : "root";
  const settings = settingsOfWaiter(row, subject);
  // A block on one line takes only one argument.
  const form = settings.length > 1 ? "settings" : "block";
  const values = {
    attribute: row.gives,
    type: row.waiter,
    settings: listed(settings, settings.length),
    block: `resource "${row.waiter}" "${subject.declaration.name}" { ${settings[0]} }`,
    call,
    lookup: withoutWaiter.lookup,
  };
  const isValidated = [...records, ...sharedRecordsOf(root, row, subject)].some((record) =>
    root.plan.mayHaveInstances(record),
  );
  return {
    isReadiedElsewhere: !isValidated,
    isCertain: !isConditional(consumption),
    text: isValidated
      ? sentences(say("not-ready.no-waiter"), say(`not-ready.new-waiter.${form}.${where}`, values))
      : sentences(say("not-ready.not-validated"), say(`not-ready.earlier-stack.${form}.${where}`, values)),
    related: [
      {
        span: subject.declaration.block.header,
        message: say("not-ready.no-waiter-names", { type: row.waiter, name: nameOf(subject, consumer.use) }),
      },
    ],
  };
}

/** Those of other resources for the same domain, in any region. */
function sharedRecordsOf(root: Root, { sharesRecordsBy: path, records }: Waiter, subject: Node): Node[] {
  if (path === undefined) return [];
  const endsAt = (node: Node): readonly End[] => endsOf(root, node, path, { isGlobal: true });
  return root.graph
    .resourcesOfType(subject.type)
    .filter((other) => other !== subject && commonEnds(endsAt(subject), endsAt(other)).length > 0)
    .flatMap((other) => readersOf(other, records));
}

/** The arguments that give a new waiter one instance for each of the subject's, in the same account and region. */
function settingsOfWaiter({ link, attributes }: Waiter, { declaration }: Node): string[] {
  const { address, block } = declaration;
  const repetition = repetitionOf(declaration)?.name;
  const picked = address + (repetition === "count" ? "[count.index]" : repetition ? "[each.key]" : "");
  const provider = attributeOf(block, "provider");
  return [
    repetition && (repetition === "count" ? `count = length(${address})` : `for_each = ${address}`),
    provider && `provider = ${textOf(provider.value)}`,
    attributeOf(block, "region") && `region = ${picked}.region`,
    `${link} = ${picked}.${attributes[0]}`,
  ].filter((setting) => setting !== undefined);
}
