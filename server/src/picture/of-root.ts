import type { Project } from "../features/project";
import type { Node } from "../graph/graph";
import { isResourceLike } from "../graph/paths";
import { nameOf, reasonOf } from "../graph/reasons";
import { labelsOf } from "../layers/labels";
import { systemOf } from "../layers/systems";
import { say, sentences } from "../messages/say";
import type { Root } from "../rules/rule";
import type { Span } from "../text/span";
import { type DrawnEdge, drawnEdgesOf } from "./drawn-edges";
import { DrawnNodes } from "./drawn-nodes";
import type { Item, Link, Origin, Picture } from "./picture";

/**
 * Pauses after each block, so that the server can answer in between. `wanted` is drawn even if it is a local or a
 * variable.
 */
export function* pictureInSteps(project: Project, root: Root, wanted?: Node): Generator<void, Picture> {
  const { graph } = root;
  const files = new Map<string, number>();
  function originOf(id: string, span: Span): Origin {
    const { path, range } = project.placeOf(span);
    const file = files.get(path) ?? files.size;
    files.set(path, file);
    return { id, file, range: [range.start.line, range.start.character, range.end.line, range.end.character] };
  }

  const shown = new DrawnNodes(root, wanted);
  const items: Item[] = [];
  const links: Link[] = [];
  for (const node of graph.nodes) {
    if (!shown.draws(node)) continue;
    yield;
    items.push({
      ...itemOf(root, shown, node),
      origin: originOf(`item ${node.address}`, node.declaration.block.header),
    });
    for (const drawn of drawnEdgesOf(graph, shown, node))
      links.push({
        ...linkOf(node, drawn),
        origin: originOf(`${drawn.kind} ${node.address} ${drawn.to.address}`, drawn.edge.span),
      });
  }
  const calls = graph.uses.flatMap(({ prefix, caller }) => {
    if (!caller) return [];
    const { name, block } = caller.call;
    return {
      address: addressOf(prefix),
      name,
      module: addressOf(caller.use.prefix),
      origin: originOf(`call ${prefix}`, block.header),
    };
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

function itemOf(root: Root, shown: DrawnNodes, node: Node): Omit<Item, "origin"> {
  const { address, declaration, opaque, use } = node;
  const labels = labelsOf(node, root);
  const system = systemOf(root.graph, node);
  const isCallStartOrEnd = declaration.kind === "module" && !opaque;
  const plainKind = opaque ? "unseen-module" : isResourceLike(node) ? "data" : "other";
  return {
    address,
    kind: labels?.layer ?? (shown.isLookup(node) ? "lookup" : plainKind),
    type: typeOf(node),
    name: declaration.kind === "provider" ? declaration.address.slice("provider.".length) : declaration.name,
    module: addressOf(isCallStartOrEnd ? `${use.prefix}${declaration.address}.` : use.prefix),
    system: system && { name: system.name, anchor: system.anchor.address },
    reason: opaque ? say("picture.unseen-module") : labels?.reason,
    properties: labels?.properties ?? [],
    onCycle: shown.onCycle.has(node),
    isOff: !root.plan.mayHaveInstances(node) || undefined,
  };
}

function typeOf({ kind, opaque, type }: Node): string {
  if (kind === "resource") return type;
  if (kind === "module-start") return say("picture.module-start");
  if (kind === "module-end") return opaque ? "module" : say("picture.module-end");
  return kind === "data" || kind === "ephemeral" || kind === "action" ? `${kind}.${type}` : kind;
}

function linkOf(from: Node, { edge, to, kind, onCycle }: DrawnEdge): Omit<Link, "origin"> {
  const reason = sentences(
    reasonOf(edge, from.use),
    to !== edge.to && say("picture.arrow.onwards", { name: nameOf(to, from.use) }),
    kind === "redundant" && say("picture.arrow.redundant"),
  );
  return { from: from.address, to: to.address, kind, onCycle, reason };
}

function addressOf(prefix: string): string {
  return prefix.slice(0, -1);
}
