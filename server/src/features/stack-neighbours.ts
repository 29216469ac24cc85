/** The nodes on the other side of a link between stacks. */
import type { Node } from "../graph/graph";
import type { Root } from "../rules/rule";
import { nodesReading } from "../stacks/reader-nodes";
import { mayRead } from "../stacks/stack-read";
import { stateReadersIn } from "../stacks/state-reads";
import type { Span } from "../text/span";
import type { Project } from "./project";

export interface Across {
  readonly root: Root;
  /** None where the module is out of sight, or nothing is read of it by name. */
  readonly nodes: readonly Node[];
  /** A line of the other stack to go to. */
  readonly at: Span;
  readonly isInferred: boolean;
}

/** Whether a question is about one use of a module under one root, or about the module wherever it runs. */
export type Reach = "use" | "module";

/** For an output of a stack. */
export function readersOf({ stacks }: Project, { dir }: Root, node: Node, reach: Reach): Across[] {
  if (node.kind !== "output") return [];
  const {
    use,
    declaration: { name },
  } = node;
  const owners = new Set([
    ...(use.caller ? [] : [dir]),
    ...(reach === "module" ? stacks.runningAsRoot(use.module.dir) : []),
  ]);
  const links = [...owners].flatMap((owner) => stacks.linksTo(owner, [name]));
  return links
    .filter(({ link }) => mayRead(link.read, [name]))
    .map(({ root, link: { read, to } }) => ({
      root,
      nodes: nodesReading(root.graph, root.unit, read, [name]),
      at: read.outputs.find((each) => each.name === name)?.at ?? read.at,
      isInferred: to.isInferred,
    }));
}

/** For a data source that reads a state, or a variable that a unit feeds from a dependency. */
export function stacksReadBy(project: Project, { dir, graph, unit }: Root, node: Node): Across[] {
  const mayBeReader = node.kind === "data" ? stateReadersIn(graph).includes(node) : node.kind === "variable" && unit;
  return (mayBeReader ? project.stacks.linksFrom(dir) : []).flatMap(({ to, read }) => {
    const names = [...new Set(read.outputs.map(({ name }) => name))];
    const own = names.filter((name) => nodesReading(graph, unit, read, [name]).includes(node));
    const root = own.length > 0 || read.address === node.address ? project.rootAt(to.dir) : undefined;
    const nodes = own.flatMap((name) => root?.graph.nodeAt(root.graph.root, `output.${name}`) ?? []);
    return root ? { root, nodes, at: nodes[0]?.declaration.block.header ?? read.at, isInferred: to.isInferred } : [];
  });
}
