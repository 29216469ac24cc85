import { posix } from "node:path";
import { isVarFile } from "../../module/files";
import type { Body } from "../../syntax/ast";
import type { SourceFile } from "../../syntax/source-file";
import type { Position, Range } from "../../text/lines";
import { firstUseOf } from "../cursor";
import { calledDirOf } from "../names/mentions";
import { ownerOfVarFile } from "../names/var-files";
import type { Project } from "../project";
import { type Context, contextAtEnd } from "./context";
import { inputsTo, itemsIn, labelsFor } from "./items";
import { constantsFor, expressionsFor } from "./references";
import { inTerragruntFile, outputsAfter } from "./stacks";
import { keyword, RANK, type Suggestion } from "./suggestion";

export interface Completion {
  /** The text that a suggestion replaces. */
  readonly range: Range;
  readonly suggestions: readonly Suggestion[];
}

export function completionAt(project: Project, path: string, position: Position): Completion | undefined {
  const file = path.endsWith(".json") ? undefined : project.file(path);
  if (!file) return undefined;
  const offset = file.lines.offsetAt(position);
  const start = file.pieces.findLast((piece) => piece.offset < offset)?.offset ?? 0;
  const context = contextAtEnd(file.text.slice(0, offset), start);
  if (!context) return undefined;
  const range = file.lines.rangeOf(offset - context.typed.length, offset);
  // A word that is already complete comes first, so that Enter does not replace it with another suggestion.
  const suggestions = suggestionsFor(project, file, context).map(
    (each): Suggestion =>
      each.label === context.typed && each.kind !== "function" ? { ...each, rank: RANK.alreadyTyped } : each,
  );
  if (context.kind !== "item") return { range, suggestions };

  const isSet = new Set(bodyAt(file, context.offset)?.attributes.map(({ name }) => name));
  // In a line that is already written, only the name is replaced.
  const isLineEmpty = /^[\w-]*\s*(?:\}|#.*)?$/.test(file.lines.lineText(position.line).slice(position.character));
  return {
    range,
    suggestions: suggestions
      .filter(({ label }) => !isSet.has(label))
      .map(({ snippet, ...rest }) => (snippet && isLineEmpty ? { ...rest, snippet } : rest)),
  };
}

function suggestionsFor(project: Project, { path }: SourceFile, context: Context): Suggestion[] {
  const dir = posix.dirname(path);
  const { blocks } = context;
  if (path.endsWith(".hcl")) return inTerragruntFile(project, path, context);
  if (context.kind === "keyword") return context.words.map(keyword);
  if (isVarFile(path) && context.kind === "expression") return constantsFor(context);
  if (isVarFile(path))
    return context.kind === "item" ? inputsTo(project.moduleAt(ownerOfVarFile(project, path) ?? dir)) : [];
  if (context.kind === "label") return labelsFor(context.header, blocks, project.moduleAt(dir));
  if (context.kind === "expression") {
    const found = firstUseOf(project, dir);
    return found
      ? (outputsAfter(project, context, found.root, found.use) ?? expressionsFor(context, found.root, found.use))
      : [];
  }
  const module = blocks.length === 1 && blocks[0]?.type === "module" ? project.moduleAt(dir) : undefined;
  const call = module?.declarations.get(`module.${blocks[0]?.labels[0]}`);
  const called = module && call && calledDirOf(project, module, call);
  return [...(called ? inputsTo(project.moduleAt(called)) : []), ...itemsIn(blocks, project.moduleAt(dir))];
}

function bodyAt(file: SourceFile, bodyStart: number): Body | undefined {
  if (bodyStart === 0) return file;
  const blocks = [...file.blocks];
  for (const block of blocks) {
    const inFile = (at: number): number => file.offsetOf(block.source, at);
    if (inFile(block.bodyStart) === bodyStart) return block;
    if (inFile(block.start) < bodyStart && bodyStart <= inFile(block.end)) blocks.push(...block.blocks);
  }
  return undefined;
}
