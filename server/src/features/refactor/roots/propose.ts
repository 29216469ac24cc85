/**
 * Where to split a root that one apply cannot deploy. What needs a late value moves to a second root, with all that
 * waits for it. Of the other blocks, those go along that leave the fewest references across and no system in two.
 */
import type { Graph, Node } from "../../../graph/graph";
import { walk } from "../../../graph/paths";
import { splitsOf } from "../../../layers/rollout/splits";
import { systemsOf } from "../../../layers/systems";
import type { Declaration } from "../../../module/declaration";
import { callersOf } from "../../../resolve/module-tree";
import type { Root } from "../../../rules/rule";
import { groupedBy } from "../../../text/groups";
import { Refusal } from "../../names/refusal";
import type { Project, ProjectFinding } from "../../project";
import { readsIn } from "../border";
import type { Selection } from "../plan";
import { holdsState, providersOf } from "./cut";
import { resourcesIn, whyNotMovable } from "./importable";
import { type Arc, minimumCut } from "./minimum-cut";

const CODES = new Set(["stack-boundary", "count-unknown", "for-each-unknown"]);

/**
 * For a finding, for the address under which the rollout lists a split, or with neither for all splits of the root.
 * Nothing where no cut helps, as when the cause and what needs it lie in one module call.
 */
export function proposedCut(
  project: Project,
  dir: string,
  about?: Pick<ProjectFinding, "code" | "place"> | string,
): Selection | undefined {
  if (typeof about === "object" && !CODES.has(about.code)) return undefined;
  const general = project.rootAt(dir);
  if (!general) return undefined;
  const roots = general.environments.length > 0 ? general.environments : [general];
  const { graph } = general;
  const nodes = new Map(graph.nodes.map((node) => [node.use.prefix + node.localAddress, node]));
  const isMeant = (node: Node): boolean => {
    if (typeof about !== "object") return about === undefined || about === node.use.prefix + node.localAddress;
    // A finding may stand at a caller's argument.
    return [node.declaration, ...callersOf(node.use).map(({ call }) => call)].some(({ block }) => {
      const { path, range } = project.placeOf(block);
      const { line } = about.place.range.start;
      return path === about.place.path && range.start.line <= line && line <= range.end.line;
    });
  };
  const splits = roots
    .flatMap((root) => splitsOf(root, () => ({ file: "", line: 0 })))
    .flatMap(({ split, held }) => {
      const node = nodes.get(split.address);
      return node && isMeant(node)
        ? { node: held, first: split.first.flatMap((address) => nodes.get(address) ?? []) }
        : [];
    });
  // Where one split waits for another, no single cut serves both.
  for (const some of splits.length > 1 ? [splits, ...splits.map((each) => [each])] : [splits]) {
    const early = new Set(some.flatMap(({ first }) => first.map(blockOf)));
    const late = new Set(some.flatMap(({ node }) => lateBlocks(node)));
    const addresses = late.size > 0 && early.size > 0 ? cheapestCut(roots, graph, late, early) : undefined;
    if (addresses) return { dir: graph.root.module.dir, addresses };
  }
  return undefined;
}

/** Whether one apply cannot reach some of these blocks, which may so never have been deployed. */
export function needsSecondApply(root: Root, blocks: ReadonlySet<Declaration>): boolean {
  return splitsOf(root, () => ({ file: "", line: 0 })).some(({ held }) =>
    lateBlocks(held).some((each) => blocks.has(each)),
  );
}

/** The declaration of the root that is the node, or holds it. */
function blockOf({ use, declaration }: Node): Declaration {
  return callersOf(use).at(-1)?.call ?? declaration;
}

/** A provider or a data source holds no object, so it is its users that are applied later. */
function lateBlocks(node: Node): Declaration[] {
  if (holdsState(blockOf(node))) return [blockOf(node)];
  const users = walk(node, "awaitedBy", undefined, (each) => !holdsState(blockOf(each)));
  return [...users.keys()].map(blockOf).filter(holdsState);
}

function cheapestCut(
  roots: readonly Root[],
  graph: Graph,
  late: ReadonlySet<Declaration>,
  early: ReadonlySet<Declaration>,
): string[] | undefined {
  const blocks = graph.root.module.declarations.values().filter(holdsState);
  const references = referencesBetween(graph, blocks);
  // A reference costs one where its reader moves and its target stays. The other way round, the roots would read each other.
  const arcs = references.flatMap(([reader, target]): Arc<Declaration>[] => [
    [reader, target, 1],
    [target, reader, Infinity],
  ]);
  const systems = systemsOf(graph).flatMap(({ anchor, members }) =>
    members.flatMap((member): Arc<Declaration>[] => [
      [blockOf(anchor), blockOf(member), references.length + 1],
      [blockOf(member), blockOf(anchor), references.length + 1],
    ]),
  );
  const staying = [...early, ...blocks.filter((each) => !late.has(each) && !isMovable(roots, each))];
  const moving =
    minimumCut([...arcs, ...systems], late, new Set(staying)) ?? minimumCut([...arcs, ...systems], late, early);
  return moving && blocks.filter((each) => moving.has(each)).map(({ address }) => address);
}

/** From each resource or call to those that it reads, also through locals, data sources and providers. */
function referencesBetween(graph: Graph, blocks: readonly Declaration[]): [Declaration, Declaration][] {
  const readsBy = groupedBy(readsIn(graph.root.module), ({ reader }) => reader);
  const next = (each: Declaration): Declaration[] => [
    ...(readsBy.get(each) ?? []).map(({ target }) => target),
    ...providersOf(graph, each),
  ];
  return blocks.flatMap((block) => {
    const passed = new Set([block]);
    const found: [Declaration, Declaration][] = [];
    for (const each of passed)
      for (const target of next(each)) {
        if (holdsState(target)) found.push([block, target]);
        else passed.add(target);
      }
    return found;
  });
}

function isMovable(roots: readonly Root[], block: Declaration): boolean {
  try {
    return resourcesIn(roots[0] as Root, block).every((node) => !whyNotMovable(roots, node));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
