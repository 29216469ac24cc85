/** A unit's file together with those that it includes, in the order in which they win. */
import type { Block } from "../../syntax/ast";
import { attributeOf, blocksOf } from "../../syntax/query";
import type { Value } from "../../values/domain/value";
import type { Config } from "./config";

export interface Merged {
  /** The unit's own comes last. */
  readonly configs: readonly Config[];
  /** Those of them that are merged at every depth. */
  readonly deep: ReadonlySet<Config>;
  /** A file is missing or broken, so anything may be set in it. */
  readonly isPartial: boolean;
}

export interface Written {
  readonly block: Block;
  readonly config: Config;
}

export function mergedFrom(unit: Config): Merged {
  const includes = unit.includes.map((include) => ({ config: include.config, strategy: unit.strategyOf(include) }));
  const taken = includes.filter(({ strategy }) => strategy !== "no_merge");
  const configs = [...taken.flatMap(({ config }) => config ?? []), unit];
  return {
    configs,
    deep: new Set(taken.flatMap(({ config, strategy }) => (config && strategy === "deep" ? config : []))),
    isPartial:
      taken.some(({ config, strategy }) => !config || !strategy || blocksOf(config.file, "include").length > 0) ||
      configs.some(({ file }) => file.problems.length > 0),
  };
}

export function blocksIn({ configs }: Merged, type: string): Written[] {
  return configs.flatMap((config) => blocksOf(config.file, type).map((block) => ({ block, config })));
}

/** By their labels. A later block replaces an earlier one, and adds to it only where that is merged at every depth. */
export function namedBlocks({ deep }: Merged, all: readonly Written[]): Map<string, Written[]> {
  const named = new Map<string, Written[]>();
  for (const written of all) {
    const name = written.block.labels[0]?.name ?? "";
    named.set(name, [...(named.get(name) ?? []).filter(({ config }) => deep.has(config)), written]);
  }
  return named;
}

/** The last of the blocks that sets an argument. */
export function setting(all: readonly Written[], name: string): Written | undefined {
  return all.findLast(({ block }) => attributeOf(block, name));
}

export function valueAmong(all: readonly Written[], name: string): Value | undefined {
  const found = setting(all, name);
  return found?.config.valueIn(found.block, name);
}

/** Nothing where it is out of sight. */
export function flagAmong(all: readonly Written[], name: string, otherwise: boolean): boolean | undefined {
  const value = valueAmong(all, name);
  if (!value || value.kind === "null") return otherwise;
  return "value" in value ? String(value.value) === "true" : undefined;
}
