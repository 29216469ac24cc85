/** Whether what a fresh deployment learns only during apply is known in the plan of the deployed stack. */
import type { Answer } from "../catalog/replacement-rules";
import type { ModuleUse } from "../resolve/module-use";
import { isMapping, isSequence, membersOf, type Value } from "../values/domain/value";
import type { ModuleInstance } from "../values/walk/module-instance";
import { mayBeNew } from "./attributes";
import type { Compared } from "./change";
import { comparisonOf } from "./compare";
import { termOf } from "./terms";

/** `probe` gives "unknown" where Terraform stops in one instance of the module, and else the values that it needs there. */
export function isKnownOnceDeployed(
  root: Compared,
  use: ModuleUse,
  probe: (module: ModuleInstance) => "unknown" | readonly Value[],
): Answer {
  const planned = root.base && comparisonOf(root)?.planned;
  if (!planned) return "no";
  const found = planned.evaluation.instancesOf(use).map(probe);
  if (found.includes("unknown")) return "no";
  return hangsOnChange(found.flat() as Value[]) ? "perhaps" : "yes";
}

function hangsOnChange(values: readonly Value[]): boolean {
  const parts = new Set(values);
  for (const value of parts) {
    if (mayBeNew(value)) return true;
    const inner = isMapping(value) || isSequence(value) ? membersOf(value) : (termOf(value)?.operands ?? []);
    for (const each of inner) parts.add(each);
  }
  return false;
}
