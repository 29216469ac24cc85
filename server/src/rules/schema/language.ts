/**
 * Terraform's own blocks, which need no schema. A name that is like no known one may belong to a later release, so only
 * slips and names that belong elsewhere are told.
 */
import { listed } from "../../messages/listed";
import { type Message, say } from "../../messages/say";
import { indexed } from "../../module/indexes";
import { mayHide } from "../../module/module";
import { lacksBase } from "../../module/overrides";
import type { Attribute, Block } from "../../syntax/ast";
import { attributeOf, nameSpanOf } from "../../syntax/query";
import { byIdentity } from "../../text/memo";
import { isSibling } from "../../text/nearest";
import { isJson, type Span, spanIn } from "../../text/span";
import { misspelt } from "../graph/misspelt";
import type { BlockRule, ModuleRule } from "../rule";
import { missingArgument, unknownArgument } from "./arguments";
import {
  ONLY_FOR_RESOURCES,
  OWN_NAMES,
  REQUIRED,
  RESERVED_IN_PROVIDER,
  SWAPPED,
  TOP_BLOCKS,
  UNLABELLED_BLOCKS,
} from "./language-names";
import { nameMeantBy } from "./trust";

type Fault = { readonly span: Span; readonly message: Message } & (
  | { readonly kind: "slip"; readonly meant: string }
  | { readonly kind: "misplaced" | "missing" }
);

export const unknownLanguageArgument: BlockRule = {
  ...unknownArgument,
  appliesTo: ({ block }, kind) => isCheckedAt(kind) && faultsIn(block).some((each) => each.kind !== "missing"),

  check: ({ use, declaration }) =>
    faultsIn(declaration.block).flatMap((fault) => {
      const { span, message } = fault;
      if (fault.kind === "slip") return misspelt(use, span, message, fault.meant);
      return fault.kind === "misplaced" ? { use, span, message } : [];
    }),
};

export const missingLanguageArgument: BlockRule = {
  ...missingArgument,
  appliesTo: ({ block }, kind) => isCheckedAt(kind) && faultsIn(block).some((each) => each.kind === "missing"),

  check: ({ use, declaration }) =>
    mayHide(use.module, declaration.name) || lacksBase(declaration)
      ? []
      : faultsIn(declaration.block).flatMap(({ kind, span, message }) =>
          kind === "missing" ? { use, span, message } : [],
        ),
};

export const unknownTopBlock: ModuleRule = {
  ...unknownArgument,
  scope: "module",

  check: (use) =>
    strangersIn(use.module, "all").flatMap((block) => {
      const meant = slipFor(block.type, block.labels.length > 0 ? TOP_BLOCKS : UNLABELLED_BLOCKS);
      const what = say("unknown-argument.no-top-block", { name: block.type });
      return meant ? misspelt(use, spanOfName(block), what, meant) : [];
    }),
};

const strangersIn = indexed(({ blocks }) => {
  const strangers = blocks.filter((each) => !TOP_BLOCKS.includes(each.type) && !each.broken && !isJson(each));
  return new Map(strangers.length > 0 ? [["all", strangers]] : []);
});

/** A variable and a call each have a second node with the same block. */
function isCheckedAt(kind: string): boolean {
  return kind !== "validation" && kind !== "module-start";
}

const faultsIn = byIdentity((top: Block): readonly Fault[] =>
  top.broken ? [] : [...misplacedIn(top), ...ownBlocksIn(top).flatMap(faultsOfNames)],
);

/** `isOwn` is false for a provider's block, which may have the same type as one of Terraform's, such as `output`. */
function ownBlocksIn(block: Block, isOwn = true, found: Block[] = []): Block[] {
  const known = isOwn ? OWN_NAMES.get(block.type) : undefined;
  if (known) found.push(block);
  for (const nested of block.blocks) {
    const isTopLifecycle = isOwn && !known && nested.type === "lifecycle" && block.type !== "provider";
    const isOwnPart = !!known?.includes(nested.type) && block.type !== "dynamic";
    ownBlocksIn(nested, nested.type === "dynamic" || isTopLifecycle || isOwnPart, found);
  }
  return found;
}

function faultsOfNames(block: Block): Fault[] {
  const [{ type }, known = []] = [block, OWN_NAMES.get(block.type)];
  const items = [...block.attributes, ...block.blocks];
  const slips = items.flatMap((item) => {
    const name = nameOf(item);
    if (known.includes(name) || (item.kind === "block" && isJson(item))) return [];
    const unset = known.filter((each) => !attributeOf(block, each));
    const swapped = SWAPPED.get(`${type}.${name}`);
    const meant = swapped && unset.includes(swapped) ? swapped : slipFor(name, unset);
    const message = say("unknown-argument.no-argument", { block: type, name });
    return meant ? { kind: "slip" as const, span: spanOfName(item), message, meant } : [];
  });
  const given = [...items.map(nameOf), ...slips.map(({ meant }) => meant)];
  const names = REQUIRED.get(type)?.filter((name) => !given.includes(name)) ?? [];
  if (names.length === 0) return slips;
  const message = say("missing-argument.missing", { block: type, names: listed(names), count: names.length });
  return [...slips, { kind: "missing", span: block.header, message }];
}

function misplacedIn({ type, attributes, blocks }: Block): Fault[] {
  const misplaced = (item: Attribute | Block, message: Message): Fault => {
    return { kind: "misplaced", span: spanOfName(item), message };
  };
  if (type === "provider")
    return attributes
      .filter(({ name }) => RESERVED_IN_PROVIDER.includes(name))
      .map((each) => misplaced(each, say("unknown-argument.reserved-in-provider", { name: each.name })));
  const [first, ...others] = blocks.filter((each) => each.type === "lifecycle");
  const refused = ["data", "ephemeral", "module"].includes(type) ? (first?.attributes ?? []) : [];
  return [
    ...refused
      .filter(({ name }) => ONLY_FOR_RESOURCES.includes(name))
      .map((each) => misplaced(each, say("unknown-argument.only-for-resources", { name: each.name }))),
    ...others.map((each) =>
      misplaced(each, say("unknown-argument.too-many", { block: type, name: "lifecycle", most: 1 })),
    ),
  ];
}

function slipFor(name: string, candidates: readonly string[]): string | undefined {
  const meant = nameMeantBy(name, candidates);
  return meant && !isSibling(name, meant) ? meant : undefined;
}

function nameOf(item: Attribute | Block): string {
  return item.kind === "block" ? item.type : item.name;
}

function spanOfName(item: Attribute | Block): Span {
  return item.kind === "block" ? spanIn(item.source, item.start, item.start + item.type.length) : nameSpanOf(item);
}
