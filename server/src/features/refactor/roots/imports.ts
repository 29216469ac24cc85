/** The target's `import` blocks: with the id written out where the text gives it, and otherwise from a variable. */
import { posix } from "node:path";
import { addressOf } from "../../../changes/address";
import { commentLines } from "../../../edits/comments";
import { quoted, substituted, textWith } from "../../../edits/expressions";
import { parseSnippet, rebound } from "../../../edits/snippet";
import type { Node } from "../../../graph/graph";
import { say } from "../../../messages/say";
import { expanderOf } from "../../../module/declaration";
import type { ModuleUse } from "../../../resolve/module-use";
import { namesIn } from "../../../resolve/references";
import type { Root } from "../../../rules/rule";
import type { Expression } from "../../../syntax/ast";
import { attributeOf, descendantsOf } from "../../../syntax/query";
import type { Edit } from "../../../text/edit";
import { textOf } from "../../../text/span";
import { plainOf, type Value } from "../../../values/plan";
import type { Instance } from "../../../values/walk/instance";
import type { Move } from "./context";
import type { Cut } from "./cut";
import { idFormOf } from "./id-form";
import { twinIn } from "./importable";
import { isKnownEarly } from "./known-early";
import { type StateId, stateIdOf } from "./state-ids";
import { type IdPiece, joinedId, piecesOf } from "./written-ids";

export const IMPORTS_FILE = "imports.tf";

/** Past these, the variable is easier to read. */
const MOST_CONSTANTS = 8;
const LONGEST_ID = 120;

interface Importer {
  readonly move: Move;
  readonly cut: Cut;
  readonly imported: readonly Node[];
  /** What makes the source's text fit the target. */
  readonly edits: readonly Edit[];
}

/** Returns the ids that have to be read from the source's state. */
export function writeImports(importer: Importer, newVariable: (wanted: string) => string): StateId[] {
  const { move, imported } = importer;
  const [{ catalog }] = move.deployments.map(({ from }) => from) as [Root];
  const fromState: StateId[] = [];
  const blocks = imported.flatMap((node) => {
    const form = idFormOf(catalog, node.declaration);
    const valuesOf = (expression: Expression): Value[] =>
      move.deployments.flatMap(({ from }) => from.plan.valuesOf(twinIn(from, node), expression));
    const pieces = piecesOf(form, node, valuesOf);
    const written =
      pieces && (node.use.caller ? inModule(importer, node, pieces) : inRoot(importer, node, pieces, valuesOf));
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
  move.draft.append(posix.join(move.toDir, IMPORTS_FILE), [comment, ...blocks, ...variables]);
  return fromState;
}

function importBlock(to: string, id: string, forEach?: string): string {
  return `import {\n${forEach === undefined ? "" : `for_each = ${forEach}\n\n`}to = ${to}\nid = ${id}\n}`;
}

function inRoot(
  { move, cut, imported, edits }: Importer,
  { declaration }: Node,
  pieces: readonly IdPiece[],
  valuesOf: (expression: Expression) => Value[],
): string[] | undefined {
  const repetition = expanderOf(declaration);
  const expressions = [
    ...pieces.filter((piece) => typeof piece !== "string"),
    ...(repetition ? [repetition.value] : []),
  ];
  if (repetition && (repetition.name === "enabled" || valuesOf(repetition.value).some(({ marks }) => marks)))
    return undefined;
  if (!isKnownEarly(move, cut, imported, declaration, expressions)) return undefined;
  const index = new Map([["count.index", "each.key"]]);
  const id = joinedId(
    pieces.map((piece) => (typeof piece === "string" ? piece : { code: rebound(textWith(piece, edits), index) })),
  );
  if (id.includes("\n")) return undefined;
  if (!repetition) return [importBlock(declaration.address, id)];
  const collection = textWith(repetition.value, edits);
  // OpenTofu takes a tuple there, and no list.
  const indexes =
    move.source.dialect === "opentofu" ? `[for index in range(${collection}) : index]` : `range(${collection})`;
  return [importBlock(`${declaration.address}[each.key]`, id, repetition.name === "count" ? indexes : collection)];
}

/** One block for each instance, if those are the same for any input. */
function inModule(importer: Importer, node: Node, pieces: readonly IdPiece[]): string[] | undefined {
  const { declaration, use } = node;
  const plan = importer.move.deployments[0]?.from.plan.withoutDefaults();
  const blocks: (string | undefined)[] = [];
  plan?.search(use, (instance) => {
    const { members } = instance.expansionOf(declaration);
    if (!members || !instance.exists) return void blocks.push(undefined);
    instance.scopesOf(declaration).forEach((scope, at) => {
      const parts = pieces.map((piece) => {
        if (typeof piece === "string") return piece;
        const known = plainOf(instance.valueOf(piece, scope));
        const code = known === undefined ? lifted(importer, piece, use) : undefined;
        return code !== undefined
          ? { code }
          : known !== undefined && typeof known !== "object"
            ? String(known)
            : undefined;
      });
      const id = parts.every((part) => part !== undefined) ? joinedId(parts) : undefined;
      const to = addressOf([...pathOf(instance), { name: declaration.address, key: members[at]?.key }]);
      blocks.push(id !== undefined && id.length <= LONGEST_ID && !id.includes("\n") ? importBlock(to, id) : undefined);
    });
  });
  return blocks.length <= MOST_CONSTANTS && blocks.every((block) => block !== undefined) ? blocks : undefined;
}

function pathOf({ use, call }: Instance): Parameters<typeof addressOf>[0] {
  return call && use.caller ? [...pathOf(call.parent), { name: use.caller.address, key: call.key }] : [];
}

/** An expression of a called module in the root's own terms, where it only passes the call's arguments on. */
function lifted(importer: Importer, expression: Expression, use: ModuleUse): string | undefined {
  const { move, cut, imported, edits } = importer;
  const isBound = descendantsOf(expression).some(
    (each) => each.kind === "for" || (each.kind === "name" && /^(?:each|count|path|self)$/.test(each.name)),
  );
  if (isBound) return undefined;
  if (!use.caller)
    return isKnownEarly(move, cut, imported, undefined, [expression]) ? textWith(expression, edits) : undefined;
  const replacements: Edit[] = [];
  for (const named of namesIn(expression)) {
    const variable = named.kind === "variable" ? use.module.declarations.get(named.address) : undefined;
    const type = variable && attributeOf(variable.block, "type")?.value;
    const given = attributeOf(use.caller.call.block, named.name)?.value;
    // A conversion, or a default in the place of null, would change what is passed.
    const isPassedOn = variable && (!type || textOf(type) === "string") && !attributeOf(variable.block, "nullable");
    const text = isPassedOn && given ? lifted(importer, given, use.caller.use) : undefined;
    if (text === undefined) return undefined;
    replacements.push({ span: named, text });
  }
  return flattened(substituted(expression, replacements));
}

/** `"${"a-${var.x}"}-b"` as `"a-${var.x}-b"`. */
function flattened(text: string): string {
  const expression = parseSnippet(text);
  if (expression.kind !== "template") return text;
  const pieces = expression.parts.map((part) =>
    part.kind === "text" ? part.value : part.kind === "interpolation" ? { code: textOf(part.expression) } : undefined,
  );
  return pieces.every((piece) => piece !== undefined) ? joinedId(pieces) : text;
}
