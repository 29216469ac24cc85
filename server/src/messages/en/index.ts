/** Every English text, by id. An id starts with its rule's code or its feature's name. */
import { PREDICTION } from "./prediction";
import { RULES } from "./rules";

export const ENGLISH = {
  ...RULES,
  ...PREDICTION,
} as const;
