/** The units that a unit waits for, and the outputs that it reads of them. */
import { attributeOf, blocksOf } from "../../syntax/query";
import { resolveFrom } from "../../text/paths";
import { isMapping, isSequence, sortedKeys } from "../../values/domain/value";
import { nameInStep, nameInString, type OutputRead, type StackRead } from "../stack-read";
import type { UnitContext } from "./config";
import { UNIT_FILE, unitDirAt } from "./files";
import { mentionsOf, unnamedMentionsOf } from "./mentions";
import { blocksIn, flagAmong, type Merged, namedBlocks, setting, valueAmong, type Written } from "./merged";

export function dependenciesOf(merged: Merged, unitDir: string): StackRead[] {
  const dirOf = (path: string): string => unitDirAt(unitDir, path);
  const mentions = mentionsOf("dependency", merged.configs);
  const named = [...namedBlocks(merged, blocksIn(merged, "dependency"))].flatMap(([name, blocks]): StackRead | [] => {
    const isEnabled = flagAmong(blocks, "enabled", true);
    const path = valueAmong(blocks, "config_path");
    const own = mentions.filter(({ access }) => nameInStep(access.steps[0])?.name === name);
    const isRead = isEnabled === true && flagAmong(blocks, "skip_outputs", false) === false;
    const outputs = own.flatMap(({ access: { steps }, isEvaluated }): OutputRead | [] => {
      const output = nameInStep(steps[1])?.name === "outputs" ? nameInStep(steps[2]) : undefined;
      return output ? { ...output, isRequired: isRead && isEvaluated && !mayBeMocked(blocks, output.name) } : [];
    });
    if (isEnabled === false) return [];
    const pathBlock = setting(blocks, "config_path")?.block;
    const at = isEnabled && pathBlock && attributeOf(pathBlock, "config_path")?.value;
    return {
      kind: "dependency",
      address: `dependency.${name}`,
      at: (blocks.at(-1) as Written).block.header,
      target: path?.kind === "string" ? dirOf(path.value) : undefined,
      isCertain: isEnabled === true,
      outputs: [...outputs, ...mockedIn(blocks)],
      computedMocks: computedMocksIn(blocks),
      wholeReads: [
        ...own.flatMap(({ access }) => (nameInStep(access.steps[2]) ? [] : access)),
        ...unnamedMentionsOf("dependency", merged.configs),
      ],
      written:
        at && path?.kind === "string" ? { path: resolveFrom(unitDir, path.value), at, isNeeded: isRead } : undefined,
    };
  });
  const listed = blocksIn(merged, "dependencies").flatMap(({ block, config }) => {
    const written = attributeOf(block, "paths")?.value;
    return (written?.kind === "tuple" ? written.items : written ? [written] : []).flatMap((at) => {
      const value = config.valueFor(at);
      return (isSequence(value) ? value.items : [value]).map((path): StackRead => {
        const target = path.kind === "string" ? dirOf(path.value) : undefined;
        return {
          kind: "dependencies",
          address: "dependencies",
          at,
          target,
          isCertain: true,
          outputs: [],
          wholeReads: [],
          written: path.kind === "string" ? { path: resolveFrom(unitDir, path.value), at, isNeeded: true } : undefined,
        };
      });
    });
  });
  const reads = [...named, ...listed];
  const overridden = ordersOfEachBlock(merged, unitDir).filter(
    ({ target }) => !reads.some((read) => read.target === target),
  );
  return [...reads, ...overridden];
}

/**
 * Terragrunt takes the order from each file before it merges them. So a block that is replaced, or that another one
 * switches off, still orders the units. Only a deep merge drops the include's path.
 */
function ordersOfEachBlock(merged: Merged, unitDir: string): StackRead[] {
  const all = blocksIn(merged, "dependency");
  const nameOf = ({ block }: Written): string | undefined => block.labels[0]?.name;
  return all.flatMap((written, at): StackRead | [] => {
    const { block, config } = written;
    const isDropped = merged.deep.has(config) && all.slice(at + 1).some((later) => nameOf(later) === nameOf(written));
    const isEnabled = flagAmong([written], "enabled", true);
    const path = config.textIn(block, "config_path");
    if (isDropped || isEnabled === false || path === undefined) return [];
    return {
      kind: "dependencies",
      address: `dependency.${nameOf(written)}`,
      at: block.header,
      target: unitDirAt(unitDir, path),
      isCertain: isEnabled === true,
      outputs: [],
      wholeReads: [],
    };
  });
}

/**
 * Those of the files that `read_terragrunt_config` gives, where the unit takes their outputs or their inputs.
 * Terragrunt fetches the outputs, but does not order the units by them.
 */
export function dependenciesRead({ configs }: Merged, { read }: UnitContext): StackRead[] {
  const says = (text: string): boolean => configs.some(({ file }) => file.text.includes(text));
  return read.flatMap((config) =>
    blocksOf(config.file, "dependency").flatMap((block): StackRead | [] => {
      const address = `dependency.${block.labels[0]?.name}`;
      const isTaken = says(`.${address}.`) || (says(".inputs") && !config.file.path.endsWith(`/${UNIT_FILE}`));
      if (!isTaken || flagAmong([{ block, config }], "enabled", true) === false) return [];
      const path = config.textIn(block, "config_path");
      const target = path === undefined ? undefined : unitDirAt(config.ownDir, path);
      const at = block.header;
      return { kind: "dependency", address, at, target, isCertain: false, outputs: [], wholeReads: [at] };
    }),
  );
}

/** Mocks fill in for a missing output only where they are merged with the real ones. */
function mayBeMocked(blocks: readonly Written[], name: string): boolean {
  const strategy = valueAmong(blocks, "mock_outputs_merge_strategy_with_state");
  const isMerged = strategy
    ? strategy.kind !== "string" || strategy.value !== "no_merge"
    : flagAmong(blocks, "mock_outputs_merge_with_state", false) !== false;
  const mocks = blocks.flatMap(({ block, config }) => config.valueIn(block, "mock_outputs") ?? []);
  return isMerged && mocks.some((each) => !isMapping(each) || each.entries.get(name) !== undefined);
}

/** A mock names an output too, and has to follow when that is renamed. */
function mockedIn(blocks: readonly Written[]): OutputRead[] {
  const names = blocks.flatMap(({ block }) => {
    const mocks = attributeOf(block, "mock_outputs")?.value;
    return mocks?.kind === "object" ? mocks.items.flatMap(({ key }) => nameInString(key) ?? []) : [];
  });
  return names.map((named) => ({ ...named, isRequired: false, isMock: true }));
}

function computedMocksIn(blocks: readonly Written[]): string[] {
  return blocks.flatMap(({ block, config }) => {
    const mocks = attributeOf(block, "mock_outputs")?.value;
    const value = mocks && mocks.kind !== "object" ? config.valueFor(mocks) : undefined;
    return value && isMapping(value) ? sortedKeys(value) : [];
  });
}
