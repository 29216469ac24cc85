/** Where an unknown came from, and what it went through. */
import { type Message, say } from "../../messages/say";
import type { Span } from "../../text/span";
import { spend, withinBudget } from "./budget";
import { firstUnknown } from "./inspect";
import { mapMembers, marked } from "./marks";
import type { Type } from "./types";
import {
  bitsOf,
  type Facts,
  HOLDS_LAZY,
  HOLDS_UNKNOWN,
  lazyObject,
  NOT_NULL,
  type Trail,
  UNSEEN,
  unknown,
  unseen,
  type Value,
} from "./value";

export type TrailStep = Omit<Trail, "previous">;

/** Unknown because of the first unknown among the causes. Without one, they hold something unseen, and so is this. */
export function unknownFrom(causes: readonly Value[], type: Type, facts: Facts = NOT_NULL): Value {
  const cause = causes.find((value) => value.kind === "unknown") ?? firstUnknown(causes);
  return cause ? unknown(type, cause.trail, facts) : unseen(type);
}

/** Adds a step to the trail of every unknown in the value. */
export function passedThrough(value: Value, step: TrailStep): Value {
  if (value.kind === "unknown") return { ...value, trail: { ...step, previous: value.trail } };
  if (!(bitsOf(value) & (HOLDS_UNKNOWN | HOLDS_LAZY))) return value;
  if (value.kind !== "object" || value.entries instanceof Map) {
    spend(1);
    return mapMembers(value, (member) => passedThrough(member, step));
  }
  const { entries } = value;
  const get = (key: string): Value | undefined => {
    const member = entries.get(key);
    return member && withinBudget(() => passedThrough(member, step), UNSEEN);
  };
  const passed = lazyObject({ size: entries.size, keys: () => entries.keys(), get }, value.type, value.height + 1);
  return marked(passed, value.marks);
}

/** From the latest step back to the source. */
export function stepsOf(trail: Trail): Trail[] {
  const steps: Trail[] = [];
  for (let step: Trail | undefined = trail; step; step = step.previous) steps.push(step);
  return steps;
}

/** Notes the step that made a whole value unknown. */
export function lostAt(value: Value, span: Span, says: Trail["says"], subject = ""): Value {
  return value.kind === "unknown" ? passedThrough(value, { role: "loss", span, subject, says }) : value;
}

export function describeStep({ says, subject, other = "" }: Trail): Message {
  return say(says, { subject, name: other });
}
