/** Adding attributes, blocks and list items. The text needs no layout: the block is formatted afterwards. */
import type { Block, Tuple } from "../syntax/ast";
import { attributeOf } from "../syntax/query";
import type { Edit } from "../text/edit";
import { type Span, spanIn, textOf } from "../text/span";
import { commentLines, withComments } from "./comments";
import { endsInHeredoc } from "./expressions";
import { commaAfter } from "./remove";
import { endsLine, lineStart, nextLineStart, startsLine } from "./whitespace";

/** Adds the attribute after the block's last argument other than `depends_on`. */
export function addAttribute(block: Block, name: string, value: string, comment?: string): Edit[] {
  const text = `${commentLines(comment)}${name} = ${value}`;
  const last = block.attributes.findLast((each) => each.source === block.source && each.name !== "depends_on");
  const end = last && withComments(last).end;
  if (end === undefined || !endsLine(block.source.text, end)) return addLines(block, text, false);
  return [insertAt(block, nextLineStart(block.source.text, end), `${text}\n`)];
}

/** Adds whole lines, such as a nested block, at the end of a block and after an empty line. */
export function addToBlock(block: Block, text: string): Edit[] {
  return addLines(block, text, true);
}

/** The comment goes on a line above the item. */
export function appendListItem(list: Tuple, item: string, comment?: string): Edit[] {
  const { text } = list.source;
  const close = list.end - 1;
  const last = list.items.at(-1);
  const needsComma = last !== undefined && !commaAfter(last);
  const comma = needsComma ? [insertAt(list, endsInHeredoc(textOf(last)) ? close : last.end, ",")] : [];
  const line = `${commentLines(comment)}${item},\n`;

  if (startsLine(text, close)) return [...comma, insertAt(list, close, line)];
  if (comment === undefined) return [...comma, insertAt(list, close, item)];
  const breaks = list.items.filter((each) => !startsLine(text, each.start));
  return [...breaks.map((each) => insertAt(list, each.start, "\n")), ...comma, insertAt(list, close, `\n${line}`)];
}

/** Makes a block wait for one or more addresses. Nothing where its `depends_on` is not a list. */
export function addDependsOn(block: Block, address: string | readonly string[], comment?: string): Edit[] {
  const addresses = [address].flat();
  const list = attributeOf(block, "depends_on")?.value;
  if (!list) return addToBlock(block, `${commentLines(comment)}depends_on = ${listText(addresses)}`);
  if (list.kind !== "tuple") return [];
  const isTall = comment !== undefined || startsLine(list.source.text, list.end - 1);
  return appendListItem(list, addresses.join(isTall ? ",\n" : ", "), comment);
}

/** Top-level blocks after a top-level block, with empty lines between. */
export function insertBlocksAfter(block: Block, blocks: readonly string[]): Edit[] {
  return [insertAt(block, block.end, blocks.map((text) => `\n\n${text.trim()}`).join(""))];
}

/** Top-level blocks before a top-level block and the comments above it. */
export function insertBlocksBefore(block: Block, blocks: readonly string[]): Edit[] {
  return [insertAt(block, block.start, blocks.map((text) => `${text.trim()}\n\n`).join(""))];
}

function listText(items: readonly string[]): string {
  return items.length > 1 ? `[\n${items.map((item) => `${item},\n`).join("")}]` : `[${items.join("")}]`;
}

function addLines(block: Block, lines: string, apart: boolean): Edit[] {
  const { text } = block.source;
  const close = block.end - 1;
  const body = text.slice(block.bodyStart, close);
  const gap = apart && body.trim() !== "" && !/\n\s*\n\s*$/.test(body) ? "\n" : "";
  if (startsLine(text, close)) return [insertAt(block, lineStart(text, close), `${gap}${lines}\n`)];

  // A block on one line holds one attribute at most, so it is opened up.
  // The text tells, since each local has a source of its own.
  const opens = /^[ \t]*[^\s#/]/.test(body.replace(/\/\*.*?\*\//g, ""));
  return [...(opens ? [insertAt(block, block.bodyStart, "\n")] : []), insertAt(block, close, `\n${gap}${lines}\n`)];
}

function insertAt({ source }: Span, offset: number, text: string): Edit {
  return { span: spanIn(source, offset), text };
}
