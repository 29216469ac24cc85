/** Links on module sources, and on the paths that `file()` and similar functions read. */
import { posix } from "node:path";
import type { Declaration } from "../module/declaration";
import { declarationsOf } from "../module/declare";
import type { Expression } from "../syntax/ast";
import { attributeOf, attributesWithin, descendantsOf, stringOf } from "../syntax/query";
import type { Range } from "../text/lines";
import { resolveFrom } from "../text/paths";
import { spanIn, textOf } from "../text/span";
import { calledDirOf } from "./names/mentions";
import type { Project } from "./project";

const READS_A_FILE = /^(?:templatefile|file(?:exists|base64|md5|sha\d+|base64sha\d+)?)$/;

export function linksIn(project: Project, path: string): { range: Range; target: string }[] {
  const file = project.file(path);
  if (!file) return [];
  const dir = posix.dirname(path);
  const linked = (string: Expression | undefined, target: string | undefined): { range: Range; target: string }[] =>
    string && target
      ? [{ range: project.placeOf(spanIn(string.source, string.start + 1, string.end - 1)).range, target }]
      : [];
  const calls = file.blocks.filter(({ type }) => type === "module").flatMap(declarationsOf);
  const paths = attributesWithin(file)
    .flatMap(({ value }) => descendantsOf(value))
    .flatMap((each) => (each.kind === "call" && READS_A_FILE.test(each.name) ? each.arguments.slice(0, 1) : []));
  return [
    ...calls.flatMap((call) => linked(attributeOf(call.block, "source")?.value, entryFileOf(project, dir, call))),
    ...paths.flatMap((written) => linked(written, fileNamedBy(project, dir, written))),
  ];
}

/** The file of a called module that a reader would open first. */
export function entryFileOf(project: Project, callerDir: string, call: Declaration): string | undefined {
  const caller = project.moduleAt(callerDir);
  const dir = caller && calledDirOf(project, caller, call);
  const paths = dir === undefined ? [] : project.pathsIn(dir);
  return paths.find((path) => posix.basename(path).startsWith("main.")) ?? paths[0];
}

function fileNamedBy(project: Project, dir: string, written: Expression): string | undefined {
  const [first, second, third] = written.kind === "template" ? written.parts : [];
  const base = first?.kind === "interpolation" ? textOf(first.expression) : undefined;
  const path = stringOf(written) ?? (second?.kind === "text" && !third ? `.${second.value}` : undefined);
  // Anything but `path.module` counts from the root.
  const isFromHere =
    base === "path.module" ||
    ((written.kind === "literal" || base === "path.root") && project.callersOf(dir).length === 0);
  return path && isFromHere ? project.realPath(resolveFrom(dir, path)) : undefined;
}
