/** What is said of deleted text stands where that text was. */
import { diffLines } from "diff";
import type { Module } from "../module/module";
import type { ModuleUse } from "../resolve/module-use";
import type { Report } from "../rules/rule";
import type { SourceFile } from "../syntax/source-file";
import { byIdentity } from "../text/memo";
import { type Span, spanIn } from "../text/span";
import type { LoadedRoot } from "./root";

const MAX_EDITED_LINES = 2000;

/** A span and a use of the base become those of the present. In a module that is no longer called, it is the call that went. */
export function whereItWas(root: LoadedRoot, at: Pick<Report, "span" | "use">): Pick<Report, "span" | "use"> {
  let { span, use } = at;
  const inPresent = ({ prefix, module }: ModuleUse): ModuleUse | undefined =>
    root.graph.uses.find((each) => each.prefix === prefix && each.module.dir === module.dir);
  for (; use.caller && !inPresent(use); use = use.caller.use) span = use.caller.call.block.header;
  use = inPresent(use) ?? root.graph.root;
  return { use, span: root.scope.inPresent(span) ?? startOf(use.module) ?? span };
}

/** The place for what has no other in a module. */
export function startOf({ files }: Module): Span | undefined {
  const file = files.find(({ path }) => path.endsWith("/main.tf")) ?? files[0];
  return file && lineOf(file, 0);
}

/** The line that now stands where a line of the base did. */
export function lineWhere(before: SourceFile, after: SourceFile, line: number): Span {
  const stretch = stretchesOf(after)(before).findLast(({ from }) => from <= line);
  const moved = stretch ? stretch.to + Math.min(line - stretch.from, stretch.length) : line;
  const last = after.lines.positionAt(after.text.trimEnd().length).line;
  return lineOf(after, Math.min(moved, last));
}

function lineOf(file: SourceFile, line: number): Span {
  const start = file.lines.offsetAt({ line, character: 0 });
  return spanIn(file, start, start + file.lines.lineText(line).length);
}

/** The runs of lines that both versions have. */
const stretchesOf = byIdentity((after: SourceFile) =>
  byIdentity((before: SourceFile) => {
    const stretches = [{ from: 0, to: 0, length: 0 }];
    let [from, to] = [0, 0];
    const options = { maxEditLength: MAX_EDITED_LINES, stripTrailingCr: true };
    for (const { count, added, removed } of diffLines(before.text, after.text, options) ?? []) {
      if (!added && !removed) stretches.push({ from, to, length: count });
      if (!added) from += count;
      if (!removed) to += count;
    }
    return stretches;
  }),
);
