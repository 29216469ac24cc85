/** Describes the resources that replace one inline entry: one for each of its sources, such as each CIDR of a rule. */
import type { Source, Split } from "../../catalog/kinds/split";
import { operand } from "../../edits/expressions";
import { parseSnippet } from "../../edits/snippet";
import { say } from "../../messages/say";
import { namedBy } from "../../resolve/address";
import type { Expression } from "../../syntax/ast";
import { literalOf, unwrapped } from "../../syntax/query";
import { quoted } from "../../syntax/quoted";
import { type Span, textOf } from "../../text/span";
import { plainOf } from "../../values/domain/inspect";
import { CannotSplit } from "./cannot-split";
import { type Entry, type Field, fieldNamesOf } from "./entries";
import { conditionalRepetition, loopRepetition, type PlanTimeIn, SOURCE, sourceRepetition } from "./levels";
import { sourceWord, wordFor } from "./naming";
import type { PlanTime } from "./plan-time";
import type { Repetition } from "./repetition";

export interface Argument {
  readonly name: string;
  readonly text: string;
  /** The code whose comments go with it. */
  readonly origins: readonly (Span | undefined)[];
}

/**
 * A resource to be written. Its text still uses the names that held inside its owner, such as a `dynamic` block's
 * iterator.
 */
export interface ResourceSpec {
  readonly words: readonly string[];
  readonly repetition: Repetition;
  readonly arguments: readonly Argument[];
}

export interface SplitContext {
  readonly split: Split;
  readonly repetition: Repetition;
  /** The expression by which the new resource names its owner, such as `aws_security_group.web[each.key].id`. */
  readonly link: string;
  readonly planTimeIn: PlanTimeIn;
}

/** A longer list of plain strings becomes one resource with `for_each`. */
const MOST_WRITTEN_OUT = 4;

export function resourceSpecsOf(entry: Entry, context: SplitContext): ResourceSpec[] {
  const { split, planTimeIn } = context;
  const stray = [...entry.fields.keys()].find((name) => !fieldNamesOf(split).includes(name));
  if (stray) throw new CannotSplit((moved) => say("split.cannot.no-argument", { ...moved, field: stray }));
  const fields = new Map([...entry.fields].filter(([, field]) => !isNothing(parseSnippet(field.text))));
  if (fields.size === 0 || (split.essential && !fields.has(split.essential))) return [];
  const [first, second] =
    split.oneOf?.map((group) => group.filter((name) => fields.has(name))).find((given) => given.length > 1) ?? [];
  if (first && second) throw new CannotSplit((moved) => say("split.cannot.one-of", { ...moved, first, second }));

  const texts = [...fields.values()].map(({ text }) => text);
  const looped = entry.loop ? loopRepetition(context.repetition, entry.loop, texts, planTimeIn) : context.repetition;
  const repetition = whereGiven(fields, looped, context);
  requireStandaloneForm(fields, split, planTimeIn(repetition));
  const shared = argumentsOf(fields, split, planTimeIn(repetition));
  const named = split.namedBy?.map((name) => fields.get(name)).find((field) => field !== undefined);
  const isNamed = named && !isOmitted(fields, split) && !/^-?[01]$/.test(named.text);
  const word = isNamed ? wordFor(parseSnippet(named.text), entry.loop) : "";
  if (!split.sources) return [{ words: [word], repetition, arguments: shared }];

  const inner = { ...context, repetition };
  return [...fields]
    .flatMap(([name, field]) => {
      const source = split.sources?.[name];
      return source
        ? specsForSource(field, source, entry, inner)
        : name === split.self?.field
          ? specsForSelf(field, inner)
          : [];
    })
    .map((spec) => ({ ...spec, words: [...spec.words, word], arguments: [...shared, ...spec.arguments] }));
}

function requireStandaloneForm(fields: ReadonlyMap<string, Field>, { refuses }: Split, planTime: PlanTime): void {
  const field = refuses && fields.get(refuses.field);
  if (!refuses || !field) return;
  if (plainText(field) === refuses.is || planTime.valuesOf(field.text).some((value) => plainOf(value) === refuses.is))
    throw new CannotSplit((moved) => say("split.cannot.by-row", { ...moved, because: refuses.because }));
}

function isNothing(written: Expression): boolean {
  const expression = unwrapped(written);
  const literal = literalOf(expression);
  return literal === null || literal === "" || (expression.kind === "tuple" && expression.items.length === 0);
}

function plainText(field: Field | undefined): string | undefined {
  const expression = field && unwrapped(parseSnippet(field.text));
  const isNegative = expression?.kind === "unary" && expression.operator === "-";
  const literal = literalOf(isNegative ? expression.operand : expression);
  return literal === undefined ? undefined : `${isNegative ? "-" : ""}${literal}`.toLowerCase();
}

/** Inline, an absent policy means none. A standalone resource needs one, so it must not exist then. */
function whereGiven(fields: Map<string, Field>, outer: Repetition, context: SplitContext): Repetition {
  const { split, planTimeIn } = context;
  const field = split.essential && fields.get(split.essential);
  if (!field || !split.essential) return outer;
  const choice = unwrapped(parseSnippet(field.text));
  if (choice.kind === "conditional" && isNothing(choice.whenTrue) !== isNothing(choice.whenFalse)) {
    const holds = isNothing(choice.whenFalse);
    const condition = holds ? textOf(choice.condition) : `!${operand(textOf(choice.condition))}`;
    fields.set(split.essential, { ...field, text: textOf(holds ? choice.whenTrue : choice.whenFalse) });
    return whereGiven(fields, conditionalRepetition(outer, condition, planTimeIn), context);
  }
  const tests = [...planTimeIn(outer).absencesOf(field.text)].map(
    (absence) => `${operand(field.text)} != ${absence === null ? "null" : '""'}`,
  );
  return tests.length > 0 ? conditionalRepetition(outer, tests.sort().join(" && "), planTimeIn) : outer;
}

function isOmitted(fields: ReadonlyMap<string, Field>, { omits }: Split): boolean {
  return omits?.is.includes(plainText(fields.get(omits.when)) ?? "") === true;
}

function argumentsOf(fields: ReadonlyMap<string, Field>, split: Split, planTime: PlanTime): Argument[] {
  const { omits } = split;
  const decider = omits && fields.get(omits.when);
  return Object.entries(split.fields).flatMap(([name, argument]) => {
    const field = fields.get(name);
    if (!field) return [];
    const written = (text: string): Argument[] => [{ name: argument, text, origins: [field.written?.item] }];
    if (omits && isOmitted(fields, split)) {
      if (omits.fields.includes(name)) return [];
      if (field === decider) return written(quoted(omits.is[0] ?? ""));
    }
    // With all protocols, an inline rule's ports must be 0. Any other port shows that the protocol is a specific one.
    const isOpen = decider && plainText(decider) === undefined && ["0", undefined].includes(plainText(field));
    if (isOpen && omits.fields.includes(name)) {
      const values = omits.is.map(quoted).join(", ");
      return written(`contains([${values}], lower(${decider.text})) ? null : ${branch(field.text)}`);
    }
    const mayBeEmpty = split.neverEmpty?.includes(name) && planTime.absencesOf(field.text).has("");
    return written(mayBeEmpty ? `${operand(field.text)} == "" ? null : ${branch(field.text)}` : field.text);
  });
}

function branch(text: string): string {
  return parseSnippet(text).kind === "conditional" ? `(${text})` : text;
}

function specsForSource(field: Field, source: Source, entry: Entry, context: SplitContext): ResourceSpec[] {
  const { repetition, planTimeIn, split } = context;
  const written = unwrapped(field.written?.value ?? parseSnippet(field.text));
  const items = written.kind === "tuple" ? written.items.filter((item) => !isNothing(item)) : undefined;
  const isLong = items && items.length > MOST_WRITTEN_OUT && items.every((item) => item.kind === "literal");
  if (!items || isLong) {
    const words = [(!isLong && wordFor(written, entry.loop)) || source.noun];
    const element = { name: source.argument, text: SOURCE, origins: [field.written?.item] };
    return [{ words, repetition: sourceRepetition(repetition, field.text, source, planTimeIn), arguments: [element] }];
  }
  return items.map((item) => ({
    words: [sourceWord(item, entry.loop) || source.noun],
    repetition,
    arguments: [{ name: source.argument, text: byLink(item, source, split), origins: [field.written?.item, item] }],
  }));
}

/** In a default VPC an inline rule may name a group, where a standalone one needs its id. */
function byLink(item: Expression, { notBy }: Source, { types, link }: Split): string {
  const named = namedBy(item);
  const last = named?.steps.at(-1);
  const isByName =
    named?.address.split(".").some((name) => types.includes(name)) && last?.kind === "attribute" && last.name === notBy;
  return isByName ? textOf(item).slice(0, -last.name.length) + link[1] : textOf(item);
}

function specsForSelf(field: Field, { split, repetition, link, planTimeIn }: SplitContext): ResourceSpec[] {
  const flag = plainText(field);
  if (flag === "false" || !split.self) return [];
  const mayBeNull = flag !== "true" && planTimeIn(repetition).absencesOf(field.text).has(null);
  const condition = mayBeNull ? `coalesce(${field.text}, false)` : field.text;
  return [
    {
      words: ["self"],
      repetition: flag === "true" ? repetition : conditionalRepetition(repetition, condition, planTimeIn),
      arguments: [{ name: split.self.argument, text: link, origins: [field.written?.item] }],
    },
  ];
}
