import { type Message, say, sentences } from "../../messages/say";
import type { ModuleUse } from "../../resolve/module-use";
import { isSibling } from "../../text/nearest";
import { type Span, textOf } from "../../text/span";
import { titled } from "../fix-title";
import type { Fix, Report } from "../rule";

/** A report on a name that does not exist. `meant` is the most similar name that does, and the fix writes it. */
export function misspelt(use: ModuleUse, span: Span, what: Message, meant: string | undefined): Report {
  const advice = textOf(span).startsWith("locals.")
    ? say("undeclared-reference.local-syntax")
    : say("undeclared-reference.declare");
  if (meant === undefined) return { use, span, message: sentences(what, advice) };
  return {
    use,
    span,
    message: sentences(what, say("spelling.did-you-mean", { meant })),
    fixes: [respelling(span, meant)],
  };
}

/** Writes `meant` in place of a name. With another word in it, as `eks_config` for `gke_config`, it may well be another thing. */
export function respelling(span: Span, meant: string): Fix {
  const [typed, known] = [wordsOf(textOf(span)), wordsOf(meant)];
  return {
    ...titled("fix.change-to", { text: meant }),
    review: say("spelling.review", { meant }),
    isChoice: isSibling(typed, known) || isSibling(known, typed),
    edits: () => [{ span, text: meant }],
  };
}

/** The name that ends an address, in snake case. */
function wordsOf(address: string): string {
  const name = address.slice(address.lastIndexOf(".") + 1);
  return name.replaceAll('"', "").replaceAll("-", "_").toLowerCase();
}
