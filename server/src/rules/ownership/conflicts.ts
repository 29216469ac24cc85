/** Pairs the instances that set the same object. The work is kept for each row and type, so an edit redoes only its own. */
import type { ConflictRow, OwnerSide } from "../../catalog/kinds/conflict";
import { matcherOf } from "../../catalog/patterns";
import type { Node } from "../../graph/graph";
import { expanderOf } from "../../module/declaration";
import { perHandle, Table } from "../../query/query";
import { isCalledByExample } from "../../resolve/callers";
import type { Body } from "../../syntax/ast";
import { groupedBy } from "../../text/groups";
import { textOf } from "../../text/span";
import type { Root } from "../rule";
import { lacks } from "./differences";
import { policyLacks } from "./iam-policy";
import { blocksAt, elementsAt, type Identity, identityAt, isSame, namesSetIn, partsAt } from "./identity";
import { mayGrantInline } from "./inline-grants";
import { type BlockCopy, copiesOf } from "./instances";
import { restOnPlaceholders } from "./placeholders";
import { existTogether, type Target, targetsOf } from "./targets";

/** Of the instances that share a key, each is compared with so many. */
const MOST_COMPARED = 20;

export interface Party extends Target {
  readonly node: Node;
}

export interface Conflict {
  /** The instance of the row's own type at which it is reported. */
  readonly own: Party;
  /** The owner of the whole, or the first of two of a kind. */
  readonly rival: Party;
  /** Further blocks that have the same rival. */
  readonly others: readonly Node[];
}

export function conflictOf(root: Root, node: Node, row: ConflictRow): Conflict | undefined {
  return conflictsIn(root).get(row).get(node.type).get(node);
}

/** Eager, since an edit to one resource would otherwise disturb the rules of all others of its type. */
const conflictsIn = perHandle(
  (root: Root) =>
    new Table(
      (row: ConflictRow) =>
        new Table((type: string) => byNode(pairsOf(root, row, type)), {
          equals: (a, b) => a.size + b.size === 0,
          isEager: true,
        }),
    ),
);

type Pair = Pick<Conflict, "own" | "rival">;

/** One conflict for each rival block, at the first of its counterparts that the user can edit. */
function byNode(pairs: readonly Pair[]): Map<Node, Conflict> {
  const conflicts = new Map<Node, Conflict>();
  for (const alike of groupedBy(pairs, ({ rival }) => rival.node).values()) {
    const first = alike.find(({ own }) => !own.node.use.downloaded);
    if (!first || conflicts.has(first.own.node)) continue;
    const others = [...new Set(alike.map(({ own }) => own.node))].filter((node) => node !== first.own.node);
    conflicts.set(first.own.node, { ...first, others });
  }
  return conflicts;
}

function pairsOf(root: Root, row: ConflictRow, type: string): Pair[] {
  const { owner } = row;
  const partiesOf = (nodes: readonly Node[], side?: OwnerSide): Party[] =>
    nodes.flatMap((node) => targetsOf(root, node, row, side).map((target) => ({ ...target, node })));
  const nodes = root.graph.resourcesOfType(type);
  const [only, second] = nodes;
  if (!owner && !second && (!only || root.plan.instancesOf(only).count !== "several")) return [];
  const owners = owner ? ownerTypesOf(row, owner, type).flatMap((each) => root.graph.resourcesOfType(each)) : nodes;
  const rivals = partiesOf(owners, owner);
  if (rivals.length === 0) return [];

  const byKey = groupedBy(
    rivals.flatMap((rival) => rival.keys.map((key) => ({ key, rival }))),
    ({ key }) => key,
  );
  const copies = new Map<Node, BlockCopy[]>();
  const copyOf = ({ node, at }: Party): BlockCopy => {
    if (!copies.has(node)) copies.set(node, copiesOf(root.plan, node));
    return copies.get(node)?.[at] as BlockCopy;
  };
  return (owner ? partiesOf(nodes) : rivals).flatMap((own) => {
    const candidates = own.keys.flatMap((key) => {
      const sharing = (byKey.get(key) ?? []).slice(0, MOST_COMPARED).map(({ rival }) => rival);
      return sharing.includes(own) ? sharing.slice(0, sharing.indexOf(own)) : sharing;
    });
    const rival = candidates.find(
      (each) =>
        existTogether(own, each) &&
        !areOptions(own.node, each.node) &&
        !mayAgree(row, copyOf(own), copyOf(each)) &&
        !restOnPlaceholders(own.node, each.node, (name) => namesObject(row, name)),
    );
    return rival ? { own, rival } : [];
  });
}

function ownerTypesOf({ types }: ConflictRow, owner: OwnerSide, type: string): string[] {
  const [start = "", end = ""] = types.find((pattern) => matcherOf([pattern])(type))?.split("*") ?? [];
  return owner.types.map((pattern) => pattern.replace("*", type.slice(start.length, type.length - end.length)));
}

function namesObject({ by, within = [], byAllBut, owner }: ConflictRow, argument: string): boolean {
  return byAllBut ? !byAllBut.includes(argument) : [by, owner?.by, ...within].includes(argument);
}

/** A library offers each under a switch of its own. That its example turns on both is nobody's deployment. */
function areOptions(a: Node, b: Node): boolean {
  const [one, other] = [a, b].map(({ declaration }) => expanderOf(declaration)?.value);
  return a.use === b.use && !!one && !!other && textOf(one) !== textOf(other) && isCalledByExample(a.use);
}

/** Two that ask for the same leave nothing for each other to undo. */
function mayAgree({ owner, by }: ConflictRow, own: BlockCopy, rival: BlockCopy): boolean {
  if (!owner) {
    const names = new Set([own, rival].flatMap(({ declaration }) => namesSetIn(declaration.block)));
    return [...names].every((name) => name === by || isSame(identityAt(own, name), identityAt(rival, name)));
  }
  if (owner.isWhole && owner.argument) {
    const [nested, second] = blocksAt(rival, owner.argument) ?? [];
    if (nested && !second && setsSameAs(own, by, { ...rival, scope: nested.scope }, nested.block)) return true;
    const inline = identityAt(rival, owner.argument);
    // The separate resource may have another name for it.
    return (
      inline.text !== "" && namesSetIn(own.declaration.block).some((name) => isSame(inline, identityAt(own, name)))
    );
  }
  if (owner.grants && owner.argument) return mayGrantInline(rival, owner.argument, own, owner.grants);
  if (owner.repeats) {
    const part = identityAt(own, owner.repeats[1]);
    return part.text !== "" && partsAt(rival, owner.repeats[0]).some((each) => isSame(each, part));
  }
  if (owner.policy) return !policyLacks(rival, owner.policy, own);
  return !!owner.lists && !lacks(elementsAt(rival, owner.lists[0]), identityAt(own, owner.lists[1]));
}

/** A separate resource repeats a nested block, argument for argument. An empty list is as good as none. */
function setsSameAs(own: BlockCopy, by: string | undefined, rival: BlockCopy, nested: Body): boolean {
  const isEmpty = ({ text }: Identity): boolean => text === "" || text === "[]";
  const inline = namesSetIn(nested);
  return (
    inline.length > 0 &&
    [...namesSetIn(own.declaration.block), ...inline].every((name) => {
      const [ours, theirs] = [identityAt(own, name), identityAt(rival, name, nested)];
      return name === by || isSame(ours, theirs) || (isEmpty(ours) && isEmpty(theirs));
    })
  );
}
