import { groupedBy } from "../text/groups";

interface Joint {
  readonly from: string;
  readonly to: string;
}

/** The starts, all that they wait for, and all that waits for them. */
export function relatedTo(starts: readonly string[], joints: readonly Joint[]): Set<string> {
  const reach = (near: keyof Joint, far: keyof Joint): Set<string> => {
    const leaving = groupedBy(joints, (joint) => joint[near]);
    const reached = new Set(starts);
    for (const each of reached) for (const joint of leaving.get(each) ?? []) reached.add(joint[far]);
    return reached;
  };
  return new Set([...reach("from", "to"), ...reach("to", "from")]);
}

/** A block itself, or anything inside a module call. */
export function isAtOrUnder(address: string, wanted: string): boolean {
  return address === wanted || address.startsWith(`${wanted}.`) || address === `${wanted} (start)`;
}
