/** Runs `changes` and `check` on ordinary commits, each against its parent. */
import { posix } from "node:path";
import { Comparison } from "./engine.mjs";

const COMMITS = 200;
const STRIDE = 10;
const OF_CHANGES = /^(?:missing-moved|destroy-prevented|destroy-cycle|provider-removed)$/;

function replay(checkout, commit) {
  checkout.switchTo(commit);
  const comparison = new Comparison(checkout.dir, `${commit}~`);
  const all = comparison.roots();
  const roots = all.filter(({ faults, faultsInBase }) =>
    [...faults, ...faultsInBase].every(({ code }) => code !== "syntax-error"),
  );
  const shown = (path) => posix.relative(checkout.dir, path);
  return [
    { verdict: roots.length < all.length ? "does not parse" : "compared" },
    ...roots.flatMap(({ dir, changes }) =>
      changes
        .filter(({ action }) => action === "destroy" || action === "replace")
        .map(({ action, certain, address, because, doubt }) => ({
          verdict: certain ? action : `perhaps ${action}`,
          ...{ root: shown(dir), address, doubt, because: because.map(({ message }) => message).join(" ") },
        })),
    ),
    ...comparison
      .findings(all.map(({ dir }) => dir))
      .flatMap(({ code, place, message }) =>
        OF_CHANGES.test(code) ? { verdict: code, file: shown(place.path), message } : [],
      ),
  ];
}

export const changes = {
  commitsOf: (checkout) => checkout.commits(`-${COMMITS * STRIDE}`).filter((_, at) => at % STRIDE === 0),
  replay,
};
