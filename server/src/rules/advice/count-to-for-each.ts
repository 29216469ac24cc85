/**
 * Converts a block from `count` to `for_each`, together with the blocks that share its index and all references to
 * them.
 */

import { commentsIn } from "../../edits/comments";
import { operand, quoted } from "../../edits/expressions";
import { insertBlocksAfter } from "../../edits/insert";
import { freeName } from "../../edits/names";
import type { Declaration } from "../../module/declaration";
import { isComplete, type Module } from "../../module/module";
import { query } from "../../query/query";
import { endpointOf } from "../../resolve/address";
import { callersOf } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import { namesIn, type Reference, referencesOf } from "../../resolve/references";
import type { Block, Expression, SplatStep } from "../../syntax/ast";
import { attributeOf, childrenOf, descendantsOf, literalOf } from "../../syntax/query";
import type { Edit } from "../../text/edit";
import { groupedBy } from "../../text/groups";
import { contains, isJson, type Span, spanIn, textOf } from "../../text/span";
import {
  type CountedList,
  countedListOf,
  expressionsIn,
  isCountIndex,
  itemsPickedIn,
  type Keying,
  picksByIndex,
  plainTextOf,
} from "./counted-list";

const LONGEST_LIST = 100;

interface Conversion extends Keying {
  /** The items are strings, and so their own keys. */
  readonly isSet: boolean;
}

/** Nothing where some use of an index cannot be rewritten. */
export function conversionOf(
  use: ModuleUse,
  leader: Declaration,
  counted: CountedList,
  conversion: Conversion,
): (() => Edit[]) | undefined {
  const { module } = use;
  if (!isComplete(module) || textOf(counted.count).length > LONGEST_LIST || textOf(counted.count).includes("\n"))
    return undefined;
  const group = groupOf(module, leader, counted);
  const addresses = group.map(({ address }) => address);
  const references = addresses
    .flatMap((address) => mentionsIn(module).get(address) ?? [])
    .map(({ reference, block }) => ({ reference, block, owner: group.find((each) => each.block === block) }));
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
  if (!group.every(isConvertible) || !references.every(isRewritable) || isNamedElsewhere(use, addresses))
    return undefined;

  return () => {
    const writer = new Writer(counted, conversion);
    const counts = group.flatMap((member) => attributeOf(member.block, "count") ?? []);
    const edits = counts.map((count): Edit => ({ span: count, text: `for_each = ${writer.loop()}` }));
    const add = (edit: Edit): void => {
      if (!edits.some(({ span }) => span.start < span.end && contains(span, edit.span))) edits.push(edit);
    };
    for (const member of group)
      for (const span of itemsPickedIn(member, counted.list)) add({ span, text: "each.value" });
    const replaced = edits.map(({ span }) => span);
    for (const { reference, owner } of references)
      if (!replaced.some((span) => contains(span, reference))) edits.push(...writer.reference(reference, !!owner));
    for (const member of group)
      for (const span of expressionsIn(member).filter(isCountIndex)) add({ span, text: writer.index() });
    for (const key of module.imports.flatMap((block) => importedKeyOf(block, addresses) ?? []))
      edits.push({ span: key, text: writer.key(Number(literalOf(key))) });
    for (const { kind, address, block } of group) {
      const moves = conversion.keys.map(
        (_, at) => `moved {\nfrom = ${address}[${at}]\nto = ${address}[${writer.key(at)}]\n}`,
      );
      if (kind === "resource" || kind === "module") edits.push(...insertBlocksAfter(block, moves));
    }
    return edits;
  };
}

/** The references in a module, by the address that they name. */
const mentionsIn = query((module: Module) => {
  const users = [
    ...[...module.declarations.values()].map((user) => ({ user, block: user.block })),
    ...[...module.imports, ...module.removed].map((block) => ({ user: undefined, block })),
  ];
  const all = users.flatMap((each) => referencesOf(each.block).map((reference) => ({ ...each, reference })));
  return groupedBy(all, ({ reference }) => reference.address);
});

/** Blocks with the same count, of which one picks the other's instance of the same index. */
function groupOf(module: Module, leader: Declaration, { count }: CountedList): Declaration[] {
  const group = new Set([leader]);
  const picks = (from: Declaration, to: Declaration): boolean =>
    referencesOf(from.block).some((reference) => reference.address === to.address && sameIndexIn(reference));
  for (const member of group) {
    const read = referencesOf(member.block).flatMap(({ address }) => module.declarations.get(address) ?? []);
    const readers = (mentionsIn(module).get(member.address) ?? []).flatMap(({ user }) => user ?? []);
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

/** In `r[count.index]`, `r[*].id[count.index]` or `element(r[*].id, count.index)`: the text to replace, and what stays. */
function sameIndexIn(reference: Reference): { span: Span; rest: string } | undefined {
  const { source, start, steps, access } = reference;
  const [first, second] = steps;
  if (first && picksByIndex(first)) return { span: spanIn(source, start, first.end), rest: "" };
  const isPlain = first?.kind === "splat" && first.steps.every(({ kind }) => kind === "attribute");
  if (!isPlain && first) return undefined;
  const rest = first?.kind === "splat" ? first.steps.map(textOf).join("") : "";
  if (second) return picksByIndex(second) ? { span: spanIn(source, start, second.end), rest } : undefined;
  const parent = parentOf(reference);
  const isPicked = parent?.kind === "call" && parent.name === "element" && parent.arguments[0] === access;
  return isPicked && isCountIndex(parent.arguments[1]) ? { span: parent, rest } : undefined;
}

function parentOf({ attribute, access }: Reference): Expression | undefined {
  return descendantsOf(attribute.value).find((each) => childrenOf(each).includes(access));
}

/** Here Terraform takes an address, and no expression. */
function isAddress({ entry, path }: Reference): boolean {
  return entry !== undefined || path.at(-1) === "replace_triggered_by";
}

function isConvertible({ block, overrides }: Declaration): boolean {
  const count = attributeOf(block, "count");
  // A destroy-time provisioner may read no variable, and no each.value.
  const isNeededAtDestroy = block.blocks.some(
    (each) => /\bwhen\s*=\s*"?destroy/.test(textOf(each)) && textOf(each).includes("count.index"),
  );
  return (
    !isJson(block) &&
    overrides.length === 0 &&
    !isNeededAtDestroy &&
    !bindsAny(block, ["each", "count"]) &&
    count !== undefined &&
    commentsIn(count).length === 0
  );
}

/** A loop or a `dynamic` in the block hides one of these names. */
function bindsAny(block: Block, names: readonly string[]): boolean {
  const binder = String.raw`\b(?:for\s+(?:[\w-]+\s*,\s*)?|iterator\s*=\s*|dynamic\s+"?)`;
  return names.length > 0 && new RegExp(String.raw`${binder}(?:${names.join("|")})(?![\w-])`).test(textOf(block));
}

function importedKeyOf(block: Block, addresses: readonly string[]): Expression | undefined {
  const to = endpointOf(attributeOf(block, "to")?.value);
  const first = to?.calls[0] ?? to?.resource;
  return first && addresses.includes(first.address) && typeof literalOf(first.key) === "number" ? first.key : undefined;
}

/**
 * An `import` or `moved` block names one of the addresses in a way that the fix cannot handle. It can handle a move to
 * one of them, which becomes a chain of moves, and an import with a literal index.
 */
function isNamedElsewhere(use: ModuleUse, addresses: readonly string[]): boolean {
  const names = (span: Span | undefined): boolean =>
    span !== undefined && addresses.some((address) => `${textOf(span)}[`.includes(`${address}[`));
  const { imports, moved } = use.module;
  const above = callersOf(use).flatMap(({ use: { module } }) => [...module.imports, ...module.moved]);
  return (
    above.some(names) ||
    moved.some((block) => names(attributeOf(block, "from"))) ||
    imports.some((block) => names(attributeOf(block, "to")) && (isJson(block) || !importedKeyOf(block, addresses)))
  );
}

class Writer {
  private readonly list: string;
  /** An expression for the list, which is empty while the condition is false. */
  private readonly items: string;
  private readonly pick: string;

  constructor(
    { list, condition }: CountedList,
    private readonly conversion: Conversion,
  ) {
    this.list = operand(textOf(list));
    this.items = condition ? `${textOf(condition)} ? ${this.list} : []` : textOf(list);
    this.pick = conversion.attribute === undefined ? "" : `.${conversion.attribute}`;
  }

  loop(): string {
    if (this.conversion.isSet) return `toset(${this.items})`;
    const item = this.itemName("");
    return `{ for ${item} in ${operand(this.items)} : ${item}${this.pick} => ${item} }`;
  }

  key(index: number): string {
    return quoted(this.conversion.keys[index] ?? "");
  }

  /** An expression with the value that `count.index` had. */
  index(): string {
    return this.pick ? `index(${this.list}[*]${this.pick}, each.value${this.pick})` : `index(${this.list}, each.value)`;
  }

  reference(reference: Reference, isInGroup: boolean): Edit[] {
    const { source, address, key, kind, entry } = reference;
    const [step] = reference.steps;
    const same = isInGroup ? sameIndexIn(reference) : undefined;
    if (same) return [{ span: same.span, text: `${address}[each.key]${same.rest}` }];
    if (step?.kind === "splat") return this.inOrder(reference, step);
    if (step?.kind !== "index") {
      const parent = parentOf(reference);
      const ignoresOrder = isAddress(reference) || (parent?.kind === "call" && parent.name === "length");
      return ignoresOrder ? [] : this.inOrder(reference, undefined);
    }
    // A computed key would wait for the whole of a module.
    if (key !== undefined && (isAddress(reference) || kind === "module")) {
      const picked = `[${this.key(Number(key))}]`;
      return [
        entry
          ? { span: entry, text: address + picked + reference.steps.slice(1).map(textOf).join("") }
          : { span: step, text: picked },
      ];
    }
    if (key !== undefined) return [{ span: step, text: `[${this.list}[${key}]${this.pick}]` }];
    return [
      { span: spanIn(source, step.start, step.start + 1), text: `[${this.list}[` },
      { span: spanIn(source, step.end - 1, step.end), text: `]${this.pick}]` },
    ];
  }

  /** Lists the instances in the order of the original list. A map of instances would be sorted by key. */
  private inOrder({ source, start, end, address, attribute }: Reference, splat: SplatStep | undefined): Edit[] {
    const item = this.itemName(textOf(attribute));
    const head = `[for ${item} in ${operand(this.items)} : ${address}[${item}${this.pick}]`;
    const [first, last] = [splat?.steps[0], splat?.steps.at(-1)];
    if (!first || !last) return [{ span: spanIn(source, start, splat?.end ?? end), text: `${head}]` }];
    return [
      { span: spanIn(source, start, first.start), text: head },
      { span: spanIn(source, last.end), text: "]" },
    ];
  }

  private itemName(around: string): string {
    return freeName("item", (name) => new RegExp(`(?<![\\w.-])${name}(?![\\w-])`).test(`${around} ${this.items}`));
  }
}
