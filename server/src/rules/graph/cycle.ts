import { cyclesOf } from "../../graph/cycles";
import type { Edge } from "../../graph/graph";
import { shortestLoop } from "../../graph/paths";
import { nameOf, reasonOf } from "../../graph/reasons";
import { type Message, say, sentences } from "../../messages/say";
import { repetitionOf } from "../../module/declaration";
import { callersOf } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import type { BlockRule, Note, Report, Root, RootRule } from "../rule";
import { namesItself } from "./self-reference";
import { explainUnexpectedEdge } from "./unexpected-edges";
import { waysOutOf } from "./ways-out";
import { readsWrittenArgument } from "./written-argument";

const MOST_NAMES = 20;
const LONGEST_LOOP = 140;
const MOST_RELATED = 100;
const MOST_MARKED = 50;

export const cycle: RootRule = {
  code: "cycle",
  severity: "error",
  summary: say("cycle.summary"),
  scope: "root",

  check: (root) => cyclesOf(root.graph).flatMap((cycleEdges) => reportsOn(root, cycleEdges)),
};

export const localCycle: BlockRule = {
  ...cycle,
  scope: "block",
  appliesTo: (declaration) => declaration.kind === "local" && namesItself(declaration),

  *check({ use, localAddress: address, selfReferences }) {
    const message = sentences(say("cycle.loop", { loop: `${address} → ${address}` }), say("cycle.local"));
    for (const { span } of selfReferences)
      yield { use, span, message, related: [{ span, message: say("cycle.reads-itself", { address }) }] };
  },
};

/** Only the shortest loop is marked. Breaking it often breaks the others too, and if not, the next one is reported. */
function reportsOn(root: Root, cycleEdges: readonly Edge[]): Report[] {
  const loop = shortestLoop(cycleEdges);
  const scope = commonUseOf(loop);
  const { fixes, advice } = waysOutOf(root, cycleEdges, loop);
  const explanation = explainUnexpectedEdge(loop, scope);
  const others = blocksIn(cycleEdges) - blocksIn(loop);
  const message = sentences(
    say("cycle.loop", { loop: spelled(loop, scope) }),
    explanation ?? say("cycle.each-waits"),
    advice ?? (explanation ? undefined : plainAdviceOn(loop, scope)),
    others > 0 ? say("cycle.more-blocks", { count: others }) : undefined,
  );
  const related = notesOn(cycleEdges, loop, scope);
  const written = loop.filter(({ reference, kind }) => reference || kind === "provider");
  return written.slice(0, MOST_MARKED).map(({ span, from }) => ({ span, use: from.use, message, related, fixes }));
}

function spelled(loop: readonly Edge[], scope: ModuleUse | undefined): string {
  const names = loop
    .slice(0, MOST_NAMES)
    .map(({ from }) => nameOf(from, scope))
    .filter((name, at, all) => name !== all[at - 1]);
  if (names.length > 1 && names.at(-1) === names[0]) names.pop();
  let count = names.length;
  while (count > 1 && [...names.slice(0, count), names[0]].join(" → ").length > LONGEST_LOOP) count--;
  const isCut = count < names.length && names.length > 2;
  const shown = isCut ? [...names.slice(0, count), say("cycle.more-steps", { count: loop.length - count })] : names;
  return [...shown, names[0]].join(" → ");
}

function plainAdviceOn(loop: readonly Edge[], scope: ModuleUse | undefined): Message {
  const edge = loop.find((each) => readsWrittenArgument(each) && !repetitionOf(each.to.declaration));
  return edge?.reference?.member
    ? say("cycle.use-local", { argument: edge.reference.member, address: nameOf(edge.to, scope) })
    : say("cycle.remove-reference");
}

function notesOn(cycleEdges: readonly Edge[], loop: readonly Edge[], scope: ModuleUse | undefined): Note[] {
  const onLoop = new Set(loop);
  const others = cycleEdges.filter((edge) => !onLoop.has(edge) && edge.reference);
  return [...loop, ...others].slice(0, MOST_RELATED).map((edge) => ({
    span: edge.span,
    message: onLoop.has(edge) ? reasonOf(edge, scope) : say("cycle.also", { reason: reasonOf(edge, scope) }),
  }));
}

function blocksIn(edges: readonly Edge[]): number {
  return new Set(edges.flatMap(({ from, reference }) => (reference ? from : []))).size;
}

function commonUseOf(loop: readonly Edge[]): ModuleUse | undefined {
  const first = loop[0]?.from.use;
  const chain = first ? [first, ...callersOf(first).map(({ use }) => use)] : [];
  return chain.find(({ prefix }) => loop.every(({ from }) => from.use.prefix.startsWith(prefix)));
}
