/** What would follow if something were replaced, in a stack that is deployed from the present text. */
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
  const block = address.replace(/\[(?:"(?:[^"\\]|\\.)*"|\d+)\]/g, "");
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
