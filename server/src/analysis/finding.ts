/** What the fronts show: plain data that holds on to no text and no tree. */
import { invalidSettings, unreadableFile } from "../rules/file-rules";
import type { Severity } from "../rules/rule";
import type { Splice } from "../text/edit";
import type { Place } from "../text/lines";

export interface Finding {
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  readonly place: Place;
  readonly related: readonly { readonly message: string; readonly place: Place }[];
  /** The preferred one first. */
  readonly fixes: readonly OfferedFix[];
}

export interface OfferedFix {
  readonly title: string;
  /** What to look at before applying it. Absent when it is safe. */
  readonly review: string | undefined;
  /** Where `Workspace.changesOfFix` finds its edits, until the next change. */
  readonly origin:
    | { readonly rootDir: string; readonly report: number; readonly fix: number }
    | { readonly path: string; readonly splice: Splice };
}

/** A fault of ours, which cost the findings of one rule in one root. */
export interface Failure {
  readonly rootDir: string;
  /** The rule's code, or nothing where the root could not be analysed at all. */
  readonly code: string | undefined;
  readonly error: unknown;
}

export function describeFailure({ code, error }: Failure, rootName: string): string {
  const lost = code
    ? `The rule ${code} failed in ${rootName}, so its findings there are missing`
    : `${rootName} could not be analysed`;
  return `${lost}. This is a fault in tfstrata: ${error instanceof Error ? error.message : error}`;
}

/** The check itself fell short, which no baseline excuses. */
export function isAboutInput({ code }: Finding): boolean {
  return code === unreadableFile.code || code === invalidSettings.code;
}

export const SEVERITIES: readonly Severity[] = ["error", "warning", "info"];

export function byPlace(a: Finding, b: Finding): number {
  const [first, second] = [a.place, b.place];
  return (
    compare(first.path, second.path) ||
    first.range.start.line - second.range.start.line ||
    first.range.start.character - second.range.start.character ||
    compare(a.code, b.code) ||
    compare(a.message, b.message)
  );
}

function compare(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
