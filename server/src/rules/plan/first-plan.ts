/** Whether a plan that fails from an empty state is still to come. A stack that is deployed has got past it. */
import { isKnownOnceDeployed } from "../../changes/known-at-plan";
import { predictionOf } from "../../changes/predict";
import type { Node } from "../../graph/graph";
import { type Declaration, repetitionOf } from "../../module/declaration";
import { keepsState } from "../../module/module";
import { namedBy } from "../../resolve/address";
import { callersOf } from "../../resolve/module-tree";
import { descendantsOf } from "../../syntax/query";
import { unknownArguments } from "../../values/walk/deferral";
import { answerIn } from "../all-environments";
import type { Root } from "../rule";

/** It has a base, or says where its state is kept or in which environments it runs. */
export function mayBeDeployed({ base, unit, environments, graph }: Root): boolean {
  const { module } = graph.root;
  return !!base || !!unit || environments.length > 0 || module.isRunByTerragrunt || keepsState(module);
}

/** The change from the base creates or replaces what the provider is configured from. */
export function isUnknownOnceDeployed(root: Root, { use, declaration }: Node): boolean {
  if (!root.base) return false;
  const known = answerIn(root, (asked) =>
    isKnownOnceDeployed(asked, use, ({ evaluation, scope }) =>
      evaluation.cell(() => [...unknownArguments(declaration.block, scope)], []).get().length > 0 ? "unknown" : [],
    ),
  );
  return known === "no";
}

/** What the change only replaces or renames is still there during the plan. */
export function isNewInChange(root: Root, node: Node): boolean {
  return answerIn(root, (asked) => {
    const changes = (asked.base && predictionOf(asked)?.changes) ?? [];
    return (
      changes.some(({ action, certain, after }) => action === "create" && certain && after?.node === node) &&
      !changes.some(({ action, before }) => action === "destroy" && before?.node.type === node.type)
    );
  });
}

/** A variable turns it or its module off, so that a first apply can leave it out. */
export function isSwitched({ use, declaration }: Node): boolean {
  return [declaration, ...callersOf(use).map(({ call }) => call)].some(hasSwitch);
}

function hasSwitch(declaration: Declaration): boolean {
  const value = repetitionOf(declaration)?.value;
  return (value ? descendantsOf(value) : [])
    .flatMap((each) => (each.kind === "conditional" || each.kind === "for" ? (each.condition ?? []) : []))
    .flatMap(descendantsOf)
    .some((each) => ["variable", "local"].includes(namedBy(each)?.kind ?? ""));
}
