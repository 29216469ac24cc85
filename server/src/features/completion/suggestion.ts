import { say } from "../../messages/say";
import { nameOfShape, type Shape } from "../shapes/shape";

export interface Suggestion {
  readonly label: string;
  readonly kind: "reference" | "attribute" | "argument" | "block" | "type" | "function" | "keyword" | "folder";
  /** A few words beside the label. */
  readonly note?: string | undefined;
  /** As plain text, since a user or a provider wrote it. */
  readonly description?: string | undefined;
  /** In the protocol's snippet syntax. Without it, the label is inserted. */
  readonly snippet?: string | undefined;
  /** Its label is no HCL, so it is left out where the snippet cannot be used. */
  readonly needsSnippet?: boolean;
  /** How many characters after the cursor the snippet replaces too. */
  readonly overwrites?: number;
  /** How many characters after the cursor belong to the word that it replaces. */
  readonly tail?: number;
  /** How many blocks of this type one body may have. */
  readonly most?: number | undefined;
  /** What helps where the snippet leaves the cursor. */
  readonly opens?: "list" | "signature" | undefined;
  readonly rank: Rank;
  /** Within a rank, the heavier comes first. None is 0. */
  readonly weight?: number | undefined;
  readonly deprecated?: boolean | undefined;
}

export const RANK = {
  alreadyTyped: 0,
  /** Also what the name of the argument asks for. */
  required: 1,
  /** A loop variable, `each` and the like. */
  near: 2,
  fits: 3,
  usual: 4,
  fittingFunction: 5,
  rare: 6,
  closesCycle: 7,
} as const;
export type Rank = (typeof RANK)[keyof typeof RANK];

const HEAVIEST = 999;

/** Editors order by this text, among the suggestions that match the typed letters equally well. */
export function sortTextOf({ rank, weight = 0, label }: Suggestion): string {
  const lightness = (HEAVIEST - Math.min(weight, HEAVIEST)).toFixed(2).padStart(6, "0");
  return `${rank}${lightness}${label}`;
}

/** Keeps a list that is written with the likeliest first in that order. Any precedent weighs more. */
export function inOrder(all: readonly Suggestion[]): Suggestion[] {
  return all.map((each, at) => ({ ...each, weight: Math.max(0.99 - at / 100, 0) }));
}

export const EMPTY_LIST: Suggestion = { label: "[]", kind: "keyword", snippet: "[$0]", opens: "list", rank: RANK.fits };

export function keyword(label: string): Suggestion {
  return { label, kind: "keyword", rank: RANK.usual };
}

/** `label = `, for an argument or for a key of an object. */
export function assignment(label: string, shape: Shape, type: string | undefined = nameOfShape(shape)): Suggestion {
  const { isRequired, deprecated, description } = shape.traits();
  const note = !isRequired ? type : type ? say("completion.typed-required", { type }) : say("completion.required");
  const rank = isRequired ? RANK.required : deprecated ? RANK.rare : RANK.usual;
  const snippet = `${label} = ${gapFor(shape, "$0")}`;
  return { label, kind: "argument", note, description, deprecated, snippet, opens: "list", rank };
}

export function gapFor(shape: Shape, gap: string): string {
  const { words, isWrittenOut } = shape.traits();
  return words ? `"${gap}"` : isWrittenOut ? `{\n\t${gap}\n}` : gap;
}

/** Of labels with dots in them, those that go on from the names before the cursor, and without those names. */
export function continuing(chain: readonly string[], all: readonly Suggestion[]): Suggestion[] {
  const written = chain.map((name) => `${name}.`).join("");
  return all
    .filter(({ label }) => label.startsWith(written))
    .map((each) => ({ ...each, label: each.label.slice(written.length) }));
}
