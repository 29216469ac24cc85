import { posix } from "node:path";
import { rolloutOf } from "../../layers/rollout/rollout";
import type { Location, Refusal, Rollout, RolloutOfStacks } from "../../layers/rollout/shape";
import { listed } from "../../messages/listed";
import { say, sentences } from "../../messages/say";
import type { Root } from "../../rules/rule";
import type { StackMap } from "../../stacks/stack-map";
import type { Place } from "../../text/lines";
import type { Project } from "../project";
import { deploymentOf } from "./deployment";
import { findingsUnder } from "./findings";
import { instanceCommands } from "./instance-commands";
import { leftOutAmong } from "./left-out";
import { leftOutLines, rolloutAsMarkdown, stacksAsMarkdown } from "./markdown";
import { rolloutAsWorkflow, stacksAsWorkflow } from "./workflow";

const WRITERS = {
  markdown: rolloutAsMarkdown,
  json: (rollout: Rollout): string => `${JSON.stringify(rollout, undefined, 2)}\n`,
  "github-actions": rolloutAsWorkflow,
};

const WRITERS_OF_STACKS = {
  markdown: stacksAsMarkdown,
  json: ({ steps, reads, leftOut, unresolved }: RolloutOfStacks): string =>
    `${JSON.stringify({ order: steps.map((step) => step.map(({ root }) => root)), links: reads, stacks: steps.flat(), leftOut, unresolved }, undefined, 2)}\n`,
  "github-actions": stacksAsWorkflow,
};

export type RolloutFormat = keyof typeof WRITERS;
export const ROLLOUT_FORMATS = Object.keys(WRITERS) as RolloutFormat[];

/** Its paths count from `base`. */
export function writeRollout(
  project: Project,
  root: Root,
  format: RolloutFormat,
  base: string,
): { readonly text: string } | Refusal {
  const rollout = rolloutFor(project, root, base);
  return "refusal" in rollout ? rollout : { text: WRITERS[format](rollout) };
}

/** One pipeline for all of them, in the order in which they read each other. */
export function writeRolloutOfStacks(
  project: Project,
  map: StackMap,
  environment: string | undefined,
  format: RolloutFormat,
  base: string,
): { readonly text: string } | Refusal {
  const shown = (path: string): string => posix.relative(base, path) || ".";
  const reasons = leftOutAmong(project, map, environment);
  const order = map.order.map((dirs) => dirs.filter((dir) => !reasons.has(dir))).filter(({ length }) => length > 0);
  const leftOut = [...reasons].map(([dir, reason]) => ({ root: shown(dir), reason }));
  if (order.length === 0)
    return { refusal: sentences(say("stacks.rollout-none"), ...leftOutLines(leftOut).slice(0, 3)) };
  const links = map.links.filter(({ from }) => !reasons.has(from));
  const onCycle = [...new Set(links.flatMap(({ from, isOnCycle }) => (isOnCycle ? shown(from) : [])))];
  if (onCycle.length > 0) return { refusal: say("stacks.rollout-cycle", { stacks: listed(onCycle) }) };
  const steps: Rollout[][] = order.map(() => []);
  for (const [at, dirs] of order.entries())
    for (const root of dirs.flatMap((dir) => project.rootAt(dir, environment) ?? [])) {
      const names = root.environments.flatMap((each) => each.environment?.name ?? []);
      if (names.length > 0 && !root.environment)
        return { refusal: say("stacks.rollout-which", { stack: shown(root.dir), names: listed(names, 8) }) };
      const rollout = rolloutFor(project, root, base);
      if ("refusal" in rollout) return rollout;
      steps[at]?.push(rollout);
    }
  const reads = links.map(({ from, to }) => ({ from: shown(from), to: shown(to) }));
  const dirs = new Set(order.flat());
  const after = new Map(
    [...dirs].map((dir) => [shown(dir), readAmong(project, map, environment, dirs, dir).map(shown)]),
  );
  const unresolved = map.unresolved
    .filter(({ from }) => dirs.has(from))
    .map(({ from, address, place }) => ({
      from: shown(from),
      address,
      file: shown(place.path),
      line: place.range.start.line + 1,
    }));
  return { text: WRITERS_OF_STACKS[format]({ steps, reads, after, leftOut, unresolved }) };
}

/** The nearest of `dirs` that a stack reads, directly or through others. */
function readAmong(
  { stacks }: Project,
  { links }: StackMap,
  environment: string | undefined,
  dirs: ReadonlySet<string>,
  dir: string,
): string[] {
  const reached = new Set(links.flatMap(({ from, to }) => (from === dir ? to : [])));
  for (const other of reached)
    for (const { to, read } of dirs.has(other) ? [] : stacks.linksFrom(other))
      if (!environment || !read.environment || read.environment === environment) reached.add(to.dir);
  return [...reached].filter((each) => dirs.has(each));
}

function rolloutFor(project: Project, root: Root, base: string): Rollout | Refusal {
  const shown = (path: string): string => posix.relative(base, path) || ".";
  const locationOf = ({ path, range }: Place): Location => ({ file: shown(path), line: range.start.line + 1 });
  const { dir, environment, unit } = root;
  const findings = findingsUnder(project, dir, environment?.name, locationOf);
  const sure = root.plan.withoutOverridden();
  const rollout = rolloutOf(
    root,
    findings,
    shown(dir),
    (span) => locationOf(project.placeOf(span)),
    (node, row) => instanceCommands(node, row, sure),
  );
  if ("refusal" in rollout) return rollout;
  const { name = "", varFiles = [], workspace } = environment ?? {};
  const isUnseen = unit && project.stacks.moduleDirOf(dir) === undefined;
  return {
    ...rollout,
    ...(isUnseen && {
      oneApply: false,
      instances: { ...rollout.instances, exact: false },
      notes: [say("stacks.unit-unseen"), ...rollout.notes],
    }),
    isUnit: unit && true,
    environment: environment && { name, varFiles: varFiles.map((path) => posix.relative(dir, path)), workspace },
    deployment: deploymentOf(project, root, rollout.splits, shown),
  };
}
