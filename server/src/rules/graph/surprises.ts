/** The steps of a loop that nobody expects, each with its way out. */
import type { Edge } from "../../graph/graph";
import { nameOf } from "../../graph/reasons";
import type { ModuleUse } from "../../resolve/module-use";
import { stringOf, unwrapped } from "../../syntax/query";
import { contains, textOf } from "../../text/span";

type Explainer = (edge: Edge, next: Edge, scope: ModuleUse | undefined) => string | undefined;

const wholeModule: Explainer = ({ to, reference, kind }, _next, scope) => {
  if (to.kind !== "module-end" || !reference) return undefined;
  const call = nameOf(to, scope);
  if (kind === "depends-on")
    return `A depends_on entry for ${call} waits for everything in that module, its inputs too. Read the one output that is needed instead.`;
  const written = textOf(reference.access).replace(/\s+/g, " ");
  const [step] = reference.steps;
  const how = step?.kind === "index" && reference.key === undefined ? "has a computed key" : "names no single output";
  return `${written.length > 80 ? "The reference" : written} ${how}, so it waits for everything in ${call}, its inputs too. Only an output that is named directly, or after a literal key, is waited for alone.`;
};

const callArgument: Explainer = ({ from, reference }, _next, scope) =>
  from.kind === "module-start" && reference
    ? `The ${reference.path[0]} of ${nameOf(from, scope)} holds back everything in that module, even an output that needs nothing. An input holds back only what reads it.`
    : undefined;

const providerArgument: Explainer = ({ kind, from, to }, _next, scope) =>
  kind === "provider"
    ? `${nameOf(to, scope)} must be configured before ${nameOf(from, scope)}, which it manages, and yet its arguments wait for it. Give ${nameOf(from, scope)} a provider configuration of its own, with an alias.`
    : undefined;

const validation: Explainer = ({ to }, _next, scope) =>
  to.kind === "validation"
    ? `Whatever reads ${to.declaration.address} also waits for ${nameOf(to, scope)}, and so for all that its conditions name. Keep the check on one side only, or move it to a precondition.`
    : undefined;

const twoValues: Explainer = ({ to, reference }, next, scope) => {
  const holder = next.reference && to.declaration.type === "" ? unwrapped(next.reference.attribute.value) : undefined;
  const steps = reference?.steps.filter((step) => step.kind === "attribute") ?? [];
  const read = steps[to.kind === "output" ? 1 : 0]?.name;
  const carried = holder?.kind === "object" ? holder.items.find((item) => contains(item, next.span)) : undefined;
  const other = stringOf(carried?.key);
  if (read === undefined || other === undefined || other === read) return undefined;
  const kind = to.kind === "variable" ? "input" : to.kind;
  return `${nameOf(to, scope)} is one object, so reading its ${read} also waits for its ${other}. Give each its own ${kind}.`;
};

export function surpriseIn(loop: readonly Edge[], scope: ModuleUse | undefined): string | undefined {
  for (const explain of [twoValues, providerArgument, validation, wholeModule, callArgument]) {
    for (const [at, edge] of loop.entries()) {
      const sentence = explain(edge, loop[(at + 1) % loop.length] ?? edge, scope);
      if (sentence) return sentence;
    }
  }
  return undefined;
}
