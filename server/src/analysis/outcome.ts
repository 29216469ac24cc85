/** What is found under one root, as plain data: it can come from a worker, and outlive the root. */

import { posix } from "node:path";
import { type IgnoreComment, ignoreCommentsIn } from "../features/ignore-comments";
import type { Module } from "../module/module";
import { AS_LIST, perHandle, query, Table } from "../query/query";
import { isLegacy } from "../resolve/legacy";
import { groupedBy } from "../text/groups";
import { type Claim, claimsUnder } from "./claims";
import { type Coverage, coverageQuery } from "./coverage";
import { isDownloaded } from "./discovery";
import type { Failure, Finding } from "./finding";
import { asOldSyntax } from "./old-syntax";
import { environmentNamesOf, fileFindingsUnder, type LoadedRoot, reportedDirsOf } from "./root";
import type { RootChanges } from "./root-changes";
import { type StackFacts, stackFactsOf } from "./stack-facts";

export interface Outcome {
  /** By folder. Downloaded modules have no entry. */
  readonly modules: ReadonlyMap<string, ModuleOutcome>;
  readonly failures: readonly Failure[];
  readonly stack?: StackFacts | undefined;
  /** Only where the job was asked for them. */
  readonly changes?: readonly RootChanges[] | undefined;
}

export interface ModuleOutcome {
  readonly rootDir: string;
  readonly isUnit: boolean;
  readonly environments: readonly string[];
  /** None in a folder that only gives the root values. */
  readonly uses: number;
  readonly claims: readonly Claim[];
  readonly fileFindings: readonly Finding[];
  readonly comments: readonly IgnoreComment[];
  readonly coverage: Coverage | undefined;
  /** Every file under the root was read, and every rule ran. */
  readonly isWhole: boolean;
}

export const NO_OUTCOME: Outcome = { modules: new Map(), failures: [] };

export function outcomeOf(root: LoadedRoot): Outcome {
  const modules = reportedDirsOf(root).map((dir) => [dir, moduleOutcomeOf(root, dir) as ModuleOutcome] as const);
  return { modules: new Map(modules), failures: failuresUnder(root), stack: stackFactsOf(root) };
}

export function moduleOutcomeOf(root: LoadedRoot, dir: string): ModuleOutcome | undefined {
  return byDirOf(root).get(dir);
}

export const failuresUnder = query((root: LoadedRoot) => claimsUnder(root).failures, AS_LIST);

const isWhole = query(
  (root: LoadedRoot) =>
    !root.checksOnly &&
    !root.isPredictionPostponed &&
    failuresUnder(root).length + fileFindingsUnder(root).length === 0,
);
const claimsByDir = query((root: LoadedRoot) => groupedBy(claimsUnder(root).claims, ({ dir }) => dir));
const usesByDir = query(({ graph, scope, dir }: LoadedRoot) =>
  groupedBy(
    graph.uses.filter(({ downloaded }) => !downloaded),
    // A unit that runs a copy is told of in its own folder.
    ({ module, caller }) => (!caller && isDownloaded(scope.files, module.dir) ? dir : module.dir),
  ),
);
const commentsIn = query((module: Module): readonly IgnoreComment[] => module.files.flatMap(ignoreCommentsIn), AS_LIST);

const byDirOf = perHandle((root: LoadedRoot) => {
  const claims = new Table((dir: string): readonly Claim[] => claimsByDir(root).get(dir) ?? [], AS_LIST);
  const coverage = new Table((dir: string) => coverageQuery(root, () => usesByDir(root).get(dir) ?? []));
  return new Table((dir: string): ModuleOutcome | undefined => {
    const uses = usesByDir(root).get(dir) ?? [];
    const module = uses[0]?.module;
    if (!module && !reportedDirsOf(root).includes(dir)) return undefined;
    const ofFiles = fileFindingsUnder(root).filter(({ place }) => posix.dirname(place.path) === dir);
    return {
      rootDir: root.dir,
      isUnit: root.scope.units.outlineAt(root.dir) !== undefined,
      environments: environmentNamesOf(root),
      uses: uses.length,
      claims: claims.get(dir),
      fileFindings: ofFiles.length > 0 && module && uses.every(isLegacy) ? asOldSyntax(ofFiles) : ofFiles,
      comments: module ? commentsIn(module).filter(({ place }) => posix.dirname(place.path) === dir) : [],
      coverage: module && coverage.get(dir).get(),
      isWhole: isWhole(root),
    };
  });
});
