/** The `tfstrata` command. */
import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { addChanges } from "./changes";
import { addCheck } from "./check";
import { addExplain } from "./explain";
import { addFix } from "./fix";
import { addGraph } from "./graph";
import { addLsp } from "./lsp";
import { addRollout } from "./rollout";
import { complain, EXIT, endWith, UsageError } from "./terminal";

const program = new Command("tfstrata")
  .description("Finds cycles, misused depends_on and values known only after apply in Terraform, without init.")
  .version(version)
  .showHelpAfterError("Run tfstrata --help for the commands and their flags.")
  .exitOverride();

addCheck(program);
addFix(program);
addChanges(program);
addGraph(program);
addExplain(program);
addRollout(program);
addLsp(program);

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") complain(`The output could not be written: ${error.message}`);
  process.exit(error.code === "EPIPE" ? undefined : EXIT.trouble);
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  if (error instanceof UsageError) complain(error.message);
  else if (!(error instanceof CommanderError))
    complain(`This is a fault in tfstrata: ${error instanceof Error ? error.stack : error}`);
  endWith(EXIT.trouble);
});
