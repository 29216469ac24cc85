/** A call or resource whose instances read their parents, as groups and subgroups do. */
import { commentsIn } from "../../edits/comments";
import { parseSnippet } from "../../edits/snippet";
import type { Edge, Node } from "../../graph/graph";
import { say } from "../../messages/say";
import { repetitionOf } from "../../module/declaration";
import { isComplete } from "../../module/module";
import { type Reference, referencesOf } from "../../resolve/references";
import type { Expression } from "../../syntax/ast";
import { descendantsOf } from "../../syntax/query";
import { contains, isJson, textOf } from "../../text/span";
import type { ModuleInstance } from "../../values/walk/module-instance";
import { titledFor } from "../fix-title";
import type { Fix, Root } from "../rule";
import { levelEdits, type ParentRead } from "./hierarchy-levels";

const MOST_LEVELS = 12;

export function hierarchyFix({ graph, plan }: Root, cycleEdges: readonly Edge[]): Fix | undefined {
  const node = cycleEdges.find(
    ({ to, reference }) => reference && referencesOf(to.declaration.block).includes(reference),
  )?.to;
  if (!node || !isSplittable(node)) return undefined;
  const { use, declaration } = node;
  const own = referencesOf(declaration.block).filter(({ address }) => address === declaration.address);
  const isReadElsewhere = cycleEdges.some(
    ({ reference }) => reference?.address === declaration.address && !own.includes(reference),
  );
  const reads = own.map(parentReadOf).filter((read) => read !== undefined);
  const [first] = reads;
  if (!first || isReadElsewhere || reads.length < own.length) return undefined;
  if (
    reads.some(({ parent, guard }) => parent !== first.parent || own.filter((each) => contains(guard, each)).length > 1)
  )
    return undefined;

  const found: (ReadonlyMap<string, number> | undefined)[] = [];
  for (const each of graph.uses.filter(({ module }) => module === use.module))
    plan.search(each, (instance) => void found.push(depthsIn(instance, node, first.parent)));
  const depths = found.filter((each) => each !== undefined);
  if (depths.length === 0 || depths.length < found.length) return undefined;
  const levels = depths.flatMap((each) => [...each.values()]).reduce((most, depth) => Math.max(most, depth + 1), 2);
  const edits = levelEdits(use, declaration, reads, levels, depths.length === 1 ? depths[0] : undefined);
  return (
    edits && {
      ...titledFor(declaration.address, "fix.split-levels", { address: declaration.address, levels }),
      review: say("cycle.review-levels", { levels }),
      basis: String(levels),
      edits,
    }
  );
}

function isSplittable({ kind, use, declaration }: Node): boolean {
  return (
    (kind === "resource" || kind === "module-end") &&
    repetitionOf(declaration)?.name === "for_each" &&
    !use.downloaded &&
    isComplete(use.module) &&
    !isJson(declaration.block) &&
    declaration.overrides.length === 0
  );
}

/**
 * Recognises a read of the parent, written as `has_parent ? own[parent].id : other` or `try(own[parent].id, other)`.
 */
function parentReadOf(reference: Reference): ParentRead | undefined {
  const [step] = reference.steps;
  if (step?.kind !== "index" || reference.entry || reference.path[0] === "for_each") return undefined;
  const key = textOf(step.key);
  const guards = descendantsOf(reference.attribute.value).filter((each) => contains(each, reference) && isGuard(each));
  const [guard] = guards;
  if (!guard || guards.length > 1 || commentsIn(guard).length > 0) return undefined;
  if (guard.kind === "conditional") {
    const { condition, whenTrue, whenFalse } = guard;
    if (contains(condition, reference)) return undefined;
    const isFirst = contains(whenTrue, reference);
    const parent = `${textOf(condition)} ? ${isFirst ? `${key} : ""` : `"" : ${key}`}`;
    const [below, top] = isFirst ? [whenTrue, whenFalse] : [whenFalse, whenTrue];
    return { reference, guard, parent, below, top };
  }
  const [below, top, more] = guard.kind === "call" ? guard.arguments : [];
  const parent = `try(coalesce(${key}, ""), "")`;
  return below && top && !more && contains(below, reference) ? { reference, guard, parent, below, top } : undefined;
}

function isGuard(expression: Expression): boolean {
  return expression.kind === "conditional" || (expression.kind === "call" && /^(?:try|can)$/.test(expression.name));
}

/**
 * The depth of each key, where the top is 0. Nothing where a parent is out of sight, is missing, or is its own
 * ancestor.
 */
function depthsIn(instance: ModuleInstance, { declaration }: Node, parent: string): Map<string, number> | undefined {
  const { members } = instance.expansionOf(declaration);
  if (!members) return undefined;
  const scopes = instance.scopesOf(declaration);
  const parents = new Map(
    members.map(({ key }, at) => {
      const value = instance.valueOf(parseSnippet(parent), scopes[at]);
      return [String(key), value.kind === "string" && !value.marks ? value.value : undefined];
    }),
  );
  const depths = new Map<string, number>();
  for (const key of parents.keys()) {
    let depth = 0;
    for (let above = parents.get(key); above !== ""; above = parents.get(above))
      if (above === undefined || ++depth >= MOST_LEVELS) return undefined;
    depths.set(key, depth);
  }
  return depths;
}
