import { schemaFor } from "../catalog/providers";
import type { BlockSchema } from "../catalog/schemas";
import type { Graph, Node } from "../graph/graph";
import type { Declaration } from "../module/declaration";
import type { Cell } from "../values/domain/budget";
import { UNSEEN, type Value } from "../values/domain/value";
import type { Scope } from "../values/language/scope";
import type { Instance as ModuleInstance, Owner } from "../values/walk/instance";
import { addressOf, identityOf, type Path } from "./address";
import type { Instance } from "./change";
import { argumentNamesOf, writtenValue } from "./written";

/** One instance of a block in one version. It lives until something that was worked out for it changes. */
export class BlockInstance implements Instance {
  readonly address: string;
  /** Like the address, but also tells apart keys that are out of sight. */
  readonly identity: string;
  readonly declaration: Declaration;
  readonly schema: BlockSchema | undefined;
  private readonly cells = new Map<string, Cell<unknown>>();

  constructor(
    readonly node: Node,
    readonly module: ModuleInstance,
    readonly scope: Scope,
    readonly path: Path,
    private readonly owner: Owner,
  ) {
    this.address = addressOf(path);
    this.identity = identityOf(path);
    this.declaration = node.declaration;
    this.schema = schemaFor(node.use.module, this.declaration);
  }

  /** The root uses another major version of the provider than the bundled one, which says what a change does. */
  get isOtherMajor(): boolean {
    return this.module.evaluation.inputs.providers.differsFromBundled(this.node.use.module, this.declaration);
  }

  /** On the version of its provider. */
  get constraints(): readonly string[] {
    return this.module.evaluation.inputs.providers.constraintsFor(this.node.use.module, this.declaration);
  }

  /** Computes once for each name. `otherwise` is the result where that goes in a circle or over the budget. */
  cached<Result>(name: string, compute: () => Result, otherwise: Result): Result {
    const cell = this.cells.get(name) ?? this.module.evaluation.cell(compute, otherwise, this.owner);
    this.cells.set(name, cell);
    return cell.get() as Result;
  }

  argumentNames(): readonly string[] {
    return argumentNamesOf(this.declaration.block);
  }

  /** An argument or the nested blocks of a type, before any conversion. Null where it is not written. */
  written(name: string): Value {
    return this.cached(`written ${name}`, () => writtenValue(this.declaration.block, name, this.scope), UNSEEN);
  }
}

/** The block at one part of an instance's path: a call around it, or its own. */
export function blockAt(
  version: { readonly graph: Graph },
  instance: BlockInstance,
  at: number,
): { module: ModuleInstance; node: Node } {
  let { module, node } = instance;
  for (let depth = instance.path.length - 1; depth > at && module.call && module.use.caller; depth--) {
    node = version.graph.nodeAt(module.use.caller.use, module.use.caller.address) ?? node;
    module = module.call.parent;
  }
  return { module, node };
}
