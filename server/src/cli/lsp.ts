import type { Command } from "commander";

export function addLsp(program: Command): void {
  program
    .command("lsp")
    .description("run the language server")
    .option("--stdio", "talk over standard input and output, which is the only way")
    .option("--clientProcessId <id>", "end when this process does")
    .action(async () => {
      // Loaded only here, so that the other commands start sooner.
      const { serve } = await import("../lsp/server");
      await serve();
    });
}
