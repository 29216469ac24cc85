import { bundledCatalog } from "../../catalog/catalog";
import type { Node } from "../../graph/graph";
import { reaches, waitersOf } from "../../graph/paths";

/**
 * A `time_sleep` or the like that follows `awaited`, and that resources of the waiter's kind wait for already. The author
 * has found that `awaited` takes time to work, so an entry that skipped the pause would still fail.
 */
export function pauseAfter(awaited: Node, waiter: Node): Node | undefined {
  const familyOf = ({ type }: Node): string => type.split("_", 2).join("_");
  return waitersOf(awaited).find(
    (pause) =>
      pause.kind === "resource" &&
      pause.use === awaited.use &&
      bundledCatalog.hasTrait(pause.type, "pauses") &&
      waitersOf(pause).some((other) => other.kind === "resource" && familyOf(other) === familyOf(waiter)) &&
      !reaches(pause, waiter),
  );
}
