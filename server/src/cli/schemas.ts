import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { keepSchemas } from "../host/keep-schemas";
import { portablePath } from "../host/real-disk";
import { say } from "../messages/say";
import { type AnalysisFlags, dirOf, openWorkspace } from "./open";
import { printable, UsageError } from "./terminal";

export function addSchemas(program: Command): void {
  program
    .command("schemas")
    .description(say("help.schemas"))
    .argument("[dir]", say("help.schemas.dir"))
    .addOption(new Option("--dialect <name>", say("help.dialect")).choices(["terraform", "opentofu"]))
    .option("--output <file>", say("help.schemas.output"))
    .action(async (typed: string | undefined, flags: AnalysisFlags & { readonly output?: string }) => {
      const { workspace, targets } = await openWorkspace(typed === undefined ? [] : [typed], flags);
      const dir = dirOf(targets);
      const dialect = flags.dialect ?? workspace.rootAt(dir)?.plan.inputs.dialect ?? "terraform";
      const result = keepSchemas({ dir, dialect, output: flags.output && portablePath(resolve(flags.output)) });
      if ("refusal" in result) throw new UsageError(result.refusal);
      for (const { source, version, path } of result.kept)
        process.stdout.write(`${printable(say("schemas.kept-in", { source, version, file: flags.output ?? path }))}\n`);
    });
}
