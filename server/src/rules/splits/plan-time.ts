/** What Terraform will know about an expression when it plans, since `count` and `for_each` cannot wait for apply. */
import { mentions, parseSnippet } from "../../edits/snippet";
import { namedBy } from "../../resolve/address";
import type { ModuleUse } from "../../resolve/module-use";
import { namesIn } from "../../resolve/references";
import type { Expression } from "../../syntax/ast";
import { literalOf, unwrapped } from "../../syntax/query";
import { textOf } from "../../text/span";
import { hasMark, hasUnknown, isWhollyKnown } from "../../values/domain/inspect";
import { isSequence, membersOf, UNSEEN, type Value } from "../../values/domain/value";
import type { Root } from "../rule";
import { type Origins, originsOf } from "./origins";
import { enumerated, type Repetition } from "./repetition";

/** The values that mean "not set". */
export type Absence = null | "";

const KEEPS_SHAPE = new Set(["concat", "merge", "tolist", "tomap", "values", "coalesce"]);
const MAY_PASS_NULL = new Set(["try", "lookup", "element", "one", "jsondecode", "yamldecode"]);

/** Answers for expressions at one place in a module, over every use of that module under one root. */
export class PlanTime {
  constructor(
    private readonly root: Root,
    private readonly uses: readonly ModuleUse[],
    private readonly repetition: Repetition,
    /** Called when an answer depends on an input variable, so that it may differ under another root. */
    private readonly onInput?: () => void,
  ) {}

  /** The value of the text in each repetition, with the inputs in sight. */
  valuesOf(text: string): Value[] {
    if (this.onInput && this.originsOf(text).hasInput) this.onInput();
    const expression = parseSnippet(enumerated(this.repetition, text));
    return this.repetition.levels.reduce(
      (lists: Value[]) => lists.flatMap((list) => (isSequence(list) ? list.items : [UNSEEN])),
      this.uses.flatMap((use) => valuesIn(this.root, use, expression)),
    );
  }

  originsOf(text: string): Origins {
    const names = this.textsBehind(text).flatMap((each) => namesIn(parseSnippet(each)));
    return originsOf(this.root.graph, this.uses, names);
  }

  isSensitive(text: string): boolean {
    const values = this.valuesOf(text);
    if (values.some(hasMark)) return true;
    return this.originsOf(text).mayBeSensitive && !(values.length > 0 && values.every(isWhollyKnown));
  }

  /** The collection itself is sensitive. Unlike `isSensitive`, this is false if only its elements are. */
  hasSensitiveShape(text: string): boolean {
    const values = this.valuesOf(text);
    if (values.some(({ marks }) => marks)) return true;
    return values.some(({ kind }) => kind === "unseen") && this.originsOf(text).mayBeSensitive;
  }

  makesKeys(text: string): boolean {
    return this.isKnown(text) && !this.isSensitive(text);
  }

  /** All of it is known at plan time. */
  isKnown(text: string): boolean {
    const values = this.valuesOf(text);
    if (values.some(hasUnknown)) return false;
    // A list that the present inputs leave empty shows nothing about its elements.
    const isShown = values.some((value) => "value" in value || membersOf(value).length > 0);
    return !this.originsOf(text).mayBeLate || (isShown && values.every(isWhollyKnown));
  }

  /** Its length or its keys are known at plan time. */
  hasKnownShape(text: string): boolean {
    const values = this.valuesOf(text);
    if (values.some((value) => value.kind === "unknown" || (value.kind === "set" && hasUnknown(value)))) return false;
    const isShown = values.length > 0 && values.every(({ kind }) => kind !== "unseen");
    return isShown || this.isShapeWritten(parseSnippet(text), []);
  }

  absencesOf(text: string): Set<Absence> {
    const seen = this.valuesOf(text).flatMap((value): Absence[] =>
      value.kind === "null" ? [null] : value.kind === "string" && value.value === "" ? [""] : [],
    );
    return new Set([...seen, ...this.absencesWritten(parseSnippet(text), [])]);
  }

  private isShapeWritten(written: Expression, followed: readonly Expression[]): boolean {
    const expression = unwrapped(written);
    const isWritten = (part: Expression): boolean => this.isShapeWritten(part, [...followed, expression]);
    const isEarly = (part: Expression): boolean => !this.originsOf(textOf(part)).mayBeLate;
    if (expression.kind === "tuple" || isEarly(expression)) return true;
    if (expression.kind === "object") return expression.items.every(({ key }) => isEarly(key));
    if (expression.kind === "conditional")
      return isEarly(expression.condition) && isWritten(expression.whenTrue) && isWritten(expression.whenFalse);
    if (expression.kind === "call") return KEEPS_SHAPE.has(expression.name) && expression.arguments.every(isWritten);
    if (expression.kind === "for") return !expression.key && !expression.condition && isWritten(expression.collection);
    const named = namedBy(expression);
    if (named?.kind === "resource") return named.steps.length === 1 && named.steps[0]?.kind === "splat";
    const definition = this.definitionOf(expression);
    return definition !== undefined && !followed.includes(expression) && isWritten(definition);
  }

  private absencesWritten(written: Expression, followed: readonly Expression[]): Absence[] {
    const expression = unwrapped(written);
    const inside = (part: Expression): Absence[] => this.absencesWritten(part, [...followed, expression]);
    const literal = literalOf(expression);
    if (literal === null || literal === "") return [literal];
    if (expression.kind === "conditional") return [...inside(expression.whenTrue), ...inside(expression.whenFalse)];
    if (expression.kind === "call") {
      if (!MAY_PASS_NULL.has(expression.name)) return [];
      return [...expression.arguments.flatMap(inside), ...(expression.name === "one" ? [null] : [])];
    }
    if (expression.kind !== "access" && expression.kind !== "name") return [];
    const definition = this.definitionOf(expression);
    if (definition) return followed.includes(expression) ? [] : inside(definition);
    const kind = namedBy(expression)?.kind;
    const text = textOf(expression);
    const texts = this.textsBehind(text);
    if ((kind === "resource" || kind === "data") && !this.isLoopValue(expression)) return [];
    const { mayHoldNull, mayHoldEmpty } = this.originsOf(text);
    return [
      ...(mayHoldNull || texts.some((each) => /\bnull\b/.test(each)) ? [null] : []),
      ...(mayHoldEmpty || texts.some((each) => each.includes('""')) ? ["" as const] : []),
    ];
  }

  private isLoopValue(expression: Expression): boolean {
    const base = expression.kind === "access" ? textOf(expression.base) : undefined;
    return this.repetition.levels.some(({ value }) => value.split(".")[0] === base);
  }

  /** The value of a local that is read whole. */
  private definitionOf(expression: Expression): Expression | undefined {
    const named = namedBy(expression);
    if (named?.kind !== "local" || named.steps.length > 0) return undefined;
    return this.uses[0]?.module.declarations.get(named.address)?.block.attributes[0]?.value;
  }

  /** The text, and the collections whose values it reads. */
  private textsBehind(text: string): string[] {
    const texts = [text];
    for (const { value, collection } of this.repetition.levels.toReversed())
      if (texts.some((each) => mentions(each, value))) texts.push(collection);
    return texts;
  }
}

/** One for each instance of the module. */
function valuesIn({ plan }: Root, use: ModuleUse, expression: Expression): Value[] {
  const values: Value[] = [];
  plan.search(use, (instance) => void values.push(instance.valueOf(expression, instance.scope)));
  return values;
}
