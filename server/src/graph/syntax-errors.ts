/**
 * Whether a syntax error may hide something about a node. Errors come and go with every few keys, so a rule that asks the
 * narrowest question runs least often, and its findings do not flicker.
 */
import { isOverrideFile } from "../module/files";
import { isComplete, type Module, mayHide, mayHideBlock } from "../module/module";
import { query } from "../query/query";
import { callersOf } from "../resolve/module-tree";
import type { ModuleUse } from "../resolve/module-use";
import type { Node } from "./graph";
import { type Link, linksOf } from "./links";
import { reachedFrom } from "./paths";

/** Mending the syntax errors would change neither it, nor what waits for it. */
export const hasAllWaitersDownstream = query((node: Node): boolean =>
  [node, ...reachedFrom(node, "awaitedBy")].every(hasAllWaiters),
);

const hasAllWaiters = query(
  ({ declaration, use }: Node): boolean =>
    !declaration.block.broken && !mayHide(use.module, declaration.name) && hidesNoEdgesAround(use),
  { isEager: true },
);

/** Mending the syntax errors would not make it wait for anything more. */
export const hasAllEdgesUpstream = query((node: Node): boolean =>
  [node, ...reachedFrom(node, "waitsFor")].every(hasAllEdges),
);

/** Mending the syntax errors would draw no further edge from it. */
export const hasAllEdges = query(
  ({ kind, use, declaration }: Node): boolean => {
    const child = kind === "module-end" ? use.child(declaration.name) : undefined;
    const [owner, written] = kind === "variable" && use.caller ? [use.caller.use, use.caller.call] : [use, declaration];
    return (
      !declaration.block.broken &&
      (!child || isComplete(child.module)) &&
      hidesNoEdgesAround(use) &&
      linksOf(written).every((link) => isSettled(owner, link))
    );
  },
  { isEager: true },
);

/** What it names is declared, or is truly missing. */
function isSettled(use: ModuleUse, { kind, target, reference }: Link): boolean {
  if (kind === "provider") return true;
  if (!use.module.declarations.has(target)) return isComplete(use.module);
  const output = reference?.kind === "module" ? reference.member : undefined;
  const called = output === undefined ? undefined : use.child(target.slice("module.".length))?.module;
  return !called || called.declarations.has(`output.${output}`) || isComplete(called);
}

const hidesNoEdgesAround = query(
  (use: ModuleUse): boolean =>
    hasWholeCalls(use) && ![use, ...callersOf(use).map((each) => each.use)].some(({ module }) => mayHideEdges(module)),
  { isEager: true },
);

/** An override, an import and a provider give edges to blocks that do not name them. */
const mayHideEdges = query(
  (module: Module): boolean =>
    !isComplete(module) &&
    (module.paths.some(isOverrideFile) || mayHideBlock(module, "import") || mayHideBlock(module, "provider")),
  { isEager: true },
);

function hasWholeCalls(use: ModuleUse): boolean {
  return callersOf(use).every(({ call }) => !call.block.broken);
}
