/** Every English text, by id. An id starts with its rule's code or its feature's name. */

import { FIX_TITLES } from "./fix-titles";
import { LISTS } from "./lists";
import { PREDICTION } from "./prediction";
import { RULES } from "./rules";

export const ENGLISH = {
  ...FIX_TITLES,
  ...LISTS,
  ...RULES,
  ...PREDICTION,
} as const;
