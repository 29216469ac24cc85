/** The way from an argument's value down to the cursor, through the brackets that are open. */
import type { Token } from "../../syntax/tokens";
import type { ShapeKind } from "../shapes/shape";
import { calleeBefore, endsValue, outermost } from "./statement";

export type SlotStep =
  | { readonly into: "item" }
  | { readonly into: "member"; readonly name: string }
  | { readonly into: "call"; readonly name: string; readonly argument: number }
  /** What a `for` runs over. */
  | { readonly into: "collection" }
  /** An operand, an index or a template: what is expected around it says nothing about it. */
  | { readonly into: "other"; readonly kind: ShapeKind };

const OPERANDS: readonly (readonly [RegExp, ShapeKind])[] = [
  [/^[=!]=$/, "any"],
  [/^(?:&&|\|\||!)$/, "bool"],
  [/^(?:[-+*/%]|[<>]=?)$/, "number"],
];

/** `tokens` run from the argument's name. */
export function slotOf(tokens: readonly Token[], open: readonly number[]): SlotStep[] {
  return [1, ...open].flatMap((opener, level) => stepsAfter(tokens, opener, open[level] ?? tokens.length));
}

function stepsAfter(tokens: readonly Token[], opener: number, end: number): SlotStep[] {
  const { kind, text = "" } = tokens[opener] ?? {};
  if (kind === "quote-open" || kind === "heredoc-open") return [other("string")];
  const inside = outermost(tokens.slice(opener + 1, end));
  const words = inside.filter((each) => each.kind !== "newline").map((each) => each.text);
  if (text.startsWith("%{")) return [other(words[0] === "if" ? "bool" : "any")];
  if (words[0] === "for" && (text === "[" || text === "{")) return inLoop(words, text === "{");

  const endsItem = (each: Token): boolean => each.text === "," || (text === "{" && each.kind === "newline");
  const item = inside.slice(inside.findLastIndex(endsItem) + 1);
  const operand = inOperand(item.filter((_each, at) => item[at - 1]?.text !== ".").map((each) => each.text));
  if (text === "[") return [endsValue(tokens, opener - 1) ? other("any") : { into: "item" }, ...operand];
  if (text === "{") {
    const [key, separator] = item;
    if (!key) return end < tokens.length ? [other("string")] : [];
    const name = key.kind === "quote-close" ? tokens[tokens.indexOf(key) - 1]?.text : key.text;
    return separator ? [{ into: "member", name: name ?? "" }, ...operand] : [other("string")];
  }
  const callee = text === "(" ? calleeBefore(tokens, opener) : undefined;
  if (callee === undefined) return operand;
  const name = tokens.slice(callee, opener).reduce((all, each) => all + each.text, "");
  return [{ into: "call", name, argument: words.filter((word) => word === ",").length }, ...operand];
}

function inLoop(words: readonly string[], makesObject: boolean): SlotStep[] {
  if (!words.includes(":")) return [{ into: "collection" }];
  if (words.includes("if")) return [other("bool"), ...inOperand(words.slice(words.indexOf("if")))];
  return makesObject && !words.includes("=>") ? [other("string")] : [{ into: "item" }];
}

/** By the nearest operator. Each branch of a conditional is expected to be what the whole is. */
function inOperand(words: readonly string[]): SlotStep[] {
  const branch = words.slice(words.findLastIndex((word) => word === "?" || word === ":") + 1);
  const kinds = branch.flatMap((word) => OPERANDS.find(([operator]) => operator.test(word))?.[1] ?? []);
  return kinds.slice(-1).map(other);
}

function other(kind: ShapeKind): SlotStep {
  return { into: "other", kind };
}
