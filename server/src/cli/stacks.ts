import { type Command, Option } from "commander";
import { rootDirsFor, type Targets } from "../analysis/check";
import type { Workspace } from "../analysis/workspace";
import { say } from "../messages/say";
import { toDot } from "../picture/formats/dot";
import { toMermaid } from "../picture/formats/mermaid";
import { toSvg } from "../picture/formats/svg";
import { MOST_DRAWN_STACKS, sceneOfStacks } from "../picture/of-stacks";
import type { StackMap } from "../stacks/stack-map";
import { isWithin } from "../text/paths";
import { analyseTargets } from "./analyse";
import { baseOption } from "./base";
import { notesOnGone, stacksAsJson, stacksAsText } from "./formats/stacks";
import {
  type AnalysisFlags,
  dirOf,
  openWorkspace,
  requireEnvironment,
  requireTerraformIn,
  withAnalysisFlags,
} from "./open";
import { complain, shownPath, UsageError } from "./terminal";

const FORMATS = {
  text: stacksAsText,
  json: stacksAsJson,
  dot: (map: StackMap): string => toDot(sceneOfStacks(map, shownPath)),
  mermaid: (map: StackMap): string => toMermaid(sceneOfStacks(map, shownPath)),
  svg(map: StackMap): string {
    if (map.stacks.length > MOST_DRAWN_STACKS)
      throw new UsageError(say("stacks.too-many", { count: map.stacks.length }));
    return toSvg(sceneOfStacks(map, shownPath), { hasLegend: false });
  },
};

interface Flags extends AnalysisFlags {
  readonly format: keyof typeof FORMATS;
}

export function addStacks(program: Command): void {
  withAnalysisFlags(program.command("stacks"))
    .description(say("help.stacks"))
    .argument("[path]", say("help.stacks.path"))
    .addOption(baseOption())
    .addOption(new Option("--format <format>", say("help.format")).choices(Object.keys(FORMATS)).default("text"))
    .action(async (path: string | undefined, flags: Flags) => {
      const { workspace, targets } = await openWorkspace(path === undefined ? [] : [path], flags);
      if (flags.base === undefined) requireTerraformIn(workspace, targets);
      const map =
        flags.base === undefined
          ? await allStacks(workspace, targets, flags)
          : reachedStacks(workspace, targets, flags);
      process.stdout.write(FORMATS[flags.format](map));
      // A drawing has no place for them.
      if (flags.format !== "text" && flags.format !== "json") for (const note of notesOnGone(map)) complain(note);
    });
}

/** Those at or below the folder. */
export async function allStacks(
  workspace: Workspace,
  targets: Targets,
  { environment }: AnalysisFlags,
): Promise<StackMap> {
  const { stacks } = workspace;
  const dirs = stacks.dirs().filter((dir) => isWithin(dirOf(targets), dir));
  await analyseTargets(workspace, { folders: [], files: [], dirs });
  requireEnvironment(workspace, dirs, environment);
  return stacks.mapOf(
    dirs.filter((dir) => !environment || stacks.isIn(dir, environment)),
    environment,
  );
}

/** Those whose text or values differ from the base's, and those that read an output which then changes. */
function reachedStacks(workspace: Workspace, targets: Targets, { environment }: AnalysisFlags): StackMap {
  const { stacks, changes } = workspace;
  const needed = changes.plansNeeded();
  const goneDirs = needed.goneDirs.filter((dir) => isWithin(dirOf(targets), dir));
  if (goneDirs.length === 0) requireTerraformIn(workspace, targets);
  if (environment) requireEnvironment(workspace, rootDirsFor(workspace, targets), environment);
  const reached = Array.from(needed.list(environment), (plans) => {
    workspace.trim();
    return plans;
  })
    .flat()
    .filter((each) => isWithin(dirOf(targets), each.dir))
    .filter(
      (each) =>
        !environment || (each.environment ? each.environment === environment : stacks.isIn(each.dir, environment)),
    );
  const dirs = [...new Set(reached.map(({ dir }) => dir))].sort();
  const map = stacks.mapOf(dirs, environment);
  const isReached = (dir: string, name: string): boolean =>
    reached.some((each) => each.dir === dir && each.environment === name);
  return {
    ...map,
    goneDirs,
    stacks: map.stacks.map(({ dir, environments }) => ({
      dir,
      environments: environments.filter((name) => isReached(dir, name)),
    })),
    links: map.links.filter(({ to }) => dirs.includes(to)),
  };
}
