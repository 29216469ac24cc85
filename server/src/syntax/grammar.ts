/** tree-sitter with the HCL grammar, and its trees as runs of a skeleton's atoms. */

import { Edit, Language, type Node, Parser, type Point, type Tree } from "web-tree-sitter";
import { spliceBetween } from "../text/edit";
import { trimmed } from "../text/groups";
import { LineIndex } from "../text/lines";
import type { Fault } from "./fault";
import { firstFaultIn, unexpected } from "./first-fault";
import { type Atom, atomsByOffset, type Skeleton } from "./skeleton";

let parser: Parser | undefined;
/** The text that was last edited, which the next keystroke most likely changes again. */
let edited: { readonly text: string; readonly tree: Tree } | undefined;

/** Call once before anything is parsed. */
export async function loadGrammar(files: { readonly runtime: string; readonly grammar: string }): Promise<void> {
  if (parser) return;
  await Parser.init({ locateFile: () => files.runtime });
  const language = await Language.load(files.grammar);
  parser = new Parser().setLanguage(language);
}

/**
 * A tree by the atoms that its nodes cover, free of tree-sitter and of any names. Each list has an item for each node,
 * breadth first. An object for each would take four times the memory.
 */
interface Shape {
  readonly types: readonly string[];
  /** A node ends where the next child of its parent starts. */
  readonly starts: readonly number[];
  /** A node's children end where those of the next node start. */
  readonly firstChildren: readonly number[];
}

/** Most skeletons come up again and again, such as that of `a ? 1 : 0`, so tree-sitter reads each one once. */
const shapes = new Map<string, Shape>();
const MOST_KEPT_TEXT = 200_000;
let keptText = 0;

/** A node of the tree, with the atoms that it covers. */
export class Part {
  constructor(
    private readonly shape: Shape,
    private readonly all: readonly Atom[],
    private readonly node: number,
    private readonly to: number,
  ) {}

  get type(): string {
    return this.shape.types[this.node] as string;
  }

  get length(): number {
    return this.to - this.from;
  }

  get first(): Atom {
    return this.atom(0);
  }

  get last(): Atom {
    return this.all[this.to - 1] as Atom;
  }

  /** Line breaks are no nodes, so they count to the part before them. */
  get withoutLineEnd(): Part {
    return this.last.kind === "newline" ? new Part(this.shape, this.all, this.node, this.to - 1) : this;
  }

  get atoms(): readonly Atom[] {
    return this.all.slice(this.from, this.to);
  }

  atom(index: number): Atom {
    return this.all[this.from + index] as Atom;
  }

  /** A single atom is its own only child. */
  children(): Part[] {
    if (this.length === 1) return [this];
    const { shape, all, node, to } = this;
    const end = shape.firstChildren[node + 1] ?? shape.starts.length;
    const children: Part[] = [];
    for (let child = shape.firstChildren[node] as number; child < end; child++)
      children.push(
        new Part(shape, all, child, child + 1 < end ? Math.min(shape.starts[child + 1] as number, to) : to),
      );
    return children;
  }

  private get from(): number {
    return this.shape.starts[this.node] as number;
  }
}

/** The body that holds a skeleton's statement. */
export function treeOf(skeleton: Skeleton, isEdit: boolean): Part {
  let shape = shapes.get(skeleton.text);
  if (!shape) {
    shape = parsedShape(skeleton, isEdit);
    keptText += skeleton.text.length;
    if (keptText > MOST_KEPT_TEXT) {
      shapes.clear();
      keptText = 0;
    } else shapes.set(skeleton.text, shape);
  }
  return new Part(shape, skeleton.atoms, 0, skeleton.atoms.length);
}

function parsedShape(skeleton: Skeleton, isEdit: boolean): Shape {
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
    const [root, atomAt] = [tree.rootNode, atomsByOffset(skeleton.atoms)];
    if (root.hasError) throw firstFaultIn(skeleton.atoms) ?? faultIn(root, skeleton.atoms, atomAt);
    return shapeOf(root.firstChild ?? root, atomAt, skeleton.atoms.length);
  } finally {
    if (!isEdit) tree.delete();
  }
}

/** A node's start is free to read and its end is a call into WASM, so each child ends where the next starts. */
function shapeOf(root: Node, atomAt: readonly number[], atomCount: number): Shape {
  const nodes = [{ node: root, type: root.type, from: 0, to: atomCount }];
  const firstChildren: number[] = [];
  for (const { node, type, to: end } of nodes) {
    firstChildren.push(nodes.length);
    const children = type ? node.children : [];
    const startOf = (child: Node | undefined): number => (child ? (atomAt[child.startIndex] ?? end) : end);
    for (const [index, child] of children.entries()) {
      const [from, to] = [startOf(child), startOf(children[index + 1])];
      nodes.push({ node: child, type: to - from > 1 ? child.type : "", from, to });
    }
  }
  return {
    types: nodes.map(({ type }) => type),
    starts: nodes.map(({ from }) => from),
    firstChildren: trimmed(firstChildren),
  };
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

function faultIn(root: Node, atoms: readonly Atom[], atomAt: readonly number[]): Fault {
  let node = root;
  for (let inner: Node | undefined = root; inner; inner = node.children.find((child) => child.hasError)) node = inner;
  // An error node gathers what was read so far, so the trouble is at its end.
  const offset = node.isMissing ? node.startIndex : node.endIndex - 1;
  let index = atomAt[offset] ?? atoms.length - 1;
  while (index > 0 && atoms[index]?.kind === "newline") index--;
  return unexpected(atoms[index] as Atom);
}
