/**
 * Converts a block from `count` to `for_each`, together with the blocks that share its index and all references to
 * them.
 */

import { commentsIn, keepingComments } from "../../edits/comments";
import { insertBlocksAfter } from "../../edits/insert";
import { declarationsNaming } from "../../graph/mentions";
import type { Declaration } from "../../module/declaration";
import { isComplete, type Module } from "../../module/module";
import { endpointOf } from "../../resolve/address";
import { callersOf } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import { namesIn, type Reference, referencesOf } from "../../resolve/references";
import type { Block, Expression } from "../../syntax/ast";
import { attributeOf, blocksOf, literalOf } from "../../syntax/query";
import { quoted } from "../../syntax/quoted";
import type { Edit } from "../../text/edit";
import { contains, isJson, type Span, textOf } from "../../text/span";
import { pickingFromEachValue } from "../plan/chained-form";
import {
  type CountedList,
  countedListOf,
  expressionsIn,
  isCountIndex,
  itemsPickedIn,
  picksByIndex,
  plainTextOf,
} from "./counted-list";
import { type Conversion, isAddress, sameIndexIn, Writer } from "./for-each-writer";
import { followsByPosition, pickOf } from "./loops-over-instances";

const LONGEST_LIST = 100;

/** The blocks that get other keys, and the edits. Nothing where some use of an index cannot be rewritten. */
export function conversionOf(
  use: ModuleUse,
  leader: Declaration,
  counted: CountedList,
  conversion: Conversion,
): { readonly addresses: readonly string[]; readonly changesImport: boolean; edits(): Edit[] } | undefined {
  const { module } = use;
  if (!isComplete(module) || textOf(counted.count).length > LONGEST_LIST || textOf(counted.count).includes("\n"))
    return undefined;
  const group = groupOf(module, leader, counted);
  const addresses = group.map(({ address }) => address);
  const references = addresses
    .flatMap((address) => mentionsOf(module, address))
    .map(({ reference, block, user }) => ({
      reference,
      block,
      user,
      owner: group.find((each) => each.block === block),
    }));
  const isRewritable = ({ reference, owner }: (typeof references)[number]): boolean =>
    !isJson(reference) &&
    (reference.key === undefined || conversion.keys[Number(reference.key)] !== undefined) &&
    (!isAddress(reference) ||
      !reference.steps[0] ||
      reference.key !== undefined ||
      !!(owner && sameIndexIn(reference)));
  // The fix repeats the list's expression at each reference, so no loop variable there may shadow a name in it.
  const roots = namesIn(counted.count.value).map((named) => textOf(named).split(".")[0] ?? "");
  const texts = [...group.map(({ block }) => block), ...references.map(({ block }) => block)];
  if (texts.some((block) => bindsAny(block, roots))) return undefined;
  const canConvert = (member: Declaration): boolean => isConvertible(member, addresses);
  if (!group.every(canConvert) || !references.every(isRewritable) || isNamedElsewhere(use, addresses)) return undefined;
  // A follower's old keys are numbers as text, so moves to keys like those would run into each other.
  const mayFollow = !conversion.keys.some((key) => /^\d+$/.test(key));
  const followers = references.flatMap(({ reference, user }) =>
    mayFollow && user && canFollow(use, user, reference) ? { reference, user } : [],
  );

  const importedKeys = module.imports.flatMap((block) => importedKeyOf(block, addresses) ?? []);
  const editsOf = (): Edit[] => {
    const writer = new Writer(counted, conversion);
    const counts = group.flatMap((member) => attributeOf(member.block, "count") ?? []);
    const edits = counts.map((count): Edit => ({ span: count, text: `for_each = ${writer.loop()}` }));
    const add = (edit: Edit): void => {
      if (!edits.some(({ span }) => span.start < span.end && contains(span, edit.span))) edits.push(edit);
    };
    for (const member of group)
      for (const span of itemsPickedIn(member, counted.list)) add({ span, text: "each.value" });
    for (const { reference, user } of followers) edits.push(...following(user, reference, conversion.keys));
    const replaced = edits.map(({ span }) => span);
    for (const { reference, owner } of references)
      if (!replaced.some((span) => contains(span, reference))) edits.push(...writer.reference(reference, !!owner));
    for (const member of group)
      for (const span of expressionsIn(member).filter(isCountIndex)) add({ span, text: writer.index() });
    for (const key of importedKeys) edits.push({ span: key, text: writer.key(Number(literalOf(key))) });
    return [...edits.map(keepingComments), ...group.flatMap((member) => movesOf(member, conversion.keys, String))];
  };
  return {
    addresses: [...addresses, ...followers.map(({ user }) => user.address)],
    changesImport: importedKeys.length > 0,
    edits: editsOf,
  };
}

function movesOf(
  { kind, address, block }: Declaration,
  keys: readonly string[],
  oldKey: (at: number) => string,
): Edit[] {
  const moves = keys.map((key, at) => `moved {\nfrom = ${address}[${oldKey(at)}]\nto = ${address}[${quoted(key)}]\n}`);
  return kind === "resource" || kind === "module" ? insertBlocksAfter(block, moves) : [];
}

/** It is keyed by the positions of the instances, and nothing reads its own instances by key or in order. */
function canFollow(use: ModuleUse, user: Declaration, reference: Reference): boolean {
  const { module } = use;
  const { address, block } = user;
  return (
    followsByPosition(user, reference) &&
    !bindsAny(block, ["each"]) &&
    mentionsOf(module, address).every((each) => isAddress(each.reference) && each.reference.steps.length === 0) &&
    !isNamedElsewhere(use, [address]) &&
    ![...module.imports, ...module.moved].some((each) => textOf(each).includes(address))
  );
}

function following(user: Declaration, reference: Reference, keys: readonly string[]): Edit[] {
  return [
    { span: reference.attribute.value, text: reference.address },
    ...pickingFromEachValue(user, pickOf(reference) ?? ""),
    ...movesOf(user, keys, (at) => quoted(String(at))),
  ];
}

interface Mention {
  readonly reference: Reference;
  readonly block: Block;
  readonly user: Declaration | undefined;
}

function mentionsOf(module: Module, address: string): Mention[] {
  const users = [
    ...declarationsNaming(module, address).map((user) => ({ user, block: user.block })),
    ...[...module.imports, ...module.removed].map((block) => ({ user: undefined, block })),
  ];
  return users.flatMap((each) =>
    referencesOf(each.block).flatMap((reference) => (reference.address === address ? { ...each, reference } : [])),
  );
}

/** Blocks with the same count, of which one picks the other's instance of the same index. */
function groupOf(module: Module, leader: Declaration, { count }: CountedList): Declaration[] {
  const group = new Set([leader]);
  const picks = (from: Declaration, to: Declaration): boolean =>
    referencesOf(from.block).some((reference) => reference.address === to.address && sameIndexIn(reference));
  for (const member of group) {
    const read = referencesOf(member.block).flatMap(({ address }) => module.declarations.get(address) ?? []);
    const readers = mentionsOf(module, member.address).flatMap(({ user }) => user ?? []);
    for (const other of new Set([...read, ...readers])) {
      const counted = countedListOf(other);
      if (!counted) continue;
      const isOverMember = !counted.condition && plainTextOf(counted.list).split(/\[\*\]|\.\*/)[0] === member.address;
      const hasSameCount = isOverMember || plainTextOf(counted.count) === plainTextOf(count);
      if (hasSameCount && (picks(other, member) || picks(member, other))) group.add(other);
    }
  }
  return [...group];
}

function isConvertible({ block, overrides }: Declaration, group: readonly string[]): boolean {
  const count = attributeOf(block, "count");
  // A destroy-time provisioner may read no variable, and no each.value.
  const atDestroy = block.blocks.filter((each) => /\bwhen\s*=\s*"?destroy/.test(textOf(each)));
  const isNeededAtDestroy =
    atDestroy.length > 0 &&
    [...atDestroy, ...blocksOf(block, "connection")].some((each) => textOf(each).includes("count.index"));
  // The key of a trigger cannot be computed.
  const picksTrigger = referencesOf(block).some(
    (each) => isAddress(each) && picksByIndex(each.steps[0]) && !group.includes(each.address),
  );
  return (
    !isJson(block) &&
    overrides.length === 0 &&
    !isNeededAtDestroy &&
    !picksTrigger &&
    !bindsAny(block, ["each", "count"]) &&
    count !== undefined &&
    commentsIn(count).length === 0
  );
}

/** A loop or a `dynamic` in the block hides one of these names. */
function bindsAny(block: Block, names: readonly string[]): boolean {
  const binder = String.raw`\b(?:for\s+(?:[^\s,]+\s*,\s*)?|iterator\s*=\s*|dynamic\s+"?)`;
  return names.length > 0 && new RegExp(String.raw`${binder}(?:${names.join("|")})(?![\w-])`).test(textOf(block));
}

function importedKeyOf(block: Block, addresses: readonly string[]): Expression | undefined {
  const to = endpointOf(attributeOf(block, "to")?.value);
  const first = to?.calls[0] ?? to?.resource;
  return first && addresses.includes(first.address) && typeof literalOf(first.key) === "number" ? first.key : undefined;
}

/**
 * An `import` or `moved` block names one of the addresses in a way that the fix cannot handle. It can handle a move to
 * one of them, which becomes a chain of moves, and an import with a literal index. Nor does it reach text that only some
 * runs read: what an override file replaces, and a `.tofu` file.
 */
function isNamedElsewhere(use: ModuleUse, addresses: readonly string[]): boolean {
  const names = (span: Span | undefined): boolean =>
    span !== undefined && addresses.some((address) => `${textOf(span)}[`.includes(`${address}[`));
  const { imports, moved, folder } = use.module;
  const hidden = [...use.module.declarations.overridden().map(({ block }) => textOf(block)), ...folder.otherTexts()];
  const above = callersOf(use).flatMap(({ use: { module } }) => [...module.imports, ...module.moved]);
  return (
    hidden.some((text) => addresses.some((address) => text.includes(address))) ||
    above.some(names) ||
    moved.some((block) => names(attributeOf(block, "from"))) ||
    imports.some((block) => names(attributeOf(block, "to")) && (isJson(block) || !importedKeyOf(block, addresses)))
  );
}
