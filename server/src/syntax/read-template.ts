/** Strings and heredocs. Their text is in no node of the tree: it is whatever lies between the sequences. */
import { say } from "../messages/say";
import type { Expression, Loop, TemplatePart } from "./ast";
import { Fault } from "./fault";
import type { Part } from "./grammar";
import type { Reading } from "./reading";
import type { Atom } from "./skeleton";
import { decodeText, dedented, stripped } from "./template-text";

interface Inner {
  expression(part: Part): Expression;
  loop(parts: readonly Part[]): Loop;
}

export function readPlainString({ text }: Reading, atom: Atom): string {
  const start = atom.start + atom.text.length;
  if (atom.text === '"') return decodeText(text.slice(start, atom.end - 1), true, start);
  const value = decodeText(text.slice(start, text.lastIndexOf("\n", atom.end - 1) + 1), false, start);
  return atom.text.startsWith("<<-") ? dedented([value]).join("") : value;
}

export function readTemplate(reading: Reading, template: Part, inner: Inner): TemplatePart[] {
  const children = template.children().slice(1, -1);
  const sequences = sequencesOf(children);
  const texts = textsAround(reading, template, sequences);
  let next = 0;

  /** The parts up to the directive that ends or divides the enclosing one. */
  const readParts = (): TemplatePart[] => {
    const parts: TemplatePart[] = [];
    for (;;) {
      const value = texts[next];
      if (value) parts.push({ kind: "text", value });
      const sequence = sequences[next++];
      const keyword = sequence && keywordOf(sequence);
      if (!sequence || keyword === "else" || keyword?.startsWith("end")) return parts;
      const content = sequence.children().slice(1, -1);
      const subject = content.at(-1);
      if (!subject)
        throw new Fault({ start: sequence.first.start, end: sequence.last.end }, say("syntax.empty-interpolation"));
      if (keyword === "for") parts.push({ kind: "for", ...inner.loop(content), parts: readParts() });
      else if (keyword === "if") {
        const condition = inner.expression(subject);
        const whenTrue = readParts();
        const divider = sequences[next - 1];
        parts.push({
          kind: "if",
          condition,
          whenTrue,
          whenFalse: divider && keywordOf(divider) === "else" ? readParts() : [],
        });
      } else parts.push({ kind: "interpolation", expression: inner.expression(subject) });
    }
  };
  return readParts();
}

function keywordOf(sequence: Part): string | undefined {
  return sequence.first.text.startsWith("%") ? sequence.atom(1).text : undefined;
}

/** Each `${}` and `%{}` in the order of the text. */
function sequencesOf(parts: readonly Part[]): Part[] {
  return parts.flatMap((part) => {
    const holdsSequences = keywordOf(part) !== undefined && /^template_(?:directive|for|if)$/.test(part.type);
    return holdsSequences ? sequencesOf(part.children()) : [part];
  });
}

function textsAround({ text }: Reading, template: Part, sequences: readonly Part[]): string[] {
  const quoted = template.first.kind === "quote-open";
  const openers = [...sequences.map((sequence) => sequence.first), template.last];
  const texts = openers.map((after, index) => {
    const before = sequences[index - 1]?.last ?? template.first;
    const value = decodeText(text.slice(before.end, after.start), quoted, before.end);
    return stripped(value, before.text === "~}", after.text.endsWith("~"), quoted);
  });
  return template.first.text.startsWith("<<-") ? dedented(texts) : texts;
}
