/** What a reference, a `count` or a `for_each` is at plan time. */

import type { Node } from "../graph/graph";
import { say } from "../messages/say";
import { type Declaration, repetitionOf } from "../module/declaration";
import type { Root } from "../rules/rule";
import type { Attribute, Expression } from "../syntax/ast";
import { attributesWithin, descendantsOf, nameSpanOf } from "../syntax/query";
import { contains, type Span } from "../text/span";
import { firstUnknown } from "../values/domain/inspect";
import { describeStep, stepsOf } from "../values/domain/trail";
import { describe, type Value } from "../values/plan";
import { type Cursor, firstUseOf } from "./cursor";
import { type Inline, type Passage, sayInline } from "./markdown";
import type { Project } from "./project";

const MOST_VALUES = 4;
const MOST_KEYS = 12;
const MOST_STEPS = 4;

/** Nothing where the value is out of sight. */
export function valueAt(project: Project, cursor: Cursor): { span: Span; passages: Passage[] } | undefined {
  const { declaration, dir, span: at } = cursor;
  if (!declaration || declaration.block.broken) return undefined;
  const repetition = repetitionOf(declaration);
  const keyword = repetition && contains(nameSpanOf(repetition), at) ? repetition : undefined;
  const expression = keyword?.value ?? expressionAt(cursor, declaration);
  const root = expression && firstUseOf(project, dir)?.root;
  if (!expression || !root) return undefined;

  const uses = root.graph.uses.filter(({ module }) => module.dir === dir);
  const nodes = uses.flatMap((use) => root.graph.nodeAt(use, declaration.address) ?? []);
  const values = nodes.flatMap((node) => root.plan.valuesOf(node, expression));
  const passages = [
    ...shown(values, dependsOnDefaults(root, nodes, expression, values)),
    ...whyUnknown(project, values),
    ...(keyword && !values.some(({ marks }) => marks) ? instances(root, nodes, keyword) : []),
  ];
  return passages.length > 0 ? { span: keyword ? nameSpanOf(keyword) : expression, passages } : undefined;
}

/** A reference to a value, or a use of `each` or `count`. A whole resource or module has too much to show. */
function expressionAt({ reference, span }: Cursor, { block }: Declaration): Expression | undefined {
  const attribute = attributesWithin(block).find(({ value }) => contains(value, span));
  const own = (attribute ? descendantsOf(attribute.value) : []).findLast(
    (each) =>
      each.kind === "access" &&
      each.base.kind === "name" &&
      /^(?:each|count)$/.test(each.base.name) &&
      contains(each, span),
  );
  if (own && !(reference && contains(own, reference))) return own;
  if (!reference || reference.entry) return undefined;
  const isWhole = reference.steps.every(({ kind }) => kind === "index");
  return isWhole && reference.kind !== "variable" && reference.kind !== "local" ? undefined : reference.access;
}

function dependsOnDefaults(
  { plan }: Root,
  nodes: readonly Node[],
  expression: Expression,
  values: readonly Value[],
): boolean {
  const without = nodes.flatMap((node) => plan.withoutDefaults().valuesOf(node, expression));
  return textsOf(without).join() !== textsOf(values).join();
}

function textsOf(values: readonly Value[]): string[] {
  return [...new Set(values.slice(0, 200).map(describe))];
}

function shown(values: readonly Value[], byDefault: boolean): Passage[] {
  if (values.every(({ kind, marks }) => kind === "unseen" && !marks)) return [];
  const texts = textsOf(values);
  const heading = `hover.${texts.length > 1 ? "values" : "value"}.${byDefault ? "with-defaults" : "at-plan"}` as const;
  const more = texts.length > MOST_VALUES ? [say("value.more", { count: texts.length - MOST_VALUES })] : [];
  return [{ paragraph: sayInline(heading, {}) }, { codeBlock: [...texts.slice(0, MOST_VALUES), ...more].join("\n") }];
}

function whyUnknown(project: Project, values: readonly Value[]): Passage[] {
  const open = firstUnknown(values.filter(({ marks }) => !marks));
  const steps = open ? stepsOf(open.trail).filter(({ role }) => role !== "hop") : [];
  const list = steps.slice(-MOST_STEPS).map((step): Inline[] => {
    const at = project.placeOf(step.span);
    return [`${describeStep(step)} `, { code: `${at.path.split("/").at(-1)}:${at.range.start.line + 1}`, at }];
  });
  return list.length > 0 ? [{ list }] : [];
}

function instances({ plan }: Root, nodes: readonly Node[], { name }: Attribute): Passage[] {
  const perUse = nodes.map((node) => plan.instancesOf(node).keys);
  if (!perUse.every((keys) => keys !== undefined)) return [];
  const keys = [...new Set(perUse.flat())];
  if (keys.length === 0) return [{ paragraph: [say("hover.no-instances")] }];
  const written = keys.slice(0, MOST_KEYS).flatMap((key) => [" ", { code: `[${JSON.stringify(key)}]` }]);
  const title = say(name === "count" ? "hover.indexes" : "hover.instance-keys", { count: keys.length });
  return [{ paragraph: [title, ...written, keys.length > MOST_KEYS ? " …" : ""] }];
}
