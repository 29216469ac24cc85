/** Findings about the files of a folder themselves: syntax errors, limits, and files that cannot be read. */

import { posix } from "node:path";
import { type Message, say, sentences } from "../messages/say";
import { autoLoadedAmong, isConfigurationFile, isVarFile } from "../module/files";
import { notChecked, syntaxError, unreadableFile } from "../rules/file-rules";
import { foldersInProject, UNUSED_FOLDER } from "../rules/named-folders";
import type { RuleInfo, Severity } from "../rules/rule";
import { parseFile } from "../syntax/parse";
import type { SourceFile } from "../syntax/source-file";
import { groupedBy } from "../text/groups";
import { FILE_START, type Range } from "../text/lines";
import type { Span } from "../text/span";
import { Unreadable } from "./disk";
import type { Files } from "./files";
import type { Finding } from "./finding";
import { GIT_IGNORE } from "./git-ignores";
import { hasLockFile } from "./lock-file";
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
    isConfigurationFile(posix.basename(path)) || isVarFile(path)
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

/** As in `bucket = <state_bucket>`, `local.#NAME#` or the tags of Jinja and ERB, which a script or the reader fills in. No slip looks like that. */
const PLACEHOLDER =
  /(?<=^\s*[\w-]+\s*=\s*\[?\s*)<[A-Za-z][\w .-]*>|(?<=^[^#]*)(?:#[A-Z][A-Z_]+#|\{%.+?%\}|<%.*?(?:%>|$)|\{\{ [\w.]+ \}\})/;
/** Its quotes end the string that it stands in. */
const TAG_WITH_QUOTES = /<%[^%]*"[^%]*%>/;
const LONGEST_LINE = 300;

function placeholderIn(line: string): string | undefined {
  const start = line.slice(0, LONGEST_LINE);
  return (TAG_WITH_QUOTES.exec(start) ?? PLACEHOLDER.exec(start.replace(/"[^"]*"/g, '""')))?.[0];
}

const TO_FILL_IN = /example|sample|template/i;
const MOST_RELATED = 50;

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
    if (findings.length === 0) return [];
    if (loaded.includes(name) || isAskedFor(path)) return findingsInLoadedVarFile(files, path);
    const isUnused =
      TO_FILL_IN.test(`${posix.basename(dir)}/${name}`) ||
      foldersInProject(dir, UNUSED_FOLDER, (each) => files.realPath(each) !== undefined).length > 0;
    return asNotLoaded(findings, isUnused ? "info" : "warning");
  });
}

/** Without such a file, the links to its stack are lost. Only its name tells it from an application's settings. */
export function backendFileFindings(files: Files, dir: string): Finding[] {
  const names = files.fileNamesIn(dir).filter((name) => name.endsWith(".tfbackend"));
  return names.flatMap((name) => files.summary(posix.join(dir, name), unlessReadable));
}

function unlessReadable(text: Text, path: string): Finding[] {
  return text instanceof Unreadable && text.cause !== "dead-link" ? fileFindings(path, text).map(asNotChecked) : [];
}

/** A file that someone passes by name is no template. */
export function findingsInLoadedVarFile(files: Files, path: string): Finding[] {
  const isInUse = (): boolean =>
    autoLoadedAmong([posix.basename(path)]).length === 0 || hasLockFile(files, posix.dirname(path));
  return findingsInVarFile(path, files.parsedWithoutKeeping(path), isInUse);
}

/** The first syntax error stands for all. */
function asNotLoaded(findings: readonly Finding[], severity: Severity): Finding[] {
  const [first, ...others] = findings.filter(({ code }) => code === syntaxError.code);
  const rest = findings
    .filter(({ code }) => code !== syntaxError.code)
    .map((finding) => (finding.code === unreadableFile.code ? asNotChecked(finding) : finding));
  if (!first) return rest;
  const folded: Finding = {
    ...first,
    severity: [first, ...others].some((each) => each.severity === "error") ? severity : first.severity,
    message: sentences(first.message, others.length > 0 && say("syntax-error.more", { count: others.length })),
    related: [...first.related, ...others.slice(0, MOST_RELATED).map(({ place, message }) => ({ place, message }))],
  };
  return [folded, ...rest];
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
const OLD_TERRAGRUNT = /^\uFEFF?terragrunt\s*=?\s*\{/m;

function findingsInVarFile(
  path: string,
  file: SourceFile | Unreadable | undefined,
  isInUse?: () => boolean,
): Finding[] {
  const findings = fileFindings(path, file, isInUse);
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
