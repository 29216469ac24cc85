/** Calls: `try`, `can` and `convert`, which take expressions, and the way to every other function. */
import type { Call, Expression } from "../../syntax/ast";
import { fail, meter, spend } from "../domain/budget";
import { convert } from "../domain/convert";
import { isOpen } from "../domain/facts";
import { hasMark, hasUnknown, hasUnseen, isWhollyKnown } from "../domain/inspect";
import { marked } from "../domain/marks";
import { lostAt, passedThrough, unknownFrom } from "../domain/trail";
import { BOOL, DYNAMIC } from "../domain/types";
import { FALSE, isSequence, TRUE, UNSEEN, unseen, type Value } from "../domain/value";
import { builtinNamed } from "../functions";
import { invoke } from "../functions/builtin";
import { spendOnPass } from "./cost";
import type { Evaluator, Scope } from "./scope";

export function evaluateCall(call: Call, scope: Scope, evaluator: Evaluator): Value {
  const { evaluate } = evaluator;
  const name = call.name.replace(/^core::/, "");
  if (name === "try" || name === "can") {
    if (call.expandsLast) return UNSEEN;
    return name === "try" ? evaluateTry(call, scope, evaluator) : evaluateCan(call, scope, evaluator);
  }
  if (name === "convert") return evaluateConvert(call, scope, evaluator);
  const builtin = builtinNamed(name);
  if (!builtin)
    return scope.world.callOther?.(call, () => call.arguments.map((each) => evaluate(each, scope))) ?? UNSEEN;

  spend(call.arguments.length >> 2);
  const given = call.arguments.map((argument) => evaluate(argument, scope));
  const expanded = call.expandsLast ? given.pop() : undefined;
  if (expanded) {
    if (expanded.kind === "unseen") return UNSEEN;
    if (isOpen(expanded)) return unknownFrom([expanded], DYNAMIC);
    if (!isSequence(expanded)) fail();
    spend(expanded.items.length >> 2);
    for (const item of expanded.items) given.push(marked(item, expanded.marks));
  }
  return withLossNoted(invoke(builtin, given, { call, world: scope.world, evaluate }), given, call);
}

function evaluateConvert(
  { arguments: [value, written] }: Call,
  scope: Scope,
  { evaluate, constraintOf }: Evaluator,
): Value {
  const type = written && constraintOf(written);
  const given = value && evaluate(value, scope);
  return given && type && isWhollyKnown(given) && !hasMark(given) ? convert(given, type) : UNSEEN;
}

function withLossNoted(result: Value, given: readonly Value[], call: Call): Value {
  const subject = `${call.name}()`;
  if (result.kind === "set" && hasUnknown(result) && !given.some((value) => value.kind === "set")) {
    return passedThrough(result, { role: "loss", span: call, subject, says: "trail.set-of-unknowns" });
  }
  if (result.kind !== "unknown" || given.some(isOpen) || !given.some(hasUnknown)) return result;
  if (given.some((value) => value.kind === "set" && hasUnknown(value))) return result;
  return lostAt(result, call, "trail.needs-items", subject);
}

/** The value, if it certainly succeeds; nothing if it certainly fails; else unseen. */
function outcomeOf(expression: Expression, scope: Scope, { attempt }: Evaluator): Value | undefined {
  const { possibleFailures } = meter;
  const value = attempt(expression, scope);
  if (!value) return undefined;
  if (hasUnknown(value)) spendOnPass(value);
  // What is unseen may be unknown, and one unknown changes the result.
  return meter.possibleFailures !== possibleFailures || (!hasUnknown(value) && hasUnseen(value)) ? UNSEEN : value;
}

function evaluateTry(call: Call, scope: Scope, evaluator: Evaluator): Value {
  for (const argument of call.arguments) {
    const value = outcomeOf(argument, scope, evaluator);
    if (!value) continue;
    if (!hasUnknown(value)) return value;
    const result = unknownFrom([value], DYNAMIC);
    if (value.kind === "unknown") return result;
    return lostAt(result, call, "trail.try");
  }
  return fail();
}

function evaluateCan(call: Call, scope: Scope, evaluator: Evaluator): Value {
  const [argument, extra] = call.arguments;
  if (!argument || extra) fail();
  const value = outcomeOf(argument, scope, evaluator);
  if (!value) return FALSE;
  if (!hasUnknown(value)) return value === UNSEEN ? unseen(BOOL) : TRUE;
  return lostAt(unknownFrom([value], BOOL, {}), call, "trail.can");
}
