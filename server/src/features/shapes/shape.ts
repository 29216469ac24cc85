/**
 * What is known of a value's structure: enough to list the names in it, and to say where it fits.
 * Unlike a type it is worked out part by part, when asked for, and it may be a guess. No finding rests on it.
 */

export type ShapeKind = "string" | "number" | "bool" | "list" | "set" | "map" | "object" | "any";

export interface Traits {
  readonly description?: string | undefined;
  readonly deprecated?: boolean;
  readonly isRequired?: boolean;
  readonly isBlock?: boolean;
  /** Set for a string that is as a rule written out, between quotes. It has the only ones that are taken, if any. */
  readonly words?: readonly string[] | undefined;
  /** An object that is as a rule written out, between braces. */
  readonly isWrittenOut?: boolean;
  /** From the plan. Absent where the value is out of sight. */
  readonly isUnknown?: boolean;
  /** From the schema alone. */
  readonly isLikelyUnknown?: boolean;
}

export interface Shape {
  kind(): ShapeKind;
  /** Its attributes, or those of its keys that are in sight. */
  names(): readonly string[];
  member(name: string): Shape;
  /** Stands for every item of a collection. */
  element(): Shape;
  traits(): Traits;
}

export const ANY: Shape = {
  kind: () => "any",
  names: () => [],
  member: () => ANY,
  element: () => ANY,
  traits: () => ({}),
};

/** Of the items of a collection, only so many are looked at. */
export const MOST_ITEMS = 30;
const DEEPEST = 300;
let depth = 0;

export function plain(kind: ShapeKind): Shape {
  return { ...ANY, kind: () => kind };
}

export function collection(kind: "list" | "set" | "map", element: Shape): Shape {
  return { ...plain(kind), element: () => element, member: () => (kind === "map" ? element : ANY) };
}

export function record(names: readonly string[], memberAt: (name: string) => Shape): Shape {
  const member = byName((name) => (names.includes(name) ? lazily(() => memberAt(name)) : ANY));
  const element = lazily(() => either(names.slice(0, MOST_ITEMS).map(member)));
  return { ...plain("object"), names: () => names, member, element: () => element };
}

export function withTraits(shape: Shape, traits: () => Traits): Shape {
  return { ...shape, traits: () => ({ ...shape.traits(), ...traits() }) };
}

/** Has the names of all. Where they differ in anything else, the first that knows decides. */
export function either(shapes: readonly Shape[]): Shape {
  return {
    kind: once(() => shapes.find((each) => each.kind() !== "any")?.kind() ?? "any", "any"),
    names: once(() => [...new Set(shapes.flatMap((each) => each.names()))], []),
    member: byName((name) => lazily(() => either(shapes.map((each) => each.member(name))))),
    element: once(() => lazily(() => either(shapes.map((each) => each.element()))), ANY),
    traits: once(() => Object.assign({}, ...shapes.map((each) => each.traits()).reverse()), {}),
  };
}

export function lazily(compute: () => Shape): Shape {
  const shape = once(compute, ANY);
  return {
    kind: once(() => shape().kind(), "any"),
    names: once(() => shape().names(), []),
    member: byName((name) => lazily(() => shape().member(name))),
    element: once(() => lazily(() => shape().element()), ANY),
    traits: once(() => shape().traits(), {}),
  };
}

/** As in `list(string)`. Nothing where not even the kind is known. */
export function nameOfShape(shape: Shape, levels = 3): string | undefined {
  const kind = shape.kind();
  if (kind !== "list" && kind !== "set" && kind !== "map") return kind === "any" ? undefined : kind;
  const element = levels > 1 ? nameOfShape(shape.element(), levels - 1) : undefined;
  return element ? `${kind}(${element})` : kind;
}

/** The reverse of `nameOfShape`, for our own tables. */
export function shapeNamed(type: string): Shape {
  const [, kind = type, inner] = /^(\w+)\((.*)\)$/.exec(type) ?? [];
  const isCollection = kind === "list" || kind === "set" || kind === "map";
  return isCollection ? collection(kind, inner ? shapeNamed(inner) : ANY) : plain(kind as ShapeKind);
}

function byName(compute: (name: string) => Shape): (name: string) => Shape {
  let known: Map<string, Shape> | undefined;
  return (name) => {
    known ??= new Map();
    const shape = known.get(name) ?? compute(name);
    known.set(name, shape);
    return shape;
  };
}

/** Gives `otherwise` to a value that is defined by itself, and at the end of a chain that is too long for the stack. */
function once<Result>(compute: () => Result, otherwise: Result): () => Result {
  let isStarted = false;
  let result = otherwise;
  return () => {
    if (isStarted || depth > DEEPEST) return result;
    isStarted = true;
    depth++;
    try {
      result = compute();
    } finally {
      depth--;
    }
    return result;
  };
}
