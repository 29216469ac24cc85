/** Why one node waits for another, in the user's own names. */
import { type Message, say } from "../messages/say";
import type { ModuleUse } from "../resolve/module-use";
import { referencesOf } from "../resolve/references";
import { textOf } from "../text/span";
import type { Edge, Node } from "./graph";

const LONGEST_QUOTE = 80;

/** A node as a person would name it, from inside the module `from`. */
export function nameOf(node: Node, from?: ModuleUse): string {
  const name = addressFrom(node, from);
  return node.kind === "validation" ? say("waits.validation-name", { name }) : name;
}

function addressFrom(node: Node, from: ModuleUse | undefined): string {
  const prefix = from && node.use.prefix.startsWith(from.prefix) ? from.prefix : "";
  const own = node.use.prefix.slice(prefix.length);
  return own + (node.kind === "output" && own ? node.declaration.name : node.declaration.address);
}

/** One sentence. */
export function reasonOf(edge: Edge, from?: ModuleUse): Message {
  const name = addressFrom(edge.from, from);
  const waiter = edge.from.kind === "validation" ? say("waits.validation-as-subject", { name }) : name;
  return sentenceOf(edge, waiter, nameOf(edge.to, from));
}

function sentenceOf(edge: Edge, waiter: string, awaited: string): Message {
  const { kind, from, to, reference } = edge;
  if (kind === "provider") return say("waits.provider", { waiter, awaited });
  if (kind === "validation") return say("waits.validation", { waiter, awaited });
  if (kind === "action") return say("waits.action", { waiter, awaited });
  if (kind === "module-start")
    return from.kind === "module-end"
      ? say("waits.own-expansion", { waiter })
      : say("waits.module-expansion", { waiter, awaited });
  if (kind === "module-end")
    return to.declaration === from.declaration
      ? say("waits.own-expansion", { waiter })
      : say("waits.module-end", { waiter, awaited });

  const written = quoted(textOf(reference?.access ?? edge.span));
  const argument = reference?.path.join(".") ?? "";
  const values = { waiter, awaited, written, argument };
  const target = to.kind === "module-end" ? "module" : "block";
  if (kind === "depends-on") return say(`waits.depends-on.${target}`, values);
  if (from.kind === "variable") return say(`waits.input.${target}`, values);
  if (to.kind === "validation") return say("waits.validated", values);
  if (from.kind === "local" || (from.kind === "output" && argument === "value"))
    return say(`waits.value.${target}`, values);
  return say(`waits.${isFromImport(edge) ? "import" : "argument"}.${target}`, values);
}

export function isFromImport({ from, reference }: Edge): boolean {
  return (
    from.kind === "resource" && reference !== undefined && !referencesOf(from.declaration.block).includes(reference)
  );
}

function quoted(text: string): string {
  const line = text.replace(/\s+/g, " ");
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}
