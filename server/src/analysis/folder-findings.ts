/** The findings about the files directly in one folder, from the verdicts of the roots that reach it. */
import { posix } from "node:path";
import { varFileFindings } from "./file-findings";
import { byPlace, type Finding } from "./finding";
import { merged } from "./merge";
import { loadedVarFiles } from "./plan-inputs";
import type { Scope } from "./scope";
import { isSilenced, unusedAmong } from "./silencing";
import type { ModuleVerdict } from "./verdict";

export interface Verdicts {
  /** Of the roots whose findings are wanted. */
  readonly shown: readonly ModuleVerdict[];
  /** Of every root that reaches the folder, or nothing while some are not known. */
  all(): readonly ModuleVerdict[] | undefined;
}

/** Whatever the team's settings and comments say. */
export function everyFindingIn(scope: Scope, dir: string, { shown, all }: Verdicts): Finding[] {
  const isAskedFor = (path: string): boolean => loadedVarFiles(scope, dir).includes(path);
  return [...merged(shown, all), ...(scope.layout.dirs.has(dir) ? varFileFindings(scope.files, dir, isAskedFor) : [])];
}

export function wantedFindingsIn(scope: Scope, dir: string, verdicts: Verdicts): Finding[] {
  const { settings } = scope;
  const comments = verdicts.shown[0]?.comments ?? [];
  const all = comments.length > 0 ? verdicts.all() : undefined;
  // A syntax error or a fault of ours may be why a finding is missing.
  const isComplete = all?.every(({ isWhole }) => isWhole);
  const unused =
    all && isComplete
      ? unusedAmong(
          comments,
          merged(all, () => all),
        )
      : [];
  const wanted = [...everyFindingIn(scope, dir, verdicts), ...unused]
    .filter((finding) => !isSilenced(finding, comments))
    .flatMap((finding) => settings.applyTo(finding) ?? []);
  const mistakes = settings.mistakesFor(dir).filter(({ place }) => posix.dirname(place.path) === dir);
  return [...wanted, ...mistakes].sort(byPlace);
}
