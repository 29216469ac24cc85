/**
 * The text that tree-sitter is given for a statement: its tokens, with every name and plain string
 * shortened to one letter and every heredoc written as a quoted string.
 *
 * The grammar makes a token of each blank and of each character in a string, so this is several times
 * quicker. It also keeps from the grammar what it misreads: exponents, line breaks, escapes, heredoc markers.
 */
import { type Token, tokenOf } from "./tokens";

/** A token, a namespaced name, a whole string that holds no sequence, or a folded value. */
export interface Atom extends Omit<Token, "kind"> {
  readonly kind: Token["kind"] | "folded";
  /** For a folded value: its atoms, which are parsed by themselves. */
  readonly inner?: readonly Atom[];
}

export interface Skeleton {
  readonly text: string;
  readonly atoms: readonly Atom[];
}

const KEYWORDS = new Set(["for", "in", "if", "else", "endif", "endfor"]);
const LONGEST_KEYWORD = "endfor".length;
const ANY_NAME: Atom = tokenOf("name", 0, 0, "a");
const EQUALS: Atom = tokenOf("symbol", 0, 0, "=");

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

/** With each value as one atom. Small skeletons repeat far more often than large ones. */
export function folded(atoms: readonly Atom[]): Atom[] {
  const kept: Atom[] = [];
  /** For each value that has not ended: where it starts in `kept`, and how many brackets are open around it. */
  const starts: number[] = [];
  const depths: number[] = [];
  let depth = 0;
  const endValue = (): void => {
    const start = starts.pop() as number;
    depths.pop();
    if (kept.length - start < 2) return;
    const inner = kept.splice(start);
    const end = (inner[inner.length - 1] as Atom).end;
    kept.push({ kind: "folded", start: (inner[0] as Atom).start, end, text: "", depthChange: 0, inner });
  };
  for (let at = 0; at < atoms.length; at++) {
    const atom = atoms[at] as Atom;
    if (atom.depthChange < 0 || atom.kind === "newline" || isSymbol(atom, ","))
      while (depths.length > 0 && depths[depths.length - 1] === depth) endValue();
    kept.push(atom);
    depth += atom.depthChange;
    if (isSymbol(atom, "=")) {
      starts.push(kept.length);
      depths.push(depth);
    }
  }
  while (starts.length > 0) endValue();
  return kept;
}

/** The statement `a = VALUE` for a folded value. */
export function statementFor(value: readonly Atom[]): Atom[] {
  return [ANY_NAME, EQUALS].concat(value);
}

/** Whether the atoms are only names with dots between them, as in `var.name`. */
export function isDottedName(atoms: readonly Atom[]): boolean {
  const fits = (atom: Atom, at: number): boolean =>
    at % 2 === 0 ? atom.kind === "name" && !isKeyword(atom.text) : isSymbol(atom, ".");
  return atoms.length % 2 === 1 && atoms.every(fits);
}

export function atomsOf(tokens: readonly Token[]): readonly Atom[] {
  if (!tokens.some(endsJoinedAtom)) return tokens;
  const atoms: Atom[] = [];
  let previous: Token | undefined;
  for (const token of tokens) {
    const last = atoms[atoms.length - 1];
    if (last && previous && endsPlainString(previous, token))
      atoms[atoms.length - 1] = tokenOf("string", last.start, token.end, last.text);
    else if (last?.kind === "name" && (token.text === "::" || (token.kind === "name" && previous?.text === "::")))
      atoms[atoms.length - 1] = tokenOf("name", last.start, token.end, last.text + token.text);
    else atoms.push(token);
    previous = token;
  }
  return atoms;
}

function endsJoinedAtom(token: Token, at: number, tokens: readonly Token[]): boolean {
  return isSymbol(token, "::") || (token.depthChange < 0 && at > 0 && endsPlainString(tokens[at - 1] as Token, token));
}

function endsPlainString(previous: Token, { kind }: Token): boolean {
  return previous.kind === "quote-open"
    ? kind === "quote-close"
    : previous.kind === "heredoc-open" && kind === "heredoc-close";
}

function isSymbol({ kind, text }: Atom, symbol: string): boolean {
  return kind === "symbol" && text === symbol;
}

/** Most names are longer than any keyword, and hashing them all would take longer than the test of their length. */
export function isKeyword(name: string): boolean {
  return name.length <= LONGEST_KEYWORD && KEYWORDS.has(name);
}

function spell(atom: Atom): string {
  switch (atom.kind) {
    case "name":
      return isKeyword(atom.text) ? atom.text : "a";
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
