/**
 * Reads the plain forms straight from the text: blocks, arguments, literals, references, lists, objects, calls and simple
 * interpolations. Most values are plain, and making tokens and a tree for them would double the time of a parse.
 *
 * Any other value goes to the grammar by itself. This reader words no fault: the grammar then reads the whole statement.
 */
import { trimmed } from "../text/groups";
import type { Source } from "../text/span";
import type { Attribute, Block, Expression, Label, ObjectItem, Step, TemplatePart } from "./ast";
import { Fault, orFault } from "./fault";
import { PlainText } from "./plain-text";
import { CONSTANTS, ExpressionReader } from "./read-expression";
import { type Item, repeatedAttributes } from "./read-item";
import { atomsOf, folded } from "./skeleton";
import { readValue } from "./statement";
import { decodeText } from "./template-text";

/** A value that turns out not to be plain is read twice, and so are all that it holds. This bounds how often. */
const MOST_DEPTH = 16;

/** The statement that starts at an offset. Nothing where it has a fault, or a rare layout. */
export function readPlainItem(path: string, text: string, offset: number, isEdit: boolean): Item | undefined {
  const source = { path, text: "" };
  const item = orFault(() => new PlainReader(text, offset, source, isEdit).statement());
  if (!item || item instanceof Fault) return undefined;
  source.text = text.slice(offset, offset + item.end);
  return item;
}

/** Each method starts at its form's first character and stops after the last. It gives nothing where the form is not plain. */
class PlainReader extends PlainText {
  private depth = 0;

  constructor(
    text: string,
    private readonly origin: number,
    private readonly source: Source,
    private readonly isEdit: boolean,
  ) {
    super(text, origin);
  }

  statement(): Item | undefined {
    const item = this.item();
    return this.isAtLineEnd() ? item : undefined;
  }

  /** As the AST counts. */
  private get offset(): number {
    return this.at - this.origin;
  }

  private item(): Item | undefined {
    const start = this.offset;
    const name = this.name();
    if (name === undefined) return undefined;
    const nameEnd = this.offset;
    this.skipBlanks();
    if (!this.take("=")) return this.block(name, start, nameEnd);
    const value = this.value(false);
    return { kind: "attribute", source: this.source, start, end: value.end, name, value };
  }

  private block(type: string, start: number, typeEnd: number): Block | undefined {
    const { source } = this;
    const labels: Label[] = [];
    let headerEnd = typeEnd;
    for (; !this.take("{"); this.skipBlanks()) {
      const label = this.label();
      if (!label) return undefined;
      labels.push(label);
      headerEnd = this.offset;
    }
    const bodyStart = this.offset;
    const attributes: Attribute[] = [];
    const blocks: Block[] = [];
    if (++this.depth > MOST_DEPTH) return undefined;
    const isOneLine = !this.isAtLineEnd();
    for (this.skipGap(!isOneLine); !this.take("}"); this.skipGap(!isOneLine)) {
      const item = this.item();
      if (!item || (isOneLine ? item.kind === "block" || attributes.length > 0 : !this.isAtLineEnd())) return undefined;
      if (item.kind === "attribute") attributes.push(item);
      else blocks.push(item);
    }
    this.depth--;
    if (repeatedAttributes(attributes).length > 0) return undefined;
    return {
      kind: "block",
      source,
      start,
      end: this.offset,
      type,
      labels: trimmed(labels),
      header: { source, start, end: headerEnd },
      bodyStart,
      attributes: trimmed(attributes),
      blocks: trimmed(blocks),
      broken: false,
    };
  }

  private label(): Label | undefined {
    const start = this.offset;
    const quoted = this.plainString();
    const name = quoted ?? this.name();
    const quote = quoted === undefined ? 0 : 1;
    return name === undefined
      ? undefined
      : { name, source: this.source, start: start + quote, end: this.offset - quote };
  }

  /** With the gaps around it. In brackets, a line break is a gap too. */
  private value(isInBrackets: boolean): Expression {
    this.skipGap(isInBrackets);
    const { at, depth } = this;
    const term = ++this.depth > MOST_DEPTH ? undefined : this.term();
    this.depth = depth;
    this.skipGap(isInBrackets);
    if (term && this.isAtValueEnd()) return term;

    const { text, source, origin } = this;
    const tokens = readValue(text, at, { isInBrackets, depth });
    const reader = new ExpressionReader({ text, source, locate: (offset) => offset - origin });
    const value = reader.value(folded(atomsOf(tokens)), this.isEdit);
    this.at = origin + value.end;
    this.skipGap(isInBrackets);
    return value;
  }

  private term(): Expression | undefined {
    const { source } = this;
    const base = this.primary();
    if (!base || !(this.isAt(".") || this.isAt("["))) return base;
    const steps: Step[] = [];
    for (let start = this.offset; ; start = this.offset) {
      if (this.take(".")) {
        const name = this.name();
        if (name === undefined) return undefined;
        steps.push({ kind: "attribute", source, start, end: this.offset, name });
      } else if (this.take("[")) {
        this.skipGap(true);
        const key = this.isAt("*") ? undefined : this.value(true);
        if (!key || !this.take("]")) return undefined;
        steps.push({ kind: "index", source, start, end: this.offset, key });
      } else return { kind: "access", source, start: base.start, end: start, base, steps: trimmed(steps) };
    }
  }

  private primary(): Expression | undefined {
    const { source, offset: start } = this;
    const name = this.name();
    if (name !== undefined) {
      if (this.take("(")) {
        const items = this.list(")");
        return items && { kind: "call", source, start, end: this.offset, name, arguments: items, expandsLast: false };
      }
      const value = name.length <= "false".length ? CONSTANTS.get(name) : undefined;
      return value === undefined
        ? { kind: "name", source, start, end: this.offset, name }
        : { kind: "literal", source, start, end: this.offset, value };
    }
    const value = this.plainString() ?? this.wholeNumber();
    if (value !== undefined) return { kind: "literal", source, start, end: this.offset, value };
    if (this.take('"')) return this.template(start);
    if (this.take("[")) {
      const items = this.list("]");
      return items && { kind: "tuple", source, start, end: this.offset, items };
    }
    const items = this.take("{") ? this.objectItems() : undefined;
    return items && { kind: "object", source, start, end: this.offset, items };
  }

  private list(closer: string): readonly Expression[] | undefined {
    const items: Expression[] = [];
    this.skipGap(true);
    if (this.isAtFor()) return undefined;
    for (; !this.take(closer); this.skipGap(true)) {
      items.push(this.value(true));
      if (!this.take(",") && !this.isAt(closer)) return undefined;
    }
    return trimmed(items);
  }

  private objectItems(): readonly ObjectItem[] | undefined {
    const { source } = this;
    const items: ObjectItem[] = [];
    for (this.skipGap(true); !this.take("}"); this.skipGap(true)) {
      const start = this.offset;
      const name = this.name();
      const key: Expression | undefined =
        name === undefined ? this.primary() : { kind: "literal", source, start, end: this.offset, value: name };
      this.skipBlanks();
      if (!key || !(this.take("=") || this.take(":"))) return undefined;
      const value = this.value(false);
      items.push({ source, start, end: value.end, key, value });
      if (!this.take(",") && !this.isAt("}") && !this.isAtLineEnd()) return undefined;
    }
    return trimmed(items);
  }

  private template(start: number): Expression | undefined {
    const { source } = this;
    const parts: TemplatePart[] = [];
    for (;;) {
      const from = this.at;
      const value = decodeText(this.quotedText(), true, from);
      const isEnd = this.take('"');
      if (isEnd && parts.length === 0) return { kind: "literal", source, start, end: this.offset, value };
      if (value) parts.push({ kind: "text", value });
      if (isEnd) return { kind: "template", source, start, end: this.offset, parts: trimmed(parts) };
      if (!this.take("$") || !this.take("{") || this.isAt("~")) return undefined;
      parts.push({ kind: "interpolation", expression: this.value(true) });
      if (!this.take("}")) return undefined;
    }
  }
}
