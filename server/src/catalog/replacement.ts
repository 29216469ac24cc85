/**
 * What a provider does when an argument of a deployed resource changes.
 *
 * A path is the names that lead to an argument or a nested block, without indexes. What follows an attribute's name,
 * such as a map's key, is passed over. A type or an argument that the bundled providers lack is "perhaps".
 */
import { isDeepStrictEqual } from "node:util";
import { marksOf } from "./change-marks";
import { cellsIn, matcherOf, wordsOf } from "./rows";
import { type AttributeSchema, type BlockSchema, schemaOf } from "./schemas";

export type Answer = "yes" | "no" | "perhaps";

/** The two values as JSON has them: `null` where the argument is not written, and `undefined` where one is out of sight. */
export interface Change {
  readonly before?: unknown;
  readonly after?: unknown;
  /** The new value, or a part of it, is known only after apply. */
  readonly unknown?: boolean;
}

interface Place {
  readonly letters: string;
  readonly fallback: string | number | boolean | undefined;
  /** A nested block has none. */
  readonly attribute: AttributeSchema | undefined;
  readonly sdk: boolean;
}

function placeOf(type: string, path: readonly string[]): Place | undefined {
  const marks = marksOf(type);
  const schema = schemaOf("resource", type);
  let block: BlockSchema | undefined = schema;
  let attribute: AttributeSchema | undefined;
  let depth = 0;
  for (; block && depth < path.length; depth++) {
    attribute = block.attributes.get(path[depth] ?? "");
    block = block.blocks.get(path[depth] ?? "")?.block;
  }
  if (!marks || !schema || !(attribute ?? block)) return undefined;
  const holdsObjects = typeof attribute?.type === "object" && JSON.stringify(attribute.type).includes('["object"');
  const mark = marks.get(path.slice(0, holdsObjects ? undefined : depth).join(".")) ?? "";
  const [letters, fallback] = typeof mark === "string" ? [mark] : mark;
  return { letters, fallback, attribute, sdk: schema.sdk };
}

/**
 * Whether another value of an argument replaces the resource. For a nested block, whether adding or removing one does.
 * With the `change`, many a "perhaps" is settled: a new location is a replacement, and another spelling of it is none.
 */
export function forcesReplacement(type: string, path: readonly string[], change: Change = {}): Answer {
  const place = placeOf(type, path);
  if (!place) return "perhaps";
  const { letters, fallback, attribute, sdk } = place;
  if (!/[yesp]/.test(letters)) return "no";
  if (letters.includes("p")) return "perhaps";
  if (change.unknown) return "yes";
  const [before, after] = [change.before, change.after].map((value) => (value === null ? (fallback ?? null) : value));
  if (before === undefined || after === undefined) return letters.includes("s") ? "perhaps" : "yes";
  if (isDeepStrictEqual(before, after)) return "no";
  // The provider chose the value that was not written, and keeps the one that no longer is.
  if (attribute?.computed && after === null) return sdk ? "no" : "perhaps";
  if (attribute?.computed && before === null) return "perhaps";
  if ((sdk || letters.includes("e")) && isDeepStrictEqual(withoutEmpty(before), withoutEmpty(after))) return "perhaps";
  return letters.includes("s") && maySpellTheSame(before, after) ? "perhaps" : "yes";
}

function withoutEmpty(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value || undefined;
  const entries = Object.entries(value).filter(([, inner]) => inner !== null);
  return entries.length === 0 ? undefined : Object.fromEntries(entries);
}

/** Case, spaces and punctuation aside, one of the two ends as the other does. */
function maySpellTheSame(before: unknown, after: unknown): boolean {
  if (typeof before !== "string" || typeof after !== "string") return true;
  const [first, second] = [before, after].map((text) =>
    text.toLowerCase().replace(/\s/g, "").split(/[/:]/).findLast(Boolean),
  );
  return first === second || first === undefined || second === undefined;
}

/** The value that the provider gives an argument that is not written, where that is a constant. */
export function defaultOf(type: string, path: readonly string[]): string | number | boolean | undefined {
  return placeOf(type, path)?.fallback;
}

/** Whether the provider may plan nothing for another value, as for a JSON policy with its keys in another order. */
export function mayIgnoreChange(type: string, path: readonly string[]): boolean {
  return path.some((_, depth) => placeOf(type, path.slice(0, depth + 1))?.letters.includes("i") ?? true);
}

/** Whether an update in place makes a computed attribute unknown, where the block does not write it. */
export function unknownInUpdate(type: string, attribute: string): Answer {
  const letters = placeOf(type, [attribute])?.letters ?? "m";
  if (letters.includes("u")) return "yes";
  return letters.includes("m") ? "perhaps" : "no";
}

let holders: ((type: string) => boolean) | undefined;

/** Whether destroying one loses something that creating it again does not bring back. */
export function holdsData(type: string): boolean {
  holders ??= matcherOf(cellsIn("changes/holds-data.txt").flatMap(([types]) => wordsOf(types)));
  return holders(type);
}
