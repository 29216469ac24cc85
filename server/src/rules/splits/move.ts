/** One split of one declaration: the text that leaves it, and the resources that are written after it. */

import type { Split } from "../../catalog/kinds/split";
import { insertBlocksAfter } from "../../edits/insert";
import { cutItems } from "../../edits/remove";
import type { Graph, Node } from "../../graph/graph";
import { type Declaration, expanderOf } from "../../module/declaration";
import type { Module } from "../../module/module";
import { SINCE } from "../../resolve/versions";
import type { Block } from "../../syntax/ast";
import { attributeOf, blocksOf, stringOf } from "../../syntax/query";
import type { Edit } from "../../text/edit";
import { textOf } from "../../text/span";
import { supportIn } from "../releases";
import type { Root } from "../rule";
import { requireDistinct, requireSources } from "./clashes";
import { entriesOf, type InlineItem, inlineItemsOf } from "./entries";
import { importsComment } from "./imports";
import { ownerRepetition, type PlanTimeIn } from "./levels";
import type { Names } from "./naming";
import { PlanTime } from "./plan-time";
import { requireSplittable } from "./preconditions";
import { ONCE } from "./repetition";
import { type Argument, type ResourceSpec, resourceSpecsOf } from "./resource-specs";
import { type Standalone, writeItem } from "./write";

/** A split and the declaration to apply it to. */
export interface Target {
  readonly split: Split;
  readonly declaration: Declaration;
  /** One for each use of the declaration's module: an edit changes them all. */
  readonly owners: readonly Node[];
  readonly items: readonly InlineItem[];
}

export interface Move extends Target {
  /** Of the resources that hold what was inline, within their module. */
  readonly addresses: readonly string[];
  /** Those of the new ones whose keys are positions in a list. */
  readonly positional: readonly string[];
  readonly blocks: readonly string[];
  /** Other inputs might have led to other text. */
  readonly variesWithInputs: boolean;
  imports(): string[];
}

export function targetOf(graph: Graph, { declaration, use }: Node, split: Split): Target {
  const owners = graph.uses
    .filter(({ module }) => module.dir === use.module.dir)
    .flatMap((each) => graph.nodeAt(each, declaration.address) ?? []);
  return { split, declaration, owners, items: inlineItemsOf(declaration.block, split) };
}

/** Throws an `CannotSplit` where it cannot be done right. */
export function moveOf(root: Root, target: Target, names: Names): Move {
  const { split, declaration, owners, items } = target;
  const { block } = declaration;
  requireSplittable(root, owners, split);
  const uses = owners.map(({ use }) => use);
  let variesWithInputs = false;
  const planTimeIn: PlanTimeIn = (repetition) =>
    new PlanTime(root, uses, repetition, () => {
      variesWithInputs = true;
    });
  const { repetition, index } = ownerRepetition(declaration);
  const link = `${declaration.address}${index}.${split.link[1]}`;
  const copied = (...wanted: readonly string[]): Argument[] =>
    block.attributes
      .filter(({ name }) => wanted.includes(name))
      .map(({ name, value }) => ({ name, text: textOf(value), origins: [] }));
  const first = [...copied("region"), { name: split.link[0], text: link, origins: [] }];
  const last = copied(...(split.copies ?? []));
  const meta = copied("provider");

  // Inline entries are a set, so a repeated one counts once. As a resource it would fail as a duplicate.
  const seen = new Set<string>();
  const isNew = (type: string, spec: ResourceSpec): boolean => {
    const key = JSON.stringify([type, spec.repetition, spec.arguments.map(({ name, text }) => [name, text])]);
    return !seen.has(key) && Boolean(seen.add(key));
  };
  const twins: string[] = [];
  const lacksTwin = (type: string, spec: ResourceSpec): boolean => {
    const twin = uses[0] && twinOf(uses[0].module, type, { ...spec, arguments: [...first, ...spec.arguments] });
    if (twin) twins.push(twin);
    return !twin;
  };
  const written = items.map((inline) => {
    const { standalone: type, word, isValue } = inline.part;
    const isIgnored = split.essential && ignoresChanges(block, inline.part.inline);
    const ignored = isValue ? inline.part.inline : split.essential;
    const tail = isIgnored ? `lifecycle {\nignore_changes = [${ignored}]\n}` : undefined;
    const resources = entriesOf(inline, split).flatMap((entry) =>
      resourceSpecsOf(entry, { split, repetition, link, planTimeIn })
        .filter((spec) => isNew(type, spec) && lacksTwin(type, spec))
        .map((spec): Standalone => {
          const words = spec.words.some((each) => each) ? [word, ...spec.words] : [];
          return {
            type,
            name: names.take(type, [declaration.name, ...words]),
            spec: { ...spec, arguments: [...first, ...spec.arguments, ...last] },
            meta,
            tail,
            entry,
          };
        }),
    );
    return { resources, blocks: writeItem(inline.item, resources) };
  });
  const resources = written.flatMap((each) => each.resources);
  requireSources(split, resources, planTimeIn);
  if (uses[0]) requireDistinct(split, uses[0].module, declaration.address, resources, planTimeIn);
  return {
    ...target,
    positional: resources
      .filter(({ spec }) => spec.repetition.levels.some(({ isPositional }) => isPositional))
      .map(({ type, name }) => `${type}.${name}`),
    addresses: [...resources.map(({ type, name }) => `${type}.${name}`), ...twins],
    blocks: written.flatMap((each) => each.blocks),
    variesWithInputs,
    imports: () => importsComment(split, resources, uses, planTimeIn(ONCE), supportIn(root, SINCE.import) !== "none"),
  };
}

/** A resource that says the same already, as in a migration that is half done. A second one would be refused as a duplicate. */
function twinOf(
  { declarations }: Module,
  type: string,
  { repetition, arguments: wanted }: ResourceSpec,
): string | undefined {
  if (repetition.levels.length + repetition.conditions.length > 0) return undefined;
  return declarations.addressesOfType(type).find((address) => {
    const other = declarations.get(address);
    const isGiven = ({ name, text }: Argument): boolean => {
      const given = other && attributeOf(other.block, name);
      return given !== undefined && textOf(given.value) === text;
    };
    return other && !expanderOf(other) && wanted.every(isGiven);
  });
}

/** For all the moves of one declaration. */
export function editsOf(block: Block, moves: readonly Move[]): Edit[] {
  return [
    ...cutItems(moves.flatMap(({ items }) => items.map(({ item }) => item))),
    ...insertBlocksAfter(
      block,
      moves.flatMap((move) => [...move.blocks, ...move.imports()]),
    ),
  ];
}

export function ignoresChanges(block: Block, argument: string): boolean {
  return blocksOf(block, "lifecycle").some((lifecycle) => {
    const value = attributeOf(lifecycle, "ignore_changes")?.value;
    const ignored = value?.kind === "tuple" ? value.items : value ? [value] : [];
    return ignored.some((each) => ["all", "*", argument].includes(stringOf(each) ?? textOf(each)));
  });
}
