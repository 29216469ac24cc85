/** A rollout as a GitHub Actions workflow: checks, one apply, then waits, an approval and runtime settings. */

import type * as Yaml from "yaml";
import type { Rollout, RolloutOfStacks, Wait } from "../../layers/rollout/shape";
import { listed } from "../../messages/listed";
import { type Message, say } from "../../messages/say";
import { groupedBy } from "../../text/groups";
import { shellWord } from "../../text/shell";
import { manualStepLines, notesOnStacks, outlookOf, problemLines, splitLines } from "./markdown";
import { asText, echo, placeholders, type WorkflowStep, waitStep, yoursToWrite } from "./workflow-steps";

interface Job {
  readonly name: Message;
  readonly environment?: string;
  readonly steps: readonly WorkflowStep[];
}

const TOOLS = {
  terraform: {
    program: "terraform",
    setup: { uses: "hashicorp/setup-terraform@v3", with: { terraform_wrapper: false } },
  },
  opentofu: { program: "tofu", setup: { uses: "opentofu/setup-opentofu@v1", with: { tofu_wrapper: false } } },
};
const APPROVAL_ENVIRONMENT = "rollout-approval";
const CHECKOUT = { uses: "actions/checkout@v4" };

export function rolloutAsWorkflow(rollout: Rollout): string {
  const plainRoot = plainName(rollout.root);
  const name = say(rollout.root === "." ? "workflow.name" : "rollout.title", { root: plainRoot });
  const group = [plainRoot, ...(rollout.environment ? [plainName(rollout.environment.name)] : [])].join("-");
  return written(name, `rollout-${group}`, chainedJobs(rollout), [
    say("workflow.heading.origin"),
    ...headingOf(rollout),
  ]);
}

/** A stack's first job waits for the last job of each stack that it reads. */
export function stacksAsWorkflow(all: RolloutOfStacks): string {
  const { steps } = all;
  const lastJobs = new Map<string, string>();
  const jobs = steps.flat().flatMap((rollout, at) => {
    const after = (all.after.get(rollout.root) ?? []).flatMap((root) => lastJobs.get(root) ?? []);
    const own = chainedJobs(rollout, { prefix: `stack-${at + 1}-`, after });
    lastJobs.set(rollout.root, own.at(-1)?.[0] ?? "");
    return own;
  });
  const heading = steps.flat().flatMap((each) => headingOf(each).map((line) => `${each.root}: ${line}`));
  return written(say("stacks.rollout-title"), "rollout-stacks", jobs, [
    say("workflow.heading.origin"),
    ...notesOnStacks(all),
    ...heading,
  ]);
}

function plainName(name: string): string {
  return name.replace(/[^\p{L}\p{N} ./_-]/gu, "_");
}

function chainedJobs(
  rollout: Rollout,
  among?: { prefix: string; after: readonly string[] },
): [id: string, job: object][] {
  const { prefix = "", after = [] } = among ?? {};
  const jobs = Object.entries(jobsOf(rollout)).filter(([, { steps }]) => steps.length > 0);
  const defaults = { run: { shell: "bash", "working-directory": asText(rollout.root) } };
  return jobs.map(([id, { name, environment, steps }], index) => [
    prefix + id,
    {
      name: among ? `${plainName(rollout.root)}: ${name}` : name,
      needs: index > 0 ? prefix + jobs[index - 1]?.[0] : after.length > 0 ? after : undefined,
      "runs-on": "ubuntu-latest",
      environment,
      env: id !== "check" && steps.includes(CHECKOUT) ? variablesFor(rollout) : undefined,
      defaults: steps.includes(CHECKOUT) ? defaults : undefined,
      steps,
    },
  ]);
}

/** Terraform splits `TF_CLI_ARGS_plan` as a shell would. */
function variablesFor({ environment, deployment: { varFiles, backendFile } }: Rollout): object | undefined {
  const flags = (flag: string, paths: readonly string[]): string =>
    paths.map((path) => `${flag}=${shellWord(path)}`).join(" ");
  const entries = Object.entries({
    TF_CLI_ARGS_init: flags("-backend-config", backendFile ? [backendFile] : []),
    TF_CLI_ARGS_plan: flags("-var-file", varFiles),
    TF_WORKSPACE: environment?.workspace,
  }).flatMap(([name, value]) => (value ? [[name, asText(value)]] : []));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function written(name: Message, concurrency: string, jobs: [string, object][], heading: readonly string[]): string {
  const workflow = {
    name,
    on: { workflow_dispatch: {} },
    permissions: { contents: "read" },
    concurrency,
    jobs: Object.fromEntries(jobs),
  };
  // Loaded only here, so that everything else starts sooner.
  const { Document }: typeof Yaml = require("yaml");
  const document = new Document(workflow, { aliasDuplicateObjects: false });
  document.commentBefore = heading.map((line) => ` ${line.replace(/[\s\p{Cc}]+/gu, " ")}`).join("\n");
  return document.toString({ lineWidth: 0 });
}

function headingOf(rollout: Rollout): Message[] {
  const { oneApply, missingOrders, possibleErrors, manualSteps, splits, notes } = rollout;
  return [
    ...choiceOf(rollout),
    ...(oneApply ? [] : [outlookOf(rollout)]),
    ...missingOrders.map(({ file, line, message }) => say("workflow.heading.missing-order", { file, line, message })),
    ...possibleErrors.map(({ file, line, message }) => say("workflow.heading.possible-error", { file, line, message })),
    ...(manualSteps.length > 0 ? [say("workflow.heading.reviewers", { environment: APPROVAL_ENVIRONMENT })] : []),
    ...splits.map(({ address, reason }) => say("workflow.heading.split", { address, reason })),
    ...rollout.deployment.cautions,
    ...(rollout.deployment.isStateLocal ? [say("workflow.heading.local-state")] : []),
    ...notes,
  ];
}

function jobsOf(rollout: Rollout): Record<string, Job> {
  const tool = TOOLS[rollout.dialect];
  const program = rollout.isUnit ? "terragrunt" : tool.program;
  const setup = [
    tool.setup,
    ...(rollout.isUnit
      ? [yoursToWrite(say("workflow.placeholder.terragrunt"), [say("workflow.placeholder.terragrunt-how")])]
      : []),
  ];
  const { checks, manualSteps, spreading, runtimeSettings } = rollout;
  const signIn = yoursToWrite(say("workflow.placeholder.sign-in"), [say("workflow.placeholder.credentials")]);
  const prepare = [
    CHECKOUT,
    ...beforeInit(rollout, [...setup, signIn]),
    { name: say("workflow.step.init"), run: `${program} init -input=false` },
  ];
  const waitSteps = (waits: readonly Wait[]): WorkflowStep[] => {
    const known = [...groupedBy(waits, ({ command }) => command)].flatMap(([command, group]) =>
      command ? [waitStep(program, command, group)] : [],
    );
    const unknown = placeholders(
      waits.filter(({ command }) => !command),
      (names) => say("workflow.placeholder.wait", { names }),
    );
    return [...(known.length > 0 ? prepare : []), ...known, ...unknown];
  };
  const variables = rollout.deployment.variables.map(({ name }) => `TF_VAR_${name}`);
  const isManual = ({ afterManualStep }: Wait): boolean => afterManualStep;
  const waits = rollout.waits.filter(({ providerWaits }) => !providerWaits);
  const settings = placeholders(
    runtimeSettings,
    (names, { part }) =>
      part ? say("workflow.placeholder.set-part", { part, names }) : say("workflow.placeholder.set", { names }),
    ({ address, ignored, commands }) =>
      [
        ignored ? address : say("workflow.placeholder.ignore-first", { address }),
        commands.map(({ command }) => command).join("; "),
      ]
        .filter(Boolean)
        .join(": "),
  );
  return {
    check: {
      name: say("workflow.job.check"),
      steps: [
        CHECKOUT,
        ...beforeInit(rollout, [...choiceOf(rollout).map(stopForChoice), ...setup]),
        {
          name: say("workflow.step.validate"),
          run: `${program} init -input=false -backend=false\n${program} validate\n`,
        },
        ...placeholders(checks, (names) => say("workflow.placeholder.check", { names })),
        ...(manualSteps.length > 0 ? [announcement(rollout)] : []),
        ...obstacleSteps(rollout),
      ],
    },
    apply: {
      name: say("workflow.job.apply"),
      steps: [
        ...prepare,
        ...(variables.length > 0 ? [yoursToWrite(say("workflow.placeholder.variables"), variables)] : []),
        { name: say("workflow.step.plan"), run: `${program} plan -input=false -out=rollout.tfplan` },
        { name: say("workflow.step.apply"), run: `${program} apply -input=false rollout.tfplan` },
      ],
    },
    wait: {
      name: say("workflow.job.wait"),
      steps: [
        ...waitSteps(waits.filter((wait) => !isManual(wait))),
        ...(spreading.length > 0
          ? [yoursToWrite(say("workflow.placeholder.smoke-test"), [...new Set(spreading.map(({ reason }) => reason))])]
          : []),
      ],
    },
    approve: {
      name: say("workflow.job.approve"),
      environment: APPROVAL_ENVIRONMENT,
      steps:
        manualSteps.length > 0 ? [{ name: say("workflow.step.confirmed"), run: echo(say("workflow.approved")) }] : [],
    },
    "wait-after-approval": { name: say("workflow.job.wait-after-approval"), steps: waitSteps(waits.filter(isManual)) },
    configure: { name: say("workflow.job.configure"), steps: settings.length > 0 ? [signIn, ...settings] : [] },
  };
}

/** The folder of a unit that a stack file makes is not in the checkout, so no step can start in it until it is generated. */
function beforeInit({ deployment: { generatedFrom } }: Rollout, steps: WorkflowStep[]): WorkflowStep[] {
  if (generatedFrom === null) return steps;
  return [...steps, { name: say("workflow.step.generate"), run: "terragrunt stack generate" }].map((step) =>
    "run" in step ? { ...step, "working-directory": asText(generatedFrom) } : step,
  );
}

function choiceOf({ deployment: { environmentsToChoose: names } }: Rollout): Message[] {
  return names.length > 0 ? [say("workflow.must-choose", { names: listed(names, 8) })] : [];
}

/** With no variable file, the apply would put the defaults in the place of an environment's values. */
function stopForChoice(reason: Message): WorkflowStep {
  return {
    name: say("workflow.step.stop-for-environment"),
    env: { REASON: asText(reason.replace(/\s+/g, " ")) },
    run: `printf '::error::%s\\n' "$REASON"\nexit 1\n`,
  };
}

/** An apply that is sure to fail would leave half a stack behind, so the run stops before it. */
function obstacleSteps(rollout: Rollout): WorkflowStep[] {
  const { missingOrders, possibleErrors, splits } = rollout;
  const lines = [...problemLines([...missingOrders, ...possibleErrors]), ...splitLines(rollout)];
  if (lines.length === 0) return [];
  const stops = splits.some(({ required }) => required);
  const ending = stops
    ? `${echo(`::error::${say("workflow.must-split")}`)}\nexit 1`
    : echo(`::warning::${say("workflow.may-fail")}`);
  return [
    {
      name: stops ? say("workflow.step.stop") : say("workflow.step.list-obstacles"),
      env: { REASONS: asText([`## ${say("workflow.before-first-apply")}`, "", ...lines, ""].join("\n")) },
      run: `printf '%s' "$REASONS" >>"$GITHUB_STEP_SUMMARY"\n${ending}\n`,
    },
  ];
}

/** Runs before the apply: GitHub shows a summary only after its job, and some manual steps are due during the apply. */
function announcement({ manualSteps }: Rollout): WorkflowStep {
  return {
    name: say("workflow.step.list-manual-steps"),
    env: { STEPS: asText([`## ${say("rollout.manual-steps")}`, "", ...manualStepLines(manualSteps), ""].join("\n")) },
    run: `printf '%s' "$STEPS" >>"$GITHUB_STEP_SUMMARY"`,
  };
}
