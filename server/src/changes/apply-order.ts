/**
 * The order in which an apply takes its steps, as far as a loop through a destruction can run.
 *
 * With B depending on A, in the state or in the present text:
 * - A is destroyed, created or updated only after B is destroyed;
 * - B is created or updated only after A is destroyed, and a replacement after its own old object is;
 * - `create_before_destroy` turns round each wait of a creation or an update for that destruction.
 *
 * Forgetting an object is ordered like destroying it, and never has `create_before_destroy`.
 * The instances of one block that share an action are one step, since the state records dependencies by block.
 */
import { componentsFrom } from "../graph/components";
import type { Graph, Node } from "../graph/graph";
import { groupedBy } from "../text/groups";
import { byIdentity } from "../text/memo";
import { blockAddressOf } from "./address";
import type { Change } from "./change";
import { providerNodeAt, providersOf } from "./deployed-provider";
import { nodeAtPath } from "./node-paths";
import { awaitedFrom, dependenciesAmong, type Order, ordersOf } from "./relatives";

export interface Step {
  readonly does: "create" | "update" | "destroy";
  readonly changes: readonly [Change, ...Change[]];
  /** The address of its block. */
  readonly block: string;
  /** Only of a destruction. */
  readonly order: Order | undefined;
}

/** A node of the present graph stands for the evaluation of its block. */
export type Vertex = Step | Node;

export interface Wait {
  readonly from: Vertex;
  readonly to: Vertex;
  /**
   * `dependent`: `to` destroys what depends on `from`. `dependency`: `to` destroys what `from` depends on.
   * `created-first` is one of those, or a `replacement`, turned round.
   */
  readonly why: "reference" | "provider" | "replacement" | "dependent" | "dependency" | "created-first";
}

export function isStep(vertex: Vertex): vertex is Step {
  return "does" in vertex;
}

export interface ApplyOrder {
  readonly destructions: readonly Step[];
  waitsOf(vertex: Vertex): readonly Wait[];
}

/** Nothing where it is plain that there is no loop. */
export function applyOrderOf(graph: Graph, changes: readonly Change[]): ApplyOrder | undefined {
  const steps = stepsOf(changes);
  const applied = groupedBy(
    steps.filter(({ does }) => does !== "destroy"),
    ({ block }) => block,
  );
  const providerOf = byIdentity((step: Step) => providerIn(graph, step));
  if (!mayLoop(steps, (step) => providerOf(step).node)) return undefined;
  const waitsAmong = (waits: readonly Wait[]): ApplyOrder["waitsOf"] => {
    const byStep = groupedBy(waits, ({ from }) => from);
    return (from) => {
      const to = (why: Wait["why"], all: readonly Vertex[]): Wait[] => all.map((each) => ({ from, to: each, why }));
      if (!isStep(from)) return to("reference", [...(applied.get(from.address) ?? []), ...awaitedFrom(from)]);
      const { node } = providerOf(from);
      const own =
        from.does === "destroy"
          ? to("provider", node ? [node] : [])
          : to("reference", awaitedFrom(from.changes[0].after?.node as Node));
      return [...(byStep.get(from) ?? []), ...own];
    };
  };

  const waits = waitsForDestructions(steps);
  // Terraform gives up a wait for a dependent under another provider, rather than close a loop with it.
  const isOptional = ({ from, to, why }: Wait): boolean =>
    why === "dependent" && providerOf(from as Step).key !== providerOf(to as Step).key;
  const onLoops = waits.some(isOptional) ? loopsIn(steps, waitsAmong(waits)) : new Map<Vertex, Vertex[]>();
  const givenUp = groupedBy(
    waits.filter(
      (wait) => isOptional(wait) && onLoops.has(wait.from) && onLoops.get(wait.from) === onLoops.get(wait.to),
    ),
    ({ from }) => from,
  );
  // With it goes any other reason for the same wait.
  const kept = waits.filter(({ from, to }) => !givenUp.get(from)?.some((each) => each.to === to));
  return { destructions: steps.filter(({ does }) => does === "destroy"), waitsOf: waitsAmong(kept.map(turned)) };
}

/** For each vertex on a loop, all that share loops with it. */
export function loopsIn(starts: readonly Vertex[], waitsOf: ApplyOrder["waitsOf"]): Map<Vertex, Vertex[]> {
  const components = componentsFrom(starts, (vertex) => waitsOf(vertex).map(({ to }) => to));
  return new Map(components.flatMap((members) => (members.length > 1 ? members.map((each) => [each, members]) : [])));
}

function stepsOf(changes: readonly Change[]): Step[] {
  const acting = changes.filter(
    ({ action, after, before }) =>
      ["create", "update", "replace", "destroy", "forget"].includes(action) &&
      (after ?? before)?.node.kind === "resource",
  );
  const keyOf = ({ action, path, before }: Change): string =>
    `${action} ${blockAddressOf(path)} ${before?.node.address}`;
  const groups = [...groupedBy(acting, keyOf).values()] as unknown as Step["changes"][];
  // What is only destroyed goes by the state's record, and what is replaced by the present text.
  const decidingNode = ({ action, before, after }: Change): Node | undefined =>
    action === "destroy" ? before?.node : action === "replace" ? after?.node : undefined;
  const orders = ordersOf(groups.flatMap(([first]) => decidingNode(first) ?? []));
  return groups.flatMap((changes): Step[] => {
    const [first] = changes;
    const [node, common] = [decidingNode(first), { changes, block: blockAddressOf(first.path), order: undefined }];
    const does = first.action === "update" ? "update" : "create";
    return [
      ...(first.after ? [{ ...common, does } as const] : []),
      ...(first.action === "forget" ? [{ ...common, does: "destroy" } as const] : []),
      ...(node ? [{ ...common, does: "destroy", order: orders.get(node) } as const] : []),
    ];
  });
}

function nodesOf({ changes: [{ before, after }] }: Step): Node[] {
  return [before, after].flatMap((each) => each?.node ?? []);
}

/**
 * Destructions alone follow the state's dependencies, which have no loop. So one needs a new dependency between two of
 * them, or a way from a destruction back to a creation: through a provider, or through a dependent that alone is created
 * first. Telling that takes one pass, where the waits themselves grow by the square of a chain's length.
 */
function mayLoop(steps: readonly Step[], providerOf: (step: Step) => Node | undefined): boolean {
  const destructions = steps.filter(({ does }) => does === "destroy");
  const blocksOf = (some: readonly Step[]): string[] => some.map(({ block }) => block);
  const dependOnAny = (nodes: readonly Node[], wanted: readonly Step[]): boolean =>
    nodes.some(dependenciesAmong(nodes, blocksOf(wanted)).hasAny);
  const createdFirst = destructions.filter(({ order }) => order?.createdFirstBy);
  const destroyedFirst = destructions.filter(({ order }) => !order?.createdFirstBy);
  if (dependOnAny(createdFirst.flatMap(nodesOf), destroyedFirst)) return true;
  if (dependOnAny([...new Set(destructions.flatMap((step) => providerOf(step) ?? []))], steps)) return true;
  const { grow } = dependenciesAmong(destructions.flatMap(nodesOf), blocksOf(destructions));
  return destructions.some(({ changes: [{ before, after }] }) => before && after && grow(before.node, after.node));
}

function waitsForDestructions(steps: readonly Step[]): Wait[] {
  const byBlock = groupedBy(steps, ({ block }) => block);
  const dependencies = dependenciesAmong(steps.flatMap(nodesOf), [...byBlock.keys()]);
  return steps.flatMap((step) => {
    const blocks = new Set(nodesOf(step).flatMap(dependencies.of));
    const others = [...blocks].flatMap((block) => (block === step.block ? [] : (byBlock.get(block) ?? [])));
    if (step.does === "destroy") return others.map((from): Wait => ({ from, to: step, why: "dependent" }));
    const own = byBlock.get(step.block)?.filter(({ changes }) => changes === step.changes) ?? [];
    return [...own, ...others].flatMap((to): Wait[] =>
      to.does === "destroy" ? [{ from: step, to, why: own.includes(to) ? "replacement" : "dependency" }] : [],
    );
  });
}

function turned(wait: Wait): Wait {
  const [from, to] = [wait.from as Step, wait.to as Step];
  return from.does !== "destroy" && to.order?.createdFirstBy ? { from: to, to: from, why: "created-first" } : wait;
}

function providerIn(graph: Graph, { changes: [{ path, before }] }: Step): { key: string; node: Node | undefined } {
  const [address] = providersOf(nodeAtPath(graph, path) ?? (before?.node as Node));
  return {
    key: `${address?.use.prefix} ${address?.source} ${address?.alias}`,
    node: address && providerNodeAt(graph, address),
  };
}
