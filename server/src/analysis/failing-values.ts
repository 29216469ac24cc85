/** Expressions that Terraform cannot evaluate, such as `a[0].id` while `a` has no instances. No rule reports them. */
import type { Declaration } from "../module/declaration";
import type { Root } from "../rules/rule";
import type { Attribute } from "../syntax/ast";
import { attempt } from "../values/language/evaluate";
import type { ModuleInstance } from "../values/walk/module-instance";

/** They hold addresses, or are evaluated before there are instances. */
const NOT_VALUES = ["count", "for_each", "provider", "providers", "depends_on", "source", "version"];

/** The first argument that certainly fails, in those of the root's modules that lie in these folders. */
export function failingArgumentIn({ graph, plan }: Root, dirs: ReadonlySet<string>): Attribute | undefined {
  for (const use of graph.uses.filter(({ module }) => dirs.has(module.dir))) {
    const failing = plan.search(use, (instance) => (instance.exists ? firstFailingIn(instance) : undefined));
    if (failing) return failing.found;
  }
  return undefined;
}

function firstFailingIn(instance: ModuleInstance): Attribute | undefined {
  for (const declaration of instance.use.module.declarations.values()) {
    if (!instance.expansionOf(declaration).members) continue;
    const scopes = instance.scopesOf(declaration);
    const failing = argumentsOf(declaration).find(({ value }) =>
      scopes.some((scope) => instance.evaluation.cell(() => attempt(value, scope) === undefined, false).get()),
    );
    if (failing) return failing;
  }
  return undefined;
}

function argumentsOf({ kind, block }: Declaration): readonly Attribute[] {
  if (kind === "local") return block.attributes;
  if (kind === "output") return block.attributes.filter(({ name }) => name === "value");
  const takesValues = kind === "resource" || kind === "data" || kind === "module";
  return takesValues ? block.attributes.filter(({ name }) => !NOT_VALUES.includes(name)) : [];
}
