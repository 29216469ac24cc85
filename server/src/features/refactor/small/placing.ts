/** Where a new local, variable or output goes, so that it stands with its kind. */
import { posix } from "node:path";
import { commentsAbove, withComments } from "../../../edits/comments";
import { addToBlock, insertBlocksAfter, insertBlocksBefore } from "../../../edits/insert";
import { endsLine, isBlank, lineStart, nextLineStart, startsLine } from "../../../edits/whitespace";
import { extensionOf, isOverrideFile } from "../../../module/files";
import type { Module } from "../../../module/module";
import type { Attribute, Block } from "../../../syntax/ast";
import { blocksOf } from "../../../syntax/query";
import type { SourceFile } from "../../../syntax/source-file";
import type { Edit } from "../../../text/edit";
import { isJson, type Span, spanIn } from "../../../text/span";
import type { Project } from "../../project";
import type { Site } from "./sites";

/** The same text, counted from the start of its file, where the comments around it can be seen. */
export function inFile(project: Project, span: Span): Span {
  const file = project.file(span.source.path);
  return file ? spanIn(file, file.offsetOf(span.source, span.start), file.offsetOf(span.source, span.end)) : span;
}

/** Above the first local that reads it, else with the locals of the readers' file or of `locals.tf`, else in a new block. */
export function addLocal(project: Project, module: Module, readers: readonly [Site, ...Site[]], line: string): Edit[] {
  const local = readers.find(({ blocks }) => blocks[0].type === "locals");
  const above = local && lineAbove(project, local.attribute);
  if (above) return [{ span: above, text: `${line}\n` }];

  const [reader] = readers[0].blocks;
  const files = editableFilesOf(project, module);
  const own = files.find(({ path }) => path === reader.source.path)?.blocks ?? [];
  const isLocals = ({ type, broken }: Block): boolean => type === "locals" && !broken;
  const near = own.slice(0, own.indexOf(reader)).findLast(isLocals) ?? own.find(isLocals);
  const central = files.find(({ path }) => posix.basename(path) === "locals.tf")?.blocks.findLast(isLocals);
  const isShared = readers.some(({ attribute }) => attribute.source.path !== reader.source.path);
  const block = isShared ? (central ?? near) : (near ?? central);
  return block ? appendLine(project, block, line) : insertBlocksBefore(reader, [`locals {\n${line}\n}`]);
}

/** After the last block of its type in the usual file, else in the file that has the most, else in a new usual file. */
export function addBlocks(
  project: Project,
  module: Module,
  type: "variable" | "output",
  texts: readonly string[],
): Edit[] {
  const files = editableFilesOf(project, module);
  const path = posix.join(module.dir, `${type}s${extensionOf(module)}`);
  const [fullest] = files
    .filter((each) => blocksOf(each, type).length > 0)
    .sort((a, b) => blocksOf(b, type).length - blocksOf(a, type).length);
  const file = files.find((each) => each.path === path) ?? fullest ?? project.file(path);
  const last = file && blocksOf(file, type).at(-1);
  if (last) return insertBlocksAfter(last, texts);
  const source = file ?? { path, text: "" };
  const end = source.text.trimEnd().length;
  return [{ span: spanIn(source, end, source.text.length), text: `${end > 0 ? "\n\n" : ""}${texts.join("\n\n")}\n` }];
}

/** The start of the attribute's line, or of its comments. Nothing where other code shares that line. */
export function lineAbove(project: Project, attribute: Attribute): Span | undefined {
  const span = inFile(project, attribute);
  const { start } = commentsAbove(span)[0] ?? span;
  return startsLine(span.source.text, start) ? spanIn(span.source, lineStart(span.source.text, start)) : undefined;
}

function appendLine(project: Project, block: Block, line: string): Edit[] {
  const last = block.attributes.at(-1);
  const whole = last && withComments(inFile(project, last));
  if (!whole || !endsLine(whole.source.text, whole.end)) return addToBlock(block, line);
  const isTall = line.includes("\n") || whole.source.text.slice(whole.start, whole.end).includes("\n");
  const span = spanIn(whole.source, nextLineStart(whole.source.text, whole.end));
  return [{ span, text: `${isTall ? "\n" : ""}${line}\n` }];
}

function editableFilesOf(project: Project, module: Module): SourceFile[] {
  return module.files.filter(
    (file) => !isJson(spanIn(file, 0)) && !isOverrideFile(file.path) && project.isEditable(file.path),
  );
}

/** Top-level blocks, as spans of their files and in order, go with the empty lines on one side of them. */
export function blockRemovals(blocks: readonly Span[]): Edit[] {
  const runs: Span[] = [];
  for (const block of blocks) {
    const last = runs.at(-1);
    const adjoins = last?.source === block.source && isBlank(block.source.text, last.end, block.start);
    runs.push(adjoins ? spanIn(block.source, runs.pop()?.start ?? block.start, block.end) : block);
  }
  return runs.map(({ source, start, end }) => {
    const [before, after] = [source.text.slice(0, start), source.text.slice(end)];
    const code = before.trimEnd().length;
    if (after.trim() === "")
      return {
        span: spanIn(source, code > 0 ? nextLineStart(source.text, code) : start, source.text.length),
        text: "",
      };
    const hasGapAbove = code === 0 || /\n[ \t\r]*\n/.test(before.slice(code));
    const blank = (hasGapAbove ? /^\s*\n/ : /^[ \t\r]*\n/).exec(after)?.[0] ?? "";
    return { span: spanIn(source, start, end + blank.length), text: "" };
  });
}
