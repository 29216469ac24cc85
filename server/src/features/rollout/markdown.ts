/** A rollout for people to read, in the order in which they act on it. */

import { LAYERS } from "../../catalog/model";
import type {
  DependsOnCost,
  ManualStep,
  Problem,
  Rollout,
  RuntimeSetting,
  Step,
  Task,
  Wait,
  Wave,
} from "../../layers/rollout/shape";
import { listed } from "../../messages/listed";
import { groupedBy } from "../../text/groups";
import { counted } from "../../text/words";
import { type Inline, toMarkdown } from "../markdown";

const MOST_LINES_SHOWN = 30;

const inline = (each: Inline): string => toMarkdown([{ paragraph: [each] }], { uriOf: String, hasSpans: false });
const escaped = (text: string): string => inline(text);
const code = (text: string): string => inline({ code: text });

export function rolloutAsMarkdown(rollout: Rollout): string {
  const { waves, waits, dependsOn, longestChain } = rollout;
  const blocks = [
    `# Rollout of ${code(rollout.root)}`,
    overviewOf(rollout),
    ...section(
      "Missing orders",
      problemLines(rollout.missingOrders),
      "Mend these first. The cloud needs them, and the waves below do not hold them.",
    ),
    ...section("What Terraform may refuse", problemLines(rollout.possibleErrors)),
    ...rollout.notes.map((note) => `> ${escaped(note)}`),
    ...section("Where to split the stack", splitLines(rollout)),
    ...section("Check first", byReason(rollout.checks), "These rely on systems outside this run."),
    ...section("Steps for a person", manualStepLines(rollout.manualSteps)),
    ...(waves.length > 0
      ? [
          "## Waves",
          "A resource is one wave later than the last thing that it waits for. Terraform starts each as soon as it can.",
        ]
      : []),
    ...waves.flatMap(waveBlocks),
    ...section("Wait after the apply", waitLines(waitsAfterApply(rollout))),
    ...section(
      "The provider already waits",
      byReason(waits.filter(({ providerWaits }) => providerWaits)),
      "These need no step, but make the apply longer.",
    ),
    ...section(
      "Changes that take time to spread",
      byReason(rollout.spreading),
      "Retry what uses these right after the apply.",
    ),
    ...section("Bindings", bindingLines(rollout)),
    ...section(
      "Settings to hand to CI/CD",
      rollout.runtimeSettings.map(settingLine),
      "Put a setting in `ignore_changes` once something else owns it, or each apply resets it.",
    ),
    ...section(
      "Longest chain",
      longestChain.length > 1 ? longestChain.map((address, index) => `${index + 1}. ${code(address)}`) : [],
    ),
    ...section("What each depends_on costs", costLines(dependsOn)),
  ];
  return `${blocks.join("\n\n")}\n`;
}

export function manualStepLines(steps: readonly ManualStep[]): string[] {
  return byReason(steps, ({ blocksApply }) =>
    blocksApply ? " **An apply of the whole stack cannot end before this is done.**" : "",
  );
}

export function problemLines(problems: readonly Problem[]): string[] {
  return problems.map(({ file, line, message }) => `- ${escaped(file)}:${line}: ${escaped(message)}`);
}

/** Each split with what to do, in order. */
export function splitLines({ splits, manualSteps, waits }: Rollout): string[] {
  return splits.flatMap(({ address, cause, reason, first }) => {
    const isBetween = (task: Task): boolean => cause === "manual-step" && first.includes(task.address);
    const steps = [
      `Apply ${listed(first.map(code), first.length)} first, in an earlier stack.`,
      ...manualSteps.filter(isBetween).map((step) => `For ${code(step.address)}: ${escaped(step.reason)}`),
      ...waits
        .filter((wait) => isBetween(wait) && !wait.providerWaits)
        .map((wait) => `Wait for ${code(wait.address)}. ${howToWait(wait)}`),
      "Apply the rest.",
    ];
    return [`- ${code(address)}: ${escaped(reason)}`, ...steps.map((step, index) => `  ${index + 1}. ${step}`)];
  });
}

/** The others belong between the two applies of a split. */
function waitsAfterApply({ waits, splits }: Rollout): Wait[] {
  const between = new Set(splits.flatMap(({ cause, first }) => (cause === "manual-step" ? first : [])));
  return waits.filter(({ providerWaits, address }) => !providerWaits && !between.has(address));
}

function section(title: string, lines: readonly string[], lead?: string): string[] {
  return lines.length === 0 ? [] : [`## ${title}`, ...(lead ? [lead] : []), folded(lines)];
}

/** A root of thousands of resources should still show its outline on a screen or two. */
function folded(lines: readonly string[]): string {
  const text = lines.join("\n");
  return lines.length > MOST_LINES_SHOWN
    ? `<details><summary>${lines.length} lines</summary>\n\n${text}\n\n</details>`
    : text;
}

function overviewOf(rollout: Rollout): string {
  const { waves, checks, manualSteps, waits, runtimeSettings } = rollout;
  const steps = waves.flatMap(({ resources }) => resources);
  if (steps.length === 0) return "It creates no resources.";
  const calls = steps.filter(({ layer }) => !layer).length;
  const some = (count: number, noun: string, plural?: string): string[] =>
    count > 0 ? [counted(count, noun, plural)] : [];
  const created = [...some(steps.length - calls, "resource"), ...some(calls, "module call")];
  const work = [
    ...some(checks.length, "outside check"),
    ...some(manualSteps.length, "step for a person", "steps for a person"),
    ...some(waits.filter(({ providerWaits }) => !providerWaits).length, "wait"),
    ...some(runtimeSettings.length, "setting for CI/CD", "settings for CI/CD"),
  ];
  const around = work.length > 0 ? ` It also takes ${listed(work, work.length)}.` : "";
  return `${listed(created)} in ${counted(waves.length, "wave")}. ${outlookOf(rollout)}${around}`;
}

/** Whether one apply from an empty state gets through, and if not, why. */
export function outlookOf({ oneApply, missingOrders, possibleErrors, splits, waves }: Rollout): string {
  if (oneApply)
    return waves.some(({ resources }) => resources.some(({ layer }) => !layer))
      ? "Nothing in sight needs more than one apply."
      : "One apply creates them all.";
  const causes = [
    missingOrders.length > 0 && counted(missingOrders.length, "missing order"),
    possibleErrors.length > 0 && counted(possibleErrors.length, "possible error"),
    splits.length > 0 && counted(splits.length, "place to split the stack", "places to split the stack"),
  ].filter((cause) => cause !== false);
  if (causes.length === 0) return "The apply cannot end before a person has acted.";
  const fails = splits.some(({ required }) => required) ? "fails" : "may fail";
  return `As it stands, a first apply ${fails}: it has ${listed(causes)}.`;
}

function waveBlocks({ number, resources }: Wave): string[] {
  const rank = ({ layer }: Step): number => (layer ? LAYERS.indexOf(layer) : LAYERS.length);
  const lines = [...resources]
    .sort((a, b) => rank(a) - rank(b))
    .map(
      ({ address, layer, properties }) => `- ${code(address)}: ${[layer ?? "out of sight", ...properties].join(", ")}`,
    );
  return [`### Wave ${number}`, folded(lines)];
}

/** A reason that several share is said once. */
function byReason<Each extends Task>(tasks: readonly Each[], moreOn: (task: Each) => string = () => ""): string[] {
  const nameOf = ({ address, wave }: Task): string => `${code(address)} (wave ${wave})`;
  return [...groupedBy(tasks, (task) => escaped(task.reason) + moreOn(task))].flatMap(([text, group]) =>
    group.length === 1
      ? group.map((task) => `- ${nameOf(task)}: ${text}`)
      : [`- ${text}`, ...group.map((task) => `  - ${nameOf(task)}`)],
  );
}

function waitLines(waits: readonly Wait[]): string[] {
  return byReason(
    waits,
    (wait) => ` ${wait.afterManualStep ? "This comes after the steps for a person. " : ""}${howToWait(wait)}`,
  );
}

function howToWait({ command, tries }: Wait): string {
  if (!command) return "The check is yours to write.";
  return `Run ${code(command)}${tries > 1 ? `, up to ${tries} times, since one run may give up too early` : ""}.`;
}

function settingLine({ address, part, reason, ignored, command }: RuntimeSetting): string {
  const name = part ? `${code(part)} of ${code(address)}` : code(address);
  const owner = ignored ? "Terraform already ignores it." : "Terraform still owns it.";
  return `- ${name}: ${escaped(reason)} ${owner}${command ? ` Set it with ${code(command)}.` : ""}`;
}

function bindingLines({ bindings }: Rollout): string[] {
  return bindings.map(({ address, part, wave, connects, reason }) => {
    const name = part ? `${code(part)} of ${code(address)}` : code(address);
    const others = listed(connects.map(code));
    const joins = part || connects.length === 1 ? `connects to ${others}.` : `connects ${others}.`;
    return `- ${name} (wave ${wave})${connects.length > 0 ? ` ${joins}` : `: ${escaped(reason)}`}`;
  });
}

function costLines(costs: readonly DependsOnCost[]): string[] {
  return costs.map(({ address, entries, delay, wavesAdded, file, line }) => {
    const total = wavesAdded > 0 ? `adds ${counted(wavesAdded, "wave")} to the rollout` : "adds no wave to the rollout";
    const own = delay > 0 ? `, and holds its block back by ${counted(delay, "wave")}` : "";
    return `- ${code(address)} on ${listed(entries.map(code))} (${escaped(file)}:${line}): ${total}${own}.`;
  });
}
