/** A module may be used many times under many roots. Here what each use claims becomes one finding. */

import { posix } from "node:path";
import { listed } from "../messages/listed";
import { type Message, say, sentences } from "../messages/say";
import { groupedBy } from "../text/groups";
import { commonAncestorOf } from "../text/paths";
import type { Claim } from "./claims";
import { type Finding, SEVERITIES } from "./finding";
import type { ModuleOutcome } from "./outcome";

/**
 * `shown` holds the outcomes whose findings are wanted. `all` gives those of every root that reaches
 * the module, or nothing while some are not known; it is asked only where one use cannot decide.
 */
export function merged(shown: readonly ModuleOutcome[], all: () => readonly ModuleOutcome[] | undefined): Finding[] {
  const findings = uniqueFindings(shown.flatMap(({ fileFindings }) => fileFindings));
  const groups = alike(shown);
  let everyUse: { uses: number; groups: Map<string, Claim[]> } | undefined;
  const holdsForEveryUse = (key: string, holds: (claim: Claim) => boolean): boolean => {
    if (!everyUse) {
      const outcomes = all();
      everyUse = {
        uses: outcomes?.reduce((sum, { uses }) => sum + uses, 0) ?? Number.POSITIVE_INFINITY,
        groups: outcomes && isSameList(outcomes, shown) ? groups : alike(outcomes ?? []),
      };
    }
    return (everyUse.groups.get(key) ?? []).filter(holds).length >= everyUse.uses;
  };

  for (const [key, claims] of groups) {
    const worst = claims.reduce((a, b) => (SEVERITIES.indexOf(b.severity) < SEVERITIES.indexOf(a.severity) ? b : a));
    if (worst.needsEveryUse && !holdsForEveryUse(key, () => true)) continue;
    const fixes = worst.fixes.filter(
      ({ id, basis }) =>
        basis === undefined ||
        holdsForEveryUse(key, (claim) => claim.fixes.some((fix) => fix.id === id && fix.basis === basis)),
    );
    const callers = worst.needsEveryUse
      ? undefined
      : callersNamed(claims.filter(({ severity }) => severity === worst.severity));
    const { code, severity, message, place, related } = worst;
    findings.push({ code, severity, message: sentences(message, callers), place, related, fixes });
  }
  return findings;
}

/** By rule and place. Where one use makes several claims at one place, the first goes with the others' first. */
function alike(outcomes: readonly ModuleOutcome[]): Map<string, Claim[]> {
  const messages = new Map<string, string[]>();
  const keyed = outcomes
    .flatMap(({ claims }) => claims)
    .flatMap((claim) => {
      const key = placeKey(claim);
      const ofUse = `${key} ${claim.rootDir} ${claim.caller}`;
      const earlier = messages.get(ofUse) ?? [];
      if (earlier.includes(claim.message)) return [];
      messages.set(ofUse, [...earlier, claim.message]);
      return { claim, key: `${key} ${earlier.length}` };
    });
  return new Map([...groupedBy(keyed, ({ key }) => key)].map(([key, all]) => [key, all.map(({ claim }) => claim)]));
}

function isSameList<Item>(a: readonly Item[], b: readonly Item[]): boolean {
  return a.length === b.length && a.every((item, at) => item === b[at]);
}

function placeKey({ code, place: { path, range } }: Finding): string {
  return `${code} ${path} ${range.start.line} ${range.start.character} ${range.end.line} ${range.end.character}`;
}

function uniqueFindings(findings: readonly Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [placeKey(finding), finding])).values()];
}

function callersNamed(claims: readonly Claim[]): Message | undefined {
  const called = claims.filter(({ caller }) => caller !== "");
  const [first] = called;
  if (!first) return undefined;
  const top = commonAncestorOf([first.place.path, ...called.map(({ rootDir }) => rootDir)]);
  const names = called.map(({ caller, rootDir }) =>
    rootDir === top ? caller : say("calls.caller-in-root", { caller, root: posix.relative(top, rootDir) }),
  );
  return say("calls.called-as", { callers: listed(names, 2) });
}
