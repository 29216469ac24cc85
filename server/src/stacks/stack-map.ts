/** The stacks of a repository, the links between them, and the order to apply them in. */
import { componentsFrom } from "../graph/components";
import type { Place } from "../text/lines";
import type { LinkKind } from "./stack-read";

export interface StackMap {
  readonly stacks: readonly { readonly dir: string; readonly environments: readonly string[] }[];
  readonly links: readonly MappedLink[];
  /** The reads that lead to no stack in sight. */
  readonly unresolved: readonly { readonly from: string; readonly address: string; readonly place: Place }[];
  /** Each step needs only those before it. Stacks that wait for each other share a step. */
  readonly order: readonly (readonly string[])[];
  /** With a base, the stacks that only it has. */
  readonly goneDirs?: readonly string[];
}

export interface MappedLink {
  readonly from: string;
  readonly to: string;
  readonly kind: LinkKind;
  readonly outputs: readonly string[];
  readonly place: Place;
  readonly isInferred: boolean;
  readonly isOnCycle: boolean;
}

/** `readBy` may lead through stacks that are not listed, which then keep their order and get no step. */
export function orderOf(
  dirs: readonly string[],
  readBy: (dir: string) => readonly string[],
): { order: string[][]; cycleOf: Map<string, readonly string[]> } {
  const listed = new Set(dirs);
  const stepsBefore = new Map<string, number>();
  const cycleOf = new Map<string, readonly string[]>();
  const order: string[][] = [];
  for (const members of componentsFrom(dirs, readBy)) {
    const step = members.flatMap(readBy).reduce((most, dir) => Math.max(most, stepsBefore.get(dir) ?? 0), 0);
    const shown = members.filter((dir) => listed.has(dir));
    if (shown.length > 0) order[step] = [...(order[step] ?? []), ...shown];
    for (const dir of members) {
      stepsBefore.set(dir, step + Number(shown.length > 0));
      cycleOf.set(dir, members);
    }
  }
  return { order: order.map((step) => step.sort()), cycleOf };
}
