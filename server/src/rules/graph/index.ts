import type { Rule } from "../rule";
import { cycle } from "./cycle";
import { duplicateDeclaration } from "./duplicate-declaration";
import { importInvalid } from "./import-invalid";
import { moduleArgument } from "./module-argument";
import { movedInvalid } from "./moved-invalid";
import { selfReference } from "./self-reference";
import { undeclaredReference } from "./undeclared-reference";

export const graphRules: readonly Rule[] = [
  cycle,
  selfReference,
  undeclaredReference,
  duplicateDeclaration,
  moduleArgument,
  importInvalid,
  movedInvalid,
];
