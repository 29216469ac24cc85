/** Which nodes an edit has not reached: they, and all that they wait for, are written as before. */
import type { Declaration } from "../module/declaration";
import type { Module } from "../module/module";
import type { ModuleUse } from "../resolve/module-use";
import { type Span, textOf } from "../text/span";
import type { Graph, Node } from "./graph";

/** By the index of a node of `after`, the same node in `before`. Nothing where the edit has reached it. */
export function unreachedNodes(before: Graph, after: Graph): (Node | undefined)[] {
  const earlierUses = new Map(before.uses.map((use) => [use.prefix, use]));
  const twins = new Array<Node | undefined>(after.nodes.length).fill(undefined);
  const isInSight = new Set(after.uses.map(({ prefix }) => prefix));
  // An import reaches into other modules.
  if (before.uses.some(({ prefix, module }) => module.imports.length > 0 && !isInSight.has(prefix))) return twins;
  for (const use of after.uses) {
    const earlier = earlierUses.get(use.prefix);
    if (earlier ? !isSetUpAlike(earlier.module, use.module) : use.module.imports.length > 0) return [];
    if (earlier) pair(before, earlier, after, use, twins);
  }

  const reached = after.nodes.filter(({ index }) => !twins[index]);
  for (const { awaitedBy } of reached) {
    for (const { from } of awaitedBy) {
      if (twins[from.index]) reached.push(from);
      twins[from.index] = undefined;
    }
  }
  return twins;
}

function pair(before: Graph, earlier: ModuleUse, after: Graph, use: ModuleUse, twins: (Node | undefined)[]): void {
  const isSameModule = earlier.module === use.module;
  const earlierNodes = before.nodesIn(earlier);
  after.nodesIn(use).forEach((node, place) => {
    const twin = isSameModule ? earlierNodes[place] : namesake(before, earlier, node);
    if (twin && isWrittenAlike(twin.declaration, node.declaration) && waitsAlike(twin, node)) twins[node.index] = twin;
  });
}

function namesake(before: Graph, earlier: ModuleUse, { kind, declaration }: Node): Node | undefined {
  if (kind === "module-start") return before.startAt(earlier, declaration.address);
  const node = before.nodeAt(earlier, declaration.address);
  const found = node && kind === "validation" ? before.nodes[node.index + 1] : node;
  return found?.kind === kind ? found : undefined;
}

/** A name that is declared no more leaves no changed node behind, only a changed edge. */
function waitsAlike(twin: Node, node: Node): boolean {
  return (
    twin.opaque === node.opaque &&
    twin.waitsFor.length === node.waitsFor.length &&
    node.waitsFor.every(({ to }, at) => {
      const earlier = twin.waitsFor[at]?.to;
      return (
        earlier?.declaration.address === to.declaration.address && earlier.use.prefix.length === to.use.prefix.length
      );
    })
  );
}

/** By text too, since typing in one local gives all of its block's locals anew. */
function isWrittenAlike(a: Declaration, b: Declaration): boolean {
  if (a === b) return true;
  const isPlain = ({ block, overrides }: Declaration): boolean => !block.broken && overrides.length === 0;
  return isPlain(a) && isPlain(b) && isSameText(a.block, b.block);
}

/** What bears on values without an edge. */
function isSetUpAlike(a: Module, b: Module): boolean {
  return (
    a === b ||
    (a.dir === b.dir &&
      a.dialect === b.dialect &&
      a.lacksFiles === b.lacksFiles &&
      String([...a.providerSources]) === String([...b.providerSources]) &&
      a.imports.length === b.imports.length &&
      a.imports.every((block, at) => block === b.imports[at]))
  );
}

function isSameText(a: Span, b: Span): boolean {
  return a.source.path === b.source.path && textOf(a) === textOf(b);
}
