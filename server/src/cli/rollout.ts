import { type Command, Option } from "commander";
import { ROLLOUT_FORMATS, type RolloutFormat, writeRollout, writeRolloutOfStacks } from "../features/rollout/formats";
import { isOnlyIncluded } from "../features/rollout/left-out";
import { say } from "../messages/say";
import { isWithin } from "../text/paths";
import { type AnalysisFlags, dirOf, openWorkspace, rootIn, withAnalysisFlags } from "./open";
import { allStacks } from "./stacks";
import { complain, cwd, EXIT, endWith, printable } from "./terminal";

export function addRollout(program: Command): void {
  withAnalysisFlags(program.command("rollout"))
    .description(say("help.rollout"))
    .argument("[dir]", say("help.rollout.dir"))
    .addOption(new Option("--format <format>", say("help.format")).choices(ROLLOUT_FORMATS).default("markdown"))
    .action(async (dir: string | undefined, flags: AnalysisFlags & { readonly format: RolloutFormat }) => {
      const { workspace, targets } = await openWorkspace(dir === undefined ? [] : [dir], flags);
      const top = dirOf(targets);
      const holdsStacks =
        (!workspace.rootAt(top) || isOnlyIncluded(workspace, top)) &&
        workspace.stacks.dirs().some((each) => each !== top && isWithin(top, each));
      const written = holdsStacks
        ? writeRolloutOfStacks(
            workspace,
            await allStacks(workspace, targets, flags),
            flags.environment,
            flags.format,
            cwd,
          )
        : writeRollout(workspace, rootIn(workspace, top, flags).root, flags.format, cwd);
      if ("text" in written) return void process.stdout.write(printable(written.text));
      complain(written.refusal);
      endWith(EXIT.findings);
    });
}
