import { MAKERS } from "../../catalog/data-sources";
import type { Edge, Node } from "../../graph/graph";
import { isResourceLike, walk } from "../../graph/paths";
import { nameOf } from "../../graph/reasons";
import type { ModuleUse } from "../../resolve/module-use";
import { blocksOf } from "../../syntax/query";
import { groupedBy } from "../../text/groups";
import type { Span } from "../../text/span";
import { listed } from "../../text/words";
import type { Report, Root, Rule } from "../rule";
import { type Entry, entriesIn, nodesInside } from "./entries";

const MOST_NOTES = 8;

export const dependsOnDefersData: Rule = {
  code: "depends-on-defers-data",
  severity: "warning",
  summary: "A depends_on entry pushes the reading of a data source to apply time.",

  *check(root) {
    for (const [from, entries] of groupedBy(entriesIn(root.graph), (entry) => entry.from)) {
      if (from.use.downloaded || (from.kind === "data" && entries.some(({ to }) => makesMore(to)))) continue;
      const held = from.kind === "module-start" ? nodesInside(root.graph, from) : [from];
      const deferred = held.flatMap((data) => {
        const deferral = data.kind === "data" && waitsForChange(root, data) ? root.plan.deferralOf(data) : undefined;
        return deferral?.pending ? { data, span: deferral.span, pending: deferral.pending } : [];
      });
      const bySpan = groupedBy(deferred, ({ span }): Span => span);
      for (const entry of entries) {
        const own = bySpan.get(entry.span) ?? [];
        if (own[0])
          yield reportOn(
            root,
            entry,
            own.map(({ data }) => data),
            own[0].pending,
          );
      }
    }
  },
};

function waitsForChange({ plan }: Root, data: Node): boolean {
  return plan.recall(data, "waits for a change", () => plan.deferralOf(data)?.pending !== undefined);
}

/** It leaves more behind than its attributes tell, and a data source that waits is the way to read that. */
function makesMore({ kind, declaration: { type, block } }: Node): boolean {
  return kind === "resource" && (MAKERS.has(type) || blocksOf(block, "provisioner").length > 0);
}

function reportOn(
  { plan }: Root,
  { from: { use, kind }, span }: Entry,
  sources: readonly Node[],
  pending: Node,
): Report {
  const names = listed(
    sources.map((data) => nameOf(data, use)),
    2,
  );
  const readers = sources.flatMap(readersOf).filter((edge) => plan.mayHaveInstances(edge.from));
  const parts = [...new Set(readers.map((edge) => argumentOf(edge, use)))];
  const effect =
    parts.length > 0
      ? ` Then ${listed(parts, 2)} ${parts.length === 1 ? "is" : "are"} unknown in the plan, which shows a change there, or a replacement, though nothing has changed.`
      : "";
  const advice =
    kind === "data"
      ? "If it looks up something that this stack creates, read that resource directly. If not, remove the entry."
      : "Order the module through an input instead, or read the data here and pass it in.";
  return {
    use,
    span,
    message: `With this entry, ${names} ${sources.length === 1 ? "is" : "are"} read only at apply whenever ${nameOf(pending, use)} has a change.${effect} ${advice}`,
    related: [
      ...sources
        .slice(0, MOST_NOTES)
        .map((data) => ({ span: data.declaration.block.header, message: `${nameOf(data, use)} is read late.` })),
      ...readers
        .slice(0, MOST_NOTES)
        .map((edge) => ({ span: edge.span, message: `${argumentOf(edge, use)} becomes unknown.` })),
    ],
  };
}

/** The edges by which resources read it, through values and other data sources. */
function readersOf(data: Node): Edge[] {
  const passes = (node: Node): boolean => !isResourceLike(node) || node.kind === "data";
  const reached = walk(
    data,
    "awaitedBy",
    ({ kind, from }) => kind === "reference" && from.kind !== "module-start",
    passes,
  );
  return [...reached.values()].filter(({ from }) => from.kind === "resource");
}

function argumentOf({ from, reference }: Edge, use: ModuleUse): string {
  return `${reference?.path.join(".")} of ${nameOf(from, use)}`;
}
