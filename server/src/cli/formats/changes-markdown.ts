/** A summary for a pull request, with destruction first. */
import type { PlacedChange, RootChanges, Step } from "../../analysis/root-changes";
import { actionOf, isLoss } from "../../features/change-words";
import { type Inline, type Passage, toMarkdown } from "../../features/markdown";
import { type Message, say } from "../../messages/say";
import { lineOf, printable, shownPath } from "../terminal";
import {
  type ChangesReport,
  inReadingOrder,
  notesOn,
  type ReportedRoot,
  remarksOn,
  summaryOf,
  underStackNames,
  worstRootsFirst,
} from "./changes-report";

/** In each section. GitHub refuses a job summary of more than a megabyte. */
const MOST_ITEMS = 200;

export function changesAsMarkdown(report: ChangesReport): string {
  const itemsOf = (isWanted: (change: PlacedChange) => boolean) => (root: RootChanges) =>
    inReadingOrder(root.changes.filter(isWanted)).map(({ change, links }) => itemOf(change, links));
  const parts = [
    heading("##", say("changes.title")),
    written([summaryOf(report), ...notesOn(report)].map((text) => ({ paragraph: [text] }))),
    ...section(say("changes.refusals"), report.roots, ({ refusals }) => refusals.map(placedItem)),
    ...section(say("changes.losses"), worstRootsFirst(report.roots), itemsOf(isLoss)),
    ...section(say("changes.unseen-title"), report.roots, ({ unseen }) => unseen.map(placedItem)),
    ...section(
      say("changes.others"),
      report.roots,
      itemsOf((change) => !isLoss(change)),
    ),
    written([{ paragraph: [say("changes.limits")] }]),
  ];
  return `${printable(parts.join("\n\n"))}\n`;
}

function section(
  title: Message,
  roots: readonly ReportedRoot[],
  itemsOf: (root: ReportedRoot) => Inline[][],
): string[] {
  const passages: Passage[] = [];
  let count = 0;
  for (const { name, content: items } of underStackNames(roots, itemsOf)) {
    const list = items.slice(0, Math.max(MOST_ITEMS - count, 0));
    if (list.length > 0) passages.push({ paragraph: [{ code: name }] }, { list });
    count += items.length;
  }
  if (count > MOST_ITEMS) passages.push({ paragraph: [say("changes.more", { count: count - MOST_ITEMS })] });
  return count > 0 ? [heading("###", title), written(passages)] : [];
}

function placedItem({ message, place }: Step): Inline[] {
  return [{ code: lineOf(place) }, `: ${message}`];
}

function itemOf(change: PlacedChange, links: readonly (Step | "told")[]): Inline[] {
  const { address, place, doubt } = change;
  const chain = links.map((link) => (link === "told" ? say("changes.told-above") : link.message));
  const reasons = doubt && isLoss(change) ? [...chain, doubt] : chain;
  const where = [`${remarksOn(change)}, `, { code: lineOf(place) }];
  return [
    { strong: actionOf(change) },
    " ",
    { code: address },
    ...where,
    reasons.length > 0 ? `: ${reasons.join(" ")}` : "",
  ];
}

function heading(level: string, title: Message): string {
  return `${level} ${title}`;
}

function written(passages: readonly Passage[]): string {
  return toMarkdown(passages, { uriOf: shownPath, hasSpans: false });
}
