/** What the fronts show: plain data that holds on to no text and no tree. */
import { type Message, say, sentences } from "../messages/say";
import { invalidSettings, unreadableFile } from "../rules/file-rules";
import type { Severity } from "../rules/rule";
import type { Splice } from "../text/edit";
import type { Place } from "../text/lines";

export interface Finding {
  readonly code: string;
  readonly severity: Severity;
  readonly message: Message;
  readonly place: Place;
  /** The first line of the deleted text that it is about. `place` is then the line that has come to stand there. */
  readonly deleted?: string | undefined;
  /** See `Report.arrivals`. */
  readonly arrivals?: readonly Place[];
  /** Set where it holds only in these, and not in the others. */
  readonly environments?: readonly string[] | undefined;
  readonly related: readonly { readonly message: Message; readonly place: Place }[];
  /** The preferred one first. */
  readonly fixes: readonly OfferedFix[];
  /** It is about an entry of the settings that is used all the same. */
  readonly staysInForce?: true;
  /** No plan of a root in sight fails for it. */
  readonly isForOtherCallers?: true;
}

export interface OfferedFix {
  readonly id: string;
  readonly title: Message;
  /** What to look at before applying it. Absent when it is safe. */
  readonly review: Message | undefined;
  readonly isChoice?: boolean | undefined;
  /** Where `Workspace.changesOfFix` finds its edits, until the next change. */
  readonly origin: FixOrigin | { readonly path: string; readonly splice: Splice };
}

/** What a rule was run for. `prefix` names a use of a module. */
export type Subject =
  | { readonly scope: "root" }
  | { readonly scope: "module"; readonly prefix: string }
  | { readonly scope: "block"; readonly prefix: string; readonly address: string; readonly isStart: boolean };

export interface FixOrigin {
  readonly rootDir: string;
  /** Nothing where the rule ran once for all. */
  readonly environment: string | undefined;
  readonly subject: Subject;
  readonly report: number;
  readonly fix: number;
}

/** A fault of ours, which cost the findings of one rule in one root. */
export interface Failure {
  readonly rootDir: string;
  /** The rule's code, or nothing where the root could not be analysed at all. */
  readonly code: string | undefined;
  readonly error: Error;
}

/** Only an `Error` is sure to pass from a worker to the main thread. */
export function failureOf(rootDir: string, code: string | undefined, thrown: unknown): Failure {
  return { rootDir, code, error: thrown instanceof Error ? thrown : new Error(String(thrown)) };
}

export function describeFailure({ code, error }: Failure, root: string): Message {
  return sentences(
    code ? say("fault.rule", { code, root }) : say("fault.root", { root }),
    say("fault.ours", { error: error.message }),
  );
}

/** The check itself fell short, which no baseline excuses. */
export function isAboutInput({ code, staysInForce }: Finding): boolean {
  return code === unreadableFile.code || (code === invalidSettings.code && !staysInForce);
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
