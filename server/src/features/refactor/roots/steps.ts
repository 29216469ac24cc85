/**
 * The commands that carry a move out. The target plans its imports while the source still owns the objects, and applies
 * that very plan only once the source has let go. So a wrong id shows before any state changes, and nothing has two owners.
 */
import { posix } from "node:path";
import { slug } from "../../../edits/names";
import { listed } from "../../../messages/listed";
import { type Message, say, sentences } from "../../../messages/say";
import { programOf } from "../../../module/files";
import type { Module } from "../../../module/module";
import { OTHER_WORKSPACES } from "../../../stacks/environment";
import { shellWord } from "../../../text/shell";
import type { Backend } from "./backend";
import type { Deployment, Move } from "./context";
import type { Cut } from "./cut";
import { removedFileOf } from "./forget";
import type { Takeover } from "./importable";
import { importsFileOf } from "./imports";
import { needsSecondApply } from "./propose";
import { refreshCommandIn } from "./releases";
import { usesWorkspaces } from "./remote-state";
import { missingSettings } from "./state-config";
import { PROGRAM_FILE } from "./state-ids";

export interface Handover {
  readonly cut: Cut;
  readonly takeover: Takeover;
  readonly backends: { readonly from: Backend; readonly to: Backend };
  readonly varFilesThere: ReadonlyMap<Deployment, readonly string[]>;
  readonly needsIds: boolean;
  /** The source has new outputs, which the target's plan reads. */
  readonly publishes: boolean;
  /** The source cannot plan until the target is applied. */
  readonly awaitsTarget: boolean;
  /** Other stacks, which now read the target. */
  readonly readers: readonly string[];
}

const PLAN_FILE = "import.tfplan";

export function stepsOf(move: Move, handover: Handover): Message[] {
  const { source, toDir, deployments, names } = move;
  const { cut, readers, needsIds, takeover } = handover;
  const shown = (dir: string, name: string): string => posix.relative(source.dir, posix.join(dir, name));
  const generated = [...(takeover.imported.length > 0 ? [importsFileOf(move)] : []), removedFileOf(move)].map((path) =>
    posix.relative(source.dir, path),
  );
  const scratch = [
    ...(needsIds ? [shown(toDir, PROGRAM_FILE)] : []),
    ...deployments.flatMap((each) => [
      backupOf(move, each),
      shown(each.toDir, PLAN_FILE),
      ...(needsIds ? [shown(each.toDir, idsFileOf(move, each))] : []),
    ]),
  ];
  // A file that was there before holds the user's own blocks too.
  const isOurs = (path: string): boolean => move.project.text(posix.join(source.dir, path)) === undefined;
  const kept = generated.filter((path) => !isOurs(path));
  const idle = cut.idleProviders.map(({ address }) => address);
  const mayBeNew = !handover.awaitsTarget && deployments.some(({ from }) => needsSecondApply(from, cut.moved));
  return [
    ...(mayBeNew ? [say("roots.step.never-applied", { ...names, files: listed(generated) })] : []),
    ...deployments.flatMap((each) => stepsIn(move, handover, each)),
    ...(readers.length > 0
      ? [
          say("roots.step.readers", {
            ...names,
            stacks: listed(
              readers.map((dir) => shown(dir, ".")),
              20,
            ),
            count: readers.length,
          }),
        ]
      : []),
    withCommands(
      sentences(
        say(deployments.length > 1 ? "roots.step.tidy-each" : "roots.step.tidy"),
        kept.length > 0 && say("roots.step.tidy-blocks", { files: listed(kept) }),
        idle.length > 0 && say("roots.step.tidy-providers", { ...names, addresses: listed(idle), count: idle.length }),
      ),
      [["rm", "-f", ...new Set([...generated.filter(isOurs), ...scratch])].map(shellWord).join(" ")],
    ),
  ];
}

function stepsIn(move: Move, handover: Handover, deployment: Deployment): Message[] {
  const { source, target, names, usesTerragrunt } = move;
  const { cut, takeover, backends, needsIds, publishes, awaitsTarget } = handover;
  const { from, toDir, name } = deployment;
  const near = (path: string): string => posix.relative(source.dir, path);
  const runIn =
    (dir: string, module: Module) =>
    (...words: string[]): string => {
      const folder = near(dir) === "" ? [] : usesTerragrunt ? ["--working-dir", near(dir)] : [`-chdir=${near(dir)}`];
      return [usesTerragrunt ? "terragrunt" : programOf(module), ...folder, ...words].map(shellWord).join(" ");
    };
  const [here, there] = [runIn(from.dir, source), runIn(toDir, target ?? source)];
  const flags = (dir: string, paths: readonly string[] = []): string[] =>
    paths.map((path) => `-var-file=${posix.relative(dir, path)}`);
  const ours = flags(from.dir, from.environment?.varFiles);
  const ids = posix.join(toDir, idsFileOf(move, deployment));
  const theirs = flags(toDir, [...(handover.varFilesThere.get(deployment) ?? []), ...(needsIds ? [ids] : [])]);
  const init = ({ dir, files }: Backend): string[] => {
    const file = files.get(deployment);
    return ["init", ...(file ? ["-reconfigure", `-backend-config=${posix.relative(dir, file.path)}`] : [])];
  };
  const workspace = from.environment?.workspace;
  const selectHere = workspace === undefined ? [] : [here("workspace", "select", workspace)];
  const same = workspace === undefined ? `"$(${here("workspace", "show")})"` : shellWord(workspace);
  const hasWorkspaces = !usesTerragrunt && backends.from.type !== "cloud" && usesWorkspaces(move);
  const selectThere = hasWorkspaces ? [`${there("workspace", "select", "-or-create")} ${same}`] : [];
  const backendFiles = backends.from.files.has(deployment) ? [] : move.project.backendFilesOf(source.dir).map(near);
  const isPicked = name === undefined || workspace !== undefined || backends.from.files.has(deployment);
  const isOpen = !usesTerragrunt && (!isPicked || missingSettings(backends.from, deployment).length > 0);
  const environment = name ?? "";
  const addresses = [...cut.moved].map(({ address }) => address);
  // Without a plan, the source needs neither its providers nor the target's outputs.
  const editsState = cut.lacksProvider || (usesTerragrunt && awaitsTarget);
  const forget = editsState
    ? here("state", "rm", ...addresses)
    : here("apply", ...ours, ...(awaitsTarget ? addresses.map((each) => `-target=${each}`) : []));
  // Terragrunt runs in a copy of the unit, which the next command may make anew.
  const plan = usesTerragrunt ? `"$PWD"/${shellWord(near(posix.join(toDir, PLAN_FILE)))}` : PLAN_FILE;
  const { updated, createdAgain } = takeover;
  // The user holds the plan to these lists, so they are never cut.
  const listOf = (nodes: typeof updated): string =>
    listed(
      nodes.map(({ address }) => address),
      nodes.length,
    );
  return [
    withCommands(
      sentences(
        name !== undefined &&
          (from.environment === OTHER_WORKSPACES
            ? say("roots.step.other-workspaces")
            : say("roots.step.environment", { environment })),
        isOpen && say("roots.step.select-state", names),
        isOpen &&
          name === undefined &&
          backendFiles.length > 1 &&
          say("roots.step.each-backend", { files: listed(backendFiles, 10) }),
        say(needsIds ? "roots.step.ids" : "roots.step.backup", names),
      ),
      [
        here(...init(backends.from)),
        ...selectHere,
        `${here("state", "pull")} > ${shellWord(backupOf(move, deployment))}`,
        ...(needsIds
          ? [
              `jq -f ${shellWord(near(posix.join(move.toDir, PROGRAM_FILE)))} ${shellWord(backupOf(move, deployment))} > ${shellWord(near(ids))}`,
            ]
          : []),
      ],
    ),
    ...(publishes ? [withCommands(say("roots.step.publish", names), [here(...refreshCommandIn(from), ...ours)])] : []),
    withCommands(
      sentences(
        say("roots.step.plan", names),
        updated.length > 0 && say("roots.step.plan-updates", { addresses: listOf(updated) }),
        createdAgain.length > 0 && say("roots.step.plan-creates", { addresses: listOf(createdAgain) }),
      ),
      [there(...init(backends.to)), ...selectThere, `${there("plan", ...theirs)} -out=${plan}`],
    ),
    withCommands(say(editsState ? "roots.step.forget-in-state" : "roots.step.forget", names), [forget]),
    withCommands(say("roots.step.import", names), [`${there("apply")} ${plan}`]),
    ...(awaitsTarget || editsState ? [withCommands(say("roots.step.settle", names), [here("apply", ...ours)])] : []),
  ];
}

/** Names in another script, or that differ only in signs, have the same slug. One's saved state must not overwrite another's. */
function suffixOf({ deployments }: Move, deployment: Deployment): string {
  if (deployment.name === undefined) return "";
  const word = slug(deployment.name);
  const isOwn = word !== "" && deployments.filter(({ name = "" }) => slug(name) === word).length === 1;
  return isOwn ? `.${word}` : `.${word && `${word}-`}${deployments.indexOf(deployment) + 1}`;
}

function backupOf(move: Move, deployment: Deployment): string {
  return `before-move${suffixOf(move, deployment)}.tfstate`;
}

function idsFileOf(move: Move, deployment: Deployment): string {
  return `import-ids${suffixOf(move, deployment)}.json`;
}

function withCommands(text: Message, commands: readonly string[]): Message {
  return say("roots.step.commands", { text, commands: commands.map((command) => `    ${command}`).join("\n") });
}
