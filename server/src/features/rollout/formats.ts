import { posix } from "node:path";
import { rolloutOf } from "../../layers/rollout/rollout";
import type { Location, Refusal, Rollout } from "../../layers/rollout/shape";
import type { Root } from "../../rules/rule";
import type { Place } from "../../text/lines";
import type { Project } from "../project";
import { findingsUnder } from "./findings";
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
  const locationOf = ({ path, range }: Place): Location => ({ file: shown(path), line: range.start.line + 1 });
  const { dir } = root.graph.root.module;
  const findings = findingsUnder(project, dir, locationOf);
  const rollout = rolloutOf(root, findings, shown(dir), (span) => locationOf(project.placeOf(span)));
  return "refusal" in rollout ? rollout : { text: WRITERS[format](rollout) };
}
