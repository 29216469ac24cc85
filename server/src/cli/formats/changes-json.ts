import type { RootChanges, Step } from "../../analysis/root-changes";
import type { Place } from "../../text/lines";
import { shownPath } from "../terminal";

export function changesAsJson(roots: readonly RootChanges[]): string {
  const changes = roots.flatMap(({ dir, changes }) =>
    changes.map(({ address, action, certain, doubt, from, forcedBy, holdsData, place, because }) => ({
      root: shownPath(dir),
      ...{ address, action, certain, doubt, from, forcedBy, holdsData },
      ...located(place),
      because: because.map(stepAsJson),
    })),
  );
  const unseen = roots.flatMap(({ dir, unseen }) =>
    unseen.map((each) => ({ root: shownPath(dir), address: each.address, ...stepAsJson(each) })),
  );
  return `${JSON.stringify({ changes, unseen }, undefined, 2)}\n`;
}

function stepAsJson({ message, place }: Step): object {
  return { message, ...located(place) };
}

function located({ path, range }: Place): object {
  return { file: shownPath(path), line: range.start.line + 1 };
}
