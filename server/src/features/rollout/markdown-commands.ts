/** The parts of a rollout's Markdown that a person runs. */
import type {
  Deployment,
  EarlyApply,
  InstanceCommand,
  RequiredVariable,
  Rollout,
  Split,
  Task,
  Wait,
} from "../../layers/rollout/shape";
import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import { groupedBy } from "../../text/groups";
import { shellWord } from "../../text/shell";
import { code, escaped, indented, numbered, prose, section, shell } from "./markdown-text";

export function deployBlocks(rollout: Rollout): string[] {
  const { variables, cautions, commands, environmentsToChoose } = rollout.deployment;
  const lead = say(variables[0]?.mayBeSet ? "rollout.variables.lead-unseen" : "rollout.variables.lead");
  const steps = commands && [
    [say("rollout.deploy.init"), ...shell(commands.init)],
    ...commands.earlyApplies.flatMap((each) => earlySteps(rollout, each)),
    [sentences(say("rollout.deploy.plan"), expectedCount(rollout)), ...shell([commands.plan])],
    [say("rollout.deploy.apply"), ...shell([commands.apply])],
  ];
  return [
    ...section(say("rollout.variables"), variables.map(variableLine), lead),
    `## ${say("rollout.deploy")}`,
    ...cautions.map((caution) => `> ${prose(caution)}`),
    steps
      ? numbered(steps).join("\n")
      : say("rollout.deploy.choose", { names: listed(environmentsToChoose.map(code), 8) }),
  ];
}

function variableLine({ name, type, description, sensitive, setIn }: RequiredVariable): string {
  const notes = sentences(
    sensitive && say("rollout.variable.sensitive"),
    setIn.length > 0 && say("rollout.variable.set-in", { files: listed(setIn.map(code)) }),
  );
  const about = [description && escaped(description.trim().replace(/(?<=[\p{L}\p{N})])$/u, ".")), notes].filter(
    Boolean,
  );
  return `- ${code(`TF_VAR_${name}`)}${type ? ` (${code(type)})` : ""}${about.length > 0 ? `: ${about.join(" ")}` : ""}`;
}

/** After an early apply or an import, Terraform's count is of the rest. */
function expectedCount({ instances: { count, exact }, splits, deployment }: Rollout): Message | false {
  const isWhole = splits.length === 0 && !deployment.imports && count > 0;
  return isWhole && say(exact ? "rollout.deploy.adds" : "rollout.deploy.adds-at-least", { count });
}

function earlySteps(rollout: Rollout, { splits: addresses, command }: EarlyApply): string[][] {
  const splits = rollout.splits.filter(({ address }) => addresses.includes(address));
  const resources = listed([...new Set(splits.flatMap(({ first }) => first))].map(code));
  return [[say("rollout.deploy.early", { resources }), ...shell([command])], ...tasksBetween(rollout, splits)];
}

/** What comes between the two applies of these splits, each task as its lines. */
export function tasksBetween({ manualSteps, waits, deployment }: Rollout, splits: readonly Split[]): string[][] {
  const isBetween = ({ address }: Task): boolean =>
    splits.some(({ cause, first }) => cause === "manual-step" && first.includes(address));
  return [
    ...manualSteps
      .filter(isBetween)
      .map(({ address, reason }) => [
        say("rollout.split.manual-step", { address: code(address), reason: prose(reason) }),
      ]),
    ...waits
      .filter((wait) => isBetween(wait) && !wait.providerWaits)
      .map((wait) => [
        sentences(say("rollout.split.wait", { address: code(wait.address) }), howToWait(wait)),
        ...commandLines(wait.commands, deployment),
      ]),
  ];
}

/** A reason that several share is said once. */
export function waitLines(waits: readonly Wait[], deployment: Deployment): string[] {
  const textOf = (wait: Wait): string =>
    `${prose(wait.reason)} ${sentences(wait.afterManualStep && say("rollout.wait.after-person"), howToWait(wait))}`.trim();
  return [...groupedBy(waits, textOf)].flatMap(([text, group]) => {
    const names = group.map(({ address }) => code(address));
    const commands = group.flatMap((wait) => wait.commands);
    return [`- ${listed(names, names.length)}: ${text}`, ...indented(commandLines(commands, deployment), 2)];
  });
}

function howToWait({ command, tries }: Wait): Message | false {
  return command ? tries > 1 && say("rollout.wait.repeat", { tries }) : say("rollout.wait.no-command");
}

/** Those that need nothing from the state share a block. Each of the others is followed by how to get its values. */
export function commandLines(commands: readonly InstanceCommand[], { program }: Deployment): string[] {
  const blocks = [...groupedBy(commands, (each) => lookUpFor(each, program))].flatMap(([lookUp, group]) => [
    ...shell([...new Set(group.map(({ command }) => command))]),
    ...(lookUp ? [lookUp] : []),
  ]);
  const others = commands
    .flatMap(({ missing }) => missing)
    .flatMap(({ from, ...names }) => {
      const [placeholder, attribute] = [code(names.placeholder), escaped(names.attribute)];
      if (from === "secret") return say("rollout.command.secret", { placeholder });
      return from === "provider" ? say("rollout.command.from-provider", { placeholder, attribute }) : [];
    });
  return [...blocks, ...new Set(others)];
}

function lookUpFor({ address, isOneInstance, missing }: InstanceCommand, program: string): Message {
  const names = missing.flatMap(({ from, placeholder }) => (from === "state" ? code(placeholder) : []));
  const show = code(`${program} state show ${isOneInstance ? shellWord(address) : "INSTANCE"}`);
  return sentences(
    !isOneInstance && say("rollout.command.for-each", { address: code(address), list: code(`${program} state list`) }),
    names.length > 0 && say("rollout.command.from-state", { names: listed(names, names.length), show }),
  );
}
