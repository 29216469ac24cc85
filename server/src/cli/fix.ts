import type { Command } from "commander";
import { rootDirsFor, type Targets } from "../analysis/check";
import { isAboutInput } from "../analysis/finding";
import type { Fixed, Left } from "../analysis/fix-all";
import { type FixChoice, fixJobsFor, isChosen, joinedFixes, runFixJob } from "../analysis/fix-job";
import type { Workspace } from "../analysis/workspace";
import { TaskRunner } from "../host/tasks";
import { say } from "../messages/say";
import { notChecked } from "../rules/file-rules";
import { ruleInfoOf } from "../rules/index";
import { baseOption } from "./base";
import {
  type AnalysisFlags,
  collect,
  openWorkspace,
  requireEnvironment,
  requireTerraformIn,
  tellFailure,
  withAnalysisFlags,
} from "./open";
import { complain, EXIT, endWith, lineOf, printable, UsageError } from "./terminal";
import { runAll } from "./threads";
import { writeOrPrint } from "./write";

interface Flags extends AnalysisFlags {
  readonly unsafe?: boolean;
  readonly rule?: readonly string[];
  readonly dryRun?: boolean;
}

export function addFix(program: Command): void {
  withAnalysisFlags(program.command("fix"))
    .description(say("help.fix"))
    .argument("[path...]", say("help.paths"))
    .option("--unsafe", say("help.fix.unsafe"))
    .option("--rule <code>", say("help.fix.rule"), collect)
    .addOption(baseOption())
    .option("--dry-run", say("help.fix.dry-run"))
    .action(fix);
}

async function fix(paths: string[], flags: Flags): Promise<void> {
  const codes = flags.rule?.flatMap((each) => each.split(","));
  const unknown = codes?.find((code) => !ruleInfoOf(code));
  if (unknown !== undefined) throw new UsageError(say("fix-command.no-such-rule", { code: unknown }));
  const { workspace, targets } = await openWorkspace(paths, flags);
  requireTerraformIn(workspace, targets);
  if (flags.environment) requireEnvironment(workspace, rootDirsFor(workspace, targets), flags.environment);
  const choice = { unsafe: flags.unsafe ?? false, codes };
  const fixed = await fixTargets(workspace, targets, choice);
  writeOrPrint(fixed.changes, flags.dryRun).write(
    printable(
      summaryOf(
        fixed,
        fixed.left.filter((finding) => isChosen(choice, finding)),
        flags,
      ),
    ),
  );
  // Otherwise a base that does not parse would look like one that needs no fix.
  for (const { code, message, place } of flags.base === undefined ? [] : fixed.left)
    if (code === notChecked.code) complain(message, place);
  for (const { message, place } of fixed.left.filter(isAboutInput)) {
    complain(message, place);
    endWith(EXIT.trouble);
  }
}

async function fixTargets(workspace: Workspace, targets: Targets, choice: FixChoice): Promise<Fixed> {
  const edited = workspace.fork();
  const jobs = fixJobsFor(edited, targets, choice);
  const tasks = jobs.map((job) => ({ kind: "fix", job, setup: workspace.plainSetup }) as const);
  const results = await runAll(tasks, new TaskRunner(edited));
  for (const failure of results.flatMap(({ failures }) => failures)) tellFailure(failure);
  return joinedFixes(results) ?? runFixJob(edited, { ...choice, dirs: jobs.flatMap(({ dirs }) => dirs) });
}

function summaryOf({ applied, changes }: Fixed, left: readonly Left[], { unsafe, dryRun }: Flags): string {
  const lines = applied.flatMap(({ finding: { code, place }, fix: { title, review } }) => [
    `${lineOf(place)}: ${code}: ${title}`,
    ...(review === undefined ? [] : [say("fix-command.review", { review }).replace(/^|(?<=\n)/g, "  ")]),
  ]);
  const counts = { fixes: applied.length, files: changes.length };
  lines.push(
    applied.length > 0
      ? say(dryRun ? "fix-command.would-apply" : "fix-command.applied", counts)
      : say("fix-command.nothing"),
  );
  const toChoose = left.filter(({ fixes }) => fixes[0]?.isChoice);
  if (toChoose.length > 0) lines.push(say("fix-command.choice", { count: toChoose.length }));
  const unfixed = left.filter(({ fixes }) => fixes.some(({ isChoice }) => !isChoice));
  const toReview = unsafe ? [] : unfixed.filter(({ fixes }) => fixes.every(({ review }) => review !== undefined));
  if (toReview.length > 0) lines.push(say("fix-command.needs-review", { count: toReview.length }));
  for (const { code, place, declined } of left)
    if (declined) lines.push(say("fix-command.left", { place: lineOf(place), code, reason: declined }));
  return `${lines.join("\n")}\n`;
}
