/** A sparse checkout of any commit of a repository, which is itself only read. */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";

const LOCAL_SOURCE = /^\s*source\s*=\s*"(\.\.?\/[^"]*)/gm;

export class Checkout {
  dir = realpathSync(mkdtempSync(join(tmpdir(), "tfstrata-replay-")));
  /** By the id of a file's blob, since most files are the same in the next commit. */
  #sources = new Map();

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

  changedCode(commit, ...filters) {
    return this.git("diff", "--name-only", "--no-renames", ...filters, `${commit}~`, commit, "--", "*.tf");
  }

  /** Unpacks these modules, their callers, and all that those call, without archives. It gives their folders. */
  unpack(commit, dirs) {
    const calls = this.#callsIn(commit);
    const all = new Set(dirs);
    for (const dir of all) for (const { caller, callee } of calls) if (callee === dir) all.add(caller);
    for (const dir of all) for (const { caller, callee } of calls) if (caller === dir) all.add(callee);
    this.git("reset", "--quiet", "--hard");
    this.git("clean", "-fdq");
    const patterns = [...all].map((dir) => posix.join("/", dir, "**"));
    this.git("sparse-checkout", "set", "--no-cone", ...patterns, "!*.zip", "!*.jar");
    this.git("checkout", "--quiet", "--force", "--detach", commit);
    return [...all].map((dir) => posix.join(this.dir, dir));
  }

  #callsIn(commit) {
    const files = this.git("ls-tree", "-r", "--format=%(objectname) %(path)", commit)
      .filter((line) => line.endsWith(".tf"))
      .map((line) => /^(?<id>\w+) (?<path>.*)/.exec(line).groups);
    const unread = [...new Set(files.flatMap(({ id }) => (this.#sources.has(id) ? [] : id)))];
    const options = { cwd: this.dir, input: unread.join("\n"), encoding: "utf8", maxBuffer: 1 << 28 };
    const texts = execFileSync("git", ["cat-file", "--batch"], options).split(/^\w{40,} (?:blob \d+|missing)$/m);
    for (const [at, id] of unread.entries())
      this.#sources.set(id, structuredClone([...texts[at + 1].matchAll(LOCAL_SOURCE)].map(([, source]) => source)));
    return files.flatMap(({ id, path }) =>
      this.#sources.get(id).map((source) => {
        const caller = posix.dirname(path);
        return { caller, callee: posix.join(caller, source).replace(/\/$/, "") };
      }),
    );
  }
}
