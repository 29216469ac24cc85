/** What a block waits for, what waits for it, and why. */

import type { Node } from "../graph/graph";
import { neighboursOf } from "../graph/neighbours";
import { isResourceLike, shortestPath, walk } from "../graph/paths";
import { nameOf, reasonOf } from "../graph/reasons";
import type { Message } from "../messages/say";
import type { ModuleUse } from "../resolve/module-use";
import type { Root } from "../rules/rule";
import type { Place, Position } from "../text/lines";
import { cursorAt, firstUseOf, nodeNamedBy } from "./cursor";
import type { Project } from "./project";
import { readersOf, stacksReadBy } from "./stack-neighbours";

/** A node as plain data, which can be found again after an edit. */
export interface NodeInfo {
  readonly rootDir: string;
  readonly address: string;
  readonly kind: Node["declaration"]["kind"];
  readonly header: Place;
}

export interface Step {
  readonly from: string;
  readonly to: string;
  readonly reason: Message;
  readonly place: Place;
}

/** Which use of a shared module a question is about. Where a field is absent, the first root or call is taken. */
export interface Choice {
  /** The folder of a root. One that does not reach the module is passed over, unless `call` is given too. */
  readonly root?: string | undefined;
  /** The address of a call, such as `module.app.module.db`. The root module's is empty. */
  readonly call?: string | undefined;
}

export interface WaitTargets {
  readonly from: string;
  /** The nearest first. */
  readonly targets: readonly string[];
  readonly root: string;
  /** Every call of the module under that root. */
  readonly calls: readonly string[];
}

/** What the reference under the cursor names, or else the block around it. */
export function nodeInfoAt(project: Project, path: string, position: Position): NodeInfo | undefined {
  const cursor = cursorAt(project, path, position);
  const found = cursor && firstUseOf(project, cursor.dir);
  if (!found) return undefined;
  const { reference, declaration, span } = cursor;
  const node = reference
    ? nodeNamedBy(found.root, found.use, reference, span)
    : declaration && found.root.graph.nodeAt(found.use, declaration.address);
  return node && infoOf(project, found.root, node);
}

/**
 * Each comes with the range of the reference that causes the wait, or of the waiting block's header if that is in
 * another file.
 */
export function neighbourInfosOf(
  project: Project,
  { rootDir, address }: Pick<NodeInfo, "rootDir" | "address">,
  direction: "waitsFor" | "awaitedBy",
): (Place & { neighbour: NodeInfo })[] {
  const root = project.rootAt(rootDir);
  const start = root?.graph.nodes.find((node) => node.address === address);
  if (!root || !start) return [];
  const reachedBy = direction === "awaitedBy" ? walk(start, direction) : undefined;
  const own = neighboursOf(start, direction).map(({ node, by }) => {
    const header = project.placeOf((reachedBy ? node : start).declaration.block.header);
    const cause = project.placeOf((reachedBy?.get(node) ?? by).span);
    return { neighbour: infoOf(project, root, node), ...(cause.path === header.path ? cause : header) };
  });
  const others = reachedBy ? readersOf(project, root, start, "module") : stacksReadBy(project, root, start);
  const across = others.flatMap((other) =>
    other.nodes.map((node) => ({
      neighbour: infoOf(project, other.root, node),
      ...project.placeOf((reachedBy ? node : start).declaration.block.header),
    })),
  );
  return [
    ...own,
    ...new Map(across.map((each) => [`${each.neighbour.rootDir} ${each.neighbour.address}`, each])).values(),
  ];
}

/** All that the block around the cursor waits for. */
export function waitTargetsAt(
  project: Project,
  path: string,
  position: Position,
  choice: Choice = {},
): WaitTargets | undefined {
  const from = chosenNodeAt(project, path, position, choice);
  return (
    from && {
      from: from.node.address,
      targets: targetsOf(from.node).map(({ address }) => address),
      root: from.rootDir,
      calls: from.uses.map(callOf),
    }
  );
}

export function whyAt(
  project: Project,
  path: string,
  position: Position,
  target: string,
  choice: Choice = {},
): Step[] | undefined {
  const from = chosenNodeAt(project, path, position, choice)?.node;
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

/** The block around the cursor, with all uses of its module under the same root. */
function chosenNodeAt(
  project: Project,
  path: string,
  position: Position,
  { root: rootDir, call }: Choice,
): { node: Node; uses: ModuleUse[]; rootDir: string } | undefined {
  const cursor = cursorAt(project, path, position);
  if (!cursor?.declaration) return undefined;
  const usesIn = (root: Root | undefined): ModuleUse[] =>
    root?.graph.uses.filter(({ module }) => module.dir === cursor.dir) ?? [];
  const wanted = rootDir === undefined ? undefined : project.rootAt(rootDir);
  const isSettled = usesIn(wanted).length > 0 || (rootDir !== undefined && call !== undefined);
  const root = isSettled ? wanted : firstUseOf(project, cursor.dir)?.root;
  const uses = usesIn(root);
  const use = call === undefined ? uses[0] : uses.find((each) => callOf(each) === call);
  const node = use && root?.graph.nodeAt(use, cursor.declaration.address);
  return root && node && { node, uses, rootDir: root.dir };
}

function callOf({ prefix }: ModuleUse): string {
  return prefix.slice(0, -1);
}

function infoOf(project: Project, { dir }: Root, { address, declaration }: Node): NodeInfo {
  return {
    rootDir: dir,
    address,
    kind: declaration.kind,
    header: project.placeOf(declaration.block.header),
  };
}
