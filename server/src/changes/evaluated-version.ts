/**
 * The base or the present text, evaluated against a deployed stack instead of an empty state. It plugs into the
 * evaluator of `values/`, and gives each value that is out of sight a term, so that the two versions can be compared.
 */

import type { Graph, Node } from "../graph/graph";
import { type Declaration, expanderOf, repetitionOf } from "../module/declaration";
import type { Dependency } from "../query/memo";
import type { ModuleUse } from "../resolve/module-use";
import { providerConfigurationOf } from "../resolve/providers";
import { attributeOf } from "../syntax/query";
import { byIdentity } from "../text/memo";
import { textOf } from "../text/span";
import { marked } from "../values/domain/marks";
import { NUMBER, STRING } from "../values/domain/types";
import { lazyObject, mapping, NULL, sequence, string, UNSEEN, type Value } from "../values/domain/value";
import { attempt, constantOf } from "../values/language/evaluate";
import { bind, type Observer, type Scope } from "../values/language/scope";
import { Evaluation } from "../values/walk/evaluation";
import { bindPair } from "../values/walk/expansion";
import { outputsOf } from "../values/walk/inputs-and-outputs";
import type { Instance as ModuleInstance, Overlay, Owner, PlanInputs } from "../values/walk/instance";
import { identityOf, isUnseenKeys, type Key, type Path, unseenKeys } from "./address";
import { BlockInstance } from "./block-instance";
import type { Version } from "./change";
import { termRecorderFor } from "./expression-terms";
import { inputText } from "./inputs";
import { keysOf, memberUnder, unseenInstances } from "./keys";
import { useAt } from "./node-paths";
import { choice, digestOf, term, type termOf } from "./terms";

/** What differs between evaluating the deployed version and the planned one. */
export interface ValueProvider {
  /** What a reference reads from an instance of a resource, a data source or a call whose module is out of sight. */
  objectOf(instance: BlockInstance): Value;
  /** The value of a declaration that need not be evaluated, as when no edit reaches it. */
  shortcut?(module: ModuleInstance, node: Node): Value | undefined;
  /** Stands in for a `provider` block that a syntax error hides. */
  hiddenProviderOf?(node: Node): BlockInstance | undefined;
}

export class EvaluatedVersion implements Overlay {
  readonly graph: Graph;
  readonly evaluation: Evaluation;
  readonly observer: Observer;
  /** What decides the keys, for each scope that stands for instances out of sight. */
  private readonly keys = new WeakMap<Scope, Value>();
  private readonly instancesByModule = byIdentity((module: ModuleInstance) =>
    this.evaluation.cells(
      (node: Node, owner) => this.expand(module, node, owner),
      (): readonly BlockInstance[] => [],
    ),
  );
  private readonly modulesByIdentity: (use: ModuleUse) => ReadonlyMap<string, ModuleInstance>;

  /** `revision` is the present text's for both versions, so that each edit gives both a new budget. */
  constructor(
    { graph, plan }: Version,
    private readonly stack: "deployed" | "planned",
    revision: Dependency | undefined,
    private readonly values: ValueProvider,
  ) {
    const inputs: PlanInputs = Object.create(plan.inputs, { revision: { value: revision } });
    this.graph = graph;
    this.observer = termRecorderFor(stack, inputs);
    const mayBeOverridden = (name: string): boolean =>
      !!inputs.sideVarFiles?.some(({ body }) => attributeOf(body, name));
    this.evaluation = new Evaluation(graph, inputs, mayBeOverridden, this);
    this.modulesByIdentity = this.evaluation.cells(
      (use: ModuleUse) => new Map(this.modulesOf(use).map((each) => [identityOf(this.pathOf(each)), each])),
      () => new Map(),
    );
  }

  /** The instances of a use. Past its limit the evaluator adds one that stands for the rest, which is left out. */
  modulesOf(use: ModuleUse): readonly ModuleInstance[] {
    return this.evaluation.instancesOf(use).filter(hasPath);
  }

  /** Whether the use has more instances than the evaluator makes. */
  isCutShort(use: ModuleUse): boolean {
    return !this.evaluation.instancesOf(use).every(hasPath);
  }

  moduleAt(path: Path): ModuleInstance | undefined {
    const use = useAt(this.graph, path);
    return use && this.modulesByIdentity(use).get(identityOf(path));
  }

  readonly pathOf: (module: ModuleInstance) => Path = byIdentity(({ call, use }: ModuleInstance): Path => {
    if (!call || !use.caller) return [];
    const key = call.key ?? this.unseenKeyIn(call.scope, use.caller.call);
    return [...this.pathOf(call.parent), { name: use.caller.address, key }];
  });

  instancesIn(module: ModuleInstance, node: Node): readonly BlockInstance[] {
    return this.instancesByModule(module)(node);
  }

  instancesOf(node: Node): readonly BlockInstance[] {
    return this.modulesOf(node.use).flatMap((module) => this.instancesIn(module, node));
  }

  /** What decides the keys of its block, where those are out of sight. */
  unseenKeysOf({ scope }: BlockInstance): Value | undefined {
    return this.keys.get(scope);
  }

  /** The `provider` block that configures it. */
  providerOf({ node, declaration, module }: BlockInstance): BlockInstance | undefined {
    const found = providerConfigurationOf(node.use, declaration);
    const provider = found && this.graph.nodeAt(found.use, found.address);
    let owner: ModuleInstance | undefined = module;
    while (owner && owner.use !== found?.use) owner = owner.call?.parent;
    return owner && provider && this.instancesIn(owner, provider)[0];
  }

  /** The same, where a block that is half typed counts as unchanged. */
  settledProviderOf(instance: BlockInstance): BlockInstance | undefined {
    return this.providerOf(instance) ?? this.values.hiddenProviderOf?.(instance.node);
  }

  valueOf(module: ModuleInstance, declaration: Declaration, owner: Owner, usual: () => Value): Value {
    const node = this.graph.nodeAt(module.use, declaration.address);
    if (!node || !hasPath(module)) return UNSEEN;
    const shortcut = this.values.shortcut?.(module, node);
    if (shortcut) return shortcut;
    if (node.kind === "resource" || node.kind === "data" || node.opaque) {
      const all = this.instancesIn(module, node);
      return this.collected(declaration, all, all.map(this.values.objectOf));
    }
    if (node.kind === "module-end" && !module.expansionOf(declaration).members) return this.called(module, node, owner);
    if (node.kind === "ephemeral") return marked(term(node.address), usual().marks);
    const value = module.evaluation.cell(usual, UNSEEN, owner).get();
    if (value.kind !== "unseen" || value.term) return value;
    const made =
      node.kind === "variable" && !module.call
        ? inputTerm(node, this.evaluation.inputs)
        : this.termForUnevaluated(module, node);
    return made ? { ...value, term: made } : value;
  }

  scopeOfUnseen(module: ModuleInstance, declaration: Declaration): Scope {
    const expander = expanderOf(declaration);
    if (!expander) return module.scope;
    const collection = attempt(expander.value, module.scope) ?? UNSEEN;
    // An instance keeps its key while others come and go, so its key does not hang on the collection.
    const name = `own key ${this.pathOf(module).filter(({ key }) => isUnseenKeys(key)).length}`;
    const key = term(name, [], expander.name === "count" ? NUMBER : STRING);
    let scope: Scope = { ...module.scope };
    if (expander.name === "count") scope = bind(scope, "count", mapping(new Map([["index", key]])));
    if (expander.name === "for_each") scope = bindPair(scope, "each", key, memberUnder(key, collection));
    this.keys.set(scope, expander.name === "for_each" ? keysOf(collection) : collection);
    return scope;
  }

  private unseenKeyIn(scope: Scope, declaration: Declaration): Key {
    const keys = this.keys.get(scope);
    return keys && unseenKeys(expanderOf(declaration)?.name ?? "", digestOf(keys));
  }

  private expand(module: ModuleInstance, node: Node, owner: Owner): readonly BlockInstance[] {
    const { declaration, localAddress: name } = node;
    const { members } = module.expansionOf(declaration);
    return module.scopesOf(declaration).map((scope, at) => {
      const key = members ? members[at]?.key : this.unseenKeyIn(scope, declaration);
      return new BlockInstance(node, module, scope, [...this.pathOf(module), { name, key }], owner);
    });
  }

  /** The value of a whole block, from those of its instances. */
  private collected(
    declaration: Declaration,
    instances: readonly { scope: Scope; path: Path }[],
    objects: readonly Value[],
  ): Value {
    const [first = NULL] = objects;
    const keys = instances[0] && this.keys.get(instances[0].scope);
    const repetition = repetitionOf(declaration);
    if (keys) return repetition ? unseenInstances(keys, first) : choice(keys, [["", first]]);
    if (!repetition) return first;
    if (repetition.name === "count") return sequence(objects);
    return mapping(new Map(instances.map(({ path }, at) => [String(path.at(-1)?.key), objects[at] ?? UNSEEN])));
  }

  /** A call whose module is in sight, and whose keys are not. */
  private called(module: ModuleInstance, { declaration, use }: Node, owner: Owner): Value {
    const inner = use.child(declaration.name);
    const [child] = inner ? module.childrenOf(inner) : [];
    if (!inner || !child?.call) return UNSEEN;
    const names = outputsOf(inner.module);
    const read = (name: string): Value => child.valueAt(`output.${name}`);
    const get = (name: string): Value => (owner ? owner.extend(() => read(name)) : read(name));
    const outputs = lazyObject({ size: names.length, keys: () => names, get }, undefined);
    return this.collected(declaration, [{ scope: child.call.scope, path: this.pathOf(child) }], [outputs]);
  }

  /** What fails or is too large has a deployed value all the same, which the plan takes over unless an edit reaches it. */
  private termForUnevaluated(module: ModuleInstance, node: Node): ReturnType<typeof termOf> {
    if (this.stack === "planned") return undefined;
    return { operation: `value of ${node.localAddress}`, operands: [string(identityOf(this.pathOf(module)))] };
  }
}

function hasPath({ call, use }: ModuleInstance): boolean {
  return !use.caller || (call !== undefined && hasPath(call.parent));
}

/** A variable of the root that is set out of sight, or may be. Then its default counts, and the defaults in its type. */
function inputTerm(variable: Node, inputs: PlanInputs): ReturnType<typeof termOf> {
  const { address, block } = variable.declaration;
  const fallback = attributeOf(block, "default")?.value;
  const type = attributeOf(block, "type")?.value;
  const optional = type && textOf(type).includes("optional") ? textOf(type).replace(/\s|#.*/g, "") : "";
  return {
    operation: address,
    operands: [fallback ? constantOf(fallback) : NULL, string(optional + inputText(variable, inputs))],
  };
}
