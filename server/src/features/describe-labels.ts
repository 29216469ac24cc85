/** A resource's Layer, Properties and system: each term with what it means, and why it holds here. */
import type { Node } from "../graph/graph";
import { labelsOf } from "../layers/labels";
import { systemOf } from "../layers/systems";
import { say } from "../messages/say";
import type { Root } from "../rules/rule";
import { type Inline, type Passage, sayInline } from "./markdown";

const WORD = /((?:[\w-]+\.)*\w[\w-]*)/;

export function describeLabels(root: Root, node: Node, link: (node: Node) => Inline): Passage[] {
  const title: Passage = { paragraph: [{ code: node.address }] };
  const labels = labelsOf(node, root);
  if (!labels) return [title];
  const { layer, properties, parts, names } = labels;
  const withCode = (reason: string): Inline[] =>
    reason
      .split(WORD)
      .map((word, at) =>
        at % 2 === 1 && (/_|[a-z]{2}\.[a-z]/.test(word) || names.includes(word)) ? { code: word } : word,
      );

  const about = { label: say("hover.about-layers"), section: "layers" } as const;
  const ofProperties = properties.flatMap(({ name, reason }): Passage[] => {
    // Where the Property comes from single arguments, their own reasons say it all.
    const own = parts.filter(({ label }) => label === name);
    const list = own.map(({ path, reason: why }) => sayInline("hover.part", { path, reason: withCode(why) }));
    const term = { label: name, section: "properties" } as const;
    return [
      { paragraph: sayInline("hover.property", { name: term, meaning: say(`property.means.${name}`) }) },
      { list: list.length > 0 ? list : [withCode(reason)] },
    ];
  });
  const bindings = parts
    .filter(({ label }) => label === "Binding")
    .map(({ path, label, reason }) =>
      sayInline("hover.binding-part", { path, label: { label, section: "layers" }, reason: withCode(reason) }),
    );
  const system = systemOf(root.graph, node);
  const inSystem =
    system &&
    sayInline("hover.system", {
      name: { label: system.name, section: "systems" },
      count: system.members.length,
      link: link(system.anchor),
    });
  return [
    title,
    {
      paragraph: sayInline("hover.layer", {
        badge: { badge: layer },
        meaning: say(`layer.means.${layer}`),
        link: about,
      }),
    },
    { list: [withCode(labels.reason)] },
    ...ofProperties,
    ...[...bindings, ...(inSystem ? [inSystem] : [])].map((paragraph) => ({ paragraph })),
  ];
}
