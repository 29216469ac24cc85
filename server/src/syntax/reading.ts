import type { Source } from "../text/span";
import type { Label } from "./ast";
import { unexpected } from "./first-fault";
import type { Atom } from "./skeleton";

/** The text that is being read, and where it lies in the source that the AST's spans count from. */
export interface Reading {
  readonly text: string;
  readonly source: Source;
  /** From an offset in `text` to one in `source`. They differ by more than a constant in a JSON string. */
  locate(offset: number): number;
}

export function nameOf(atom: Atom): string {
  if (atom.kind !== "name" || atom.text.includes("::")) throw unexpected(atom);
  return atom.text;
}

export function bareLabel({ source, locate }: Reading, atom: Atom): Label {
  return { name: nameOf(atom), source, start: locate(atom.start), end: locate(atom.end) };
}
