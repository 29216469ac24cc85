import { posix } from "node:path";
import { say } from "../messages/say";
import { isConfigurationFile, isTestFile, isVarFile } from "../module/files";
import type { Block } from "../syntax/ast";
import { attributeOf, blocksOf, literalOf } from "../syntax/query";
import type { Position, Range } from "../text/lines";
import { contains, type Span, textOf } from "../text/span";
import { onArgument } from "./argument-hover";
import { type Cursor, cursorAt, firstUseOf, nodeNamedBy } from "./cursor";
import { describeNode } from "./describe-node";
import { onFunction } from "./functions/hover";
import { describeDeclared, onInput, termsOf } from "./input-hover";
import { type Passage, sayInline } from "./markdown";
import { stackMentionsIn } from "./names/across-stacks";
import { declarationNamed, mentionsIn } from "./names/mentions";
import type { Project } from "./project";
import { aboutShownRoots } from "./shown-roots";
import { valueAt } from "./value-hover";

export interface Hover {
  readonly range: Range;
  readonly passages: readonly Passage[];
}

interface Found {
  readonly span: Span;
  readonly passages: readonly Passage[];
  /** The roots that it speaks for, where others may differ. */
  readonly rootDirs?: readonly string[];
}

/** Without `servesLanguage`, what any Terraform extension says of functions and arguments is left out. */
export function hoverAt(project: Project, path: string, position: Position, servesLanguage = true): Hover | undefined {
  const cursor = cursorAt(project, path, position);
  const called = servesLanguage ? cursor && onFunction(project, cursor) : undefined;
  if (called) return { range: project.placeOf(called.span).range, passages: called.passages };
  const found: Found | undefined =
    cursor &&
    (onNameFromElsewhere(project, path, cursor) ??
      onRemoved(cursor) ??
      onNode(project, cursor, servesLanguage) ??
      onArgument(project, cursor, servesLanguage) ??
      (servesLanguage ? onInput(project, path, cursor) : undefined));
  const value = cursor && valueAt(project, cursor);
  const span = (value ?? found)?.span;
  if (!cursor || !span) return undefined;
  const [ofValue = [], ofRest = []] = [value, found].map((each) =>
    each?.rootDirs ? aboutShownRoots(project, cursor.dir, each.rootDirs) : [],
  );
  const passages = [
    ...ofValue,
    ...(value?.passages ?? []),
    ...(ofValue.length > 0 ? [] : ofRest),
    ...(found?.passages ?? []),
  ];
  return { range: project.placeOf(span).range, passages };
}

/** A name in a variable file or a test, an input of a unit, or an output of another stack. */
function onNameFromElsewhere(project: Project, path: string, { span, reference }: Cursor): Found | undefined {
  const file =
    isConfigurationFile(posix.basename(path)) && !(reference && span.start > reference.end)
      ? undefined
      : project.file(path);
  const mentions = !file
    ? []
    : isVarFile(path) || isTestFile(path)
      ? mentionsIn(project, file)
      : stackMentionsIn(project, file);
  const mention = mentions.find((each) => contains(each.span, span));
  const declaration = mention && declarationNamed(project, mention);
  if (!mention || !declaration) return undefined;
  return { span: mention.span, passages: describeDeclared(project, path, declaration) };
}

function onNode(project: Project, cursor: Cursor, servesLanguage: boolean): Found | undefined {
  const { declaration, reference, span } = cursor;
  const header = declaration && contains(declaration.block.header, span) ? declaration.block.header : undefined;
  const marked = reference?.access ?? header;
  const found = marked && firstUseOf(project, cursor.dir);
  if (!found) return undefined;
  const { root, use } = found;
  const node = reference ? nodeNamedBy(root, use, reference, span) : root.graph.nodeAt(use, declaration?.address ?? "");
  if (!node) return undefined;
  const declared = reference && servesLanguage ? termsOf(node.declaration) : [];
  const passages = describeNode(project, root, node, node.use === use ? "module" : "use", declared);
  return { span: marked, passages, rootDirs: [root.dir] };
}

function onRemoved({ block, span }: Cursor): Found | undefined {
  const from = block?.type === "removed" && !block.broken ? attributeOf(block, "from") : undefined;
  const marked = block && from && [block.header, from].find((each) => contains(each, span));
  return marked && { span: marked, passages: describeRemoved(block, textOf(from.value)) };
}

export function describeRemoved(block: Block, address: string): Passage[] {
  const destroy = blocksOf(block, "lifecycle").map((lifecycle) => attributeOf(lifecycle, "destroy"))[0];
  if (destroy && String(literalOf(destroy.value)) === "false")
    return [
      { paragraph: sayInline("hover.removed.kept", { address }) },
      { paragraph: [say("hover.removed.kept-effect")] },
    ];
  return [
    { paragraph: sayInline("hover.removed.destroyed", { address }) },
    { paragraph: sayInline("hover.removed.how-to-keep", { block: { code: "lifecycle { destroy = false }" } }) },
  ];
}
