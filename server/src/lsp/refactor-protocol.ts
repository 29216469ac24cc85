/** The request `tfstrata/refactor`, and the command of the same job. The extension imports this file too. */
import type { Range, WorkspaceEdit } from "vscode-languageserver";
import type { Message } from "../messages/say";

export const REFACTOR_COMMAND = "tfstrata.refactor";

export type BlocksKind = "extract-module" | "move-to-root" | "inline-module" | "merge";

export type RefactorParams = BlocksParams | PlaceParams;

export interface BlocksParams {
  readonly kind: BlocksKind;
  /** The folder of the module or root in which the addresses count. */
  readonly dir: string;
  readonly addresses: readonly string[];
  /** The module call's name, or the other root's folder as seen from that of the blocks. */
  readonly target?: string;
}

/** One of the small refactorings, by the id that it was offered with at that place. */
export interface PlaceParams {
  readonly kind: "at-place";
  readonly uri: string;
  readonly range: Range;
  readonly id: string;
}

/** An edit that is to be read before it is applied. */
export interface Proposal {
  readonly title: string;
  readonly edit: WorkspaceEdit;
  /** Empty where it is safe. */
  readonly reviews: readonly string[];
  /** What to run afterwards, in order. */
  readonly steps: readonly string[];
}

export type RefactorAnswer = Proposal | { readonly refused: Message };

/** A name to start from: that of the first block, or its type's last word where the name says nothing. */
export function suggestedTarget({ kind, addresses }: BlocksParams): string {
  const [name = "", type = ""] = (addresses[0] ?? "").split(".").reverse();
  const word = ["this", "main", "default"].includes(name) ? (type.split("_").at(-1) ?? name) : name;
  return kind === "move-to-root" ? `../${word}` : word;
}
