import { posix } from "node:path";
import { commentsOnEntries, removeDependsOnEntries } from "../../edits/remove";
import type { Edge } from "../../graph/graph";
import { isResourceLike } from "../../graph/paths";
import { nameOf, reasonOf } from "../../graph/reasons";
import { say, sentences } from "../../messages/say";
import { textOf } from "../../text/span";
import { type FixTitle, titled } from "../fix-title";
import type { BlockRule, Fix, Report } from "../rule";
import { type Entry, hasDependsOn } from "./entries";
import { explainedEntriesOf } from "./redundancy";

const MOST_STEPS = 12;

export const dependsOnRedundant: BlockRule = {
  code: "depends-on-redundant",
  severity: "warning",
  summary: say("depends-on-redundant.summary"),
  faded: true,
  needsEveryUse: true,
  scope: "block",
  appliesTo: hasDependsOn,

  *check(node, { graph }) {
    for (const [entry, path] of explainedEntriesOf(graph, node)) {
      const { from, span, edges } = entry;
      const [first, second] = path;
      const isOwn = first?.from === from && !second && edges.some(({ to }) => to === first.to);
      yield {
        use: from.use,
        span,
        related: path.slice(0, MOST_STEPS).map((edge) => ({ span: edge.span, message: reasonOf(edge, from.use) })),
        ...(isOwn ? repeatsOwnReference(entry, first) : throughOthers(entry, path)),
      };
    }
  },
};

type Verdict = Pick<Report, "message" | "severity" | "fixes">;

/** The block itself names the target, so no edit elsewhere can make the entry matter. */
function repeatsOwnReference(entry: Entry, { kind, reference, span: replacement }: Edge): Verdict {
  const { from, span } = entry;
  const message =
    kind === "depends-on"
      ? say("depends-on-redundant.twice", { entry: textOf(span) })
      : say("depends-on-redundant.referenced", { argument: reference?.attribute.name ?? "", entry: textOf(span) });
  const hasComment = commentsOnEntries(from.declaration.block, [span]).length > 0;
  const { path } = replacement.source;
  const review = sentences(
    hasComment && say("depends-on.review-comment"),
    path !== span.source.path && say("review.override", { file: posix.basename(path) }),
  );
  const edits = () => removeDependsOnEntries(from.declaration.block, [span], replacement);
  return { message, fixes: [{ ...titleOf(entry), ...(review && { review }), edits }] };
}

/** Only an info: the entry would keep the order if the blocks in between changed, which is why people write it. */
function throughOthers(entry: Entry, path: readonly Edge[]): Verdict {
  const { from, to, span } = entry;
  const [first] = path;
  const isReached = isResourceLike(to) || path.at(-1)?.to === to;
  const waiter = first?.from === from ? "block" : "module";
  const what = say(`depends-on-redundant.${waiter}.${isReached ? "waits" : "waits-for-same"}`, { entry: textOf(span) });
  const through = first && say("depends-on-redundant.through", { address: nameOf(first.to, from.use) });
  const fix: Fix = {
    ...titleOf(entry),
    review: say("depends-on-redundant.review", { address: from.declaration.address, entry: textOf(span) }),
    // The comment would land on an argument that has nothing to do with it.
    isChoice: commentsOnEntries(from.declaration.block, [span]).length > 0,
    edits: () => removeDependsOnEntries(from.declaration.block, [span], first?.span),
  };
  return {
    severity: "info",
    message: sentences(what, through, say("depends-on-redundant.remove-or-keep")),
    fixes: [fix],
  };
}

function titleOf({ span }: Entry): FixTitle {
  return titled("fix.remove-depends-on", { entries: textOf(span) });
}
