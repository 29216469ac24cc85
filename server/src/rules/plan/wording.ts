/** Shared by the rules of this folder: says where a value came from, and which defaults a finding depends on. */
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

export interface Problem {
  readonly use: ModuleUse;
  readonly span: Span;
  readonly message: Message;
  readonly certainty: Certainty;
  readonly trail?: Trail | undefined;
  readonly fixes?: readonly Fix[];
}

export function reportOf({ use, span, message, certainty, trail, fixes = [] }: Problem): Report {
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

/** Gives the report, and a second one on the argument of the module call that passes the value in. */
export function* withCallerMarked(problem: Problem, says: (input: string) => Message): Iterable<Report> {
  const report = reportOf(problem);
  yield report;
  const steps = problem.trail ? stepsOf(problem.trail).filter(({ role }) => role === "argument") : [];
  for (const { use, call } of callersOf(problem.use).reverse()) {
    const argument = call.block.attributes.find((each) => steps.some(({ span }) => span === each));
    if (!argument || use.downloaded) continue;
    const marked = reportOf({ ...problem, use, span: nameSpanOf(argument), message: says(argument.name), fixes: [] });
    const rest = marked.related?.filter(({ span }) => span !== argument) ?? [];
    yield {
      ...marked,
      mayRepeat: true,
      related: [{ span: problem.span, message: say("unknown.stops-here") }, ...rest],
    };
    return;
  }
}

/**
 * The sentence on where an unknown comes from, such as "aws_vpc.main.id is known only once the resource is created."
 */
export function causeOf(trail: Trail | undefined): Message | undefined {
  if (!trail) return undefined;
  const steps = stepsOf(trail);
  const deferred = steps.filter(isDeferredRead);
  const [first] = deferred;
  if (first?.says !== "trail.deferred.argument")
    return describeStep(first ?? steps.find(({ role }) => role === "source") ?? trail);
  // An unknown argument only passes on the cause that lies behind it.
  const behind = deferred.find(({ says }) => says !== first.says) ?? steps.findLast(({ role }) => role === "source");
  return sentences(say("unknown.read-for-argument", { subject: first.subject }), behind && describeStep(behind));
}

export function isDeferredRead({ says }: Trail): boolean {
  return says.startsWith("trail.deferred.");
}

function notesAlong(trail: Trail): Note[] {
  const steps = stepsOf(trail);
  const notable = steps.filter(({ role }, at) => role !== "hop" || at < MOST_NOTES / 2 || at >= steps.length - 3);
  const shown = notable.length > MOST_NOTES ? [...notable.slice(0, MOST_NOTES - 3), ...notable.slice(-3)] : notable;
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
