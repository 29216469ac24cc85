/** The values and the keys that a module's blocks have, under every root and in every environment. */
import { type Declaration, repetitionOf } from "../../../module/declaration";
import type { InstanceKey } from "../../../resolve/address";
import type { ModuleUse } from "../../../resolve/module-use";
import type { Root } from "../../../rules/rule";
import type { Expression } from "../../../syntax/ast";
import type { Plan, Value } from "../../../values/plan";
import type { Project } from "../../project";
import { planForAnyInput } from "../any-input";
import { usesOf } from "../constraints";

interface Seen {
  readonly root: Root;
  readonly use: ModuleUse;
}

export interface Keys {
  /** For each key of the call, those of the block in it. */
  readonly byCall: ReadonlyMap<InstanceKey, readonly InstanceKey[]>;
  /** They come from a default or from a variable file, and a deployment may have others. */
  readonly hangOnInputs: boolean;
}

/** Whatever the inputs of the roots are. */
export function valuesAt(project: Project, dir: string, call: string, expression: Expression): Value[] {
  return usesOf(project, dir).flatMap(({ root, use }) => {
    const node = root.graph.startAt(use, call);
    return node ? planForAnyInput(root).valuesOf(node, expression) : [];
  });
}

/** Nothing where some are out of sight. Without `block`, only the call's own. */
export function keysOf(project: Project, dir: string, call: Declaration, block?: Declaration): Keys | undefined {
  const byCall = new Map<InstanceKey, InstanceKey[]>();
  let hangOnInputs = false;
  for (const { root, use } of usesOf(project, dir)) {
    const pairs = pairsIn(root.plan, { root, use }, call, block);
    if (!pairs) return undefined;
    for (const [key, own] of pairs) byCall.set(key, [...new Set([...(byCall.get(key) ?? []), ...own])]);
    hangOnInputs ||= !pairsIn(planForAnyInput(root), { root, use }, call, block);
  }
  return { byCall, hangOnInputs };
}

function pairsIn(
  plan: Plan,
  { root, use }: Seen,
  call: Declaration,
  block: Declaration | undefined,
): [InstanceKey, InstanceKey[]][] | undefined {
  const start = root.graph.startAt(use, call.address);
  const [instances, child] = [start && plan.instancesOf(start), use.child(call.name)];
  if (!instances?.keys || !child) return undefined;
  if (!block || !repetitionOf(block)) return instances.keys.map((key) => [key, []]);
  const pairs: [InstanceKey, InstanceKey[]][] = [];
  const unsure = plan.search(child, (instance) => {
    const { members } = instance.expansionOf(block);
    if (!members || instance.call?.key === undefined) return true;
    pairs.push([instance.call.key, members.flatMap(({ key }) => key ?? [])]);
    return undefined;
  });
  return unsure ? undefined : pairs;
}
