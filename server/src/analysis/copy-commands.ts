/** The `cp` and `ln` commands in a script, a Makefile or a pipeline, as spellings. Nothing is run. */
import { ANY_TEXT } from "../resolve/sources";
import type { Text } from "./saved-files";

export interface CopyCommand {
  readonly sources: readonly string[];
  readonly target: string;
  /** A folder among the sources is copied with all that it holds. */
  readonly isRecursive: boolean;
}

const COMMAND = /(?:^|[\s;&|(@"'])(?:cp|ln)[ \t]+([^\n;&|<>#]+)/g;
/** Of a shell, of make, and of a pipeline. */
const VARIABLE_OR_GLOB = /\$\{\{[^}\n]*\}\}|\{\{[^}\n]*\}\}|\$\{[^}\n]*\}|\$\([^)\n]*\)|\$[\w@<^]+|\*/g;

export function copyCommandsIn(text: Text): readonly CopyCommand[] {
  if (typeof text !== "string") return [];
  const spelt = text
    .replace(/^\s*#.*$/gm, "")
    .replace(/\\\r?\n/g, " ")
    .replace(VARIABLE_OR_GLOB, ANY_TEXT);
  return [...spelt.matchAll(COMMAND)].flatMap(([, written = ""]) => {
    const words = written.replace(/["')]|\s\d$/g, "").match(/\S+/g) ?? [];
    const sources = words.filter((word) => !word.startsWith("-"));
    const target = sources.pop();
    const isRecursive = words.some((word) => /^-(?:\w*[rRa]\w*|-recursive|-archive)$/.test(word));
    return target !== undefined && sources.length > 0 ? { sources, target, isRecursive } : [];
  });
}
