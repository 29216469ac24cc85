/**
 * Which resource an expression holds, through locals, loops, `each.value`, splats, a few functions and module outputs.
 * It follows the text, so it also knows the instances of a block that has none with the inputs in sight.
 */
import type { BlockSchema } from "../../catalog/schemas";
import type { Node } from "../../graph/graph";
import { repetitionOf } from "../../module/declaration";
import { mayDeclare } from "../../module/module";
import { perHandle, query, sameItems } from "../../query/query";
import { namedBy } from "../../resolve/address";
import type { ModuleUse } from "../../resolve/module-use";
import { type Binding, bindingOf, boundWithin } from "../../resolve/reads";
import type { Access, AttributeStep, Call, Expression, Name, Step } from "../../syntax/ast";
import { attributeOf, unwrapped } from "../../syntax/query";
import { textOf } from "../../text/span";
import type { Root } from "../rule";
import { type Collection, hasMember, objectsAt } from "./objects";
import { isTrusted } from "./trust";

/** Instances of a block, or objects inside them, in some collections. */
export interface Held {
  /** A resource, a data source or a call. */
  readonly node: Node;
  /** Nothing for a call, whose members are its outputs. */
  readonly schema: BlockSchema | undefined;
  /** The members that lead from an instance to these objects. */
  readonly path: readonly string[];
  /** The outermost first. */
  readonly within: readonly Collection[];
  /** It was filtered or chosen, so it may hold nothing although the block has instances. */
  readonly mayBeEmpty: boolean;
}

/** An attribute that is read from something that lacks it. */
export interface WrongStep {
  readonly held: Held;
  readonly step: AttributeStep;
}

/** Bounds both the time and the depth of the stack, and ends a circle of locals. */
const MOST_STEPS = 200;
const TAKES_ONE_OUT = new Set(["one", "element"]);
const MAKES = new Map<string, Collection>([
  ["values", "list"],
  ["tolist", "list"],
  ["toset", "set"],
  ["tomap", "map"],
]);
const JOINS = new Set(["concat", "merge"]);
const CHOOSES = new Set(["try", "coalesce", "coalescelist"]);

/** What a read in the node's block takes from something that lacks it. Faults in what it reads from are left out. */
export function wrongStepIn(read: Access, bound: Binding | undefined, node: Node, root: Root): WrongStep | undefined {
  const follower = new Follower(root, heldUnder(root));
  const start = follower.start(read, bound, node);
  return start && follower.wrongStep(start.held, start.steps);
}

/** The same for steps from an instance of the node itself. */
export function wrongStepFrom(node: Node, steps: readonly Step[], root: Root): WrongStep | undefined {
  const follower = new Follower(root, heldUnder(root));
  return follower.wrongStep(follower.self(node), steps);
}

/** Kept by node, so that an edit to a block does not disturb those that read it. */
const heldUnder = perHandle((root: Root) =>
  query((node: Node) => new Follower(root).declared(node), {
    equals: (a, b) => a === b || (isAlike(a, b) && a?.node === b?.node && a?.mayBeEmpty === b?.mayBeEmpty),
  }),
);

function isAlike(a: Held | undefined, b: Held | undefined): boolean {
  const isSameBlock = a?.schema ? a.schema === b?.schema : a?.node === b?.node;
  return !!a && !!b && isSameBlock && sameItems(a.within, b.within) && sameItems(a.path, b.path);
}

class Follower {
  private steps = 0;
  private wrong: WrongStep | undefined;

  constructor(
    private readonly root: Root,
    private readonly heldBy: (node: Node) => Held | undefined = (node) => this.declared(node),
  ) {}

  declared(node: Node): Held | undefined {
    const { use, declaration, kind } = node;
    const { block } = declaration;
    if (block.broken) return undefined;
    if (kind === "local") return this.follow(block.attributes[0]?.value, undefined, node);
    if (kind === "output")
      return attributeOf(block, "type") ? undefined : this.follow(attributeOf(block, "value")?.value, undefined, node);
    const provider = this.root.plan.inputs.providers.schemaFor(use.module, declaration);
    const schema = isTrusted(provider, use) ? provider.schema : undefined;
    if (!schema && kind !== "module-end") return undefined;
    const repetition = repetitionOf(declaration)?.name;
    const within: Collection[] = repetition ? [repetition === "count" ? "list" : "map"] : [];
    return { node, schema, path: [], within, mayBeEmpty: false };
  }

  self(node: Node): Held | undefined {
    const held = node.kind === "resource" || node.kind === "data" ? this.heldBy(node) : undefined;
    return held && { ...held, within: [] };
  }

  /** What the name at the start of a read holds, and the steps that follow that name. */
  start(
    read: Name | Access,
    bound: Binding | undefined,
    node: Node,
  ): { held: Held | undefined; steps: readonly Step[] } | undefined {
    const [base, steps] = read.kind === "access" ? [read.base, read.steps] : [read, []];
    if (base.kind !== "name") return { held: this.follow(base, bound, node), steps };
    const binding = bindingOf(base.name, bound);
    if (binding?.holds === "item") return { held: itemOf(this.follow(binding.collection, binding.outer, node)), steps };
    if (binding || base.name === "each") {
      if (binding?.holds === "key" || steps[0]?.kind !== "attribute" || steps[0].name !== "value") return undefined;
      const collection = binding ? binding.collection : attributeOf(node.declaration.block, "for_each")?.value;
      return { held: itemOf(this.follow(collection, binding?.outer, node)), steps: steps.slice(1) };
    }
    if (base.name === "self") return { held: this.self(node), steps };
    const named = namedBy(read);
    return named && named.kind !== "variable"
      ? { held: this.at(node.use, named.address), steps: named.steps }
      : undefined;
  }

  wrongStep(held: Held | undefined, steps: readonly Step[]): WrongStep | undefined {
    this.wrong = undefined;
    this.along(held, steps);
    return this.wrong;
  }

  private at(use: ModuleUse | undefined, address: string): Held | undefined {
    const node = use && this.root.graph.nodeAt(use, address);
    return node && this.heldBy(node);
  }

  private follow(written: Expression | undefined, bound: Binding | undefined, node: Node): Held | undefined {
    const expression = written && ++this.steps < MOST_STEPS ? unwrapped(written) : undefined;
    switch (expression?.kind) {
      case "name":
      case "access": {
        const start = this.start(expression, bound, node);
        return start && this.along(start.held, start.steps);
      }
      case "call":
        return this.call(expression, bound, node);
      case "tuple":
        return inside("list", this.anyOf(expression.items, bound, node));
      case "conditional":
        return perhaps(this.anyOf([expression.whenTrue, expression.whenFalse], bound, node));
      case "for": {
        const item = this.follow(expression.value, boundWithin(expression, bound), node);
        const all = inside(expression.key ? "map" : "list", expression.groups ? inside("list", item) : item);
        const goesOverItself = all && this.follow(expression.collection, bound, node)?.node === all.node;
        return expression.condition || !goesOverItself ? perhaps(all) : all;
      }
      default:
        return undefined;
    }
  }

  private along(start: Held | undefined, steps: readonly Step[]): Held | undefined {
    let held = start;
    for (const step of steps) {
      if (!held) return undefined;
      const [outermost] = held.within;
      // A splat takes anything but a list or a set for a single item, a map too.
      if (step.kind === "splat")
        held =
          outermost === "map" ? undefined : inside("list", this.along(outermost ? itemOf(held) : held, step.steps));
      else if (step.kind === "attribute") held = this.member(held, step);
      else
        held =
          step.key.kind === "literal" || /^(?:count\.index|each\.key)$/.test(textOf(step.key))
            ? itemOf(held)
            : perhaps(itemOf(held));
    }
    return held;
  }

  private member(held: Held, step: AttributeStep): Held | undefined {
    const { node, schema, path, within } = held;
    const [outermost] = within;
    // The instances of a block need a key too, which is for `missing-instance-key` to say.
    if (outermost && path.length === 0) return undefined;
    if (outermost === "map") return itemOf(held);
    if (!schema) {
      const [called, address] = [node.use.child(node.declaration.name), `output.${step.name}`];
      if (called && !called.module.declarations.has(address) && !mayDeclare(called.module, step.name))
        this.wrong ??= { held, step };
      const output = this.at(called, address);
      return held.mayBeEmpty ? perhaps(output) : output;
    }
    if (outermost || !hasMember(schema, step.name)) this.wrong ??= { held, step };
    const objects = outermost ? undefined : objectsAt(schema, step.name);
    return objects && { ...held, ...objects, path: [...path, step.name] };
  }

  private call({ name, arguments: all, expandsLast }: Call, bound: Binding | undefined, node: Node): Held | undefined {
    if (expandsLast) return undefined;
    if (CHOOSES.has(name)) return perhaps(this.anyOf(all, bound, node));
    const made = MAKES.get(name);
    if (!made && !JOINS.has(name) && !TAKES_ONE_OUT.has(name)) return undefined;
    const held = JOINS.has(name) ? this.anyOf(all, bound, node) : this.follow(all[0], bound, node);
    if (!held?.within.length) return undefined;
    return made ? inside(made, itemOf(held)) : JOINS.has(name) ? held : itemOf(held);
  }

  /** Nothing unless all hold the same kind of thing, since a name that one lacks may be meant for another. */
  private anyOf(expressions: readonly Expression[], bound: Binding | undefined, node: Node): Held | undefined {
    const [first, ...others] = expressions.filter((each) => !/^(?:null|\[\s*\]|\{\s*\})$/.test(textOf(each)));
    const held = this.follow(first, bound, node);
    if (!held || !others.every((each) => isAlike(held, this.follow(each, bound, node)))) return undefined;
    return others.length > 0 ? perhaps(held) : held;
  }
}

function itemOf(held: Held | undefined): Held | undefined {
  return held?.within.length ? { ...held, within: held.within.slice(1) } : undefined;
}

function inside(collection: Collection, held: Held | undefined): Held | undefined {
  return held && { ...held, within: [collection, ...held.within] };
}

function perhaps(held: Held | undefined): Held | undefined {
  return held && { ...held, mayBeEmpty: true };
}
