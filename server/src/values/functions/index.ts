import type { Builtin } from "./builtin";
import { conversionFunctions } from "./conversions";
import { dateFunctions } from "./dates";
import { encodingFunctions } from "./encodings";
import { fileFunctions } from "./files";
import { formatFunctions } from "./format";
import { hashFunctions } from "./hashes";
import { listFunctions } from "./lists";
import { mapFunctions } from "./maps";
import { networkFunctions } from "./networks";
import { numberFunctions } from "./numbers";
import { pickingFunctions } from "./picking";
import { regexFunctions } from "./regex";
import { setFunctions } from "./sets";
import { stringFunctions } from "./strings";

let builtins: ReadonlyMap<string, Builtin> | undefined;

/** Nothing for a provider's function, or one that we do not know. */
export function builtinNamed(name: string): Builtin | undefined {
  return allBuiltins().get(name);
}

function allBuiltins(): ReadonlyMap<string, Builtin> {
  // Put together on first use: `templatefile` and the evaluator import each other.
  builtins ??= new Map(
    Object.entries({
      ...conversionFunctions,
      ...dateFunctions,
      ...encodingFunctions,
      ...fileFunctions,
      ...formatFunctions,
      ...hashFunctions,
      ...listFunctions,
      ...mapFunctions,
      ...networkFunctions,
      ...numberFunctions,
      ...pickingFunctions,
      ...regexFunctions,
      ...setFunctions,
      ...stringFunctions,
    }),
  );
  return builtins;
}
