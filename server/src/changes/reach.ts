/** The nodes whose values an edit can change, by the graph alone. All others keep their deployed values unevaluated. */
import type { Edge, Node } from "../graph/graph";
import { Index } from "../query/keyed-index";
import { Memo } from "../query/memo";
import { byIdentity } from "../text/memo";

export interface Reached {
  /** The edited nodes, and the data sources that an edit may defer. */
  readonly starts: ReadonlySet<Node>;
  readonly all: ReadonlySet<Node>;
}

const IS_REACHED = [true];

export class Reach {
  private readonly reached: Memo<Reached>;
  /** An index, so that a change disturbs only those who asked about a node that has come or gone. */
  private readonly byNode = new Index(
    () => [this.reached.get().all],
    byIdentity((all: ReadonlySet<Node>) => new Map([...all].map((node) => [node, IS_REACHED]))),
  );

  constructor(edited: () => readonly Node[], isFrozen: (node: Node) => boolean) {
    const compute = (): Reached => {
      const starts = new Set(edited());
      for (const node of closureOf(starts, ({ from }) => !isFrozen(from))) if (node.kind === "data") starts.add(node);
      return { starts, all: closureOf(starts, (edge) => carriesValue(edge) && !isFrozen(edge.from)) };
    };
    const equals = (a: Reached, b: Reached): boolean => sameMembers(a.starts, b.starts) && sameMembers(a.all, b.all);
    this.reached = new Memo(compute, { equals, isEager: true });
  }

  /** Ask for these before any value: finding them evaluates the base, which needs the stack to itself. */
  starts(): ReadonlySet<Node> {
    return this.reached.get().starts;
  }

  has(node: Node): boolean {
    return this.byNode.get(node).length > 0;
  }
}

export function carriesValue({ kind }: Edge): boolean {
  return kind !== "depends-on" && kind !== "validation";
}

function closureOf(starts: ReadonlySet<Node>, follows: (edge: Edge) => boolean): Set<Node> {
  const found = new Set(starts);
  for (const node of found)
    for (const edge of node.awaitedBy) if (!found.has(edge.from) && follows(edge)) found.add(edge.from);
  return found;
}

function sameMembers(a: ReadonlySet<Node>, b: ReadonlySet<Node>): boolean {
  return a.size === b.size && [...a].every((node) => b.has(node));
}
