/** The findings about the files directly in one folder, from the outcomes of the roots that reach it. */

import { posix } from "node:path";
import { varFileFindings } from "./file-findings";
import { byPlace, type Finding } from "./finding";
import { merged } from "./merge";
import type { ModuleOutcome } from "./outcome";
import { loadedVarFiles } from "./plan-inputs";
import type { Repository } from "./repository";
import type { Scope } from "./scope";
import { isSilenced, unusedAmong } from "./silencing";

export interface Outcomes {
  /** Of the roots whose findings are wanted. */
  readonly shown: readonly ModuleOutcome[];
  /** Of every root that reaches the folder, or nothing while some are not known. */
  all(): readonly ModuleOutcome[] | undefined;
}

/** Whatever the team's settings and comments say. */
export function everyFindingIn(scope: Scope, repository: Repository, dir: string, { shown, all }: Outcomes): Finding[] {
  const isAskedFor = (path: string): boolean => loadedVarFiles(scope, dir).includes(path);
  const ofRules = merged(shown, all).map((finding) =>
    finding.fixes.length > 0 && repository.isLinkedElsewhere(finding.place.path) ? { ...finding, fixes: [] } : finding,
  );
  return [...ofRules, ...(repository.layout.dirs.has(dir) ? varFileFindings(scope.files, dir, isAskedFor) : [])];
}

export function wantedFindingsIn(scope: Scope, repository: Repository, dir: string, outcomes: Outcomes): Finding[] {
  const { settings } = scope;
  const comments = outcomes.shown[0]?.comments ?? [];
  const all = comments.length > 0 ? outcomes.all() : undefined;
  // A syntax error or a fault of ours may be why a finding is missing.
  const isComplete = all?.every(({ isWhole }) => isWhole);
  const unused =
    all && isComplete
      ? unusedAmong(
          comments,
          merged(all, () => all),
          scope.outside.base() !== undefined,
        )
      : [];
  const wanted = [...everyFindingIn(scope, repository, dir, outcomes), ...unused]
    .filter((finding) => !isSilenced(finding, comments))
    .flatMap((finding) => settings.applyTo(finding) ?? []);
  const mistakes = settings.mistakesFor(dir).filter(({ place }) => posix.dirname(place.path) === dir);
  return [...wanted, ...mistakes].sort(byPlace);
}
