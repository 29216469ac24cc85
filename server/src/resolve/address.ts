/** What the static start of an expression names: the steps before the first computed index or splat. */
import type { DeclarationKind } from "../module/declaration";
import type { Access, Expression, Step } from "../syntax/ast";
import { literalOf } from "../syntax/query";
import { type Span, spanIn } from "../text/span";

export type InstanceKey = string | number;

/** Its span runs to the end of the name, as in `aws_subnet.private`. */
export interface Named extends Span {
  readonly kind: DeclarationKind;
  /** As `Declaration.address` has it. */
  readonly address: string;
  readonly name: string;
  readonly nameSpan: Span;
  /** The whole expression, with its keys and attributes. */
  readonly access: Access;
  /** The steps after the name. */
  readonly steps: readonly Step[];
  /** A literal key right after the name. */
  readonly key: InstanceKey | undefined;
  /** The attribute, or a module's output, right after the name or its literal key. */
  readonly member: string | undefined;
}

const NOT_DECLARED = new Set(["count", "each", "self", "path", "terraform", "tofu", "caller"]);
const ONE_NAME = new Map<string, DeclarationKind>([
  ["var", "variable"],
  ["local", "local"],
  ["module", "module"],
]);
const TWO_NAMES = new Map<string, DeclarationKind>([
  ["data", "data"],
  ["ephemeral", "ephemeral"],
  ["action", "action"],
  ["resource", "resource"],
]);

export function namedBy(expression: Expression): Named | undefined {
  if (expression.kind !== "access" || expression.base.kind !== "name") return undefined;
  const root = expression.base.name;
  const [first, second] = expression.steps;
  if (NOT_DECLARED.has(root) || first?.kind !== "attribute") return undefined;
  const typed = TWO_NAMES.get(root);
  const last = typed ? second : first;
  if (last?.kind !== "attribute") return undefined;

  const { source, start } = expression;
  const steps = expression.steps.slice(typed ? 2 : 1);
  const key = keyOf(steps[0]);
  const member = steps[key === undefined ? 0 : 1];
  const prefix = !typed ? root : typed === "resource" ? first.name : `${root}.${first.name}`;
  return {
    source,
    start,
    end: last.end,
    kind: typed ?? ONE_NAME.get(root) ?? "resource",
    address: `${prefix}.${last.name}`,
    name: last.name,
    nameSpan: spanIn(source, last.end - last.name.length, last.end),
    access: expression,
    steps,
    key,
    member: member?.kind === "attribute" ? member.name : undefined,
  };
}

function keyOf(step: Step | undefined): InstanceKey | undefined {
  const key = step?.kind === "index" ? literalOf(step.key) : undefined;
  return typeof key === "string" || typeof key === "number" ? key : undefined;
}

/** The `to` of an `import`, or an end of a `moved` or `removed`: a path through calls, perhaps to a resource. */
export interface Endpoint {
  readonly calls: readonly EndpointPart[];
  readonly resource: EndpointPart | undefined;
}

export interface EndpointPart {
  /** As `Declaration.address` has it, in the module that the calls before it lead to. */
  readonly address: string;
  readonly name: string;
  readonly nameSpan: Span;
  readonly key: Expression | undefined;
}

export function endpointOf(expression: Expression | undefined): Endpoint | undefined {
  if (expression?.kind !== "access" || expression.base.kind !== "name") return undefined;
  const parts: EndpointPart[] = [];
  let words = [expression.base.name];
  for (const step of expression.steps) {
    const last = parts.at(-1);
    if (step.kind === "index" && last && !last.key && words.length === 0)
      parts[parts.length - 1] = { ...last, key: step.key };
    else if (step.kind !== "attribute" || (last && !last.address.startsWith("module."))) return undefined;
    else if (words.push(step.name) === (TWO_NAMES.has(words[0] ?? "") ? 3 : 2)) {
      const address = words.slice(words[0] === "resource" ? 1 : 0).join(".");
      parts.push({
        address,
        name: step.name,
        nameSpan: spanIn(step.source, step.end - step.name.length, step.end),
        key: undefined,
      });
      words = [];
    }
  }
  if (words.length > 0) return undefined;
  const resource = parts.at(-1)?.address.startsWith("module.") ? undefined : parts.pop();
  return { calls: parts, resource };
}
