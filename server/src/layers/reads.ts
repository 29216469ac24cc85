/** Which managed resources read which, through locals, data sources and modules. `depends_on` is no read. */

import type { Edge, Node } from "../graph/graph";
import { walk } from "../graph/paths";
import { query } from "../query/query";
import { iteratorOf } from "../resolve/references";
import type { Attribute, Body, Expression, Step } from "../syntax/ast";
import { attributeOf, attributesWithin, descendantsOf } from "../syntax/query";
import { textOf } from "../text/span";

export interface Read {
  /** The argument, after the nested blocks around it. */
  readonly path: readonly string[];
  /** Where the reference is written, which may be a `for_each`. */
  readonly attribute: Attribute | undefined;
  /** A managed resource, or the end of a call whose module is out of sight. */
  readonly source: Node;
  /** The local, variable, output or data source that the argument names, if it does not name the source itself. */
  readonly through: Node | undefined;
}

function carriesValue({ kind, to }: Edge): boolean {
  return kind === "reference" || (kind === "module-end" && to.kind === "output");
}

function isResourceOrUnseenCall({ kind, opaque }: Node): boolean {
  return kind === "resource" || opaque;
}

function mentionsEach({ value }: Attribute): boolean {
  return descendantsOf(value).some((each) => each.kind === "name" && each.name === "each");
}

/**
 * A module argument that uses `each` also reads what the call's `for_each` reads, although the graph has no such
 * edge.
 */
function repeatsInto({ from, to }: Edge): boolean {
  if (from.kind !== "variable" || to.kind !== "module-start") return false;
  const input = attributeOf(to.declaration.block, from.declaration.name);
  return input !== undefined && mentionsEach(input);
}

const follows = (edge: Edge): boolean => carriesValue(edge) || repeatsInto(edge);
const sourcesBehind = query((node: Node): Node[] =>
  isResourceOrUnseenCall(node)
    ? [node]
    : [...walk(node, "waitsFor", follows, (each) => !isResourceOrUnseenCall(each)).keys()].filter(
        isResourceOrUnseenCall,
      ),
);

/** In the order of the text. What `for_each` reads also counts for the arguments that take `each`. */
export const readsOf = query((node: Node): readonly Read[] => {
  const reads = node.waitsFor.filter(carriesValue).flatMap(({ to, reference }) =>
    sourcesBehind(to)
      .filter((source) => source !== node)
      .map((source) => ({
        path: reference?.path ?? [],
        attribute: reference?.attribute,
        source,
        through: to === source ? undefined : to,
      })),
  );
  const repeated = reads.filter(({ path }) => path[0] === "for_each");
  const users = repeated.length > 0 ? argumentsUsingEach(node.declaration.block) : [];
  const iterated = reads.filter(({ path }) => path.length > 1 && path.at(-1) === "for_each");
  return [
    ...users.flatMap((name) => repeated.map((read) => ({ ...read, path: [name] }))),
    ...reads,
    ...(iterated.length > 0 ? readsOfIterators(node.declaration.block, iterated) : []),
  ];
});

/** What the `for_each` of a `dynamic` block reads also counts for the arguments that take its iterator's value. */
function readsOfIterators(block: Body, iterated: readonly Read[]): Read[] {
  const within = (body: Body, outer: readonly string[], bound: ReadonlyMap<string, readonly Read[]>): Read[] => [
    ...body.attributes.flatMap(({ name, value }) =>
      [...new Set(descendantsOf(value).flatMap(holderOfValue))]
        .flatMap((iterator) => bound.get(iterator) ?? [])
        .map((read) => ({ ...read, path: [...outer, name] })),
    ),
    ...body.blocks.flatMap((nested) => {
      if (nested.type !== "dynamic") return within(nested, [...outer, nested.type], bound);
      const path = [...outer, nested.labels[0]?.name ?? nested.type];
      const collection = attributeOf(nested, "for_each");
      const own = iterated.filter(({ attribute }) => attribute === collection);
      const inner = new Map(bound).set(iteratorOf(nested), own);
      return nested.blocks.flatMap((content) => within(content, path, inner));
    }),
  ];
  return within(block, [], new Map());
}

/** The `rule` of `rule.value`. */
function holderOfValue(expression: Expression): string[] {
  if (expression.kind !== "access" || expression.base.kind !== "name") return [];
  return attributeIn(expression.steps) === "value" ? [expression.base.name] : [];
}

function argumentsUsingEach({ attributes, blocks }: Body): string[] {
  return [
    ...attributes.filter(mentionsEach).map(({ name }) => name),
    ...blocks
      .filter((block) => attributesWithin(block).some(mentionsEach))
      .map(({ type, labels }) => (type === "dynamic" ? (labels[0]?.name ?? type) : type)),
  ];
}

/** The reads at or below a path. One above it counts too, since in JSON a nested block looks like one argument. */
export function readsAt(node: Node, path: string): Read[] {
  const names = path.split(".");
  return readsOf(node).filter((read) => names.every((name, depth) => (read.path[depth] ?? name) === name));
}

/** The resources and calls out of sight that read an attribute of a resource, or any if it is empty. */
export function readersOf(node: Node, attribute: string): Node[] {
  const readers = node.awaitedBy.filter(carriesValue).flatMap((edge) => {
    const named = attributeIn(edge.reference?.steps ?? []);
    if (attribute && named !== undefined && named !== attribute) return [];
    const onward = isResourceOrUnseenCall(edge.from)
      ? []
      : walk(edge.from, "awaitedBy", follows, (each) => !isResourceOrUnseenCall(each)).values();
    const edges = [edge, ...onward];
    const ends = edges.map(({ from }) => from).filter(isResourceOrUnseenCall);
    if (!attribute || named !== undefined) return ends;
    // The whole resource is passed on, so the attribute has to be picked somewhere on the way.
    const isPicked = edges.some(
      ({ from, reference }) =>
        textOf(from.declaration.block).includes(attribute) ||
        (reference && textOf(reference.attribute).includes(attribute)),
    );
    return isPicked ? ends : ends.filter(({ opaque }) => opaque);
  });
  return [...new Set(readers)].filter((reader) => reader !== node);
}

function attributeIn(steps: readonly Step[]): string | undefined {
  const step = steps.find(({ kind }) => kind !== "index");
  return step?.kind === "splat" ? attributeIn(step.steps) : step?.kind === "attribute" ? step.name : undefined;
}
