/** Findings about the files of a folder themselves: syntax errors, limits, and files that cannot be read. */

import { posix } from "node:path";
import { type Message, say, sentences } from "../messages/say";
import { autoLoadedAmong, isConfigurationFile, isVarFile } from "../module/files";
import { notChecked, syntaxError, unreadableFile } from "../rules/file-rules";
import type { RuleInfo } from "../rules/rule";
import { parseFile } from "../syntax/parse";
import type { SourceFile } from "../syntax/source-file";
import { groupedBy } from "../text/groups";
import { FILE_START, type Range } from "../text/lines";
import type { Span } from "../text/span";
import { Unreadable } from "./disk";
import type { Files } from "./files";
import type { Finding } from "./finding";
import { GIT_IGNORE } from "./git-ignores";
import { asOldSyntax } from "./old-syntax";
import type { Text } from "./saved-files";

/** `isInUse` is asked about a file with a placeholder: whether Terraform has run in its folder, which is then no template. */
export function fileFindings(
  path: string,
  file: SourceFile | Unreadable | undefined,
  isInUse = (): boolean => false,
): Finding[] {
  if (file instanceof Unreadable) {
    if (file.cause === "dead-link" && file.detail) return [setUpLinkFinding(path, file.detail)];
    const message = say(`unreadable.${file.cause}`, { file: posix.basename(path), detail: file.detail });
    return [findingOf(unreadableFile, message, path, FILE_START)];
  }
  if (!file) return [];
  const placeholderAt = (span: Span): string | undefined =>
    isConfigurationFile(posix.basename(path))
      ? placeholderIn(file.lines.lineText(file.rangeOf(span).start.line))
      : undefined;
  // What follows a placeholder is often misread too.
  const isTemplate = file.problems.some(({ span, isLimit }) => !isLimit && placeholderAt(span)) && !isInUse();
  return file.problems.map(({ span, message, isLimit }): Finding => {
    if (isLimit) return findingOf(notChecked, message, path, file.rangeOf(span));
    const placeholder = placeholderAt(span);
    const told = placeholder ? say("syntax-error.placeholder", { placeholder }) : message;
    return { ...findingOf(syntaxError, told, path, file.rangeOf(span)), ...(isTemplate && { severity: "info" }) };
  });
}

/** As in `bucket = <state_bucket>`, `local.#NAME#` or Jinja's tags, which a script or the reader fills in. No slip looks like that. */
const PLACEHOLDER =
  /(?<=^\s*[\w-]+\s*=\s*\[?\s*)<[A-Za-z][\w .-]*>|(?<=^[^#]*)(?:#[A-Z][A-Z_]+#|\{%.+?%\}|\{\{ [\w.]+ \}\})/;
const LONGEST_LINE = 300;

function placeholderIn(line: string): string | undefined {
  return PLACEHOLDER.exec(line.slice(0, LONGEST_LINE).replace(/"[^"]*"/g, '""'))?.[0];
}

const TO_FILL_IN = /example|sample|template/i;

/** Terraform reads most variable files only when asked to, so a mistake in those need not stop a plan. */
export function varFileFindings(files: Files, dir: string, isAskedFor: (path: string) => boolean): Finding[] {
  const listing = files.listing(dir);
  if (listing instanceof Unreadable) return fileFindings(dir, listing);
  const names = files.fileNamesIn(dir).filter(isVarFile);
  const loaded = autoLoadedAmong(names);
  return names.flatMap((name) => {
    const path = posix.join(dir, name);
    const findings = files.isOpen(path)
      ? findingsInVarFile(path, files.parsed(path))
      : files.summary(path, findingsInText);
    const severity = TO_FILL_IN.test(`${posix.basename(dir)}/${name}`) ? "info" : "warning";
    return loaded.includes(name) || isAskedFor(path)
      ? findings
      : findings.map(
          (finding): Finding =>
            finding.code === unreadableFile.code
              ? asNotChecked(finding)
              : { ...finding, severity: finding.severity === "error" ? severity : finding.severity },
        );
  });
}

function setUpLinkFinding(path: string, sign: string): Finding {
  const values = { file: posix.basename(path), sign: posix.relative(posix.dirname(path), sign) };
  const message = say(posix.basename(sign) === GIT_IGNORE ? "set-up-link.ignored" : "set-up-link.example", values);
  const related = [{ place: { path: sign, range: FILE_START }, message: say("set-up-link.sign") }];
  return { ...findingOf(notChecked, message, path, FILE_START), severity: "info", related };
}

/** The links that one set-up step serves are told once. */
export function withSetUpLinksFolded(findings: readonly Finding[]): Finding[] {
  const keyOf = (finding: Finding): string | Finding => {
    const { code, place, related } = finding;
    const sign = code === notChecked.code && isVarFile(place.path) ? related[0]?.place.path : undefined;
    return sign === undefined ? finding : `${posix.basename(place.path)} ${sign}`;
  };
  return [...groupedBy(findings, keyOf).values()].flatMap(([first, ...others]) => {
    if (!first || others.length === 0) return first ?? [];
    return {
      ...first,
      message: sentences(first.message, say("set-up-link.more", { count: others.length })),
      related: [...first.related, ...others.map(({ place }) => ({ place, message: say("set-up-link.also") }))],
    };
  });
}

function findingsInText(text: Text, path: string): Finding[] {
  return findingsInVarFile(path, typeof text === "string" ? parseFile(path, text) : text);
}

/** Terragrunt kept its settings there for as long as it ran Terraform 0.11. */
const OLD_TERRAGRUNT = /^terragrunt\s*=?\s*\{/m;

export function findingsInVarFile(path: string, file: SourceFile | Unreadable | undefined): Finding[] {
  const findings = fileFindings(path, file);
  if (!(file instanceof Unreadable)) return file && OLD_TERRAGRUNT.test(file.text) ? asOldSyntax(findings) : findings;
  // It is kept so on purpose.
  return file.cause === "encrypted" ? findings.map(asNotChecked) : findings;
}

function asNotChecked(finding: Finding): Finding {
  return { ...finding, code: notChecked.code, severity: "info" };
}

function findingOf({ code, severity }: RuleInfo, message: Message, path: string, range: Range): Finding {
  return { code, severity, message, place: { path, range }, related: [], fixes: [] };
}
