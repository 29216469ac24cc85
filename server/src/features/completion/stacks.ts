/** The outputs of another stack, and the variables that a Terragrunt unit can set. */
import { posix } from "node:path";
import type { ModuleUse } from "../../resolve/module-use";
import type { Root } from "../../rules/rule";
import { OUTPUT_HOLDERS, outputReadsFrom } from "../../stacks/output-reads";
import { stateReadersIn } from "../../stacks/state-reads";
import { descriptionOf } from "../declared";
import type { Project } from "../project";
import { constantsFor, keysFor } from "./constants";
import { type Context, type InExpression, KEY } from "./context";
import { expectedOfInput } from "./expected";
import { inputsTo } from "./items";
import { RANK, type Suggestion } from "./suggestion";

/** After `data.terraform_remote_state.x.outputs.`, or after a local that stands for that. Nothing where no outputs are in sight. */
export function outputsAfter(
  project: Project,
  { chain }: InExpression,
  root: Root,
  use: ModuleUse,
): Suggestion[] | undefined {
  const names = chain.filter((step) => step !== KEY);
  const isDirect = names.length === 4 && OUTPUT_HOLDERS.includes(names[3] ?? "");
  const address = names.slice(0, 3).join(".");
  const data = stateReadersIn(root.graph).find(
    (node) =>
      node.use === use &&
      (isDirect
        ? node.localAddress === address
        : names[0] === "local" && outputReadsFrom(node).aliases.some((each) => each.localAddress === address)),
  );
  const outputs = data ? outputsRead(project, root.dir, data.address) : [];
  return outputs.length > 0 ? outputs : undefined;
}

export function inTerragruntFile(project: Project, path: string, context: Context): Suggestion[] {
  const { stacks } = project;
  const dir = project.rootDirsReaching(posix.dirname(path)).find((each) => stacks.unitAt(each)?.paths.includes(path));
  const unit = dir === undefined ? undefined : stacks.unitAt(dir);
  if (dir === undefined || !unit) return [];
  if (context.kind === "keyword" && context.entryOf === "inputs" && context.blocks.length === 0) {
    const given = unit.writtenInputs.filter(({ source }) => source.path === path).map(({ name }) => name);
    return inputsTo(project.rootAt(dir)?.graph.root.module).filter(
      ({ label }) => label === context.typed || !given.includes(label),
    );
  }
  if (context.kind === "keyword") {
    const [input, ...slot] = context.argument === "inputs" ? context.slot : [];
    if (input?.into !== "member") return [];
    const module = project.rootAt(dir)?.graph.root.module;
    return keysFor(context, expectedOfInput(module, { ...context, argument: input.name, slot }));
  }
  if (context.kind !== "expression") return [];
  const { chain } = context;
  const named = (labels: readonly string[]): Suggestion[] =>
    labels.map((label) => ({ label, kind: "reference", rank: RANK.usual }));
  const blocksInFile = project.file(path)?.blocks ?? [];
  const locals = blocksInFile.flatMap(({ type, attributes }) =>
    type === "locals" ? attributes.map(({ name }) => `local.${name}`) : [],
  );
  const dependencies = unit.dependencies.flatMap(({ kind, address }) =>
    kind === "dependency" ? `${address}.outputs` : [],
  );
  const written = chain.map((name) => `${name}.`).join("");
  if (dependencies.includes(chain.join("."))) return outputsRead(project, dir, chain.slice(0, 2).join("."));
  const references = [...locals, ...dependencies].flatMap((label) =>
    label.startsWith(written) ? label.slice(written.length) : [],
  );
  return [...named(references), ...constantsFor(context)];
}

function outputsRead(project: Project, dir: string, address: string): Suggestion[] {
  const reads = project.stacks.readsOf(dir).filter((read) => read.address === address);
  const [link] = project.stacks.linksFrom(dir, reads);
  const outputs = link ? project.rootAt(link.to.dir)?.graph.root.module.declarations.ofKind("output") : [];
  const note = link && posix.relative(dir, link.to.dir);
  return (outputs ?? []).map((output) => ({
    label: output.name,
    kind: "attribute",
    note,
    description: descriptionOf(output),
    rank: RANK.usual,
  }));
}
