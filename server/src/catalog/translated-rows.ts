/** Bundled rows in the user's language. A team's own rows stay as they are written. */
import { spoken, type Translation } from "../messages/say";

const SENTENCES = new Set(["reason", "why", "hint", "title", "review", "noun", "wayOut", "tooSoon"]);
/** Most reasons for a Layer differ only in these arguments, so they share a translation that has `{names}`. */
const NAMES = /(?<=\bthings? named in )[\w., ]+(?=\.$)/;

export function parseRow(text: string): unknown {
  const translation = spoken();
  if (!translation) return JSON.parse(text);
  return JSON.parse(text, function (this: object, field: string, value: unknown): unknown {
    // Deeper in a row, a `noun` is part of an identifier.
    const isSentence = field === "because" || (SENTENCES.has(field) && "kind" in this);
    return isSentence && typeof value === "string" ? translated(value, translation) : value;
  });
}

function translated(sentence: string, translation: Translation): string {
  const names = NAMES.exec(sentence)?.[0].replaceAll(" and ", ", ").replaceAll(" or ", "/") ?? "";
  return translation[sentence.replace(NAMES, "{names}")]?.replace("{names}", names) ?? sentence;
}
