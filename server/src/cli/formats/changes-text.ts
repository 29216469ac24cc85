import colours from "picocolors";
import type { PlacedChange, PlacedPrediction } from "../../analysis/root-changes";
import { actionOf, isLoss, worstFirst } from "../../features/change-words";
import { say } from "../../messages/say";
import { lineOf, printable, shownPath } from "../terminal";
import { type ChangesReport, notesOn, remarksOn, summaryOf } from "./changes-report";

export function changesAsText(report: ChangesReport): string {
  const roots = report.roots
    .filter(({ changes, unseen }) => changes.length + unseen.length > 0)
    .toSorted((a, b) => Number(b.changes.some(isLoss)) - Number(a.changes.some(isLoss)));
  const parts = roots.map((root) => `${colours.bold(printable(shownPath(root.dir)))}\n${predictionAsText(root)}\n`);
  return `${parts.join("")}${printable([...notesOn(report), summaryOf(report)].join("\n"))}\n`;
}

/** Only a loss comes with its chain. */
export function predictionAsText({ changes, unseen }: PlacedPrediction): string {
  const lines = [
    ...changes.toSorted(worstFirst).flatMap(linesOf),
    ...unseen.map(({ message, place }) => `  ${say("changes.unseen")} ${printable(`${lineOf(place)}: ${message}`)}`),
  ];
  return lines.map((line) => `${line}\n`).join("");
}

function linesOf(change: PlacedChange): string[] {
  const { address, certain, doubt, place, because } = change;
  const paint = !isLoss(change) ? colours.cyan : certain ? colours.red : colours.yellow;
  const reasons = [...because.map((step) => `${lineOf(step.place)}: ${step.message}`), ...(doubt ? [doubt] : [])];
  return [
    `  ${paint(actionOf(change))} ${printable(address + remarksOn(change))}  ${colours.dim(printable(lineOf(place)))}`,
    ...(isLoss(change) ? reasons.map((reason) => `      ${printable(reason)}`) : []),
  ];
}
