import type { Node } from "../graph/graph";
import { say } from "../messages/say";
import { query } from "../query/query";
import { attributeOf } from "../syntax/query";
import { textOf } from "../text/span";
import type { Instance as ModuleInstance } from "../values/walk/instance";
import { addressOf, type Path } from "./address";
import type { Change, Compared, Instance, Prediction, Version } from "./change";

const META = new Set(["count", "for_each", "depends_on", "provider", "providers", "source", "version"]);

/** Nothing where the root has no base. */
export const predictionOf = query((root: Compared): Prediction | undefined => root.base && predict(root.base, root));

function predict(base: Version, present: Version): Prediction {
  const [before, after] = [instancesIn(base), instancesIn(present)];
  const only = (ours: Map<string, Instance>, theirs: Map<string, Instance>): Instance[] =>
    [...ours.values()].filter(({ address }) => !theirs.has(address));
  return {
    changes: [
      ...only(before, after).map((instance) => changeOf(instance, true)),
      ...only(after, before).map((instance) => changeOf(instance, false)),
    ],
    unseen: [],
    compare(ours, theirs, name) {
      const [a, b] = [ours, theirs].map(({ node }) => attributeOf(node.declaration.block, name)?.value);
      return (a && textOf(a)) === (b && textOf(b)) ? "same" : "unsure";
    },
  };
}

function changeOf(instance: Instance, inBase: boolean): Change {
  const { address, node } = instance;
  const span = node.declaration.block.header;
  return {
    address,
    action: inBase ? "destroy" : "create",
    certain: true,
    doubt: undefined,
    from: undefined,
    before: inBase ? instance : undefined,
    after: inBase ? undefined : instance,
    forcedBy: [],
    holdsData: false,
    span,
    inBase,
    because: () => [{ span, inBase, message: say(inBase ? "chain.block-gone" : "chain.block-new", { address }) }],
  };
}

function instancesIn({ graph, plan }: Version): Map<string, Instance> {
  const found = new Map<string, Instance>();
  for (const node of graph.nodes.filter(
    ({ kind, opaque }: Node) => kind === "resource" || (kind === "module-end" && opaque),
  ))
    plan.search(node.use, (module) => {
      for (const { key } of module.expansionOf(node.declaration).members ?? []) {
        const path = [...pathOf(module), { name: node.localAddress, key }];
        const argumentNames = (): string[] =>
          node.declaration.block.attributes.map(({ name }) => name).filter((name) => !META.has(name));
        found.set(addressOf(path), { node, path, address: addressOf(path), argumentNames });
      }
      return undefined;
    });
  return found;
}

function pathOf({ call, use }: ModuleInstance): Path {
  return call && use.caller ? [...pathOf(call.parent), { name: use.caller.address, key: call.key }] : [];
}
