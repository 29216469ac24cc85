import { CALCULATORS } from "../../catalog/data-sources";
import { removeDependsOnEntry } from "../../edits/remove";
import type { Edge, Graph, Node } from "../../graph/graph";
import { isResourceLike, walk } from "../../graph/paths";
import { inputsOf } from "../../resolve/inputs";
import { dependsOnOf, referencesOf } from "../../resolve/references";
import type { Attribute } from "../../syntax/ast";
import { nameSpanOf } from "../../syntax/query";
import { groupedBy } from "../../text/groups";
import { textOf } from "../../text/span";
import { counted, listed } from "../../text/words";
import type { Fix, Root, Rule } from "../rule";
import { type Entry, entriesIn, nodesInside, redundantEntriesIn } from "./entries";

export const dependsOnModule: Rule = {
  code: "depends-on-module",
  severity: "warning",
  summary: "depends_on on a module call holds back everything in the module.",

  *check(root) {
    const { graph, plan } = root;
    const redundant = redundantEntriesIn(graph);
    const needed = entriesIn(graph).filter((entry) => entry.from.kind === "module-start" && !redundant.has(entry));
    for (const [start, entries] of groupedBy(needed, ({ from }) => from)) {
      const attribute = dependsOnOf(start.declaration.block);
      if (!attribute || start.use.downloaded || !plan.mayHaveInstances(start)) continue;
      const doubt = doubtAbout(graph, start, entries);
      if (doubt) {
        const message = `depends_on holds back ${heldBack(root, start)}. ${doubt}`;
        yield { use: start.use, span: nameSpanOf(attribute), severity: "info", message };
        continue;
      }
      const carriers = entries.map((entry) => ({ entry, input: carriersOf(graph, entry)[0] }));
      const carried = carriers.flatMap(({ entry, input }) => (input ? { entry, input } : []));
      const others = carriers.flatMap(({ entry, input }) => (input ? [] : textOf(entry.span)));
      const advice = [
        ...carried
          .slice(0, 2)
          .map(
            ({ entry, input }) =>
              `The input ${input.name} already makes its readers wait for ${awaitedThrough(entry)}: if that is enough, remove the entry.`,
          ),
        ...(others.length > 0
          ? [`Pass a value from ${listed(others)} in an input, so that only what reads it waits.`]
          : []),
      ];
      yield {
        use: start.use,
        span: nameSpanOf(attribute),
        message: `depends_on holds back ${heldBack(root, start)}. ${advice.join(" ")}`,
        related: carried.map(({ entry, input }) => ({
          span: nameSpanOf(input),
          message: `${input.name} reads ${textOf(entry.span)}.`,
        })),
        // One output of a module seldom waits for all that an entry for the whole of it does.
        fixes:
          others.length === 0 && entries.every(({ to }) => to.kind !== "module-end") ? [removalOf(start, carried)] : [],
      };
    }
  },
};

/** Why the entries may have to stay. */
function doubtAbout(graph: Graph, start: Node, entries: readonly Entry[]): string | undefined {
  if (start.opaque)
    return "Unless it looks up what the entries make, an input would carry the order for less. Run terraform init to see.";
  const needed = entries.filter((entry) => looksUpTarget(graph, entry)).map(({ span }) => textOf(span));
  if (needed.length === 0) return undefined;
  return `It may look up what ${listed(needed)} makes, so keep that until an input takes the place of the lookup.`;
}

/** The module looks up something by a value of the target, or a kind of resource that it makes, and may need the entry for that. */
function looksUpTarget(graph: Graph, entry: Entry): boolean {
  const { from, to } = entry;
  if (carriersOf(graph, entry).some((input) => feedsLookup(graph, from, input))) return true;
  const awaited = to.kind === "module-end" ? nodesInside(graph, to) : [to];
  const types = new Set(awaited.flatMap(({ kind, declaration }) => (kind === "resource" ? declaration.type : [])));
  return nodesInside(graph, from).some(({ kind, declaration }) => kind === "data" && types.has(declaration.type));
}

function heldBack({ graph, plan }: Root, start: Node): string {
  const { address } = start.declaration;
  if (start.opaque) return `all of ${address}, which is out of sight`;
  const inside = nodesInside(graph, start);
  const count = (kind: Node["kind"]): number =>
    inside.filter((node) => node.kind === kind && plan.mayHaveInstances(node)).length;
  const [resources, reads, hidden] = [
    count("resource"),
    count("data"),
    inside.filter(({ opaque, kind }) => opaque && kind === "module-end").length,
  ];
  const parts = [
    counted(resources, "resource"),
    ...(reads > 0 ? [counted(reads, "data source")] : []),
    ...(hidden > 0 ? [`${counted(hidden, "module")} out of sight`] : []),
  ];
  return `all of ${address}: ${listed(parts)}`;
}

function awaitedThrough({ to, span }: Entry): string {
  return to.kind === "module-end" ? `an output of ${textOf(span)}` : textOf(span);
}

/** The inputs that read what the entry names, directly or through locals. */
function carriersOf(graph: Graph, { from, edges }: Entry): Attribute[] {
  const wanted = edges[0]?.reference?.address;
  const { block } = from.declaration;
  const inputs = inputsOf(block);
  const isLocal = ({ kind }: Node): boolean => kind === "local";
  const reading = referencesOf(block).filter(({ attribute, address }) => {
    if (!inputs.includes(attribute)) return false;
    const node = graph.nodeAt(from.use, address);
    const behind = node && isLocal(node) ? [...walk(node, "waitsFor", undefined, isLocal).values()] : [];
    return address === wanted || behind.some(({ reference }) => reference?.address === wanted);
  });
  return reading.map(({ attribute }) => attribute);
}

/** A data source that gets a known name is read at plan, before the object exists. An input cannot make it wait. */
function feedsLookup(graph: Graph, { use, declaration }: Node, input: Attribute): boolean {
  const child = use.children.get(declaration.name);
  const variable = child && graph.nodeAt(child, `var.${input.name}`);
  const isInside = (node: Node): boolean => child !== undefined && node.use.prefix.startsWith(child.prefix);
  const isReading = ({ kind, from }: Edge): boolean => kind === "reference" && isInside(from);
  const readers = variable ? walk(variable, "awaitedBy", isReading, (node) => !isResourceLike(node)).keys() : [];
  return [...readers].some(
    ({ kind, opaque, declaration }) => opaque || (kind === "data" && !CALCULATORS.has(declaration.type)),
  );
}

function removalOf({ declaration }: Node, carried: readonly { entry: Entry; input: Attribute }[]): Fix {
  const spans = carried.map(({ entry }) => entry.span);
  const [entries, inputs] = [listed(spans.map(textOf)), listed([...new Set(carried.map(({ input }) => input.name))])];
  return {
    title: `Remove ${entries} from depends_on`,
    review: `Only what reads ${inputs} still waits for ${entries}. Check that nothing else in ${declaration.address} needs to wait.`,
    edits: () => removeDependsOnEntry(declaration.block, ...spans),
  };
}
