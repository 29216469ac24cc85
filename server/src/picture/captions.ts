/** The words on a box, and the room that they need. No font is at hand, so widths are generous guesses. */
import type { PropertyName } from "../catalog/model";
import type { Verdict } from "../features/change-words";
import { type Box, contentsOf, type Frame } from "./scene";

export const MARKS: Readonly<Record<PropertyName, string>> = {
  "Optional-dependent": "O",
  "Ready-sensitive": "R",
  "Manual-step": "M",
  Async: "A",
  "Runtime-config": "C",
  "External-dependency": "E",
};

/** Terraform's own, where it has one. */
export const SIGNS: Readonly<Record<Verdict["action"], string>> = {
  destroy: "−",
  replace: "±",
  forget: "×",
  create: "+",
  import: "↓",
  update: "~",
  move: "→",
};

export const FONT_SIZE = { small: 12, name: 14 } as const;
/** Below this, the small text is under 10 pixels. */
export const READABLE_SCALE = 0.84;
/** Down to this, seeing all of a drawing is worth the small print. */
export const OVERVIEW_SCALE = 0.6;
const LONGEST_LINE = 34;

/** A folded box is known by its name, and any other first by its type. */
export function captionOf(box: Box): { small: string; name: string } {
  const { kind, type, name } = box;
  const small = kind === "folded" ? `${shortened(type)} · ${contentsOf(box)}` : shortened(type);
  return { small, name: shortened(name) };
}

export function titleOf({ type, name }: Frame): string {
  return `${shortened(type)}: ${shortened(name)}`;
}

export function widthOf(text: string, fontSize: number): number {
  const ems = [...text].reduce(
    (sum, char) => sum + (char > "\u2e80" ? 1 : /[ijlrtf.\s\u00B7]/.test(char) ? 0.38 : 0.64),
    0,
  );
  return Math.ceil(ems * fontSize);
}

/** No format can hold a control character or half of a surrogate pair. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/gu, "\uFFFD");
}

function shortened(text: string): string {
  const chars = [...plain(text)];
  const kept = LONGEST_LINE / 2 - 1;
  return (chars.length > LONGEST_LINE ? [...chars.slice(0, kept), "…", ...chars.slice(-kept)] : chars).join("");
}
