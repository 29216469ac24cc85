import type { Command } from "commander";
import { keepHeapsSmall } from "../host/runtime";
import { say } from "../messages/say";

export function addLsp(program: Command): void {
  program
    .command("lsp")
    .description(say("help.lsp"))
    .option("--stdio", say("help.lsp.stdio"))
    .option("--clientProcessId <id>", say("help.lsp.client-process-id"))
    .action(async () => {
      keepHeapsSmall();
      // Loaded only here, so that the other commands start sooner.
      const { serveOnStdio } = await import("../lsp/stdio");
      serveOnStdio();
    });
}
