/** tree-sitter with the HCL grammar, and its trees as runs of a skeleton's atoms. */
import { Edit, Language, type Node, Parser, type Point, type Tree } from "web-tree-sitter";
import { spliceBetween } from "../text/edit";
import { LineIndex } from "../text/lines";
import { Fault } from "./fault";
import type { Atom, Skeleton } from "./skeleton";

let parser: Parser | undefined;
/** The statement that was last edited, which the next keystroke most likely changes again. */
let edited: { readonly text: string; readonly tree: Tree } | undefined;

/** Call once before anything is parsed. */
export async function loadGrammar(files: { readonly runtime: string; readonly grammar: string }): Promise<void> {
  if (parser) return;
  await Parser.init({ locateFile: () => files.runtime });
  const language = await Language.load(files.grammar);
  parser = new Parser().setLanguage(language);
}

/** A node of the tree, with the atoms that it covers. */
export class Part {
  constructor(
    private readonly node: Node,
    private readonly skeleton: Skeleton,
    private readonly from: number,
    private readonly to: number,
  ) {}

  get type(): string {
    return this.node.type;
  }

  get length(): number {
    return this.to - this.from;
  }

  get first(): Atom {
    return this.atom(0);
  }

  get last(): Atom {
    return this.atom(this.length - 1);
  }

  /** Line breaks are no nodes, so they count to the part before them. */
  get withoutLineEnd(): Part {
    return this.last.kind === "newline" ? new Part(this.node, this.skeleton, this.from, this.to - 1) : this;
  }

  get atoms(): readonly Atom[] {
    return this.skeleton.atoms.slice(this.from, this.to);
  }

  atom(index: number): Atom {
    return this.skeleton.atoms[this.from + index] as Atom;
  }

  /** A node's start is free to read and its end is a call into WASM, so each child ends where the next starts. */
  children(): Part[] {
    const nodes = this.node.children;
    const startOf = (node: Node | undefined): number =>
      node ? (this.skeleton.atomAt[node.startIndex] ?? this.to) : this.to;
    return nodes.map((node, index) => new Part(node, this.skeleton, startOf(node), startOf(nodes[index + 1])));
  }
}

/** Parses a skeleton and hands its one statement to `read`. The tree must not outlive the call. */
export function withTree<Result>(skeleton: Skeleton, isEdit: boolean, read: (statement: Part) => Result): Result {
  let tree = parse(skeleton.text, isEdit ? editedTree(skeleton.text) : undefined);
  if (isEdit && tree.rootNode.hasError) {
    // Where an error is placed must not hang on what was typed before.
    tree.delete();
    tree = parse(skeleton.text, undefined);
  }
  if (isEdit) {
    edited?.tree.delete();
    edited = { text: skeleton.text, tree };
  }
  try {
    const root = tree.rootNode;
    if (root.hasError) throw faultIn(root, skeleton);
    return read(new Part(root.firstChild ?? root, skeleton, 0, skeleton.atoms.length));
  } finally {
    if (!isEdit) tree.delete();
  }
}

function parse(text: string, oldTree: Tree | undefined): Tree {
  const tree = parser?.parse(text, oldTree);
  if (!tree) throw new Error("The HCL grammar is not loaded.");
  return tree;
}

function editedTree(text: string): Tree | undefined {
  if (!edited) return undefined;
  const { start, end, text: inserted } = spliceBetween(edited.text, text);
  const [before, after] = [new LineIndex(edited.text), new LineIndex(text)];
  edited.tree.edit(
    new Edit({
      startIndex: start,
      oldEndIndex: end,
      newEndIndex: start + inserted.length,
      startPosition: pointAt(before, start),
      oldEndPosition: pointAt(before, end),
      newEndPosition: pointAt(after, start + inserted.length),
    }),
  );
  return edited.tree;
}

function pointAt(lines: LineIndex, offset: number): Point {
  const { line, character } = lines.positionAt(offset);
  return { row: line, column: character };
}

function faultIn(root: Node, { atoms, atomAt }: Skeleton): Fault {
  let node = root;
  for (let inner: Node | undefined = root; inner; inner = node.children.find((child) => child.hasError)) node = inner;
  // An error node gathers what was read so far, so the trouble is at its end.
  const offset = node.isMissing ? node.startIndex : node.endIndex - 1;
  let index = atomAt[offset] ?? atoms.length - 1;
  while (index > 0 && atoms[index]?.kind === "newline") index--;
  return unexpected(atoms[index] as Atom);
}

export function unexpected(atom: Atom): Fault {
  const what =
    atom.kind === "name" || atom.kind === "number" || atom.kind === "symbol" ? `"${atom.text}"` : "this string";
  return new Fault(atom, `HCL cannot be read at ${what}. Look for a missing value, comma, operator or "=" next to it.`);
}
