import type { Graph, Node } from "../graph/graph";
import { contains } from "../text/span";
import type { StackRead } from "./stack-read";
import { stateReadersIn } from "./state-reads";
import type { Unit } from "./terragrunt/unit";

/** Where some outputs of another stack enter a root's graph: at a data source, or at the variables that a unit feeds. */
export function nodesReading(graph: Graph, unit: Unit | undefined, read: StackRead, names: readonly string[]): Node[] {
  if (read.kind !== "dependency") return stateReadersIn(graph).filter(({ address }) => address === read.address);
  const spans = [...read.wholeReads, ...read.outputs.flatMap(({ name, at }) => (names.includes(name) ? at : []))];
  return [...(unit?.inputs.values() ?? [])]
    .filter(({ entry }) => spans.some((span) => contains(entry, span)))
    .flatMap(({ entry }) => graph.nodeAt(graph.root, `var.${entry.name}`) ?? []);
}
