/** One of the two versions, evaluated so that what is out of sight can be compared with the other's. */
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
import type { Version } from "./change";
import { keysOf, memberUnder, unseenInstances } from "./keys";
import { observerFor } from "./observer";
import { Placed } from "./placed";
import { choice, digestOf, term, type termOf } from "./terms";

export interface Meanings {
  /** Of an instance of a resource, a data source or a call whose module is out of sight. */
  objectOf(placed: Placed): Value;
  /** Of a declaration that need not be evaluated. */
  settled?(module: ModuleInstance, node: Node): Value | undefined;
}

export class Side implements Overlay {
  readonly graph: Graph;
  readonly evaluation: Evaluation;
  readonly observer: Observer;
  /** What decides the keys, for each scope that stands for instances out of sight. */
  private readonly keys = new WeakMap<Scope, Value>();
  private readonly placedBy = byIdentity((module: ModuleInstance) =>
    this.evaluation.cells(
      (node: Node, owner) => this.place(module, node, owner),
      (): readonly Placed[] => [],
    ),
  );
  private readonly modulesByIdentity: (use: ModuleUse) => ReadonlyMap<string, ModuleInstance>;

  /** `revision` is the present text's on both sides, so that each edit gives both a new budget. */
  constructor(
    { graph, plan }: Version,
    private readonly stack: "deployed" | "planned",
    revision: Dependency | undefined,
    private readonly meanings: Meanings,
  ) {
    const inputs: PlanInputs = Object.create(plan.inputs, { revision: { value: revision } });
    this.graph = graph;
    this.observer = observerFor(stack);
    this.evaluation = new Evaluation(graph, inputs, undefined, this);
    this.modulesByIdentity = this.evaluation.cells(
      (use: ModuleUse) => new Map(this.modulesOf(use).map((each) => [identityOf(this.pathOf(each)), each])),
      () => new Map(),
    );
  }

  /** Without the one that stands for those past the evaluator's limit. */
  modulesOf(use: ModuleUse): readonly ModuleInstance[] {
    return this.evaluation.instancesOf(use).filter(hasPath);
  }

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

  placedIn(module: ModuleInstance, node: Node): readonly Placed[] {
    return this.placedBy(module)(node);
  }

  placedOf(node: Node): readonly Placed[] {
    return this.modulesOf(node.use).flatMap((module) => this.placedIn(module, node));
  }

  /** The `provider` block that configures it. */
  providerOf({ node, declaration, module }: Placed): Placed | undefined {
    const found = providerConfigurationOf(node.use, declaration);
    const provider = found && this.graph.nodeAt(found.use, found.address);
    let owner: ModuleInstance | undefined = module;
    while (owner && owner.use !== found?.use) owner = owner.call?.parent;
    return owner && provider && this.placedIn(owner, provider)[0];
  }

  valueOf(module: ModuleInstance, declaration: Declaration, owner: Owner, usual: () => Value): Value {
    const node = this.graph.nodeAt(module.use, declaration.address);
    if (!node || !hasPath(module)) return UNSEEN;
    const settled = this.meanings.settled?.(module, node);
    if (settled) return settled;
    if (node.kind === "resource" || node.kind === "data" || node.opaque) {
      const all = this.placedIn(module, node);
      return this.collected(declaration, all, all.map(this.meanings.objectOf));
    }
    if (node.kind === "module-end" && !module.expansionOf(declaration).members) return this.called(module, node, owner);
    if (node.kind === "ephemeral") return marked(term(node.address), usual().marks);
    const value = module.evaluation.cell(usual, UNSEEN, owner).get();
    if (value.kind !== "unseen" || value.term) return value;
    const made = node.kind === "variable" && !module.call ? inputTerm(declaration) : this.lastResort(module, node);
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

  private place(module: ModuleInstance, node: Node, owner: Owner): readonly Placed[] {
    const { declaration, localAddress: name } = node;
    const { members } = module.expansionOf(declaration);
    return module.scopesOf(declaration).map((scope, at) => {
      const key = members ? members[at]?.key : this.unseenKeyIn(scope, declaration);
      return new Placed(node, module, scope, [...this.pathOf(module), { name, key }], owner);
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
  private lastResort(module: ModuleInstance, node: Node): ReturnType<typeof termOf> {
    if (this.stack === "planned") return undefined;
    return { operation: `value of ${node.localAddress}`, operands: [string(identityOf(this.pathOf(module)))] };
  }
}

function hasPath({ call, use }: ModuleInstance): boolean {
  return !use.caller || (call !== undefined && hasPath(call.parent));
}

/** A variable of the root that is set out of sight, or may be. Then its default counts, and the defaults in its type. */
function inputTerm({ address, block }: Declaration): ReturnType<typeof termOf> {
  const fallback = attributeOf(block, "default")?.value;
  const type = attributeOf(block, "type")?.value;
  const optional = type && textOf(type).includes("optional") ? textOf(type).replace(/\s|#.*/g, "") : "";
  return { operation: address, operands: [fallback ? constantOf(fallback) : NULL, string(optional)] };
}

/** The use that the calls of a path lead to, if every module on the way is in sight. */
export function useAt(graph: Graph, calls: readonly { readonly name: string }[]): ModuleUse | undefined {
  return calls.reduce<ModuleUse | undefined>((use, { name }) => use?.child(name.slice("module.".length)), graph.root);
}

export function nodeAtPath(graph: Graph, path: readonly { readonly name: string }[]): Node | undefined {
  const [use, last] = [useAt(graph, path.slice(0, -1)), path.at(-1)];
  return use && last && graph.nodeAt(use, last.name);
}

/** The calls that lead to a node, and then its own name. */
export function blockPathOf({ use, localAddress }: Pick<Node, "use" | "localAddress">): Path {
  const own = { name: localAddress, key: undefined };
  return use.caller ? [...blockPathOf({ use: use.caller.use, localAddress: use.caller.address }), own] : [own];
}

/** What has instances in a state, as far as we can see. */
export function isStateful(node: Node): boolean {
  return node.kind === "resource" || (node.kind === "module-end" && node.opaque);
}
