/** One of several deployments of a root, each with its own values and its own state. */
export interface Environment {
  readonly name: string;
  /** What is passed with `-var-file`, the winning one last. */
  readonly varFiles: readonly string[];
  /** Those of `varFiles` that no other environment loads. */
  readonly ownFiles: readonly string[];
  readonly workspace?: string | undefined;
}

/** Stands for the workspaces that are no key of any map, where a fallback lets them plan. */
export const OTHER_WORKSPACES: Environment = { name: "other workspaces", varFiles: [], ownFiles: [] };

/** Of one root. Each costs up to a whole check of it. */
export const MAX_ENVIRONMENTS = 64;

/** What teams usually call their environments. */
export const STAGE_NAMES: readonly string[] =
  "dev development test qa uat stage staging stg preprod nonprod prod prd production sandbox".split(" ");

/** A file, folder or key of this name holds what all environments start from. */
export function isCommonName(name: string): boolean {
  return /^(?:all|common|shared|globals?|base|defaults)$/.test(name);
}

/** Variable files say more than workspaces do. So where there are both, a workspace counts only under a file's name. */
export function joined(ofFiles: readonly Environment[], ofWorkspaces: readonly Environment[]): readonly Environment[] {
  if (ofFiles.length === 0) return ofWorkspaces;
  return ofFiles.map((each) => ({
    ...each,
    workspace: ofWorkspaces.find(({ name }) => name === each.name)?.workspace,
  }));
}

/** A read of a state names a deployment by its environment or by its workspace. */
export function isNamed(
  { name, workspace }: Pick<Environment, "name" | "workspace">,
  deployment: string | undefined,
): boolean {
  return deployment !== undefined && (deployment === name || deployment === workspace);
}

/** Of a name or a path. Each has a space on both sides, so that `includes` finds only whole words. */
export function wordsOf(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  // `pre-prod` is not `prod`.
  return ` ${words.join(" ")} `.replace(/ (pre|non) /g, " $1");
}

/** The one of `names` that a path is meant for, where that is not `name`. In `prod-eu`, `prod` is only a part of a name. */
export function otherEnvironmentIn(path: string, name: string, names: readonly string[]): string | undefined {
  const [words, own] = [wordsOf(path), wordsOf(name)];
  return names.find((each) => {
    const other = wordsOf(each);
    return other !== own && words.includes(other) && (!words.includes(own) || other.includes(own));
  });
}
