import type { Root } from "../rules/rule";
import { attributeOf } from "../syntax/query";
import { textOf } from "../text/span";
import { describeNode } from "./describe-node";
import { describeRemoved } from "./hover";
import type { Passage } from "./markdown";
import type { Project } from "./project";

/** What the hover says about an address, which may carry instance keys. */
export function explain(project: Project, root: Root, typed: string): Passage[] | undefined {
  const address = typed.replace(/\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\]/g, "");
  const asOutput = address.replace(/\.(?=[^.]*$)/, ".output.");
  const { nodes, uses } = root.graph;
  const node = nodes.find((each) => each.address === address) ?? nodes.find((each) => each.address === asOutput);
  if (node) return describeNode(project, root, node, node.use.caller || root.unit ? "use" : "module");
  for (const { prefix, module } of uses) {
    const removed = module.removed.find((block) => {
      const from = attributeOf(block, "from");
      return from && prefix + textOf(from.value) === address;
    });
    if (removed) return describeRemoved(removed, address);
  }
  return undefined;
}
