/** `.tf.json` and `.tfvars.json` as the same AST, with true positions inside strings. */

import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { say } from "../messages/say";
import { type Source, type Span, spanIn } from "../text/span";
import type { Attribute, Block, Expression, Label } from "./ast";
import { readBareExpression, readBareTemplate } from "./embedded";
import { checkNesting, Fault, orFault } from "./fault";
import { MODULE_FILE, type Shape, VARIABLES_FILE } from "./json-shapes";
import { bodyOf, type Item } from "./read-item";
import { type Problem, SourceFile } from "./source-file";

type Strings = "template" | "bare" | "plain";

export function parseJson(path: string, text: string): SourceFile {
  const source = { path, text };
  const tree = orFault(() => treeOf(text));
  if (tree instanceof Fault) return new SourceFile(path, text, [], [problemOf(source, tree)], [text]);
  const reader = new JsonReader(source);
  const items = reader.items(tree, path.endsWith(".tfvars.json") ? VARIABLES_FILE : MODULE_FILE);
  return new SourceFile(
    path,
    text,
    items.map((item) => ({ offset: 0, source, item })),
    reader.problems,
    [],
  );
}

function treeOf(written: string): Node {
  const text = written.replace(/^\uFEFF/, " ");
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length; ) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    if (text[start] === "{" || text[start] === "[") checkNesting(++depth, { start, end: start + 1 });
    else if (text[start] === "}" || text[start] === "]") depth--;
  }
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { disallowComments: true });
  const [error] = errors;
  if (error) {
    const cause = causeOf(error);
    throw new Fault({ start: error.offset, end: error.offset + error.length }, say("syntax.invalid-json", { cause }));
  }
  if (tree?.type !== "object" && tree?.type !== "array")
    throw new Fault({ start: 0, end: 0 }, say("syntax.no-json-object"));
  return tree;
}

function problemOf(source: Source, { at, message, isLimit }: Fault): Problem {
  return { span: spanIn(source, at.start, at.end), message, isLimit };
}

class JsonReader {
  readonly problems: Problem[] = [];

  constructor(private readonly source: Source) {}

  items(body: Node, shape: Shape): Item[] {
    return propertiesOf(body).flatMap(([key, value]): Item[] => {
      const name: string = key.value;
      if (name === "//") return [];
      const nested = shape.blocks && Object.hasOwn(shape.blocks, name) ? shape.blocks[name] : undefined;
      if (nested) return this.blocks(key, value, nested, []);
      const strings =
        shape.plain === "all" || shape.plain?.includes(name)
          ? "plain"
          : shape.bare?.includes(name)
            ? "bare"
            : "template";
      const attribute: Attribute = {
        kind: "attribute",
        ...this.span(key, value),
        name,
        value: this.expression(value, strings),
      };
      return [attribute];
    });
  }

  private blocks(type: Node, value: Node, shape: Shape, labels: readonly Node[]): Block[] {
    if (labels.length < (shape.labels ?? 0)) {
      return propertiesOf(value).flatMap(([label, inner]) => this.blocks(type, inner, shape, [...labels, label]));
    }
    const key = labels.at(-1) ?? type;
    return objectsOf(value).map((body) => ({
      kind: "block",
      ...this.span(body === value ? key : body, body),
      type: type.value,
      labels: labels.map((label): Label => ({ name: label.value, ...this.inside(label) })),
      header: this.span(key, key),
      bodyStart: body.offset + 1,
      ...bodyOf(this.items(body, shape)),
      broken: false,
    }));
  }

  private expression(node: Node, strings: Strings): Expression {
    const span = this.span(node, node);
    if (node.type === "array")
      return { kind: "tuple", ...span, items: (node.children ?? []).map((item) => this.expression(item, strings)) };
    if (node.type === "object") {
      const items = propertiesOf(node).map(([key, value]) => ({
        ...this.span(key, value),
        key: this.expression(key, strings),
        value: this.expression(value, strings),
      }));
      return { kind: "object", ...span, items };
    }
    const literal: Expression = { kind: "literal", ...span, value: node.value };
    if (node.type !== "string" || strings === "plain" || (strings === "template" && !/[$%]\{/.test(node.value)))
      return literal;

    const offsets = this.offsetsIn(node);
    const locate = (offset: number): number => offsets[offset] ?? span.end - 1;
    const read = (strings === "bare" ? readBareExpression : readBareTemplate)(this.source, node.value, locate);
    if (!(read instanceof Fault)) return strings === "bare" ? read : { ...read, ...span };
    if (strings === "bare") return literal;
    this.problems.push(problemOf(this.source, read));
    return { kind: "broken", ...span };
  }

  /** For each unit of a string's value, where it is written. */
  private offsetsIn(string: Node): number[] {
    const { start, end } = this.inside(string);
    return [...this.source.text.slice(start, end).matchAll(/\\u.{4}|\\.|[\s\S]/g)].map((unit) => start + unit.index);
  }

  private inside(string: Node): Span {
    return spanIn(this.source, string.offset + 1, string.offset + string.length - 1);
  }

  private span(first: Node, last: Node): Span {
    return spanIn(this.source, first.offset, last.offset + last.length);
  }
}

/** Wherever a block's body or label may stand, an array of them may too. */
function objectsOf(node: Node): Node[] {
  return (node.type === "array" ? (node.children ?? []) : [node]).filter((each) => each.type === "object");
}

function propertiesOf(node: Node): [key: Node, value: Node][] {
  return objectsOf(node).flatMap((object) =>
    (object.children ?? []).map((property) => property.children as [Node, Node]),
  );
}

export function causeOf({ error }: ParseError): string {
  const name = printParseErrorCode(error);
  return name === "<unknown ParseErrorCode>" ? name : say(`json-fault.${name}`);
}
