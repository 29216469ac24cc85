/** The `source` of a call, which Terraform 1.15 and OpenTofu let variables and locals spell. */

import type { Declaration } from "../module/declaration";
import type { Module } from "../module/module";
import type { Expression } from "../syntax/ast";
import { attributeOf, stringOf, unwrapped } from "../syntax/query";
import { fitsPieces } from "../text/wildcards";
import { namedBy } from "./address";
import type { ModuleUse } from "./module-use";

/** Stands for any text in a spelling. No path holds it. */
export const ANY_TEXT = "\0";

const MOST_SPELLINGS = 16;
const MOST_HOPS = 8;

/** The expression behind `var.x` or `local.x`, and how to look up the names in that. */
export type LookUp = (address: string) => { readonly value: Expression; readonly lookUp: LookUp } | undefined;

/** The texts that an expression may give, with `ANY_TEXT` for what is not written out. */
export function spellingsOf(written: Expression, lookUp: LookUp, hops: number = MOST_HOPS): string[] {
  const expression = unwrapped(written);
  const inner = (part: Expression): string[] => spellingsOf(part, lookUp, hops);
  const named = namedBy(expression);
  const definition = named?.steps.length === 0 && hops > 0 ? lookUp(named.address) : undefined;
  if (definition) return spellingsOf(definition.value, definition.lookUp, hops - 1);
  if (expression.kind === "conditional") return [...inner(expression.whenTrue), ...inner(expression.whenFalse)];
  if (expression.kind !== "template") return [stringOf(expression) ?? ANY_TEXT];
  return expression.parts.reduce(
    (starts, part) => {
      const ends = part.kind === "text" ? [part.value] : part.kind === "interpolation" ? inner(part.expression) : [];
      const isListed = ends.length > 0 && starts.length * ends.length <= MOST_SPELLINGS;
      return starts.flatMap((start) => (isListed ? ends : [ANY_TEXT]).map((end) => start + end));
    },
    [""],
  );
}

/** Whether a path is one of those that a spelling stands for. */
export function fitsSpelling(path: string, spelling: string): boolean {
  return fitsPieces(path, spelling.split(ANY_TEXT));
}

/** The source under one root. `setInRoot` gives what its variable files set, and `null` where that is out of sight. */
export function sourceIn(
  use: ModuleUse,
  call: Declaration,
  setInRoot: (name: string) => Expression | null | undefined,
): string | undefined {
  const lookUpIn = ({ module, caller }: ModuleUse): LookUp =>
    lookUpAmong(module, (variable, lookUp) => {
      const given = caller ? attributeOf(caller.call.block, variable.name)?.value : setInRoot(variable.name);
      if (given) return { value: given, lookUp: caller ? lookUpIn(caller.use) : lookUp };
      return given === null ? undefined : defaultOf(variable, lookUp);
    });
  const written = attributeOf(call.block, "source")?.value;
  const [only, other] = written ? spellingsOf(written, lookUpIn(use)) : [];
  return other === undefined && !only?.includes(ANY_TEXT) ? only : undefined;
}

/** The spellings of a source for any value of the variables, and for their defaults. */
export function possibleSourcesOf(module: Module, call: Declaration): string[] {
  const written = attributeOf(call.block, "source")?.value;
  const lookUps = [lookUpAmong(module, () => undefined), lookUpAmong(module, defaultOf)];
  return written ? lookUps.flatMap((lookUp) => spellingsOf(written, lookUp)) : [];
}

function lookUpAmong(
  module: Module,
  ofVariable: (variable: Declaration, lookUp: LookUp) => ReturnType<LookUp>,
): LookUp {
  const lookUp: LookUp = (address) => {
    const declaration = module.declarations.get(address);
    if (declaration?.kind === "variable") return ofVariable(declaration, lookUp);
    const value = declaration?.kind === "local" ? declaration.block.attributes[0]?.value : undefined;
    return value && { value, lookUp };
  };
  return lookUp;
}

function defaultOf({ block }: Declaration, lookUp: LookUp): ReturnType<LookUp> {
  const value = attributeOf(block, "default")?.value;
  return value && { value, lookUp };
}
