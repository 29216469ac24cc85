import { descend, fail } from "../domain/budget";
import { numberText } from "../domain/numbers";
import {
  bool,
  isMapping,
  isSequence,
  mapping,
  NULL,
  number,
  pairsOf,
  sequence,
  string,
  type Value,
} from "../domain/value";

/** Of a wholly known value. Nothing where it holds a number that we cannot print as Terraform would. */
export function jsonText(value: Value): string | undefined {
  if (value.kind === "number") return numberText(value.value);
  if (value.kind === "string") return quoted(value.value);
  if (value.kind === "bool") return String(value.value);
  if (!isSequence(value) && !isMapping(value)) return "null";
  const parts = descend(() =>
    isSequence(value)
      ? value.items.map(jsonText)
      : pairsOf(value).map(([key, member]) => {
          const text = jsonText(member);
          return text && `${quoted(key)}:${text}`;
        }),
  );
  if (parts.includes(undefined)) return undefined;
  return isSequence(value) ? `[${parts.join(",")}]` : `{${parts.join(",")}}`;
}

function quoted(text: string): string {
  return JSON.stringify(text).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function decodeJson(text: string): Value {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    fail();
  }
  return fromData(data);
}

function fromData(data: unknown): Value {
  if (typeof data === "string") return string(data);
  if (typeof data === "number") return number(data);
  if (typeof data === "boolean") return bool(data);
  if (typeof data !== "object" || data === null) return NULL;
  return descend(() =>
    Array.isArray(data)
      ? sequence(data.map(fromData))
      : mapping(new Map(Object.entries(data).map(([key, member]) => [key.normalize(), fromData(member)]))),
  );
}
