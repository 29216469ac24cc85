/** Why one node waits for another, in the user's own names. */
import type { ModuleUse } from "../resolve/module-use";
import { referencesOf } from "../resolve/references";
import { textOf } from "../text/span";
import type { Edge, Node } from "./graph";

const LONGEST_QUOTE = 80;

/** A node as a person would name it, from inside the module `from`. */
export function nameOf(node: Node, from?: ModuleUse): string {
  const prefix = from && node.use.prefix.startsWith(from.prefix) ? from.prefix : "";
  const own = node.use.prefix.slice(prefix.length);
  if (node.kind === "output" && own) return own + node.declaration.name;
  const name = own + node.declaration.address;
  return node.kind === "validation" ? `the validation of ${name}` : name;
}

/** One sentence. */
export function reasonOf(edge: Edge, from?: ModuleUse): string {
  const [waiter, awaited] = [nameOf(edge.from, from), nameOf(edge.to, from)];
  const sentence = sentenceOf(edge, waiter, awaited);
  return sentence.startsWith("the ") ? `T${sentence.slice(1)}` : sentence;
}

function sentenceOf(edge: Edge, waiter: string, awaited: string): string {
  const { kind, from, to, reference } = edge;
  if (kind === "provider") return `${waiter} is managed through ${awaited}, which must be configured first.`;
  if (kind === "validation") return `${waiter} needs the value of ${awaited}.`;
  if (kind === "action") return `${waiter} runs ${awaited} before it is created.`;
  if (kind === "module-start")
    return from.kind === "module-end"
      ? `${waiter} waits for its own count, for_each and depends_on.`
      : `${waiter} waits for the count, for_each and depends_on of ${awaited}, as everything in that module does.`;
  if (kind === "module-end")
    return to.declaration === from.declaration
      ? `${waiter} waits for its own count, for_each and depends_on.`
      : `${waiter} is finished only after ${awaited}, like everything else in it.`;

  const written = quoted(textOf(reference?.access ?? edge.span));
  const whole = to.kind === "module-end" ? `, which waits for all of ${awaited}` : "";
  if (kind === "depends-on") return `${waiter} has ${written} in depends_on${whole}.`;
  const argument = reference?.path.join(".") ?? "";
  if (from.kind === "variable") return `${waiter} is set from ${written}${whole}.`;
  if (to.kind === "validation") return `${waiter} reads ${written}, and so waits for its validation.`;
  if (from.kind === "local" || (from.kind === "output" && argument === "value"))
    return `${waiter} reads ${written}${whole}.`;
  if (isFromImport(edge)) return `${waiter} is imported with ${written} in ${argument}${whole}.`;
  return `${waiter} reads ${written} in ${argument}${whole}.`;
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
