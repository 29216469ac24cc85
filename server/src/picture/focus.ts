import { groupedBy } from "../text/groups";

interface Ends {
  readonly from: string;
  readonly to: string;
}

/** The starts, all that they wait for, and all that waits for them. */
export function relatedTo(starts: readonly string[], edges: readonly Ends[]): Set<string> {
  const reach = (near: keyof Ends, far: keyof Ends): Set<string> => {
    const leaving = groupedBy(edges, (edge) => edge[near]);
    const reached = new Set(starts);
    for (const each of reached) for (const edge of leaving.get(each) ?? []) reached.add(edge[far]);
    return reached;
  };
  return new Set([...reach("from", "to"), ...reach("to", "from")]);
}

/** A block itself, or anything inside a module call. */
export function isAtOrUnder(address: string, wanted: string): boolean {
  return address === wanted || address.startsWith(`${wanted}.`) || address === `${wanted} (start)`;
}
