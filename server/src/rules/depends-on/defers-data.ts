import { bundledCatalog } from "../../catalog/catalog";
import type { Edge, Node } from "../../graph/graph";
import { nameOf } from "../../graph/reasons";
import { type Message, say, sentences } from "../../messages/say";
import { blocksOf } from "../../syntax/query";
import { groupedBy } from "../../text/groups";
import type { BlockRule, Report } from "../rule";
import { noteOnUnusedFolder } from "../unused-code";
import { type Entry, entriesOf, hasDependsOn } from "./entries";
import { argumentOf, type LateRead, lateReadsAt, notesOn } from "./late-reads";

export const dependsOnDefersData: BlockRule = {
  code: "depends-on-defers-data",
  severity: "warning",
  summary: say("depends-on-defers-data.summary"),
  scope: "block",
  appliesTo: (declaration, kind) => (kind === "data" || kind === "module-start") && hasDependsOn(declaration, kind),

  *check(from, root) {
    const entries = entriesOf(root.graph, from);
    if (from.use.downloaded || (from.kind === "data" && entries.some(({ to }) => hasSideEffects(to)))) return;
    const bySpan = groupedBy(lateReadsAt(root, from), ({ span }) => span);
    for (const entry of entries) {
      const [first, ...others] = bySpan.get(entry.span) ?? [];
      if (first) yield reportOn(entry, first, [first, ...others], noteOnUnusedFolder(root, from.use));
    }
  },
};

/**
 * The resource creates things that its attributes do not show. A data source with `depends_on` is the right way to read
 * those.
 */
function hasSideEffects({ kind, declaration: { type, block } }: Node): boolean {
  return (
    kind === "resource" &&
    (bundledCatalog.hasTrait(type, "has-side-effects") || blocksOf(block, "provisioner").length > 0)
  );
}

/**
 * A resource that changes for nothing because a data source about the account is delayed. Any other data source may
 * need its entry. On a module call the entry also orders the module's resources, so only a replacement is worth the
 * work of moving the data source out.
 */
function needlessChangeAmong(
  reads: readonly LateRead[],
  isCall: boolean,
): { read: LateRead; reader: Edge } | undefined {
  return reads
    .filter(({ data }) => bundledCatalog.hasTrait(`data.${data.type}`, "describes-account"))
    .flatMap((read) => read.readers.map((reader) => ({ read, reader })))
    .find(({ reader }) => !isCall || givesName(reader));
}

function givesName({ from, reference }: Edge): boolean {
  const path = reference?.path.join(".") ?? "";
  return bundledCatalog.rowsFor("naming", from.type).some((row) => row.arguments.includes(path));
}

function reportOn(
  { from: { use, kind }, span }: Entry,
  first: LateRead,
  reads: readonly LateRead[],
  unused: Message | undefined,
): Report {
  const isCall = kind === "module-start";
  const needless = needlessChangeAmong(reads, isCall);
  const { data, pending, readers } = needless?.read ?? first;
  const reader = needless?.reader ?? readers[0];
  const { address } = data.declaration;
  const what =
    reads.length > 1
      ? say("depends-on-defers-data.delays-several", { address, count: reads.length - 1 })
      : say("depends-on-defers-data.delays", { address });
  const effect =
    reader && say("depends-on-defers-data.effect", { pending: nameOf(pending, use), ...argumentOf(reader, use) });
  const advice = isCall
    ? say(reads.length > 1 ? "depends-on-defers-data.move-all-out" : "depends-on-defers-data.move-out", { address })
    : needless
      ? say("depends-on-defers-data.remove")
      : say("depends-on-defers-data.keep");
  return {
    use,
    span,
    ...((!needless || unused) && { severity: "info" }),
    message: sentences(what, effect, advice, needless && unused),
    related: notesOn(reads, use),
  };
}
