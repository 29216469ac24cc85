/** The resources that a move takes along, and whether each gets into another state unharmed. */

import type { RowOf } from "../../../catalog/kinds/index";
import { isIgnoredWhole } from "../../../changes/lifecycle";
import type { Edge, Node } from "../../../graph/graph";
import { isAbsent } from "../../../layers/context";
import { meets } from "../../../layers/matching-rows";
import { listed } from "../../../messages/listed";
import { say } from "../../../messages/say";
import type { Declaration } from "../../../module/declaration";
import { isComplete } from "../../../module/module";
import { usesWithin } from "../../../resolve/module-tree";
import { isEmpty, providersIn } from "../../../resolve/providers";
import { ignoredFormOf } from "../../../rules/advice/ignored-changes";
import type { Root } from "../../../rules/rule";
import { attributeOf, blocksOf } from "../../../syntax/query";
import { groupedBy } from "../../../text/groups";
import { Refusal } from "../../names/refusal";
import type { Move } from "./context";
import { gainsSensitivity } from "./sensitive-arguments";
import { twinIn } from "./twin";
import { isAsImported, isSet } from "./unread-arguments";
import { isEcho, isRead, isTrigger, memberReadBy, reviewReaders } from "./updated-reads";

export interface Takeover {
  readonly imported: readonly Node[];
  /** They have no import. The source forgets them, and the target creates them. */
  readonly createdAgain: readonly Node[];
  /** The first apply updates them: the import leaves out an argument, or does not mark it as sensitive. */
  readonly updated: readonly Node[];
}

/** Throws a `Refusal` where an object would be replaced, lose a value, or be left without an owner. */
export function takeoverOf(move: Move, moved: Iterable<Declaration>): Takeover {
  const roots = move.deployments.map(({ from }) => from);
  const [first] = roots as [Root];
  const nodes = [...moved]
    .flatMap((each) => resourcesIn(first, each))
    .filter((node) => !roots.every((root) => isAbsent(twinIn(root, node), root)));
  const rowOf = (node: Node): ImportRow | undefined => importRowOf(roots, node);
  for (const node of nodes) {
    const refusal = whyNotMovable(roots, node);
    if (refusal) throw refusal;
  }
  const createdAgain = nodes.filter((node) => rowOf(node)?.without);
  const imported = nodes.filter((node) => !createdAgain.includes(node));
  const updated = nodes.filter((node) => updatedIn(roots, node).length > 0);
  const unknown = [...new Set(nodes.filter((node) => !rowOf(node)).map(({ declaration }) => declaration.type))];
  const addresses = (some: readonly Node[]): { addresses: string; count: number } => {
    return {
      addresses: listed(
        some.map(({ address }) => address),
        10,
      ),
      count: some.length,
    };
  };
  const provisioned = createdAgain.filter(({ declaration }) => blocksOf(declaration.block, "provisioner").length > 0);
  move.reviews.push(
    ...(unknown.length > 0 ? [say("roots.import.unknown-types", { types: listed(unknown, 10) })] : []),
    ...(createdAgain.length > 0
      ? [say("roots.import.created-again", { ...move.names, ...addresses(createdAgain) })]
      : []),
    ...(provisioned.length > 0 ? [say("roots.import.provisioned-again", addresses(provisioned))] : []),
    ...nodes.flatMap((node) => {
      const names = lostBy(roots, node);
      const whole = node.awaitedBy.find((edge) => isRead(edge) && memberReadBy(edge) === undefined);
      return whole && names.length > 0
        ? say("roots.import.perhaps-lost", { address: node.address, names: listed(names), reader: whole.from.address })
        : [];
    }),
    ...[...groupedBy(updated, (node) => listed(updatedIn(roots, node)))].map(([names, alike]) =>
      say("roots.import.updated", { names, ...addresses(alike) }),
    ),
    ...updated.flatMap((node) => reviewReaders(first, node, updatedIn(roots, node), imported)),
  );
  const marksOnUpdate = (move.target ?? move.source).dialect !== "opentofu";
  const isUpdated = (node: Node): boolean => updated.includes(node) || (marksOnUpdate && gainsSensitivity(roots, node));
  return { imported, createdAgain, updated: imported.filter(isUpdated) };
}

type ImportRow = RowOf<"import">;

/** The managed resources of a block of the root: itself, or all that a call holds. */
export function resourcesIn({ graph }: Root, { kind, name, address }: Declaration): Node[] {
  if (kind !== "module") return [graph.nodeAt(graph.root, address) ?? []].flat();
  const child = graph.root.child(name);
  const uses = child ? usesWithin(child) : [];
  const nodes = uses.flatMap((use) => graph.nodesIn(use));
  const hidden = child
    ? (nodes.find(({ opaque }) => opaque)?.declaration.address ??
      uses.find(({ module }) => !isComplete(module))?.caller?.address)
    : address;
  if (hidden) throw new Refusal(say("roots.module-out-of-sight", { address: hidden }));
  if (uses.some(({ module }) => !providersIn(module).every(isEmpty)))
    throw new Refusal(say("roots.module-has-provider", { address }));
  return nodes.filter((node) => node.kind === "resource");
}

export function whyNotMovable(roots: readonly Root[], node: Node): Refusal | undefined {
  const { address, declaration } = node;
  const row = importRowOf(roots, node);
  if (row?.without === "loses-data" || row?.without === "unsupported")
    return new Refusal(say(`roots.import.${row.without}`, { address }));
  const replacing = [
    ...setAmong(roots, node, row?.replaces),
    ...(row?.empties ?? []).filter((name) => !isIgnoredWhole(node.declaration, name)),
  ];
  if (replacing.length > 0)
    return new Refusal(say("roots.import.replaces", { address, names: listed(replacing.map(ignoredFormOf)) }));
  for (const name of lostBy(roots, node)) {
    const reader = node.awaitedBy.find((edge) => holds(node, memberReadBy(edge), name))?.from.address;
    if (reader) return new Refusal(say("roots.import.lost", { address, name, reader }));
  }
  const readsResult = ({ kind, reference }: Edge): boolean =>
    kind === "reference" && !(reference?.member !== undefined && attributeOf(declaration.block, reference.member));
  const isChanged = row?.without !== undefined || updatedIn(roots, node).length > 0;
  const edge = isChanged
    ? node.awaitedBy.find((each) => isTrigger(each) || (row?.without && readsResult(each)))
    : undefined;
  return (
    edge &&
    new Refusal(
      say(isTrigger(edge) ? "roots.import.triggers" : "roots.import.read", { address, reader: edge.from.address }),
    )
  );
}

/** The arguments that the first apply after the import updates in place. */
function updatedIn(roots: readonly Root[], node: Node): string[] {
  const { updates, defaults = [] } = importRowOf(roots, node) ?? {};
  const differing = defaults.filter(
    (name) => !isIgnoredWhole(node.declaration, name) && !isAsImported(roots, node, name),
  );
  return [...setAmong(roots, node, updates), ...differing];
}

function importRowOf(roots: readonly Root[], node: Node): ImportRow | undefined {
  const [{ catalog }] = roots as [Root];
  const { type } = node.declaration;
  const row = catalog
    .rowsFor("import", type)
    .find(({ when }) => roots.some((root) => meets(twinIn(root, node), when, root)));
  const lacksImport = catalog.rowsFor("no-import", type).length > 0;
  return row ?? (lacksImport ? { kind: "import", types: [type], without: "unsupported" } : undefined);
}

/** The arguments that neither the import nor, under `ignore_changes`, any later apply brings into the new state. */
function lostBy(roots: readonly Root[], node: Node): string[] {
  const { replaces, updates, defaults, empties } = importRowOf(roots, node) ?? {};
  return [replaces, updates, defaults, empties]
    .flatMap((names) => names ?? [])
    .filter((name) => isIgnoredWhole(node.declaration, name) && isSet(roots, node, name));
}

/** Whether an attribute is that argument, or repeats it. */
function holds(node: Node, attribute: string | undefined, name: string): boolean {
  return attribute === name || isEcho(node, attribute, [name]);
}

/** Those of the arguments that some deployment sets, and that `ignore_changes` does not cover. */
function setAmong(roots: readonly Root[], node: Node, names: readonly string[] = []): string[] {
  return names.filter((name) => !isIgnoredWhole(node.declaration, name) && isSet(roots, node, name));
}
