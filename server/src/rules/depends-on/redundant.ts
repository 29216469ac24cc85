import { removeDependsOnEntry } from "../../edits/remove";
import type { Edge } from "../../graph/graph";
import { isResourceLike } from "../../graph/paths";
import { nameOf, reasonOf } from "../../graph/reasons";
import { textOf } from "../../text/span";
import type { Rule } from "../rule";
import { type Entry, redundantEntriesIn } from "./entries";

const MOST_STEPS = 12;

export const dependsOnRedundant: Rule = {
  code: "depends-on-redundant",
  severity: "warning",
  summary: "A depends_on entry repeats an order that is already there.",
  faded: true,
  needsEveryUse: true,

  *check({ graph }) {
    for (const [entry, path] of redundantEntriesIn(graph)) {
      const { from, span } = entry;
      const title = `Remove ${textOf(span)} from depends_on`;
      yield {
        use: from.use,
        span,
        message: `${describe(entry, path)} Remove this entry.`,
        related: path.slice(0, MOST_STEPS).map((edge) => ({ span: edge.span, message: reasonOf(edge, from.use) })),
        fixes: [{ title, edits: () => removeDependsOnEntry(from.declaration.block, span) }],
      };
    }
  },
};

function describe({ from, to }: Entry, path: readonly Edge[]): string {
  const name = (edge: Edge): string => nameOf(edge.to, from.use);
  const [first] = path;
  const waiter = first?.from === from ? from.declaration.address : `Everything in ${from.declaration.address}`;
  const target = nameOf(to, from.use);
  const isReached = isResourceLike(to) || path.at(-1)?.to === to;
  const awaited = isReached ? target : `every resource that ${target} waits for`;
  if (!first) return `${waiter} already waits for ${awaited}.`;
  const written = first.reference && textOf(first.reference.access);
  const shown = written && written.length <= 80 && !written.includes("\n") ? written : name(first);
  const how =
    first.kind === "depends-on"
      ? `the entry ${shown}`
      : first.reference
        ? `${shown} in ${first.reference.path.join(".")}`
        : shown;
  return `${waiter} already waits for ${awaited}, through ${how}.`;
}
