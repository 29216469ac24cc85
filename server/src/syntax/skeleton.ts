/**
 * The text that tree-sitter is given for a statement: its tokens, with every name and plain string
 * shortened to one letter and every heredoc written as a quoted string.
 *
 * The grammar makes a token of each blank and of each character in a string, so this is several times
 * quicker. It also keeps from the grammar what it misreads: exponents, line breaks, escapes, heredoc markers.
 */
import { depthChangeOf, type Token } from "./tokens";

/** A token, a namespaced name, a whole string that holds no sequence, or a folded value or block. */
export interface Atom extends Omit<Token, "kind"> {
  readonly kind: Token["kind"] | "string" | "folded";
  /** For a folded value: the atoms of `a = VALUE`, which are parsed by themselves. */
  readonly inner?: readonly Atom[];
  /** For a folded nested block: its atoms, which are parsed by themselves. */
  readonly block?: readonly Atom[];
}

export interface Skeleton {
  readonly text: string;
  readonly atoms: readonly Atom[];
}

const KEYWORDS = new Set(["for", "in", "if", "else", "endif", "endfor"]);
const ANY_NAME: Atom = { kind: "name", start: 0, end: 0, text: "a" };
const EQUALS: Atom = { kind: "symbol", start: 0, end: 0, text: "=" };

export function skeletonOf(atoms: readonly Atom[]): Skeleton {
  let text = "";
  let last = "";
  for (const atom of atoms) {
    const spelling = spell(atom);
    text += wouldJoin(last, spelling) ? ` ${spelling}` : spelling;
    last = spelling;
  }
  return { text, atoms };
}

/** For each offset in the skeleton's text, the index of the atom there. */
export function atomsByOffset(atoms: readonly Atom[]): number[] {
  const atomAt: number[] = [];
  let last = "";
  atoms.forEach((atom, index) => {
    const spelling = spell(atom);
    for (let left = spelling.length + Number(wouldJoin(last, spelling)); left > 0; left--) atomAt.push(index);
    last = spelling;
  });
  return atomAt;
}

/** With each value and each nested block as one atom. Small skeletons repeat far more often than large ones. */
export function folded(atoms: readonly Atom[]): Atom[] {
  return withFoldedBlocks(withFoldedValues(atoms));
}

/** A nested block that starts a line stands as an argument, `a = BLOCK`, so bodies differ only in their length. */
function withFoldedBlocks(atoms: readonly Atom[]): Atom[] {
  const kept: Atom[] = [];
  /** For each open block, where it starts in `kept`. Nothing where it does not start a line. */
  const starts: (number | undefined)[] = [];
  let lineStart: number | undefined;
  for (const atom of atoms) {
    kept.push(atom);
    if (atom.kind === "newline") lineStart = kept.length;
    else if (atom.text === "{" || atom.text === "}") {
      const start = atom.text === "}" ? starts.pop() : undefined;
      if (atom.text === "{") starts.push(lineStart);
      lineStart = undefined;
      if (start === undefined) continue;
      const block = kept.splice(start);
      const first = block[0] as Atom;
      kept.push(first, EQUALS, { kind: "folded", start: first.start, end: atom.end, text: "", block });
    }
  }
  return kept;
}

function withFoldedValues(atoms: readonly Atom[]): Atom[] {
  const outer: { atoms: Atom[]; depth: number }[] = [];
  let current: Atom[] = [];
  let depth = 0;
  const endValue = (): void => {
    const inner = current;
    ({ atoms: current, depth } = outer.pop() as (typeof outer)[number]);
    const [first, last] = [inner[2], inner[inner.length - 1] as Atom];
    if (first && first !== last) current.push({ kind: "folded", start: first.start, end: last.end, text: "", inner });
    else if (first) current.push(first);
  };
  for (const atom of atoms) {
    const change = depthChangeOf(atom);
    while (outer.length > 0 && depth === 0 && (change < 0 || atom.kind === "newline" || atom.text === ",")) endValue();
    current.push(atom);
    depth += change;
    if (atom.text === "=") {
      outer.push({ atoms: current, depth });
      current = [ANY_NAME, atom];
      depth = 0;
    }
  }
  while (outer.length > 0) endValue();
  return current;
}

export function atomsOf(tokens: readonly Token[]): Atom[] {
  const atoms: Atom[] = [];
  let previous: Token | undefined;
  for (const token of tokens) {
    const last = atoms[atoms.length - 1];
    const endsPlainString =
      last?.kind === "quote-open" || (last?.kind === "heredoc-open" && token.kind === "heredoc-close");
    if (last && endsPlainString && token.kind.endsWith("-close")) {
      atoms[atoms.length - 1] = { kind: "string", start: last.start, end: token.end, text: last.text };
    } else if (last?.kind === "name" && (token.text === "::" || (token.kind === "name" && previous?.text === "::"))) {
      atoms[atoms.length - 1] = { kind: "name", start: last.start, end: token.end, text: last.text + token.text };
    } else atoms.push(token);
    previous = token;
  }
  return atoms;
}

function spell(atom: Atom): string {
  switch (atom.kind) {
    case "name":
      return KEYWORDS.has(atom.text) ? atom.text : "a";
    case "string":
    case "folded":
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

/** Whether the grammar would read the two as one token. */
function wouldJoin(before: string, after: string): boolean {
  if (before === "") return false;
  const [left, right] = [before[before.length - 1] as string, after[0] ?? " "];
  if (isWordCharacter(left)) return right === "-" || isWordCharacter(right);
  return !isWordCharacter(right) && "=<>!/&|:".includes(left) && "=<>/*&|:".includes(right);
}

/** Of those that a skeleton holds. */
function isWordCharacter(character: string): boolean {
  return (character >= "a" && character <= "z") || character === "1";
}
