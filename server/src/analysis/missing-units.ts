/** The paths in a unit's `dependency` and `dependencies` blocks that lead to no unit. */
import { posix } from "node:path";
import { say, sentences } from "../messages/say";
import { dependencyMissing } from "../rules/stacks/between-stacks";
import type { StackRead } from "../stacks/stack-read";
import { STACK_FILE, UNIT_FILE } from "../stacks/terragrunt/files";
import type { Place } from "../text/lines";
import { nearestTo } from "../text/nearest";
import { ancestorsOf, isWithin } from "../text/paths";
import { dataFilesFor } from "./data-files";
import type { Layout } from "./discovery";
import type { Finding } from "./finding";
import { isIgnoredFile } from "./git-ignores";
import { mayBeLeftOut } from "./partial-checkout";
import type { Repository } from "./repository";
import type { Scope } from "./scope";

/** As cookiecutter, Jinja, ERB or a script with `sed` fills them in. */
const PLACEHOLDER = /\{\{|\$\{|<.*>|__\w+__|%\w+%|@\w+@/;

export function missingUnitFindings(
  { files, folders }: Scope,
  repository: Repository,
  dir: string,
  reads: readonly StackRead<Place>[],
): Finding[] {
  const exists = (...parts: string[]): boolean => files.realPath(posix.join(...parts)) !== undefined;
  return reads.flatMap(({ kind, written, outputs, wholeReads }): Finding | [] => {
    if (!written) return [];
    const { path, at, isNeeded } = written;
    const holdsUnit = exists(path, UNIT_FILE) || exists(path, `${UNIT_FILE}.json`);
    // Terragrunt takes any file for a unit's, and in `dependencies` any folder.
    if (holdsUnit || (exists(path) && (kind === "dependencies" || files.listing(path) === undefined))) return [];
    // A stack file may make units that are not on disk yet.
    if (ancestorsOf(path).some((each) => exists(each, STACK_FILE))) return [];
    if (!dataFilesFor(files, folders, dir).isInBounds(path)) return [];
    if (mayBeLeftOut(files, path) || isIgnoredFile(files, posix.join(path, UNIT_FILE))) return [];
    // Many units of one name may include the file.
    const unit = isWithin(dir, at.path) ? posix.basename(dir) : posix.relative(posix.dirname(at.path), dir);
    const names = { path: posix.relative(dir, path) || ".", unit };
    if (PLACEHOLDER.test(names.path) || isRunThroughLink(repository.layout, dir)) return [];
    const others = [...repository.units.dirs].flatMap((each) => (each === dir ? [] : posix.relative(dir, each)));
    const meant = nearestTo(names.path, others) ?? movedDown(names.path, others);
    const message = sentences(
      say(exists(path) ? "dependency-missing.no-unit" : "dependency-missing.nothing", names),
      say(isNeeded ? "dependency-missing.refused" : "dependency-missing.no-order", names),
      meant === undefined ? say("dependency-missing.correct-it") : say("spelling.did-you-mean", { meant }),
    );
    // With no reader, only an order can be lost, and only if the unit is still there under another path.
    const mayMatter = meant !== undefined || wholeReads.length > 0 || outputs.some(({ isMock }) => !isMock);
    const severity = isNeeded ? dependencyMissing.severity : mayMatter ? "warning" : "info";
    return { code: dependencyMissing.code, severity, message, place: at, related: [], fixes: [] };
  });
}

/** Terragrunt counts a path from where the link lies. */
function isRunThroughLink({ linkTargets, linkedToDirs }: Layout, dir: string): boolean {
  return (
    linkedToDirs.some((target) => isWithin(target, dir)) ||
    [...linkTargets.values()].includes(posix.join(dir, UNIT_FILE))
  );
}

/** A unit that was moved into a subfolder keeps its name. One of that name elsewhere may be another environment's. */
function movedDown(path: string, others: readonly string[]): string | undefined {
  const [parent, name] = [`${posix.dirname(path)}/`, posix.basename(path)];
  const isBelow = (each: string): boolean => each.startsWith(parent) && !each.startsWith(`${parent}../`);
  const [only, second] = others.filter((each) => isBelow(each) && posix.basename(each) === name);
  return second === undefined ? only : undefined;
}
