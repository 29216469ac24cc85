/** Runs `changes` and `check` on ordinary commits, each against its parent. */
import { posix } from "node:path";

const COMMITS = 200;
const STRIDE = 10;

function replay(checkout, commit) {
  const paths = checkout.changedPaths(commit).filter((path) => path.endsWith(".tf"));
  checkout.unpack(commit, [...new Set(paths.map(posix.dirname))]);
  const runs = ["changes", "check"].map((command) =>
    checkout.tfstrata(command, "--base", `${commit}~`, "--format", "json"),
  );
  const crash = runs.find(({ status, stderr }) => ![0, 1, 2].includes(status) || stderr.includes("fault in tfstrata"));
  if (crash) return [{ verdict: "crash", stderr: crash.stderr }];
  const [{ changes = [] }, { findings = [] }] = runs.map(({ stdout }) => JSON.parse(stdout || "{}"));
  return [
    { verdict: runs[0].status === 0 ? "compared" : "refused", stderr: runs[0].stderr },
    ...changes
      .filter(({ action }) => action === "destroy" || action === "replace")
      .map(({ action, certain, root, address, because, doubt }) => ({
        verdict: certain ? action : `perhaps ${action}`,
        ...{ root, address, doubt, because: because.map(({ message }) => message).join(" ") },
      })),
    ...findings.flatMap(({ code, file, message }) =>
      code === "missing-moved" ? { verdict: code, file, message } : [],
    ),
  ];
}

export const changes = {
  commitsOf: (checkout) => checkout.commits(`-${COMMITS * STRIDE}`).filter((_, at) => at % STRIDE === 0),
  replay,
};
