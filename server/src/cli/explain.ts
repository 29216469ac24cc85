import { readFileSync } from "node:fs";
import type { Command } from "commander";
import { explain } from "../features/explain";
import { toPlainText } from "../features/markdown";
import { rulePagePath } from "../host/bundle";
import { type Message, say, sentences } from "../messages/say";
import { ruleInfoOf, ruleInfos } from "../rules/index";
import { nearestTo } from "../text/nearest";
import { type AnalysisFlags, openRoot, withAnalysisFlags } from "./open";
import { printable, shownPath, UsageError } from "./terminal";

export function addExplain(program: Command): void {
  withAnalysisFlags(program.command("explain"))
    .description(say("help.explain"))
    .argument("<address>", say("help.explain.address"))
    .argument("[dir]", say("help.root-dir"))
    .action(async (address: string, typedDir: string | undefined, flags: AnalysisFlags) => {
      if (!address.includes(".")) return void process.stdout.write(rulePage(address));
      const { workspace, root, dir } = await openRoot(typedDir, flags);
      const passages = explain(workspace, root, address);
      if (!passages) {
        const addresses = root.graph.nodes.map((node) => node.address);
        throw new UsageError(
          sentences(say("explain.no-such-address", { address, dir: shownPath(dir) }), didYouMean(address, addresses)),
        );
      }
      process.stdout.write(`${printable(toPlainText(passages, Number.POSITIVE_INFINITY))}\n`);
    });
}

function rulePage(code: string): string {
  if (ruleInfoOf(code)) return readFileSync(rulePagePath(code), "utf8");
  const codes = ruleInfos.map((rule) => rule.code);
  throw new UsageError(
    sentences(
      say("explain.no-such-rule", { code }),
      didYouMean(code, codes) ?? say("explain.rules", { codes: codes.join(", ") }),
    ),
  );
}

export function didYouMean(typed: string, known: readonly string[]): Message | undefined {
  const nearest = nearestTo(typed, known);
  return nearest === undefined ? undefined : say("explain.did-you-mean", { nearest });
}
