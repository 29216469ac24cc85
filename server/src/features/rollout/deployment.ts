/** The commands that deploy one root in one environment from an empty state, and what they need to be given. */

import { posix } from "node:path";
import type { Deployment, RequiredVariable, Split } from "../../layers/rollout/shape";
import { listed } from "../../messages/listed";
import { type Message, say } from "../../messages/say";
import { isMarkedSensitive } from "../../module/declaration";
import { autoLoadedAmong } from "../../module/files";
import type { Root } from "../../rules/rule";
import { OTHER_WORKSPACES } from "../../stacks/environment";
import { attributeOf } from "../../syntax/query";
import { SourceFile } from "../../syntax/source-file";
import { shellLine, shellWord } from "../../text/shell";
import { givenTo } from "../../values/walk/inputs-and-outputs";
import { descriptionOf, typeWrittenFor } from "../declared";
import type { Project } from "../project";
import { backendOf } from "../refactor/roots/backend";
import { proposedCut } from "../refactor/roots/propose";
import { missingSettings } from "../refactor/roots/state-config";
import { earlyAppliesOf } from "./early-applies";

/** `shown` gives a path as the user would write it. */
export function deploymentOf(
  project: Project,
  root: Root,
  splits: readonly Split[],
  shown: (path: string) => string,
): Deployment {
  const { dir, unit, environment, graph } = root;
  const name = unit ? "terragrunt" : graph.root.module.dialect === "opentofu" ? "tofu" : "terraform";
  const folder = shown(dir) === "." ? [] : unit ? ["--working-dir", shown(dir)] : [`-chdir=${shown(dir)}`];
  const program = shellLine([name, ...folder]);
  const passed = passedVarFiles(root);
  // Terragrunt runs in a copy of the unit, from which a relative path leads nowhere.
  const flags = passed.map((path) =>
    unit ? `-var-file="$PWD"/${shellWord(shown(path))}` : shellWord(`-var-file=${posix.relative(dir, path)}`),
  );
  const withValues = (verb: string, targets: readonly string[] = []): string =>
    [program, verb, ...flags, ...targets.map((target) => `-target=${shellWord(target)}`)].join(" ");
  const { backendFile, cautions }: State = unit ? { cautions: [] } : stateOf(project, root);
  const generatedFrom = unit?.stackDir === undefined ? null : shown(unit.stackDir);
  const workspace = environment?.workspace;
  const toChoose = environment ? [] : root.environments.flatMap((each) => each.environment?.name ?? []);
  const cut = splits.length > 0 && !unit ? proposedCut(project, dir) : undefined;
  return {
    program,
    varFiles: passed.map((path) => posix.relative(dir, path)),
    backendFile: backendFile ?? null,
    environmentsToChoose: toChoose,
    variables: requiredVariables(root, shown),
    cautions: toChoose.length > 0 ? [] : [...cautions, ...sideFilesOf(root, shown)],
    isStateLocal: !unit && backendOf({ project, deployments: [] }, graph.root.module).type === "local",
    generatedFrom,
    commands:
      toChoose.length > 0
        ? null
        : {
            init: [
              ...(generatedFrom === null
                ? []
                : [shellLine([name, "--working-dir", generatedFrom, "stack", "generate"])]),
              `${program} ${shellLine(["init", ...(backendFile ? ["-reconfigure", `-backend-config=${backendFile}`] : [])])}`,
              ...(workspace === undefined ? [] : [`${program} workspace select -or-create ${shellWord(workspace)}`]),
            ],
            earlyApplies: earlyAppliesOf(root, splits).map((each) => ({
              ...each,
              command: withValues("apply", each.targets),
            })),
            plan: withValues("plan"),
            apply: withValues("apply"),
          },
    imports: graph.uses.some(({ module }) => module.imports.length > 0),
    proposedCut: cut?.addresses ?? null,
  };
}

/** Those that the program does not load by itself, the winning one last. */
function passedVarFiles({ dir, unit, environment, plan }: Root): string[] {
  const ownDirs = unit ? [unit.localDir, unit.filesDir] : [dir];
  const isAutomatic = (path: string): boolean =>
    (ownDirs.includes(posix.dirname(path)) && autoLoadedAmong([posix.basename(path)]).length > 0) ||
    (unit?.varFiles ?? []).includes(path);
  const loaded = plan.inputs.varFiles.flatMap((file) => (file instanceof SourceFile ? file.path : []));
  return [...new Set([...(environment?.varFiles ?? []), ...loaded.filter((path) => !isAutomatic(path))])];
}

function sideFilesOf({ plan, graph }: Root, shown: (path: string) => string): Message[] {
  const files = (plan.inputs.sideVarFiles ?? [])
    .filter(({ body }) => body.attributes.some(({ name }) => graph.root.module.declarations.has(`var.${name}`)))
    .map(({ path }) => shown(path));
  return files.length > 0 ? [say("rollout.caution.side-files", { files: listed(files, 10) })] : [];
}

/** With no environment chosen, those that none of them gives. */
function requiredVariables(root: Root, shown: (path: string) => string): RequiredVariable[] {
  const plans = (root.environment ? [root] : [root, ...root.environments]).map(({ plan }) => plan);
  return root.graph.root.module.declarations
    .ofKind("variable")
    .filter((each) => !attributeOf(each.block, "default") && !plans.some(({ inputs }) => givenTo(each, inputs)))
    .map((variable) => ({
      name: variable.name,
      type: typeWrittenFor(variable) ?? null,
      description: descriptionOf(variable) ?? null,
      sensitive: isMarkedSensitive(variable.block),
      setIn: root.plan.inputs.otherVarFiles.flatMap(({ path, body }) =>
        attributeOf(body, variable.name) ? shown(path) : [],
      ),
      mayBeSet: root.plan.inputs.hasUnseenInputs,
    }));
}

interface State {
  /** Counts from the root. */
  readonly backendFile?: string | undefined;
  readonly cautions: readonly Message[];
}

/** An apply to the wrong state changes another environment's resources, so each doubt about the state is told. */
function stateOf(project: Project, root: Root): State {
  const { dir, environment, environments, graph } = root;
  const deployment = { name: environment?.name, from: root, to: undefined, toDir: dir };
  const backend = backendOf({ project, deployments: [deployment] }, graph.root.module);
  const file = backend.files.get(deployment)?.path;
  const files = project.backendFilesOf(dir).map((path) => posix.relative(dir, path));
  const missing = missingSettings(backend, deployment);
  const hasWorkspace = environment?.workspace !== undefined;
  const readsWorkspace = graph.uses.some(({ module }) =>
    module.files.some(({ text }) => /\b(?:terraform|tofu)\.workspace\b/.test(text)),
  );
  const needsWorkspace = environment?.name === OTHER_WORKSPACES.name || (readsWorkspace && !hasWorkspace);
  const hasOwnState = hasWorkspace || (file !== undefined && files.length > 1);
  const cautions = [
    file === undefined && files.length > 1 && backend.type !== "local"
      ? say("rollout.caution.backend-files", { files: listed(files, 10) })
      : missing.length > 0 &&
        say(backend.type === "cloud" ? "rollout.caution.cloud-settings" : "rollout.caution.backend-settings", {
          settings: listed(missing),
        }),
    needsWorkspace
      ? say("rollout.caution.workspace")
      : environment && environments.length > 1 && !hasOwnState && say("rollout.caution.shared-state"),
  ];
  return {
    backendFile: file && posix.relative(dir, file),
    cautions: cautions.filter((each) => typeof each === "string"),
  };
}
