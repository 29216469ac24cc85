/** Explains the edges of a cycle that users do not expect, and says how to remove each. */
import type { Edge } from "../../graph/graph";
import { nameOf } from "../../graph/reasons";
import { type Message, say, sentences } from "../../messages/say";
import type { ModuleUse } from "../../resolve/module-use";
import { stringOf, unwrapped } from "../../syntax/query";
import { contains, textOf } from "../../text/span";

type Explainer = (edge: Edge, next: Edge, scope: ModuleUse | undefined) => Message | undefined;

const wholeModule: Explainer = ({ to, reference, kind }, _next, scope) => {
  if (to.kind !== "module-end" || !reference) return undefined;
  const call = nameOf(to, scope);
  if (kind === "depends-on") return say("cycle.whole-module", { call });
  const written = textOf(reference.access).replace(/\s+/g, " ");
  const [step] = reference.steps;
  const how = step?.kind === "index" && reference.key === undefined ? "computed-key" : "no-output";
  const why =
    written.length > 80 ? say(`cycle.${how}.unquoted`, { call }) : say(`cycle.${how}.quoted`, { written, call });
  return sentences(why, say("cycle.name-output"));
};

const callArgument: Explainer = ({ from, reference }, _next, scope) =>
  from.kind === "module-start" && reference
    ? say("cycle.call-argument", { argument: reference.path[0] ?? "", call: nameOf(from, scope) })
    : undefined;

const providerArgument: Explainer = ({ kind, from, to }, _next, scope) =>
  kind === "provider"
    ? say("cycle.provider", { provider: nameOf(to, scope), address: nameOf(from, scope) })
    : undefined;

const validation: Explainer = ({ to }, _next, scope) =>
  to.kind === "validation"
    ? say("cycle.validation", { variable: to.declaration.address, validation: nameOf(to, scope) })
    : undefined;

const twoValues: Explainer = ({ to, reference }, next, scope) => {
  const holder = next.reference && to.type === "" ? unwrapped(next.reference.attribute.value) : undefined;
  const steps = reference?.steps.filter((step) => step.kind === "attribute") ?? [];
  const read = steps[to.kind === "output" ? 1 : 0]?.name;
  const carried = holder?.kind === "object" ? holder.items.find((item) => contains(item, next.span)) : undefined;
  const other = stringOf(carried?.key);
  if (read === undefined || other === undefined || other === read) return undefined;
  const kind = to.kind === "variable" ? "input" : to.kind === "output" ? "output" : "local";
  return sentences(say("cycle.one-object", { address: nameOf(to, scope), read, other }), say(`cycle.own-${kind}`));
};

export function explainUnexpectedEdge(loop: readonly Edge[], scope: ModuleUse | undefined): Message | undefined {
  for (const explain of [twoValues, providerArgument, validation, wholeModule, callArgument]) {
    for (const [at, edge] of loop.entries()) {
      const sentence = explain(edge, loop[(at + 1) % loop.length] ?? edge, scope);
      if (sentence) return sentence;
    }
  }
  return undefined;
}
