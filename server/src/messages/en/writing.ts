import { FUNCTIONS } from "./functions";

/** What helps while writing: the functions, the hover of an argument, and unused names. */
export const WRITING = {
  ...FUNCTIONS,
} as const;
