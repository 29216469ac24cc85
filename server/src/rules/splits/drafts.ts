/** Turns one entry into the resources that stand for it: one for each source. */
import type { Source, Split } from "../../catalog/kinds/split";
import { operand, quoted } from "../../edits/expressions";
import { parseSnippet } from "../../edits/snippet";
import { say } from "../../messages/say";
import { namedBy } from "../../resolve/address";
import type { Expression } from "../../syntax/ast";
import { literalOf, unwrapped } from "../../syntax/query";
import { type Span, textOf } from "../../text/span";
import { type Entry, type Field, fieldNamesOf } from "./entries";
import type { Foresight } from "./foresight";
import { conditionalRepetition, type Foresee, loopRepetition, SOURCE, sourceRepetition } from "./levels";
import { sourceWord, wordFor } from "./naming";
import { Obstacle } from "./obstacle";
import type { Repetition } from "./repetition";

export interface Argument {
  readonly name: string;
  readonly text: string;
  /** The code whose comments go with it. */
  readonly origins: readonly (Span | undefined)[];
}

/** A resource whose text still uses the names that held inside its owner. */
export interface Draft {
  readonly words: readonly string[];
  readonly repetition: Repetition;
  readonly arguments: readonly Argument[];
}

export interface Drafting {
  readonly split: Split;
  readonly repetition: Repetition;
  /** The owner's instance and linking attribute. */
  readonly link: string;
  readonly foresee: Foresee;
}

/** A longer list of plain strings becomes one resource with `for_each`. */
const MOST_WRITTEN_OUT = 4;

export function draftsOf(entry: Entry, drafting: Drafting): Draft[] {
  const { split, foresee } = drafting;
  const stray = [...entry.fields.keys()].find((name) => !fieldNamesOf(split).includes(name));
  if (stray) throw new Obstacle((moved) => say("split.cannot.no-argument", { ...moved, field: stray }));
  const fields = new Map([...entry.fields].filter(([, field]) => !isNothing(parseSnippet(field.text))));
  if (fields.size === 0 || (split.essential && !fields.has(split.essential))) return [];
  const { refuses } = split;
  if (refuses && plainText(fields.get(refuses.field)) === refuses.is)
    throw new Obstacle((moved) => say("split.cannot.by-row", { ...moved, because: refuses.because }));

  const texts = [...fields.values()].map(({ text }) => text);
  const looped = entry.loop ? loopRepetition(drafting.repetition, entry.loop, texts, foresee) : drafting.repetition;
  const repetition = whereGiven(fields, looped, drafting);
  const shared = argumentsOf(fields, split, foresee(repetition));
  const named = split.namedBy?.map((name) => fields.get(name)).find((field) => field !== undefined);
  const isNamed = named && !isOmitted(fields, split) && !/^-?[01]$/.test(named.text);
  const word = isNamed ? wordFor(parseSnippet(named.text), entry.loop) : "";
  if (!split.sources) return [{ words: [word], repetition, arguments: shared }];

  const inner = { ...drafting, repetition };
  return [...fields]
    .flatMap(([name, field]) => {
      const source = split.sources?.[name];
      return source
        ? sourceDrafts(field, source, entry, inner)
        : name === split.self?.field
          ? selfDrafts(field, inner)
          : [];
    })
    .map((draft) => ({ ...draft, words: [...draft.words, word], arguments: [...shared, ...draft.arguments] }));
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
function whereGiven(fields: Map<string, Field>, outer: Repetition, drafting: Drafting): Repetition {
  const { split, foresee } = drafting;
  const field = split.essential && fields.get(split.essential);
  if (!field || !split.essential) return outer;
  const choice = unwrapped(parseSnippet(field.text));
  if (choice.kind === "conditional" && isNothing(choice.whenTrue) !== isNothing(choice.whenFalse)) {
    const holds = isNothing(choice.whenFalse);
    const condition = holds ? textOf(choice.condition) : `!${operand(textOf(choice.condition))}`;
    fields.set(split.essential, { ...field, text: textOf(holds ? choice.whenTrue : choice.whenFalse) });
    return whereGiven(fields, conditionalRepetition(outer, condition, foresee), drafting);
  }
  const tests = [...foresee(outer).absencesOf(field.text)].map(
    (absence) => `${operand(field.text)} != ${absence === null ? "null" : '""'}`,
  );
  return tests.length > 0 ? conditionalRepetition(outer, tests.sort().join(" && "), foresee) : outer;
}

function isOmitted(fields: ReadonlyMap<string, Field>, { omits }: Split): boolean {
  return omits?.is.includes(plainText(fields.get(omits.when)) ?? "") === true;
}

function argumentsOf(fields: ReadonlyMap<string, Field>, split: Split, foresight: Foresight): Argument[] {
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
    // Inline, the provider takes no port but 0 for all protocols, so any other settles the question.
    const isOpen = decider && plainText(decider) === undefined && ["0", undefined].includes(plainText(field));
    if (isOpen && omits.fields.includes(name)) {
      const values = omits.is.map(quoted).join(", ");
      return written(`contains([${values}], lower(${decider.text})) ? null : ${branch(field.text)}`);
    }
    const mayBeEmpty = split.neverEmpty?.includes(name) && foresight.absencesOf(field.text).has("");
    return written(mayBeEmpty ? `${operand(field.text)} == "" ? null : ${branch(field.text)}` : field.text);
  });
}

function branch(text: string): string {
  return parseSnippet(text).kind === "conditional" ? `(${text})` : text;
}

function sourceDrafts(field: Field, source: Source, entry: Entry, drafting: Drafting): Draft[] {
  const { repetition, foresee, split } = drafting;
  const written = unwrapped(field.written?.value ?? parseSnippet(field.text));
  const items = written.kind === "tuple" ? written.items.filter((item) => !isNothing(item)) : undefined;
  const isLong = items && items.length > MOST_WRITTEN_OUT && items.every((item) => item.kind === "literal");
  if (!items || isLong) {
    const words = [(!isLong && wordFor(written, entry.loop)) || source.noun];
    const element = { name: source.argument, text: SOURCE, origins: [field.written?.item] };
    return [{ words, repetition: sourceRepetition(repetition, field.text, source, foresee), arguments: [element] }];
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

function selfDrafts(field: Field, { split, repetition, link, foresee }: Drafting): Draft[] {
  const flag = plainText(field);
  if (flag === "false" || !split.self) return [];
  const mayBeNull = flag !== "true" && foresee(repetition).absencesOf(field.text).has(null);
  const condition = mayBeNull ? `coalesce(${field.text}, false)` : field.text;
  return [
    {
      words: ["self"],
      repetition: flag === "true" ? repetition : conditionalRepetition(repetition, condition, foresee),
      arguments: [{ name: split.self.argument, text: link, origins: [field.written?.item] }],
    },
  ];
}
