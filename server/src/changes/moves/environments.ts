/** A `moved` block holds in every environment, while the keys that it names may be right in only one. */
import type { Path } from "../address";
import type { Compared } from "../change";
import { absenceOf, type End, isUnder } from "./addresses";
import { pairingOf } from "./pairs";

/** Whether the block would do in each environment what that one needs, or nothing. Blocks with keys are written in the root. */
export function suitsEveryEnvironment(root: Compared, from: Path, to: Path): boolean {
  if (![...from, ...to].some(({ key }) => key !== undefined && key !== 0)) return true;
  const isWhole = from.at(-1)?.key === undefined && to.at(-1)?.key === undefined;
  return root.environments.every(
    (each) => each === root || suits(each, { path: from, isWhole }, { path: to, isWhole }),
  );
}

function suits(root: Compared, from: End, to: End): boolean {
  if (!absenceOf(root, from)) return false;
  if (!root.base || absenceOf(root.base, from)) return true;
  const pairs = pairingOf(root).pairs.filter(({ lost }) => isUnder(from, lost.path));
  return pairs.length > 0 ? pairs.every(({ found }) => isUnder(to, found.path)) : absenceOf(root, to) !== undefined;
}
