import { type Command, Option } from "commander";
import { rootDirsFor } from "../analysis/check";
import { say } from "../messages/say";
import { baseOption } from "./base";
import { changesAsJson } from "./formats/changes-json";
import { type AnalysisFlags, openWorkspace, withAnalysisFlags } from "./open";

const FORMATS = { json: changesAsJson };

interface Flags extends AnalysisFlags {
  readonly base: string;
  readonly format: keyof typeof FORMATS;
}

export function addChanges(program: Command): void {
  withAnalysisFlags(program.command("changes"))
    .description(say("changes.command"))
    .argument("[path...]", say("changes.paths"))
    .addOption(baseOption().makeOptionMandatory())
    .addOption(new Option("--format <format>", say("changes.format")).choices(Object.keys(FORMATS)).default("json"))
    .action(run);
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const { workspace, targets } = await openWorkspace(paths, flags);
  const roots = rootDirsFor(workspace, targets).flatMap((dir) => {
    workspace.trim();
    return workspace.changesIn(dir) ?? [];
  });
  process.stdout.write(FORMATS[flags.format](roots));
}
