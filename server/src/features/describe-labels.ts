/** A resource's Layer, Properties and system: each term with what it means, and why it holds here. */
import type { Node } from "../graph/graph";
import { type Labels, labelsOf } from "../layers/labels";
import { systemOf } from "../layers/systems";
import { say } from "../messages/say";
import type { Root } from "../rules/rule";
import { type Inline, type Passage, sayInline } from "./markdown";
import { withCode } from "./names-in-prose";

export function describeLabels(root: Root, node: Node, link: (node: Node) => Inline): Passage[] {
  const address = { code: node.address };
  const labels = labelsOf(node, root);
  if (!labels) return [{ paragraph: [address] }];
  const { layer, reason, names } = labels;
  const ofLayer = sayInline("hover.layer", {
    badge: { badge: layer },
    meaning: say(`layer.means.${layer}`),
    reason: withCode(reason, names),
    link: { label: say("hover.about-layers"), section: "layers" },
  });
  const system = systemOf(root.graph, node);
  const inSystem =
    system &&
    sayInline("hover.system", {
      name: { label: system.name, section: "systems" },
      count: system.members.length,
      link: link(system.anchor),
    });
  return [{ paragraph: [address] }, { list: [ofLayer, ...aboutProperties(labels), ...(inSystem ? [inSystem] : [])] }];
}

function aboutProperties({ properties, parts, names }: Labels): Inline[][] {
  const ofProperties = properties.map(({ name, reason }) => {
    // Where the Property comes from single arguments, their own reasons say it all.
    const own = parts
      .filter(({ label }) => label === name)
      .flatMap((part) => [" ", ...sayInline("hover.part", { path: part.path, reason: withCode(part.reason, names) })]);
    return sayInline("hover.property", {
      name: { label: name, section: "properties" },
      meaning: say(`property.means.${name}`),
      reason: own.length > 0 ? own.slice(1) : withCode(reason, names),
    });
  });
  const ofBindings = parts
    .filter(({ label }) => label === "Binding")
    .map(({ path, label, reason }) =>
      sayInline("hover.binding-part", { path, label: { label, section: "layers" }, reason: withCode(reason, names) }),
    );
  return [...ofProperties, ...ofBindings];
}
