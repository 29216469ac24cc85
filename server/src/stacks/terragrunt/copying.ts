/** Which files Terragrunt copies into a unit's working copy, of its own and of a source that is a path. */
import { posix } from "node:path";
import { withinBudget } from "../../values/domain/budget";
import { plainOf } from "../../values/domain/inspect";
import { globAsRegex } from "../../values/functions/glob";
import { matchesOf, patternOf } from "../../values/functions/pattern";
import { blocksIn, type Merged } from "./merged";

/** Regular expressions for the patterns of `exclude_from_copy` and `include_in_copy`. */
export interface Copying {
  readonly excluded: readonly string[];
  /** Nothing where one of them is out of sight. */
  readonly included: readonly string[] | undefined;
}

export function copyingOf(merged: Merged): Copying {
  const blocks = blocksIn(merged, "terraform");
  // Under a shallow merge, an include's lists win over the unit's. Under a deep one, they are joined.
  const last = blocks.findIndex(({ config }) => !merged.deep.has(config));
  const patternsOf = (name: string): (string | undefined)[] =>
    blocks.slice(0, last < 0 ? undefined : last + 1).flatMap(({ block, config }) => {
      const value = config.valueIn(block, name);
      return (value ? [plainOf(value)].flat() : []).map((glob) =>
        typeof glob === "string" ? globAsRegex(posix.normalize(glob)) : undefined,
      );
    });
  const included = patternsOf("include_in_copy");
  return {
    excluded: patternsOf("exclude_from_copy").filter((each) => each !== undefined),
    included: included.every((each) => each !== undefined) ? included : undefined,
  };
}

/** The path counts from the unit's folder, or from the part of its source before `//`. */
export function isCopied({ excluded, included }: Copying, path: string): boolean {
  const matches = (source: string): boolean =>
    withinBudget(() => {
      const pattern = patternOf(source);
      return !!pattern && !!matchesOf(pattern, path, 1)?.length;
    }, false);
  return !excluded.some(matches) && (!posix.basename(path).startsWith(".") || (included?.some(matches) ?? true));
}
