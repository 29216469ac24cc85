import type { Call, Expression, Literal, Step } from "../../syntax/ast";
import type { Type } from "../domain/types";
import type { Value } from "../domain/value";

/** The files that functions may read. Paths are absolute, with `/`. */
export interface Files {
  /** Terraform runs in a copy of the root, at a path that is out of sight. */
  readonly runsInCopy?: boolean;
  readFile(path: string): string | undefined;
  /** Every file at or below the folder, relative to it. `pattern` tells which of them the caller goes on to pick. */
  listFiles(dir: string, pattern?: string): readonly string[] | undefined;
  parseTemplate(path: string, text: string): Expression | undefined;
}

/** What the names in an expression stand for. */
export interface World {
  readonly files: Files;
  /** Where relative paths start. */
  readonly rootDir: string;
  readonly observer?: Observer | undefined;
  /** A function that Terraform does not have. */
  callOther?(call: Call, given: () => readonly Value[]): Value;
  /** By the address of a declaration. */
  declares?(address: string): boolean;
  /** The value that a name and its first steps lead to, and how many of the steps that took. */
  resolve(name: string, steps: readonly Step[]): readonly [value: Value, used: number];
}

/** Stands around the evaluation of each expression but a literal, and may change its value. */
export type Observer = (
  expression: Exclude<Expression, Literal>,
  scope: Scope,
  compute: (expression: Exclude<Expression, Literal>, scope: Scope) => Value | undefined,
) => Value | undefined;

interface Binding {
  readonly name: string;
  readonly value: Value;
  readonly outer: Binding | undefined;
}

export interface Scope {
  readonly world: World;
  /** Loop variables, `each` and `count`, which hide the world's names. */
  readonly bindings: Binding | undefined;
}

export type Evaluate = (expression: Expression, scope: Scope) => Value;

/** What `evaluate.ts` hands to the files that it calls, which have to evaluate the parts of an expression in turn. */
export interface Evaluator {
  readonly evaluate: Evaluate;
  /** Nothing where Terraform certainly fails. */
  attempt(expression: Expression, scope: Scope): Value | undefined;
  constraintOf(expression: Expression): Type | undefined;
}

export function bind({ world, bindings }: Scope, name: string, value: Value): Scope {
  return { world, bindings: { name, value, outer: bindings } };
}

export function lookUp(scope: Scope, name: string, steps: readonly Step[]): readonly [value: Value, used: number] {
  for (let binding = scope.bindings; binding; binding = binding.outer)
    if (binding.name === name) return [binding.value, 0];
  return scope.world.resolve(name, steps);
}
