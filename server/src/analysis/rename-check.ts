/** As much of the self-check as an editor can wait for after `F2`. */
import { posix } from "node:path";
import type { Planned } from "../features/refactor/plan";
import { withImportsChecked } from "../features/refactor/repeated-imports";
import { selfChecked } from "./self-check";
import type { Workspace } from "./workspace";

/**
 * Of all the roots that a rename reaches. In a root of 7,300 nodes and four environments, the prediction takes 0.2 to
 * 0.6 s, and the rules 1.3 to 2.5 s more.
 */
const MOST_NODES = { forRules: 2000, forPrediction: 15_000 };

export function checkedInEditor(present: Workspace, planned: Planned, most = MOST_NODES): Planned {
  if ("refused" in planned || planned.renamesLocal) return planned;
  const dirs = new Set(planned.changes.map(({ path }) => posix.dirname(path)));
  let nodes = 0;
  for (const dir of new Set([...dirs].flatMap((each) => present.rootDirsReaching(each)))) {
    nodes += present.rootAt(dir)?.graph.nodes.length ?? 0;
    if (nodes > most.forPrediction) return withImportsChecked(present, planned);
  }
  // Half-typed text is usual in an editor, and the rename itself refuses where that may hide a use.
  return selfChecked(present, planned, { runsRules: nodes <= most.forRules, skipsBrokenText: true });
}
