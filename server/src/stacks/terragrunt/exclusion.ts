/** Whether an `exclude` block may keep a unit out of `terragrunt run --all apply`. */
import { plainOf } from "../../values/domain/inspect";
import { blocksIn, flagAmong, type Merged, namedBlocks, valueAmong } from "./merged";

export type Exclusion = "alone" | "with-dependencies";

export function exclusionOf(merged: Merged): Exclusion | undefined {
  const [blocks] = namedBlocks(merged, blocksIn(merged, "exclude")).values();
  if (!blocks || flagAmong(blocks, "if", false) === false) return undefined;
  const written = valueAmong(blocks, "actions");
  const actions = written && plainOf(written);
  if (Array.isArray(actions) && !actions.some((each) => /^(?:all|apply$)/.test(String(each)))) return undefined;
  return flagAmong(blocks, "exclude_dependencies", false) === false ? "alone" : "with-dependencies";
}
