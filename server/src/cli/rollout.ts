import { type Command, Option } from "commander";
import { ROLLOUT_FORMATS, type RolloutFormat, writeRollout } from "../features/rollout/formats";
import { say } from "../messages/say";
import { type AnalysisFlags, openRoot, withAnalysisFlags } from "./open";
import { complain, cwd, EXIT, endWith, printable } from "./terminal";

export function addRollout(program: Command): void {
  withAnalysisFlags(program.command("rollout"))
    .description(say("help.rollout"))
    .argument("[dir]", say("help.root-dir"))
    .addOption(new Option("--format <format>", say("help.format")).choices(ROLLOUT_FORMATS).default("markdown"))
    .action(async (dir: string | undefined, flags: AnalysisFlags & { readonly format: RolloutFormat }) => {
      const { workspace, root } = await openRoot(dir, flags);
      const written = writeRollout(workspace, root, flags.format, cwd);
      if ("text" in written) return void process.stdout.write(printable(written.text));
      complain(written.refusal);
      endWith(EXIT.findings);
    });
}
