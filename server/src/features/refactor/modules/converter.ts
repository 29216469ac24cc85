/** Writes the expression that converts a value to a type constraint. */
import { keyText, operand, textWith } from "../../../edits/expressions";
import { freeName } from "../../../edits/names";
import { parseSnippet } from "../../../edits/snippet";
import { namedBy } from "../../../resolve/address";
import type { Expression, ObjectLiteral } from "../../../syntax/ast";
import { descendantsOf, literalOf, stringOf, unwrapped } from "../../../syntax/query";
import { quoted } from "../../../syntax/quoted";
import { isName } from "../../../syntax/tokens";
import { textOf } from "../../../text/span";
import {
  isCollectionType,
  isPrimitiveType,
  mentions,
  partsOf,
  sameType,
  type Type,
  UNSEEN_TYPE,
} from "../../../values/domain/types";
import { constantOf, constraintOf } from "../../../values/language/evaluate";
import { hasWord } from "../../names/refusal";
import { commonTypeOf } from "../constraints";

export function called(name: string, argument: string): string {
  return argument.includes("<<") ? `${name}(${argument}\n)` : `${name}(${argument})`;
}

export function mayBeNull(text: string): boolean {
  const expression = unwrapped(parseSnippet(text));
  if (expression.kind === "call")
    return /^(?:try|lookup|one|element|\w*sensitive|to\w+|\w+decode)$/.test(expression.name);
  return expression.kind === "access" || expression.kind === "conditional" || literalOf(expression) === null;
}

/** Follows a constraint as it is written, since the defaults of `optional()` are to be copied. */
export class Converter {
  isExact = true;

  /**
   * Unless `isStrict`, a tuple may stay in the place of a list, an object in that of a map, and null without a type.
   * Where it `isStored`, a null or an empty collection gets its whole type.
   */
  constructor(
    private readonly isStrict: boolean,
    private readonly isStored: boolean,
  ) {}

  converted(text: string, have: Type, written: Expression): string {
    const result = this.convertedLoosely(text, have, written);
    const wanted = constraintOf(unwrapped(written));
    if (!this.isStored || !wanted || isPrimitiveType(wanted) || wanted.kind === "dynamic") return result;
    // No function gives a null or an empty collection a type, but a conditional gives it that of its other result.
    const typed = (value: string): string => `(true ? ${operand(value)} : ${exampleOf(wanted)})`;
    const expression = parseSnippet(text);
    if (literalOf(expression) === null) return typed(text);
    if (mentions(wanted, "dynamic")) return result;
    if (
      isCollectionType(have) &&
      isCollectionType(wanted) &&
      sameType(have.element, wanted.element) &&
      !hasObjects(wanted)
    )
      return result;
    if (expression.kind !== "tuple" && expression.kind !== "object")
      return sameType(have, wanted) && result === text ? text : typed(result);
    return expression.items.length === 0 && isCollectionType(wanted) ? typed(text) : result;
  }

  private convertedLoosely(text: string, have: Type, written: Expression): string {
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
    if (inner?.kind === "tuple" && wanted.kind === "tuple") return this.tuple(expression, text, have, inner.items);
    const elements = inner ? this.elements(expression, text, have, inner, wanted.kind === "map") : text;
    const isAlike = wanted.kind === "map" ? have.kind === "object" : wanted.kind === "list" && have.kind === "tuple";
    const isUnified = mentions(wanted, "dynamic") && have.kind !== wanted.kind;
    const staysAsItIs =
      (elements === text && have.kind === wanted.kind) ||
      (!this.isStrict && !isUnified && (isAlike || (wanted.kind !== "set" && elements !== text)));
    return staysAsItIs ? elements : called(`to${wanted.kind}`, elements);
  }

  private tuple(expression: Expression, text: string, have: Type, types: readonly Expression[]): string {
    const items = types.map((type, at) => {
      const own = expression.kind === "tuple" ? expression.items[at] : undefined;
      const ownType = have.kind === "list" ? have.element : (partsOf(have)[at] ?? UNSEEN_TYPE);
      return this.converted(own ? textOf(own) : `${operand(text)}[${at}]`, ownType, type);
    });
    return unlessNull(text, `[${items.join(", ")}]`);
  }

  private elements(expression: Expression, text: string, have: Type, element: Expression, isMap: boolean): string {
    if (expression.kind === "tuple")
      return edited(
        expression,
        expression.items.map((item, at) => [
          item,
          this.converted(textOf(item), partsOf(have)[at] ?? UNSEEN_TYPE, element),
        ]),
      );
    if (expression.kind === "object")
      return edited(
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
    const all = expression.kind === "conditional" ? `(${text})` : text;
    return unlessNull(
      text,
      isMap ? `{ for ${key}, ${item} in ${all} : ${key} => ${each} }` : `[for ${item} in ${all} : ${each}]`,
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
    const isKept = isWrittenOut && [...given.keys()].every((name) => values.some(([each]) => each === name));
    if (!isKept) return unlessNull(text, `{\n${linesOf(values)}}`);
    const kept = edited(
      expression,
      values.flatMap(([name, value]): [Expression, string][] => {
        const own = given.get(name);
        return own ? [[own, value]] : [];
      }),
    );
    const added = linesOf(values.filter(([name]) => !given.has(name)));
    if (added === "") return kept;
    if (kept.includes("\n")) return `${kept.slice(0, -1).trimEnd()}\n${added}}`;
    return `{\n${linesOf(values.filter(([name]) => given.has(name)))}${added}}`;
  }
}

function exampleOf(type: Type): string {
  if (type.kind === "map") return `tomap({ key = ${exampleOf(type.element)} })`;
  if (isCollectionType(type)) return `to${type.kind}([${exampleOf(type.element)}])`;
  if (type.kind === "tuple") return `[${partsOf(type).map(exampleOf).join(", ")}]`;
  if (type.kind === "object")
    return `{ ${[...type.attributes].map(([name, each]) => `${keyText(name)} = ${exampleOf(each)}`).join(", ")} }`;
  return type.kind === "string" ? '""' : type.kind === "number" ? "0" : type.kind === "bool" ? "false" : "null";
}

function linesOf(values: readonly [string, string][]): string {
  return values.map(([name, value]) => `${keyText(name)} = ${value}\n`).join("");
}

/** A null passes any conversion, but not a `for` or a step. Only an input or a written `null` is expected to give one. */
function unlessNull(text: string, result: string): string {
  const givesNull = (written: Expression): boolean => {
    const expression = unwrapped(written);
    if (expression.kind === "conditional") return givesNull(expression.whenTrue) || givesNull(expression.whenFalse);
    if (expression.kind === "call") return mayBeNull(textOf(expression)) && expression.arguments.some(givesNull);
    return literalOf(expression) === null || namedBy(expression)?.kind === "variable";
  };
  return givesNull(parseSnippet(text)) ? `${operand(text)} == null ? null : ${result}` : result;
}

/** Keeps the comments and the layout of a literal. */
function edited(whole: Expression, parts: readonly [Expression, string][]): string {
  return textWith(
    whole,
    parts.map(([span, text]) => ({ span, text })),
  );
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

export function hasObjects(type: Type): boolean {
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
