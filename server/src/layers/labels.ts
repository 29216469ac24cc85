/**
 * A resource's Layer, Properties and labelled parts, each with its reason.
 *
 * The catalog gives a type's default labels, and the graph what this resource reads. Labels are worked out when
 * they are asked for, and no rule asks.
 */
import { type DefaultLayer, defaultLayerOf, isDropped } from "../catalog/labels";
import { type Layer, type PartLabel, PROPERTIES, type PropertyName } from "../catalog/model";
import type { Node } from "../graph/graph";
import { listed } from "../messages/listed";
import { fromRow, type Message, say } from "../messages/say";
import { byNode } from "./context";
import { type MatchingRow, matchingRowsOf } from "./matching-rows";
import { needsOf, optionsOf } from "./options";
import type { Read } from "./reads";

export type { Layer, PropertyName } from "../catalog/model";

export interface Labels {
  readonly layer: Layer;
  readonly reason: Message;
  /** The arguments that the reasons may name. */
  readonly names: readonly string[];
  readonly properties: readonly { readonly name: PropertyName; readonly reason: Message }[];
  readonly parts: readonly { readonly path: string; readonly label: PartLabel; readonly reason: Message }[];
}

/** Nothing for a node that is not a managed resource. */
export const labelsOf = byNode((node, context): Labels | undefined => {
  if (node.kind !== "resource") return undefined;
  const { type } = node.declaration;
  const byDefault = defaultLayerOf(type, context.catalog);
  const rows = matchingRowsOf(node, context);
  const keepsOptions = !isDropped("Optional-dependent", type, context.catalog);
  const options = byDefault && keepsOptions ? optionsOf(node, byDefault, context) : [];
  const read = options[0] ?? needsOf(node)[0];
  return {
    ...layerOf(node, byDefault, read, rows),
    names: [
      ...(byDefault?.parents ?? []),
      ...[...options, ...(read ? [read] : [])].flatMap(({ path }) => path.slice(0, 1)),
      ...rows.flatMap(({ path }) => path ?? []),
    ],
    properties: PROPERTIES.flatMap((name) => {
      const reason = reasonFor(name, rows, options, node);
      return reason ? [{ name, reason }] : [];
    }),
    parts: rows.flatMap(({ path, label, reason }) =>
      path && (label === "Binding" || label === "Runtime-config") ? [{ path, label, reason: fromRow(reason) }] : [],
    ),
  };
});

function layerOf(
  node: Node,
  byDefault: DefaultLayer | undefined,
  read: Read | undefined,
  rows: readonly MatchingRow[],
): Pick<Labels, "layer" | "reason"> {
  if (byDefault && byDefault.layer !== "Independent")
    return { layer: byDefault.layer, reason: fromRow(byDefault.reason) };
  if (read)
    return {
      layer: "Dependent",
      reason: say(read.through ? "layer.reads-through" : "layer.reads", namesIn(read, node)),
    };
  const optional = rows.find(({ label }) => label === "Optional-dependent");
  if (optional) return { layer: "Dependent", reason: fromRow(optional.reason) };
  return {
    layer: "Independent",
    reason: byDefault ? fromRow(byDefault.reason) : say("layer.unknown-type"),
  };
}

function reasonFor(
  name: PropertyName,
  rows: readonly MatchingRow[],
  options: readonly Read[],
  node: Node,
): Message | undefined {
  const own = rows.filter(({ label }) => label === name);
  const [option] = options;
  if (name === "Optional-dependent" && option) {
    const others = new Set([
      ...options.map(({ path }) => path[0] ?? ""),
      ...own.flatMap(({ path }) => path?.split(".", 1) ?? []),
    ]);
    others.delete(option.path[0] ?? "");
    const id =
      `property.${others.size > 0 ? "options" : "option"}.${option.through ? "reads-through" : "reads"}` as const;
    return say(id, { ...namesIn(option, node), others: listed([...others]), count: others.size });
  }
  const paths = name === "Runtime-config" ? own.flatMap(({ path }) => path ?? []) : [];
  if (paths.length > 0) return say("property.runtime-config", { paths: listed(paths), count: paths.length });
  return own[0] && fromRow(own[0].reason);
}

function namesIn({ path, source, through }: Read, { use }: Node): Record<"argument" | "source" | "through", string> {
  const nameOf = (node: Node): string =>
    node.address.startsWith(use.prefix) ? node.address.slice(use.prefix.length) : node.address;
  const argument = path.length > 1 && path.at(-1) === "for_each" ? path.slice(0, -1) : path;
  return { argument: argument.join("."), source: nameOf(source), through: through ? nameOf(through) : "" };
}
