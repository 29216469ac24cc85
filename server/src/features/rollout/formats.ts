import { posix } from "node:path";
import { rolloutOf } from "../../layers/rollout/rollout";
import type { Location, Refusal, Rollout } from "../../layers/rollout/shape";
import type { Root } from "../../rules/rule";
import type { Span } from "../../text/span";
import type { Project } from "../project";
import { rolloutAsMarkdown } from "./markdown";
import { rolloutAsWorkflow } from "./workflow";

const WRITERS = {
  markdown: rolloutAsMarkdown,
  json: (rollout: Rollout): string => `${JSON.stringify(rollout, undefined, 2)}\n`,
  "github-actions": rolloutAsWorkflow,
};

export type RolloutFormat = keyof typeof WRITERS;
export const ROLLOUT_FORMATS = Object.keys(WRITERS) as RolloutFormat[];

/** Its paths count from `base`. */
export function writeRollout(
  project: Project,
  root: Root,
  format: RolloutFormat,
  base: string,
): { readonly text: string } | Refusal {
  const shown = (path: string): string => posix.relative(base, path) || ".";
  const locate = (span: Span): Location => {
    const { path, range } = project.placeOf(span);
    return { file: shown(path), line: range.start.line + 1 };
  };
  const rollout = rolloutOf(root, shown(root.graph.root.module.dir), locate);
  return "refusal" in rollout ? rollout : { text: WRITERS[format](rollout) };
}
