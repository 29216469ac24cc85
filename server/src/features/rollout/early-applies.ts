/** The applies with `-target` that get a first deployment past its splits, in as few runs as their order allows. */
import type { Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import type { EarlyApply, Split } from "../../layers/rollout/shape";
import { addressOf, type BlockCopy, callOf, conditionsOf } from "../../rules/ownership/instances";
import type { Root } from "../../rules/rule";
import type { Plan } from "../../values/plan";

export function earlyAppliesOf({ graph, plan }: Root, splits: readonly Split[]): Omit<EarlyApply, "command">[] {
  if (splits.length === 0) return [];
  // A call has two nodes. A split is listed under its start, and its end is what others wait for.
  const addressAt = ({ use, declaration }: Node): string => use.prefix + declaration.address;
  const nodes = new Map(graph.nodes.map((node) => [node.address, node]));
  const firstOf = ({ first }: Split): Node[] => first.flatMap((address) => nodes.get(address) ?? []);
  const awaitedBy = new Map(
    splits.map((split) => {
      const awaited = firstOf(split).flatMap((node) => [...walk(node, "waitsFor").keys()].map(addressAt));
      return [split, new Set([...awaited, ...split.first.filter((address) => address !== split.address)])];
    }),
  );
  const applies: Split[][] = [];
  for (let left = splits; left.length > 0; left = left.filter((split) => !applies.at(-1)?.includes(split))) {
    const free = left.filter(
      (split) => !left.some((other) => other !== split && awaitedBy.get(split)?.has(other.address)),
    );
    applies.push(free.length > 0 ? free : [...left]);
  }
  const sure = plan.withoutOverridden();
  return applies.map((some) => ({
    splits: [...new Set(some.map(({ address }) => address))],
    targets: [...new Set(some.flatMap(firstOf).flatMap((node) => targetsFor(node, sure)))],
  }));
}

/** `-target` needs the key of each call around a block. Where one is out of sight, the whole call is the target. */
function targetsFor(node: Node, plan: Plan): string[] {
  const targets: string[] = [];
  plan.search(node.use, (module) => {
    let block: BlockCopy = { module, declaration: node.declaration, key: undefined, scope: module.scope };
    for (let call = callOf(block.module); call && conditionsOf(call).length > 0; call = callOf(call.module))
      block = call;
    targets.push(addressOf({ ...block, key: undefined }));
    return undefined;
  });
  return targets;
}
