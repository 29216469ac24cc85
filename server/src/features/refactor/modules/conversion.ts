/** What a variable does to its argument, written out: its default for null, its type, and its sensitivity. */
import { keyText, operand, quoted } from "../../../edits/expressions";
import { freeName } from "../../../edits/names";
import { parseSnippet } from "../../../edits/snippet";
import type { Declaration } from "../../../module/declaration";
import type { Expression, ObjectLiteral } from "../../../syntax/ast";
import { attributeOf, descendantsOf, literalOf, stringOf, unwrapped } from "../../../syntax/query";
import { isName } from "../../../syntax/tokens";
import { applySplices } from "../../../text/edit";
import { textOf } from "../../../text/span";
import { withinBudget } from "../../../values/domain/budget";
import { isPrimitiveType, mentions, partsOf, sameType, type Type, UNSEEN_TYPE } from "../../../values/domain/types";
import type { Value } from "../../../values/domain/value";
import { constantOf, constraintOf } from "../../../values/language/evaluate";
import { hasWord } from "../../names/refusal";
import { commonTypeOf } from "../constraints";
import type { Readers } from "../tolerance";

export interface Argument {
  readonly text: string;
  /** What it may be. */
  readonly values: readonly Value[];
}

export interface Converted {
  readonly text: string;
  /** False where the type of its elements is out of sight, and is taken to be the variable's. */
  readonly isExact: boolean;
}

export function isSet({ block }: Declaration, name: string): boolean {
  return String(literalOf(attributeOf(block, name)?.value)) === "true";
}

/** `readers` are those in the variable's module. Without an argument, the default is meant. */
export function argumentAsVariable(readers: Readers, variable: Declaration, argument: Argument | undefined): Converted {
  const { block } = variable;
  const [written, fallback] = [attributeOf(block, "type")?.value, attributeOf(block, "default")?.value];
  const wanted = written && constraintOf(written);
  const writer = new Writer(readers.tellCollectionsApart(readers.of(variable)));
  const convert = ({ text, values }: Argument): string => {
    if (!written || !wanted) return text;
    const have = commonTypeOf(values);
    const isLiteral = parseSnippet(text).kind === "literal";
    return !isLiteral && convertAnyway(readers, variable, wanted) ? text : writer.converted(text, have, written);
  };
  const byDefault = (): string =>
    fallback
      ? convert({
          text: textOf(fallback),
          values: [withinBudget(() => constantOf(fallback), { kind: "unseen", type: UNSEEN_TYPE })],
        })
      : "null";
  const refusesNull = fallback && literalOf(attributeOf(block, "nullable")?.value) === false;
  const text =
    !argument || (refusesNull && argument.text === "null")
      ? byDefault()
      : refusesNull && mayBeNull(argument.text)
        ? `${operand(argument.text)} != null ? ${operand(convert(argument))} : ${operand(byDefault())}`
        : convert(argument);
  const isMarked = argument?.values.length && argument.values.every(({ marks }) => marks?.sensitive);
  return {
    text: isSet(variable, "sensitive") && !isMarked ? called("sensitive", text) : text,
    isExact: writer.isExact,
  };
}

export function called(name: string, argument: string): string {
  return argument.includes("<<") ? `${name}(${argument}\n)` : `${name}(${argument})`;
}

/** Every reader converts it to the variable's own type. */
function convertAnyway(readers: Readers, variable: Declaration, type: Type): boolean {
  return readers.of(variable).every((read) => {
    const wanted = read.reference.steps.length === 0 ? readers.typeWantedBy(read) : undefined;
    // A list of primitives gives the same set as what it was made from.
    if (wanted?.kind === "set" && type.kind === "list")
      return isPrimitiveType(type.element) && sameType(wanted.element, type.element);
    return wanted !== undefined && sameType(wanted, type) && !hasObjects(type);
  });
}

function mayBeNull(text: string): boolean {
  const expression = unwrapped(parseSnippet(text));
  if (expression.kind === "call")
    return /^(?:try|lookup|one|element|\w*sensitive|to\w+|\w+decode)$/.test(expression.name);
  return expression.kind === "access" || expression.kind === "conditional" || literalOf(expression) === null;
}

/** Follows a constraint as it is written, since the defaults of `optional()` are to be copied. */
class Writer {
  isExact = true;

  /** Unless `isStrict`, a tuple may stay in the place of a list, an object in that of a map, and null without a type. */
  constructor(private readonly isStrict: boolean) {}

  converted(text: string, have: Type, written: Expression): string {
    const constraint = unwrapped(written);
    const wanted = constraintOf(constraint);
    const expression = parseSnippet(text);
    if (!wanted || wanted.kind === "dynamic") return text;
    if (literalOf(expression) === null)
      return this.isStrict && isPrimitiveType(wanted) ? `to${wanted.kind}(null)` : text;
    if (isPrimitiveType(wanted)) return have.kind === wanted.kind ? text : primitive(expression, text, wanted);
    const [inner] = constraint.kind === "call" ? constraint.arguments : [];
    if (sameType(have, wanted) && !hasDefaults(constraint)) return text;
    if (inner?.kind === "object" && wanted.kind === "object") return this.object(expression, text, have, inner);
    if (inner?.kind === "tuple" && wanted.kind === "tuple")
      return `[${inner.items.map((item, at) => this.converted(expression.kind === "tuple" && expression.items[at] ? textOf(expression.items[at]) : `${operand(text)}[${at}]`, partsOf(have)[at] ?? (have.kind === "list" ? have.element : UNSEEN_TYPE), item)).join(", ")}]`;
    const elements = inner ? this.elements(expression, text, have, inner, wanted.kind === "map") : text;
    const isAlike = wanted.kind === "map" ? have.kind === "object" : wanted.kind === "list" && have.kind === "tuple";
    const isUnified = mentions(wanted, "dynamic") && have.kind !== wanted.kind;
    const staysAsItIs =
      (elements === text && have.kind === wanted.kind) ||
      (!this.isStrict && !isUnified && (isAlike || (wanted.kind !== "set" && elements !== text)));
    return staysAsItIs ? elements : called(`to${wanted.kind}`, elements);
  }

  private elements(expression: Expression, text: string, have: Type, element: Expression, isMap: boolean): string {
    if (expression.kind === "tuple")
      return this.edited(
        expression,
        expression.items.map((item, at) => [
          item,
          this.converted(textOf(item), partsOf(have)[at] ?? UNSEEN_TYPE, element),
        ]),
      );
    if (expression.kind === "object")
      return this.edited(
        expression,
        expression.items.map(({ key, value }) => [
          value,
          this.converted(textOf(value), attributeType(have, stringOf(key)), element),
        ]),
      );
    const [first = UNSEEN_TYPE, ...others] = partsOf(have);
    if (partsOf(have).length === 0 && (have.kind === "tuple" || have.kind === "object")) return text;
    const type = others.every((other) => sameType(first, other)) ? first : undefined;
    const wanted = constraintOf(element);
    if (type && isOpen(type) && wanted && !hasObjects(wanted)) {
      this.isExact &&= wanted.kind === "dynamic";
      return text;
    }
    const [key, item] = [unusedIn(text, "key"), unusedIn(text, "item")];
    const each = this.converted(item, type ?? UNSEEN_TYPE, element);
    if (each === item) return text;
    return this.unlessNull(
      text,
      isMap ? `{ for ${key}, ${item} in ${text} : ${key} => ${each} }` : `[for ${item} in ${text} : ${each}]`,
      have,
    );
  }

  private object(expression: Expression, text: string, have: Type, { items }: ObjectLiteral): string {
    const isWrittenOut =
      expression.kind === "object" && expression.items.every(({ key }) => stringOf(key) !== undefined);
    const given = new Map(isWrittenOut ? expression.items.map(({ key, value }) => [stringOf(key), value]) : []);
    const values = items.map(({ key, value }): [string, string] => {
      const name = stringOf(key) ?? "";
      const isOptional = value.kind === "call" && value.name === "optional";
      const [type = value, fallback] = isOptional ? value.arguments : [value];
      const byDefault = (): string =>
        fallback
          ? this.converted(textOf(fallback), commonTypeOf([constantOf(fallback)]), type)
          : this.converted("null", UNSEEN_TYPE, type);
      const own = given.get(name);
      const isAbsent = isWrittenOut ? !own : have.kind === "object" && !have.attributes.has(name);
      if (isAbsent || literalOf(own) === null) return [name, byDefault()];
      const path = own ? textOf(own) : operand(text) + (isName(name) ? `.${name}` : `[${quoted(name)}]`);
      const read = isOptional && !own && have.kind !== "object" ? `try(${path}, null)` : path;
      if (!fallback || !mayBeNull(read)) return [name, this.converted(read, attributeType(have, name), type)];
      return [
        name,
        `${operand(read)} != null ? ${operand(this.converted(path, attributeType(have, name), type))} : ${operand(byDefault())}`,
      ];
    });
    const lineOf = ([name, value]: [string, string]): string => `${keyText(name)} = ${value}\n`;
    const isKept = isWrittenOut && [...given.keys()].every((name) => values.some(([each]) => each === name));
    if (!isKept) return this.unlessNull(text, `{\n${values.map(lineOf).join("")}}`, have);
    const kept = this.edited(
      expression,
      values.flatMap(([name, value]): [Expression, string][] => {
        const own = given.get(name);
        return own ? [[own, value]] : [];
      }),
    );
    const added = values
      .filter(([name]) => !given.has(name))
      .map(lineOf)
      .join("");
    if (added === "") return kept;
    const lines = kept.includes("\n")
      ? `${kept.slice(0, -1).trimEnd()}\n`
      : `{\n${values
          .filter(([name]) => given.has(name))
          .map(lineOf)
          .join("")}`;
    return `${lines}${added}}`;
  }

  /** A null passes any conversion, but not a `for` or a step. An element of a collection is taken not to be null. */
  private unlessNull(text: string, result: string, have: Type): string {
    const isPassedOn =
      text.startsWith("var.") || text.startsWith("try(") || isOpen(have) || parseSnippet(text).kind === "conditional";
    return isPassedOn && mayBeNull(text) ? `${operand(text)} == null ? null : ${result}` : result;
  }

  /** Keeps the comments and the layout of a literal. */
  private edited(whole: Expression, parts: readonly [Expression, string][]): string {
    return applySplices(
      textOf(whole),
      parts.map(([{ start, end }, text]) => ({ start: start - whole.start, end: end - whole.start, text })),
    );
  }
}

function primitive(expression: Expression, text: string, wanted: Type): string {
  const value = literalOf(expression);
  if (typeof value === (wanted.kind === "bool" ? "boolean" : wanted.kind)) return text;
  if (wanted.kind === "string" && expression.kind === "template" && unwrapped(expression) === expression) return text;
  if (value === undefined || !/^(?:true|false|0|[1-9]\d{0,14})$/.test(String(value)))
    return called(`to${wanted.kind}`, text);
  if (wanted.kind === "string") return quoted(String(value));
  return (wanted.kind === "number") === /\d/.test(String(value)) ? String(value) : called(`to${wanted.kind}`, text);
}

function attributeType(type: Type, name: string | undefined): Type {
  if (type.kind === "map") return type.element;
  return (type.kind === "object" && name !== undefined && type.attributes.get(name)) || UNSEEN_TYPE;
}

function isOpen({ kind }: Type): boolean {
  return kind === "unseen" || kind === "dynamic";
}

function hasObjects(type: Type): boolean {
  return type.kind === "object" || partsOf(type).some(hasObjects);
}

function hasDefaults(constraint: Expression): boolean {
  return descendantsOf(constraint).some(
    (each) => each.kind === "call" && each.name === "optional" && each.arguments.length > 1,
  );
}

function unusedIn(text: string, name: string): string {
  return freeName(name, (each) => hasWord(text, each));
}
