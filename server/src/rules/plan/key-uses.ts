/** What has to change along with a block's instance keys. */
import type { Declaration } from "../../module/declaration";
import { mayHide } from "../../module/module";
import { callersOf } from "../../resolve/module-tree";
import type { ModuleUse } from "../../resolve/module-use";
import { type Reference, referencesOf } from "../../resolve/references";
import type { Expression } from "../../syntax/ast";
import { attributeOf, attributesWithin, childrenOf, descendantsOf } from "../../syntax/query";
import { isJson, type Span, spanIn, textOf } from "../../text/span";

export interface Rekeying {
  /** The block, and the blocks with the same `for_each` that read it, or that it reads, by `each.key`. */
  readonly blocks: readonly Declaration[];
  /** Each `each.key` in those blocks that is used as a value, and not as the index of one of the blocks. */
  readonly oldKeys: readonly Span[];
}

/** Nothing where some use of the old keys cannot be rewritten. */
export function rekeyingOf(use: ModuleUse, declaration: Declaration): Rekeying | undefined {
  const all = [...use.module.declarations.values()];
  const loopOf = ({ block }: Declaration): Expression | undefined => attributeOf(block, "for_each")?.value;
  const hasSameLoop = (other: Declaration): boolean => plainText(loopOf(other)) === plainText(loopOf(declaration));
  /** The blocks with the same `for_each`, and those whose `for_each` is one of these blocks. */
  const group = new Set([declaration]);
  const picking = new Set<Expression>();

  for (const member of group) {
    if (isNamedByAddress(use, member) || isJson(member.block) || member.overrides.length > 0) return undefined;
    for (const user of all) {
      for (const reference of referencesOf(user.block)) {
        const [step] = reference.steps;
        const key = step?.kind === "index" && textOf(step.key) === "each.key" ? step.key : undefined;
        const sibling = key && user === member ? use.module.declarations.get(reference.address) : undefined;
        if (sibling && hasSameLoop(sibling)) group.add(sibling);
        if (reference.address !== member.address || ignoresKeys(reference, user, use)) continue;
        const isChained = !step && reference.access === loopOf(user);
        const follows = [...group].some(({ address }) => address === plainText(loopOf(user)));
        if (user.block.broken || !(isChained || (key && (follows || hasSameLoop(user))))) return undefined;
        group.add(user);
        if (key) picking.add(key);
      }
    }
  }

  const oldKeys: Span[] = [];
  for (const member of group) {
    const keys = eachKeysIn(member)?.filter((key) => !picking.has(key));
    if (!keys || (keys.length > 0 && !hasSameLoop(member))) return undefined;
    for (const key of keys) if (key.kind === "access") oldKeys.push(spanIn(key.source, key.start, key.steps[0]?.end));
  }
  return { blocks: [...group].filter(hasSameLoop), oldKeys };
}

function plainText(expression: Expression | undefined): string | undefined {
  return expression && textOf(expression).replace(/\s+/g, " ");
}

/** An `import` or `moved` block here or in a caller names one of its instances, or text that could not be read may. */
function isNamedByAddress(use: ModuleUse, { address }: Declaration): boolean {
  const modules = [use, ...callersOf(use).map((caller) => caller.use)].map(({ module }) => module);
  const blocks = modules.flatMap(({ imports, moved }) => [...imports, ...moved]);
  return mayHide(use.module, address) || blocks.some((block) => textOf(block).includes(`${address}[`));
}

function ignoresKeys({ entry, steps, access, attribute }: Reference, user: Declaration, use: ModuleUse): boolean {
  if (steps.length > 0) return false;
  if (entry) return true;
  const parent = descendantsOf(attribute.value).find((each) => childrenOf(each).includes(access));
  if (parent?.kind === "call" && ["values", "length"].includes(parent.name)) return true;
  if (parent?.kind === "for" && parent.collection === access && !parent.keyName) return true;
  // An output of the root only shows the keys, so nothing breaks when they change.
  return user.kind === "output" && !use.caller;
}

/**
 * Each `each.key` in the block. Nothing where they cannot all be rewritten, as when `each` is passed whole or is
 * shadowed.
 */
function eachKeysIn({ block }: Declaration): Expression[] | undefined {
  const all = attributesWithin(block).flatMap(({ value }) => descendantsOf(value));
  const isEach = (expression: Expression): boolean => expression.kind === "name" && expression.name === "each";
  const loop = attributeOf(block, "for_each")?.value;
  if (loop && descendantsOf(loop).some(isEach)) return undefined;
  const fields = all.flatMap((each) => {
    const [step] = each.kind === "access" && isEach(each.base) ? each.steps : [];
    return step?.kind === "attribute" ? [{ access: each, name: step.name }] : [];
  });
  const isRebound = /\b(?:for\s+(?:[^\s,]+\s*,\s*)?|iterator\s*=\s*|dynamic\s+"?)each\b/.test(textOf(block));
  // A destroy-time provisioner may name `each.key` but not `each.value`.
  const keys = fields.filter(({ name }) => name === "key").map(({ access }) => access);
  const isNeededAtDestroy = keys.length > 0 && /\bwhen\s*=\s*"?destroy/.test(textOf(block));
  return isRebound || isNeededAtDestroy || fields.length !== all.filter(isEach).length ? undefined : keys;
}
