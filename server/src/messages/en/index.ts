/** Every English text, by id. An id starts with its rule's code or its feature's name. */

import { BASE } from "./base";
import { FIX_TITLES } from "./fix-titles";
import { LISTS } from "./lists";
import { PREDICTION } from "./prediction";
import { RULES } from "./rules";

export const ENGLISH = {
  ...BASE,
  ...FIX_TITLES,
  ...LISTS,
  ...RULES,
  ...PREDICTION,
} as const;
