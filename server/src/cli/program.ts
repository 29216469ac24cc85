/** The `tfstrata` command. */

import { Command, CommanderError } from "commander";
import { GitFailure } from "../host/git";
import { say } from "../messages/say";
import { addChanges } from "./changes";
import { addCheck } from "./check";
import { addExplain } from "./explain";
import { addFix } from "./fix";
import { addGraph } from "./graph";
import { addImpact } from "./impact";
import { addLsp } from "./lsp";
import { addRefactorings } from "./refactor";
import { addRollout } from "./rollout";
import { addSchemas } from "./schemas";
import { addStacks } from "./stacks";
import { complain, EXIT, endWith, UsageError } from "./terminal";
import { withUsage } from "./usage";

const program = withUsage(new Command("tfstrata")).description(say("help.tfstrata")).exitOverride();

addCheck(program);
addFix(program);
addChanges(program);
addImpact(program);
addStacks(program);
addGraph(program);
addExplain(program);
addRollout(program);
addRefactorings(program);
addSchemas(program);
addLsp(program);

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") {
    complain(say("fault.output", { error: error.message }));
    endWith(EXIT.trouble);
  }
  // Any argument, even `undefined`, would replace the status that the findings have set.
  process.exit();
});
// There is nowhere left to tell of it, and the work and its status must not depend on it.
process.stderr.on("error", () => {});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  if (error instanceof UsageError || error instanceof GitFailure) complain(error.message);
  else if (!(error instanceof CommanderError))
    complain(say("fault.ours", { error: String(error instanceof Error ? error.stack : error) }));
  endWith(EXIT.trouble);
});
