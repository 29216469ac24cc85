/** What would follow if something were replaced, in a stack that is deployed from the present text. */
import type { Node } from "../graph/graph";
import { repetitionOf } from "../module/declaration";
import { OUTPUT_HOLDERS } from "../stacks/output-reads";
import { mapping, string, type Value } from "../values/domain/value";
import { memberAt } from "./access-terms";
import type { Prediction, Version } from "./change";
import { compare } from "./compare";
import { isStateful } from "./node-paths";
import { predict } from "./predict";

const VALUES = new Set(["variable", "local", "output", "data"]);

/**
 * The address is a resource, one of its instances, or a call, which stands for all that is in it. A variable, local,
 * output or data source is taken to get a new value. Nothing where it names none of these.
 */
export function impactOf(root: Version, address: string): Prediction | undefined {
  const block = withoutKeys(address);
  const nodes = root.graph.nodes.filter((node) =>
    node.address === block
      ? isStateful(node) || VALUES.has(node.kind)
      : isStateful(node) && node.address.startsWith(`${block}.`),
  );
  const includes = ({ address: own }: { address: string }): boolean =>
    block === address ||
    own === block ||
    [".", "[", ""].some((next) => (next ? own.startsWith(address + next) : own === address));
  const comparison = compare(root, root, { nodes, includes });
  comparison.reach.starts();
  const isFound = nodes.some(
    (node) => !isStateful(node) || block === address || comparison.planned.instancesOf(node).some(includes),
  );
  return isFound ? predict(comparison) : undefined;
}

/** What follows in a stack whose data source or variable reads another's outputs, where some of those change. */
export function impactOfOutputs(
  root: Version,
  reader: Node,
  outputs: { all: readonly string[]; changed: readonly string[] },
): Prediction {
  const changed = (node: Node, deployed: Value, unknownPart: Value): Value => {
    if (node.kind !== "data" || repetitionOf(node.declaration)) return unknownPart;
    const partAt = (holder: string): [string, Value] => {
      const before = memberAt(deployed, string(holder));
      const valueAt = (name: string): Value =>
        outputs.changed.includes(name) ? unknownPart : memberAt(before, string(name));
      return [holder, mapping(new Map(outputs.all.map((name) => [name, valueAt(name)])))];
    };
    return mapping(new Map(OUTPUT_HOLDERS.map(partAt)));
  };
  const comparison = compare(root, root, { nodes: [reader], includes: () => true, changed });
  comparison.reach.starts();
  return predict(comparison);
}

export function withoutKeys(address: string): string {
  return address.replace(/\[(?:"(?:[^"\\]|\\.)*"|\d+)\]/g, "");
}
