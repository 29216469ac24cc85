/** What a block waits for, what waits for it, and why. */
import type { Node } from "../graph/graph";
import { neighboursOf } from "../graph/neighbours";
import { isResourceLike, shortestPath, walk } from "../graph/paths";
import { nameOf, reasonOf } from "../graph/reasons";
import type { Place, Position, Range } from "../text/lines";
import { cursorAt, firstUseOf, nodeNamedBy } from "./cursor";
import type { Project } from "./project";

/** A node as plain data, which can be found again after an edit. */
export interface Waiter {
  readonly rootDir: string;
  readonly address: string;
  readonly kind: Node["declaration"]["kind"];
  readonly header: Place;
}

export interface Step {
  readonly from: string;
  readonly to: string;
  readonly reason: string;
  readonly place: Place;
}

/** What the reference under the cursor names, or else the block around it. */
export function waiterAt(project: Project, path: string, position: Position): Waiter | undefined {
  const node = nodeAt(project, path, position, true);
  return node && waiterOf(project, node);
}

/** With each, the text that makes the one wait for the other, if it lies in the file of the one that waits. */
export function neighboursOfWaiter(
  project: Project,
  { rootDir, address }: Pick<Waiter, "rootDir" | "address">,
  direction: "waitsFor" | "awaitedBy",
): { waiter: Waiter; range: Range }[] {
  const start = project.rootAt(rootDir)?.graph.nodes.find((node) => node.address === address);
  if (!start) return [];
  const reachedBy = direction === "awaitedBy" ? walk(start, direction) : undefined;
  return neighboursOf(start, direction).map(({ node, by }) => {
    const header = project.placeOf((reachedBy ? node : start).declaration.block.header);
    const cause = project.placeOf((reachedBy?.get(node) ?? by).span);
    return { waiter: waiterOf(project, node), range: (cause.path === header.path ? cause : header).range };
  });
}

/** All that the block around the cursor waits for, the nearest first. */
export function waitTargetsAt(
  project: Project,
  path: string,
  position: Position,
): { from: string; targets: string[] } | undefined {
  const from = nodeAt(project, path, position, false);
  return from && { from: from.address, targets: targetsOf(from).map(({ address }) => address) };
}

export function whyAt(project: Project, path: string, position: Position, target: string): Step[] | undefined {
  const from = nodeAt(project, path, position, false);
  const to = from && targetsOf(from).find(({ address }) => address === target);
  return (to && shortestPath(from, to))?.map((edge) => ({
    from: nameOf(edge.from),
    to: nameOf(edge.to),
    reason: reasonOf(edge),
    place: project.placeOf(edge.span),
  }));
}

function targetsOf(from: Node): Node[] {
  return [...walk(from, "waitsFor").keys()].filter((node) => isResourceLike(node) || node.kind === "module-end");
}

function nodeAt(project: Project, path: string, position: Position, followsReference: boolean): Node | undefined {
  const cursor = cursorAt(project, path, position);
  const found = cursor && firstUseOf(project, cursor.dir);
  if (!found) return undefined;
  const { reference, declaration, span } = cursor;
  if (followsReference && reference) return nodeNamedBy(found.root, found.use, reference, span);
  return declaration && found.root.graph.nodeAt(found.use, declaration.address);
}

function waiterOf(project: Project, { address, declaration, use }: Node): Waiter {
  let root = use;
  while (root.caller) root = root.caller.use;
  return {
    rootDir: root.module.dir,
    address,
    kind: declaration.kind,
    header: project.placeOf(declaration.block.header),
  };
}
