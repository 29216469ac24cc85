import { readFileSync } from "node:fs";
import type { Command } from "commander";
import { explain } from "../features/explain";
import { toPlainText } from "../features/markdown";
import { rulePagePath } from "../host/bundle";
import { ruleInfoOf, ruleInfos } from "../rules/index";
import { nearestTo } from "../text/nearest";
import { type AnalysisFlags, openRoot, withAnalysisFlags } from "./open";
import { printable, shownPath, UsageError } from "./terminal";

export function addExplain(program: Command): void {
  withAnalysisFlags(program.command("explain"))
    .description("say what the hover says about an address, or print a rule's page")
    .argument("<address>", "an address such as module.app.aws_ecs_service.web, or a rule's code")
    .argument("[dir]", "the root module's folder (default: .)")
    .action(async (address: string, typedDir: string | undefined, flags: AnalysisFlags) => {
      if (!address.includes(".")) return void process.stdout.write(rulePage(address));
      const { workspace, root, dir } = await openRoot(typedDir, flags);
      const passages = explain(workspace, root, address);
      if (!passages) {
        const addresses = root.graph.nodes.map((node) => node.address);
        throw new UsageError(`There is no ${address} in "${shownPath(dir)}".${didYouMean(address, addresses)}`);
      }
      process.stdout.write(`${printable(toPlainText(passages))}\n`);
    });
}

function rulePage(code: string): string {
  if (ruleInfoOf(code)) return readFileSync(rulePagePath(code), "utf8");
  const codes = ruleInfos.map((rule) => rule.code);
  throw new UsageError(
    `"${code}" is neither an address nor a rule.${didYouMean(code, codes) || ` The rules are ${codes.join(", ")}.`}`,
  );
}

function didYouMean(typed: string, known: readonly string[]): string {
  const nearest = nearestTo(typed, known);
  return nearest === undefined ? "" : ` Did you mean ${nearest}?`;
}
