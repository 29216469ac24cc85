/** What governs a folder: the flags or the editor's settings, then each `.tfstrata.json` from the nearest outwards. */

import { posix } from "node:path";
import ignore, { type Ignore } from "ignore";
import type { Row } from "../../catalog/kinds/index";
import { rowsOfTeamTypes } from "../../catalog/team-types";
import { type Dialect, holdsOnlyTofu, LOCK_FILE } from "../../module/files";
import { AS_LIST, Table } from "../../query/query";
import { historyPathOf } from "../../resolve/history-paths";
import { ruleInfoOf } from "../../rules/index";
import { ancestorsOf, resolveFrom } from "../../text/paths";
import { fileFindings } from "../file-findings";
import type { Files } from "../files";
import { type Finding, SEVERITIES } from "../finding";
import { whyNotUsed } from "../kept-schemas";
import { type ReadSettings, readSettings } from "./read";
import type { TeamSettings } from "./schema";

/** From the command's flags or the editor's settings. */
export interface Options {
  readonly dialect?: Dialect | undefined;
  /** A relative path counts from each root, or else from the workspace folder. */
  readonly varFiles?: readonly string[] | undefined;
  /** Leaves out what holds only in other environments. */
  readonly environment?: string | undefined;
  /** Lifts the limit on the environments of one root. */
  readonly inEveryEnvironment?: boolean | undefined;
  /** git is not run. */
  readonly isUntrusted?: boolean | undefined;
}

export const SETTINGS_FILE = ".tfstrata.json";

interface SettingsFile extends ReadSettings {
  readonly dir: string;
  readonly ignored: Ignore;
}

export class Settings {
  /** The files that govern each folder, the nearest first. */
  private readonly byDir = new Table((dir: string): readonly SettingsFile[] => {
    const inHistory = historyPathOf(dir);
    if (inHistory) return this.filesFor(inHistory.top);
    const parent = this.parentOf(dir);
    return [...this.own.get(dir), ...(parent === undefined ? [] : this.filesFor(parent))];
  }, AS_LIST);
  /** By the nearest file in which a version manager pins one of the two. */
  private readonly pinsOpenTofu: Table<string, boolean> = new Table((dir: string): boolean => {
    const has = (name: string): boolean => this.files.realPath(posix.join(dir, name)) !== undefined;
    const parent = historyPathOf(dir)?.top ?? this.parentOf(dir);
    if (has(".terraform-version")) return false;
    return has(".opentofu-version") || (parent !== undefined && this.pinsOpenTofu.get(parent));
  });
  private readonly own = new Table((dir: string): readonly SettingsFile[] => this.fileIn(dir), AS_LIST);

  constructor(
    private readonly files: Files,
    private readonly options: Options,
  ) {}

  chosenDialectOf(dir: string): Dialect | undefined {
    return this.options.dialect ?? this.filesFor(dir).find(({ settings }) => settings.dialect)?.settings.dialect;
  }

  dialectOf(rootDir: string): Dialect {
    const chosen = this.chosenDialectOf(rootDir);
    if (chosen) return chosen;
    const names = this.files.fileNamesIn(rootDir);
    const lock = names.includes(LOCK_FILE) ? this.files.text(posix.join(rootDir, LOCK_FILE)) : undefined;
    const isLocked = typeof lock === "string" && /"tofu init"|\.opentofu\./.test(lock);
    return holdsOnlyTofu(names) || isLocked || this.pinsOpenTofu.get(rootDir) ? "opentofu" : "terraform";
  }

  /** The winning ones first. Under `catalog`, a nearer file's entry replaces an outer one with the same key. */
  teamRowsFor(rootDir: string): Row[] {
    const all = this.filesFor(rootDir).map(({ settings }) => settings);
    const byType = Object.assign({}, ...all.map(({ catalog }) => catalog).reverse());
    return [...all.flatMap(({ catalogRows = [] }) => catalogRows), ...rowsOfTeamTypes(byType)];
  }

  /** The winning one last. `base` is where a path counts from if the root has no such file. */
  varFilesFor(rootDir: string): { path: string; base?: string }[] {
    const file = this.filesFor(rootDir).find(({ settings }) => settings.varFiles);
    return [
      ...(file?.settings.varFiles?.map((path) => ({ path, base: file.dir })) ?? []),
      ...(this.options.varFiles ?? []).map((path) => ({ path })),
    ];
  }

  /** Of the nearest file that names any. `base` is its folder. */
  environmentsFor(rootDir: string): (Pick<TeamSettings, "environments"> & { base: string }) | undefined {
    const file = this.filesFor(rootDir).find(({ settings }) => settings.environments);
    return file && { environments: file.settings.environments, base: file.dir };
  }

  /** The nearest file's first, and in each the longest source. */
  moduleSourcesFor(dir: string): [source: string, dir: string][] {
    return this.filesFor(dir).flatMap((file) =>
      Object.entries(file.settings.moduleSources ?? {})
        .sort(([a], [b]) => b.length - a.length)
        .map(([source, path]): [string, string] => [source, resolveFrom(file.dir, path)]),
    );
  }

  /** The nearest file's first. */
  schemaFilesFor(rootDir: string): string[] {
    return this.filesFor(rootDir).flatMap(({ dir, settings }) =>
      (settings.schemaFiles ?? []).map((path) => resolveFrom(dir, path)),
    );
  }

  /** The stacks that the team says this one reads, or does not read. `file` is the settings file that says so. */
  linksFrom(dir: string, change: "add" | "remove"): { to: string; file: string }[] {
    return this.filesFor(dir).flatMap((file) =>
      (file.settings.links?.[change] ?? [])
        .filter(({ from }) => resolveFrom(file.dir, from) === dir)
        .map(({ to }) => ({ to: resolveFrom(file.dir, to), file: posix.join(file.dir, SETTINGS_FILE) })),
    );
  }

  ignores(path: string): boolean {
    return this.filesFor(posix.dirname(path)).some(({ dir, ignored }) => ignored.ignores(posix.relative(dir, path)));
  }

  /** As the team wants it told, if at all. One that is milder than its rule, being unsure, is never raised. */
  applyTo(finding: Finding): Finding | undefined {
    const { code, severity, place } = finding;
    const wanted = this.filesFor(posix.dirname(place.path)).flatMap(({ settings }) => settings.rules?.[code] ?? [])[0];
    if (wanted === "off" || this.ignores(place.path)) return undefined;
    if (!wanted) return finding;
    const isUnsure = severity !== ruleInfoOf(code)?.severity;
    const staysMild = isUnsure && SEVERITIES.indexOf(wanted) < SEVERITIES.indexOf(severity);
    return staysMild ? finding : { ...finding, severity: wanted };
  }

  /** In the files that govern a folder. */
  mistakesFor(dir: string): Finding[] {
    return this.filesFor(dir).flatMap(({ findings }) => findings);
  }

  /** The one in this very folder. */
  fileAt(dir: string): ReadSettings | undefined {
    return this.own.get(dir)[0];
  }

  private filesFor(dir: string): readonly SettingsFile[] {
    return this.byDir.get(dir);
  }

  /** Nothing at the top of a repository. */
  private parentOf(dir: string): string | undefined {
    return this.files.realPath(posix.join(dir, ".git")) === undefined ? ancestorsOf(dir)[1] : undefined;
  }

  private fileIn(dir: string): SettingsFile[] {
    const path = posix.join(dir, SETTINGS_FILE);
    const text = this.files.savedText(path);
    if (text === undefined) return [];
    const read: ReadSettings =
      typeof text === "string"
        ? readSettings(path, text, (file) => whyNotUsed(this.files, resolveFrom(dir, file), file))
        : { settings: {}, findings: fileFindings(path, text) };
    const patterns = (read.settings.ignore ?? []).map((pattern) => pattern.replace(/^(!?)\.\//, "$1/"));
    return [{ ...read, dir, ignored: ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns) }];
  }
}
