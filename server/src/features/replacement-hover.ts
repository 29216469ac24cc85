/** What editing an argument does to a resource that is deployed. It needs no base. */
import { schemaFor } from "../catalog/providers";
import { type Answer, forcesReplacement, holdsData } from "../catalog/replacement";
import type { BlockSchema } from "../catalog/schemas";
import { ignoredIn } from "../changes/lifecycle";
import { say } from "../messages/say";
import type { Block } from "../syntax/ast";
import { nameSpanOf } from "../syntax/query";
import { contains, type Span } from "../text/span";
import { typeMadeBy } from "../values/walk/nested-blocks";
import type { Cursor } from "./cursor";
import { type Passage, sayInline } from "./markdown";
import type { Project } from "./project";

interface Member {
  readonly span: Span;
  readonly path: readonly string[];
  readonly kind: "argument" | "block";
}

/** For a change to any other value. For a nested block, for adding or removing one. */
export function replacesOnEdit(type: string, path: readonly string[]): Answer {
  return forcesReplacement(type, path, { unknown: true });
}

/** Nothing for what updates in place, or is not in a bundled schema. */
export function onReplacingArgument(
  project: Project,
  { declaration, dir, span }: Cursor,
): { span: Span; passages: Passage[] } | undefined {
  if (declaration?.kind !== "resource") return undefined;
  const module = project.moduleAt(dir);
  const schema = module && schemaFor(module, declaration);
  const member = schema && memberAt(declaration.block, schema, span);
  if (!member) return undefined;
  const { type, address } = declaration;
  const { path, kind } = member;
  const answer = replacesOnEdit(type, path);
  if (answer === "no") return undefined;
  const [top = "", ...inner] = path;
  const isIgnored = ignoredIn(declaration, top).some((steps) =>
    steps.filter((step) => typeof step === "string").every((name, depth) => name === inner[depth]),
  );
  const values = { name: path.join("."), address };
  const paragraph = isIgnored
    ? sayInline("hover.replaces.ignored", values)
    : [
        ...sayInline(`hover.replaces.${kind}.${answer}`, values),
        ...(holdsData(type) ? [" ", say("hover.replaces.data")] : []),
      ];
  return { span: member.span, passages: [{ paragraph }] };
}

/** The argument whose name, or the nested block whose header, is at a place. */
function memberAt(block: Block, schema: BlockSchema, at: Span, path: readonly string[] = []): Member | undefined {
  const attribute = block.attributes.find((each) => contains(nameSpanOf(each), at));
  if (attribute && schema.attributes.has(attribute.name))
    return { span: nameSpanOf(attribute), path: [...path, attribute.name], kind: "argument" };
  const nested = block.blocks.find((each) => contains(each, at));
  const inner = nested && schema.blocks.get(typeMadeBy(nested))?.block;
  if (!nested || !inner) return undefined;
  const own = [...path, typeMadeBy(nested)];
  if (contains(nested.header, at)) return { span: nested.header, path: own, kind: "block" };
  const body = nested.type === "dynamic" ? nested.blocks.find(({ type }) => type === "content") : nested;
  return body && memberAt(body, inner, at, own);
}
