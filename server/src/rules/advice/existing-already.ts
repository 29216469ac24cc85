/** What is there before the apply although the root provides it, such as an API that is on. */
import { conditionOf } from "../../catalog/conditions";
import type { Ordering } from "../../catalog/kinds/ordering";
import type { Pace } from "../../catalog/kinds/pace";
import { stepsOf } from "../../catalog/routes";
import type { Node } from "../../graph/graph";
import { walk } from "../../graph/paths";
import { argumentValuesAt } from "../../layers/argument-values";
import { namedBy } from "../../resolve/address";
import { attributeOf } from "../../syntax/query";
import type { Root } from "../rule";
import { commonEnds, endsOf } from "./route-ends";

type Existing = NonNullable<Pace["existing"]>;

/** All that it provides is there already, so creating it ends at once. */
export function endsAtOnce(root: Root, node: Node): boolean {
  const existing = existingOf(root, node);
  const isThere = (value: string | undefined): boolean =>
    !!existing && !!value && (existing.byDefault.includes(value) || isProven(root, node, existing, value));
  return !!existing && argumentValuesAt(node, existing.argument, root).every(isThere);
}

/** No plan passes without what the row asks of the awaited resource. */
export function isNeededToPlan(root: Root, ordering: Ordering, awaited: Node): boolean {
  const existing = existingOf(root, awaited);
  if (!existing) return false;
  const asked = ordering.awaited
    .flatMap(({ when = [] }) => when.map(conditionOf))
    .filter(({ path }) => path === existing.argument);
  return Object.keys(existing.provenBy).some(
    (value) => asked.some(({ matches }) => matches(value)) && isProven(root, awaited, existing, value),
  );
}

function existingOf({ catalog }: Root, { type }: Node): Existing | undefined {
  return catalog.rowsFor("pace", type)[0]?.existing;
}

/** The address of a data source with which the plan reads something that was made in the same project before. */
export function readShowingUse(root: Root, provider: Node): string | undefined {
  const existing = existingOf(root, provider);
  if (!existing) return undefined;
  const { provenBy, readDefaults = [], route } = existing;
  const types = Object.values(provenBy)
    .flat()
    .filter((type) => !readDefaults.includes(type));
  return root.plan.memoized(provider, "read showing use", () => readAtPlan(root, provider, types, route)?.address);
}

/** A resource of the same project that an `import` block takes over. */
export function importShowingUse(root: Root, provider: Node): Node | undefined {
  const { graph } = root;
  const route = existingOf(root, provider)?.route;
  if (route === undefined) return undefined;
  // A project is often made by hand and imported while it is still empty.
  const isEnd = ({ type }: Node): boolean => stepsOf(route).some((steps) => steps.at(-1)?.types.includes(type));
  return graph.root.module.imports
    .flatMap((block) => attributeOf(block, "to")?.value ?? [])
    .flatMap((to) => namedBy(to) ?? [])
    .flatMap(({ kind, address }) => (kind === "resource" && graph.nodeAt(graph.root, address)) || [])
    .find((node) => !isEnd(node) && sharesEnd(root, node, route, provider, route));
}

function isProven(root: Root, provider: Node, { provenBy, route }: Existing, value: string): boolean {
  const types = provenBy[value];
  return (
    !!types && root.plan.memoized(provider, `is proven ${value}`, () => !!readAtPlan(root, provider, types, route))
  );
}

/** A data source that the plan reads from inside the awaited resource, as a secret from its namespace. */
export function readFromInside(
  root: Root,
  { firstUse, types, routes, awaited }: Ordering,
  node: Node,
): Node | undefined {
  const [inner] = routes;
  const own = awaited.find((each) => each.types.includes(node.type))?.routes[0];
  // What has `existing`, such as an API, shares only its project with the others.
  if (!firstUse || !inner || !own || existingOf(root, node)) return undefined;
  return readAtPlan(root, node, types, own, inner);
}

/** A data source of these types that the plan reads, and whose `dataRoute` ends where the resource's `route` does. */
export function readAtPlan(
  root: Root,
  resource: Node,
  types: readonly string[],
  route: string,
  dataRoute = route,
): Node | undefined {
  const { graph } = root;
  return graph.uses
    .flatMap((use) =>
      use.module.declarations
        .addressesOfKind("data")
        .filter((address) => types.includes(address.split(".")[1] ?? ""))
        .flatMap((address) => graph.nodeAt(use, address) ?? []),
    )
    .find((data) => isReadAtPlan(root, data) && sharesEnd(root, data, dataRoute, resource, route));
}

function sharesEnd(root: Root, a: Node, routeOfA: string, b: Node, routeOfB: string): boolean {
  return commonEnds(endsOf(root, a, routeOfA), endsOf(root, b, routeOfB)).length > 0;
}

function isReadAtPlan({ plan }: Root, data: Node): boolean {
  const { count, certain } = plan.instancesOf(data);
  const mayDefer = ({ kind, opaque }: Node): boolean => kind === "resource" || opaque;
  return certain && count !== "none" && ![...walk(data, "waitsFor").keys()].some(mayDefer);
}
