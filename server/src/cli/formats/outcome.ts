import type { Coverage } from "../../analysis/coverage";
import type { Finding } from "../../analysis/finding";
import type { Identity } from "../../analysis/fingerprints";
import type { Workspace } from "../../analysis/workspace";

/** What a format of `check` writes out. */
export interface Outcome {
  readonly workspace: Workspace;
  readonly findings: readonly Finding[];
  readonly folderCount: number;
  /** How many findings are left out because the baseline has them. */
  readonly acceptedCount: number;
  /** How many infos are left out because `--infos` was not given. */
  readonly heldBackCount: number;
  /** As the user gave it. */
  readonly base: string | undefined;
  readonly coverage: Coverage;
  identityOf(finding: Finding): Identity | undefined;
}
