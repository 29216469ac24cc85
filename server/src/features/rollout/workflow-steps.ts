/**
 * The steps of a GitHub Actions workflow. A user's names reach a script only through its environment, and nowhere
 * as an expression.
 */

import { fillCommand } from "../../layers/rollout/placeholders";
import type { Task, Wait } from "../../layers/rollout/shape";
import { listed } from "../../messages/listed";
import { type Message, say } from "../../messages/say";
import { groupedBy } from "../../text/groups";

export type WorkflowStep = Readonly<Record<string, unknown>>;

/** Escapes `${{`, so that GitHub does not evaluate the text as an expression. */
export function asText(text: string): string {
  return text.replaceAll("${{", () => "${{ '${{' }}");
}

function namesOf(tasks: readonly Pick<Task, "address">[]): string {
  return listed([...new Set(tasks.map(({ address }) => address))], 1).replace(/\s+/g, " ");
}

/** A shell command that prints the text, whatever characters it has. */
export function echo(text: string): string {
  return `echo "${text.replace(/["$`\\]/g, "\\$&")}"`;
}

/** A placeholder step. It prints what is missing and lets the run go on, with a warning. */
export function yoursToWrite(title: Message, lines: readonly string[]): WorkflowStep {
  return {
    name: asText(title),
    // A line that starts with "::" would be a command to the runner.
    env: { TASK: asText(lines.map((line) => `- ${line.replace(/\s+/g, " ")}\n`).join("")) },
    run: `printf '%s' "$TASK"\n${echo(`::warning::${say("workflow.placeholder-warning")}`)}\n`,
  };
}

/** One step for all the tasks that share a reason. */
export function placeholders<Each extends Task>(
  tasks: readonly Each[],
  titleOf: (names: string, first: Each) => Message,
  lineOf: (task: Each) => string = ({ address }) => address,
): WorkflowStep[] {
  return [...groupedBy(tasks, (task) => titleOf("", task) + task.reason).values()].flatMap((group) =>
    group
      .slice(0, 1)
      .map((first) => yoursToWrite(titleOf(namesOf(group), first), [first.reason, ...group.map(lineOf)])),
  );
}

/**
 * The attributes of each instance of the resources in `$ADDRESSES`. Before version 6, AWS has the region only in the
 * ARN.
 */
const INSTANCES = String.raw`.values.root_module // {} | recurse(.child_modules[]?) | .resources[]?
  | select(.address | gsub("\\[(\"([^\"\\\\]|\\\\.)*\"|[0-9]+)\\]"; "") | IN($addresses[]))
  | .values | .region //= (.arn // .id | tostring | split(":")[3])`;

/** Runs a command once for each instance in the state, with `{name}` filled in from its attributes. */
export function waitStep(program: string, command: string, tasks: readonly Wait[]): WorkflowStep {
  const names = new Set<string>();
  const filled = fillCommand(command, (name) => {
    names.add(name);
    return `"$its_${name}"`;
  });
  const tries = tasks[0]?.tries ?? 1;
  const script = [
    `instances=$(${program} show -json | jq -c --argjson addresses "$ADDRESSES" '\n  ${INSTANCES}')`,
    `while read -r -u 3 values; do`,
    `  [[ -n $values ]] || continue`,
    ...[...names].map((name) => `  its_${name}=$(jq -er '.["${name}"]' <<<"$values")`),
    ...(tries > 1
      ? ["  try=1", `  until ${filled}; do`, `    ((try++ < ${tries})) || exit 1`, "  done"]
      : [`  ${filled}`]),
    `done 3<<<"$instances"`,
  ];
  return {
    name: asText(say("workflow.step.wait", { names: namesOf(tasks) })),
    env: { ADDRESSES: asText(JSON.stringify(tasks.map(({ address }) => address))) },
    run: asText(`${script.join("\n")}\n`),
  };
}
