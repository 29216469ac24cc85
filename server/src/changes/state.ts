/** The deployed instances at the addresses that they have once the moves are made, as Terraform makes them before it plans. */
import type { Graph, Node } from "../graph/graph";
import { usesWithin } from "../resolve/module-tree";
import { groupedBy } from "../text/groups";
import { spend } from "../values/domain/budget";
import { blockAddressOf, identityOf, isCall, isUnseenKeys, mayBeSameKey, type Path, repeaterOf } from "./address";
import type { BlockInstance } from "./block-instance";
import type { EvaluatedVersion } from "./evaluated-version";
import { afterImpliedMoves } from "./implied-moves";
import { isStateful, nodeAtPath, useAt } from "./node-paths";
import { type Move, movesIn, rewritten, selects } from "./statements";

/** An instance in the state. */
export interface Deployed {
  readonly instance: BlockInstance;
  /** Where it is now. */
  readonly path: Path;
  /** The `moved` blocks that took it there. */
  readonly moves: readonly Move[];
  /** A move names a key, and whether the base has that key is out of sight. */
  readonly isSupposed: boolean;
}

/** The deployed instances at one block's address. */
export interface DeployedBlock {
  readonly all: readonly Deployed[];
  readonly byIdentity: ReadonlyMap<string, Deployed>;
}

interface Moved {
  /** By the address of the block where each ends up. */
  readonly arrived: ReadonlyMap<string, readonly Deployed[]>;
  /** The base's blocks whose instances are all in `arrived`, moved or not. */
  readonly sources: ReadonlySet<Node>;
  /** The moves that the base does not have. */
  readonly fresh: ReadonlySet<Move>;
}

const NOTHING_MOVED: Moved = { arrived: new Map(), sources: new Set(), fresh: new Set() };

export class State {
  private readonly movedOnce: (key: "moved") => Moved;
  private readonly blocks: (names: string) => DeployedBlock;

  constructor(
    private readonly deployed: EvaluatedVersion,
    private readonly present: Graph,
  ) {
    const { evaluation } = deployed;
    this.movedOnce = evaluation.cells(
      () => this.move(),
      () => NOTHING_MOVED,
    );
    this.blocks = evaluation.cells(
      (names: string) => this.collect(names.split(" ").map((name) => ({ name, key: undefined }))),
      () => ({ all: [], byIdentity: new Map() }),
    );
  }

  /** Keys in the path do not count. */
  at(path: Path): DeployedBlock {
    return this.blocks(path.map(({ name }) => name).join(" "));
  }

  /** One path for each block that a `moved` block takes instances to, or might have taken some from. */
  movedPaths(): Path[] {
    return [...this.movedOnce("moved").arrived.values()].flatMap((all) =>
      [...groupedBy(all, ({ instance }) => instance.node).values()].flatMap(([one]) =>
        one ? [one.path, one.instance.path] : [],
      ),
    );
  }

  /** The new move that brings something to this path from inside a module that is out of sight, and from where. */
  arrivalFromUnseen(path: Path): { move: Move; from: Path } | undefined {
    for (const move of this.movedOnce("moved").fresh) {
      if (selects(move, move.to, path) === "no") continue;
      const from = rewritten(move, path, move.to, move.from).path;
      if (this.isInsideUnseen(from)) return { move, from };
    }
    return undefined;
  }

  /** Whether the path leads into a deployed call whose module is out of sight. */
  isInsideUnseen(path: Path): boolean {
    return path.slice(0, -1).some((_, at) => this.at(path.slice(0, at + 1)).all.length > 0);
  }

  private collect(path: Path): DeployedBlock {
    const { arrived, sources } = this.movedOnce("moved");
    const node = nodeAtPath(this.deployed.graph, path);
    const own = node && isStateful(node) && !sources.has(node) ? this.deployed.instancesOf(node) : [];
    const all = [...own.map((instance) => this.unmoved(instance)), ...(arrived.get(blockAddressOf(path)) ?? [])];
    return { all, byIdentity: new Map(all.map((each) => [identityOf(each.path), each])) };
  }

  /** A move that the base has too was made when that was deployed, so only a new one sets anything in motion. */
  private move(): Moved {
    const made = new Set(movesIn(this.deployed.graph).map(({ identity }) => identity));
    const all = movesIn(this.present);
    const fresh = new Set(all.filter(({ identity }) => !made.has(identity)));
    const sources = new Set([...fresh].flatMap(({ within, from }) => this.nodesUnder([...within, ...from])));
    // What is taken out of a call leaves before the call itself moves, and one instance before its whole block.
    const length = ({ within, from }: Move): number => within.length + from.length;
    const inOrder = all.toSorted((a, b) => length(b) - length(a) || Number(a.isWhole) - Number(b.isWhole));
    const ends = [...sources].flatMap((node) =>
      this.deployed
        .instancesOf(node)
        .flatMap((instance) =>
          instance.module.evaluation.cell(() => this.follow(this.unmoved(instance), inOrder, fresh), []).get(),
        ),
    );
    return { arrived: groupedBy(ends, ({ path }) => blockAddressOf(path)), sources, fresh };
  }

  /** Several, where moves name keys that are out of sight. */
  private follow(start: Deployed, all: readonly Move[], fresh: ReadonlySet<Move>): Deployed[] {
    const ends: Deployed[] = [];
    const pending = [start];
    for (const each of pending) {
      spend(1 + (all.length >> 4));
      const answerOf = (move: Move): string => (each.moves.includes(move) ? "no" : selects(move, move.from, each.path));
      const certain = all.find((move) => answerOf(move) === "yes" && !this.isTaken(move, each.path));
      const next = certain ? [certain] : all.filter((move) => fresh.has(move) && answerOf(move) === "perhaps");
      if (next.length === 0) ends.push(each);
      for (const move of next) {
        const { path } = rewritten(move, each.path, move.from, move.to);
        pending.push({ ...each, path, moves: [...each.moves, move], isSupposed: each.isSupposed || !certain });
      }
    }
    return ends;
  }

  /** Terraform leaves an object where it is if the state has something at the move's end already. */
  isTaken(move: Move, path: Path): boolean {
    const { named } = rewritten(move, path, move.from, move.to);
    const isThere = ({ path: other }: BlockInstance): boolean =>
      named.every(
        ({ key }, at) => (move.isWhole && at === named.length - 1) || (!isUnseenKeys(key) && key === other[at]?.key),
      );
    return this.nodesUnder(named).some((node) => this.deployed.instancesOf(node).some(isThere));
  }

  private nodesUnder(path: Path): Node[] {
    const { graph } = this.deployed;
    const node = nodeAtPath(graph, path);
    if (node && isStateful(node)) return [node];
    const use = node && useAt(graph, path);
    return use ? usesWithin(use).flatMap((each) => graph.nodesIn(each).filter(isStateful)) : [];
  }

  private unmoved(instance: BlockInstance): Deployed {
    return { instance, path: afterImpliedMoves(instance.path, this.present), moves: [], isSupposed: false };
  }
}

/** Whether a deployed instance and a planned one may be the same, where the keys of either are out of sight. */
export function mayBeSame(deployed: Path, planned: Path): boolean {
  return deployed.every((part, at) => {
    const { key } = planned[at] ?? {};
    const losesCount = !isCall(part) && isUnseenKeys(part.key) && repeaterOf(part.key) === "count" && key === undefined;
    return losesCount || mayBeSameKey(part.key, key);
  });
}
