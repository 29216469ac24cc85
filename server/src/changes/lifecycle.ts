/** What a resource's `lifecycle` block says. */
import type { Declaration } from "../module/declaration";
import type { InstanceKey } from "../resolve/address";
import { unquoted } from "../resolve/references";
import type { Attribute, Block, Expression } from "../syntax/ast";
import { attributeOf, blocksOf, literalOf, stringOf } from "../syntax/query";
import { byIdentity } from "../text/memo";
import { textOf } from "../text/span";
import { marked } from "../values/domain/marks";
import { isCollectionType, type Type, UNSEEN_TYPE } from "../values/domain/types";
import { isMapping, isSequence, mapping, NULL, pairsOf, sequence, typeOf, type Value } from "../values/domain/value";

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

/** A step of an entry in `ignore_changes`, after the argument's name: `["key"]` is an index, and `.key` is not. */
interface IgnoredStep {
  readonly key: InstanceKey;
  readonly isIndex: boolean;
}

interface IgnoredEntry {
  readonly name: string;
  readonly steps: readonly IgnoredStep[];
}

const ignoredBy = byIdentity((declaration: Declaration): "all" | readonly IgnoredEntry[] => {
  const written = lifecycleArgument(declaration, "ignore_changes")?.value;
  const list = written && unquoted(written);
  if (list?.kind === "name" && list.name === "all") return "all";
  return (list?.kind === "tuple" ? list.items.map(unquoted) : []).flatMap((entry) => {
    const [base, path] = entry.kind === "access" ? [entry.base, entry.steps] : [entry, []];
    const steps = path.flatMap((step) => {
      const key = step.kind === "attribute" ? step.name : step.kind === "index" && literalOf(step.key);
      return typeof key === "string" || typeof key === "number" ? { key, isIndex: step.kind === "index" } : [];
    });
    return base.kind === "name" && steps.length === path.length ? { name: base.name, steps } : [];
  });
});

/** The parts of an argument that `ignore_changes` names. An empty one is all of it. */
export function ignoredIn(declaration: Declaration, name: string): readonly (readonly IgnoredStep[])[] {
  const all = ignoredBy(declaration);
  return all === "all" ? [[]] : all.filter((entry) => entry.name === name).map(({ steps }) => steps);
}

/** None for `all`. */
export function namesIgnoredBy(declaration: Declaration): string[] {
  const all = ignoredBy(declaration);
  return all === "all" ? [] : all.map(({ name }) => name);
}

/** As `tags["a"]`. In those, a value that is new in every plan, such as `timestamp()`, starts to count. */
export function partsNoLongerIgnored(before: Declaration, after: Declaration, name: string): string[] {
  // A map's key counts only as an index.
  const covers = (theirs: readonly IgnoredStep[], ours: readonly IgnoredStep[]): boolean =>
    theirs.every(({ key, isIndex }, at) => key === ours[at]?.key && (isIndex || !ours[at].isIndex));
  return ignoredIn(before, name)
    .filter((ours) => !ignoredIn(after, name).some((theirs) => covers(theirs, ours)))
    .map(
      (steps) => name + steps.map(({ key, isIndex }) => (isIndex ? `[${JSON.stringify(key)}]` : `.${key}`)).join(""),
    );
}

/**
 * The planned value with the deployed one in place of an ignored part. `declared` is its type in the schema, if any.
 * Terraform has two quirks: `map.key` ignores nothing, and a final `object["key"]` ignores the whole object.
 */
export function withIgnored(
  steps: readonly IgnoredStep[],
  deployed: Value,
  planned: Value,
  declared: Type | undefined,
): Value {
  const [step, ...rest] = steps;
  if (step === undefined) return deployed;
  const { key, isIndex } = step;
  const inner = declared && typeWithin(declared, String(key));
  if (isSequence(planned) && isSequence(deployed) && typeof key === "number") {
    const [ours, theirs] = [deployed.items[key], planned.items[key]];
    if (!ours || !theirs) return planned;
    return marked(sequence(planned.items.with(key, withIgnored(rest, ours, theirs, inner))), planned.marks);
  }
  const { kind } = declared?.kind === "dynamic" ? typeOf(planned) : (declared ?? UNSEEN_TYPE);
  if (kind === "map" && !isIndex) return planned;
  if (kind !== "map" && kind !== "unseen" && isIndex && typeof key === "string" && rest.length === 0) return deployed;
  if (planned.kind === "unknown" || planned.kind === "unseen" || deployed.kind === "unseen") return planned;
  const entries = new Map(isMapping(planned) ? pairsOf(planned) : []);
  const name = String(key);
  const ours = isMapping(deployed) ? deployed.entries.get(name) : undefined;
  if (!isMapping(planned) && (planned.kind !== "null" || !ours)) return planned;
  if (ours) entries.set(name, withIgnored(rest, ours, entries.get(name) ?? NULL, inner));
  else if (rest.length === 0) entries.delete(name);
  return marked(mapping(entries, planned.kind === "map" ? typeOf(planned) : undefined), planned.marks);
}

export function typeWithin(type: Type, key: string): Type | undefined {
  if (type.kind === "object") return type.attributes.get(key);
  return isCollectionType(type) ? type.element : type.kind === "dynamic" ? type : undefined;
}

/** `ignore_changes` covers all of the argument. A path with dots leads into a block of which there is only one. */
export function isIgnoredWhole(declaration: Declaration, path: string): boolean {
  const [name = "", ...rest] = path.split(".");
  const inner = rest.flatMap((each) => [0, each]);
  return ignoredIn(declaration, name).some((steps) => steps.every(({ key }, at) => key === inner[at]));
}

/** An entry names the argument or a block around it, with any index and in any spelling, such as `spec["replicas"]`. */
export function mayBeIgnored(block: Block, path: string): boolean {
  const entries = blocksOf(block, "lifecycle").flatMap((lifecycle) => {
    const value = attributeOf(lifecycle, "ignore_changes")?.value;
    return value?.kind === "tuple" ? value.items : (value ?? []);
  });
  return entries.some((entry) => {
    const names = (stringOf(entry) ?? textOf(entry)).match(/[A-Za-z_*][\w-]*/g)?.join(".");
    return names === "all" || names === "*" || `${path}.`.startsWith(`${names}.`);
  });
}
