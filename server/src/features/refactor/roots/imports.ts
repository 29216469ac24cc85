/** The target's `import` blocks: with the id written out where the text gives it, and otherwise from a variable. */
import { commentLines } from "../../../edits/comments";
import { textWith } from "../../../edits/expressions";
import { rebound } from "../../../edits/snippet";
import type { Node } from "../../../graph/graph";
import { say } from "../../../messages/say";
import { expanderOf } from "../../../module/declaration";
import type { Root } from "../../../rules/rule";
import type { Expression } from "../../../syntax/ast";
import { quoted } from "../../../syntax/quoted";
import type { Value } from "../../../values/plan";
import { fileIn, type Move } from "./context";
import { idFormOf } from "./id-form";
import { idsInModule } from "./ids-in-modules";
import { type Importer, isKnownEarly } from "./known-early";
import { type StateId, stateIdOf } from "./state-ids";
import { valuesIn } from "./unread-arguments";
import { type IdPiece, joinedId, piecesOf } from "./written-ids";

export function importsFileOf(move: Move): string {
  return fileIn(move, move.toDir, "imports");
}

/** Returns the ids that have to be read from the source's state. */
export function writeImports(importer: Importer, newVariable: (wanted: string) => string): StateId[] {
  const { move, imported } = importer;
  const roots = move.deployments.map(({ from }) => from);
  const [{ catalog }] = roots as [Root];
  const fromState: StateId[] = [];
  const blocks = imported.flatMap((node) => {
    const form = idFormOf(catalog, node.declaration);
    const valuesOf = (expression: Expression): Value[] => valuesIn(roots, node, expression);
    const pieces = piecesOf(form, node, valuesOf);
    const written =
      pieces &&
      (node.use.caller
        ? idsInModule(importer, node, pieces)?.map(({ to, id }) => importBlock(to, id))
        : inRoot(importer, node, pieces, valuesOf));
    if (written) return written;
    const id = stateIdOf(move, node, form, newVariable);
    fromState.push(id);
    return importBlock(id.to, id.id, id.forEach);
  });
  if (blocks.length === 0) return [];
  const variables = fromState.map(({ name, type, node }) => {
    const description = quoted(say("roots.description.import-id", { address: node.address, from: move.names.from }));
    return `variable "${name}" {\ndescription = ${description}\ntype = ${type}\n}`;
  });
  const comment = commentLines(say("roots.comment.imports", move.names)).trimEnd();
  move.draft.append(importsFileOf(move), [comment, ...blocks, ...variables]);
  return fromState;
}

function importBlock(to: string, id: string, forEach?: string): string {
  return `import {\n${forEach === undefined ? "" : `for_each = ${forEach}\n\n`}to = ${to}\nid = ${id}\n}`;
}

function inRoot(
  importer: Importer,
  { declaration }: Node,
  pieces: readonly IdPiece[],
  valuesOf: (expression: Expression) => Value[],
): string[] | undefined {
  const { move, edits } = importer;
  const repetition = expanderOf(declaration);
  const expressions = [
    ...pieces.filter((piece) => typeof piece !== "string"),
    ...(repetition ? [repetition.value] : []),
  ];
  if (repetition && (repetition.name === "enabled" || valuesOf(repetition.value).some(({ marks }) => marks)))
    return undefined;
  if (!isKnownEarly(importer, declaration, expressions)) return undefined;
  const index = new Map([["count.index", "each.key"]]);
  const id = joinedId(
    pieces.map((piece) => (typeof piece === "string" ? piece : { code: rebound(textWith(piece, edits), index) })),
  );
  if (id.includes("\n")) return undefined;
  if (!repetition) return [importBlock(declaration.address, id)];
  const collection = textWith(repetition.value, edits);
  // OpenTofu takes a tuple there, and no list.
  const indexes =
    (move.target ?? move.source).dialect === "opentofu"
      ? `[for index in range(${collection}) : index]`
      : `range(${collection})`;
  return [importBlock(`${declaration.address}[each.key]`, id, repetition.name === "count" ? indexes : collection)];
}
