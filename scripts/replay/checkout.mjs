/** A sparse checkout of any commit of a repository, which is itself only read. */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export class Checkout {
  dir = realpathSync(mkdtempSync(join(tmpdir(), "tfstrata-replay-")));

  constructor(repository) {
    process.on("exit", () => rmSync(this.dir, { recursive: true, force: true }));
    execFileSync("git", ["clone", "--quiet", "--shared", "--no-checkout", "--", repository, this.dir]);
    this.git("sparse-checkout", "set", "--no-cone", "!*");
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

  changedPaths(commit) {
    return this.git("diff", "--name-only", "--no-renames", `${commit}~`, commit);
  }

  /** Unpacks these modules, their callers, and all that those call, without archives. */
  unpack(commit, dirs) {
    const calls = this.git("grep", "-E", String.raw`^\s*source\s*=\s*"\.\.?/`, commit, "--", "*.tf").map((line) => {
      const [, path, source] = /^\w+:(.*?):[^"]*"([^"]*)/.exec(line);
      return { caller: posix.dirname(path), callee: posix.join(posix.dirname(path), source, ".").replace(/\/$/, "") };
    });
    const all = new Set(dirs);
    for (const dir of all) for (const { caller, callee } of calls) if (callee === dir) all.add(caller);
    for (const dir of all) for (const { caller, callee } of calls) if (caller === dir) all.add(callee);
    this.git("clean", "-fdq");
    this.git("reset", "--quiet", "--hard");
    const patterns = [...all].map((dir) => posix.join("/", dir, "**"));
    this.git("sparse-checkout", "set", "--no-cone", ...patterns, "!*.zip", "!*.jar");
    this.git("checkout", "--quiet", "--force", "--detach", commit);
  }

  tfstrata(...args) {
    return spawnSync(process.execPath, [CLI, ...args], { cwd: this.dir, encoding: "utf8", maxBuffer: 1 << 28 });
  }
}
