/** The outputs of another stack. */
import { posix } from "node:path";
import type { ModuleUse } from "../../resolve/module-use";
import type { Root } from "../../rules/rule";
import { OUTPUT_HOLDERS, outputReadsFrom } from "../../stacks/output-reads";
import { stateReadersIn } from "../../stacks/state-reads";
import { descriptionOf } from "../declared";
import type { Project } from "../project";
import { type InExpression, KEY } from "./context";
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

export function outputsRead(project: Project, dir: string, address: string): Suggestion[] {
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
