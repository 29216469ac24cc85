/** The instances of a block one by one, since only some of them may be about the same remote object. */
import { addressOf as addressOfPath } from "../../changes/address";
import type { Node } from "../../graph/graph";
import { type Declaration, expanderOf } from "../../module/declaration";
import type { InstanceKey } from "../../resolve/address";
import { textOf } from "../../text/span";
import type { Scope } from "../../values/language/scope";
import type { Plan } from "../../values/plan";
import type { Instance } from "../../values/walk/instance";

const MOST_INSTANCES = 500;

export interface BlockCopy {
  readonly module: Instance;
  readonly declaration: Declaration;
  /** Where the keys are out of sight, one copy stands for all, and its key is that of `unseenKeyOf`. */
  readonly key: InstanceKey | undefined;
  readonly scope: Scope;
}

export function copiesOf(plan: Plan, { use, declaration }: Node): BlockCopy[] {
  const copies: BlockCopy[] = [];
  plan.search(use, (module) => {
    if (copies.length < MOST_INSTANCES) copies.push(...copiesIn(module, declaration).slice(0, MOST_INSTANCES));
    return undefined;
  });
  return copies;
}

export function copiesIn(module: Instance, declaration: Declaration): BlockCopy[] {
  const { members } = module.expansionOf(declaration);
  return module.scopesOf(declaration).map((scope, at) => ({
    module,
    declaration,
    key: members ? members[at]?.key : unseenKeyOf(declaration),
    scope,
  }));
}

/** Blocks of one module that repeat by the same text have the same keys, whatever those are. */
function unseenKeyOf(declaration: Declaration): string {
  const expander = expanderOf(declaration);
  return `\0${expander ? textOf(expander.value) : declaration.address}`;
}

function isUnseenKey(key: InstanceKey | undefined): key is string {
  return typeof key === "string" && key.startsWith("\0");
}

/** The copy of the `module` block that makes this instance. */
export function callOf({ call, use }: Instance): BlockCopy | undefined {
  if (!call || !use.caller) return undefined;
  const declaration = use.caller.call;
  const key = call.parent.expansionOf(declaration).members ? call.key : unseenKeyOf(declaration);
  return { module: call.parent, declaration, key, scope: call.scope };
}

function withCalls(copy: BlockCopy | undefined): BlockCopy[] {
  const chain: BlockCopy[] = [];
  for (let each = copy; each; each = callOf(each.module)) chain.unshift(each);
  return chain;
}

/** As Terraform writes it, without the keys that are out of sight. */
export function addressOf(copy: BlockCopy | undefined): string {
  return addressOfPath(
    withCalls(copy).map(({ declaration, key }) => ({
      name: declaration.address,
      key: isUnseenKey(key) ? undefined : key,
    })),
  );
}

/** Equal only for one and the same instance. Empty for the root module. */
export function idOf(copy: BlockCopy | undefined): string {
  return withCalls(copy)
    .map(({ declaration, key }) => `${declaration.address}[${key ?? ""}]`)
    .join("");
}

/** The block and the calls around it whose `count` or `for_each` is out of sight. */
export function unseenAround(copy: BlockCopy): BlockCopy[] {
  return withCalls(copy).filter(({ key }) => isUnseenKey(key));
}

/** One text for each `count` or `for_each` out of sight that decides whether it exists. */
export function conditionsOf(copy: BlockCopy): string[] {
  return unseenAround(copy).map(({ module, key }) => idOf(callOf(module)) + key);
}
