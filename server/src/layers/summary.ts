/** What is inside a module call, the calls below it included. */

import { LAYERS, type Layer, PROPERTIES, type PropertyName } from "../catalog/model";
import type { Node } from "../graph/graph";
import { listed } from "../messages/listed";
import { type Message, say, sentences } from "../messages/say";
import { byNode } from "./context";
import { labelsOf } from "./labels";
import { type System, systemOf } from "./systems";

export interface Summary {
  /** One line: "12 resources: 3 Independent, 7 Dependent and 2 Binding." */
  readonly text: Message;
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
  const counts = listed(
    layers.map(({ layer, resources }) => say("summary.layer-count", { count: resources.length, layer })),
  );

  return {
    text: sentences(
      all.length > 0 ? say("summary.resources", { count: all.length, layers: counts }) : say("summary.no-resources"),
      unseen > 0 && say("summary.unseen-calls", { count: unseen }),
    ),
    layers,
    properties,
    systems: all.flatMap((node) => (systemOf(graph, node)?.anchor === node ? (systemOf(graph, node) ?? []) : [])),
  };
});
