/** A rollout for people to read, in the order in which they act on it. */

import { LAYERS } from "../../catalog/model";
import { sumOf } from "../../layers/rollout/counts";
import type {
  DependsOnCost,
  ManualStep,
  Problem,
  Rollout,
  RolloutOfStacks,
  Step,
  Task,
  Wait,
  Wave,
} from "../../layers/rollout/shape";
import { listed } from "../../messages/listed";
import { type Message, type MessageId, say, sentences } from "../../messages/say";
import { groupedBy } from "../../text/groups";
import { commandLines, deployBlocks, tasksBetween, waitLines } from "./markdown-commands";
import { code, escaped, folded, indented, numbered, prose, section } from "./markdown-text";

export function rolloutAsMarkdown(rollout: Rollout, isAmongOthers = false): string {
  const { waves, waits, dependsOn, longestChain } = rollout;
  const title =
    rollout.root === "." && !isAmongOthers ? say("workflow.name") : say("rollout.title", { root: code(rollout.root) });
  const blocks = [
    `# ${title}`,
    ...(rollout.environment ? [say("rollout.in-environment", { name: code(rollout.environment.name) })] : []),
    overviewOf(rollout),
    ...section(say("rollout.missing-orders"), problemLines(rollout.missingOrders), say("rollout.missing-orders.lead")),
    ...section(say("rollout.possible-errors"), problemLines(rollout.possibleErrors)),
    ...rollout.notes.map((note) => `> ${prose(note)}`),
    ...splitBlocks(rollout),
    ...section(say("rollout.checks"), byReason(rollout.checks), say("rollout.checks.lead")),
    ...section(say("rollout.manual-steps"), manualStepLines(rollout.manualSteps)),
    ...(rollout.instances.exact && waves.length === 0 ? [] : deployBlocks(rollout)),
    ...section(say("rollout.waits"), waitLines(waitsAfterApply(rollout), rollout.deployment)),
    ...(waves.length > 0 ? [`## ${say("rollout.waves")}`, say("rollout.waves.lead")] : []),
    ...waves.flatMap(waveBlocks),
    ...section(
      say("rollout.provider-waits"),
      byReason(waits.filter(({ providerWaits }) => providerWaits)),
      say("rollout.provider-waits.lead"),
    ),
    ...section(say("rollout.spreading"), byReason(rollout.spreading), say("rollout.spreading.lead")),
    ...section(say("rollout.bindings"), bindingLines(rollout)),
    ...section(say("rollout.settings"), settingLines(rollout), say("rollout.settings.lead")),
    ...section(
      say("rollout.longest-chain"),
      longestChain.length > 1 ? longestChain.map((address, index) => `${index + 1}. ${code(address)}`) : [],
    ),
    ...section(say("rollout.depends-on"), costLines(dependsOn)),
  ];
  return `${blocks.join("\n\n")}\n`;
}

export function stacksAsMarkdown(all: RolloutOfStacks): string {
  const { steps } = all;
  const notes = notesOnStacks(all).map((note) => `- ${prose(note)}`);
  const order = steps.map((step, at) => `${at + 1}. ${step.map(({ root }) => code(root)).join(", ")}`);
  const each = steps.flat().map((rollout) => rolloutAsMarkdown(rollout, true).replace(/^#/gm, "##"));
  return [
    `# ${say("stacks.rollout-title")}\n`,
    `${say("stacks.rollout-lead")}\n`,
    `${order.join("\n")}\n`,
    ...(notes.length > 0 ? [`${folded(notes)}\n`] : []),
    ...each,
  ].join("\n");
}

export function notesOnStacks({ leftOut, unresolved }: RolloutOfStacks): Message[] {
  return [
    ...unresolved.map(({ file, line, address, from }) =>
      say("rollout.unresolved", { file, line, address, stack: from }),
    ),
    ...leftOutLines(leftOut),
  ];
}

export function leftOutLines(leftOut: RolloutOfStacks["leftOut"]): Message[] {
  return leftOut.map(({ root, reason }) => say("rollout.left-out", { stack: root, reason }));
}

export function manualStepLines(steps: readonly ManualStep[]): string[] {
  return byReason(steps, ({ blocksApply }) => (blocksApply ? ` **${say("rollout.blocks-apply")}**` : ""));
}

export function problemLines(problems: readonly Problem[]): string[] {
  return problems.map(({ file, line, message }) => `- ${escaped(file)}:${line}: ${prose(message)}`);
}

/** Each split with what to do, in order. */
export function splitLines(rollout: Rollout): string[] {
  return rollout.splits.flatMap((split) => {
    const steps = [
      [say("rollout.split.first", { resources: listed(split.first.map(code), split.first.length) })],
      ...tasksBetween(rollout, [split]),
      [say("rollout.split.rest")],
    ];
    return [`- ${code(split.address)}: ${prose(split.reason)}`, ...indented(numbered(steps), 2)];
  });
}

/** Their steps are among the commands. */
function splitBlocks({ splits, root, deployment: { proposedCut } }: Rollout): string[] {
  const lines = splits.map(({ address, reason, first }) => {
    const resources = listed(first.map(code), first.length);
    return `- ${code(address)}: ${prose(reason)} ${say("rollout.split.needs", { resources })}`;
  });
  const advice = proposedCut
    ? say("rollout.cut", {
        blocks: listed(proposedCut.map(code), 8),
        root: code(root),
        command: code("tfstrata extract --to-root ../NEW_ROOT --dry-run"),
      })
    : [];
  return section(say("rollout.splits"), lines).concat(advice);
}

/** Leaves out the waits that are listed between the two applies of a split. */
function waitsAfterApply({ waits, splits, deployment }: Rollout): Wait[] {
  const listedAbove = deployment.commands ? splits : [];
  const between = new Set(listedAbove.flatMap(({ cause, first }) => (cause === "manual-step" ? first : [])));
  return waits.filter(({ providerWaits, address }) => !providerWaits && !between.has(address));
}

function overviewOf(rollout: Rollout): Message {
  const { waves, checks, manualSteps, waits, runtimeSettings } = rollout;
  const steps = waves.flatMap(({ resources }) => resources);
  if (steps.length === 0) return say("rollout.empty");
  const { count, exact } = sumOf(steps.flatMap(({ layer, instances }) => (layer ? instances : [])));
  const created = [
    ...(exact
      ? countsOf({ resources: count })
      : [count > 0 ? say("rollout.resources-at-least", { count }) : say("rollout.resources-unknown")]),
    ...countsOf({ calls: steps.filter(({ layer }) => !layer).length }),
  ];
  const work = countsOf({
    checks: checks.length,
    "manual-steps": manualSteps.length,
    waits: waits.filter(({ providerWaits }) => !providerWaits).length,
    settings: runtimeSettings.length,
  });
  return sentences(
    say("rollout.overview", { created: listed(created), waves: waves.length }),
    outlookOf(rollout),
    work.length > 0 && say("rollout.also-takes", { work: listed(work, work.length) }),
  );
}

type Countable<Id = MessageId> = Id extends `rollout.count.${infer Kind}` ? Kind : never;

/** List items such as "3 resources", without those that are zero. */
function countsOf(counts: Partial<Record<Countable, number>>): Message[] {
  return Object.entries(counts).flatMap(([kind, count]) =>
    count > 0 ? [say(`rollout.count.${kind as Countable}`, { count })] : [],
  );
}

/** Whether one apply from an empty state gets through, and if not, why. */
export function outlookOf({ oneApply, missingOrders, possibleErrors, splits, waves }: Rollout): Message {
  if (oneApply)
    return waves.some(({ resources }) => resources.some(({ layer }) => !layer))
      ? say("rollout.outlook.one-apply-in-sight")
      : say("rollout.outlook.one-apply");
  const causes = countsOf({
    "missing-orders": missingOrders.length,
    "possible-errors": possibleErrors.length,
    splits: splits.length,
  });
  if (causes.length === 0) return say("rollout.outlook.needs-person");
  return say(splits.some(({ required }) => required) ? "rollout.outlook.fails" : "rollout.outlook.may-fail", {
    causes: listed(causes),
  });
}

function waveBlocks({ number, resources }: Wave): string[] {
  const rank = ({ layer }: Step): number => (layer ? LAYERS.indexOf(layer) : LAYERS.length);
  const lines = [...resources]
    .sort((a, b) => rank(a) - rank(b))
    .map(
      ({ layer, properties, ...step }) =>
        `- ${layer ? withCount(step) : code(step.address)}: ${[layer ?? say("rollout.no-layer"), ...properties].join(", ")}`,
    );
  return [`### ${say("rollout.wave", { number })}`, folded(lines)];
}

function withCount({ address, instances: { count, exact } }: Pick<Step, "address" | "instances">): string {
  if (exact && count === 1) return code(address);
  if (!exact && count === 0) return say("rollout.instances-unknown", { name: code(address) });
  return say(exact ? "rollout.instances" : "rollout.instances-at-least", { name: code(address), count });
}

/** A reason that several share is said once. */
function byReason<Each extends Task>(tasks: readonly Each[], moreOn: (task: Each) => string = () => ""): string[] {
  const nameOf = ({ address, wave }: Task): string => say("rollout.in-wave", { name: code(address), wave });
  return [...groupedBy(tasks, (task) => prose(task.reason) + moreOn(task))].flatMap(([text, group]) =>
    group.length === 1
      ? group.map((task) => `- ${nameOf(task)}: ${text}`)
      : [`- ${text}`, ...group.map((task) => `  - ${nameOf(task)}`)],
  );
}

function nameOfPart(address: string, part: string | null): string {
  return part ? say("rollout.part-of", { part: code(part), address: code(address) }) : code(address);
}

function settingLines({ runtimeSettings, deployment }: Rollout): string[] {
  return runtimeSettings.flatMap(({ address, part, reason, ignored, commands }) => {
    const advice = sentences(
      say(ignored ? "rollout.setting.ignored" : "rollout.setting.owned"),
      commands.length > 0 && say("rollout.setting.commands"),
    );
    return [
      `- ${nameOfPart(address, part)}: ${prose(reason)} ${advice}`,
      ...indented(commandLines(commands, deployment), 2),
    ];
  });
}

function bindingLines({ bindings }: Rollout): string[] {
  return bindings.map(({ address, part, wave, connects, reason }) => {
    const values = { name: nameOfPart(address, part), wave, others: listed(connects.map(code)) };
    if (connects.length === 0) return `- ${say("rollout.in-wave", values)}: ${prose(reason)}`;
    return `- ${say(part || connects.length === 1 ? "rollout.binding.connects-to" : "rollout.binding.connects", values)}`;
  });
}

function costLines(costs: readonly DependsOnCost[]): string[] {
  return costs.map(({ address, entries, delay, wavesAdded, file, line }) => {
    const id = `rollout.cost.${wavesAdded > 0 ? "waves" : "no-wave"}${delay > 0 ? "-and-delay" : ""}` as const;
    const names = { address: code(address), entries: listed(entries.map(code)), place: `${escaped(file)}:${line}` };
    return `- ${say(id, { ...names, waves: wavesAdded, delay })}`;
  });
}
