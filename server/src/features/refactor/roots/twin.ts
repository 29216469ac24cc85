import type { Node } from "../../../graph/graph";
import type { Root } from "../../../rules/rule";

/** The same node in another deployment. Each Terragrunt unit has a graph of its own. */
export function twinIn({ graph }: Root, node: Node): Node {
  const use = graph.uses.find(({ prefix }) => prefix === node.use.prefix);
  return (use && graph.nodeAt(use, node.localAddress)) ?? node;
}
