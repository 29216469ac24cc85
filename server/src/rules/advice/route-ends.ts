/**
 * Follows the routes of an `ordering` row. A route is a chain of arguments, as from a NAT gateway to its subnet and on
 * to the VPC. Two resources belong together where their routes have the same end.
 */
import type { Node } from "../../graph/graph";
import { argumentValuesAt } from "../../layers/argument-values";
import { readsAt } from "../../layers/reads";
import { type InstanceKey, namedBy } from "../../resolve/address";
import type { Body, Expression } from "../../syntax/ast";
import { attributeOf, blocksOf, unwrapped } from "../../syntax/query";
import { groupedBy } from "../../text/groups";
import { byIdentity } from "../../text/memo";
import { textOf } from "../../text/span";
import type { Root } from "../rule";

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

export function isSameEnd(a: End, b: End): boolean {
  return a.id === b.id && (a.key === undefined || b.key === undefined || a.key === b.key);
}

/**
 * `prefix` is put before each value, for a route that must match a name such as `/aws/lambda/` + the function's name.
 */
export function endsOf(root: Root, start: Node, route: string, prefix = ""): readonly End[] {
  return root.plan.memoized(start, prefix + route, () => endsAlong(root, start, route, prefix));
}

function endsAlong(root: Root, start: Node, route: string, prefix: string): End[] {
  const hops = route.split(" ").map((hop) => hop.split(">"));
  const [path = "", types = ""] = hops.pop() ?? [];
  const holders = hops.reduce(
    (nodes, [via = "", viaTypes = ""]) => nodes.flatMap((node) => resourcesAt(root, node, via, viaTypes.split(","))),
    [start],
  );
  return holders.flatMap((node): End[] => {
    if (path === "") return [{ id: providerAndRegionOf(node) }];
    const resources = resourcesAt(root, node, path, types.split(","));
    const values = argumentValuesAt(node, path, root).filter((value) => value !== undefined);
    const texts = resources.length > 0 && node === start ? [] : writtenAt(node.declaration.block, path.split("."));
    return [
      ...resources.map((source) => ({
        id: source.address,
        type: source.declaration.type,
        key: keyAt(node, path, source),
      })),
      ...values.map((value) => ({ id: `${providerAndRegionOf(node)} ${prefix}${value}` })),
      ...texts
        .flatMap(templateOf)
        .map((text) => ({ id: `${providerAndRegionOf(node)} ${node.use.prefix} ${prefix}${text}` })),
    ];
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
  return [...new Set(sources)].filter(({ declaration }) => types.includes(declaration.type));
}

function keyAt(node: Node, path: string, source: Node): InstanceKey | undefined {
  const edges = node.waitsFor.filter(({ to, reference }) => to === source && reference?.path[0] === path.split(".")[0]);
  return edges.length === 1 ? edges[0]?.reference?.key : undefined;
}

/** Equal names mean the same thing only under one provider configuration and region. */
function providerAndRegionOf({ waitsFor, declaration: { block } }: Node): string {
  const provider = waitsFor.find(({ kind }) => kind === "provider")?.to.address;
  const [written, region] = ["provider", "region"].map((name) => attributeOf(block, name)?.value);
  return `${provider ?? (written && textOf(written))} ${region && textOf(region)}`;
}

function writtenAt(body: Body, [name = "", ...rest]: readonly string[]): Expression[] {
  if (rest.length > 0) return blocksOf(body, name).flatMap((block) => writtenAt(block, rest));
  const value = attributeOf(body, name)?.value;
  return value ? [value] : [];
}

/**
 * A reference or a template as text that can be compared. Nothing if it reads `each` or `count`, which differ from
 * block to block.
 */
function templateOf(expression: Expression): string[] {
  const inner = unwrapped(expression);
  const text = textOf(inner);
  if (/\b(?:each|count)\./.test(text)) return [];
  if (inner.kind === "template" && text.startsWith('"')) return [text.slice(1, -1)];
  return namedBy(inner) ? [`\${${text}}`] : [];
}
