/**
 * A resource's Layer, Properties and labelled parts, each with its reason.
 *
 * The catalog says what a type is by nature, and the graph what this resource reads. Labels are worked out when
 * they are asked for, and no rule asks.
 */
import { isDropped } from "../catalog/facts";
import { type Layer, type PartLabel, PROPERTIES, type PropertyName } from "../catalog/model";
import { type Nature, natureOf } from "../catalog/natures";
import { teamRowsFor } from "../catalog/team-lookup";
import type { Node } from "../graph/graph";
import { listed } from "../messages/listed";
import { byNode } from "./context";
import { type HeldFact, heldFactsOf } from "./holding";
import { needsOf, optionsOf } from "./options";
import type { Read } from "./reads";

export type { Layer, PropertyName } from "../catalog/model";

export interface Labels {
  readonly layer: Layer;
  readonly reason: string;
  readonly properties: readonly { readonly name: PropertyName; readonly reason: string }[];
  readonly parts: readonly { readonly path: string; readonly label: PartLabel; readonly reason: string }[];
}

/** Nothing for a node that is not a managed resource. */
export const labelsOf = byNode((node, context): Labels | undefined => {
  if (node.kind !== "resource") return undefined;
  const { type } = node.declaration;
  const nature = natureOf(type, context.teamRows);
  const facts = heldFactsOf(node, context);
  const keepsOptions = !isDropped("Optional-dependent", teamRowsFor(type, context.teamRows));
  const options = nature && keepsOptions ? optionsOf(node, nature, context) : [];
  return {
    ...layerOf(node, nature, options[0] ?? needsOf(node)[0], facts),
    properties: PROPERTIES.flatMap((name) => {
      const reason = reasonFor(name, facts, options, node);
      return reason ? [{ name, reason }] : [];
    }),
    parts: facts.flatMap(({ path, label, reason }) =>
      path && (label === "Binding" || label === "Runtime-config") ? [{ path, label, reason }] : [],
    ),
  };
});

function layerOf(
  node: Node,
  nature: Nature | undefined,
  read: Read | undefined,
  facts: readonly HeldFact[],
): Pick<Labels, "layer" | "reason"> {
  if (nature && nature.layer !== "Independent") return { layer: nature.layer, reason: nature.reason };
  const reason = read ? `${described(read, node)}.` : facts.find(({ label }) => label === "Optional-dependent")?.reason;
  if (reason) return { layer: "Dependent", reason };
  return {
    layer: "Independent",
    reason: nature?.reason ?? "It reads no other resource, and its type is not in the catalog.",
  };
}

function reasonFor(
  name: PropertyName,
  facts: readonly HeldFact[],
  options: readonly Read[],
  node: Node,
): string | undefined {
  const own = facts.filter(({ label }) => label === name);
  const [option] = options;
  if (name === "Optional-dependent" && option) {
    const others = new Set([
      ...options.map(({ path }) => path[0] ?? ""),
      ...own.flatMap(({ path }) => path?.split(".", 1) ?? []),
    ]);
    others.delete(option.path[0] ?? "");
    const more = others.size > 0 ? `; ${listed([...others])} ${others.size > 1 ? "bring" : "brings"} more` : "";
    return `The option ${described(option, node)}${more}.`;
  }
  const paths = name === "Runtime-config" ? own.flatMap(({ path }) => path ?? []) : [];
  if (paths.length > 0)
    return `${listed(paths)} ${paths.length > 1 ? "are" : "is"} better set at run time than by each apply.`;
  return own[0]?.reason;
}

function described({ path, source, through }: Read, { use }: Node): string {
  const nameOf = (node: Node): string =>
    node.address.startsWith(use.prefix) ? node.address.slice(use.prefix.length) : node.address;
  const argument = path.length > 1 && path.at(-1) === "for_each" ? path.slice(0, -1) : path;
  return `${argument.join(".")} reads ${nameOf(source)}${through ? ` through ${nameOf(through)}` : ""}`;
}
