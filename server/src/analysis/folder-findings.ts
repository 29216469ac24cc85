/** The findings about the files directly in one folder, from the outcomes of the roots that reach it. */

import { posix } from "node:path";
import { type IgnoreComment, ignoreCommentsIn } from "../features/ignore-comments";
import { isTestFile, isVarFile } from "../module/files";
import { AS_DATA, Table } from "../query/query";
import { parseFile } from "../syntax/parse";
import { groupedBy } from "../text/groups";
import { cacheFindings } from "./cache-findings";
import type { Claim } from "./claims";
import { backendFileFindings, varFileFindings } from "./file-findings";
import { byPlace, type Finding } from "./finding";
import { linkFindingsOf } from "./link-findings";
import type { Links } from "./links";
import { merged } from "./merge";
import { isInEnvironment } from "./merge-environments";
import { missingInputFindings } from "./missing-inputs";
import { missingUnitFindings } from "./missing-units";
import type { ModuleOutcome } from "./outcome";
import { loadedVarFiles } from "./plan-inputs";
import type { Repository } from "./repository";
import type { Text } from "./saved-files";
import type { Scope } from "./scope";
import { settingsFindings } from "./settings-findings";
import { isSilenced, unusedAmong } from "./silencing";
import { mayBeTerragruntFile } from "./terragrunt";
import { loweredInTestData } from "./test-data";
import { testFindings } from "./test-findings";

export interface Outcomes {
  /** Of the roots whose findings are wanted. */
  readonly shown: readonly ModuleOutcome[];
  /** Of every root that reaches the folder, or nothing while some are not known. */
  all(): readonly ModuleOutcome[] | undefined;
}

export class FolderFindings {
  private readonly ofLinks = new Table((rootDir: string) => {
    const facts = this.links.factsOf(rootDir);
    return [
      ...linkFindingsOf(this.links, rootDir),
      ...missingUnitFindings(this.scope, this.repository, rootDir, facts?.reads ?? []),
      ...(facts ? missingInputFindings(this.scope, this.repository, facts) : []),
    ];
  }, AS_DATA);
  private readonly ofSettings = new Table((dir: string) => settingsFindings(this.scope, this.repository, dir), AS_DATA);
  private readonly ofTests = new Table((dir: string) => testFindings(this.scope, dir), AS_DATA);
  private readonly ofVarFiles = new Table((dir: string) =>
    varFileFindings(this.scope.files, dir, (path) => loadedVarFiles(this.scope, dir).includes(path)),
  );
  private readonly ofBackendFiles = new Table((dir: string) => backendFileFindings(this.scope.files, dir), AS_DATA);
  private readonly ofCache = new Table((dir: string) => cacheFindings(this.scope.files, dir));
  private readonly inValueFiles = new Table((dir: string) => this.commentsInValueFiles(dir));
  private readonly inTests = new Table((dir: string) => this.commentsInTests(dir));

  constructor(
    private readonly scope: Scope,
    private readonly repository: Repository,
    private readonly links: Links,
  ) {}

  /** Whatever the team's settings and comments say. With `environment`, without what holds only in others. */
  every(dir: string, { shown, all }: Outcomes, environment?: string): Finding[] {
    const { repository } = this;
    const isIn = (rootDir: string, environments: readonly string[] = []): boolean =>
      environment === undefined || isInEnvironment(environment, environments, rootDir, repository.units);
    const ofRules = merged(shown, all, (claim: Claim) => isIn(claim.rootDir, claim.environments)).map((finding) =>
      finding.fixes.length > 0 && repository.isShared(finding.place.path) ? { ...finding, fixes: [] } : finding,
    );
    const ofLinks = shown.map(({ rootDir, environments: own }) =>
      this.ofLinks
        .get(rootDir)
        .filter(({ place, environments = own }) => posix.dirname(place.path) === dir && isIn(rootDir, environments)),
    );
    return [
      ...ofRules,
      ...withoutRepeats(ofLinks),
      ...(repository.layout.dirs.has(dir)
        ? [this.ofVarFiles, this.ofBackendFiles, this.ofTests].flatMap((each) => each.get(dir))
        : []),
      ...this.ofCache.get(dir),
    ];
  }

  wanted(dir: string, outcomes: Outcomes, environment: string | undefined): Finding[] {
    const { settings, outside } = this.scope;
    const ofModule = outcomes.shown.find(({ uses }) => uses > 0)?.comments ?? [];
    const ofValues = outcomes.shown.length > 0 ? this.inValueFiles.get(dir) : [];
    const comments = [...ofModule, ...ofValues, ...this.inTests.get(dir)];
    const all = comments.length > 0 ? outcomes.all() : undefined;
    // A syntax error or a fault of ours may be why a finding is missing.
    const unused = all?.every(({ isWhole }) => isWhole)
      ? unusedAmong(comments, this.every(dir, { shown: all, all: () => all }), outside.base() !== undefined)
      : [];
    const ofComments = unused.map((each) => (this.isEditable(each.place.path) ? each : { ...each, fixes: [] }));
    const found = loweredInTestData(this.scope, dir, this.every(dir, outcomes, environment));
    const wanted = [...found, ...ofComments, ...this.ofSettings.get(dir)]
      .filter((finding) => !isSilenced(finding, comments))
      .flatMap((finding) => settings.applyTo(finding) ?? []);
    const mistakes = settings.mistakesFor(dir).filter(({ place }) => posix.dirname(place.path) === dir);
    return [...wanted, ...mistakes].sort(byPlace);
  }

  private isEditable(path: string): boolean {
    return this.scope.whyNotEditable(path) === undefined && !this.repository.isShared(path);
  }

  private commentsInTests(dir: string): IgnoreComment[] {
    const { files } = this.scope;
    const names = this.repository.layout.dirs.has(dir) ? files.fileNamesIn(dir).filter(isTestFile) : [];
    return names.flatMap((name) => files.summary(posix.join(dir, name), commentsInText));
  }

  private commentsInValueFiles(dir: string): IgnoreComment[] {
    const { files } = this.scope;
    const names = this.repository.layout.valueFileDirs.has(dir) ? files.fileNamesIn(dir) : [];
    return names
      .filter((name) => isVarFile(name) || mayBeTerragruntFile(name))
      .flatMap((name) => files.summary(posix.join(dir, name), commentsInText));
  }
}

/** Where several roots have findings of one rule at one place, as in a module that they share, one root's stand for all. */
function withoutRepeats(byRoot: readonly (readonly Finding[])[]): Finding[] {
  const groups = byRoot.flatMap((findings) => [
    ...groupedBy(findings, ({ code, place }) => JSON.stringify([code, place])),
  ]);
  return [...new Map(groups).values()].flat();
}

function commentsInText(text: Text, path: string): readonly IgnoreComment[] {
  return typeof text === "string" && text.includes("tfstrata-ignore") ? ignoreCommentsIn(parseFile(path, text)) : [];
}
