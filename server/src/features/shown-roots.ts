/** A hover answers from one root, or a few units, since hundreds may use a module. It must not seem to speak for all. */

import { commonAncestorOf, nameBelow } from "../text/paths";
import { type Inline, type Passage, sayInline } from "./markdown";
import type { Project } from "./project";

/** Nothing where `shown` are all the roots that use the module in `dir`. */
export function aboutShownRoots(project: Project, dir: string, shown: readonly string[]): Passage[] {
  const all = project.rootDirsReaching(dir);
  const count = all.filter((each) => !shown.includes(each)).length;
  const isShared = project.callersOf(dir).length > 0 || shown.some((each) => project.stacks.unitAt(each));
  if (count === 0 || !isShared) return [];
  const top = commonAncestorOf([dir, ...all]);
  const roots = shown.flatMap((each, at): Inline[] => [...(at > 0 ? [", "] : []), { code: nameBelow(top, each) }]);
  return [{ paragraph: sayInline("hover.shown-roots", { roots, count }) }];
}
