/** How the rules of this folder tell where a value came from, and what a finding hangs on. */
import { posix } from "node:path";
import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import { callersOf } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import { attributeOf, nameSpanOf } from "../../syntax/query";
import type { Span } from "../../text/span";
import { describeStep, stepsOf } from "../../values/domain/trail";
import type { Trail } from "../../values/domain/value";
import type { Certainty } from "../../values/walk/certainty";
import type { Fix, Note, Report } from "../rule";

const MOST_NOTES = 12;

export interface Claim {
  readonly use: ModuleUse;
  readonly span: Span;
  readonly message: Message;
  readonly certainty: Certainty;
  readonly trail?: Trail | undefined;
  readonly fixes?: readonly Fix[];
}

export function reportOf({ use, span, message, certainty, trail, fixes = [] }: Claim): Report {
  const defaults = certainty.defaults.map(({ block, address }) => ({
    span: attributeOf(block, "default") ?? block.header,
    message: say("certainty.this-default", { address }),
  }));
  return {
    use,
    span,
    message: sentences(message, caveat(certainty, use)),
    related: [...(trail ? notesAlong(trail) : []), ...defaults.slice(0, MOST_NOTES)],
    fixes,
    ...(!certainty.certain && { severity: "warning" }),
  };
}

/** The report, and one on the caller's argument by which the value comes into the module. */
export function* withCallerMarked(claim: Claim, says: (input: string) => Message): Iterable<Report> {
  const report = reportOf(claim);
  yield report;
  const steps = claim.trail ? stepsOf(claim.trail).filter(({ role }) => role === "argument") : [];
  for (const { use, call } of callersOf(claim.use).reverse()) {
    const argument = call.block.attributes.find((each) => steps.some(({ span }) => span === each));
    if (!argument || use.downloaded) continue;
    const marked = reportOf({ ...claim, use, span: nameSpanOf(argument), message: says(argument.name), fixes: [] });
    const rest = marked.related?.filter(({ span }) => span !== argument) ?? [];
    yield { ...marked, isShared: true, related: [{ span: claim.span, message: say("unknown.stops-here") }, ...rest] };
    return;
  }
}

/** "aws_vpc.main.id is known only once the resource is created." The steps in between are related locations. */
export function causeOf(trail: Trail | undefined): Message | undefined {
  if (!trail) return undefined;
  const steps = stepsOf(trail);
  return describeStep(steps.find(isDeferredRead) ?? steps.find(({ role }) => role === "source") ?? trail);
}

export function isDeferredRead({ says }: Trail): boolean {
  return says.startsWith("trail.deferred.");
}

function notesAlong(trail: Trail): Note[] {
  const steps = stepsOf(trail);
  const telling = steps.filter(({ role }, at) => role !== "hop" || at < MOST_NOTES / 2 || at >= steps.length - 3);
  const shown = telling.length > MOST_NOTES ? [...telling.slice(0, MOST_NOTES - 3), ...telling.slice(-3)] : telling;
  return shown.map((step) => ({ span: step.span, message: describeStep(step) }));
}

function caveat({ defaults, overriddenIn, certain }: Certainty, use: ModuleUse): Message | undefined {
  if (defaults.length === 0) return certain ? undefined : say("certainty.if-instances");
  const names = listed(defaults.map(({ address }) => address));
  const count = defaults.length;
  if (!overriddenIn) return say("certainty.defaults", { count, names });
  const root = callersOf(use).at(-1)?.use ?? use;
  return say("certainty.defaults-overridden", { count, names, file: posix.relative(root.module.dir, overriddenIn) });
}
