import colours from "picocolors";
import type { PlacedChange, PlacedPrediction, Refusal, Step } from "../../analysis/root-changes";
import { actionOf, isLoss } from "../../features/change-words";
import { say } from "../../messages/say";
import { lineOf, printable } from "../terminal";
import {
  type ChangesReport,
  inReadingOrder,
  notesOn,
  remarksOn,
  summaryOf,
  underStackNames,
  worstRootsFirst,
} from "./changes-report";

export function changesAsText(report: ChangesReport): string {
  const roots = worstRootsFirst(report.roots.filter(({ changes, unseen }) => changes.length + unseen.length > 0));
  const stacks = underStackNames(roots, (root) => predictionAsText(root) + root.refusals.map(refusalAsText).join(""));
  const parts = stacks.map((stack) => (stack.name === "." && roots.length === 1 ? stack.content : withHeading(stack)));
  return `${parts.join("")}${printable([...notesOn(report), summaryOf(report)].join("\n"))}\n`;
}

export function withHeading({ name, content }: { name: string; content: string }): string {
  return `${colours.bold(printable(name))}\n${content}`;
}

function refusalAsText({ message, place, certain }: Refusal): string {
  const paint = certain ? colours.red : colours.yellow;
  return `  ${paint(printable(`${lineOf(place)}: ${message}`))}\n\n`;
}

/** Ends with an empty line, unless there is nothing to say. */
export function predictionAsText({ changes, unseen }: PlacedPrediction): string {
  const lines = [
    ...inReadingOrder(changes).flatMap(({ change, links }) => linesOf(change, links)),
    ...unseen.flatMap(({ address, message, place }) => [
      `  ${colours.yellow(say("changes.unseen"))} ${printable(address)}  ${colours.dim(printable(lineOf(place)))}`,
      `      ${printable(message)}`,
    ]),
  ];
  return lines.length > 0 ? `${lines.join("\n")}\n\n` : "";
}

function linesOf(change: PlacedChange, links: readonly (Step | "told")[]): string[] {
  const { address, certain, doubt, place } = change;
  const paint = !isLoss(change) ? colours.cyan : certain ? colours.red : colours.yellow;
  const reasons = [
    ...links.map((link) => (link === "told" ? say("changes.told-above") : `${lineOf(link.place)}: ${link.message}`)),
    ...(doubt && isLoss(change) ? [doubt] : []),
  ];
  return [
    `  ${paint(actionOf(change))} ${printable(address + remarksOn(change))}  ${colours.dim(printable(lineOf(place)))}`,
    ...reasons.map((reason) => `      ${printable(reason)}`),
  ];
}
