/**
 * Breaks a cycle between modules. Where an output only repeats an input, the caller can pass that value to both
 * modules.
 */
import { commentsIn } from "../../edits/comments";
import { insertBlocksBefore } from "../../edits/insert";
import { freeName } from "../../edits/names";
import type { Edge, Node } from "../../graph/graph";
import { nameOf } from "../../graph/reasons";
import { listed } from "../../messages/listed";
import { type Message, say } from "../../messages/say";
import { type Declaration, repetitionOf } from "../../module/declaration";
import { isComplete, type Module } from "../../module/module";
import { namedBy } from "../../resolve/address";
import type { ModuleUse } from "../../resolve/module-use";
import type { Attribute, Expression } from "../../syntax/ast";
import { attributeOf, descendantsOf, literalOf, unwrapped } from "../../syntax/query";
import type { Edit } from "../../text/edit";
import { groupedBy } from "../../text/groups";
import { isJson, spanIn, textOf } from "../../text/span";
import { titledFor } from "../fix-title";
import type { Fix, Root } from "../rule";

const MOST_SHARED = 24;
const MOST_HOPS = 8;

interface SharedInput {
  /** From the reader to the output. */
  readonly edge: Edge;
  readonly caller: ModuleUse;
  readonly call: Declaration;
  readonly input: Attribute;
}

export function sharedValueFix({ graph }: Root, cycleEdges: readonly Edge[]): Fix | undefined {
  const inCycle = new Set(cycleEdges.flatMap(({ from, reference }) => (reference ? from : [])));
  const all = cycleEdges.flatMap((edge): SharedInput[] => {
    const { to, reference } = edge;
    if (to.kind !== "output" || edge.kind !== "reference" || !reference || !to.use.caller) return [];
    const { use: caller, call } = to.use.caller;
    const name = inputBehind(to.use.module, attributeOf(to.declaration.block, "value")?.value, MOST_HOPS);
    const input = name === undefined ? undefined : attributeOf(call.block, name);
    const variable = graph.nodeAt(to.use, `var.${name}`);
    const canEdit = !caller.downloaded && isComplete(caller.module) && !isJson(reference) && !isJson(call.block);
    if (!input || !variable || inCycle.has(variable) || !canEdit || call.overrides.length > 0) return [];
    return repetitionOf(call) || !canMoveToLocal(input) || fillsIn(variable.declaration, input)
      ? []
      : [{ edge, caller, call, input }];
  });
  const breaks = (inputs: readonly SharedInput[]): boolean =>
    !hasLoop(cycleEdges.filter((edge) => !inputs.some((shared) => shared.edge === edge)));
  if (all.length === 0 || all.length > MOST_SHARED || !breaks(all)) return undefined;
  const inputs = all.reduceRight((kept, shared) => {
    const others = kept.filter((each) => each !== shared);
    return breaks(others) ? others : kept;
  }, all);

  const names = [...new Set(inputs.map(({ edge, caller }) => nameOf(edge.to, caller)))];
  const outputs = listed(names);
  return {
    ...titledFor(names.join(), "fix.share-value", { outputs }),
    review: say("cycle.review-shared-value", { outputs }),
    edits: () => editsFor(inputs),
  };
}

/** The variable that an expression only repeats, through locals and through the arguments of resources. */
function inputBehind(module: Module, expression: Expression | undefined, hops: number): string | undefined {
  const named = expression && hops > 0 ? namedBy(unwrapped(expression)) : undefined;
  const declaration = named && module.declarations.get(named.address);
  if (!named || !declaration || repetitionOf(declaration)) return undefined;
  const { kind, block } = declaration;
  if (named.steps.length !== (kind === "resource" ? 1 : 0)) return undefined;
  if (kind === "variable") return named.name;
  const argument = kind === "local" ? named.name : kind === "resource" ? named.member : undefined;
  return argument === undefined ? undefined : inputBehind(module, attributeOf(block, argument)?.value, hops - 1);
}

/**
 * Not a value with a comment, nor one that may be `null`: the provider or the variable's default would then pick the
 * real value.
 */
function canMoveToLocal({ value }: Attribute): boolean {
  return (
    commentsIn(value).length === 0 &&
    !descendantsOf(value).some((each) => each.kind === "literal" && each.value === null)
  );
}

/** The variable may add to what it is given: optional attributes, or its default in place of `null`. */
function fillsIn({ block }: Declaration, { value }: Attribute): boolean {
  const type = attributeOf(block, "type")?.value;
  const replacesNull = literalOf(attributeOf(block, "nullable")?.value) === false && !!attributeOf(block, "default");
  const isWrittenOut = ["literal", "template", "tuple", "object"].includes(value.kind);
  return (
    (replacesNull && !isWrittenOut) ||
    (type !== undefined && descendantsOf(type).some((each) => each.kind === "call" && each.name === "optional"))
  );
}

function hasLoop(edges: readonly Edge[]): boolean {
  const waits = new Map([...groupedBy(edges, ({ from }) => from)].map(([node, own]) => [node, own.length]));
  const arriving = groupedBy(edges, ({ to }) => to);
  const free = [...arriving.keys()].filter((node) => !waits.has(node));
  for (const node of free) {
    for (const { from } of arriving.get(node) ?? []) {
      waits.set(from, (waits.get(from) ?? 0) - 1);
      if (waits.get(from) === 0) free.push(from);
    }
  }
  return [...waits.values()].some((count) => count > 0);
}

function editsFor(inputs: readonly SharedInput[]): Edit[] {
  const added = new Set<string>();
  return [...groupedBy(inputs, ({ input }) => input)].flatMap(([input, own]): Edit[] => {
    const [{ caller, call }] = own as [SharedInput];
    const held = namedBy(input.value);
    const isHeld = held?.kind === "local" || held?.kind === "variable";
    const name = freeName(
      `${call.name}_${input.name}`,
      (each) => added.has(each) || caller.module.declarations.has(`local.${each}`),
    );
    added.add(name);
    const text = isHeld ? textOf(input.value) : `local.${name}`;
    const reads = own.flatMap(({ edge: { reference } }) =>
      reference ? { span: spanIn(reference.source, reference.start, reference.steps[0]?.end), text } : [],
    );
    const local = `locals {\n${name} = ${textOf(input.value)}\n}`;
    return isHeld ? reads : [...insertBlocksBefore(call.block, [local]), { span: input.value, text }, ...reads];
  });
}

/** Advice for a loop through the outputs of two calls, where each output reads a resource. */
export function resourceToMoveUp(loop: readonly Edge[]): Message | undefined {
  const reads = loop.filter(({ from, to }) => from.kind === "output" && to.kind === "resource");
  const [first] = reads;
  const caller = first?.from.use.caller;
  const other = reads.find(({ from }) => from.use !== first?.from.use)?.from.use.caller;
  if (!first || !caller || !other || loop.some(({ kind }) => kind !== "reference")) return undefined;
  const name = (node: Node): string => nameOf(node, caller.use);
  return say("cycle.move-resource-up", {
    output: name(first.from),
    resource: name(first.to),
    call: other.call.address,
  });
}
