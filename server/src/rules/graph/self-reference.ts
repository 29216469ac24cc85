/** Terraform's graph has no edge from a block to itself. Whether a self-reference fails depends on where it stands. */

import { importEdgesOf } from "../../graph/edges";
import type { Edge, Node } from "../../graph/graph";
import { isResourceLike } from "../../graph/paths";
import { isFromImport, reasonOf } from "../../graph/reasons";
import { type Message, say, sentences } from "../../messages/say";
import { type Declaration, repetitionOf } from "../../module/declaration";
import type { InstanceKey } from "../../resolve/address";
import { referencesOf } from "../../resolve/references";
import { reportOf } from "../plan/wording";
import { supportIn } from "../releases";
import type { BlockRule, Report, Root, RootRule } from "../rule";
import { waysOutOf } from "./ways-out";
import { readsWrittenArgument } from "./written-argument";

/** In these places a block may name itself, as long as its instances do not wait for each other. */
const LENIENT = new Set(["depends_on", "provisioner", "connection"]);

type Keys = readonly (InstanceKey | undefined)[];

export const selfReference: BlockRule = {
  code: "self-reference",
  severity: "error",
  summary: say("self-reference.summary"),
  scope: "block",
  appliesTo: (declaration) => declaration.kind !== "local" && namesItself(declaration),

  *check(node, root) {
    const edges = isResourceLike(node) && !node.declaration.block.broken ? node.selfReferences : [];
    const strict = edges.filter((edge) => !LENIENT.has(placeOf(edge)));
    const report = strict.length > 0 ? inArguments(root, node, strict) : inLenientPlaces(root, node, edges);
    if (report) yield report;
  },
};

/**
 * Finds a resource that its own `import` block reads. The block rule misses it, since it sees only the resource's text.
 */
export const selfReferenceByImport: RootRule = {
  ...selfReference,
  scope: "root",

  *check(root) {
    const targets = new Set(importEdgesOf(root.graph).flatMap(({ from, to }) => (from === to ? from : [])));
    for (const node of targets) if (!namesItself(node.declaration)) yield* selfReference.check(node, root);
  },
};

export function namesItself({ block, address }: Declaration): boolean {
  return referencesOf(block).some((reference) => reference.address === address);
}

function inArguments(root: Root, node: Node, edges: readonly Edge[]): Report | undefined {
  const { address } = node.declaration;
  const why = repetitionOf(node.declaration)
    ? say("self-reference.whole-blocks")
    : say("self-reference.arguments-first");
  const isOtherKey = ({ reference }: Edge, keys: Keys): boolean =>
    keys.length === 1 && keys[0] !== undefined && reference?.key !== undefined && `${reference.key}` !== `${keys[0]}`;
  return reportIf(root, node, edges, sentences(say("self-reference.refers", { address }), why), (keys) =>
    edges.some((edge) => keys.length > 0 && !isOtherKey(edge, keys)),
  );
}

function inLenientPlaces(root: Root, node: Node, edges: readonly Edge[]): Report | undefined {
  const { address, block } = node.declaration;
  if (node.kind !== "resource" || edges.length === 0) return undefined;
  if (repetitionOf(node.declaration)) {
    const named = new Set(edges.map(({ reference }) => reference?.key));
    if (named.size === 1 && !named.has(undefined)) return undefined;
    const text = say("self-reference.each-other", { address });
    return reportIf(
      root,
      node,
      edges,
      text,
      (keys) => keys.filter((key) => named.has(undefined) || named.has(key)).length > 1,
    );
  }
  // Terraform 1.5 accepts it, and 1.7 does not.
  if (edges.length < 2 || supportIn(root, "1.7.0") === "none") return undefined;
  const text = say("self-reference.more-than-once", { address });
  const report = reportIf(root, node, edges, text, (keys) => keys.length > 0);
  // With other references in the block, Terraform fails or not depending on the order in which it visits them.
  const isCertain = referencesOf(block).length === edges.length;
  return report && !isCertain ? { ...report, severity: "warning" } : report;
}

function reportIf(
  root: Root,
  node: Node,
  edges: readonly Edge[],
  what: Message,
  fails: (keys: Keys) => boolean,
): Report | undefined {
  const { use, declaration } = node;
  const isInRepetition = edges.some((edge) => edge.reference?.attribute === repetitionOf(declaration));
  const sighting = root.plan.search(use, (instance) => {
    const keys = instance.expansionOf(declaration).members?.map(({ key }) => key);
    return isInRepetition || (keys && fails(keys)) || undefined;
  });
  const [first] = edges;
  if (!first || (!sighting && root.plan.instancesOf(node).keys) || !root.plan.mayHaveInstances(node)) return undefined;

  const { fixes, advice = adviceFor(node, first) } = waysOutOf(root, edges, edges);
  const problem = { use, span: first.span, message: sentences(what, advice), fixes };
  const notes = edges.slice(1).map((edge) => ({ span: edge.span, message: reasonOf(edge, use) }));
  if (!sighting) {
    const message = sentences(problem.message, say("self-reference.if-instances"));
    return { ...problem, message, severity: "warning", related: notes };
  }
  const report = reportOf({ ...problem, certainty: sighting.certainty() });
  return { ...report, related: [...notes, ...(report.related ?? [])] };
}

function adviceFor({ declaration }: Node, edge: Edge): Message {
  if (isFromImport(edge)) return say("self-reference.write-id");
  if (["provisioner", "connection"].includes(placeOf(edge)) || edge.reference?.path[1] === "postcondition")
    return say("self-reference.write-self");
  if (repetitionOf(declaration)) return say("self-reference.move-instances");
  return edge.reference?.member && readsWrittenArgument(edge)
    ? say("self-reference.use-local", { argument: edge.reference.member })
    : say("self-reference.build-value");
}

function placeOf({ reference }: Edge): string {
  return reference?.path[0] ?? "";
}
