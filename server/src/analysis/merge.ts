/** A module may be used many times under many roots. Here what each use claims becomes one finding. */

import { posix } from "node:path";
import { listed } from "../messages/listed";
import { type Message, say, sentences } from "../messages/say";
import { sameItems } from "../query/query";
import { concatenated, groupedBy } from "../text/groups";
import { byIdentity } from "../text/memo";
import { commonAncestorOf, isWithin, nameBelow } from "../text/paths";
import type { Claim } from "./claims";
import { type Finding, type OfferedFix, SEVERITIES } from "./finding";
import { environmentsHolding, noteOnEnvironments } from "./merge-environments";
import type { ModuleOutcome } from "./outcome";

/**
 * `shown` holds the outcomes whose findings are wanted. `all` gives those of every root that reaches
 * the module, or nothing while some are not known; it is asked only where one use cannot decide.
 */
export function merged(
  shown: readonly ModuleOutcome[],
  all: () => readonly ModuleOutcome[] | undefined,
  isWanted: (claim: Claim) => boolean = () => true,
): Finding[] {
  const findings = uniqueFindings(shown.flatMap(({ fileFindings }) => fileFindings));
  const groups = alike(shown);
  let everyUse: { uses: number; groups: Map<string, Claim[]> } | undefined;
  const holdsForEveryUse = (key: string, holds: (claim: Claim) => boolean): boolean => {
    if (!everyUse) {
      const outcomes = all();
      everyUse = {
        uses: outcomes?.reduce((sum, each) => sum + each.uses * weightOf(each), 0) ?? Number.POSITIVE_INFINITY,
        groups: outcomes && sameItems(outcomes, shown) ? groups : alike(outcomes ?? []),
      };
    }
    const holding = (everyUse.groups.get(key) ?? []).filter(holds);
    return holding.reduce((sum, each) => sum + weightOf(each), 0) >= everyUse.uses;
  };

  for (const [key, group] of groups) {
    const claims = group.filter(isWanted);
    if (claims.length === 0) continue;
    const worst = claims.reduce((a, b) => (SEVERITIES.indexOf(b.severity) < SEVERITIES.indexOf(a.severity) ? b : a));
    if (worst.needsEveryUse && !holdsForEveryUse(key, () => true)) continue;
    const fixes = worst.fixes
      .filter(
        ({ id, basis }) =>
          basis === undefined ||
          holdsForEveryUse(key, (claim) => claim.fixes.some((fix) => fix.id === id && fix.basis === basis)),
      )
      .map((fix) => mostCautious(fix, everyUse?.groups.get(key) ?? group));
    const environments = environmentsHolding(group, shown);
    const caveat = worst.harmToOthers && caveatOn(worst, all() ?? []);
    findings.push(keptFindingOf(worst)(claims, fixes, environments, caveat));
  }
  return findings;
}

/** Names the roots that use the module and make no such claim. */
function caveatOn(claim: Claim, outcomes: readonly ModuleOutcome[]): Message | undefined {
  // A root in the module's own folder is its example or test, and does not count against one outside.
  const counts = (rootDir: string): boolean => !isWithin(claim.dir, rootDir) || isWithin(claim.dir, claim.rootDir);
  const others = outcomes
    .filter(({ uses, claims }) => uses > 0 && !claims.some((each) => placeKey(each) === placeKey(claim)))
    .map(({ rootDir }) => rootDir)
    .filter(counts);
  if (others.length === 0) return undefined;
  const top = commonAncestorOf([claim.place.path, ...others]);
  const roots = listed(others.map((dir) => nameBelow(top, dir)).sort());
  return sentences(say("calls.not-in-roots", { roots, count: others.length }), claim.harmToOthers);
}

/** One edit serves all uses, so it needs review if it does for any of them. */
function mostCautious(fix: OfferedFix, claims: readonly Claim[]): OfferedFix {
  const isReviewed = ({ id, title, review }: OfferedFix): boolean =>
    id === fix.id && title === fix.title && review !== undefined;
  return fix.review === undefined ? (claims.flatMap(({ fixes }) => fixes).find(isReviewed) ?? fix) : fix;
}

/** A use counts once for each environment of its root. */
function weightOf({ environments }: Claim | ModuleOutcome): number {
  return environments.length || 1;
}

function findingOf(
  worst: Claim,
  claims: readonly Claim[],
  fixes: Finding["fixes"],
  environments: readonly string[] | undefined,
  caveat: Message | undefined,
): Finding {
  const { code, severity, message, place, deleted, related, needsEveryUse } = worst;
  const asSevere = needsEveryUse ? [] : claims.filter((claim) => claim.severity === severity);
  const same = asSevere.filter((claim) => claim.message === message);
  const isNamed = ({ rootDir, caller }: Claim): boolean =>
    same.some((each) => each.rootDir === rootDir && each.caller === caller);
  const callers = callersNamed(same);
  const others = callersNamed(asSevere.filter((claim) => !isNamed(claim)));
  // The callers' names hold those of their units.
  const namesUnits =
    environments !== undefined &&
    claims.every((claim) => same.includes(claim) && claim.caller !== "" && claim.environments.length === 0);
  const whole = sentences(
    message,
    caveat,
    callers !== undefined && say(namesUnits ? "calls.only-as" : "calls.called-as", { callers }),
    others !== undefined && say("calls.others-differ", { callers: others }),
    !namesUnits && noteOnEnvironments(claims, needsEveryUse ? claims : same, environments),
  );
  return {
    code,
    severity: caveat ? "info" : severity,
    message: whole,
    place,
    ...(deleted && { deleted }),
    ...(worst.arrivals && { arrivals: claims.flatMap(({ arrivals = [] }) => arrivals) }),
    ...(worst.isForOtherCallers && { isForOtherCallers: true }),
    ...(environments && { environments }),
    related,
    fixes,
  };
}

/** The same object for as long as its claims are, so that an edit elsewhere words and sends nothing again. */
const keptFindingOf = byIdentity((worst: Claim) => {
  let last: { readonly parts: readonly unknown[]; readonly finding: Finding } | undefined;
  return (
    claims: readonly Claim[],
    fixes: Finding["fixes"],
    environments: readonly string[] | undefined,
    caveat: Message | undefined,
  ): Finding => {
    const parts = [...claims, ...fixes, environments?.join("\n"), caveat];
    if (!last || !sameItems(parts, last.parts))
      last = { parts, finding: findingOf(worst, claims, fixes, environments, caveat) };
    return last.finding;
  };
});

/**
 * By rule and place. Where uses make several claims at one place, those with the same message go together, and any
 * other takes the first turn that its use has left.
 */
function alike(outcomes: readonly ModuleOutcome[]): Map<string, Claim[]> {
  const groups = new Map<string, Claim[]>();
  for (const own of groupedBy(concatenated(outcomes.map(({ claims }) => claims)), useKey).values()) {
    const place = placeKey(own[0] as Claim);
    if (own.length === 1 && !groups.has(place)) groups.set(place, own);
    else addAt(groups, place, own);
  }
  return groups;
}

/** `own` are the claims of one use at that place. */
function addAt(groups: Map<string, Claim[]>, place: string, own: readonly Claim[]): void {
  const keyAt = (turn: number): string => (turn === 0 ? place : `${place} ${turn}`);
  const turnOf = ({ message }: Claim): number | undefined => {
    for (let turn = 0; groups.has(keyAt(turn)); turn++)
      if (groups.get(keyAt(turn))?.[0]?.message === message) return turn;
    return undefined;
  };
  const distinct = own.filter((claim, at) => own.findIndex(({ message }) => message === claim.message) === at);
  const turns = distinct.map(turnOf);
  let free = 0;
  for (const [at, claim] of distinct.entries()) {
    while (turns.includes(free)) free++;
    const key = keyAt(turns[at] ?? free++);
    const group = groups.get(key);
    if (group) group.push(claim);
    else groups.set(key, [claim]);
  }
}

const useKey = byIdentity(
  (claim: Claim): string => `${placeKey(claim)} ${claim.rootDir} ${claim.caller} ${claim.environments}`,
);

const placeKey = byIdentity(
  ({ code, place: { path, range } }: Finding): string =>
    `${code} ${path} ${range.start.line} ${range.start.character} ${range.end.line} ${range.end.character}`,
);

function uniqueFindings(findings: readonly Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [placeKey(finding), finding])).values()];
}

function callersNamed(claims: readonly Claim[]): string | undefined {
  const called = claims.filter(({ caller }) => caller !== "");
  const [first] = called;
  if (!first) return undefined;
  const top = commonAncestorOf([first.place.path, ...called.map(({ rootDir }) => rootDir)]);
  const names = called.map(({ caller, rootDir }) =>
    rootDir === top ? caller : say("calls.caller-in-root", { caller, root: posix.relative(top, rootDir) }),
  );
  return listed([...new Set(names)], 2);
}
