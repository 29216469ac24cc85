import type { Command } from "commander";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { check, rootDirsFor } from "../analysis/check";
import { type Finding, isAboutInput } from "../analysis/finding";
import { type Fixed, fixAll } from "../analysis/fix-all";
import { WriteFailure, writeAllOrNone } from "../host/write";
import { ruleInfoOf } from "../rules/index";
import type { FileChange } from "../text/edit";
import { counted } from "../text/words";
import { analyseAll } from "./analyse";
import { baseOption } from "./base";
import { type AnalysisFlags, collect, openWorkspace, requireTerraformIn, withAnalysisFlags } from "./open";
import { complain, EXIT, endWith, printable, shownPath, UsageError } from "./terminal";

interface Flags extends AnalysisFlags {
  readonly unsafe?: boolean;
  readonly rule?: readonly string[];
  readonly dryRun?: boolean;
}

export function addFix(program: Command): void {
  withAnalysisFlags(program.command("fix"))
    .description("apply the preferred safe fix of each finding, until none is left")
    .argument("[path...]", "folders or files (default: .)")
    .option("--unsafe", "also apply the fixes that need review, and print what to review")
    .option("--rule <code>", "fix only this rule's findings; may be repeated", collect)
    .addOption(baseOption())
    .option("--dry-run", "print a diff, and write nothing")
    .action(fix);
}

async function fix(paths: string[], flags: Flags): Promise<void> {
  const codes = flags.rule?.flatMap((each) => each.split(","));
  const unknown = codes?.find((code) => !ruleInfoOf(code));
  if (unknown !== undefined) throw new UsageError(`There is no rule "${unknown}".`);
  const { workspace, targets } = await openWorkspace(paths, flags);
  requireTerraformIn(workspace, targets);
  const isWanted = ({ code }: Finding): boolean => codes?.includes(code) ?? true;

  await analyseAll(workspace, rootDirsFor(workspace, targets));
  const edited = workspace.fork();
  const fixed = fixAll(edited, {
    findings: () => check(edited, targets).findings,
    pick: (finding) =>
      isWanted(finding) ? finding.fixes.find(({ review }) => flags.unsafe || review === undefined) : undefined,
  });
  if (flags.dryRun) process.stdout.write(fixed.changes.map(patchOf).join(""));
  else write(fixed.changes);

  // Under --dry-run the standard output is a patch and nothing else.
  const out = flags.dryRun ? process.stderr : process.stdout;
  out.write(printable(summaryOf(fixed, fixed.left.filter(isWanted), flags)));
  for (const { message, place } of fixed.left.filter(isAboutInput)) {
    complain(`${shownPath(place.path)}:${place.range.start.line + 1}: ${message}`);
    endWith(EXIT.trouble);
  }
}

function write(changes: readonly FileChange[]): void {
  try {
    writeAllOrNone(changes);
  } catch (error) {
    throw error instanceof WriteFailure ? new UsageError(error.describe(shownPath)) : error;
  }
}

function patchOf({ path, created, before, after }: FileChange): string {
  const name = shownPath(path);
  return createTwoFilesPatch(created ? "/dev/null" : `a/${name}`, `b/${name}`, before, after, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
}

function summaryOf({ applied, changes }: Fixed, left: readonly Finding[], { unsafe, dryRun }: Flags): string {
  const lines = applied.flatMap(({ finding: { code, place }, fix: { title, review } }) => [
    `${shownPath(place.path)}:${place.range.start.line + 1}: ${code}: ${title}`,
    ...(review === undefined ? [] : [`  Review: ${review.replaceAll("\n", "\n  ")}`]),
  ]);
  const done = `${dryRun ? "Would apply" : "Applied"} ${counted(applied.length, "fix", "fixes")}`;
  lines.push(applied.length > 0 ? `${done} in ${counted(changes.length, "file")}.` : "Nothing to fix.");
  const unfixed = left.filter(({ fixes }) => fixes.length > 0);
  const toReview = unsafe ? [] : unfixed.filter(({ fixes }) => fixes.every(({ review }) => review !== undefined));
  if (toReview.length > 0)
    lines.push(`${counted(toReview.length, "finding")} can be fixed only with review: add --unsafe.`);
  for (const { code, place } of unfixed.filter((finding) => !toReview.includes(finding)))
    lines.push(
      `${shownPath(place.path)}:${place.range.start.line + 1}: ${code}: left as it is, since its fix would not come out clean.`,
    );
  return `${lines.join("\n")}\n`;
}
