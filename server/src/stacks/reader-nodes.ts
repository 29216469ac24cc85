import type { Graph, Node } from "../graph/graph";
import { contains, type Span } from "../text/span";
import type { StackRead } from "./stack-read";
import { stateReadersIn } from "./state-reads";
import type { Unit } from "./terragrunt/unit";

/** Where some outputs of another stack enter a root's graph: at a data source, or at the variables that a unit feeds. */
export function nodesReading(graph: Graph, unit: Unit | undefined, read: StackRead, names: readonly string[]): Node[] {
  if (read.kind !== "dependency") return stateReadersIn(graph).filter(({ address }) => address === read.address);
  const spans = spansReading(read, names);
  return [...(unit?.inputs.values() ?? [])]
    .filter(({ entry }) => spans.some((span) => contains(entry, span)))
    .flatMap(({ entry }) => graph.nodeAt(graph.root, `var.${entry.name}`) ?? []);
}

/** A unit may also put an output into a generated file or a provider's role, or take it in a file that it reads. */
export function entersOnlyByNodes(unit: Unit | undefined, read: StackRead, names: readonly string[]): boolean {
  const inputs = [...(unit?.inputs.values() ?? [])];
  return (
    read.kind !== "dependency" ||
    spansReading(read, names).every((span) => inputs.some(({ entry }) => contains(entry, span)))
  );
}

function spansReading({ wholeReads, outputs }: StackRead, names: readonly string[]): Span[] {
  return [...wholeReads, ...outputs.flatMap(({ name, at, isMock }) => (!isMock && names.includes(name) ? at : []))];
}
