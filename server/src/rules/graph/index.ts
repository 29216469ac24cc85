import type { Rule } from "../rule";
import { cycle, localCycle } from "./cycle";
import { duplicateDeclaration } from "./duplicate-declaration";
import { importInvalid } from "./import-invalid";
import { missingOutput } from "./missing-output";
import { moduleArgument } from "./module-argument";
import { movedInvalid } from "./moved-invalid";
import { selfReference, selfReferenceByImport } from "./self-reference";
import { undeclaredReference } from "./undeclared-reference";

export const graphRules: readonly Rule[] = [
  cycle,
  localCycle,
  selfReference,
  selfReferenceByImport,
  undeclaredReference,
  missingOutput,
  duplicateDeclaration,
  moduleArgument,
  importInvalid,
  movedInvalid,
];
