/** What the hover and `tfstrata explain` say about a node: its labels, and its place in the order. */

import { posix } from "node:path";
import type { Node } from "../graph/graph";
import { neighboursOf } from "../graph/neighbours";
import { reachedFrom } from "../graph/paths";
import { summaryOf } from "../layers/summary";
import { say } from "../messages/say";
import { localDirOf, sourceOf } from "../resolve/module-tree";
import type { ModuleUse } from "../resolve/module-use";
import type { Root } from "../rules/rule";
import { describeLabels } from "./describe-labels";
import { type Inline, type Link, type Passage, sayInline } from "./markdown";
import type { Project } from "./project";
import { type Across, type Reach, readersOf, stacksReadBy } from "./stack-neighbours";

/** `declared` is what its author wrote about it. */
export function describeNode(
  project: Project,
  root: Root,
  node: Node,
  reach: Reach,
  declared: readonly Passage[] = [],
): Passage[] {
  const link = (to: Node): Link => ({ code: nameFrom(node, to), at: project.placeOf(to.declaration.block.header) });
  const links = (nodes: readonly Node[]): Inline[] => [{ links: nodes.map(link) }];
  const order = (id: "waits-for" | "awaited-by", direction: "waitsFor" | "awaitedBy"): Passage => {
    const nodes = neighboursOf(node, direction).map((neighbour) => neighbour.node);
    return { paragraph: sayInline(`hover.${id}.${nodes.length > 0 ? "some" : "nothing"}`, { links: links(nodes) }) };
  };
  const readers = readersOf(project, root, node, reach);
  const awaitedBy = (): Passage[] => {
    if (neighboursOf(node, "awaitedBy").length > 0) return [order("awaited-by", "awaitedBy")];
    if (readers.length > 0) return [];
    const outputs = reach === "module" && hasOtherCalls(project, root, node.use) ? outputsFrom(node) : [];
    if (outputs.length > 0)
      return [{ paragraph: sayInline("hover.awaited-by.other-callers", { links: links(outputs) }) }];
    // No resource waits, but "nothing" would be false of what an output, a provider or a check reads.
    const naming = [...new Set(node.awaitedBy.flatMap(({ from, reference }) => (reference ? from : [])))];
    const others = naming.filter((each) => each !== node);
    return [
      { paragraph: sayInline(`hover.awaited-by.${others.length > 0 ? "some" : "nothing"}`, { links: links(others) }) },
    ];
  };
  return [
    ...(node.kind === "module-end" ? aboutCall(root, node, links) : describeLabels(root, node, link)),
    ...declared,
    ...aboutStacks(project, root.dir, "hover.reads-stacks", stacksReadBy(project, root, node)),
    order("waits-for", "waitsFor"),
    ...awaitedBy(),
    ...aboutStacks(project, reach === "module" ? node.use.module.dir : root.dir, "hover.read-by-stacks", readers),
  ];
}

/** No other root is loaded for this, since hundreds may call one module. */
function hasOtherCalls(project: Project, { dir, graph }: Root, use: ModuleUse): boolean {
  const moduleDir = use.module.dir;
  return (
    project.callersOf(moduleDir).length > 0 &&
    (project.rootDirsReaching(moduleDir).some((each) => each !== dir) ||
      graph.uses.some((each) => each !== use && each.module.dir === moduleDir))
  );
}

/** Those of its own module that it is, or that wait for it. */
function outputsFrom(node: Node): Node[] {
  return [...new Set([node, ...reachedFrom(node, "awaitedBy")])].filter(
    ({ kind, use }) => kind === "output" && use === node.use,
  );
}

function aboutStacks(
  project: Project,
  fromDir: string,
  id: "hover.reads-stacks" | "hover.read-by-stacks",
  all: readonly Across[],
): Passage[] {
  const stacks = [...new Map(all.map((each) => [each.root.dir, each])).values()];
  const links = stacks.map(({ root: { dir }, at, isInferred }) => ({
    code: posix.relative(fromDir, dir),
    at: project.placeOf(at),
    note: isInferred ? say("stacks.inferred") : undefined,
  }));
  return stacks.length > 0 ? [{ paragraph: sayInline(id, { links: { links }, count: stacks.length }) }] : [];
}

function aboutCall(root: Root, node: Node, links: (nodes: readonly Node[]) => Inline[]): Passage[] {
  const title: Passage = { paragraph: [{ code: node.address }] };
  const summary = summaryOf(node, root);
  if (!summary) {
    const isLocal = localDirOf(node.use.module.dir, sourceOf(node.declaration)) !== undefined;
    const why: Inline[] = isLocal ? [say("hover.module-not-found")] : sayInline("hover.module-not-downloaded", {});
    return [title, { paragraph: why }];
  }
  const list = [
    ...summary.properties.map(({ name, resources }) =>
      sayInline("hover.property-in-module", { name: { label: name, section: "properties" }, links: links(resources) }),
    ),
    ...summary.systems.map(({ name, anchor }) => sayInline("hover.system-in-module", { name, link: links([anchor]) })),
  ];
  return [title, { paragraph: [summary.text] }, ...(list.length > 0 ? [{ list }] : [])];
}

/** The second node's address, relative to the first node's module if it lies in or below that. */
function nameFrom({ use }: Node, { address }: Node): string {
  return address.startsWith(use.prefix)
    ? address.slice(use.prefix.length)
    : say("hover.address-from-root", { address });
}
