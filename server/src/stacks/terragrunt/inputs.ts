/** The values that a unit gives to its module: `inputs`, and what `extra_arguments` passes. */
import { posix } from "node:path";
import type { Attribute, Expression } from "../../syntax/ast";
import { attributeOf, blocksOf, stringOf, unwrapped } from "../../syntax/query";
import { resolveFrom } from "../../text/paths";
import { type Span, textOf } from "../../text/span";
import { plainOf } from "../../values/domain/inspect";
import { isMapping, pairsOf, sequence, UNSEEN, type Value } from "../../values/domain/value";
import type { UnitInput } from "../../values/walk/instance";
import type { Config } from "./config";
import { deeplyMerged } from "./merge-values";
import { blocksIn, type Merged, namedBlocks, type Written } from "./merged";

export const VAR_FILE_LISTS = ["required_var_files", "optional_var_files"];

export interface Inputs {
  readonly byName: ReadonlyMap<string, UnitInput>;
  /** Every entry that is written out, also one that a later entry replaces. */
  readonly written: readonly Attribute[];
  /** The names that some expression gives, and that stand in no entry. */
  readonly computed: readonly string[];
  /** What a variable's value may come from, in order: its entry, and the parts whose very names are out of sight. */
  sourcesOf(name: string | undefined): Value[];
  /** Some part of `inputs` is out of sight as a whole. The entries that it may replace have no value. */
  readonly hasUnseenParts: boolean;
}

export function inputsOf(merged: Merged): Inputs {
  const byName = new Map<string, UnitInput>();
  const written: Attribute[] = [];
  const computed: string[] = [];
  const layers: { own: ReadonlyMap<string, UnitInput>; isDeep: boolean }[] = [];
  const unseenParts: Value[] = [];
  const unseenBefore = new Map<string, number>();
  for (const config of merged.configs) {
    const own = new Map<string, UnitInput>();
    for (const part of partsOf(attributeOf(config.file, "inputs")?.value)) {
      const entries = entriesIn(part, config);
      if (!entries) unseenParts.push(config.valueFor(part));
      for (const input of entries ?? []) {
        own.set(input.entry.name, input);
        unseenBefore.set(input.entry.name, unseenParts.length);
      }
      if (isWrittenOut(part)) written.push(...(entries ?? []).map(({ entry }) => entry));
      else computed.push(...(entries ?? []).map(({ entry }) => entry.name));
    }
    for (const [name, input] of own) byName.set(name, input);
    layers.unshift({ own, isDeep: merged.deep.has(config) });
  }
  // Terragrunt starts from the unit, and merges each include under the result, the last one first.
  for (const { own, isDeep } of layers)
    for (const [name, input] of isDeep ? own : []) {
      const later = byName.get(name) as UnitInput;
      if (later !== input) byName.set(name, { ...later, value: deeplyMerged(input.value, later.value) });
    }
  const sourcesOf = (name = ""): Value[] => {
    const [own, at = 0] = [byName.get(name)?.value, unseenBefore.get(name)];
    const under = merged.deep.size > 0 ? unseenParts.slice(0, at) : [];
    return [...under, ...(own ? [own] : []), ...unseenParts.slice(at)];
  };
  const settled = (input: UnitInput, name: string): UnitInput => {
    if (unseenBefore.get(name) !== unseenParts.length) return { ...input, value: UNSEEN };
    return merged.deep.size > 0 ? { ...input, value: deeplyMerged(UNSEEN, input.value) } : input;
  };
  const hasUnseenParts = unseenParts.length > 0;
  return {
    byName: hasUnseenParts ? new Map([...byName].map(([name, input]) => [name, settled(input, name)])) : byName,
    written,
    computed,
    sourcesOf,
    hasUnseenParts,
  };
}

/** Taken apart, so that one value out of sight leaves the others known, and each has its own line. */
function partsOf(written: Expression | undefined): Expression[] {
  const inputs = written && unwrapped(written);
  if (inputs?.kind === "call" && inputs.name === "merge" && !inputs.expandsLast)
    return inputs.arguments.flatMap(partsOf);
  return inputs ? [inputs] : [];
}

function isWrittenOut(part: Expression): boolean {
  return part.kind === "object" && part.items.every(({ key }) => stringOf(key) !== undefined);
}

function entriesIn(part: Expression, config: Config): UnitInput[] | undefined {
  if (part.kind === "object" && isWrittenOut(part))
    return part.items.map((item) => ({
      entry: entryAt(item, stringOf(item.key) as string, item.value),
      value: config.valueFor(item.value),
      isOwn: config.role === "unit",
    }));
  const whole = config.valueFor(part);
  if (!isMapping(whole) || whole.marks) return whole.kind === "null" ? [] : undefined;
  return pairsOf(whole).map(([name, value]) => ({ entry: entryAt(part, name, part), value, isOwn: false }));
}

function entryAt({ source, start, end }: Span, name: string, value: Span): Attribute {
  return {
    kind: "attribute",
    source,
    start,
    end,
    name,
    value: { kind: "broken", source, start: value.start, end: value.end },
  };
}

/**
 * Those that exist, the winning one last. Nothing where a value may be passed out of sight. A path counts from the
 * working copy.
 */
export function varFilesOf(merged: Merged, copied: Copied): string[] | undefined {
  const paths: string[] = [];
  for (const written of extraArgumentsOf(merged)) {
    if (passesValues(written, "arguments") || passesValues(written, "env_vars")) return undefined;
    for (const name of VAR_FILE_LISTS)
      for (const path of [plainIn(written, name)].flat()) {
        if (typeof path !== "string") return undefined;
        const { files } = written.config;
        const places = placesOf(path, copied);
        const found = places.find((each) => files.exists(each));
        const isOptional = name === "optional_var_files";
        if (isOptional && found === undefined && places.length > 0 && places.every(files.isInBounds)) continue;
        // Terragrunt looks for an optional file from the folder in which it was started, which `run --all` changes.
        if (found === undefined || (isOptional && found !== resolveFrom("/", path))) return undefined;
        paths.push(found);
      }
  }
  return paths;
}

/** What a working copy is made of. */
interface Copied {
  readonly filesDir: string | undefined;
  readonly localDir: string | undefined;
  readonly source: string | undefined;
}

/** Above the module, the copy holds only what comes before the `//` of the source. */
function placesOf(path: string, { filesDir, localDir, source }: Copied): string[] {
  const leaves = (dir: string): boolean => posix.join(dir, path).startsWith("../");
  const dirs = !leaves("") ? [filesDir, localDir] : leaves(source?.split("//")[1] ?? "") ? [] : [localDir];
  return dirs.flatMap((dir) => (dir === undefined ? [] : resolveFrom(dir, path)));
}

/** The blocks that may count in a plan. */
export function extraArgumentsOf(merged: Merged): Written[] {
  const all = blocksIn(merged, "terraform").flatMap(({ block, config }) =>
    blocksOf(block, "extra_arguments").map((inner) => ({ block: inner, config })),
  );
  // Even a deep merge replaces a block of the same name whole.
  return [...namedBlocks(merged, all).values()]
    .flatMap((blocks) => blocks.slice(-1))
    .filter((written) => {
      const commands = plainIn(written, "commands");
      return !Array.isArray(commands) || commands.includes("plan");
    });
}

/** Whether it may set a variable. */
export function passesValues(written: Written, name: "arguments" | "env_vars"): boolean {
  const value = attributeOf(written.block, name)?.value;
  if (!value) return false;
  const [plain, pattern] = [plainIn(written, name), name === "arguments" ? /-var/ : /TF_VAR_|TF_CLI_ARGS/];
  const isListed = value.kind === "tuple" || value.kind === "object";
  return pattern.test(JSON.stringify(plain) ?? textOf(value)) || (!isListed && !plain);
}

function plainIn({ block, config }: Written, name: string): unknown {
  return plainOf(config.valueIn(block, name) ?? sequence([]));
}
