/**
 * Where a module reads the outputs of its calls: directly, or after an instance has passed through
 * a local, a `for`, `each.value` or a function. Where it goes out of sight, that is told too.
 */

import { type Declaration, repetitionOf } from "../module/declaration";
import { declarationsOf } from "../module/declare";
import type { Module } from "../module/module";
import { query } from "../query/query";
import type { Access, Block, Call, Expression, Loop, Step, TemplatePart } from "../syntax/ast";
import { attributeOf, childrenOf, keysOf, stringOf, unwrapped } from "../syntax/query";
import { type Span, spanIn } from "../text/span";
import { sourceOf } from "./module-tree";
import { iteratorOf, unquoted } from "./references";

export interface OutputReads {
  /** Each span is the output's name. */
  readonly reads: readonly { readonly call: Declaration; readonly name: string; readonly span: Span }[];
  /** Uses of a whole instance that cannot be followed, and so may read any output. */
  readonly escapes: readonly { readonly call: Declaration; readonly span: Span }[];
}

/** An instance of a call, inside `depth` lists or maps. */
interface Held {
  readonly call: Declaration;
  readonly depth: number;
}

/** By a name that `for` binds, or the `each.value` of a repetition. */
type Bindings = ReadonlyMap<string, Held | undefined>;

const TAKES_ONE_OUT = new Set(["one", "element"]);
const KEEPS_ITEMS = new Set(["values", "tolist", "tomap", "reverse", "slice"]);
const JOINS = new Set(["concat", "merge"]);
const CHOOSES = new Set(["try", "coalesce", "coalescelist"]);
const MAX_LOCAL_DEPTH = 200;

export const outputReadsOf = query((module: Module): OutputReads => {
  const follower = new Follower(module);
  for (const block of module.files.flatMap(({ blocks }) => blocks)) follower.topLevel(block);
  return follower;
});

class Follower implements OutputReads {
  readonly reads: OutputReads["reads"][number][] = [];
  readonly escapes: OutputReads["escapes"][number][] = [];
  private readonly locals = new Map<Expression, Held | undefined>();
  private readonly items = new Map<Expression, Held | undefined>();
  private localDepth = 0;

  constructor(private readonly module: Module) {}

  topLevel(block: Block): void {
    if (block.type === "locals") for (const { value } of block.attributes) this.local(value);
    else if (block.type !== "moved" && block.type !== "removed") {
      // An override shares one `each` with the block that it is merged into.
      const merged = this.module.declarations.get(declarationsOf(block)[0]?.address ?? "");
      this.body(block, new Map(), merged?.overrides.length ? merged.block : block);
    }
  }

  private body(block: Block, outer: Bindings, merged = block): void {
    const [repetition, inForce] = [attributeOf(block, "for_each"), attributeOf(merged, "for_each")];
    for (const loop of [repetition, inForce])
      if (loop && !this.items.has(loop.value)) this.items.set(loop.value, this.itemOf(loop.value, outer));
    const iterator = block.type === "dynamic" ? iteratorOf(block) : "each";
    const bound = inForce
      ? new Map(outer).set(iterator, undefined).set(`${iterator}.value`, this.items.get(inForce.value))
      : outer;
    for (const attribute of block.attributes) {
      const { name, value } = attribute;
      if (attribute === repetition || (block.type === "import" && name === "to")) continue;
      if (name === "depends_on") for (const entry of childrenOf(value)) this.follow(unquoted(entry), bound);
      else this.use(value, bound);
    }
    const to = block.type === "import" ? attributeOf(block, "to")?.value : undefined;
    for (const key of to?.kind === "access" ? keysOf(to.steps) : []) this.use(key, bound);
    for (const nested of block.blocks) this.body(nested, bound);
  }

  private local(value: Expression): Held | undefined {
    if (!this.locals.has(value) && this.localDepth < MAX_LOCAL_DEPTH) {
      this.locals.set(value, undefined);
      this.localDepth++;
      this.locals.set(value, this.follow(value, new Map()));
      this.localDepth--;
    }
    return this.locals.get(value);
  }

  private use(expression: Expression, bound: Bindings): undefined {
    return this.lose(this.follow(expression, bound), expression);
  }

  private lose(held: Held | undefined, span: Span): undefined {
    if (held) this.escapes.push({ call: held.call, span });
    return undefined;
  }

  private itemOf(collection: Expression, bound: Bindings): Held | undefined {
    const held = this.follow(collection, bound);
    return held && held.depth > 0 ? deeper(held, -1) : this.lose(held, collection);
  }

  private follow(written: Expression, bound: Bindings): Held | undefined {
    const expression = unwrapped(written);
    switch (expression.kind) {
      case "name":
        return bound.get(expression.name) ?? this.lose(bound.get(`${expression.name}.value`), expression);
      case "access":
        return this.access(expression, bound);
      case "call":
        return this.call(expression, bound);
      case "tuple":
        return deeper(this.anyOf(expression.items, bound), 1);
      case "conditional":
        this.use(expression.condition, bound);
        return this.anyOf([expression.whenTrue, expression.whenFalse], bound);
      case "for": {
        const inner = this.within(expression, bound);
        for (const part of [expression.key, expression.condition]) if (part) this.use(part, inner);
        return deeper(this.follow(expression.value, inner), expression.groups ? 2 : 1);
      }
      case "template":
        return this.parts(expression.parts, bound);
      default:
        // An operator can at most compare a whole instance.
        for (const child of childrenOf(expression))
          if (expression.kind === "object") this.use(child, bound);
          else this.follow(child, bound);
        return undefined;
    }
  }

  private access({ base, steps }: Access, bound: Bindings): Held | undefined {
    for (const key of keysOf(steps)) this.use(key, bound);
    const [first] = steps;
    if (base.kind !== "name" || first?.kind !== "attribute" || bound.get(base.name))
      return this.along(this.follow(base, bound), steps);
    const address = `${base.name}.${first.name}`;
    return this.along(bound.has(base.name) ? bound.get(address) : this.declared(address), steps.slice(1));
  }

  private declared(address: string): Held | undefined {
    const declaration = this.module.declarations.get(address);
    const attributes = declaration?.block.attributes ?? [];
    if (declaration?.kind === "local") return attributes[0] && this.local(attributes[0].value);
    return declaration?.kind === "module" ? { call: declaration, depth: repetitionOf(declaration) ? 1 : 0 } : undefined;
  }

  private along(held: Held | undefined, [step, ...rest]: readonly Step[]): Held | undefined {
    if (!held || !step) return held;
    if (step.kind === "splat")
      return this.along(deeper(this.along(deeper(held, held.depth > 0 ? -1 : 0), step.steps), 1), rest);
    if (held.depth > 0) return this.along(deeper(held, -1), rest);
    if (step.kind === "index") return this.readByKey(held, step.key);
    const span = spanIn(step.source, step.end - step.name.length, step.end);
    this.reads.push({ call: held.call, name: step.name, span });
    return undefined;
  }

  private readByKey(held: Held, key: Expression): undefined {
    const name = stringOf(key);
    const start = name ? key.source.text.indexOf(name, key.start) : -1;
    if (!name || start < 0 || start >= key.end) return this.lose(held, key);
    this.reads.push({ call: held.call, name, span: spanIn(key.source, start, start + name.length) });
    return undefined;
  }

  private call(call: Call, bound: Bindings): Held | undefined {
    const { name, expandsLast } = call;
    if (CHOOSES.has(name) && !expandsLast) return this.anyOf(call.arguments, bound);
    const joins = JOINS.has(name);
    const [first, ...rest] = call.arguments;
    const held = joins ? this.anyOf(call.arguments, bound) : first && this.follow(first, bound);
    for (const other of joins ? [] : rest) this.use(other, bound);
    if (!held || name === "length" || name === "can") return undefined;
    if (name === "lookup" && held.depth === 0 && rest[0]) return this.readByKey(held, rest[0]);
    if (held.depth === 0 || expandsLast) return this.lose(held, call);
    if (name === "keys") return undefined;
    if (TAKES_ONE_OUT.has(name) || (name === "lookup" && rest.slice(1).every(isEmpty))) return deeper(held, -1);
    return joins || KEEPS_ITEMS.has(name) ? held : this.lose(held, call);
  }

  /** Once instances are mixed with other values, a name that is read from them is no longer theirs alone. */
  private anyOf(expressions: readonly Expression[], bound: Bindings): Held | undefined {
    const all = expressions.filter((each) => !isEmpty(each)).map((span) => ({ span, held: this.follow(span, bound) }));
    const first = all[0]?.held;
    const isAlike = (held: Held | undefined): boolean =>
      !!held && held.depth === first?.depth && sourceOf(held.call) === sourceOf(first.call);
    if (all.every(({ held }) => isAlike(held))) return first;
    for (const { held, span } of all) this.lose(held, span);
    return undefined;
  }

  private within({ keyName, valueName, collection }: Loop, bound: Bindings): Bindings {
    const inner = new Map(bound).set(valueName.name, this.itemOf(collection, bound));
    return keyName ? inner.set(keyName.name, undefined) : inner;
  }

  private parts(parts: readonly TemplatePart[], bound: Bindings): undefined {
    for (const part of parts) {
      if (part.kind === "interpolation") this.use(part.expression, bound);
      else if (part.kind === "for") this.parts(part.parts, this.within(part, bound));
      else if (part.kind === "if") {
        this.use(part.condition, bound);
        this.parts([...part.whenTrue, ...part.whenFalse], bound);
      }
    }
    return undefined;
  }
}

function deeper(held: Held | undefined, levels: number): Held | undefined {
  return held && { call: held.call, depth: held.depth + levels };
}

function isEmpty(expression: Expression): boolean {
  if (expression.kind === "literal") return expression.value === null;
  return (expression.kind === "tuple" || expression.kind === "object") && expression.items.length === 0;
}
