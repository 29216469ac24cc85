/** A checkout of any commit of a repository, which is itself only read. */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export class Checkout {
  dir = realpathSync(mkdtempSync(join(tmpdir(), "tfstrata-replay-")));

  constructor(repository) {
    process.on("exit", () => rmSync(this.dir, { recursive: true, force: true }));
    execFileSync("git", ["clone", "--quiet", "--shared", "--no-checkout", "--", repository, this.dir]);
    // Archives take long to unpack, and no analysis reads them.
    this.git("sparse-checkout", "set", "--no-cone", "/*", "!*.zip", "!*.jar");
    this.head = this.git("rev-parse", "HEAD")[0];
  }

  /** The lines that it prints. */
  git(...args) {
    const options = { cwd: this.dir, encoding: "utf8", maxBuffer: 1 << 28 };
    const { status, stdout, stderr } = spawnSync("git", ["-c", "core.quotePath=false", ...args], options);
    if (status > 1) throw new Error(stderr);
    return stdout.split("\n").filter(Boolean);
  }

  /** Newest first, without merges. */
  commits(...filters) {
    return this.git(
      "log",
      "--no-merges",
      "--min-parents=1",
      "--no-renames",
      "--format=%H",
      ...filters,
      this.head,
      "--",
      "*.tf",
    );
  }

  switchTo(commit) {
    this.git("checkout", "--quiet", "--force", "--detach", commit);
    this.git("clean", "-fdq");
  }
}
