/** Which outputs a module reads from a data source that holds another stack's, directly or through locals. */
import type { Edge, Node } from "../graph/graph";
import type { InstanceKey } from "../resolve/address";
import { isAlwaysEvaluated } from "../resolve/evaluated";
import type { Reference } from "../resolve/references";
import type { Step } from "../syntax/ast";
import { descendantsOf, unwrapped } from "../syntax/query";
import type { Span } from "../text/span";
import { nameInStep, nameInString, type OutputRead } from "./stack-read";

export interface ReadInModule extends OutputRead {
  readonly by: Node;
  /** The instance of the data source, where it is written out. */
  readonly key: InstanceKey | undefined;
}

/** A data source, or a local that stands for it or for its outputs. */
interface Holder {
  readonly node: Node;
  readonly holdsOutputs: boolean;
  readonly key: InstanceKey | undefined;
}

/** The attributes of `terraform_remote_state` and `tfe_outputs` that hold the outputs. */
export const OUTPUT_HOLDERS: readonly string[] = ["outputs", "values", "nonsensitive_values"];

export function outputReadsFrom(data: Node): { reads: ReadInModule[]; wholeReads: Span[]; aliases: Node[] } {
  const reads: ReadInModule[] = [];
  const wholeReads: Span[] = [];
  const holders: Holder[] = [{ node: data, holdsOutputs: false, key: undefined }];
  for (const holder of holders)
    for (const edge of holder.node.awaitedBy) {
      const { from: by, reference } = edge;
      if (!reference || edge.kind !== "reference") continue;
      const key = holder.holdsOutputs ? holder.key : (reference.key ?? holder.key);
      const steps = holder.holdsOutputs ? reference.steps : withoutKey(reference.steps);
      if (!holder.holdsOutputs && steps[0] && !OUTPUT_HOLDERS.includes(nameInStep(steps[0])?.name ?? "")) continue;
      const holdsOutputs = holder.holdsOutputs || steps.length > 0;
      const next = steps[holder.holdsOutputs ? 0 : 1];
      const named = next ? nameInStep(next) : holdsOutputs ? lookedUpIn(reference) : undefined;
      if (named) reads.push({ isRequired: isRequiredBy(edge, reference), ...named, by, key });
      else if (next || !isAlias(edge, reference)) wholeReads.push(reference.access);
      else if (!holders.some(({ node }) => node === by)) holders.push({ node: by, holdsOutputs, key });
    }
  return { reads, wholeReads, aliases: holders.flatMap(({ node, holdsOutputs }) => (holdsOutputs ? node : [])) };
}

function withoutKey(steps: readonly Step[]): readonly Step[] {
  const [first, ...rest] = steps;
  if (first?.kind === "splat") return [...first.steps, ...rest];
  return first?.kind === "index" && !OUTPUT_HOLDERS.includes(nameInStep(first)?.name ?? "") ? rest : steps;
}

function isRequiredBy({ from }: Edge, reference: Reference): boolean {
  const user = from.kind === "variable" && from.use.caller ? from.use.caller.call : from.declaration;
  return isAlwaysEvaluated(user.block, reference) && reference.steps.every(({ kind }) => kind !== "splat");
}

function isAlias({ from }: Edge, { attribute, access }: Reference): boolean {
  return from.kind === "local" && unwrapped(attribute.value) === access;
}

function lookedUpIn({
  attribute,
  access,
}: Reference): (Omit<OutputRead, "isRequired"> & { isRequired: false }) | undefined {
  const call = descendantsOf(attribute.value).find(
    (each) => each.kind === "call" && each.name === "lookup" && each.arguments[0] === access,
  );
  const named = call?.kind === "call" ? nameInString(call.arguments[1]) : undefined;
  return named && { ...named, isRequired: false };
}
