/** Follows an expression that only passes a value on, through locals, inputs and outputs, to where that value is written. */
import type { Graph, Node } from "../../graph/graph";
import { namedBy } from "../../resolve/address";
import type { ModuleUse } from "../../resolve/module-use";
import type { Body, Expression } from "../../syntax/ast";
import { attributeOf, blocksOf, unwrapped } from "../../syntax/query";

export interface Origin {
  readonly use: ModuleUse;
  readonly expression: Expression;
  /** The local, variable or output that hands this expression on. Nothing for the first. */
  readonly carrier?: Node;
}

/** The expression itself, and then each one that it stands for. */
export function originsOf(graph: Graph, use: ModuleUse, expression: Expression): Origin[] {
  const origins: Origin[] = [{ use, expression: unwrapped(expression) }];
  const passed = new Set<Node | undefined>();
  for (const origin of origins) {
    const next = stepBack(graph, origin);
    if (next && !passed.has(next.carrier)) origins.push(next);
    passed.add(next?.carrier);
  }
  return origins;
}

function stepBack(graph: Graph, { use, expression }: Origin): Origin | undefined {
  const named = namedBy(expression);
  if (!named || named.steps.length !== (named.kind === "module" ? 1 : 0)) return undefined;
  const from = (holder: ModuleUse, carrier: Node | undefined, value: Expression | undefined): Origin | undefined =>
    carrier && value && { use: holder, expression: unwrapped(value), carrier };
  if (named.kind === "module") {
    const child = use.child(named.name);
    const output = child && graph.nodeAt(child, `output.${named.member}`);
    return output && from(output.use, output, attributeOf(output.declaration.block, "value")?.value);
  }
  const carrier = graph.nodeAt(use, named.address);
  if (named.kind === "local")
    return carrier && from(use, carrier, attributeOf(carrier.declaration.block, named.name)?.value);
  const caller = named.kind === "variable" ? use.caller : undefined;
  return caller && from(caller.use, carrier, attributeOf(caller.call.block, named.name)?.value);
}

/** The expressions at a path into nested blocks, `dynamic` ones included. */
export function writtenAt(body: Body, path: string): Expression[] {
  const names = path.split(".");
  const argument = names.pop() ?? "";
  const holders = names.reduce((bodies, name) => bodies.flatMap((each) => bodiesNamed(each, name)), [body]);
  return holders.flatMap((holder) => attributeOf(holder, argument)?.value ?? []);
}

function bodiesNamed(body: Body, name: string): Body[] {
  const dynamics = blocksOf(body, "dynamic").filter(({ labels }) => labels[0]?.name === name);
  return [...blocksOf(body, name), ...dynamics.flatMap(({ blocks }) => blocks)];
}
