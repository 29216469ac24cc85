/** Which `moved` blocks Terraform takes together. It refuses two that share an end, and any that wait for each other. */
import type { ModuleUse } from "../../resolve/module-use";
import { addressOf, isCall, type Path } from "../address";
import type { Version } from "../change";
import { blockPathOf } from "../node-paths";
import { rewritten, selects, type Move as Written } from "../statements";

/** A block, written or proposed, in one use of its module. */
export type Statement = Pick<Written, "within" | "from" | "to" | "isWhole">;

type Side = "from" | "to";

/** A block in a module holds in every use of that module. */
export function statementsFor({ graph }: Version, use: ModuleUse, from: Path, to: Path): Statement[] {
  const isWhole = from.at(-1)?.key === undefined && to.at(-1)?.key === undefined;
  const uses = use.caller ? graph.uses.filter(({ module }) => module.dir === use.module.dir) : [use];
  return uses.map((each) => ({ within: blockPathOf({ use: each, localAddress: "" }).slice(0, -1), from, to, isWhole }));
}

/** One of the others that Terraform would refuse beside it. */
export function conflictOf<Other extends Statement>(ours: Statement, others: readonly Other[]): Other | undefined {
  const shares = (other: Statement, side: Side): boolean => isSameEnd(ours, side, other, side);
  return others.find((other) => shares(other, "from") !== shares(other, "to")) ?? circleThrough(ours, others);
}

export function isSameEnd(a: Statement, ours: Side, b: Statement, theirs: Side): boolean {
  return a.isWhole === b.isWhole && lengthOf(a, ours) === lengthOf(b, theirs) && liesIn(a, ours, b, theirs);
}

/** Whether one end is the other, or a part of it. */
export function liesIn(inner: Statement, ours: Side, outer: Statement, theirs: Side): boolean {
  const [length, ownLength] = [lengthOf(outer, theirs), lengthOf(inner, ours)];
  if (ownLength < length || (ownLength === length && inner.isWhole && !outer.isWhole)) return false;
  for (let at = length - 1; at >= 0; at--) {
    const [a, b] = [partAt(inner, ours, at), partAt(outer, theirs, at)];
    const isAnyKey = at < inner.within.length || at < outer.within.length || (outer.isWhole && at === length - 1);
    if (a?.name !== b?.name || !(isAnyKey || a?.key === b?.key)) return false;
  }
  return true;
}

/** Where the written blocks take what is at this address. */
export function followed(written: readonly Written[], start: Path): Path {
  const made = new Set<Written>();
  for (let path = start; ; ) {
    const next = written.find((move) => !made.has(move) && selects(move, move.from, path) === "yes");
    if (!next) return path;
    made.add(next);
    path = rewritten(next, path, next.from, next.to).path;
  }
}

function circleThrough<Other extends Statement>(ours: Statement, others: readonly Other[]): Other | undefined {
  const reached = new Set(others.filter((other) => waitsFor(ours, other)));
  for (const each of reached) {
    if (waitsFor(each, ours)) return each;
    for (const other of others) if (waitsFor(each, other)) reached.add(other);
  }
  return undefined;
}

/** A move comes after one that brings its object, or what holds it, and after one within what it takes away. */
function waitsFor(a: Statement, b: Statement): boolean {
  if (isSameEnd(a, "from", b, "to")) return true;
  const isInside = (inner: Statement, outer: Statement, theirs: Side): boolean =>
    (["from", "to"] as const).some(
      (ours) => liesIn(inner, ours, outer, theirs) && !isSameEnd(inner, ours, outer, theirs),
    );
  return (isInside(a, b, "to") || isInside(b, a, "from")) && !onlyRekeysCall(a);
}

function onlyRekeysCall({ from, to }: Statement): boolean {
  const [last] = from.slice(-1);
  const isSameCall = last?.name === to.at(-1)?.name && addressOf(from.slice(0, -1)) === addressOf(to.slice(0, -1));
  return !!last && isCall(last) && isSameCall;
}

function lengthOf(statement: Statement, side: Side): number {
  return statement.within.length + statement[side].length;
}

function partAt(statement: Statement, side: Side, at: number): Path[number] | undefined {
  return statement.within[at] ?? statement[side][at - statement.within.length];
}
