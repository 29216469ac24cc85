/** A rollout as a GitHub Actions workflow: checks, one apply, then waits, an approval and runtime settings. */
import { Document } from "yaml";
import type { Rollout, Wait } from "../../layers/rollout/shape";
import { groupedBy } from "../../text/groups";
import { manualStepLines, outlookOf, problemLines, splitLines } from "./markdown";
import { asText, placeholders, type WorkflowStep, waitStep, yoursToWrite } from "./workflow-steps";

interface Job {
  readonly name: string;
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
const SIGN_IN = yoursToWrite("sign in", ["Give this job the credentials of your cloud and of the state's backend."]);

export function rolloutAsWorkflow(rollout: Rollout): string {
  const jobs = Object.entries(jobsOf(rollout)).filter(([, { steps }]) => steps.length > 0);
  const defaults = { run: { shell: "bash", "working-directory": asText(rollout.root) } };
  const plainRoot = rollout.root.replace(/[^\p{L}\p{N} ./_-]/gu, "_");
  const workflow = {
    name: rollout.root === "." ? "Rollout" : `Rollout of ${plainRoot}`,
    on: { workflow_dispatch: {} },
    permissions: { contents: "read" },
    concurrency: `rollout-${plainRoot}`,
    jobs: Object.fromEntries(
      jobs.map(([id, { name, environment, steps }], index) => [
        id,
        {
          name,
          needs: jobs[index - 1]?.[0],
          "runs-on": "ubuntu-latest",
          environment,
          defaults: steps.includes(CHECKOUT) ? defaults : undefined,
          steps,
        },
      ]),
    ),
  };
  const document = new Document(workflow, { aliasDuplicateObjects: false });
  document.commentBefore = headingOf(rollout)
    .map((line) => ` ${line.replace(/[\s\p{Cc}]+/gu, " ")}`)
    .join("\n");
  return document.toString({ lineWidth: 0 });
}

function headingOf(rollout: Rollout): string[] {
  const { oneApply, missingOrders, possibleErrors, manualSteps, splits, notes } = rollout;
  return [
    "Written by tfstrata rollout. Each step named YOURS TO WRITE only prints a warning until you fill it in.",
    ...(oneApply ? [] : [outlookOf(rollout)]),
    ...missingOrders.map(({ file, line, message }) => `Missing order at ${file}:${line}: ${message}`),
    ...possibleErrors.map(({ file, line, message }) => `Possible error at ${file}:${line}: ${message}`),
    ...(manualSteps.length > 0
      ? [`YOURS TO SET UP: give the environment ${APPROVAL_ENVIRONMENT} required reviewers, or nobody is asked.`]
      : []),
    ...splits.map(({ address, reason }) => `Split the stack at ${address}: ${reason}`),
    ...notes,
  ];
}

function jobsOf(rollout: Rollout): Record<string, Job> {
  const { program, setup } = TOOLS[rollout.dialect];
  const { checks, manualSteps, spreading, runtimeSettings } = rollout;
  const prepare = [CHECKOUT, setup, SIGN_IN, { name: "Initialize", run: `${program} init -input=false` }];
  const waitSteps = (waits: readonly Wait[]): WorkflowStep[] => {
    const known = [...groupedBy(waits, ({ command }) => command)].flatMap(([command, group]) =>
      command ? [waitStep(program, command, group)] : [],
    );
    const unknown = placeholders(
      waits.filter(({ command }) => !command),
      (names) => `wait for ${names}`,
    );
    return [...(known.length > 0 ? prepare : []), ...known, ...unknown];
  };
  const isManual = ({ afterManualStep }: Wait): boolean => afterManualStep;
  const waits = rollout.waits.filter(({ providerWaits }) => !providerWaits);
  const settings = placeholders(
    runtimeSettings,
    (names, { part }) => `set ${part ? `${part} of ` : ""}${names}`,
    ({ ignored, command }) => `${ignored ? "" : " (add it to ignore_changes first)"}${command ? `: ${command}` : ""}`,
  );
  return {
    check: {
      name: "Check",
      steps: [
        CHECKOUT,
        setup,
        { name: "Validate", run: `${program} init -input=false -backend=false\n${program} validate\n` },
        ...placeholders(checks, (names) => `check the outside system behind ${names}`),
        ...(manualSteps.length > 0 ? [announcement(rollout)] : []),
        ...obstacleSteps(rollout),
      ],
    },
    apply: {
      name: "Apply",
      steps: [
        ...prepare,
        { name: "Plan", run: `${program} plan -input=false -out=rollout.tfplan` },
        { name: "Apply", run: `${program} apply -input=false rollout.tfplan` },
      ],
    },
    wait: {
      name: "Wait until ready",
      steps: [
        ...waitSteps(waits.filter((wait) => !isManual(wait))),
        ...(spreading.length > 0
          ? [
              yoursToWrite("retry a smoke test until the changes have spread", [
                ...new Set(spreading.map(({ reason }) => reason)),
              ]),
            ]
          : []),
      ],
    },
    approve: {
      name: "Confirm the steps for a person",
      environment: APPROVAL_ENVIRONMENT,
      steps: manualSteps.length > 0 ? [{ name: "Confirmed", run: 'echo "The run has passed the approval."' }] : [],
    },
    "wait-after-approval": { name: "Wait for what needed a person", steps: waitSteps(waits.filter(isManual)) },
    configure: { name: "Set runtime settings", steps: settings.length > 0 ? [SIGN_IN, ...settings] : [] },
  };
}

/** An apply that is sure to fail would leave half a stack behind, so the run stops before it. */
function obstacleSteps(rollout: Rollout): WorkflowStep[] {
  const { missingOrders, possibleErrors, splits } = rollout;
  const lines = [...problemLines([...missingOrders, ...possibleErrors]), ...splitLines(rollout)];
  if (lines.length === 0) return [];
  const stops = splits.some(({ required }) => required);
  const ending = stops
    ? 'echo "::error::Split the stack as the summary says. If its first part is deployed already, remove this step."\nexit 1'
    : 'echo "::warning::A first apply may fail. The summary says why."';
  return [
    {
      name: stops ? "Stop until the stack is split" : "List why a first apply may fail",
      env: { REASONS: asText(["## Before the first apply", "", ...lines, ""].join("\n")) },
      run: `printf '%s' "$REASONS" >>"$GITHUB_STEP_SUMMARY"\n${ending}\n`,
    },
  ];
}

/** A summary shows once its job has ended, and some of these steps must be taken while the apply runs. */
function announcement({ manualSteps }: Rollout): WorkflowStep {
  return {
    name: "List the steps for a person",
    env: { STEPS: asText(["## Steps for a person", "", ...manualStepLines(manualSteps), ""].join("\n")) },
    run: `printf '%s' "$STEPS" >>"$GITHUB_STEP_SUMMARY"`,
  };
}
