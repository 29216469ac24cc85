import type { Template, TemplatePart } from "../../syntax/ast";
import { fail, spend, unlessFailing } from "../domain/budget";
import { isOpen, startingWith } from "../domain/facts";
import { markedLike } from "../domain/marks";
import { unknownFrom } from "../domain/trail";
import { STRING } from "../domain/types";
import { string, unseen, type Value } from "../domain/value";
import { turnsOf } from "./loops";
import { type Branch, choose, operand } from "./operators";
import type { Evaluate, Scope } from "./scope";

/** Terraform keeps no more of a prefix than this. */
const LONGEST_PREFIX = 128;

export function evaluateTemplate({ parts }: Template, scope: Scope, evaluate: Evaluate): Value {
  const [only] = parts;
  return parts.length === 1 && only?.kind === "interpolation"
    ? evaluate(only.expression, scope)
    : render(parts, scope, evaluate);
}

/** U+FFFD may stand for a byte that is not UTF-8, which Terraform refuses in a string. */
export function writtenString(text: string): Value {
  spend(text.length >> 8);
  return text.includes("\uFFFD") ? unseen(STRING) : string(text);
}

function render(parts: readonly TemplatePart[], scope: Scope, evaluate: Evaluate): Value {
  spend(parts.length >> 2);
  return joined(parts.map((part) => renderPart(part, scope, evaluate)));
}

function renderPart(part: TemplatePart, scope: Scope, evaluate: Evaluate): Value {
  switch (part.kind) {
    case "text":
      return writtenString(part.value);
    case "interpolation": {
      const value = evaluate(part.expression, scope);
      return isOpen(value) ? value : operand(value, STRING);
    }
    case "if":
      return choose(
        evaluate(part.condition, scope),
        branch(part.whenTrue, scope, evaluate),
        branch(part.whenFalse, scope, evaluate),
      );
    case "for": {
      const collection = evaluate(part.collection, scope);
      if (collection.kind === "null") fail();
      if (isOpen(collection)) return markedLike(unknownFrom([collection], STRING), [collection]);
      return markedLike(joined(turnsOf(part, collection, scope).map((turn) => render(part.parts, turn, evaluate))), [
        collection,
      ]);
    }
  }
}

function branch(parts: readonly TemplatePart[], scope: Scope, evaluate: Evaluate): Branch {
  const value = unlessFailing(() => render(parts, scope, evaluate));
  return { value: value ?? unseen(STRING), failed: !value };
}

function joined(pieces: readonly Value[]): Value {
  let text = "";
  for (const piece of pieces) {
    if (piece.kind !== "string") {
      const facts = startingWith(text.slice(0, LONGEST_PREFIX), piece.kind === "unseen");
      return markedLike(unknownFrom(pieces.filter(isOpen), STRING, facts), pieces);
    }
    spend(piece.value.length >> 6);
    text += piece.value;
  }
  return markedLike(string(text), pieces);
}
