/** How well the schemas of one version of a provider describe the version that a root uses. */

import type { Module } from "../module/module";
import { exactVersionIn } from "../resolve/copies";
import { allows, constraintsOn, meets } from "../resolve/versions";

export interface Fit {
  /**
   * `exact` where the root locks this very version, by its lock file or an exact constraint. `same-major` where it
   * locks another of the same major version, or its constraints allow that major version and rule out either all
   * earlier ones or all later ones. Otherwise `unsure`.
   */
  readonly trust: "exact" | "same-major" | "unsure";
  /** The root cannot be using this major version, or `init` would pick a later one. */
  readonly isOtherMajor: boolean;
  /** The root can only be using a later version, which may have names that these schemas lack. */
  readonly rootIsNewer: boolean;
  /** Nothing keeps the root from using a later version. */
  readonly mayBeNewer: boolean;
  /** The one version that the root can use, where it locks or pins one. */
  readonly rootVersion?: string | undefined;
  /** That version, or else the root's constraints. */
  readonly constraints: readonly string[];
}

/** Each answer may change. */
export interface VersionsOfRoot {
  /** From a source to its version in the lock file. */
  locked(): ReadonlyMap<string, string>;
  modules(): readonly Module[];
}

export interface Wanted {
  /** The one version that the root can use. */
  readonly version: string | undefined;
  readonly constraints: readonly string[];
}

export function wantedOf(root: VersionsOfRoot, source: string): Wanted {
  const constraints = constraintsOn(root.modules(), source);
  const parts = constraints.flatMap((constraint) => constraint.split(","));
  const pinned = parts.map(exactVersionIn);
  // A lock file that the constraints have outgrown is about to be upgraded.
  const version = [root.locked().get(source), ...pinned].find(
    (each) => each !== undefined && constraints.every((constraint) => meets(each, constraint)),
  );
  return { version, constraints };
}

/** Of schemas that name no version, and are meant for the root all the same. */
export const UNVERSIONED: Fit = {
  trust: "same-major",
  isOtherMajor: false,
  mayBeNewer: true,
  rootIsNewer: false,
  constraints: [],
};

export function fitOf(version: string, wanted: Wanted, hasLaterMajor = false): Fit {
  if (!/^\d/.test(version)) return UNVERSIONED;
  const constraints = wanted.version ? [wanted.version] : wanted.constraints;
  const major = Number.parseInt(version, 10);
  const allowsLater = allows(constraints, `>=${major + 1}.0.0`);
  const isOtherMajor = !allows(constraints, `${major}.x`) || (hasLaterMajor && allowsLater);
  const isBounded = !allowsLater || !allows(constraints, `<${major}.0.0`);
  const trust = wanted.version === version ? "exact" : isBounded && !isOtherMajor ? "same-major" : "unsure";
  const mayBeNewer = allows(constraints, `>${version}`);
  return {
    trust,
    isOtherMajor,
    mayBeNewer,
    rootIsNewer: !allows(constraints, `<=${version}`),
    rootVersion: wanted.version,
    constraints,
  };
}

/** Smaller for a better fit. */
export function distanceOf({ trust, isOtherMajor, rootIsNewer }: Fit): number {
  const steps = isOtherMajor ? 3 : ["exact", "same-major", "unsure"].indexOf(trust);
  return 2 * steps + Number(rootIsNewer);
}
