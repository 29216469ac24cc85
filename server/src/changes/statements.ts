/** The `moved` and `removed` blocks of a root and its modules, and where they take an address. */
import type { Graph } from "../graph/graph";
import { query } from "../query/query";
import { endpointOf } from "../resolve/address";
import type { ModuleUse } from "../resolve/module-use";
import { unquoted } from "../resolve/references";
import type { Block } from "../syntax/ast";
import { attributeOf, literalOf } from "../syntax/query";
import { identityOf, isCall, isUnseenKeys, type Key, mayBeSameKey, type Path, withLastKey } from "./address";
import { lifecycleArgument } from "./lifecycle";
import { blockPathOf } from "./node-paths";

export interface Statement {
  readonly block: Block;
  readonly use: ModuleUse;
  /** The calls that lead to its module. It holds in every instance of them. */
  readonly within: Path;
  readonly from: Path;
}

export interface Move extends Statement {
  readonly to: Path;
  /** Neither end has a key, so it takes all instances along with theirs. */
  readonly isWhole: boolean;
  /** Equal for the same move in another version. */
  readonly identity: string;
}

export interface Removal extends Statement {
  readonly destroys: boolean;
}

const AS_STATEMENTS = {
  equals: (a: readonly Statement[], b: readonly Statement[]): boolean =>
    a.length === b.length && a.every(({ block, use }, at) => block === b[at]?.block && use === b[at].use),
  isEager: true,
};

export const movesIn = query(
  (graph: Graph): readonly Move[] =>
    graph.uses.flatMap((use) =>
      use.module.moved.flatMap((block) => {
        const [from, to, within] = [pathIn(block, "from"), pathIn(block, "to"), callsTo(use)];
        const [start, end] = [from?.at(-1), to?.at(-1)];
        if (!from || !to || !start || !end || isCall(start) !== isCall(end)) return [];
        const isWhole = start.key === undefined && end.key === undefined;
        return { block, use, within, from, to, isWhole, identity: [within, from, to].map(identityOf).join() };
      }),
    ),
  AS_STATEMENTS,
);

export const removalsIn = query(
  (graph: Graph): readonly Removal[] =>
    graph.uses.flatMap((use) =>
      use.module.removed.flatMap((block) => {
        const from = pathIn(block, "from");
        const destroys = String(literalOf(lifecycleArgument({ block }, "destroy")?.value)) !== "false";
        return from ? { block, use, within: callsTo(use), from, destroys } : [];
      }),
    ),
  AS_STATEMENTS,
);

function callsTo(use: ModuleUse): Path {
  return blockPathOf({ use, localAddress: "" }).slice(0, -1);
}

function pathIn(block: Block, name: string): Path | undefined {
  const written = attributeOf(block, name)?.value;
  const endpoint = endpointOf(written && unquoted(written));
  const parts = endpoint ? [...endpoint.calls, ...(endpoint.resource ? [endpoint.resource] : [])] : [];
  const path = parts.map(({ address, key }) => ({ name: address, key: key && (literalOf(key) ?? null) }));
  const isFixed = (part: { key: unknown }): part is Path[number] => part.key !== null && typeof part.key !== "boolean";
  return path.length > 0 && path.every(isFixed) ? (path as Path) : undefined;
}

/** Whether the path is that of the blocks that an end names, or lies inside them, whatever the keys. */
export function passesThrough(path: Path, { within }: Statement, end: Path): boolean {
  return [...within, ...end].every(({ name }, at) => path[at]?.name === name);
}

/** `perhaps` where the end names a key, and the path's keys there are out of sight. */
export function selects(move: Move, end: Path, path: Path, isWhole = move.isWhole): "yes" | "no" | "perhaps" {
  if (!passesThrough(path, move, end)) return "no";
  const pairs = end.map(({ key }, at): [Key, Key] => [key, path[move.within.length + at]?.key]);
  const keyed = isWhole ? pairs.slice(0, -1) : pairs;
  if (!keyed.every(([named, own]) => mayBeSameKey(named, own))) return "no";
  return keyed.some(([, own]) => isUnseenKeys(own)) ? "perhaps" : "yes";
}

/** The start of the path as far as the move names it, with one end in place of the other. */
export function rewritten(move: Move, path: Path, from: Path, to: Path): { named: Path; path: Path } {
  const length = move.within.length + from.length;
  const named = [...path.slice(0, move.within.length), ...(move.isWhole ? withLastKey(to, path[length - 1]?.key) : to)];
  return { named, path: [...named, ...path.slice(length)] };
}
