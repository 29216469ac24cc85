/** Reads what is inline, in any of the forms in which it can be written, as a list of entries. */
import type { Split, SplitPart } from "../../catalog/kinds/split";
import { operand } from "../../edits/expressions";
import { say } from "../../messages/say";
import { iteratorOf } from "../../resolve/references";
import type { Attribute, Block, Expression, ObjectLiteral } from "../../syntax/ast";
import { attributeOf, blocksOf, literalOf, stringOf, unwrapped } from "../../syntax/query";
import { type Span, textOf } from "../../text/span";
import { CannotSplit } from "./cannot-split";

export interface Field {
  readonly text: string;
  /** Absent where the code does not spell the field out. */
  readonly written?: { readonly item: Span; readonly value: Expression };
}

/** A `dynamic` block or a `for` expression, with what the fields call its key and value. */
export interface EntryLoop {
  readonly collection: string;
  readonly key: string | undefined;
  readonly value: string;
  readonly condition?: string | undefined;
  /** The collection is an argument's whole value, so it may be `null`. */
  readonly isOptional?: boolean;
}

/** One rule, route or policy as it is written. With a loop it stands for many. */
export interface Entry {
  readonly span: Span;
  readonly fields: ReadonlyMap<string, Field>;
  readonly loop?: EntryLoop;
}

/** An attribute or nested block of the owner that a split takes out. */
export interface InlineItem {
  readonly item: Attribute | Block;
  readonly part: SplitPart;
}

const ELEMENT = "tfstrata_entry";

export function inlineItemsOf(owner: Block, split: Split): InlineItem[] {
  return [...owner.attributes, ...owner.blocks]
    .flatMap((item) => {
      const name = item.kind === "attribute" ? item.name : item.type === "dynamic" ? item.labels[0]?.name : item.type;
      const part = split.parts.find(({ inline }) => inline === name);
      return part ? [{ item, part }] : [];
    })
    .sort((a, b) => a.item.start - b.item.start);
}

export function entriesOf({ item, part }: InlineItem, split: Split): Entry[] {
  if (item.kind === "block") return [item.type === "dynamic" ? dynamicEntry(item) : blockEntry(item)];
  return part.isValue ? [{ span: item, fields: fieldsOf([item]) }] : listEntries(item.value, split);
}

export function fieldNamesOf({ fields, sources = {}, self }: Split): string[] {
  return [...Object.keys(fields), ...Object.keys(sources), ...(self ? [self.field] : [])];
}

function fieldOf(item: Span & { readonly value: Expression }): Field {
  return { text: textOf(item.value), written: { item, value: item.value } };
}

function fieldsOf(attributes: readonly Attribute[]): Map<string, Field> {
  return new Map(attributes.map((attribute) => [attribute.name, fieldOf(attribute)]));
}

function blockEntry(block: Block): Entry {
  const [nested] = block.blocks;
  if (nested) throw new CannotSplit((moved) => say("split.cannot.nested-block", { ...moved, type: nested.type }));
  return { span: block, fields: fieldsOf(block.attributes) };
}

function dynamicEntry(dynamic: Block): Entry {
  const collection = attributeOf(dynamic, "for_each");
  const [content, second] = blocksOf(dynamic, "content");
  if (!collection || !content || second) throw new CannotSplit((moved) => say("split.cannot.dynamic-block", moved));
  const iterator = iteratorOf(dynamic);
  const loop = { collection: textOf(collection.value), key: `${iterator}.key`, value: `${iterator}.value` };
  return { ...blockEntry(content), span: dynamic, loop };
}

function listEntries(written: Expression, split: Split): Entry[] {
  const list = unwrapped(written);
  if (literalOf(list) === null) return [];
  if (list.kind === "tuple") return list.items.map((item) => elementEntry(item, split));
  if (list.kind === "call" && list.name === "concat" && !list.expandsLast)
    return list.arguments.flatMap((argument) => listEntries(argument, split));
  if (list.kind === "for" && !list.key) {
    const loop = {
      collection: textOf(list.collection),
      key: list.keyName?.name,
      value: list.valueName.name,
      condition: list.condition && textOf(list.condition),
    };
    return [{ ...elementEntry(list.value, split), span: list, loop }];
  }
  if (list.kind === "conditional") {
    const condition = operand(textOf(list.condition));
    const [whenTrue, whenFalse] = [list.whenTrue, list.whenFalse].map((branch) => objectsIn(branch, split));
    const switched = (entries: readonly Entry[], on: string): Entry[] =>
      entries.map((entry) => ({ ...entry, loop: { collection: `${on} ? [1] : []`, key: undefined, value: ELEMENT } }));
    if (whenTrue && whenFalse) return [...switched(whenTrue, condition), ...switched(whenFalse, `!${condition}`)];
  }
  const loop = { collection: textOf(list), key: undefined, value: ELEMENT, isOptional: true };
  return [{ span: list, fields: fieldsRead(ELEMENT, split), loop }];
}

/** Nothing unless the list is written out. */
function objectsIn(list: Expression, split: Split): Entry[] | undefined {
  return list.kind === "tuple" || literalOf(list) === null ? listEntries(list, split) : undefined;
}

function elementEntry(element: Expression, split: Split): Entry {
  const fields = element.kind === "object" ? fieldsSpelled(element) : undefined;
  return { span: element, fields: fields ?? fieldsRead(textOf(element), split) };
}

function fieldsSpelled({ items }: ObjectLiteral): Map<string, Field> | undefined {
  const fields = new Map(items.map((item) => [stringOf(item.key) ?? "", fieldOf(item)]));
  return fields.has("") ? undefined : fields;
}

/** In the attribute form an object must have every field, if only as `null`. */
function fieldsRead(object: string, split: Split): Map<string, Field> {
  if (!split.sources) throw new CannotSplit((moved) => say("split.cannot.computed", moved));
  return new Map(fieldNamesOf(split).map((name) => [name, { text: `${operand(object)}.${name}` }]));
}
