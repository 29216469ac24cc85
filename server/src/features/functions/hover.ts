import { attributesWithin, descendantsOf } from "../../syntax/query";
import { contains, isJson, type Span, spanIn } from "../../text/span";
import type { Cursor } from "../cursor";
import type { Passage } from "../markdown";
import type { Project } from "../project";
import { functionNamed } from "./signatures";

/** On the name of a call. */
export function onFunction(
  project: Project,
  { block, declaration, span }: Cursor,
): { span: Span; passages: Passage[] } | undefined {
  const { path } = span.source;
  // The blocks of a test and of Terragrunt's files are no part of a module.
  const holder = path.endsWith(".hcl") ? project.file(path) : (declaration?.block ?? block);
  const value = holder && attributesWithin(holder).find((each) => contains(each.value, span))?.value;
  for (const each of value && !isJson(value) ? descendantsOf(value) : []) {
    if (each.kind !== "call") continue;
    const name = spanIn(each.source, each.start, each.start + each.name.length);
    const signature = contains(name, span) ? functionNamed(each.name, path) : undefined;
    if (signature)
      return { span: name, passages: [{ codeBlock: signature.label }, { paragraph: [signature.summary] }] };
  }
  return undefined;
}
