/** The shape of an expression, also where its value is out of sight. */
import { namedBy } from "../../resolve/address";
import type { Access, Call, Expression, For, Step } from "../../syntax/ast";
import { stringOf } from "../../syntax/query";
import { functionNamed } from "../functions/signatures";
import { ANY, collection, either, lazily, MOST_ITEMS, plain, record, type Shape } from "./shape";

export interface Names {
  /** Loop variables, iterators, `each`, `count` and `self`. */
  readonly bound: ReadonlyMap<string, Shape>;
  declared(address: string): Shape;
  planned(expression: Expression): Shape;
}

export function shapeOf(expression: Expression, names: Names): Shape {
  return lazily(() => compute(expression, names));
}

/** What a dot after the expression looks into. After a splat, that is each item. */
export function shapeBeforeDot(expression: Expression, names: Names): Shape {
  return expression.kind === "access" ? ofAccess(expression, names, true) : shapeOf(expression, names);
}

export function withBound(names: Names, name: string | undefined, shape: Shape): Names {
  return name === undefined ? names : { ...names, bound: new Map(names.bound).set(name, shape) };
}

/** Inside a loop over a collection. */
export function inLoop(names: Names, keyName: string | undefined, valueName: string | undefined, over: Shape): Names {
  return withBound(withBound(names, keyName, keyIn(over)), valueName, over.element());
}

/** `each`, or the iterator of a `dynamic` block. */
export function pairIn(over: Shape): Shape {
  return record(["key", "value"], (name) => (name === "key" ? keyIn(over) : over.element()));
}

function keyIn(over: Shape): Shape {
  return lazily(() => {
    const kind = over.kind();
    return kind === "set" ? over.element() : kind === "any" ? ANY : plain(kind === "list" ? "number" : "string");
  });
}

function compute(expression: Expression, names: Names): Shape {
  const of = (part: Expression | undefined): Shape => (part ? shapeOf(part, names) : ANY);
  switch (expression.kind) {
    case "literal": {
      const { value } = expression;
      if (value === null) return ANY;
      return plain(typeof value === "string" ? "string" : typeof value === "number" ? "number" : "bool");
    }
    case "template": {
      const [first, second] = expression.parts;
      return first?.kind === "interpolation" && !second ? of(first.expression) : plain("string");
    }
    case "name":
      return names.bound.get(expression.name) ?? ANY;
    case "access":
      return ofAccess(expression, names, false);
    case "call":
      return either([ofCall(expression, names), lazily(() => names.planned(expression))]);
    case "tuple":
      return collection("list", either(expression.items.slice(0, MOST_ITEMS).map(of)));
    case "object": {
      const items = new Map(expression.items.map(({ key, value }) => [stringOf(key), value]));
      const written = [...items.keys()].filter((key) => key !== undefined);
      const named = record(written, (name) => of(items.get(name)));
      return items.has(undefined) ? either([named, collection("map", of(items.get(undefined)))]) : named;
    }
    case "for":
      return ofLoop(expression, names);
    case "unary":
      return plain(expression.operator === "!" ? "bool" : "number");
    case "binary":
      return plain("+-*/%".includes(expression.operator) ? "number" : "bool");
    case "conditional":
      return either([of(expression.whenTrue), of(expression.whenFalse)]);
    case "parenthesized":
      return of(expression.inner);
    case "broken":
      return ANY;
  }
}

function ofAccess(access: Access, names: Names, staysInSplat: boolean): Shape {
  const { base, steps } = access;
  const named = base.kind === "name" && !names.bound.has(base.name) ? namedBy(access) : undefined;
  return named
    ? follow(names.declared(named.address), named.steps, staysInSplat)
    : follow(shapeOf(base, names), steps, staysInSplat);
}

function follow(start: Shape, steps: readonly Step[], staysInSplat: boolean): Shape {
  return steps.reduce((shape, step) => {
    if (step.kind === "attribute") return shape.member(step.name);
    if (step.kind === "index") {
      const key = stringOf(step.key);
      return key === undefined ? shape.element() : either([shape.member(key), shape.element()]);
    }
    const item = lazily(() => (shape.kind() === "object" || shape.kind() === "map" ? shape : shape.element()));
    const each = follow(item, step.steps, staysInSplat);
    return staysInSplat && step === steps.at(-1) ? each : collection("list", each);
  }, start);
}

function ofLoop({ keyName, valueName, collection: over, key, value, groups }: For, names: Names): Shape {
  const item = shapeOf(value, inLoop(names, keyName?.name, valueName.name, shapeOf(over, names)));
  return collection(key ? "map" : "list", groups ? collection("list", item) : item);
}

/** The functions that hand on parts of their arguments. Any other is known by its signature. */
function ofCall({ name, arguments: written, expandsLast }: Call, names: Names): Shape {
  const all = written.map((each) => shapeOf(each, names));
  if (expandsLast) all.push(all.pop()?.element() ?? ANY);
  const [first = ANY, second = ANY, third = ANY] = all;
  const items = either(all.map((each) => each.element()));
  switch (name.replace(/^core::/, "")) {
    case "try":
    case "coalesce":
    case "coalescelist":
    case "merge":
    case "nonsensitive":
      return either(all);
    case "concat":
    case "distinct":
    case "reverse":
    case "slice":
    case "tolist":
    case "values":
      return collection("list", items);
    case "toset":
    case "setunion":
    case "setintersection":
    case "setsubtract":
      return collection("set", items);
    case "tomap":
      return either([collection("map", items), first]);
    case "zipmap":
      return collection("map", second.element());
    case "one":
    case "element":
      return first.element();
    case "lookup":
      return either([first.member(stringOf(written[1]) ?? ""), first.kind() === "map" ? first.element() : ANY, third]);
    case "flatten":
      return collection("list", innermostItemOf(first));
    case "chunklist":
      return collection("list", first);
    default:
      return functionNamed(name)?.result ?? ANY;
  }
}

function innermostItemOf(list: Shape, levels = 8): Shape {
  const isNested = levels > 0 && (list.kind() === "list" || list.kind() === "set");
  return isNested ? innermostItemOf(list.element(), levels - 1) : list;
}
