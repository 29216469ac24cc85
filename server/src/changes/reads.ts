/** Whether a data source is still read during the plan, or waits for a change to something that it watches. */
import type { Node } from "../graph/graph";
import { callersOf } from "../resolve/module-tree";
import { hasUnknown } from "../values/domain/inspect";
import type { Value } from "../values/domain/value";
import { waitsOf } from "../values/walk/deferral";
import { hasUnseenKeys, identityOf } from "./address";
import { deferredAttribute, objectWith, readAttribute } from "./attributes";
import type { BlockInstance } from "./block-instance";
import type { Comparison, Trigger } from "./comparison";
import { blockPathOf } from "./node-paths";
import { outcomeOf } from "./outcome";
import { type Deployed, mayBeSame } from "./state";

export type Deferral = { readonly isCertain: true; readonly argument: string } | Trigger;

export function readObject(comparison: Comparison, instance: BlockInstance): Value {
  return objectWith(instance, (name) => {
    const deferral = deferralOf(comparison, instance);
    return deferral
      ? deferredAttribute(instance, name, deferral.isCertain)
      : readAttribute(comparison.planned, instance, name);
  });
}

export function deferralOf(comparison: Comparison, instance: BlockInstance): Deferral | undefined {
  const compute = (): Deferral | undefined => {
    const argument = instance.argumentNames().find((name) => hasUnknown(instance.written(name)));
    if (argument) return { isCertain: true, argument };
    const { node } = instance;
    const calls = callersOf(node.use).flatMap(
      ({ use, address }) => comparison.planned.graph.startAt(use, address) ?? [],
    );
    let doubtful: Trigger | undefined;
    for (const { pending, span } of [node, ...calls].flatMap(waitsOf)) {
      if (!comparison.reach.has(pending)) continue;
      for (const { source, isCertain } of pendingIn(comparison, pending, instance)) {
        if (isCertain) return { span, source, isCertain };
        doubtful ??= { span, source, isCertain };
      }
    }
    return doubtful;
  };
  return instance.cached("deferral", compute, undefined);
}

/** In the reader's own module, only the same instance of it counts. */
function* pendingIn(comparison: Comparison, resource: Node, reader: BlockInstance): Iterable<Omit<Trigger, "span">> {
  const { planned } = comparison;
  const isNear = resource.use === reader.node.use;
  const all = isNear ? planned.instancesIn(reader.module, resource) : planned.instancesOf(resource);
  for (const source of all) {
    const { changes } = outcomeOf(comparison, source);
    const own = isNear ? source.path.slice(-1) : source.path;
    if (changes !== "no") yield { source, isCertain: changes === "yes" && !hasUnseenKeys(own) };
  }
  const module = identityOf(reader.path.slice(0, -1));
  for (const source of leftOver(comparison, resource))
    if (!isNear || identityOf(source.path.slice(0, -1)) === module)
      yield { source, isCertain: !hasUnseenKeys(source.path) && !all.some(({ path }) => mayBeSame(source.path, path)) };
}

/** The deployed instances at a block's address that the block no longer has. */
function leftOver({ planned, state }: Comparison, node: Node): Deployed[] {
  const kept = new Set(planned.instancesOf(node).map(({ identity }) => identity));
  return [...state.at(blockPathOf(node)).byIdentity].flatMap(([identity, each]) => (kept.has(identity) ? [] : each));
}
