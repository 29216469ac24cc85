/**
 * The text that tree-sitter is given for a statement: its tokens, with every name and plain string
 * shortened to one letter and every heredoc written as a quoted string.
 *
 * The grammar makes a token of each blank and of each character in a string, so this is several times
 * quicker. It also keeps from the grammar what it misreads: exponents, line breaks, escapes, heredoc markers.
 */
import type { Token } from "./tokens";

/** A token, a namespaced name, or a whole string that holds no sequence. */
export interface Atom extends Omit<Token, "kind"> {
  readonly kind: Token["kind"] | "string";
}

export interface Skeleton {
  readonly text: string;
  readonly atoms: readonly Atom[];
  /** For each offset in the text, the index of the atom there. */
  readonly atomAt: readonly number[];
}

const KEYWORDS = new Set(["for", "in", "if", "else", "endif", "endfor"]);
const WOULD_JOIN = /^(?:\w[\w-]|[=<>!/&|:][=<>/*&|:])$/;

export function skeletonOf(tokens: readonly Token[]): Skeleton {
  const atoms = atomsOf(tokens);
  const atomAt: number[] = [];
  let text = "";
  let lastCharacter = "";
  atoms.forEach((atom, index) => {
    const spelling = spell(atom);
    text += WOULD_JOIN.test(lastCharacter + spelling[0]) ? ` ${spelling}` : spelling;
    lastCharacter = spelling.slice(-1);
    while (atomAt.length < text.length) atomAt.push(index);
  });
  return { text, atoms, atomAt };
}

function atomsOf(tokens: readonly Token[]): Atom[] {
  const atoms: Atom[] = [];
  for (const token of tokens) {
    const last = atoms.at(-1);
    const endsPlainString =
      last?.kind === "quote-open" || (last?.kind === "heredoc-open" && token.kind === "heredoc-close");
    if (last && endsPlainString && token.kind.endsWith("-close")) {
      atoms[atoms.length - 1] = { kind: "string", start: last.start, end: token.end, text: last.text };
    } else if (last?.kind === "name" && (token.text === "::" || (token.kind === "name" && last.text.endsWith("::")))) {
      atoms[atoms.length - 1] = { kind: "name", start: last.start, end: token.end, text: last.text + token.text };
    } else atoms.push(token);
  }
  return atoms;
}

function spell(atom: Atom): string {
  switch (atom.kind) {
    case "name":
      return KEYWORDS.has(atom.text) ? atom.text : "a";
    case "string":
      return "a";
    case "number":
      return "1";
    case "newline":
      return "\n";
    case "heredoc-open":
    case "heredoc-close":
      return '"';
    case "sequence-open":
    case "sequence-close":
      return atom.text.replace("~", "");
    default:
      return atom.text;
  }
}
