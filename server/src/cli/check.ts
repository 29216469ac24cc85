import { type Command, Option } from "commander";
import { check } from "../analysis/check";
import { type Finding, isAboutInput, SEVERITIES } from "../analysis/finding";
import { acceptedAtArrivals, type Identity, identitiesOf } from "../analysis/fingerprints";
import { realDisk } from "../host/real-disk";
import { say } from "../messages/say";
import type { Severity } from "../rules/rule";
import { analyseTargets } from "./analyse";
import { baseOption } from "./base";
import { checkBaselineTarget, readBaseline, writeBaseline } from "./baseline";
import { asGithub } from "./formats/github";
import { asJson } from "./formats/json";
import type { Outcome } from "./formats/outcome";
import { asSarif } from "./formats/sarif";
import { asText, closingLinesOf } from "./formats/text";
import { type AnalysisFlags, openWorkspace, requireEnvironment, requireTerraformIn, withAnalysisFlags } from "./open";
import { complain, cwd, EXIT, endWith } from "./terminal";

const FORMATS = { text: asText, json: asJson, sarif: asSarif, github: asGithub };

interface Flags extends AnalysisFlags {
  readonly format: keyof typeof FORMATS;
  readonly failOn: Severity;
  readonly infos?: boolean;
  readonly baseline?: string;
  readonly writeBaseline?: string;
}

export function addCheck(program: Command): void {
  withAnalysisFlags(program.command("check"))
    .description(say("help.check"))
    .argument("[path...]", say("help.paths"))
    .addOption(new Option("--format <format>", say("help.check.format")).choices(Object.keys(FORMATS)).default("text"))
    .addOption(new Option("--fail-on <severity>", say("help.check.fail-on")).choices(SEVERITIES).default("error"))
    .addOption(baseOption())
    .option("--infos", say("help.check.infos"))
    .option("--baseline <file>", say("help.check.baseline"))
    .addOption(new Option("--write-baseline <file>", say("help.check.write-baseline")).conflicts("baseline"))
    .action(run);
}

async function run(paths: string[], flags: Flags): Promise<void> {
  if (flags.writeBaseline !== undefined) checkBaselineTarget(flags.writeBaseline);
  let accepted = flags.baseline === undefined ? undefined : readBaseline(flags.baseline);
  const { workspace, targets } = await openWorkspace(paths, flags);
  requireTerraformIn(workspace, targets);
  await analyseTargets(workspace, targets);
  const { findings: all, dirs, rootDirs, coverage } = check(workspace, targets);
  requireEnvironment(workspace, rootDirs, flags.environment);
  const where = { disk: realDisk, cwd };
  let identities: Map<Finding, Identity> | undefined;
  const identityOf = (finding: Finding): Identity | undefined => {
    identities ??= identitiesOf(workspace, all, where);
    return identities.get(finding);
  };

  if (flags.writeBaseline !== undefined) {
    const entries = all.flatMap((finding) => (isAboutInput(finding) ? [] : (identityOf(finding) ?? [])));
    writeBaseline(flags.writeBaseline, entries);
    complain(say("baseline.written", { count: entries.length, path: flags.writeBaseline }));
    accepted = new Set(entries.map(({ fingerprint }) => fingerprint));
  }
  const inModules = accepted && acceptedAtArrivals(workspace, all, accepted, where);
  const findings = all.filter(
    (finding) => !accepted?.has(identityOf(finding)?.fingerprint ?? "") && !inModules?.has(finding),
  );
  const acceptedCount = all.length - findings.length;
  const isForPeople = flags.format === "text" || flags.format === "github";
  const hidesInfos = isForPeople && !flags.infos && flags.failOn !== "info";
  const shown = findings.filter((finding) => !hidesInfos || finding.severity !== "info" || isAboutInput(finding));
  const outcome: Outcome = {
    workspace,
    findings: shown,
    folderCount: dirs.length,
    acceptedCount,
    heldBackCount: findings.length - shown.length,
    base: flags.base,
    coverage,
    identityOf,
  };
  process.stdout.write(FORMATS[flags.format](outcome));
  // The standard output holds annotations and nothing else.
  if (flags.format === "github") for (const line of closingLinesOf(outcome)) complain(line);

  const failing = SEVERITIES.slice(0, SEVERITIES.indexOf(flags.failOn) + 1);
  if (findings.some(({ severity }) => failing.includes(severity))) endWith(EXIT.findings);
  if (findings.some(isAboutInput)) endWith(EXIT.trouble);
}
