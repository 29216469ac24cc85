/** The data sources that a `depends_on` entry pushes to apply time, and the arguments that this leaves unknown. */
import type { Edge, Node } from "../../graph/graph";
import { isResourceLike, walk } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import { say } from "../../messages/say";
import type { ModuleUse } from "../../resolve/module-use";
import type { Span } from "../../text/span";
import type { Note, Root } from "../rule";
import { ignoresChanges } from "../splits/move";
import { nodesInside } from "./entries";

const MOST_NOTES = 8;

export interface LateRead {
  readonly data: Node;
  /** The entry. */
  readonly span: Span;
  /** A resource whose changes it waits for. */
  readonly pending: Node;
  /** The edges by which resources read it, through values and other data sources. */
  readonly readers: readonly Edge[];
}

/** `from` is a data source, or the start of a call. */
export function lateReadsAt(root: Root, from: Node): LateRead[] {
  const { graph, plan } = root;
  const held = from.kind === "module-start" ? nodesInside(graph, from) : [from];
  return held.flatMap((data) => {
    const waits =
      data.kind === "data" &&
      plan.memoized(data, "waits for a change", () => plan.deferralOf(data)?.pending !== undefined);
    const deferral = waits ? plan.deferralOf(data) : undefined;
    const isOwn = from.waitsFor.some(({ kind, span }) => kind === "depends-on" && span === deferral?.span);
    return deferral?.pending && isOwn
      ? { data, span: deferral.span, pending: deferral.pending, readers: readersOf(root, data) }
      : [];
  });
}

export function notesOn(reads: readonly LateRead[], use: ModuleUse): Note[] {
  return [
    ...reads.slice(0, MOST_NOTES).map(({ data }) => ({
      span: data.declaration.block.header,
      message: say("depends-on-defers-data.read-late", { address: nameOf(data, use) }),
    })),
    ...reads
      .flatMap(({ readers }) => readers)
      .slice(0, MOST_NOTES)
      .map((edge) => ({
        span: edge.span,
        message: say("depends-on-defers-data.becomes-unknown", argumentOf(edge, use)),
      })),
  ];
}

export function argumentOf({ from, reference }: Edge, use: ModuleUse): { argument: string; reader: string } {
  return { argument: reference?.path.join(".") ?? "", reader: nameOf(from, use) };
}

function readersOf({ plan }: Root, data: Node): Edge[] {
  const passes = (node: Node): boolean => !isResourceLike(node) || node.kind === "data";
  const follows = ({ kind, from }: Edge): boolean => kind === "reference" && from.kind !== "module-start";
  return [...walk(data, "awaitedBy", follows, passes).values()].filter(
    ({ from, reference }) =>
      from.kind === "resource" &&
      !ignoresChanges(from.declaration.block, reference?.path[0] ?? "") &&
      plan.mayHaveInstances(from),
  );
}
