/** What a resource's `lifecycle` block says. */
import type { Declaration } from "../module/declaration";
import type { InstanceKey } from "../resolve/address";
import { unquoted } from "../resolve/references";
import type { Attribute, Expression } from "../syntax/ast";
import { attributeOf, blocksOf, literalOf } from "../syntax/query";
import { byIdentity } from "../text/memo";
import { marked } from "../values/domain/marks";
import { isMapping, isSequence, mapping, NULL, pairsOf, sequence, type Value } from "../values/domain/value";

export function lifecycleArgument({ block }: Pick<Declaration, "block">, name: string): Attribute | undefined {
  return blocksOf(block, "lifecycle").flatMap((each) => attributeOf(each, name) ?? [])[0];
}

/** The argument, if it is `true`. */
export function lifecycleSwitch(declaration: Declaration, name: string): Attribute | undefined {
  const attribute = lifecycleArgument(declaration, name);
  return String(literalOf(attribute?.value)) === "true" ? attribute : undefined;
}

export function triggersOf(declaration: Declaration): readonly Expression[] {
  const list = lifecycleArgument(declaration, "replace_triggered_by")?.value;
  return list?.kind === "tuple" ? list.items.map(unquoted) : [];
}

/** The steps after an argument's name. */
export type Ignored = readonly InstanceKey[];

const ignoredBy = byIdentity((declaration: Declaration): "all" | readonly Ignored[] => {
  const written = lifecycleArgument(declaration, "ignore_changes")?.value;
  const list = written && unquoted(written);
  if (list?.kind === "name" && list.name === "all") return "all";
  return (list?.kind === "tuple" ? list.items.map(unquoted) : []).flatMap((entry) => {
    const [base, steps] = entry.kind === "access" ? [entry.base, entry.steps] : [entry, []];
    const keys = steps.map((step) =>
      step.kind === "attribute" ? step.name : step.kind === "index" && literalOf(step.key),
    );
    const isStatic = keys.every((key) => typeof key === "string" || typeof key === "number");
    return base.kind === "name" && isStatic ? [[base.name, ...keys]] : [];
  });
});

/** The parts of an argument that `ignore_changes` names. An empty one is all of it. */
export function ignoredIn(declaration: Declaration, name: string): readonly Ignored[] {
  const all = ignoredBy(declaration);
  return all === "all" ? [[]] : all.filter(([first]) => first === name).map((steps) => steps.slice(1));
}

/** The planned value with the deployed one in place of an ignored part. */
export function keeping(steps: Ignored, deployed: Value, planned: Value): Value {
  const [step, ...rest] = steps;
  if (step === undefined) return deployed;
  if (isSequence(planned) && isSequence(deployed) && typeof step === "number") {
    const [ours, theirs] = [deployed.items[step], planned.items[step]];
    if (!ours || !theirs) return planned;
    return marked(sequence(planned.items.with(step, keeping(rest, ours, theirs))), planned.marks);
  }
  if (planned.kind === "unknown" || planned.kind === "unseen" || deployed.kind === "unseen") return planned;
  const entries = new Map(isMapping(planned) ? pairsOf(planned) : []);
  const ours = isMapping(deployed) ? deployed.entries.get(String(step)) : undefined;
  if (!isMapping(planned) && (planned.kind !== "null" || !ours)) return planned;
  if (ours) entries.set(String(step), keeping(rest, ours, entries.get(String(step)) ?? NULL));
  else if (rest.length === 0) entries.delete(String(step));
  return marked(mapping(entries), planned.marks);
}
