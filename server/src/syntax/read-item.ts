/** Turns a statement into an attribute or a block, and holds it to the rules on line breaks that the grammar lacks. */
import { type Message, say } from "../messages/say";
import { trimmed } from "../text/groups";
import { spanIn } from "../text/span";
import type { Attribute, Block, Body, Label } from "./ast";
import { Fault, orFault } from "./fault";
import { unexpected } from "./first-fault";
import { type Part, treeOf } from "./grammar";
import { nameSpanOf } from "./query";
import { at, ExpressionReader } from "./read-expression";
import { readPlainString } from "./read-template";
import { bareLabel, nameOf, type Reading } from "./reading";
import { type Atom, atomsOf, folded, skeletonOf } from "./skeleton";
import type { Token } from "./tokens";

export type Item = Attribute | Block;

export function readItem(reading: Reading, tokens: readonly Token[], isEdit: boolean): Item {
  const atoms = atomsOf(tokens);
  const [first] = atoms;
  if (first && (first.kind !== "name" || !atoms.some(({ text }) => text === "=" || text === "{"))) {
    const at = { start: first.start, end: atoms.at(-1)?.end ?? first.end };
    const isQuotedName = first.text.startsWith('"') && atoms[1]?.text === "=";
    throw new Fault(at, say(isQuotedName ? "syntax.quoted-name" : "syntax.no-item"));
  }
  // Only the whole statement tells well where a fault lies.
  const item = orFault(() => itemFrom(reading, folded(atoms), isEdit));
  return item instanceof Fault ? itemFrom(reading, atoms, isEdit) : item;
}

function itemFrom(reading: Reading, atoms: readonly Atom[], isEdit: boolean): Item {
  const body = treeOf(skeletonOf(atoms), isEdit);
  const [statement, second] = body.children();
  if (second) throw sharesLine(second);
  return itemOf(reading, statement ?? body);
}

export function bodyOf(items: readonly Item[]): Body {
  return {
    attributes: trimmed(items.filter((item) => item.kind === "attribute")),
    blocks: trimmed(items.filter((item) => item.kind === "block")),
  };
}

/** The name of each attribute that repeats an earlier one, with the message for it. */
export function repeatedAttributes(attributes: readonly Attribute[]): { attribute: Attribute; message: Message }[] {
  if (attributes.length < 2) return [];
  const seen = new Set<string>();
  return attributes
    .filter(({ name }) => seen.size === seen.add(name).size)
    .map((attribute) => ({
      attribute,
      message: say("syntax.set-twice", { name: attribute.name }),
    }));
}

export function labelOf(reading: Reading, atom: Atom): Label {
  if (atom.kind !== "string") return bareLabel(reading, atom);
  if (atom.text !== '"') throw unexpected(atom);
  const { source, locate } = reading;
  return { name: readPlainString(reading, atom), source, start: locate(atom.start + 1), end: locate(atom.end - 1) };
}

function itemOf(reading: Reading, part: Part): Item {
  const { source, locate } = reading;
  const start = locate(part.first.start);
  const end = locate(part.last.end);
  if (part.atom(1).text !== "=") return blockOf(reading, part, start, end);
  const lineBreak = part.length > 3 && part.atoms.some((atom) => atom.kind === "newline");
  if (lineBreak) throw new Fault(part.first, say("syntax.value-past-line"));
  const reader = new ExpressionReader(reading);
  const value = part.length === 3 ? reader.atom(part.last) : reader.expression(at(part.children(), 2).withoutLineEnd);
  return { kind: "attribute", source, start, end, name: nameOf(part.first), value };
}

function blockOf(reading: Reading, block: Part, start: number, end: number): Block {
  const { source, locate } = reading;
  const parts = block.children();
  const braceIndex = parts.findIndex((part) => part.first.text === "{");
  const header = parts.slice(0, braceIndex);
  const cut = header.find((part) => part.length > 1);
  if (cut) throw new Fault(cut.first, say("syntax.brace-on-next-line"));

  const brace = at(parts, braceIndex);
  const statements = parts.length > braceIndex + 2 ? at(parts, braceIndex + 1).children() : [];
  const isOneLine = brace.length === 1;
  statements.forEach((statement, index) => {
    const endsLine = statement.last.kind === "newline";
    if (!endsLine && statements[index + 1]) throw sharesLine(at(statements, index + 1));
    if (endsLine === isOneLine || (isOneLine && statement.atom(1).text !== "=")) {
      throw new Fault(statement.first, say("syntax.one-line-block"));
    }
  });

  const { attributes, blocks } = bodyOf(statements.map((statement) => itemOf(reading, statement.withoutLineEnd)));
  for (const { attribute, message } of repeatedAttributes(attributes)) {
    const name = nameSpanOf(attribute);
    const shift = block.first.start - start;
    throw new Fault({ start: name.start + shift, end: name.end + shift }, message);
  }
  return {
    kind: "block",
    source,
    start,
    end,
    type: nameOf(block.first),
    labels: header.slice(1).map((part) => labelOf(reading, part.first)),
    header: spanIn(source, start, locate(at(header, header.length - 1).last.end)),
    bodyStart: locate(brace.first.end),
    attributes,
    blocks,
    broken: false,
  };
}

function sharesLine(statement: Part): Fault {
  return new Fault(statement.first, say("syntax.second-item-on-line"));
}
