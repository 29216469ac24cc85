/** Turns the grammar's expressions into the AST, and gives them the shape that Terraform reads. */
import { say } from "../messages/say";
import { trimmed } from "../text/groups";
import type { BinaryOperator, Conditional, Expression, Loop, ObjectItem, Step } from "./ast";
import { checkNesting, Fault } from "./fault";
import { unexpected } from "./first-fault";
import { type Part, treeOf } from "./grammar";
import { readPlainString, readTemplate } from "./read-template";
import { bareLabel, nameOf, type Reading } from "./reading";
import { type Atom, isDottedName, skeletonOf, statementFor } from "./skeleton";

export const CONSTANTS: ReadonlyMap<string, boolean | null> = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);
const BINARY_OPERATOR = /^(?:[-+*/%<>]|[=!<>]=|&&|\|\|)$/;

export class ExpressionReader {
  private depth = 0;

  constructor(private readonly reading: Reading) {}

  expression(part: Part): Expression {
    return part.length === 1 ? this.atom(part.first) : this.term(part.children());
  }

  /** `for`, the names, `in` and the collection. */
  loop(parts: readonly Part[]): Loop {
    const hasKey = at(parts, 2).first.text === ",";
    return {
      keyName: hasKey ? bareLabel(this.reading, at(parts, 1).first) : undefined,
      valueName: bareLabel(this.reading, at(parts, hasKey ? 3 : 1).first),
      collection: this.expression(at(parts, hasKey ? 5 : 3)),
    };
  }

  /** The grammar puts parentheses and steps beside their operand, not around it. */
  private term(parts: readonly Part[]): Expression {
    const { source, locate } = this.reading;
    const head = at(parts, 0);
    checkNesting(++this.depth, head.first);
    const start = locate(head.first.start);
    const isParenthesized = head.length === 1 && head.first.text === "(";
    const base: Expression = isParenthesized
      ? {
          kind: "parenthesized",
          source,
          start,
          end: locate(at(parts, 2).last.end),
          inner: this.expression(at(parts, 1)),
        }
      : this.primary(head);
    const rest = parts.slice(isParenthesized ? 3 : 1);
    const steps = rest.some(isSplat) ? this.stepsWithSplats(rest) : rest.map((part) => this.step(part));
    this.depth--;
    const last = steps.at(-1);
    return last ? { kind: "access", source, start, end: last.end, base, steps } : base;
  }

  atom(atom: Atom): Expression {
    if (atom.inner) return this.value(atom.inner, false);
    const { source, locate } = this.reading;
    const start = locate(atom.start);
    const end = locate(atom.end);
    if (atom.kind === "string")
      return { kind: "literal", source, start, end, value: readPlainString(this.reading, atom) };
    const value = atom.kind === "number" ? Number(atom.text) : CONSTANTS.get(atom.text);
    if (Number.isNaN(value)) throw new Fault(atom, say("syntax.no-number", { text: atom.text }));
    return value === undefined
      ? { kind: "name", source, start, end, name: nameOf(atom) }
      : { kind: "literal", source, start, end, value };
  }

  /** One value that is parsed by itself. */
  value(atoms: readonly Atom[], isEdit: boolean): Expression {
    if (atoms.length === 1 && atoms[0]?.kind !== "symbol") return this.atom(atoms[0] as Atom);
    if (isDottedName(atoms)) return this.dottedName(atoms);
    const statements = treeOf(skeletonOf(statementFor(atoms)), isEdit).children();
    if (statements.length > 1) throw unexpected(at(statements, 1).first);
    return this.expression(at(at(statements, 0).children(), 2));
  }

  /** Most values that are more than one atom are such a reference, and need no tree. */
  private dottedName(atoms: readonly Atom[]): Expression {
    const { source, locate } = this.reading;
    const base = this.atom(atoms[0] as Atom);
    const steps = new Array<Step>(atoms.length >> 1);
    let { end } = base;
    for (let index = 0; index < steps.length; index++) {
      const name = atoms[index * 2 + 2] as Atom;
      const start = locate((atoms[index * 2 + 1] as Atom).start);
      end = locate(name.end);
      steps[index] = { kind: "attribute", source, start, end, name: nameOf(name) };
    }
    return { kind: "access", source, start: base.start, end, base, steps };
  }

  private primary(part: Part): Expression {
    if (part.length === 1) return this.atom(part.first);
    const { source, locate } = this.reading;
    const start = locate(part.first.start);
    const end = locate(part.last.end);
    const type = part.type;
    const parts = part.children();
    switch (type) {
      case "template_expr":
        return { kind: "template", source, start, end, parts: readTemplate(this.reading, at(parts, 0), this) };
      case "collection_value": {
        const inside = at(parts, 0).children().slice(1, -1);
        if (part.first.text === "{") return { kind: "object", source, start, end, items: this.objectItems(inside) };
        return { kind: "tuple", source, start, end, items: this.list(inside) };
      }
      case "function_call": {
        if (part.first.kind !== "name" || part.first.text.endsWith("::")) throw unexpected(part.atom(1));
        const inside = parts.length > 3 ? at(parts, 2).children() : [];
        const expandsLast = inside.at(-1)?.first.text === "...";
        return { kind: "call", source, start, end, name: part.first.text, arguments: this.list(inside), expandsLast };
      }
      case "for_expr":
        return this.forExpression(at(parts, 0).children().slice(1, -1), start, end);
      case "operation":
        return this.operation(at(parts, 0).children(), start, end);
      case "conditional":
        return groupedRight(
          this.expression(at(parts, 0)),
          this.expression(at(parts, 2)),
          this.expression(at(parts, 4)),
        );
      default:
        throw unexpected(part.first);
    }
  }

  private list(parts: readonly Part[]): Expression[] {
    return parts.filter((_, index) => index % 2 === 0).map((part) => this.expression(part));
  }

  private objectItems(parts: readonly Part[]): readonly ObjectItem[] {
    const items: ObjectItem[] = [];
    parts.forEach((part, index) => {
      if (index % 2 === 1) {
        if (part.length > 1) throw new Fault(part.first, say("syntax.items-run-together"));
        return;
      }
      const sides = part.length === 3 ? undefined : part.children();
      const written = sides ? this.expression(at(sides, 0)) : this.atom(part.first);
      const value = sides ? this.expression(at(sides, 2)) : this.atom(part.last);
      const { source, start, end } = written;
      const isBare = part.first.kind === "name" && (written.kind === "name" || written.kind === "literal");
      const key: Expression = isBare ? { kind: "literal", source, start, end, value: part.first.text } : written;
      items.push({ source, start, end: value.end, key, value });
    });
    return trimmed(items);
  }

  private forExpression(parts: readonly Part[], start: number, end: number): Expression {
    const isObject = parts[2]?.first.text === "=>";
    const rest = parts.slice(isObject ? 4 : 2);
    const filter = rest.find((part) => part.first.text === "if");
    return {
      kind: "for",
      source: this.reading.source,
      start,
      end,
      ...this.loop(at(parts, 0).children()),
      key: isObject ? this.expression(at(parts, 1)) : undefined,
      value: this.expression(at(parts, isObject ? 3 : 1)),
      condition: filter && this.expression(at(filter.children(), 1)),
      groups: rest[0]?.first.text === "...",
    };
  }

  private operation(parts: readonly Part[], start: number, end: number): Expression {
    const { source } = this.reading;
    const index = parts.findIndex(
      (part) => part.length === 1 && (part.first.text === "!" || BINARY_OPERATOR.test(part.first.text)),
    );
    if (index < 0) throw unexpected(at(parts, 1).first);
    const operator = at(parts, index).first.text;
    const right = this.term(parts.slice(index + 1));
    if (index === 0) return { kind: "unary", source, start, end, operator: operator as "-" | "!", operand: right };
    return {
      kind: "binary",
      source,
      start,
      end,
      operator: operator as BinaryOperator,
      left: this.term(parts.slice(0, index)),
      right,
    };
  }

  /** `[*]` takes every later step, and `.*` only those written with a dot. The grammar's own nesting is neither. */
  private stepsWithSplats(written: readonly Part[]): Step[] {
    const parts = written.flatMap(withoutSplatNesting);
    let next = 0;
    const readWhile = (takes: (part: Part) => boolean): Step[] => {
      const steps: Step[] = [];
      while (next < parts.length && takes(at(parts, next))) {
        const part = at(parts, next++);
        if (!isSplat(part)) {
          steps.push(this.step(part));
          continue;
        }
        if (takes === isDotted) throw new Fault(part.first, say("syntax.splat-after-splat"));
        checkNesting(next, part.first);
        const inner = readWhile(isDotted(part) ? isDotted : () => true);
        const { source, locate } = this.reading;
        steps.push({
          kind: "splat",
          source,
          start: locate(part.first.start),
          end: inner.at(-1)?.end ?? locate(part.last.end),
          steps: inner,
        });
      }
      return steps;
    };
    return readWhile(() => true);
  }

  private step(part: Part): Step {
    const { source, locate } = this.reading;
    const start = locate(part.first.start);
    const end = locate(part.last.end);
    const inside = part.atom(1);
    if (!isDotted(part)) {
      const key = part.length === 3 ? this.atom(inside) : this.expression(at(at(part.children(), 0).children(), 1));
      return { kind: "index", source, start, end, key };
    }
    if (inside.kind !== "number") return { kind: "attribute", source, start, end, name: nameOf(inside) };
    if (inside.text.includes(".")) throw new Fault(inside, say("syntax.dotted-indexes"));
    return { kind: "index", source, start, end, key: this.atom(inside) };
  }
}

export function at(parts: readonly Part[], index: number): Part {
  const part = parts[index];
  if (!part) throw unexpected((parts.at(-1) as Part).last);
  return part;
}

function isSplat(part: Part): boolean {
  return part.length > 1 && part.atom(1).text === "*";
}

function isDotted(part: Part): boolean {
  return part.first.text === ".";
}

function withoutSplatNesting(part: Part): Part[] {
  return isSplat(part) ? at(part.children(), 0).children() : [part];
}

/** The grammar reads `a ? b : c ? d : e` as `(a ? b : c) ? d : e`. */
function groupedRight(condition: Expression, whenTrue: Expression, whenFalse: Expression): Conditional {
  const { source, start } = condition;
  const { end } = whenFalse;
  if (condition.kind !== "conditional")
    return { kind: "conditional", source, start, end, condition, whenTrue, whenFalse };
  return { ...condition, end, whenFalse: groupedRight(condition.whenFalse, whenTrue, whenFalse) };
}
