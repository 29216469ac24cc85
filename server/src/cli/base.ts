/** From `--base` to a base. */
import { resolve } from "node:path";
import { Option } from "commander";
import type { Base } from "../analysis/base";
import { repositoryOf } from "../analysis/git-ignores";
import { portablePath, realDisk } from "../host/real-disk";
import { baseAtRevision, isRevision } from "../host/revisions";
import { say } from "../messages/say";
import { UsageError } from "./terminal";

export function baseOption(): Option {
  return new Option("--base <base>", say("help.base"));
}

export function baseNamed(name: string, dirs: readonly string[]): Base {
  const [dir = "", another] = new Set(dirs);
  if (name === "") throw new UsageError(say("base.empty"));
  const folder = realDisk.realPath(portablePath(resolve(name)));
  if (folder !== undefined && realDisk.list(folder)) {
    if (isRevision(dir, name)) throw new UsageError(say("base.ambiguous", { name }));
    if (another !== undefined) throw new UsageError(say("base.one-path", { name }));
    return { name, folder, standsFor: dir };
  }
  if (new Set(dirs.map((each) => repositoryOf(realDisk, each))).size > 1)
    throw new UsageError(say("base.one-repository", { name }));
  return baseAtRevision(dir, name);
}
