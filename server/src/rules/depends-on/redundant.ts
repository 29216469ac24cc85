import { commentsOnEntries, removeDependsOnEntries } from "../../edits/remove";
import type { Edge } from "../../graph/graph";
import { isResourceLike } from "../../graph/paths";
import { nameOf, reasonOf } from "../../graph/reasons";
import { textOf } from "../../text/span";
import { type FixTitle, titled } from "../fix-title";
import type { BlockRule, Fix, Report } from "../rule";
import { type Entry, hasDependsOn, redundantEntriesOf } from "./entries";

const MOST_STEPS = 12;

export const dependsOnRedundant: BlockRule = {
  code: "depends-on-redundant",
  severity: "warning",
  summary: "A depends_on entry repeats an order that is already there.",
  faded: true,
  needsEveryUse: true,
  scope: "block",
  appliesTo: hasDependsOn,

  *check(node, { graph }) {
    for (const [entry, path] of redundantEntriesOf(graph, node)) {
      const { from, span, edges } = entry;
      const [first, second] = path;
      const isOwn = first?.from === from && !second && edges.some(({ to }) => to === first.to);
      yield {
        use: from.use,
        span,
        related: path.slice(0, MOST_STEPS).map((edge) => ({ span: edge.span, message: reasonOf(edge, from.use) })),
        ...(isOwn ? besideOwn(entry, first) : throughOthers(entry, path)),
      };
    }
  },
};

type Verdict = Pick<Report, "message" | "severity" | "fixes">;

/** The block itself names the target, so no edit elsewhere can make the entry matter. */
function besideOwn(entry: Entry, { kind, reference, span: heir }: Edge): Verdict {
  const { from, span } = entry;
  const message =
    kind === "depends-on"
      ? `${textOf(span)} is in depends_on twice. Remove this entry.`
      : `${reference?.attribute.name} reads ${textOf(span)}, which already makes this block wait for it. Remove this entry.`;
  const hasComment = commentsOnEntries(from.declaration.block, [span]).length > 0;
  const review = "A comment explains this depends_on. Check that it still fits where it ends up.";
  const edits = () => removeDependsOnEntries(from.declaration.block, [span], heir);
  return { message, fixes: [{ ...titleOf(entry), ...(hasComment && { review }), edits }] };
}

/** Such an entry keeps the order when the other blocks change, which is why people write it. */
function throughOthers(entry: Entry, path: readonly Edge[]): Verdict {
  const { from, to, span } = entry;
  const [first] = path;
  const isReached = isResourceLike(to) || path.at(-1)?.to === to;
  const awaited = isReached ? textOf(span) : `all that ${textOf(span)} waits for`;
  const waiter = first?.from === from ? "This block" : "Everything in this module";
  const through = first ? ` The order comes through ${nameOf(first.to, from.use)}.` : "";
  const fix: Fix = {
    ...titleOf(entry),
    review: `${from.declaration.address} then waits for ${textOf(span)} only as long as the blocks in between do, for every caller.`,
    edits: () => removeDependsOnEntries(from.declaration.block, [span], first?.span),
  };
  return {
    severity: "info",
    message: `${waiter} already waits for ${awaited}.${through} Remove this entry, or keep it as a safeguard.`,
    fixes: [fix],
  };
}

function titleOf({ span }: Entry): FixTitle {
  return titled("fix.remove-depends-on", { entries: textOf(span) });
}
