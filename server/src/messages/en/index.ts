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
import { SETTINGS } from "./settings";
import { SYNTAX } from "./syntax";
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
} as const;
