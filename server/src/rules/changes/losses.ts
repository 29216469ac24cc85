/** What a change destroys or replaces, and how the rules of this folder tell of it. */
import { posix } from "node:path";
import type { Cause, Change } from "../../changes/change";
import { predictionOf } from "../../changes/predict";
import { type Message, say, sentences } from "../../messages/say";
import { isVarFile } from "../../module/files";
import { callersOf } from "../../resolve/module-tree";
import { UNIT_FILE } from "../../stacks/terragrunt/files";
import { groupedBy } from "../../text/groups";
import { isWithin } from "../../text/paths";
import { spanIn, textOf } from "../../text/span";
import type { Mark, Note, Report, Root, Severity } from "../rule";

export const MOST_LISTED = 20;

export type Loss = Change & { readonly action: "destroy" | "replace" };

/** The losses that one edit causes, the gravest first. */
export type Losses = readonly [Loss, ...Loss[]];

export function lossesIn(root: Root): Loss[] {
  const changes = (root.base && predictionOf(root)?.changes) ?? [];
  return changes.filter((change): change is Loss => change.action === "destroy" || change.action === "replace");
}

export function isSome(losses: readonly Loss[]): losses is Losses {
  return losses.length > 0;
}

/** It happens in every deployment that has the instance at all, so it is no guess. */
export function isSureWhereDeployed({ certain, doubt }: Change): boolean {
  return certain || doubt === say("doubt.instances");
}

/** Of a refusal by Terraform that hangs on all of these changes. */
export function severityOfRefusal(changes: readonly Change[]): Severity {
  if (changes.every(({ certain }) => certain)) return "error";
  return changes.every(isSureWhereDeployed) ? "warning" : "info";
}

/** Of equally grave losses, the one nearest to the edit comes first. */
export function byEdit(root: Root, losses: readonly Loss[]): Losses[] {
  const gravity = (loss: Loss): number =>
    Number(isSureWhereDeployed(loss)) * 4 + Number(loss.holdsData) * 2 + Number(loss.certain);
  const sorted = losses
    .map((loss) => ({ loss, span: ownMarkOf(root, loss).span, distance: loss.because().length }))
    .sort((a, b) => gravity(b.loss) - gravity(a.loss) || a.distance - b.distance);
  return groupedByStart(sorted)
    .map((alike): readonly Loss[] => alike.map(({ loss }) => loss))
    .filter(isSome);
}

function groupedByStart<Item extends Pick<Mark, "span">>(items: readonly Item[]): Item[][] {
  const bySource = [...groupedBy(items, ({ span }) => span.source).values()];
  return bySource.flatMap((inSource) => [...groupedBy(inSource, ({ span }) => span.start).values()]);
}

/**
 * The first line of the edit. Where that is not the root's own text, as in a downloaded module or in an include that
 * units share, it is the first link of the chain that is.
 */
function ownMarkOf(root: Root, change: Change): Mark {
  return firstMarkOf(change, (cause) => isInOwnModule(cause) || isInOwnValues(root, cause));
}

/** Of the one edit that causes all of these changes. */
export function markOf(root: Root, changes: readonly [Change, ...Change[]]): Mark & Pick<Report, "arrivals"> {
  const mark = ownMarkOf(root, changes[0]);
  if (!isInOwnValues(root, changes[0].edit())) return mark;
  const isArrival = (cause: Cause): boolean => !cause.inBase && isInOwnModule(cause) && !isInOwnValues(root, cause);
  const arrivals = changes.map((change) => firstMarkOf(change, isArrival));
  return { ...mark, arrivals: groupedByStart(arrivals).map(([first]) => first as Mark) };
}

function firstMarkOf(change: Change, isOwn: (cause: Cause) => boolean): Mark {
  const edit = change.edit();
  const { span, use } = isOwn(edit) ? edit : (change.because().find(isOwn) ?? callAround(edit));
  const length = textOf(span).search(/\r?\n/);
  return { use, span: length < 0 ? span : spanIn(span.source, span.start, span.start + length) };
}

function isInOwnModule({ span, use }: Cause): boolean {
  return !use.downloaded && posix.dirname(span.source.path) === use.module.dir;
}

function isInOwnValues({ dir }: Root, { span, inBase }: Cause): boolean {
  const { path } = span.source;
  return !inBase && isWithin(dir, path) && (isVarFile(path) || path === posix.join(dir, UNIT_FILE));
}

function callAround(cause: Cause): Mark {
  const caller = callersOf(cause.use).find(({ use }) => !use.downloaded);
  return caller ? { use: caller.use, span: caller.call.block.header } : cause;
}

/** The chain to the first of them, and then the others. A chain of one link is the finding itself. */
export function notesOn([first, ...others]: Losses): Note[] {
  const chain = first.because();
  const listed = others.slice(0, MOST_LISTED).map((loss) => ({ span: loss.span, message: alsoLost(loss) }));
  const next = others[MOST_LISTED];
  return [
    ...(chain.length > 1 ? chain : []),
    ...listed,
    ...(next ? [{ span: next.span, message: say("loss.more", { count: others.length - MOST_LISTED }) }] : []),
  ];
}

function alsoLost(loss: Loss): Message {
  const values = { address: namedWithData(loss) };
  if (loss.certain) return say(`loss.also.${loss.action}.sure`, values);
  return sentences(say(`loss.also.${loss.action}.perhaps`, values), loss.doubt);
}

function namedWithData(loss: Loss): string {
  return loss.holdsData ? say("loss.with-data", { address: loss.address }) : loss.address;
}

/** As in "aws_db_instance.main, which holds data, and 4 more". */
export function summaryOf([first, ...others]: Losses): string {
  if (others.length === 0) return namedWithData(first);
  const values = { address: first.address, count: others.length };
  return say(first.holdsData ? "loss.several-with-data" : "loss.several", values);
}
