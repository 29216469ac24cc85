/**
 * What a provider's schema refuses. A finding is an error only where the schema is of the root's own version:
 * `trust.ts` decides what is said elsewhere.
 */
import type { Rule } from "../rule";
import { deprecatedArgument, missingArgument, unknownArgument } from "./arguments";
import { missingLanguageArgument, unknownLanguageArgument, unknownTopBlock } from "./language";
import { unknownAttribute } from "./unknown-attribute";
import { unknownType } from "./unknown-type";

export const schemaRules: readonly Rule[] = [
  unknownType,
  unknownArgument,
  unknownLanguageArgument,
  unknownTopBlock,
  missingArgument,
  missingLanguageArgument,
  unknownAttribute,
  deprecatedArgument,
];
