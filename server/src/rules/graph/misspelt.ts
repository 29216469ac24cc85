import type { ModuleUse } from "../../resolve/module-use";
import { type Span, textOf } from "../../text/span";
import { titled } from "../fix-title";
import type { Report } from "../rule";

/** A report on a name that does not exist. `meant` is the nearest one that does, and becomes the fix. */
export function misspelt(use: ModuleUse, span: Span, what: string, meant: string | undefined): Report {
  const advice = textOf(span).startsWith("locals.")
    ? "A local is read as local.name."
    : "Declare it, or correct the name.";
  if (meant === undefined) return { use, span, message: `${what} ${advice}` };
  const review = `${meant} is a guess from the spelling. Check that it is what you meant.`;
  const fix = { ...titled("fix.change-to", { text: meant }), review, edits: () => [{ span, text: meant }] };
  return { use, span, message: `${what} Did you mean ${meant}?`, fixes: [fix] };
}
