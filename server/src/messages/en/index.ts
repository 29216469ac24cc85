/** Every English text, by id. An id starts with its rule's code or its feature's name. */

import { BASE } from "./base";
import { CALLS } from "./calls";
import { CLI } from "./cli";
import { COVERAGE } from "./coverage";
import { FILES } from "./files";
import { FIX_TITLES } from "./fix-titles";
import { HELP } from "./help";
import { LISTS } from "./lists";
import { LSP } from "./lsp";
import { PREDICTION } from "./prediction";
import { RULES } from "./rules";
import { RULES_ADVICE } from "./rules-advice";
import { RULES_CYCLES } from "./rules-cycles";
import { RULES_DEPENDS_ON } from "./rules-depends-on";
import { RULES_FILES } from "./rules-files";
import { RULES_INSTANCES } from "./rules-instances";
import { RULES_REFERENCES } from "./rules-references";
import { RULES_SPLITS } from "./rules-splits";
import { SETTINGS } from "./settings";
import { SYNTAX } from "./syntax";
import { TYPES } from "./types";
import { VALUES } from "./values";
import { WAITS } from "./waits";

export const ENGLISH = {
  ...BASE,
  ...LSP,
  ...HELP,
  ...VALUES,
  ...WAITS,
  ...SETTINGS,
  ...CLI,
  ...FILES,
  ...COVERAGE,
  ...CALLS,
  ...SYNTAX,
  ...FIX_TITLES,
  ...LISTS,
  ...RULES,
  ...PREDICTION,
  ...RULES_ADVICE,
  ...RULES_CYCLES,
  ...RULES_DEPENDS_ON,
  ...RULES_FILES,
  ...RULES_INSTANCES,
  ...RULES_REFERENCES,
  ...RULES_SPLITS,
  ...TYPES,
} as const;
