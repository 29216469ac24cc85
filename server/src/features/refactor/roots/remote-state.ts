/** The data source through which one root reads the other's outputs. */
import { posix } from "node:path";
import { slug } from "../../../edits/names";
import { listed } from "../../../messages/listed";
import { say } from "../../../messages/say";
import { type Declaration, expanderOf } from "../../../module/declaration";
import type { Module } from "../../../module/module";
import { quoted } from "../../../syntax/quoted";
import { textOf } from "../../../text/span";
import type { Backend } from "./backend";
import { type Deployment, fileIn, type Move } from "./context";
import type { Names } from "./merge";
import { stateConfigOf } from "./state-config";

/** One of the two roots, as it will be. */
export interface Side {
  readonly dir: string;
  readonly label: string;
  /** Nothing for a new root. */
  readonly module: Module | undefined;
  readonly names: Names;
  readonly backend: Backend;
  /** The outputs that it keeps or gets with an unchanged value. */
  readonly outputs: readonly Declaration[];
}

export type Appended = readonly [path: string, blocks: readonly string[]];

export function remoteState(
  move: Move,
  reader: Side,
  owner: Side,
): { address: string; blocks: Appended[]; valuesIn(deployment: Deployment): string[] } {
  const { project, deployments, reviews } = move;
  const known =
    reader.module &&
    project.stacks.linksFrom(reader.dir).find(({ to, read }) => {
      const data = reader.module?.declarations.get(read.address);
      return (
        to.dir === owner.dir &&
        !to.isInferred &&
        read.kind === "remote-state" &&
        data &&
        !expanderOf(data) &&
        reader.names.has(read.address) &&
        deployments.length === 1
      );
    });
  if (known) return { address: known.read.address, blocks: [], valuesIn: () => [] };

  const stem = slug(posix.basename(owner.dir)).replace(/^(?![a-z])/, "stack_");
  const name = reader.names.add("data.terraform_remote_state.", stem);
  const workspaces = usesWorkspaces(move) && owner.backend.type !== "cloud";
  const { backend, lines, variables } = stateConfigOf(move, owner.backend, reader.dir, workspaces, (setting) =>
    reader.names.add("var.", `${stem}_state_${slug(setting)}`),
  );
  const workspace = workspaces ? "workspace = terraform.workspace\n" : "";
  const declared = [...variables].map(([variable, { setting, valueIn }]) => {
    const isText = deployments.every((each) => valueIn(each)?.startsWith('"') ?? true);
    const description = quoted(say("roots.description.backend", { setting, owner: owner.label }));
    return `variable "${variable}" {\ndescription = ${description}\ntype = ${isText ? "string" : "any"}\n}`;
  });
  const blocks: Appended[] = [
    [
      fileIn(move, reader.dir, "remote-state"),
      [
        `data "terraform_remote_state" "${name}" {\nbackend = ${quoted(backend)}\n${workspace}\nconfig = {\n${lines.join("\n")}\n}\n}`,
      ],
    ],
    [fileIn(move, reader.dir, "variables"), declared],
  ];
  const unset = [...variables]
    .filter(([, { valueIn }]) => deployments.some((each) => valueIn(each) === undefined))
    .map(([variable]) => `var.${variable}`);
  if (unset.length > 0)
    reviews.push(
      say("roots.backend.settings-out-of-sight", {
        reader: reader.label,
        owner: owner.label,
        addresses: listed(unset),
      }),
    );
  if (
    workspaces &&
    deployments.some(
      ({ name, from }) =>
        name !== undefined && from.environment?.workspace === undefined && from.environment?.varFiles.length,
    )
  )
    reviews.push(say("roots.backend.taken-for-workspaces", { reader: reader.label, owner: owner.label }));
  const valuesIn = (deployment: Deployment): string[] =>
    [...variables].flatMap(([variable, { valueIn }]) =>
      valueIn(deployment) === undefined ? [] : `${variable} = ${valueIn(deployment)}`,
    );
  return { address: `data.terraform_remote_state.${name}`, blocks, valuesIn };
}

/** Environments that no backend file tells apart can only be workspaces. */
export function usesWorkspaces({ deployments, graph, project, source }: Move): boolean {
  const isByFiles = project.backendFilesOf(source.dir).length > 1;
  const isNamed = graph.uses.some(({ module }) =>
    module.files.some(({ text }) => /\b(?:terraform|tofu)\.workspace\b/.test(text)),
  );
  return (
    isNamed ||
    (deployments.length > 1 && !isByFiles) ||
    source.settings.some((block) => /workspace_key_prefix|workspaces\s*\{[^}]*prefix/.test(textOf(block)))
  );
}
