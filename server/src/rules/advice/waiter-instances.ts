/**
 * Whether a waiter has an instance wherever one is needed. This is judged from the text, so it holds for every input.
 */
import type { Waiter } from "../../catalog/kinds/waiter";
import type { Node } from "../../graph/graph";
import type { Consumption } from "../../layers/consumers";
import { repetitionOf } from "../../module/declaration";
import { namedBy } from "../../resolve/address";
import { callersOf } from "../../resolve/module-tree";
import type { Expression } from "../../syntax/ast";
import { attributeOf, literalOf, unwrapped } from "../../syntax/query";
import { type Span, textOf } from "../../text/span";

const MOST_LOCALS_FOLLOWED = 8;

/**
 * The waiter has an instance with the key that the reference uses, and that instance waits for the subject's with the
 * same key.
 */
export function hasSameInstances(row: Waiter, waiter: Node, { subject, reference }: Consumption): boolean {
  if (waiter.use !== subject.use) return false;
  const [own, theirs] = [waiter, subject].map(({ declaration }) => repetitionOf(declaration));
  const { address } = subject.declaration;
  const linked = linkedBy(row, waiter);
  if (!own)
    return theirs
      ? reference.key !== undefined && linked === `${address}[${JSON.stringify(reference.key)}]`
      : linked === address;
  const loop = normalisedTextOf(own.value);
  if (own.name !== theirs?.name || ![normalisedTextOf(theirs.value), address, `length(${address})`].includes(loop))
    return false;
  if (linked === `${address}[0]`)
    return reference.key === 0 || countsOf(theirs.value)?.every((count) => count <= 1) === true;
  return [`${address}[count.index]`, `${address}[each.key]`, loop === address && "each.value"].includes(linked ?? "");
}

/** Whenever the consumer exists, one of the waiters does, and waits for what the consumer takes. */
export function alwaysWait(row: Waiter, waiters: readonly Node[], consumption: Consumption): boolean {
  const { subject, consumer } = consumption;
  if (waiters.some((waiter) => hasSameInstances(row, waiter, consumption))) return true;
  const isSingle = ({ declaration }: Node): boolean => !repetitionOf(declaration);
  const present = waiters.filter((waiter) => {
    const isAround = ({ use }: Node, call: string): boolean => use.prefix.startsWith(call);
    return callersOf(waiter.use).every(
      ({ use, call }) =>
        !repetitionOf(call) || [subject, consumer].some((node) => isAround(node, `${use.prefix}${call.address}.`)),
    );
  });
  if (present.some((waiter) => repeatsLike(waiter, consumer))) return true;
  return isSingle(subject) && (present.some(isSingle) || coverBothBranches(present));
}

/**
 * The instance that the waiter waits for, such as `aws_acm_certificate.web[0]`. Locals that only pass it on are
 * followed.
 */
function linkedBy({ link }: Waiter, { declaration, use }: Node): string | undefined {
  let value = attributeOf(declaration.block, link)?.value;
  for (let hops = 0; value && hops < MOST_LOCALS_FOLLOWED; hops++) {
    const inner = unwrapped(value);
    const named = namedBy(inner);
    if (named?.kind !== "local" || named.steps.length > 0)
      return inner.kind === "access" ? normalisedTextOf(inner).replace(/\.\w+$/, "") : undefined;
    value = use.module.declarations.get(named.address)?.block.attributes[0]?.value;
  }
  return undefined;
}

function repeatsLike(a: Node, b: Node): boolean {
  const [first, second] = [a, b].map(({ declaration }) => repetitionOf(declaration));
  return a.use === b.use && !!first && !!second && normalisedTextOf(first) === normalisedTextOf(second);
}

/** One has `count = condition ? 1 : 0`, and another the opposite. */
function coverBothBranches(waiters: readonly Node[]): boolean {
  const [whenTrue, whenFalse] = [new Set<string>(), new Set<string>()];
  for (const { declaration, use } of waiters) {
    const count = attributeOf(declaration.block, "count");
    const choice = count && unwrapped(count.value);
    if (choice?.kind !== "conditional") continue;
    const condition = unwrapped(choice.condition);
    const isNegated = condition.kind === "unary" && condition.operator === "!";
    const key = use.prefix + normalisedTextOf(isNegated ? unwrapped(condition.operand) : condition);
    const [first = 0, second = 0] = countsOf(choice) ?? [];
    if (first > 0) (isNegated ? whenFalse : whenTrue).add(key);
    if (second > 0) (isNegated ? whenTrue : whenFalse).add(key);
  }
  return [...whenTrue].some((key) => whenFalse.has(key));
}

/** The values that a count can have, where they are written out. */
function countsOf(count: Expression): number[] | undefined {
  const inner = unwrapped(count);
  const counts = (inner.kind === "conditional" ? [inner.whenTrue, inner.whenFalse] : [inner]).map(literalOf);
  return counts.every((each) => typeof each === "number") ? counts : undefined;
}

/** Its text with single blanks outside strings, since `terraform fmt` aligns each block by itself. */
function normalisedTextOf(span: Span): string {
  return textOf(span).replace(/("(?:[^"\\]|\\.)*")|\s+/g, (_, quoted) => quoted ?? " ");
}
