/** What the hover and `tfstrata explain` say about a node: its labels, and its place in the order. */
import type { Node } from "../graph/graph";
import { neighboursOf } from "../graph/neighbours";
import { labelsOf } from "../layers/labels";
import { summaryOf } from "../layers/summary";
import { systemOf } from "../layers/systems";
import { localDirOf, sourceOf } from "../resolve/module-tree";
import type { Root } from "../rules/rule";
import type { Inline, Passage } from "./markdown";
import type { Project } from "./project";

const MOST_LINKS = 12;

export function describeNode(project: Project, root: Root, node: Node): Passage[] {
  const link = (to: Node): Inline => ({ code: nameFrom(node, to), at: project.placeOf(to.declaration.block.header) });
  const links = (nodes: readonly Node[]): Inline[] => [
    ...nodes.slice(0, MOST_LINKS).flatMap((each, index) => (index > 0 ? [", ", link(each)] : [link(each)])),
    nodes.length > MOST_LINKS ? ` and ${nodes.length - MOST_LINKS} more` : "",
  ];
  const order = (title: string, direction: "waitsFor" | "awaitedBy"): Passage => {
    const nodes = neighboursOf(node, direction).map((neighbour) => neighbour.node);
    return { paragraph: [{ strong: title }, " ", ...(nodes.length > 0 ? links(nodes) : ["nothing"])] };
  };
  return [
    ...(node.kind === "module-end" ? aboutCall(root, node, links) : aboutLabels(root, node, link)),
    order("Waits for", "waitsFor"),
    order("Waited for by", "awaitedBy"),
  ];
}

function aboutLabels(root: Root, node: Node, link: (node: Node) => Inline): Passage[] {
  const labels = labelsOf(node, root);
  if (!labels) return [{ paragraph: [{ code: node.address }] }];
  const system = systemOf(root.graph, node);
  const list = [
    ...labels.properties.map(({ name, reason }) => [{ strong: name }, `: ${reason}`]),
    ...labels.parts.map(({ path, label, reason }) => [{ code: path }, " is ", { strong: label }, `: ${reason}`]),
  ];
  const inSystem: Inline[] = system
    ? [{ strong: "System" }, ` ${system.name}, ${system.members.length} resources around `, link(system.anchor)]
    : [];
  return [
    { paragraph: [{ badge: labels.layer }, " ", { code: node.address }] },
    { paragraph: [labels.reason] },
    ...(list.length > 0 ? [{ list }] : []),
    ...(system ? [{ paragraph: inSystem }] : []),
  ];
}

function aboutCall(root: Root, node: Node, links: (nodes: readonly Node[]) => Inline[]): Passage[] {
  const title: Passage = { paragraph: [{ code: node.address }] };
  const summary = summaryOf(node, root);
  if (!summary) {
    const isLocal = localDirOf(node.use.module.dir, sourceOf(node.declaration)) !== undefined;
    const why: Inline[] = isLocal
      ? ["Its source names no folder with a module that can be checked."]
      : ["This module is out of sight. ", { code: "terraform init" }, " would download it, and show more."];
    return [title, { paragraph: why }];
  }
  const list = [
    ...summary.properties.map(({ name, resources }) => [{ strong: name }, ": ", ...links(resources)]),
    ...summary.systems.map(({ name, anchor }) => [{ strong: `${name} system` }, " around ", ...links([anchor])]),
  ];
  return [title, { paragraph: [summary.text] }, ...(list.length > 0 ? [{ list }] : [])];
}

/** What lies in or below the reader's module goes by the name that it has there. */
function nameFrom({ use }: Node, { address }: Node): string {
  return address.startsWith(use.prefix) ? address.slice(use.prefix.length) : `${address} (from the root)`;
}
