import { type Message, say } from "../messages/say";

/** Why one item cannot be read. Thrown and caught inside `syntax/`, so it carries no stack. */
export class Fault {
  constructor(
    readonly at: { readonly start: number; readonly end: number },
    readonly message: Message,
    /** Past one of our limits, although Terraform may well accept it. */
    readonly isLimit = false,
  ) {}
}

export const MAX_NESTING = 400;

export function checkNesting(depth: number, at: Fault["at"]): void {
  if (depth <= MAX_NESTING) return;
  throw new Fault(at, say("syntax.too-deep", { most: MAX_NESTING }), true);
}

export function orFault<Result>(read: () => Result): Result | Fault {
  try {
    return read();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}
