/** The names that hold only where the cursor is: `each`, `count`, `self`, iterators and loop variables. */
import type { Declaration } from "../../module/declaration";
import type { Module } from "../../module/module";
import { parseExpression } from "../../syntax/parse";
import { attributeOf } from "../../syntax/query";
import { textOf } from "../../text/span";
import type { ModuleShapes } from "../shapes/declarations";
import { inLoop, type Names, pairIn, shapeBeforeDot, shapeOf, withBound } from "../shapes/expressions";
import { ANY, lazily, plain, record, type Shape } from "../shapes/shape";
import type { InValue } from "./context";

const SEES_SELF = new Set(["provisioner", "connection", "postcondition"]);

/** The declaration that is being written. */
export function ownDeclarationOf({ blocks: [top, inner], argument }: InValue, module: Module): Declaration | undefined {
  const { type = "", labels = [] } = top ?? {};
  if (type === "locals") return module.declarations.get(`local.${argument}`);
  if (type === "check" && inner?.type === "data") return module.declarations.get(["data", ...inner.labels].join("."));
  return module.declarations.get(
    [...(type === "resource" ? [] : [type === "variable" ? "var" : type]), ...labels].join("."),
  );
}

export function namesAt(context: InValue, own: Declaration | undefined, shapes: ModuleShapes): Names {
  const { blocks, argument, loops } = context;
  const repetitionBy = (name: string): string | undefined => {
    if (blocks[0]?.type === "locals" || (blocks.length === 1 && argument === name)) return undefined;
    const below = own && attributeOf(own.block, name);
    return blocks[0]?.written.get(name) ?? (below && textOf(below.value));
  };
  let { names } = shapes;
  const forEach = repetitionBy("for_each");
  if (forEach !== undefined) names = withBound(names, "each", pairIn(shapeOfText(forEach, names)));
  if (repetitionBy("count") !== undefined)
    names = withBound(
      names,
      "count",
      record(["index"], () => plain("number")),
    );
  if (own && blocks.some(({ type }) => SEES_SELF.has(type)))
    names = withBound(
      names,
      "self",
      lazily(() => shapes.instanceOf(own)),
    );
  for (const { type, labels, written } of argument === "labels" ? blocks : blocks.slice(0, -1)) {
    if (type !== "dynamic") continue;
    names = withBound(names, written.get("iterator") ?? labels[0], pairIn(shapeOfText(written.get("for_each"), names)));
  }
  return withLoops(loops, names);
}

export function withLoops(loops: InValue["loops"], outside: Names): Names {
  return loops.reduce(
    (names, { keyName, valueName, collection }) => inLoop(names, keyName, valueName, shapeOfText(collection, names)),
    outside,
  );
}

export function shapeOfSubject(text: string, names: Names): Shape {
  const expression = parseExpression("", text);
  return expression ? shapeBeforeDot(expression, names) : ANY;
}

function shapeOfText(text: string | undefined, names: Names): Shape {
  return lazily(() => {
    const expression = text === undefined ? undefined : parseExpression("", text);
    return expression ? shapeOf(expression, names) : ANY;
  });
}
