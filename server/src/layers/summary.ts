/** What is inside a module call, the calls below it included. */
import { LAYERS, type Layer, PROPERTIES, type PropertyName } from "../catalog/model";
import type { Node } from "../graph/graph";
import { listed } from "../messages/listed";
import { counted } from "../text/words";
import { byNode } from "./context";
import { labelsOf } from "./labels";
import { type System, systemOf } from "./systems";

export interface Summary {
  /** One line: "12 resources: 3 Independent, 7 Dependent and 2 Binding." */
  readonly text: string;
  /** Only those that some resource has. */
  readonly layers: readonly { readonly layer: Layer; readonly resources: readonly Node[] }[];
  readonly properties: readonly { readonly name: PropertyName; readonly resources: readonly Node[] }[];
  /** Those whose main resource is inside. */
  readonly systems: readonly System[];
}

/** Takes the start or the end of a call. Nothing where its module is out of sight. */
export const summaryOf = byNode((call, context): Summary | undefined => {
  const inner = call.declaration.kind === "module" ? call.use.child(call.declaration.name) : undefined;
  if (!inner) return undefined;
  const { graph } = context;
  const nodes = graph.uses.filter(({ prefix }) => prefix.startsWith(inner.prefix)).flatMap((use) => graph.nodesIn(use));
  const all = nodes.filter(({ kind }) => kind === "resource");
  const unseen = nodes.filter(({ kind, opaque }) => opaque && kind === "module-end").length;
  const layers = LAYERS.map((layer) => ({
    layer,
    resources: all.filter((node) => labelsOf(node, context)?.layer === layer),
  })).filter(({ resources }) => resources.length > 0);
  const properties = PROPERTIES.map((name) => ({
    name,
    resources: all.filter((node) => labelsOf(node, context)?.properties.some((each) => each.name === name)),
  })).filter(({ resources }) => resources.length > 0);
  const counts = listed(layers.map(({ layer, resources }) => `${resources.length} ${layer}`));
  const rest = unseen > 0 ? ` It also calls ${counted(unseen, "module")} out of sight.` : "";
  return {
    text: (all.length > 0 ? `${counted(all.length, "resource")}: ${counts}.` : "No resources.") + rest,
    layers,
    properties,
    systems: all.flatMap((node) => (systemOf(graph, node)?.anchor === node ? (systemOf(graph, node) ?? []) : [])),
  };
});
