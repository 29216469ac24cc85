/** HCL that stands in other text: a JSON string, or a file that `templatefile` reads. */
import type { Source } from "../text/span";
import type { Expression, TemplatePart } from "./ast";
import { Fault, orFault } from "./fault";
import { readItem } from "./read-item";
import { readStatement } from "./statement";

type Locate = (offset: number) => number;

const MARKER = "TFSTRATA_END_OF_TEMPLATE";

/** `locate` maps an offset in `text` to one in `source`, and so do the offsets of a fault. */
export function readBareExpression(source: Source, text: string, locate: Locate): Expression | Fault {
  return readWrapped(source, ["x = ", text, "\n"], locate);
}

export function readBareTemplate(source: Source, text: string, locate: Locate): Expression | Fault {
  const read = readWrapped(source, [`x = <<${MARKER}\n`, text, `\n${MARKER}\n`], locate);
  if (read instanceof Fault) return read;
  // The heredoc around the text added a line break, unless a `~` has stripped it again.
  if (read.kind === "literal") return { ...read, value: String(read.value).slice(0, -1) };
  if (read.kind !== "template") return read;
  const last = read.parts.at(-1);
  if (last?.kind !== "text") return read;
  const rest: TemplatePart[] = last.value === "\n" ? [] : [{ kind: "text", value: last.value.slice(0, -1) }];
  return { ...read, parts: [...read.parts.slice(0, -1), ...rest] };
}

function readWrapped(
  source: Source,
  [before, inner, after]: readonly [string, string, string],
  locateInner: Locate,
): Expression | Fault {
  const text = before + inner + after;
  const locate = (offset: number): number => locateInner(Math.min(Math.max(offset - before.length, 0), inner.length));
  const item = orFault(() => readItem({ text, source, locate }, readStatement(text, 0), false));
  if (item instanceof Fault)
    return new Fault({ start: locate(item.at.start), end: locate(item.at.end) }, item.message, item.isLimit);
  return item.kind === "attribute"
    ? item.value
    : { kind: "broken", source, start: locate(0), end: locate(text.length) };
}
