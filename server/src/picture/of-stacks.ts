/** The stacks as boxes, with an arrow from each to those that it reads. */
import { posix } from "node:path";
import { describeLink } from "../features/link-words";
import type { StackMap } from "../stacks/stack-map";
import type { Arrow } from "./arrows";
import type { Box, Scene } from "./scene";

/** Beyond this, the layout takes minutes. */
export const MOST_DRAWN_STACKS = 400;

export function sceneOfStacks({ stacks, links }: StackMap, nameOf: (dir: string) => string): Scene {
  const environments = new Map(stacks.map((stack) => [stack.dir, stack.environments]));
  const boxes = [...new Set([...environments.keys(), ...links.map(({ to }) => to)])].map((dir): Box => {
    const [name, names] = [nameOf(dir), environments.get(dir)];
    return {
      id: name,
      type: names?.length ? names.join(", ") : posix.dirname(name).replace(/^\.$/, ""),
      name: names?.length ? name : posix.basename(name),
      parent: undefined,
      // One that lies outside the folder is drawn dashed.
      kind: names ? "Dependent" : "other",
      marks: [],
      onCycle: links.some(({ from, isOnCycle }) => isOnCycle && from === dir),
      change: undefined,
      holds: [name],
      layers: [],
      notes: [name],
    };
  });
  const arrows = links.map((link): Arrow => {
    const { kind, outputs, isInferred, isOnCycle } = link;
    const [from, to] = [nameOf(link.from), nameOf(link.to)];
    const id = [from, to, kind].join("\n");
    return {
      ...{ id, from, to, count: 1, onCycle: isOnCycle },
      kind: isInferred ? "implied" : outputs.length > 0 ? "reference" : "depends-on",
      reason: describeLink(link, to),
      origin: { id, file: 0, range: [0, 0, 0, 0] },
    };
  });
  return { boxes, frames: [], arrows: arrows.filter(({ from, to }) => from !== to), omitted: [], lookups: false };
}
