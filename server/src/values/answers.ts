/** Answers about nodes that outlive an edit which does not reach them, so that most keystrokes evaluate next to nothing. */
import type { Graph, Node } from "../graph/graph";
import { REACHED, unreachedNodes } from "../graph/unchanged";

/** It holds on to no span and no node, which an edit may outdate. */
export type Answer = boolean | number | string | undefined | readonly Answer[] | { readonly [name: string]: Answer };

export class Answers {
  private readonly byNode: (Map<string, Answer> | undefined)[];

  /** `earlier` must come from the same variable files and data files. */
  constructor(
    private readonly graph: Graph,
    earlier?: Answers,
  ) {
    this.byNode = new Array(graph.nodes.length);
    if (!earlier) return;
    unreachedNodes(earlier.graph, graph).forEach((twin, index) => {
      if (twin !== REACHED) this.byNode[index] = earlier.byNode[twin];
    });
  }

  recall<Found extends Answer>({ index }: Node, question: string, compute: () => Found): Found {
    this.byNode[index] ??= new Map();
    const known = this.byNode[index];
    if (!known.has(question)) known.set(question, compute());
    return known.get(question) as Found;
  }
}
