/** What a reference, a `count` or a `for_each` is at plan time. */

import type { Node } from "../graph/graph";
import { say } from "../messages/say";
import { type Declaration, repetitionOf } from "../module/declaration";
import type { Root } from "../rules/rule";
import type { Attribute, Expression } from "../syntax/ast";
import { attributesWithin, descendantsOf, nameSpanOf } from "../syntax/query";
import { groupedBy } from "../text/groups";
import { commonAncestorOf, nameBelow } from "../text/paths";
import { contains, type Span } from "../text/span";
import { firstUnknown } from "../values/domain/inspect";
import { describeStep, stepsOf } from "../values/domain/trail";
import { describe, type Value } from "../values/plan";
import { type Cursor, firstUseOf } from "./cursor";
import { type Inline, type Passage, sayInline } from "./markdown";
import type { Project } from "./project";

const MOST_VALUES = 4;
/** Each is a root of its own, which has to be loaded. */
const MOST_UNITS = 6;
const MOST_KEYS = 12;
const MOST_STEPS = 4;

export interface ValueHover {
  readonly span: Span;
  readonly passages: Passage[];
  /** The roots that it speaks for. */
  readonly rootDirs: readonly string[];
}

/** Nothing where the value is out of sight. */
export function valueAt(project: Project, cursor: Cursor): ValueHover | undefined {
  const { declaration, dir, span: at } = cursor;
  if (!declaration || declaration.block.broken) return undefined;
  const repetition = repetitionOf(declaration);
  const keyword = repetition && contains(nameSpanOf(repetition), at) ? repetition : undefined;
  const expression = keyword?.value ?? expressionAt(cursor, declaration);
  const root = expression && firstUseOf(project, dir)?.root;
  if (!expression || !root) return undefined;

  const valuesIn = (version: Root): Value[] =>
    nodesIn(version).flatMap((node) => version.plan.valuesOf(node, expression));
  const nodesIn = ({ graph }: Root): Node[] =>
    graph.uses.flatMap((use) => (use.module.dir === dir ? (graph.nodeAt(use, declaration.address) ?? []) : []));
  const versions = versionsOf(project, root, dir).map(([name, version]) => ({
    name,
    version,
    values: valuesIn(version),
  }));
  const span = keyword ? nameSpanOf(keyword) : expression;
  const rootDirs = [...new Set(versions.map(({ version }) => version.dir))];
  if (new Set(versions.map(({ values }) => textsOf(values).join())).size > 1)
    return { span, rootDirs, passages: byEnvironment(versions) };

  const { version, values } = versions[0] as (typeof versions)[number];
  const nodes = nodesIn(version);
  const passages = [
    ...shown(values, dependsOnDefaults(root, nodes, expression, root === version ? values : valuesIn(root))),
    ...whyUnknown(project, values),
    ...(keyword && !values.some(({ marks }) => marks) ? instances(version, nodes, keyword) : []),
  ];
  return passages.length > 0 ? { span, rootDirs, passages } : undefined;
}

/** The root's environments, or the first few units that run the module. Else the root alone. */
function versionsOf(project: Project, root: Root, dir: string): [name: string, version: Root][] {
  if (root.environments.length > 0) return root.environments.map((each) => [each.environment?.name ?? "", each]);
  const units = root.unit ? project.rootDirsReaching(dir).filter((each) => project.stacks.unitAt(each)) : [];
  const top = commonAncestorOf(units.length > 1 ? units : [root.dir]);
  const others = units.slice(0, MOST_UNITS).flatMap((each) => project.rootAt(each) ?? []);
  return (others.length > 0 ? others : [root]).map((each) => [nameBelow(top, each.dir), each]);
}

function byEnvironment(versions: readonly { name: string; values: readonly Value[] }[]): Passage[] {
  const lines = [...groupedBy(versions, ({ values }) => textsOf(values).slice(0, MOST_VALUES).join("\n"))].flatMap(
    ([text, alike]) => [
      `# ${alike.map(({ name }) => name.replace(/\s+/g, " ")).join(", ")}`,
      text || say("hover.no-instances"),
    ],
  );
  return [{ paragraph: sayInline("hover.values.by-environment", {}) }, { codeBlock: lines.join("\n") }];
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
