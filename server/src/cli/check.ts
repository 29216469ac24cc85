import { type Command, Option } from "commander";
import { check } from "../analysis/check";
import { SEVERITIES } from "../analysis/finding";
import { unreadableFile } from "../rules/file-rules";
import type { Severity } from "../rules/rule";
import { asJson } from "./formats/json";
import { asText } from "./formats/text";
import { type AnalysisFlags, openWorkspace, withAnalysisFlags } from "./open";
import { EXIT, endWith } from "./terminal";

const FORMATS = { text: asText, json: asJson };

interface Flags extends AnalysisFlags {
  readonly format: keyof typeof FORMATS;
  readonly failOn: Severity;
}

export function addCheck(program: Command): void {
  withAnalysisFlags(program.command("check"))
    .description("report findings in every module at or below each path, and in the local modules they call")
    .argument("[path...]", "folders or files (default: .)")
    .addOption(new Option("--format <format>", "how to write them").choices(Object.keys(FORMATS)).default("text"))
    .addOption(new Option("--fail-on <severity>", "the least that fails").choices(SEVERITIES).default("error"))
    .action(async (paths: string[], flags: Flags) => {
      const { workspace, targets } = await openWorkspace(paths, flags);
      const checked = check(workspace, targets);
      process.stdout.write(FORMATS[flags.format](checked, workspace));
      const failing = SEVERITIES.slice(0, SEVERITIES.indexOf(flags.failOn) + 1);
      if (checked.findings.some(({ severity }) => failing.includes(severity))) endWith(EXIT.findings);
      if (checked.findings.some(({ code }) => code === unreadableFile.code)) endWith(EXIT.trouble);
    });
}
