import { conditionOf } from "../../catalog/conditions";
import type { Owner, OwnerRow } from "../../catalog/kinds/owner";
import { mayBeIgnored } from "../../changes/lifecycle";
import type { Node } from "../../graph/graph";
import { nameOf } from "../../graph/reasons";
import { readByRepeater } from "../../graph/repeaters";
import { argumentValuesAt } from "../../layers/argument-values";
import { meets } from "../../layers/matching-rows";
import { readersOf } from "../../layers/reads";
import { listed } from "../../messages/listed";
import { fromRow, type Message, say, sentences } from "../../messages/say";
import { isPublished } from "../../resolve/callers";
import { isLegacy } from "../../resolve/legacy";
import { attributesWithin, literalOf, nameSpanOf } from "../../syntax/query";
import { textOf } from "../../text/span";
import { titled } from "../fix-title";
import type { BlockRule, Report, Root } from "../rule";
import { noteOnUnusedCode } from "../unused-code";
import { ignoredFormOf, ignoring } from "./ignored-changes";
import { holdsInEveryInstance, isNullInSome, mayBeSet } from "./instance-settings";
import { originsOf, writtenAt } from "./origins";
import { commonEnds, configurationOf, endsOf, resourcesAt } from "./route-ends";

/** The first sentence, by who changes the argument and whether the block sets it. */
const RESETS = {
  autoscaler: { set: "runtime-config-drift.resets", unset: "runtime-config-drift.resets-to-default" },
  resource: { set: "runtime-config-drift.resource-resets", unset: "runtime-config-drift.resource-resets-to-default" },
  outside: { set: "runtime-config-drift.outside-resets", unset: "runtime-config-drift.outside-resets-to-default" },
} as const;

export const runtimeConfigDrift: BlockRule = {
  code: "runtime-config-drift",
  severity: "warning",
  summary: say("runtime-config-drift.summary"),
  scope: "block",
  appliesTo: ({ kind, type, block }, _, catalog) =>
    kind === "resource" && !block.broken && catalog.rowsFor("owner", type).length > 0,

  *check(node, root) {
    const { block, type } = node.declaration;
    const reported = new Set<string>();
    for (const row of root.catalog.rowsFor("owner", type)) {
      if (reported.has(row.argument) || mayBeIgnored(block, row.argument)) continue;
      const owners = row.owner ? candidatesFor(root, row.owner) : [];
      if ((row.owner && owners.length === 0) || !root.plan.mayHaveInstances(node)) continue;
      if (!row.hasDefault && !mayBeSet(root, node, row.argument)) continue;
      // The instances that leave it out may be just those that have an owner.
      if (!row.hasDefault && row.owner && isNullInSome(root, node, row.argument)) continue;
      const cause = causeOf(root, row, owners, node);
      if (!cause || isLegacy(node.use) || isOffSwitch(root, node, row.argument)) continue;
      reported.add(row.argument);
      const report = reportOn(row, node, cause === node ? undefined : cause);
      const other = otherUsesOf(root, node).find((each) => !causeOf(root, row, owners, each));
      const argument = ignoredFormOf(row.argument);
      const caveat = other
        ? say("runtime-config-drift.other-call", { argument, address: other.address })
        : (noteOnUnusedCode(root, node.use) ?? noteOnOptionalOwner(node, cause, argument));
      const names = environmentsWithoutCause(root, row, node);
      const frozen =
        names.length > 0 && say("runtime-config-drift.other-environment", { argument, names: listed(names) });
      const doubt = caveat || frozen;
      yield { ...report, message: sentences(report.message, doubt), ...(doubt && { severity: "info" }) };
    }
  },
};

/** The owner that changes the argument, or the resource itself where the row names none. Nothing if it stays as it is. */
function causeOf(
  root: Root,
  { argument, when, bounds, owner }: OwnerRow,
  owners: readonly Node[],
  node: Node,
): Node | undefined {
  if (!holdsInEveryInstance(root, node, when) || isPinned(root, bounds, [node])) return undefined;
  if (!owner) return node;
  return owners.find(
    (each) =>
      isLinked(root, owner, each, node) &&
      !isPinned(root, owner.bounds, [each, node]) &&
      !(owner.sets && areEqual(root, [each, owner.sets], [node, argument])),
  );
}

/** As in `var.paused ? 0 : 2`, which `ignore_changes` would disconnect. */
function isOffSwitch({ graph }: Root, { use, declaration }: Node, path: string): boolean {
  return writtenAt(declaration.block, path)
    .flatMap((each) => originsOf(graph, use, each))
    .flatMap(({ expression }) => (expression.kind === "conditional" ? [expression.whenTrue, expression.whenFalse] : []))
    .some((branch) => literalOf(branch) === 0);
}

/** A published module's callers may switch the owner off and keep the resource. */
function noteOnOptionalOwner(node: Node, owner: Node, argument: string): Message | undefined {
  if (owner.use !== node.use || !isPublished(node.use)) return undefined;
  const own = inputsDecidingInstances(node);
  const input = inputsDecidingInstances(owner).find((each) => !own.includes(each));
  return input && say("runtime-config-drift.other-caller", { argument, input: input.localAddress });
}

function inputsDecidingInstances(node: Node): Node[] {
  return readByRepeater(node).filter(({ kind, use }) => kind === "variable" && use === node.use);
}

/** In all instances. Values that are out of sight must be written as the same reference. */
function areEqual(root: Root, one: [Node, string], other: [Node, string]): boolean {
  const values = [one, other].flatMap((each) => argumentValuesAt(...each, root));
  return new Set(values).size === 1 && overlap(root, one, other);
}

/** The root's other environments that create the resource, and in which nothing else changes the argument. */
function environmentsWithoutCause(root: Root, row: OwnerRow, node: Node): string[] {
  const lacksCause = (each: Root): boolean =>
    each.plan.mayHaveInstances(node) && !causeOf(each, row, row.owner ? candidatesFor(each, row.owner) : [], node);
  return root.environment
    ? root.environments.filter(lacksCause).flatMap(({ environment }) => environment?.name ?? [])
    : [];
}

/** The same resource in the other calls of its module, for which `ignore_changes` would hold too. */
function otherUsesOf({ graph, plan }: Root, node: Node): Node[] {
  return graph
    .resourcesOfType(node.type)
    .filter(({ use, localAddress }) => use.module === node.use.module && localAddress === node.localAddress)
    .filter((each) => each !== node && plan.mayHaveInstances(each));
}

function candidatesFor(root: Root, { types, when, unless, through }: Owner): Node[] {
  return types
    .flatMap((type) => root.graph.resourcesOfType(type))
    .filter((each) => isSwitchedOn(root, each, unless) && meets(each, when, root))
    .filter((each) => !through || hasActivePolicy(root, each, through));
}

/** Where no policy reads the owner, they may be written elsewhere. */
function hasActivePolicy(root: Root, owner: Node, { types, unless }: NonNullable<Owner["through"]>): boolean {
  const policies = readersOf(owner, "").filter(({ type }) => types.includes(type));
  return policies.length === 0 || policies.some((each) => isSwitchedOn(root, each, unless));
}

function isSwitchedOn(root: Root, node: Node, unless: Owner["unless"] = []): boolean {
  const lists = unless.every((each) => typeof each === "string") ? [unless] : unless;
  return root.plan.mayHaveInstances(node) && !lists.some((list) => switchesOff(root, node, list));
}

/** A value must fit in every instance and step: a schedule that stops a group at night has a twin that starts it. */
function switchesOff(root: Root, node: Node, conditions: readonly string[]): boolean {
  const onValues = conditions.filter((each) => conditionOf(each).kind === "equals");
  return conditions.length > 0 && meets(node, conditions, root) && holdsInEveryInstance(root, node, onValues);
}

function isLinked(root: Root, { link, name = "name", within }: Owner, owner: Node, node: Node): boolean {
  const read = resourcesAt(root, owner, link, [node.type]);
  if (read.length > 0 || owner.use !== node.use) return read.includes(node);
  if (within) return isInSame(root, within, owner, node) && overlap(root, [owner, link], [node, name]);
  const names = argumentValuesAt(node, name, root);
  return argumentValuesAt(owner, link, root).some((id) => id !== undefined && names.includes(id.split("/").at(-1)));
}

function isInSame(root: Root, path: string, a: Node, b: Node): boolean {
  const isUnset = [a, b].every((each) => argumentValuesAt(each, path, root).length === 0);
  return isUnset ? configurationOf(a) === configurationOf(b) : overlap(root, [a, path], [b, path]);
}

/** Two arguments have the same value, or are written as the same reference. */
function overlap(root: Root, one: [Node, string], other: [Node, string]): boolean {
  return commonEnds(endsOf(root, ...one), endsOf(root, ...other)).length > 0;
}

/**
 * The minimum equals the maximum, so nothing scales. A schedule may set other bounds than its group, so those of all
 * the nodes are checked.
 */
function isPinned(root: Root, bounds: Owner["bounds"], nodes: readonly Node[]): boolean {
  const sides = (bounds ?? []).map((paths) =>
    nodes.flatMap((node) => {
      const path = paths.split(",").find((each) => argumentValuesAt(node, each, root).length > 0);
      return path === undefined ? [] : { node, path };
    }),
  );
  if (!bounds || sides.some(({ length }) => length === 0)) return false;
  const values = sides.flat().flatMap(({ node, path }) => argumentValuesAt(node, path, root));
  const origins = sides.flat().flatMap(({ node, path }) => originsAt(root, node, path));
  return [values, origins].some((all) => all[0] !== undefined && new Set(all).size === 1);
}

/** Where each value is first written. Two that are out of sight are equal if that is the same. */
function originsAt({ graph }: Root, { use, declaration }: Node, path: string): (string | undefined)[] {
  const origins = writtenAt(declaration.block, path).flatMap((each) => originsOf(graph, use, each).slice(-1));
  return origins.length > 0 ? origins.map((each) => `${each.use.prefix} ${textOf(each.expression)}`) : [undefined];
}

function reportOn(row: OwnerRow, { use, declaration }: Node, owner: Node | undefined): Report {
  const argument = ignoredFormOf(row.argument);
  const { address, block, overrides } = declaration;
  const written = writtenAt(block, row.argument);
  const attribute = attributesWithin(block).find(({ value }) => value === written[0]);
  const name = owner ? nameOf(owner, use) : "";
  const by = row.bounds || row.owner?.bounds ? "autoscaler" : owner ? "resource" : "outside";
  const fix = {
    ...titled("fix.ignore-changes", { argument }),
    review: say("runtime-config-drift.review", { argument, address }),
    // Offered only if every caller has an autoscaler. Any other could no longer change the value at all.
    basis: argument,
    edits: () => ignoring(block, argument),
  };
  return {
    use,
    span: attribute ? nameSpanOf(attribute) : block.header,
    message: sentences(
      row.isRefused
        ? say("runtime-config-drift.refused", { argument, address })
        : say(RESETS[by][attribute ? "set" : "unset"], { argument, address, owner: name }),
      row.why !== undefined && fromRow(row.why),
      say("runtime-config-drift.ignore", { argument }),
    ),
    harmToOthers: say("runtime-config-drift.other-root", { argument, address }),
    related: owner
      ? [
          {
            span: owner.declaration.block.header,
            message:
              by === "autoscaler"
                ? say("runtime-config-drift.scaler-here", { scaler: name })
                : say("runtime-config-drift.owner-here", { owner: name }),
          },
        ]
      : [],
    // `[0]` would cover only the first of several nested blocks.
    fixes: overrides.length === 0 && written.length <= 1 ? [fix] : [],
  };
}
