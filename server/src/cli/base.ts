/** From `--base` to a base. */
import { Option } from "commander";
import type { Base } from "../analysis/base";
import { say } from "../messages/say";
import { existingPath, UsageError } from "./terminal";

export function baseOption(): Option {
  return new Option("--base <base>", say("base.flag"));
}

export function baseNamed(name: string, dirs: readonly string[]): Base {
  const [standsFor, another] = new Set(dirs);
  if (standsFor === undefined || another !== undefined) throw new UsageError(say("base.one-path", { name }));
  return { name, folder: existingPath(name).path, standsFor };
}
