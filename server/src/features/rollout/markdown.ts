/** A rollout for people to read, in the order in which they act on it. */

import { LAYERS } from "../../catalog/model";
import type {
  DependsOnCost,
  ManualStep,
  Problem,
  Rollout,
  RolloutOfStacks,
  RuntimeSetting,
  Step,
  Task,
  Wait,
  Wave,
} from "../../layers/rollout/shape";
import { listed } from "../../messages/listed";
import { type Message, type MessageId, say, sentences } from "../../messages/say";
import { groupedBy } from "../../text/groups";
import { type Inline, toMarkdown } from "../markdown";

const MOST_LINES_SHOWN = 30;

const inline = (each: Inline): string => toMarkdown([{ paragraph: [each] }], { uriOf: String, hasSpans: false });
const escaped = (text: string): string => inline(text);
const code = (text: string): string => inline({ code: text });

export function rolloutAsMarkdown(rollout: Rollout): string {
  const { waves, waits, dependsOn, longestChain } = rollout;
  const blocks = [
    `# ${say("rollout.title", { root: code(rollout.root) })}`,
    ...(rollout.environment ? [say("rollout.in-environment", { name: code(rollout.environment.name) })] : []),
    overviewOf(rollout),
    ...section(say("rollout.missing-orders"), problemLines(rollout.missingOrders), say("rollout.missing-orders.lead")),
    ...section(say("rollout.possible-errors"), problemLines(rollout.possibleErrors)),
    ...rollout.notes.map((note) => `> ${escaped(note)}`),
    ...section(say("rollout.splits"), splitLines(rollout)),
    ...section(say("rollout.checks"), byReason(rollout.checks), say("rollout.checks.lead")),
    ...section(say("rollout.manual-steps"), manualStepLines(rollout.manualSteps)),
    ...(waves.length > 0 ? [`## ${say("rollout.waves")}`, say("rollout.waves.lead")] : []),
    ...waves.flatMap(waveBlocks),
    ...section(say("rollout.waits"), waitLines(waitsAfterApply(rollout))),
    ...section(
      say("rollout.provider-waits"),
      byReason(waits.filter(({ providerWaits }) => providerWaits)),
      say("rollout.provider-waits.lead"),
    ),
    ...section(say("rollout.spreading"), byReason(rollout.spreading), say("rollout.spreading.lead")),
    ...section(say("rollout.bindings"), bindingLines(rollout)),
    ...section(say("rollout.settings"), rollout.runtimeSettings.map(settingLine), say("rollout.settings.lead")),
    ...section(
      say("rollout.longest-chain"),
      longestChain.length > 1 ? longestChain.map((address, index) => `${index + 1}. ${code(address)}`) : [],
    ),
    ...section(say("rollout.depends-on"), costLines(dependsOn)),
  ];
  return `${blocks.join("\n\n")}\n`;
}

export function stacksAsMarkdown({ steps }: RolloutOfStacks): string {
  const order = steps.map((step, at) => `${at + 1}. ${step.map(({ root }) => code(root)).join(", ")}`);
  const each = steps.flat().map((rollout) => rolloutAsMarkdown(rollout).replace(/^#/gm, "##"));
  return [
    `# ${say("stacks.rollout-title")}\n`,
    `${say("stacks.rollout-lead")}\n`,
    `${order.join("\n")}\n`,
    ...each,
  ].join("\n");
}

export function manualStepLines(steps: readonly ManualStep[]): string[] {
  return byReason(steps, ({ blocksApply }) => (blocksApply ? ` **${say("rollout.blocks-apply")}**` : ""));
}

export function problemLines(problems: readonly Problem[]): string[] {
  return problems.map(({ file, line, message }) => `- ${escaped(file)}:${line}: ${escaped(message)}`);
}

/** Each split with what to do, in order. */
export function splitLines({ splits, manualSteps, waits }: Rollout): string[] {
  return splits.flatMap(({ address, cause, reason, first }) => {
    const isBetween = (task: Task): boolean => cause === "manual-step" && first.includes(task.address);
    const steps = [
      say("rollout.split.first", { resources: listed(first.map(code), first.length) }),
      ...manualSteps
        .filter(isBetween)
        .map((step) => say("rollout.split.manual-step", { address: code(step.address), reason: escaped(step.reason) })),
      ...waits
        .filter((wait) => isBetween(wait) && !wait.providerWaits)
        .map((wait) => sentences(say("rollout.split.wait", { address: code(wait.address) }), howToWait(wait))),
      say("rollout.split.rest"),
    ];
    return [`- ${code(address)}: ${escaped(reason)}`, ...steps.map((step, index) => `  ${index + 1}. ${step}`)];
  });
}

/** Leaves out the waits that are listed between the two applies of a split. */
function waitsAfterApply({ waits, splits }: Rollout): Wait[] {
  const between = new Set(splits.flatMap(({ cause, first }) => (cause === "manual-step" ? first : [])));
  return waits.filter(({ providerWaits, address }) => !providerWaits && !between.has(address));
}

function section(title: Message, lines: readonly string[], lead?: Message): string[] {
  return lines.length === 0 ? [] : [`## ${title}`, ...(lead ? [lead] : []), folded(lines)];
}

/** Folds a long list, so that the headings of a root with thousands of resources still fit on a screen or two. */
function folded(lines: readonly string[]): string {
  const text = lines.join("\n");
  return lines.length > MOST_LINES_SHOWN
    ? `<details><summary>${say("rollout.folded", { count: lines.length })}</summary>\n\n${text}\n\n</details>`
    : text;
}

function overviewOf(rollout: Rollout): Message {
  const { waves, checks, manualSteps, waits, runtimeSettings } = rollout;
  const steps = waves.flatMap(({ resources }) => resources);
  if (steps.length === 0) return say("rollout.empty");
  const calls = steps.filter(({ layer }) => !layer).length;
  const created = countsOf({ resources: steps.length - calls, calls });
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
      ({ address, layer, properties }) =>
        `- ${code(address)}: ${[layer ?? say("rollout.no-layer"), ...properties].join(", ")}`,
    );
  return [`### ${say("rollout.wave", { number })}`, folded(lines)];
}

/** A reason that several share is said once. */
function byReason<Each extends Task>(tasks: readonly Each[], moreOn: (task: Each) => string = () => ""): string[] {
  const nameOf = ({ address, wave }: Task): string => say("rollout.in-wave", { name: code(address), wave });
  return [...groupedBy(tasks, (task) => escaped(task.reason) + moreOn(task))].flatMap(([text, group]) =>
    group.length === 1
      ? group.map((task) => `- ${nameOf(task)}: ${text}`)
      : [`- ${text}`, ...group.map((task) => `  - ${nameOf(task)}`)],
  );
}

function waitLines(waits: readonly Wait[]): string[] {
  return byReason(
    waits,
    (wait) => ` ${sentences(wait.afterManualStep && say("rollout.wait.after-person"), howToWait(wait))}`,
  );
}

function howToWait({ command, tries }: Wait): Message {
  if (!command) return say("rollout.wait.no-command");
  return say(tries > 1 ? "rollout.wait.retry" : "rollout.wait.run", { command: code(command), tries });
}

function nameOfPart(address: string, part: string | null): string {
  return part ? say("rollout.part-of", { part: code(part), address: code(address) }) : code(address);
}

function settingLine({ address, part, reason, ignored, command }: RuntimeSetting): string {
  const advice = sentences(
    say(ignored ? "rollout.setting.ignored" : "rollout.setting.owned"),
    command ? say("rollout.setting.command", { command: code(command) }) : undefined,
  );
  return `- ${nameOfPart(address, part)}: ${escaped(reason)} ${advice}`;
}

function bindingLines({ bindings }: Rollout): string[] {
  return bindings.map(({ address, part, wave, connects, reason }) => {
    const values = { name: nameOfPart(address, part), wave, others: listed(connects.map(code)) };
    if (connects.length === 0) return `- ${say("rollout.in-wave", values)}: ${escaped(reason)}`;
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
