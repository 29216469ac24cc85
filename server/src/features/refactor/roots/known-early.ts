/** Whether the target knows an expression while it plans its imports. */
import type { Node } from "../../../graph/graph";
import { type Declaration, repetitionOf } from "../../../module/declaration";
import type { Named } from "../../../resolve/address";
import { namesIn, referencesOf } from "../../../resolve/references";
import type { Expression, Step } from "../../../syntax/ast";
import { attributesWithin, descendantsOf, unwrapped } from "../../../syntax/query";
import type { Edit } from "../../../text/edit";
import { isImpureCall } from "../../../values/functions/hashes";
import type { Move } from "./context";
import { type Cut, holdsState } from "./cut";

export interface Importer {
  readonly move: Move;
  readonly cut: Cut;
  readonly imported: readonly Node[];
  /** What makes the source's text fit the target. */
  readonly edits: readonly Edit[];
}

/** A provider keeps these as the import read them, also where it plans an update. */
const STEADY = new Set(["id", "arn", "name", "bucket", "function_name"]);

/** For expressions of a block of the root. With `count` or `for_each`, that is one of them. */
export function isKnownEarly(
  { move: { graph }, cut: { moved }, imported }: Importer,
  block: Declaration | undefined,
  expressions: readonly Expression[],
): boolean {
  const { declarations } = graph.root.module;
  const repetition = block && repetitionOf(block)?.value;
  const all = expressions.flatMap(descendantsOf);
  const readsSteadyOfEach = all.every((each) => {
    if (each.kind !== "access" || each.base.kind !== "name" || each.base.name !== "each") return true;
    const [first, second] = attributesIn(each.steps);
    return first === "key" || STEADY.has(second ?? "");
  });
  const isSteady = ({ address, steps, access }: Named): boolean => {
    if (!imported.some((node) => node.address === address)) return false;
    const [member] = attributesIn(steps);
    if (member !== undefined) return STEADY.has(member);
    const isCounted = all.some(
      (each) => each.kind === "call" && each.name === "length" && each.arguments[0] === access,
    );
    return isCounted || (repetition !== undefined && unwrapped(repetition) === access && readsSteadyOfEach);
  };
  const pending: Named[] = expressions.flatMap((each) => namesIn(each));
  const seen = new Set<Declaration>();
  if (callsLate(expressions)) return false;
  for (const named of pending) {
    const target = declarations.get(named.address);
    if (!target || target.kind === "ephemeral") return false;
    // A data source that reads a resource is put off until the apply if that resource changes.
    const isSafe = !moved.has(target) || (isSteady(named) && ![...seen].some(({ kind }) => kind === "data"));
    if (!isSafe) return false;
    if (holdsState(target) || target.kind === "variable" || seen.has(target)) continue;
    seen.add(target);
    if (callsLate(attributesWithin(target.block).map(({ value }) => value))) return false;
    pending.push(...referencesOf(target.block));
  }
  return true;
}

function callsLate(expressions: readonly Expression[]): boolean {
  return expressions.flatMap(descendantsOf).some(isImpureCall);
}

function attributesIn(steps: readonly Step[]): string[] {
  return steps.flatMap((step) =>
    step.kind === "attribute" ? step.name : step.kind === "splat" ? attributesIn(step.steps) : [],
  );
}
