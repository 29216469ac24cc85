/** A variable or an output, as it looks from the file that sets or reads it. */
import { posix } from "node:path";
import type { Declaration } from "../module/declaration";
import { inputsOf } from "../resolve/inputs";
import { attributeOf, nameSpanOf } from "../syntax/query";
import { contains, type Span, textOf } from "../text/span";
import { constantOf } from "../values/language/evaluate";
import { describe } from "../values/plan";
import type { Cursor } from "./cursor";
import { descriptionOf, typeWrittenFor } from "./declared";
import { type Passage, sayInline } from "./markdown";
import { calledDirOf, declarationNamed } from "./names/mentions";
import type { Project } from "./project";

/** An argument of a module call. */
export function onInput(
  project: Project,
  path: string,
  { declaration, dir, span }: Cursor,
): { span: Span; passages: Passage[] } | undefined {
  if (declaration?.kind !== "module") return undefined;
  const input = inputsOf(declaration.block).find((each) => contains(nameSpanOf(each), span));
  const module = input && project.moduleAt(dir);
  // The block of an override file may leave the source out.
  const call = module?.declarations.get(declaration.address);
  const called = module && call && calledDirOf(project, module, call);
  const variable = input && called && declarationNamed(project, { dir: called, address: `var.${input.name}` });
  return variable ? { span: nameSpanOf(input), passages: describeDeclared(project, path, variable) } : undefined;
}

export function describeDeclared(project: Project, path: string, declaration: Declaration): Passage[] {
  const { address, nameSpan } = declaration;
  const at = project.placeOf(nameSpan);
  const link = { code: posix.relative(posix.dirname(path), at.path), at };
  return [{ paragraph: sayInline("hover.declared-in", { address: { code: address }, link }) }, ...termsOf(declaration)];
}

/** The description of a variable or an output, and a variable's default and type. */
export function termsOf(declaration: Declaration): Passage[] {
  const { kind, block } = declaration;
  if (kind !== "variable" && kind !== "output") return [];
  const [description, type] = [descriptionOf(declaration), typeWrittenFor(declaration)];
  const [written, fallback] = [attributeOf(block, "type")?.value, attributeOf(block, "default")?.value];
  const isShown = fallback && !attributeOf(block, "sensitive");
  const paragraphs = [
    description && [description],
    kind === "variable" && !fallback && !block.broken && sayInline("argument.input-required", {}),
    isShown && sayInline("hover.default", { value: { code: describe(constantOf(fallback)) } }),
    type && sayInline("hover.type", { type: { code: type } }),
  ];
  const whole = written && textOf(written) !== type ? textOf(written) : undefined;
  return [
    ...paragraphs.flatMap((paragraph) => (paragraph ? { paragraph } : [])),
    ...(whole ? [{ codeBlock: whole.replace(/\r?\n(?: {1,2}|\t)?/g, "\n") }] : []),
  ];
}
