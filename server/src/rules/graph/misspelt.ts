import { type Message, say, sentences } from "../../messages/say";
import type { ModuleUse } from "../../resolve/module-use";
import { type Span, textOf } from "../../text/span";
import { titled } from "../fix-title";
import type { Report } from "../rule";

/** A report on a name that does not exist. `meant` is the most similar name that does, and the fix writes it. */
export function misspelt(use: ModuleUse, span: Span, what: Message, meant: string | undefined): Report {
  const advice = textOf(span).startsWith("locals.")
    ? say("undeclared-reference.local-syntax")
    : say("undeclared-reference.declare");
  if (meant === undefined) return { use, span, message: sentences(what, advice) };
  const review = say("spelling.review", { meant });
  const fix = { ...titled("fix.change-to", { text: meant }), review, edits: () => [{ span, text: meant }] };
  return { use, span, message: sentences(what, say("spelling.did-you-mean", { meant })), fixes: [fix] };
}
