/** What tells a finding from others across commits: its rule, module, block and words, never its line or layout. */
import { createHash } from "node:crypto";
import { posix } from "node:path";
import { cursorAt } from "../features/cursor";
import { scan } from "../syntax/tokens";
import type { Place } from "../text/lines";
import type { Disk } from "./disk";
import type { Finding } from "./finding";
import { repositoryOf } from "./git-ignores";
import type { Workspace } from "./workspace";

export interface Identity {
  readonly code: string;
  /** From the top of the repository. */
  readonly folder: string;
  readonly block: string;
  readonly fingerprint: string;
}

interface Where {
  readonly disk: Disk;
  readonly cwd: string;
}

/** Baselines hold these, so a change to how they are made needs a new format version. */
export function identitiesOf(
  workspace: Workspace,
  findings: readonly Finding[],
  { disk, cwd }: Where,
): Map<Finding, Identity> {
  const seen = new Map<string, number>();
  let lastDir = "";
  return new Map(
    findings.map((finding) => {
      const { code, place } = finding;
      const dir = posix.dirname(place.path);
      if (dir !== lastDir) workspace.trim();
      lastDir = dir;
      const folder = posix.relative(repositoryOf(disk, dir) ?? cwd, dir) || ".";
      const cursor = cursorAt(workspace, place.path, place.range.start);
      const block = cursor?.declaration?.address ?? cursor?.block?.type ?? posix.basename(place.path);
      const key = JSON.stringify([code, folder, block, wordsMarkedBy(workspace, finding)]);
      const earlier = seen.get(key) ?? 0;
      seen.set(key, earlier + 1);
      const fingerprint = createHash("sha256").update(`${key}${earlier}`).digest("hex").slice(0, 20);
      return [finding, { code, folder, block, fingerprint }];
    }),
  );
}

/** Those that a baseline holds at every one of their arrivals. */
export function acceptedAtArrivals(
  workspace: Workspace,
  findings: readonly Finding[],
  fingerprints: ReadonlySet<string>,
  where: Where,
): Set<Finding> {
  const keyOf = ({ code }: Finding, place: Place): string => JSON.stringify([code, place]);
  // The values of several environments arrive at one place.
  const atArrivals = new Map(
    findings.flatMap((each) => (each.arrivals ?? []).map((place) => [keyOf(each, place), { ...each, place }])),
  );
  const identities = [...identitiesOf(workspace, [...atArrivals.values()], where)];
  const held = new Set(
    identities.flatMap(([each, { fingerprint }]) => (fingerprints.has(fingerprint) ? keyOf(each, each.place) : [])),
  );
  return new Set(findings.filter((each) => each.arrivals?.every((place) => held.has(keyOf(each, place)))));
}

/** Without punctuation, which `terraform fmt` may change: it turns `"${var.a}"` into `var.a`. */
function wordsMarkedBy(workspace: Workspace, { place: { path, range } }: Finding): string[] {
  const file = workspace.file(path);
  const marked = file?.text.slice(file.lines.offsetAt(range.start), file.lines.offsetAt(range.end)) ?? "";
  return [...scan(marked)].flatMap(({ kind, text }) =>
    kind === "comment" ? [] : (text.match(/[\p{L}\p{N}_]+/gu) ?? []),
  );
}
