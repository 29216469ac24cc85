/** Between the nodes of a graph and the paths of instances, which is how a block is found in the other version. */
import type { Graph, Node } from "../graph/graph";
import type { ModuleUse } from "../resolve/module-use";
import type { Path } from "./address";

/** The use that the calls of a path lead to, if every module on the way is in sight. */
export function useAt(graph: Graph, calls: readonly { readonly name: string }[]): ModuleUse | undefined {
  return calls.reduce<ModuleUse | undefined>((use, { name }) => use?.child(name.slice("module.".length)), graph.root);
}

export function nodeAtPath(graph: Graph, path: readonly { readonly name: string }[]): Node | undefined {
  const [use, last] = [useAt(graph, path.slice(0, -1)), path.at(-1)];
  return use && last && graph.nodeAt(use, last.name);
}

/** The calls that lead to a node, and then its own name. */
export function blockPathOf({ use, localAddress }: Pick<Node, "use" | "localAddress">): Path {
  const own = { name: localAddress, key: undefined };
  return use.caller ? [...blockPathOf({ use: use.caller.use, localAddress: use.caller.address }), own] : [own];
}

/** Nothing unless the node is a variable of a called module. */
export function callSetting(graph: Graph, { kind, use: { caller } }: Node): Node | undefined {
  return kind === "variable" && caller ? graph.nodeAt(caller.use, caller.address) : undefined;
}

/** What has instances in a state, as far as we can see. */
export function isStateful(node: Node): boolean {
  return node.kind === "resource" || (node.kind === "module-end" && node.opaque);
}
