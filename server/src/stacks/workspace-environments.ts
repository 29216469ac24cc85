/** Finds a root's workspaces: they are the keys of the maps that `terraform.workspace` indexes. */

import { type Declaration, expanderOf } from "../module/declaration";
import { declaredIn, indexed } from "../module/indexes";
import { maySkipOrCatch } from "../resolve/evaluated";
import type { ModuleUse } from "../resolve/module-use";
import type { Expression } from "../syntax/ast";
import { attributesWithin, childrenOf, stringOf, unwrapped } from "../syntax/query";
import { groupedBy } from "../text/groups";
import { byIdentity } from "../text/memo";
import { textOf } from "../text/span";
import { isMapping, sortedKeys, type Value } from "../values/domain/value";
import type { Plan } from "../values/plan";
import { type Environment, isCommonName, OTHER_WORKSPACES } from "./environment";
import { localBehind } from "./spelling";

interface Lookup {
  readonly map: Expression;
  readonly key: Expression;
  /** The plan fails in any workspace that the map lacks. */
  readonly isRequired: boolean;
  /** Equal for lookups that are written alike. */
  readonly text: string;
}

/** From a key to the workspace that gives it. */
type Naming = (key: string) => string;

const MAY_LOOK_UP = /\[\s*(?:"\$\{)?(?:terraform\.|local\.|trim)|lookup\(/;
const MOST_HOPS = 8;

export function workspacesOf(use: ModuleUse, plan: Plan): Environment[] {
  const valueFor = (expression: Expression): Value | undefined =>
    plan.search(use, (instance) => instance.valueOf(expression))?.found;
  const definitionOf = (expression: Expression): Expression | undefined => localBehind(expression, use.module);

  function namingOf(written: Expression, hops: number): Naming | undefined {
    const key = unwrapped(written);
    if (textOf(key) === "terraform.workspace") return String;
    const definition = hops > 0 && definitionOf(key);
    if (definition) return namingOf(definition, hops - 1);
    const [whole, cut] = key.kind === "call" && /^trim(?:prefix|suffix)$/.test(key.name) ? key.arguments : [];
    const inner = whole && namingOf(whole, hops);
    const end = inner && cut && valueFor(cut);
    if (!inner || end?.kind !== "string" || key.kind !== "call") return undefined;
    return (name) => inner(key.name === "trimprefix" ? end.value + name : name + end.value);
  }

  /** Such a map may hold most of a root's settings, so its keys are taken from the text where they are written out. */
  function keysOf(map: Expression): string[] | undefined {
    const object = definitionOf(map) ?? map;
    const written = object.kind === "object" ? object.items.map(({ key }) => stringOf(key)) : [undefined];
    if (written.every((key) => key !== undefined)) return written;
    const value = valueFor(map);
    return value && isMapping(value) && !value.marks ? sortedKeys(value) : undefined;
  }

  const maps = [...groupedBy(lookupsIn(use.module, "all"), ({ text }) => text).values()].flatMap((alike) => {
    const { map, key } = alike[0] as Lookup;
    const naming = namingOf(key, MOST_HOPS);
    const keys = naming && keysOf(map)?.filter((each) => !isCommonName(each));
    if (!naming || !keys?.length) return [];
    const workspaces = new Map(keys.map((name) => [name === "default" ? name : naming(name), name]));
    return { workspaces, isRequired: alike.some(({ isRequired }) => isRequired) };
  });
  const required = maps.filter(({ isRequired }) => isRequired);
  const named = [...new Map(maps.flatMap(({ workspaces }) => [...workspaces]))]
    .filter(([workspace]) => required.every(({ workspaces }) => workspaces.has(workspace)))
    .map(([workspace, name]): Environment => ({ name, varFiles: [], ownFiles: [], workspace }))
    .filter((each, at, all) => all.findIndex(({ name }) => name === each.name) === at);
  return named.length > 0 && required.length === 0 ? [...named, OTHER_WORKSPACES] : named;
}

const lookupsIn = indexed((file) => {
  const all = declaredIn(file).flatMap(lookupsBy);
  return new Map(all.length > 0 ? [["all", all]] : []);
});

const lookupsBy = byIdentity((declaration: Declaration): readonly Lookup[] => {
  const { block } = declaration;
  if (!MAY_LOOK_UP.test(textOf(block))) return [];
  const found: Lookup[] = [];
  const add = (map: Expression, key: Expression, isRequired: boolean): void => {
    if (key.kind !== "literal") found.push({ map, key, isRequired, text: `${textOf(map)} ${textOf(key)}` });
  };
  const pending = attributesWithin(block).flatMap((attribute) => {
    const isEvaluated = !expanderOf(declaration) && block.attributes.includes(attribute);
    return MAY_LOOK_UP.test(textOf(attribute)) ? { expression: attribute.value, isEvaluated } : [];
  });
  for (const { expression, isEvaluated } of pending) {
    if (expression.kind === "access")
      expression.steps.forEach((step, at) => {
        const map = { ...expression, end: step.start, steps: expression.steps.slice(0, at) };
        if (step.kind === "index") add(at === 0 ? expression.base : map, step.key, isEvaluated);
      });
    const [map, key, fallback] = expression.kind === "call" && expression.name === "lookup" ? expression.arguments : [];
    if (map && key) add(map, key, isEvaluated && !fallback);
    for (const child of childrenOf(expression))
      pending.push({ expression: child, isEvaluated: isEvaluated && !maySkipOrCatch(expression) });
  }
  return found;
});
