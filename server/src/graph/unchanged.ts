/** Which nodes an edit has not reached: they, and all that they wait for, are written as before. */
import type { Declaration } from "../module/declaration";
import type { Module } from "../module/module";
import type { ModuleUse } from "../resolve/module-use";
import { type Span, textOf } from "../text/span";
import type { Graph, Node } from "./graph";

export const REACHED = -1;

/** By the index of a node of `after`, its index in `before`, or `REACHED`. */
export function unreachedNodes(before: Graph, after: Graph): Int32Array {
  const twins = new Int32Array(after.nodes.length).fill(REACHED);
  const earlierUses = new Map(before.uses.map((use) => [use.prefix, use]));
  for (const use of after.uses) {
    const earlier = earlierUses.get(use.prefix);
    earlierUses.delete(use.prefix);
    // An import reaches into other modules, so one that comes or goes may change any value.
    if (earlier ? !isSetUpAlike(earlier.module, use.module) : use.module.imports.length > 0) return twins.fill(REACHED);
    if (earlier) pair(before, earlier, after, use, twins);
  }
  if ([...earlierUses.values()].some(({ module }) => module.imports.length > 0)) return twins.fill(REACHED);

  const reached = rewired(before, after, twins);
  for (const index of reached) twins[index] = REACHED;
  const { starts, others } = after.sides("awaitedBy");
  for (const index of reached) {
    for (const waiter of others.subarray(starts[index], starts[index + 1])) {
      if (twins[waiter] !== REACHED) reached.push(waiter);
      twins[waiter] = REACHED;
    }
  }
  return twins;
}

function pair(before: Graph, earlier: ModuleUse, after: Graph, use: ModuleUse, twins: Int32Array): void {
  const [earlierNodes, nodes] = [before.nodesIn(earlier), after.nodesIn(use)];
  const [earlierFirst, first] = [earlierNodes[0]?.index ?? 0, nodes[0]?.index ?? 0];
  if (earlier.module === use.module)
    for (let slot = 0; slot < nodes.length; slot++) twins[first + slot] = earlierFirst + slot;
  else {
    let next: Node | undefined = earlierNodes[0];
    for (const node of nodes) {
      const isNext: boolean = next?.declaration === node.declaration && next.kind === node.kind;
      const twin: Node | undefined = isNext ? next : namesake(before, earlier, node);
      if (twin && isWrittenAlike(twin.declaration, node.declaration)) twins[node.index] = twin.index;
      next = twin ? earlierNodes[twin.index - earlierFirst + 1] : next;
    }
  }
  // A module that has come into sight may be empty, and leave no other trace.
  for (const name of earlier.children.size + use.children.size > 0
    ? [...earlier.children.keys(), ...use.children.keys()]
    : []) {
    const start =
      earlier.children.has(name) === use.children.has(name) ? undefined : after.startAt(use, `module.${name}`);
    if (start) twins[start.index] = REACHED;
  }
}

function namesake(before: Graph, earlier: ModuleUse, { kind, declaration }: Node): Node | undefined {
  if (kind === "module-start") return before.startAt(earlier, declaration.address);
  const node = before.nodeAt(earlier, declaration.address);
  const found = node && kind === "validation" ? before.nodes[node.index + 1] : node;
  return found?.kind === kind ? found : undefined;
}

/** The nodes without a twin, and those whose edges differ: a name that is declared no more leaves only that behind. */
function rewired(before: Graph, after: Graph, twins: Int32Array): number[] {
  const [old, { starts, others }] = [before.sides("waitsFor"), after.sides("waitsFor")];
  const found: number[] = [];
  for (let index = 0; index < twins.length; index++) {
    const [twin, start, end] = [twins[index] as number, starts[index] as number, starts[index + 1] as number];
    const shift = twin === REACHED ? 0 : (old.starts[twin] as number) - start;
    let isAlike = twin !== REACHED && old.starts[twin + 1] === end + shift;
    for (let place = start; isAlike && place < end; place++)
      isAlike = twins[others[place] as number] === old.others[place + shift];
    if (!isAlike) found.push(index);
  }
  return found;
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
      a.settings.length === b.settings.length &&
      a.settings.every((block, at) => block === b.settings[at]) &&
      a.imports.length === b.imports.length &&
      a.imports.every((block, at) => block === b.imports[at]))
  );
}

function isSameText(a: Span, b: Span): boolean {
  return a.source.path === b.source.path && textOf(a) === textOf(b);
}
