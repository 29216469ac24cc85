/** Whether a data source is read during the plan, or has to wait for apply. Only a certain wait counts. */

import type { Edge, Node } from "../../graph/graph";
import { isResourceLike, walk } from "../../graph/paths";
import { upstreamFrom } from "../../graph/watch-set";
import { query } from "../../query/query";
import { callersOf } from "../../resolve/module-tree";
import type { Attribute, Block } from "../../syntax/ast";
import { blocksOf } from "../../syntax/query";
import type { Span } from "../../text/span";
import { firstUnknown } from "../domain/inspect";
import type { Trail, Unknown } from "../domain/value";
import { attempt } from "../language/evaluate";
import type { Scope } from "../language/scope";
import type { Instance } from "./instance";
import { unrolled } from "./nested-blocks";

export interface Deferral {
  readonly cause: "argument" | "reference" | "condition" | "depends-on" | "module-depends-on";
  /** The argument, the reference or the entry of `depends_on`. */
  readonly span: Span;
  /** The new resource that it waits for. For an unknown argument, see the trail. */
  readonly pending?: Node;
  readonly trail?: Trail;
}

export interface Wait extends Deferral {
  readonly pending: Node;
}

const META_ARGUMENTS = new Set(["count", "for_each", "depends_on", "provider", "lifecycle"]);

/** Of the first instance that has to wait. */
export function deferralOf(instance: Instance, data: Node): Deferral | undefined {
  if (data.kind !== "data" || data.declaration.block.broken) return undefined;
  for (const scope of instance.scopesOf(data.declaration)) {
    const deferral = instance.evaluation.cell(() => deferralIn(instance, data, scope), undefined).get();
    if (deferral) return deferral;
  }
  return undefined;
}

export function deferralIn(instance: Instance, data: Node, scope: Scope): Deferral | undefined {
  const { graph } = instance.evaluation;
  const [open] = unknownArguments(data.declaration.block, scope);
  if (open) return { cause: "argument", span: open.attribute, trail: open.value.trail };
  const inherited = callersOf(data.use).flatMap(({ use, address }) => graph.startAt(use, address) ?? []);
  return [data, ...inherited].flatMap(waitsOf).find(({ pending }) => isPending(pending, instance));
}

export interface UnknownArgument {
  attribute: Attribute;
  value: Unknown;
}

/** The arguments of a block, nested ones too, that hold an unknown. */
export function* unknownArguments(block: Block, scope: Scope, isTop = true): Generator<UnknownArgument> {
  for (const attribute of block.attributes) {
    if (attribute.value.kind === "literal" || (isTop && META_ARGUMENTS.has(attribute.name))) continue;
    const whole = attempt(attribute.value, scope);
    const value = whole && firstUnknown([whole]);
    if (value) yield { attribute, value };
  }
  for (const nested of block.blocks) {
    if (isTop && META_ARGUMENTS.has(nested.type)) continue;
    const made = unrolled(nested, scope);
    const attribute = nested.attributes.find(({ name }) => name === "for_each");
    if (Array.isArray(made)) for (const each of made) yield* unknownArguments(each.block, each.scope, false);
    else if (made.kind === "unknown" && attribute) yield { attribute, value: made };
  }
}

/** The resources that hold back a data source, or all those inside a call, if they are to be created. */
export const waitsOf = query((node: Node): Wait[] => {
  const waits: Wait[] = [];
  const add = (cause: Wait["cause"], { span }: Edge, reached: Iterable<Node>): void => {
    for (const pending of reached) if (pending.kind === "resource") waits.push({ cause, span, pending });
  };
  if (node.kind === "data") {
    const isChecked = blocksOf(node.declaration.block, "lifecycle").some(({ blocks }) => blocks.length > 0);
    for (const edge of node.waitsFor.filter(({ kind }) => kind === "reference")) {
      add("reference", edge, [edge.to]);
      if (isChecked) add("condition", edge, walk(edge.to, "waitsFor", ({ kind }) => kind !== "provider").keys());
    }
  }
  for (const edge of node.waitsFor.filter(({ kind }) => kind === "depends-on")) {
    const isAlone = node.kind === "data" && isResourceLike(edge.to);
    add(node.kind === "data" ? "depends-on" : "module-depends-on", edge, isAlone ? [edge.to] : upstreamFrom(edge.to));
  }
  return waits;
});

/** In the reader's own module only the same instance counts. */
function isPending(resource: Node, reader: Instance): boolean {
  const { evaluation } = reader;
  if (evaluation.mayBeImported(resource)) return false;
  const owners =
    resource.use === reader.use ? [reader] : evaluation.instancesOf(resource.use).filter((each) => each.exists);
  return owners.some((owner) => (owner.expansionOf(resource.declaration).members?.length ?? 0) > 0);
}
