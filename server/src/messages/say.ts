/** Turns a message's id and named values into the text that a user reads. The texts are ICU messages. */
import { type Formatters, IntlMessageFormat } from "intl-messageformat";
import { ENGLISH } from "./en";

declare const fromCatalog: unique symbol;

/** Text for a user. Only this file makes one, so a field of this type cannot hold a sentence that has no id. */
export type Message = string & { readonly [fromCatalog]: true };
export type MessageId = keyof typeof ENGLISH;

/** The names in braces. A brace after a quote is plain text, and one straight after `one` or `other` opens a plural form. */
type NamesIn<Text, Found = never> = Text extends `${infer Before}{${infer Rest}`
  ? NamesIn<Rest, Found | (Before extends `${string}${"'" | "one" | "other"}` ? never : NameAt<Rest>)>
  : Found;
type NameAt<Text> = Text extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${string}`
    ? Name
    : Inside
  : never;
type NamesOf<Id extends MessageId> = NamesIn<(typeof ENGLISH)[Id]> & string;
export type ValuesOf<Id extends MessageId> = [NamesOf<Id>] extends [never]
  ? []
  : [values: Readonly<Record<NamesOf<Id>, string | number>>];

export type PartsOf<Id extends MessageId, Part> = Readonly<
  Record<NamesOf<Id>, string | number | Part | readonly (string | Part)[]>
>;
const formats = new Map<MessageId, IntlMessageFormat>();
const taggedFormats = new Map<MessageId, IntlMessageFormat>();
let formatters: Formatters | undefined;

/** Another language's texts: messages by their id, and the sentences of catalog rows by their English. */
export type Translation = Readonly<Partial<Record<string, string>>>;

let translation: Translation | undefined;

/** Sets this thread's language, before anything is said that is kept. What a translation lacks is said in English. */
export function speak(texts: Translation | undefined): void {
  translation = texts;
  formats.clear();
  taggedFormats.clear();
}

/** Nothing in English. */
export function spoken(): Translation | undefined {
  return translation;
}

function textOf(id: MessageId): string {
  return translation?.[id] ?? ENGLISH[id];
}

export function say<Id extends MessageId>(id: Id, ...[values]: ValuesOf<Id>): Message {
  const text = textOf(id);
  // Rule summaries are made at start-up, which should not wait for a formatter.
  if (!text.includes("{")) return text as Message;
  let format = formats.get(id);
  if (!format) {
    formatters ??= newFormatters();
    format = new IntlMessageFormat(text, "en", undefined, { ignoreTag: true, formatters });
    formats.set(id, format);
  }
  return format.format(values) as Message;
}

/**
 * Like `say`, for a sentence with markup in it. A value may be an object, such as a link, and the text may have tags,
 * as in `<b>Waits for</b> {links}`. `tags` turns the text inside each into an object.
 */
export function sayInParts<Id extends MessageId, Part extends object>(
  id: Id,
  values: PartsOf<Id, Part>,
  tags: Readonly<Record<string, (chunks: unknown[]) => Part>>,
): (string | Part)[] {
  formatters ??= newFormatters();
  const format = taggedFormats.get(id) ?? new IntlMessageFormat(textOf(id), "en", undefined, { formatters });
  taggedFormats.set(id, format);
  return [format.format<unknown>({ ...tags, ...values })].flat(2) as (string | Part)[];
}

/** Scripts read counts from the output, so 1234 has no comma. Korean has no plural forms, so English rules serve for both. */
function newFormatters(): Formatters {
  const [numbers, plurals] = [new Intl.NumberFormat("en", { useGrouping: false }), new Intl.PluralRules("en")];
  return { getNumberFormat: () => numbers, getPluralRules: () => plurals, getDateTimeFormat: Intl.DateTimeFormat };
}

/** Whole sentences, one after another. Those that are absent are skipped. */
export function sentences(...all: readonly (Message | false | undefined)[]): Message {
  return all.filter(Boolean).join(" ") as Message;
}

/** A sentence that a catalog row holds. Rows are data, and a team may write its own, so the sentence has no id. */
export function fromRow(text: string): Message {
  return text as Message;
}
