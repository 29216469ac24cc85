import { type Command, Option } from "commander";
import { labelsOf } from "../layers/labels";
import { type AnalysisFlags, openRoot, withAnalysisFlags } from "./open";
import { shownPath } from "./terminal";

export function addGraph(program: Command): void {
  withAnalysisFlags(program.command("graph"))
    .description("write the graph of one root module")
    .argument("[dir]", "the root module's folder (default: .)")
    .addOption(new Option("--format <format>", "how to write it").choices(["json"]).default("json"))
    .action(async (dir: string | undefined, flags: AnalysisFlags) => {
      const { workspace, root } = await openRoot(dir, flags);
      const nodes = root.graph.nodes.map((node) => {
        const { path, range } = workspace.placeOf(node.declaration.block.header);
        const { address, kind } = node;
        const labels = labelsOf(node, root) ?? { properties: [], parts: [] };
        return { address, kind, file: shownPath(path), line: range.start.line + 1, ...labels };
      });
      const edges = root.graph.nodes.flatMap(({ waitsFor }) => [
        ...new Map(
          waitsFor.map(({ from, to, kind }) => [`${kind} ${to.index}`, { from: from.address, to: to.address, kind }]),
        ).values(),
      ]);
      process.stdout.write(`${JSON.stringify({ nodes, edges }, undefined, 2)}\n`);
    });
}
