/**
 * Saves what can be saved of a statement that does not parse. It leans on indentation,
 * which is safe because only broken text comes here.
 */
import { spanIn } from "../text/span";
import type { Block } from "./ast";
import { Fault, orFault } from "./fault";
import { bodyOf, type Item, labelOf, readItem } from "./read-item";
import type { Reading } from "./reading";
import { atomsOf } from "./skeleton";
import { indentAt, readStatement } from "./statement";
import { NAME, scan } from "./tokens";

/** Each repetition in a pattern takes room on the engine's stack. */
const MAX_LABELS = 100;
const TOP_LEVEL_BLOCK =
  /(?:resource|data|ephemeral|action|variable|locals|output|module|provider|terraform|import|moved|removed|check)\b[^\n=]*\{/y;
const ANY_ITEM = new RegExp(String.raw`${NAME}[ \t]*(?:=|(?:"[^"\n]*"[ \t]*){0,${MAX_LABELS}}\{)`, "uy");
const ATTRIBUTE_START = new RegExp(String.raw`(${NAME})[ \t]*=[ \t]*`, "uy");
const BLOCK_START = new RegExp(String.raw`${NAME}(?:[ \t]*"[^"\n$%\\]*"|[ \t]+${NAME}){0,${MAX_LABELS}}[ \t]*\{`, "uy");
/** What it holds may look like a sibling, so reading goes on before it. */
const COMMENT_OF_LINES = String.raw`/\*(?:(?!/\*)[^])*?\*/`;
const GAP = /[ \t\n]+|\r\n|(?:#|\/\/)[^\n]*|\/\*[\s\S]*?\*\//y;
const MAX_DEPTH = 8;
const MAX_FAULTS = 20;

export interface Salvage {
  readonly item: Item | undefined;
  readonly faults: readonly Fault[];
}

/** Where the next statement starts, after blanks and comments. */
export function nextStatement(text: string, from: number): number | undefined {
  let at = from === 0 && text.startsWith("\uFEFF") ? 1 : from;
  for (GAP.lastIndex = at; GAP.test(text); ) at = GAP.lastIndex;
  return at < text.length ? at : undefined;
}

/** A broken statement runs up to the next line that looks like a sibling of it. */
export function endOfBroken(text: string, start: number, isTopLevelOfModule: boolean): number {
  const sibling = isTopLevelOfModule ? TOP_LEVEL_BLOCK : ANY_ITEM;
  const indent = indentAt(text, start);
  let end = start;
  let heredoc: number | undefined;
  let startsLine = false;
  for (const token of scan(text, start)) {
    if (
      startsLine &&
      token.kind === "name" &&
      matchAt(sibling, text, token.start) &&
      indentAt(text, token.start) <= indent
    )
      return end;
    startsLine = token.kind === "newline";
    if (token.kind === "heredoc-open") heredoc ??= token.end;
    else if (token.kind === "heredoc-close") heredoc = undefined;
    if (token.kind !== "newline" && token.kind !== "comment") end = token.end;
  }
  if (heredoc === undefined) return end;
  // A heredoc that never ends would take the rest of the file with it.
  const resumption = new RegExp(
    String.raw`\r?\n[ \t]{0,${indent}}(?:${sibling.source}|${COMMENT_OF_LINES})`,
    `g${sibling.unicode ? "u" : ""}`,
  );
  resumption.lastIndex = heredoc - 1;
  return resumption.exec(text)?.index ?? end;
}

/** `reading.text` ends where the broken statement does. */
export function salvage(reading: Reading, start: number, fault: Fault, depth = 0): Salvage {
  const { text, source, locate } = reading;
  const attribute = matchAt(ATTRIBUTE_START, text, start);
  const span = spanIn(source, locate(start), locate(text.length));
  if (attribute) {
    const value = { kind: "broken", ...span, start: locate(start + attribute[0].length) } as const;
    return { item: { kind: "attribute", ...span, name: attribute[1] ?? "", value }, faults: [fault] };
  }
  const header = matchAt(BLOCK_START, text, start);
  if (!header || depth > MAX_DEPTH) return { item: undefined, faults: [fault] };

  const bodyStart = start + header[0].length;
  const [type, ...rest] = atomsOf(readStatement(text.slice(0, bodyStart - 1), start));
  const { items, faults } = salvageBody(
    { ...reading, text: withoutClosingBrace(text, start, bodyStart) },
    bodyStart,
    depth,
  );
  const item: Block = {
    kind: "block",
    ...span,
    type: type?.text ?? "",
    labels: rest.map((atom) => labelOf(reading, atom)),
    header: spanIn(source, span.start, locate((rest.at(-1) ?? type)?.end ?? start)),
    bodyStart: locate(bodyStart),
    ...bodyOf(items),
    broken: true,
  };
  return { item, faults: faults.length > 0 ? faults : [fault] };
}

function salvageBody(reading: Reading, from: number, depth: number): { items: Item[]; faults: Fault[] } {
  const { text } = reading;
  const items: Item[] = [];
  const faults: Fault[] = [];
  for (let next = nextStatement(text, from); next !== undefined && faults.length < MAX_FAULTS; ) {
    const start = next;
    const read = orFault(() => {
      const tokens = readStatement(text, start);
      return { item: readItem(reading, tokens, false), end: tokens.at(-1)?.end ?? text.length };
    });
    const end = read instanceof Fault ? endOfBroken(text, start, false) : read.end;
    const saved =
      read instanceof Fault
        ? salvage({ ...reading, text: text.slice(0, end) }, start, read, depth + 1)
        : { ...read, faults: [] };
    if (saved.item) items.push(saved.item);
    faults.push(
      ...saved.faults.map((each) =>
        each.at.start < end ? each : new Fault({ start, end }, each.message, each.isLimit),
      ),
    );
    next = nextStatement(text, end);
  }
  return { items, faults };
}

/** The block's own brace is the last one that starts a line as far left as its header. */
function withoutClosingBrace(text: string, start: number, bodyStart: number): string {
  const indent = indentAt(text, start);
  for (let at = text.lastIndexOf("}"); at >= bodyStart; at = text.lastIndexOf("}", at - 1)) {
    if (text[at - indent - 1] === "\n" && indentAt(text, at) === indent) return text.slice(0, at);
  }
  return text.endsWith("}") && !text.includes("\n", bodyStart) ? text.slice(0, -1) : text;
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}
