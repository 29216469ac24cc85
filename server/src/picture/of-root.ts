import type { Project } from "../features/project";
import type { Node } from "../graph/graph";
import { isResourceLike } from "../graph/paths";
import { nameOf, reasonOf } from "../graph/reasons";
import { labelsOf } from "../layers/labels";
import { systemOf } from "../layers/systems";
import type { Root } from "../rules/rule";
import type { Span } from "../text/span";
import { Outline } from "./outline";
import type { Item, Link, Origin, Picture } from "./picture";
import { type Tie, tiesOf } from "./ties";

/** Pauses after each block, so that the server can answer in between. `wanted` is drawn whatever it is. */
export function* pictureInSteps(project: Project, root: Root, wanted?: Node): Generator<void, Picture> {
  const { graph } = root;
  const files = new Map<string, number>();
  function originOf(span: Span): Origin {
    const { path, range } = project.placeOf(span);
    const file = files.get(path) ?? files.size;
    files.set(path, file);
    return { file, range: [range.start.line, range.start.character, range.end.line, range.end.character] };
  }

  const outline = new Outline(root, wanted);
  const items: Item[] = [];
  const links: Link[] = [];
  for (const node of graph.nodes) {
    if (!outline.draws(node)) continue;
    yield;
    items.push({ ...itemOf(root, outline, node), origin: originOf(node.declaration.block.header) });
    for (const tie of tiesOf(graph, outline, node))
      links.push({ ...linkOf(node, tie), origin: originOf(tie.edge.span) });
  }
  const calls = graph.uses.flatMap(({ prefix, caller }) => {
    if (!caller) return [];
    const { name, block } = caller.call;
    return { address: addressOf(prefix), name, module: addressOf(caller.use.prefix), origin: originOf(block.header) };
  });
  return { items, links, calls, files: [...files.keys()] };
}

export function pictureOf(project: Project, root: Root, wanted?: Node): Picture {
  const steps = pictureInSteps(project, root, wanted);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

function itemOf(root: Root, outline: Outline, node: Node): Omit<Item, "origin"> {
  const { address, declaration, opaque, use } = node;
  const labels = labelsOf(node, root);
  const system = systemOf(root.graph, node);
  const isBound = declaration.kind === "module" && !opaque;
  const plainKind = opaque ? "unseen-module" : isResourceLike(node) ? "data" : "other";
  return {
    address,
    kind: labels?.layer ?? (outline.isLookup(node) ? "lookup" : plainKind),
    type: typeOf(node),
    name: declaration.kind === "provider" ? declaration.address.slice("provider.".length) : declaration.name,
    module: addressOf(isBound ? `${use.prefix}${declaration.address}.` : use.prefix),
    system: system && { name: system.name, anchor: system.anchor.address },
    reason: opaque ? "This module is out of sight. terraform init would download it." : labels?.reason,
    properties: labels?.properties ?? [],
    onCycle: outline.onCycle.has(node),
  };
}

function typeOf({ kind, opaque, declaration: { type } }: Node): string {
  if (kind === "resource") return type;
  if (kind === "module-start") return "start of module";
  if (kind === "module-end") return opaque ? "module" : "all of module";
  return kind === "data" || kind === "ephemeral" || kind === "action" ? `${kind}.${type}` : kind;
}

function linkOf(from: Node, { edge, to, kind, onCycle }: Tie): Omit<Link, "origin"> {
  const onwards = to === edge.to ? "" : ` That waits for ${nameOf(to, from.use)}.`;
  const verdict = kind === "redundant" ? " The order is there without this entry." : "";
  return { from: from.address, to: to.address, kind, onCycle, reason: reasonOf(edge, from.use) + onwards + verdict };
}

function addressOf(prefix: string): string {
  return prefix.slice(0, -1);
}
