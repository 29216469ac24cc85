/** One instance of a module: what each name in it stands for. */

import { posix } from "node:path";
import { type Declaration, expanderOf, repetitionOf } from "../../module/declaration";
import { installedDirOf } from "../../resolve/installed";
import type { Caller, ModuleUse } from "../../resolve/module-use";
import type { Attribute, Expression, Step } from "../../syntax/ast";
import { attributeOf } from "../../syntax/query";
import { spend } from "../domain/budget";
import { passedThrough } from "../domain/trail";
import { STRING } from "../domain/types";
import { lazyObject, mapping, NULL, sequence, string, UNSEEN, unseen, type Value } from "../domain/value";
import { absoluteValue } from "../functions/files";
import { evaluate } from "../language/evaluate";
import type { Files, Observer, Scope, World } from "../language/scope";
import {
  type Expansion,
  expandCount,
  expandEnabled,
  expandForEach,
  isAlwaysZero,
  SINGLE,
  scopeFor,
  UNSURE,
} from "./expansion";
import { outputsOf, outputValue, variableValue } from "./inputs-and-outputs";
import type { Call, Instance, Owner, RootEvaluation } from "./instance";
import { resourceInstance } from "./resources";

const OUT_OF_SIGHT = [UNSEEN, 0] as const;
const TYPED = new Set(["data", "ephemeral", "resource"]);

export class ModuleInstance implements Instance, World {
  readonly scope: Scope = { world: this, bindings: undefined };
  readonly observer: Observer | undefined;
  private values: ((declaration: Declaration) => Value) | undefined;
  private expansions: ((declaration: Declaration) => Expansion) | undefined;
  private children: ((use: ModuleUse) => readonly ModuleInstance[]) | undefined;

  constructor(
    readonly evaluation: RootEvaluation,
    readonly use: ModuleUse,
    /** An `unsure` instance stands for any that a call may have. */
    readonly existence: "certain" | "unsure" | "first-pass",
    readonly call?: Call,
  ) {
    this.observer = evaluation.overlay?.observer;
  }

  get exists(): boolean {
    return this.existence === "certain";
  }

  get files(): Files {
    return this.evaluation.inputs;
  }

  get rootDir(): string {
    return installedDirOf(this.evaluation.graph.root);
  }

  resolve(name: string, steps: readonly Step[]): readonly [Value, number] {
    const [first, second] = steps;
    if (first?.kind !== "attribute") return OUT_OF_SIGHT;
    if (name === "path") return [this.pathValue(first.name), 1];
    if (name === "terraform" && first.name === "workspace") {
      const { workspace } = this.evaluation.inputs;
      return [workspace === undefined ? unseen(STRING) : string(workspace), 1];
    }
    if (!TYPED.has(name)) return [this.valueAt(`${name}.${first.name}`), 1];
    if (second?.kind !== "attribute") return OUT_OF_SIGHT;
    return [this.valueAt(`${name === "resource" ? "" : `${name}.`}${first.name}.${second.name}`), 2];
  }

  declares(address: string): boolean {
    return this.use.module.declarations.has(address);
  }

  /** By the address of a declaration. */
  valueAt(address: string): Value {
    const declaration = this.use.module.declarations.get(address);
    if (!declaration) return UNSEEN;
    if ((declaration.block.broken || this.use.module.lacksFiles) && !this.evaluation.overlay) return UNSEEN;
    this.values ??= this.evaluation.cells(
      (each, owner) =>
        this.evaluation.overlay?.valueOf(this, each, owner, () => this.compute(each, owner)) ??
        this.compute(each, owner),
      () => UNSEEN,
    );
    return this.values(declaration);
  }

  /** Unseen where Terraform would fail on it. */
  valueOf(expression: Expression, scope: Scope = this.scope): Value {
    return this.evaluation.cell(() => evaluate(expression, scope), UNSEEN).get();
  }

  expansionOf(declaration: Declaration): Expansion {
    const { block, kind } = declaration;
    const repetition = expanderOf(declaration);
    if (this.use.module.lacksFiles || (block.broken && kind !== "local")) return UNSURE;
    if (!repetition) return SINGLE;
    if (attributeOf(block, "count") && attributeOf(block, "for_each")) return UNSURE;
    this.expansions ??= this.evaluation.cells(
      (each: Declaration) => this.expand(each),
      () => UNSURE,
    );
    return this.expansions(declaration);
  }

  /** One for each instance of a block, or one for those out of sight. */
  scopesOf(declaration: Declaration): Scope[] {
    const { members } = this.expansionOf(declaration);
    if (!members && this.evaluation.overlay) return [this.evaluation.overlay.scopeOfUnseen(this, declaration)];
    return (members ?? [undefined]).map((member) => scopeFor(this.scope, repetitionOf(declaration), member));
  }

  childrenOf(use: ModuleUse): readonly ModuleInstance[] {
    this.children ??= this.evaluation.cells(
      (each: ModuleUse) => this.instantiate(each),
      (each) => [new ModuleInstance(this.evaluation, each, "unsure")],
    );
    return this.children(use);
  }

  private expand(declaration: Declaration): Expansion {
    const { name, value } = expanderOf(declaration) as Attribute;
    const expand = { count: expandCount, for_each: expandForEach }[name] ?? expandEnabled;
    const expansion = expand(evaluate(value, this.scope), this.evaluation.inputs.dialect);
    if (expansion === UNSURE && name === "count" && isAlwaysZero(value)) return { members: [] };
    spend(expansion.members?.length ?? 0);
    return expansion;
  }

  private instantiate(use: ModuleUse): ModuleInstance[] {
    const { call: declaration } = use.caller as Caller;
    const { members } = this.expansionOf(declaration);
    return this.scopesOf(declaration).map((scope, at) => {
      const call = { parent: this, key: members?.[at]?.key, scope };
      return new ModuleInstance(this.evaluation, use, members ? this.existence : "unsure", call);
    });
  }

  private compute(declaration: Declaration, owner: Owner): Value {
    const { kind, block, address, nameSpan } = declaration;
    if (kind === "variable") return variableValue(this, declaration);
    if (kind === "output") return outputValue(this, declaration);
    if (kind === "local") {
      const written = block.attributes[0]?.value;
      const hop = { role: "hop", span: nameSpan, subject: address, says: "trail.passed-on" } as const;
      return written ? passedThrough(evaluate(written, this.scope), hop) : UNSEEN;
    }
    return this.existence === "first-pass" ? UNSEEN : this.instancesValue(declaration, owner);
  }

  private instancesValue(declaration: Declaration, owner: Owner): Value {
    const { members } = this.expansionOf(declaration);
    if (!members) return UNSEEN;
    spend(members.length * 4);
    const values =
      declaration.kind === "module" ? this.calledValues(declaration, owner) : this.resourceValues(declaration, owner);
    const repetition = repetitionOf(declaration);
    if (!repetition) return values[0] ?? NULL;
    if (repetition.name === "count") return sequence(values);
    return mapping(new Map(members.map(({ key }, at) => [String(key), values[at] ?? UNSEEN])));
  }

  private resourceValues(resource: Declaration, owner: Owner): Value[] {
    return this.scopesOf(resource).map((scope) => resourceInstance(this, resource, scope, owner));
  }

  private calledValues(call: Declaration, owner: Owner): Value[] {
    const use = this.use.child(call.name);
    if (!use) return this.scopesOf(call).map(() => UNSEEN);
    const names = outputsOf(use.module);
    return this.childrenOf(use).map((child) => {
      const read = (name: string): Value => child.valueAt(`output.${name}`);
      const get = (name: string): Value => (owner ? owner.extend(() => read(name)) : read(name));
      return lazyObject({ size: names.length, keys: () => names, get }, undefined);
    });
  }

  private pathValue(name: string): Value {
    if (name === "module") return string(posix.relative(this.rootDir, installedDirOf(this.use)) || ".");
    return name === "root" ? string(".") : name === "cwd" ? absoluteValue(".", this) : UNSEEN;
  }
}
