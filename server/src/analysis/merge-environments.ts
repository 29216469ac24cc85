/** In which environments a finding holds. Where several Terragrunt units run one module, each counts as one. */
import { listed } from "../messages/listed";
import { type Message, say } from "../messages/say";
import { concatenated } from "../text/groups";
import type { Claim } from "./claims";
import type { ModuleOutcome } from "./outcome";
import type { UnitIndex } from "./unit-index";

/** Nothing where the claims hold in all of them. */
export function environmentsHolding(claims: readonly Claim[], shown: readonly ModuleOutcome[]): string[] | undefined {
  const claiming = shown.filter(({ rootDir }) => claims.some((claim) => claim.rootDir === rootDir));
  if (claiming.every(({ isUnit }) => isUnit)) {
    const units = shown.flatMap(({ isUnit, rootDir }) => (isUnit ? rootDir : []));
    return claiming.length < units.length ? claiming.map(({ rootDir }) => nameAmong(units, rootDir)) : undefined;
  }
  if (claiming.some(({ environments }) => environments.length === 0)) return undefined;
  const holding = namesOf(claims);
  return claiming.some(({ environments }) => environments.some((name) => !holding.includes(name)))
    ? holding
    : undefined;
}

/** `worded` are the claims whose message the finding has. */
export function noteOnEnvironments(
  claims: readonly Claim[],
  worded: readonly Claim[],
  holding: readonly string[] | undefined,
): Message | undefined {
  const names = namesOf(worded);
  const others = namesOf(claims).filter((name) => !names.includes(name));
  if (names.length > 0 && others.length > 0)
    return say("environments.others-differ", { names: listed(names), others: listed(others) });
  return holding && say("environments.only-in", { names: listed(holding) });
}

/** A root that has no environments is in all. */
export function isInEnvironment(name: string, environments: readonly string[], dir: string, units: UnitIndex): boolean {
  if (units.dirs.has(dir)) return units.isInEnvironment(dir, name);
  return environments.length === 0 || environments.includes(name);
}

function namesOf(claims: readonly Claim[]): string[] {
  return [...new Set(concatenated(claims.map(({ environments }) => environments)))].sort();
}

/** The folders in which the units' paths differ, as `prod` for `live/prod/app` beside `live/dev/app`. */
function nameAmong(units: readonly string[], dir: string): string {
  const all = units.map((each) => each.split("/"));
  const own = dir.split("/");
  const start = own.findIndex((name, at) => all.some((other) => other[at] !== name));
  const end = own.findLastIndex((name, at) => all.some((other) => other.at(at - own.length) !== name));
  return own.slice(start, Math.max(start, end) + 1).join("/") || (own.at(-1) as string);
}
