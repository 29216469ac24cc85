import { execFileSync } from "node:child_process";
import { scratchFolder, writeFiles } from "./scratch";

export function git(dir, ...args) {
  const settings = ["user.name=test", "user.email=test@example.com", "protocol.file.allow=always"];
  const options = { cwd: dir, encoding: "utf8", stdio: "pipe" } as const;
  return execFileSync("git", [...settings.flatMap((each) => ["-c", each]), ...args], options).trim();
}

export function commit(dir, files = {}) {
  writeFiles(dir, files);
  git(dir, "add", "-A");
  git(dir, "commit", "-m", "test");
  return git(dir, "rev-parse", "HEAD");
}

/** With one commit on `main`, until the running test ends. */
export function repository(files) {
  const dir = scratchFolder();
  git(dir, "init", "-b", "main");
  commit(dir, files);
  return dir;
}
