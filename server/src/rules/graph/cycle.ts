import { componentsOf } from "../../graph/components";
import type { Edge } from "../../graph/graph";
import { shortestLoop } from "../../graph/paths";
import { nameOf, reasonOf } from "../../graph/reasons";
import { callersOf } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import type { Fix, Report, Root, Rule } from "../rule";

const MOST_NAMES = 8;
const MOST_RELATED = 40;
const MOST_MARKED = 40;

export const cycle: Rule = {
  code: "cycle",
  severity: "error",
  summary: "Blocks wait for each other in a loop, so Terraform cannot order them.",

  *check(root) {
    for (const tangle of componentsOf(root.graph).tangles) yield* reportsOn(root, tangle);
  },
};

function reportsOn(root: Root, tangle: readonly Edge[]): Report[] {
  const loop = shortestLoop(tangle);
  const scope = commonUseOf(loop);
  const onLoop = new Set(loop);
  const others = tangle.filter((edge) => !onLoop.has(edge) && edge.reference);
  const related = [...loop, ...others]
    .slice(0, MOST_RELATED)
    .map((edge) => ({ span: edge.span, message: reasonOf(edge, scope) }));
  const fixes: Fix[] = [];
  const message = `Cycle: ${loop
    .slice(0, MOST_NAMES)
    .map(({ from }) => nameOf(from, scope))
    .join(" → ")}`;
  return loop
    .filter(({ reference }) => reference)
    .slice(0, MOST_MARKED)
    .map((edge) => ({ span: edge.span, use: edge.from.use, message, related, fixes }));
}

function commonUseOf(loop: readonly Edge[]): ModuleUse | undefined {
  const first = loop[0]?.from.use;
  const chain = first ? [first, ...callersOf(first).map(({ use }) => use)] : [];
  return chain.find(({ prefix }) => loop.every(({ from }) => from.use.prefix.startsWith(prefix)));
}
