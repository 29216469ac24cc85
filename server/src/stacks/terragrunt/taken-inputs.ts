/** The inputs of other units that a unit takes, by `read_terragrunt_config` or by a `dependency`. */
import type { Call } from "../../syntax/ast";
import { attributeOf, attributesWithin, descendantsOf, stringOf } from "../../syntax/query";
import type { SourceFile } from "../../syntax/source-file";
import { byIdentity } from "../../text/memo";
import { textOf } from "../../text/span";
import { pathFrom } from "../named-paths";
import { spelt } from "../spelling";
import { nameInStep } from "../stack-read";
import { Config } from "./config";
import { blocksIn, type Merged } from "./merged";

export interface TakenInputs {
  /** A spelling of the file that is read, or of its folder. */
  readonly from: string;
  /** Nothing where all are taken at once. */
  readonly names: readonly string[] | undefined;
}

interface Mentions {
  readonly reads: readonly Call[];
  /** What follows each `.inputs`. */
  readonly names: readonly (string | undefined)[];
  readonly takesFromDependency: boolean;
}

/** Only paths are evaluated, since this is asked of every unit before the first findings. */
export function inputsTakenBy(merged: Merged): TakenInputs[] {
  const configs = [...merged.configs];
  const paths = new Set<string>();
  const add = (spelling: string | undefined, { ownDir }: Config): string | undefined => {
    // A path of which nothing is in sight would stand for every unit.
    const path = spelling && /[^\0]/.test(spelling) ? pathFrom(ownDir, spelling) : undefined;
    return path !== undefined && paths.size < paths.add(path).size ? path : undefined;
  };
  for (const config of configs)
    for (const {
      arguments: [written],
    } of mentionsIn(config.file).reads) {
      const path = add(written && spelt(written, config), config);
      const file = path === undefined ? undefined : config.files.parsed(path);
      if (file) configs.push(new Config(file, config.context, "read", config));
    }
  const mentions = configs.map(({ file }) => mentionsIn(file));
  if (mentions.some(({ takesFromDependency }) => takesFromDependency))
    for (const { block, config } of blocksIn(merged, "dependency")) {
      const written = attributeOf(block, "config_path")?.value;
      add(written && spelt(written, config), config);
    }
  const taken = mentions.flatMap(({ names }) => names);
  const names = taken.every((name) => name !== undefined) ? [...new Set(taken)] : undefined;
  return taken.length > 0 ? [...paths].map((from) => ({ from, names })) : [];
}

const mentionsIn = byIdentity((file: SourceFile): Mentions => {
  const attributes = /read_terragrunt_config|[."]inputs/.test(file.text) ? attributesWithin(file) : [];
  const all = attributes.flatMap(({ value }) => descendantsOf(value));
  const calls = all.filter((each) => each.kind === "call");
  const accesses = all
    .filter((each) => each.kind === "access")
    .map(({ base, steps }) => ({ base: textOf(base), names: steps.map((step) => nameInStep(step)?.name) }))
    .filter(({ base, names }) => base !== "include" && names.includes("inputs"));
  const isLookedUp = calls.some((call) => call.name === "lookup" && stringOf(call.arguments[1]) === "inputs");
  return {
    reads: calls.filter(({ name }) => name === "read_terragrunt_config"),
    names: [...accesses.map(({ names }) => names[names.indexOf("inputs") + 1]), ...(isLookedUp ? [undefined] : [])],
    takesFromDependency: accesses.some(({ base }) => base === "dependency"),
  };
});
