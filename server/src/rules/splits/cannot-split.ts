import type { Message } from "../../messages/say";

/** What a split would move, as its messages name it. */
type Moved = Readonly<Record<"noun" | "address", string>>;

/** Thrown where a split cannot be done right. Whoever catches it knows what was to move, and gets the sentence. */
export class CannotSplit extends Error {
  constructor(readonly explain: (moved: Moved) => Message) {
    super();
  }
}

export function trySplit<Result>(attempt: () => Result): Result | CannotSplit {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof CannotSplit) return error;
    throw error;
  }
}

/** An expression as a message quotes it: on one line, and without its strings, which may be secret. */
export function brief(text: string): string {
  const line = text.replace(/"[\s\S]*"|<<[\s\S]*/, "…").replace(/\s+/g, " ");
  return line.length > 60 ? `${line.slice(0, 59)}…` : line;
}
