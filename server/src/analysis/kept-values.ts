/** Whether an edited file holds the same values as in the base. */
import { posix } from "node:path";
import { digestOf, isComparable } from "../changes/terms";
import { codeOf, isSameCode } from "../syntax/same-code";
import { SourceFile } from "../syntax/source-file";
import { textOf } from "../text/span";
import { withinBudget } from "../values/domain/budget";
import type { Value } from "../values/domain/value";
import { decodeJson } from "../values/functions/json";
import { decodeYaml } from "../values/functions/yaml";
import { dataFilesFor } from "./data-files";
import type { Scope } from "./scope";

/** By extension: whether two texts hold the same values. */
const COMPARISONS: Partial<Record<string, (ours: string, theirs: string) => boolean>> = {
  ".tfvars": isSameCode,
  ".hcl": isSameCode,
  ".json": whenDecodedBy(decodeJson),
  ".yaml": whenDecodedBy(decodeYaml),
  ".yml": whenDecodedBy(decodeYaml),
};

/** It is HCL, YAML or JSON in which only comments or layout differ, or a variable file that was only sorted. `dir` reads it. */
export function keepsValues(scope: Scope, path: string, dir: string): boolean {
  const isSame = COMPARISONS[posix.extname(path)];
  if (!isSame) return false;
  const [ours, theirs] = versionsOf(scope).map(({ files, folders }) =>
    dataFilesFor(files, folders, dir).readFile(path),
  );
  if (ours === undefined || theirs === undefined) return false;
  return isSame(ours, theirs) || namesChangedIn(scope, path)?.length === 0;
}

/** The entries of a variable file that differ. Nothing where it is new, is gone or does not parse, which matters by itself. */
export function namesChangedIn(scope: Scope, path: string): string[] | undefined {
  const [ours, theirs] = versionsOf(scope).map(({ files }) => {
    const file = path.endsWith(".tfvars") ? files.parsed(path) : undefined;
    return file instanceof SourceFile && file.problems.length === 0 ? file : undefined;
  });
  if (!ours || !theirs) return undefined;
  const codeIn = (file: SourceFile, name: string): string =>
    file.attributes.flatMap((each) => (each.name === name ? codeOf(textOf(each)) : [])).join("\n");
  const names = new Set([...ours.attributes, ...theirs.attributes].map(({ name }) => name));
  return [...names].filter((name) => codeIn(ours, name) !== codeIn(theirs, name));
}

function versionsOf(scope: Scope): Scope[] {
  return [scope, scope.ofBase.get() ?? scope];
}

function whenDecodedBy(decode: (text: string) => Value): (ours: string, theirs: string) => boolean {
  return (ours, theirs) =>
    withinBudget(() => {
      const digest = digestOf(decode(ours));
      return isComparable(digest) && digest === digestOf(decode(theirs));
    }, false);
}
