import type { SchemaType } from "../../catalog/schemas";

export interface Suggestion {
  readonly label: string;
  readonly kind: "reference" | "attribute" | "argument" | "block" | "type" | "function" | "keyword";
  /** A few words beside the label. */
  readonly note?: string | undefined;
  /** The user's own description of it, as plain text. */
  readonly description?: string | undefined;
  /** In the protocol's snippet syntax. Without it, the label is inserted. */
  readonly snippet?: string;
  readonly rank: Rank;
  readonly deprecated?: boolean;
}

export const RANK = { alreadyTyped: 0, required: 1, usual: 2, rare: 3, closesCycle: 4 } as const;
type Rank = (typeof RANK)[keyof typeof RANK];

export function keyword(label: string): Suggestion {
  return { label, kind: "keyword", rank: RANK.usual };
}

export function typeName(type: SchemaType): string {
  if (typeof type === "string") return type === "dynamic" ? "any" : type;
  return type[0] === "object" ? "object" : `${type[0]}(${typeName(type[1])})`;
}
