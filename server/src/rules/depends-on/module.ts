import { bundledCatalog } from "../../catalog/catalog";
import { removeDependsOnEntries } from "../../edits/remove";
import type { Edge, Graph, Node } from "../../graph/graph";
import { isResourceLike, walk } from "../../graph/paths";
import { listed } from "../../messages/listed";
import { type Message, say, sentences } from "../../messages/say";
import { inputsOf } from "../../resolve/inputs";
import { dependsOnOf, type Reference, referencesOf } from "../../resolve/references";
import type { Attribute } from "../../syntax/ast";
import { nameSpanOf } from "../../syntax/query";
import { textOf } from "../../text/span";
import { titled } from "../fix-title";
import type { BlockRule, Fix, Report, Root } from "../rule";
import { type Entry, entriesOf, hasDependsOn, nodesInside } from "./entries";
import { argumentOf, lateReadsAt, notesOn } from "./late-reads";
import { redundantEntriesOf } from "./redundancy";

/** The traits of data sources that look up nothing which a resource makes. */
const NEEDS_NO_RESOURCE = ["describes-account", "only-computes", "reads-local-files"] as const;

export const dependsOnModule: BlockRule = {
  code: "depends-on-module",
  severity: "warning",
  summary: say("depends-on-module.summary"),
  scope: "block",
  appliesTo: (declaration, kind) => kind === "module-start" && hasDependsOn(declaration, kind),

  *check(start, root) {
    const [entries, attribute] = [entriesOf(root.graph, start), dependsOnOf(start.declaration.block)];
    if (!attribute || start.use.downloaded || redundantEntriesOf(root.graph, start).length === entries.length) return;
    if (root.plan.mayHaveInstances(start))
      yield { use: start.use, span: nameSpanOf(attribute), ...verdictOn(root, start, entries) };
  },
};

/** A warning needs two things: a delayed data source that a resource reads, and inputs that can replace the entries. */
function verdictOn(root: Root, start: Node, entries: readonly Entry[]): Omit<Report, "use" | "span"> {
  const { graph } = root;
  const lead = heldBack(root, start);
  const reasonToKeep = reasonToKeepOf(graph, start, entries);
  if (reasonToKeep) return { severity: "info", message: sentences(lead, reasonToKeep) };

  const readByInputs = entries.flatMap((entry) =>
    inputsReading(graph, entry, (read) => covers(read, entry))
      .slice(0, 1)
      .map((input) => ({ entry, input })),
  );
  const related = readByInputs.map(({ entry, input }) => ({
    span: nameSpanOf(input),
    message: say("depends-on-module.input-reads", { input: input.name, entry: textOf(entry.span) }),
  }));
  // An entry for a whole module usually waits for more than an input that reads one of its outputs.
  if (readByInputs.length < entries.length || entries.some(({ to }) => to.kind === "module-end")) {
    const advice =
      readByInputs.length < entries.length ? say("depends-on-module.use-input") : say("depends-on-module.inputs-wait");
    return { severity: "info", message: sentences(lead, advice), related };
  }

  const late = lateReadsAt(root, start).filter(({ readers }) => readers.length > 0);
  const reader = late[0]?.readers[0];
  const harm = reader && say("depends-on-module.unknown", argumentOf(reader, start.use));
  const inputs = listed([...new Set(readByInputs.map(({ input }) => input.name))]);
  return {
    ...(!reader && { severity: "info" }),
    message: sentences(lead, harm, say("depends-on-module.remove", { inputs })),
    related: [...related, ...notesOn(late, start.use)],
    fixes: [removalOf(start, readByInputs)],
  };
}

/** Why the entries may have to stay. */
function reasonToKeepOf(graph: Graph, start: Node, entries: readonly Entry[]): Message | undefined {
  if (start.opaque) return say("depends-on-module.run-init");
  const needed = entries.filter((entry) => looksUpTarget(graph, entry)).map(({ span }) => textOf(span));
  const lookup = nodesInside(graph, start).find(
    ({ kind, type }) =>
      kind === "data" && !NEEDS_NO_RESOURCE.some((trait) => bundledCatalog.hasTrait(`data.${type}`, trait)),
  );
  if (needed.length === 0)
    return lookup && say("depends-on-module.lookup-may-need", { lookup: lookup.declaration.address });
  return say("depends-on-module.may-look-up", { entries: listed(needed) });
}

/**
 * A data source in the module may look up what the entry's target creates: it reads a value of the target, or has the
 * type of one of its resources.
 */
function looksUpTarget(graph: Graph, entry: Entry): boolean {
  const { from, to } = entry;
  if (inputsReading(graph, entry).some((input) => feedsLookup(graph, from, input))) return true;
  const awaited = to.kind === "module-end" ? nodesInside(graph, to) : [to];
  const types = new Set(awaited.flatMap(({ kind, type }) => (kind === "resource" ? type : [])));
  return nodesInside(graph, from).some(({ kind, type }) => kind === "data" && types.has(type));
}

function heldBack({ graph, plan }: Root, start: Node): Message {
  const { address } = start.declaration;
  if (start.opaque) return say("depends-on-module.holds-back-unseen", { address });
  const inside = nodesInside(graph, start);
  const count = (kind: Node["kind"]): number =>
    inside.filter((node) => node.kind === kind && plan.mayHaveInstances(node)).length;
  const [resources, reads, hidden] = [
    count("resource"),
    count("data"),
    inside.filter(({ opaque, kind }) => opaque && kind === "module-end").length,
  ];
  const parts = [
    say("depends-on-module.resources", { count: resources }),
    ...(reads > 0 ? [say("depends-on-module.data-sources", { count: reads })] : []),
    ...(hidden > 0 ? [say("depends-on-module.unseen-modules", { count: hidden })] : []),
  ];
  return say("depends-on-module.holds-back", { address, contents: listed(parts) });
}

/** The inputs that read what the entry names, directly or through locals. */
function inputsReading(graph: Graph, { from, edges }: Entry, counts = (_: Reference): boolean => true): Attribute[] {
  const wanted = edges[0]?.reference?.address;
  const isWanted = (read: Reference | undefined): boolean => !!read && read.address === wanted && counts(read);
  const { block } = from.declaration;
  const inputs = inputsOf(block);
  const isLocal = ({ kind }: Node): boolean => kind === "local";
  const reading = referencesOf(block).filter((read) => {
    const { attribute, address } = read;
    if (!inputs.includes(attribute)) return false;
    const node = graph.nodeAt(from.use, address);
    const behind = node && isLocal(node) ? [...walk(node, "waitsFor", undefined, isLocal).values()] : [];
    return isWanted(read) || behind.some(({ reference }) => isWanted(reference));
  });
  return reading.map(({ attribute }) => attribute);
}

/** Reading one instance or one output does not wait for another. An entry for a whole module has advice of its own. */
function covers({ key, steps }: Reference, { to, edges }: Entry): boolean {
  if (to.kind === "module-end") return true;
  const named = edges[0]?.reference;
  const member = steps.find((step) => step.kind === "attribute")?.name;
  const isOtherOutput = to.kind === "output" && member !== undefined && member !== to.declaration.name;
  return !isOtherOutput && (key === undefined || key === named?.key);
}

/**
 * The input reaches a data source. If its value is known, the lookup runs at plan time, before the object exists, so
 * only the entry makes it wait.
 */
function feedsLookup(graph: Graph, { use, declaration }: Node, input: Attribute): boolean {
  const child = use.child(declaration.name);
  const variable = child && graph.nodeAt(child, `var.${input.name}`);
  const isInside = (node: Node): boolean => child !== undefined && node.use.prefix.startsWith(child.prefix);
  const isReading = ({ kind, from }: Edge): boolean => kind === "reference" && isInside(from);
  const readers = variable ? walk(variable, "awaitedBy", isReading, (node) => !isResourceLike(node)).keys() : [];
  return [...readers].some(
    ({ kind, opaque, declaration }) =>
      opaque || (kind === "data" && !bundledCatalog.hasTrait(`data.${declaration.type}`, "only-computes")),
  );
}

function removalOf({ declaration }: Node, readByInputs: readonly { entry: Entry; input: Attribute }[]): Fix {
  const spans = readByInputs.map(({ entry }) => entry.span);
  const [entries, inputs] = [
    listed(spans.map(textOf)),
    listed([...new Set(readByInputs.map(({ input }) => input.name))]),
  ];
  return {
    ...titled("fix.remove-depends-on", { entries }),
    review: say("depends-on-module.review", { inputs, entries, address: declaration.address }),
    edits: () => removeDependsOnEntries(declaration.block, spans, readByInputs[0]?.input),
  };
}
