/**
 * Follows the routes of an `ordering` row. A route is a chain of arguments, as from a NAT gateway to its subnet and on
 * to the VPC. Two resources belong together where their routes have the same end.
 */
import { schemaFor } from "../../catalog/providers";
import { type Step, stepsOf } from "../../catalog/routes";
import { providerOfType } from "../../catalog/schemas";
import type { Node } from "../../graph/graph";
import { argumentValuesAt } from "../../layers/argument-values";
import { readsAt } from "../../layers/reads";
import { providerOf } from "../../module/providers";
import { type InstanceKey, namedBy } from "../../resolve/address";
import type { Expression } from "../../syntax/ast";
import { attributeOf } from "../../syntax/query";
import { groupedBy } from "../../text/groups";
import { byIdentity } from "../../text/memo";
import { textOf } from "../../text/span";
import type { Root } from "../rule";
import { type Between, originsBetween, textBetween } from "./between";
import { type Origin, originsOf, writtenAt } from "./origins";

export type End = {
  /** A resource's address, a known value in one account and region, or an expression in one module. */
  readonly id: string;
  /** The type, where it is a resource. */
  readonly type?: string;
  readonly key?: InstanceKey | undefined;
};

export function resourceAt({ graph }: Root, { id, type }: End): Node | undefined {
  return type === undefined ? undefined : byAddress(graph.resourcesOfType(type)).get(id);
}

const byAddress = byIdentity((nodes: readonly Node[]) => new Map(nodes.map((node) => [node.address, node])));

/** Where both routes end at resources, equal names do not count: each project or group can have one of that name. */
export function commonEnds(own: readonly End[], theirs: readonly End[]): End[] {
  const byResource = [own, theirs].every((ends) => ends.some(({ type }) => type));
  return own.filter((end) => (end.type || !byResource) && theirs.some((each) => isSameEnd(end, each)));
}

function isSameEnd(a: End, b: End): boolean {
  return a.id === b.id && (a.key === undefined || b.key === undefined || a.key === b.key);
}

interface Comparison {
  /** Is put before each value, for a route that must match a name such as `/aws/lambda/` + the function's name. */
  readonly prefix?: string | undefined;
  /** Only the part between these two texts counts, as the project in `serviceAccount:shop.svc.id.goog[…]`. */
  readonly between?: Between | undefined;
  /** Equal values mean the same under every provider configuration and region. */
  readonly isGlobal?: boolean | undefined;
}

export function endsOf(root: Root, start: Node, route: string, comparison: Comparison = {}): readonly End[] {
  return root.plan.memoized(start, JSON.stringify([route, comparison]), () =>
    stepsOf(route).flatMap((steps) => endsAlong(root, start, steps, comparison)),
  );
}

function endsAlong(root: Root, start: Node, steps: readonly Step[], comparison: Comparison): End[] {
  const { prefix = "", between, isGlobal } = comparison;
  const { paths, types, defaultsToProvider } = steps.at(-1) as Step;
  const holders = steps
    .slice(0, -1)
    .reduce(
      (nodes, via) => nodes.flatMap((node) => via.paths.flatMap((path) => resourcesAt(root, node, path, via.types))),
      [start],
    );
  const endsAt = (node: Node, path: string): End[] => {
    const scope = isGlobal || defaultsToProvider ? "" : providerAndRegionOf(node);
    if (path === "") return [{ id: scope }];
    const part = node === start ? between : undefined;
    const values = argumentValuesAt(node, path, root).map((value) =>
      part && value ? textBetween(value, part) : value,
    );
    if (defaultsToProvider && values.length === 0 && node.kind !== "provider") {
      if (!schemaFor(node.use.module, node.declaration)?.attributes.has(path)) return [];
      return providerEndsAt(node, path);
    }
    const resources = resourcesAt(root, node, path, types);
    const written = resources.length > 0 && node === start ? [] : writtenAt(node.declaration.block, path);
    const whole = written.flatMap((expression) => originsOf(root.graph, node.use, expression));
    const origins = part ? whole.flatMap((origin) => originsBetween(root.graph, origin, part)) : whole;
    // A data source that looks the project up stands for the one that it is given, or else for its provider's.
    const lookups = (defaultsToProvider || part) && node === start ? lookupsAmong(root, origins, types) : [];
    return [
      ...lookups.flatMap((data) => {
        const [given] = data.declaration.block.attributes.filter(({ name }) => !META_ARGUMENTS.includes(name));
        return given ? endsAt(data, given.name) : providerEndsAt(data, path);
      }),
      ...resources.map((source) => ({
        id: source.address,
        type: source.type,
        key: keyAt(node, path, source),
      })),
      ...values.flatMap((value) => (value === undefined ? [] : { id: `${scope} ${prefix}${value}` })),
      ...origins.flatMap(({ use, expression }) =>
        templateOf(expression).map((text) => ({ id: `${scope} ${use.prefix} ${prefix}${text}` })),
      ),
    ];
  };
  const providerEndsAt = (node: Node, path: string): End[] => {
    const provider = providerNodeOf(node);
    return [{ id: configurationOf(node) }, ...(provider ? endsAt(provider, path) : [])];
  };
  return holders.flatMap((node) => paths.flatMap((path) => endsAt(node, path)));
}

const META_ARGUMENTS = ["count", "depends_on", "provider"];

function lookupsAmong({ graph }: Root, origins: readonly Origin[], types: readonly string[]): Node[] {
  return origins.flatMap(({ use, expression }) => {
    const named = namedBy(expression);
    const data = named?.kind === "data" ? graph.nodeAt(use, named.address) : undefined;
    const isSingle = data && !attributeOf(data.declaration.block, "for_each");
    return isSingle && types.includes(data.type) ? data : [];
  });
}

/**
 * The resources of these types that an argument reads. A local or variable that holds several is skipped, since we
 * cannot tell which is meant.
 */
export function resourcesAt({ plan }: Root, node: Node, path: string, types: readonly string[]): Node[] {
  const reads = readsAt(node, path).filter(({ source }) => plan.mayHaveInstances(source));
  const sources = [...groupedBy(reads, ({ through }) => through)].flatMap(([through, own]) => {
    const distinct = [...new Set(own.map(({ source }) => source))];
    return through && distinct.length > 1 ? [] : distinct;
  });
  return [...new Set(sources)].filter(({ type }) => types.includes(type));
}

function keyAt(node: Node, path: string, source: Node): InstanceKey | undefined {
  const edges = node.waitsFor.filter(({ to, reference }) => to === source && reference?.path[0] === path.split(".")[0]);
  return edges.length === 1 ? edges[0]?.reference?.key : undefined;
}

function providerNodeOf({ waitsFor }: Node): Node | undefined {
  return waitsFor.find(({ kind }) => kind === "provider")?.to;
}

/** Equal names mean the same thing only under one provider configuration and region. */
function providerAndRegionOf(node: Node): string {
  const region = attributeOf(node.declaration.block, "region")?.value;
  return `${configurationOf(node)} ${region && textOf(region)}`;
}

/** Two providers under their usual names and with the same alias, such as helm and kubernetes, count as one. */
export function configurationOf(node: Node): string {
  const provider = providerNodeOf(node);
  const { localName, alias } = provider
    ? { localName: provider.type, alias: provider.declaration.name }
    : providerOf(node.declaration);
  const isUsual = localName === providerOfType(node.type);
  return `${provider?.use.prefix ?? ""}provider.${isUsual ? "" : localName}.${alias ?? ""}`;
}

/**
 * A reference or a template as text that can be compared. Nothing if it reads `each` or `count`, which differ from
 * block to block.
 */
function templateOf(expression: Expression): string[] {
  const text = textOf(expression);
  if (/\b(?:each|count)\./.test(text)) return [];
  if (expression.kind === "template" && text.startsWith('"')) return [text.slice(1, -1)];
  return namedBy(expression) ? [`\${${text}}`] : [];
}
