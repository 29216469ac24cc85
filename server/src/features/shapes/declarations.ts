/** The shapes of what a module declares: from types and schemas, and from the plan where that shows more. */
import { type Declaration, repetitionOf } from "../../module/declaration";
import type { ModuleUse } from "../../resolve/module-use";
import type { Root } from "../../rules/rule";
import type { Expression } from "../../syntax/ast";
import { attributeOf } from "../../syntax/query";
import { outputsOf } from "../../values/walk/inputs-and-outputs";
import { descriptionOf } from "../declared";
import { type Names, shapeOf } from "./expressions";
import { shapeOfBlock, shapeOfValue, shapeOfVariable } from "./known";
import { ANY, collection, either, lazily, record, type Shape, withTraits } from "./shape";

/** It keeps its answers, so make one for each request. */
export class ModuleShapes {
  readonly names: Names = {
    bound: new Map(),
    declared: (address) => this.at(address),
    planned: (expression) => this.planned(expression),
  };
  private readonly known = new Map<string, Shape>();

  constructor(
    private readonly root: Root,
    private readonly use: ModuleUse,
  ) {}

  at(address: string): Shape {
    const shape = this.known.get(address) ?? lazily(() => this.compute(address));
    this.known.set(address, shape);
    return shape;
  }

  /** One instance of a resource, a data source or a call. */
  instanceOf(declaration: Declaration): Shape {
    const { kind, name, block } = declaration;
    const child = kind === "module" ? this.use.child(name) : undefined;
    if (child) {
      const inner = new ModuleShapes(this.root, child);
      return record(outputsOf(child.module), (output) => inner.at(`output.${output}`));
    }
    const schema = this.root.plan.inputs.providers.schemaFor(this.use.module, declaration)?.schema;
    return schema ? shapeOfBlock(schema, (each) => kind === "resource" && !attributeOf(block, each)) : ANY;
  }

  private compute(address: string): Shape {
    const declaration = this.use.module.declarations.get(address);
    if (!declaration) return ANY;
    const planned = lazily(() =>
      shapeOfValue(this.root.plan.search(this.use, (instance) => instance.valueAt(address))?.found),
    );
    const shape = either([this.written(declaration), planned]);
    return withTraits(shape, () => ({ description: descriptionOf(declaration) }));
  }

  private written(declaration: Declaration): Shape {
    const { kind, block } = declaration;
    if (kind === "variable") return shapeOfVariable(declaration);
    if (kind === "local" || kind === "output") {
      const value = (kind === "local" ? block.attributes[0] : attributeOf(block, "value"))?.value;
      return value ? shapeOf(value, this.names) : ANY;
    }
    const [one, repetition] = [lazily(() => this.instanceOf(declaration)), repetitionOf(declaration)];
    return repetition ? collection(repetition.name === "count" ? "list" : "map", one) : one;
  }

  private planned(expression: Expression): Shape {
    return shapeOfValue(this.root.plan.search(this.use, (instance) => instance.valueOf(expression))?.found);
  }
}
