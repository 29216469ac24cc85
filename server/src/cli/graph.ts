import { type Command, Option } from "commander";
import type { Project } from "../features/project";
import type { Node } from "../graph/graph";
import { labelsOf } from "../layers/labels";
import { say, sentences } from "../messages/say";
import { isAtOrUnder, relatedTo } from "../picture/focus";
import { toDot } from "../picture/formats/dot";
import { toMermaid } from "../picture/formats/mermaid";
import { toSvg } from "../picture/formats/svg";
import { pictureOf } from "../picture/of-root";
import { type Scene, sceneOf } from "../picture/scene";
import type { Root } from "../rules/rule";
import { nearestTo } from "../text/nearest";
import { type AnalysisFlags, openRoot, withAnalysisFlags } from "./open";
import { shownPath, UsageError } from "./terminal";

const WRITERS = { dot: toDot, mermaid: toMermaid, svg: toSvg };
/** Beyond this, the layout takes minutes. */
const MOST_SVG_BOXES = 400;

interface Flags extends AnalysisFlags {
  readonly format: "json" | keyof typeof WRITERS;
  readonly focus?: string;
  readonly unfold?: boolean;
}

export function addGraph(program: Command): void {
  withAnalysisFlags(program.command("graph"))
    .description(say("help.graph"))
    .argument("[dir]", say("help.root-dir"))
    .addOption(
      new Option("--format <format>", say("help.format")).choices(["json", ...Object.keys(WRITERS)]).default("json"),
    )
    .option("--focus <address>", say("help.graph.focus"))
    .option("--unfold", say("help.graph.unfold"))
    .action(async (dir: string | undefined, flags: Flags) => {
      const { workspace, root } = await openRoot(dir, flags);
      const focus = flags.focus === undefined ? undefined : nodeAt(root, flags.focus);
      const { format } = flags;
      process.stdout.write(
        format === "json" ? toJson(workspace, root, focus) : WRITERS[format](sceneFor(workspace, root, focus, flags)),
      );
    });
}

function nodeAt({ graph }: Root, typed: string): Node {
  const address = typed.replace(/\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\]/g, "");
  const node = graph.nodes.find((each) => each.address === typed || each.address === address);
  if (node) return node;
  const near = nearestTo(
    address,
    graph.nodes.map((each) => each.address),
  );
  throw new UsageError(
    sentences(
      say("graph.no-such-address", { address: typed }),
      near !== undefined && say("graph.did-you-mean", { nearest: near }),
    ),
  );
}

function sceneFor(project: Project, root: Root, node: Node | undefined, { format, unfold }: Flags): Scene {
  const isCall = node?.kind === "module-end";
  const picture = pictureOf(project, root, isCall ? undefined : node);
  const focus = node && picture.items.map(({ address }) => address).filter((each) => isAtOrUnder(each, node.address));
  const scene = sceneOf(picture, { focus, reveal: node?.address, whole: unfold });
  if (format === "svg" && scene.boxes.length > MOST_SVG_BOXES)
    throw new UsageError(say("graph.too-many-boxes", { count: scene.boxes.length }));
  return scene;
}

function toJson(project: Project, root: Root, focus: Node | undefined): string {
  const all = root.graph.nodes.flatMap(({ waitsFor }) => [
    ...new Map(
      waitsFor.map(({ from, to, kind }) => [`${kind} ${to.address}`, { from: from.address, to: to.address, kind }]),
    ).values(),
  ]);
  const starts =
    focus && root.graph.nodes.map(({ address }) => address).filter((each) => isAtOrUnder(each, focus.address));
  const related = starts && relatedTo(starts, all);
  const isShown = (address: string): boolean => related?.has(address) ?? true;
  const nodes = root.graph.nodes
    .filter(({ address }) => isShown(address))
    .map((node) => {
      const { path, range } = project.placeOf(node.declaration.block.header);
      const { address, kind } = node;
      const labels = labelsOf(node, root) ?? { properties: [], parts: [] };
      return { address, kind, file: shownPath(path), line: range.start.line + 1, ...labels };
    });
  const edges = all.filter(({ from, to }) => isShown(from) && isShown(to));
  return `${JSON.stringify({ nodes, edges }, undefined, 2)}\n`;
}
