/** Which outputs a module reads from a data source that holds another stack's, directly or through locals and modules. */
import type { Edge, Node } from "../graph/graph";
import { expanderOf } from "../module/declaration";
import type { InstanceKey } from "../resolve/address";
import { isAlwaysEvaluated } from "../resolve/evaluated";
import type { Reference } from "../resolve/references";
import type { Step } from "../syntax/ast";
import { attributeOf, descendantsOf, unwrapped } from "../syntax/query";
import { type Span, textOf } from "../text/span";
import { nameInStep, nameInString, type OutputRead } from "./stack-read";

export interface ReadInModule extends OutputRead {
  readonly by: Node;
  /** The instance of the data source, where it is written out. */
  readonly key: InstanceKey | undefined;
}

/** A data source, a local that stands for it or for its outputs, or a module's variable or output that holds those. */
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
    for (const edge of edgesTo(holder.node)) {
      const { from: by, reference } = edge;
      if (!reference || edge.kind !== "reference") continue;
      // In `module.m["a"].b` of a single call, `a` is the output.
      const { kind, declaration } = holder.node;
      if (kind === "output" && (reference.key ?? declaration.name) !== declaration.name) continue;
      const key = holder.holdsOutputs ? holder.key : (reference.key ?? holder.key);
      const own = kind === "output" ? reference.steps.slice(1) : reference.steps;
      const steps = holder.holdsOutputs ? own : withoutKey(own);
      if (!holder.holdsOutputs && steps[0] && !OUTPUT_HOLDERS.includes(nameInStep(steps[0])?.name ?? "")) continue;
      const holdsOutputs = holder.holdsOutputs || steps.length > 0;
      const next = steps[holder.holdsOutputs ? 0 : 1];
      const named = next ? nameInStep(next) : holdsOutputs ? lookedUpIn(reference) : undefined;
      if (named) reads.push({ isRequired: isRequiredBy(edge, reference, named.at), ...named, by, key });
      const isHandedOn = !next && unwrapped(reference.attribute.value) === reference.access;
      const isAlias = isHandedOn && by.kind === "local";
      // What enters another module counts as passed whole too, since other callers share that module's text.
      if (!named && !isAlias) wholeReads.push(reference.access);
      const isHolder = isAlias || (isHandedOn && holdsOutputs && crossesUnchanged(edge, reference));
      if (isHolder && !holders.some(({ node }) => node === by)) holders.push({ node: by, holdsOutputs, key });
    }
  const aliases = holders.flatMap(({ node, holdsOutputs }) => (holdsOutputs && node.use === data.use ? node : []));
  return { reads, wholeReads, aliases };
}

/** The edge of `module.m["a"].b` leads to the end of the call, unless `b` is an output too. */
function edgesTo({ kind, awaitedBy }: Node): readonly Edge[] {
  const end = kind === "output" ? awaitedBy.find(({ from }) => from.kind === "module-end") : undefined;
  return [...awaitedBy, ...(end?.from.awaitedBy.filter(({ reference }) => reference?.key !== undefined) ?? [])];
}

function withoutKey(steps: readonly Step[]): readonly Step[] {
  const [first, ...rest] = steps;
  if (first?.kind === "splat") return [...first.steps, ...rest];
  return first?.kind === "index" && !OUTPUT_HOLDERS.includes(nameInStep(first)?.name ?? "") ? rest : steps;
}

function isRequiredBy({ from }: Edge, reference: Reference, name: Span): boolean {
  const user = from.kind === "variable" && from.use.caller ? from.use.caller.call : from.declaration;
  const isInSplat = reference.steps.some(({ kind, start }) => kind === "splat" && start < name.start);
  return isAlwaysEvaluated(user.block, reference) && !isInSplat;
}

/** Into a variable whose type adds no attribute, or out of a call that has one instance. */
function crossesUnchanged({ from, to }: Edge, { attribute }: Reference): boolean {
  const { kind, use, declaration } = from;
  if (!use.caller) return false;
  if (kind === "output") return attribute.name === "value" && !expanderOf(use.caller.call);
  const type = attributeOf(declaration.block, "type")?.value;
  return kind === "variable" && use !== to.use && !use.downloaded && (!type || textOf(type) === "any");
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
