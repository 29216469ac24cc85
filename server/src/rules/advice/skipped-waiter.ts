/**
 * A waiter is a resource that ends once another, the subject, is ready: a certificate's validation, for example. This
 * advises a consumer of the subject on how to wait for the waiter, in a way that plans for every input.
 */
import type { Waiter } from "../../catalog/kinds/waiter";
import { addDependsOn } from "../../edits/insert";
import type { Node } from "../../graph/graph";
import { reachedFrom } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import type { Consumption } from "../../layers/consumers";
import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import { repetitionOf } from "../../module/declaration";
import { providersIn } from "../../resolve/providers";
import { attributeOf } from "../../syntax/query";
import { isJson, spanIn, textOf } from "../../text/span";
import { titled } from "../fix-title";
import type { Fix, Note } from "../rule";
import { alwaysWait, hasSameInstances } from "./waiter-instances";

export interface Advice {
  /** The apply fails, and the advice prevents that, for every value of the inputs. */
  readonly isCertain: boolean;
  /** A person or another stack makes it ready, so a waiter would only move that step. */
  readonly isReadiedElsewhere?: boolean;
  readonly text: Message;
  readonly related: readonly Note[];
  readonly fix?: Fix | undefined;
}

/** `comesFirst` is true for the blocks that must exist before the waiters, and so cannot wait for them. */
export function adviceToWait(
  row: Waiter,
  consumption: Consumption,
  waiters: readonly Node[],
  comesFirst: (node: Node) => boolean,
): Advice {
  const { subject, consumer, path, origin } = consumption;
  const related = waiters.map((waiter) => ({
    span: waiter.declaration.block.header,
    message: say("not-ready.waiter-here", { waiter: nameOf(waiter, consumer.use) }),
  }));
  // If a value also holds the DNS records, a caller may create the records from it, so it must not wait for the
  // validation.
  const carriesRecords = (node: Node): boolean =>
    node !== consumer &&
    node.waitsFor.some(({ reference }) =>
      reference?.steps.some((step) => step.kind === "attribute" && step.name === row.records),
    );
  const canWait = (node: Node): boolean => !comesFirst(node) && !carriesRecords(node);

  const readable = waiters.find((waiter) => hasSameInstances(row, waiter, consumption));
  if (readable && !subject.use.downloaded && canWait(origin.from))
    return { related, ...toRead(row, consumption, readable) };

  const isCertain = alwaysWait(row, waiters, consumption);
  const takesEntry = (node: Node): boolean => node === consumer || (node.kind === "output" && !node.use.downloaded);
  const block = path
    .map(({ from }) => from)
    .find((node) => takesEntry(node) && waiters.every(({ use }) => use === node.use) && canWait(node));
  if (block) return { related, ...toDependOn(consumption, block, waiters, isCertain) };

  const names = listed(waiters.map((waiter) => nameOf(waiter, consumer.use)));
  return waiters.some(({ use }) => use.downloaded)
    ? {
        related,
        isCertain: false,
        text: say("not-ready.read-output", { names }),
      }
    : {
        related,
        isCertain,
        text: say(isCertain ? "not-ready.pass-value" : "not-ready.pass-value-if-any", { attribute: row.gives, names }),
      };
}

function toRead(
  { gives }: Waiter,
  { consumer, origin, reference, step }: Consumption,
  waiter: Node,
): Omit<Advice, "related"> {
  const { address } = waiter.declaration;
  const key = repetitionOf(waiter.declaration) ? reference.source.text.slice(reference.end, step.start) : "";
  const form = `${address}${key}.${gives}`.replace(/\s+/g, " ");
  // Equal references in the argument are changed together, since the finding disappears as soon as one of them is.
  const alike = origin.from.waitsFor.flatMap(({ reference: other }) =>
    other?.attribute === reference.attribute && textOf(other.access) === textOf(reference.access) ? other : [],
  );
  const { place, ...names } = placeOf(origin.from, consumer);
  const fix = {
    ...titled("fix.read-instead", { reference: `${address}.${gives}` }),
    review: cycleInCallers(origin.from, [waiter]),
    edits: () =>
      alike.map(({ source, start }) => ({
        span: spanIn(source, start, start + step.end - reference.start),
        text: `${address}${key}.${gives}`,
      })),
  };
  return {
    isCertain: true,
    text: say(`not-ready.read.${place}`, { reference: form, ...names }),
    fix: isJson(reference) ? undefined : fix,
  };
}

/** Unlike a reference, an entry of `depends_on` also plans where the waiter has no instance. */
function toDependOn(
  { consumer }: Consumption,
  waiting: Node,
  waiters: readonly Node[],
  isCertain: boolean,
): Omit<Advice, "related"> {
  const { block, overrides } = waiting.declaration;
  const addresses = waiters.map(({ declaration }) => declaration.address);
  const { place, ...names } = placeOf(waiting, consumer);
  const isEditable =
    overrides.length === 0 && !isJson(block) && (attributeOf(block, "depends_on")?.value.kind ?? "tuple") === "tuple";
  const unawaited = say("not-ready.review-no-instance", { addresses: listed(addresses), count: addresses.length });
  const entry = `depends_on = [${addresses.join(", ")}]`;
  const fix = {
    ...titled("fix.add-depends-on", { addresses: listed(addresses, 1) }),
    review: sentences(!isCertain && unawaited, cycleInCallers(waiting, waiters)) || undefined,
    edits: () => addDependsOn(block, addresses),
  };
  return {
    isCertain,
    text: say(`not-ready.${isCertain ? "add" : "add-if-any"}.${place}`, { entry, ...names }),
    fix: isEditable ? fix : undefined,
  };
}

/** The block to edit, as a message on the consumer names it. */
function placeOf(
  node: Node,
  consumer: Node,
): { place: "here" | "input" | "output" | "block"; name: string; call: string } {
  const from = consumer.use;
  const isInside = node.use !== from && node.use.prefix.startsWith(from.prefix);
  const call = node.use.prefix.slice(isInside ? from.prefix.length : 0, -1);
  if (node.kind === "variable" || node.kind === "output")
    return { place: node.kind === "variable" ? "input" : "output", name: node.declaration.name, call };
  return { place: node === consumer ? "here" : "block", name: nameOf(node, from), call };
}

/**
 * A review note, where the new wait makes an output depend on an input. A caller may compute that input from that
 * output.
 */
function cycleInCallers(waiting: Node, waiters: readonly Node[]): Message | undefined {
  const use = waiters[0]?.use;
  if (!use || (!use.caller && providersIn(use.module).length > 0)) return undefined;
  const reached = (start: Node, direction: "waitsFor" | "awaitedBy", kind: Node["kind"]): Node[] => {
    const isWanted = (node: Node): boolean => node.use === use && node.kind === kind;
    const isInside = (node: Node): boolean => node.use.prefix.startsWith(use.prefix) && !isWanted(node);
    return [start, ...reachedFrom(start, direction, isInside)].filter(isWanted);
  };
  const inputs = waiters.flatMap((waiter) => reached(waiter, "waitsFor", "variable"));
  for (const output of reached(waiting, "awaitedBy", "output")) {
    const before = reached(output, "waitsFor", "variable");
    const added = inputs.find((input) => !before.includes(input));
    if (added)
      return say("not-ready.review-cycle", { output: output.declaration.name, input: added.declaration.address });
  }
  return undefined;
}
