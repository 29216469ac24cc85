/** `tfstrata changes` on the one-file commits of a repository, each in a full checkout and against its parent. */
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { CLI, median, timed } from "./measures.mjs";

const COMMITS = 21;

/** Of the newest commits that change one `.tf` file and nothing else. */
export function medianChangesMs(repository, scratch) {
  const cwd = join(scratch, "checkout");
  execFileSync("git", ["clone", "--quiet", "--shared", "--no-checkout", "--", repository, cwd]);
  const git = (...args) => execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
  // Archives take long to unpack, and no analysis reads them.
  git("sparse-checkout", "set", "--no-cone", "/*", "!*.zip", "!*.jar");
  const commits = git(
    "log",
    "-1000",
    "--no-merges",
    "--min-parents=1",
    "--no-renames",
    "--name-only",
    "--format=%x00%H",
  )
    .split("\0")
    .map((entry) => entry.split("\n").filter(Boolean))
    .filter(([, path, another]) => path?.endsWith(".tf") && another === undefined)
    .slice(0, COMMITS);
  if (commits.length === 0) throw new Error(`${repository} has no recent commit that changes one .tf file.`);
  return median(
    commits.map(([commit]) => {
      git("checkout", "--quiet", "--detach", commit);
      return timed(() => {
        const { stdout, stderr } = spawnSync(process.execPath, [CLI, "changes", "--base", "HEAD~"], {
          cwd,
          encoding: "utf8",
        });
        if (!stdout.includes("Compared with")) throw new Error(`changes failed at ${commit}.\n${stderr}`);
      });
    }),
  );
}
