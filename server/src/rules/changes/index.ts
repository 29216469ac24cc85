/** The rules about a change from the base. */
import type { Rule } from "../rule";
import { missingMoved } from "./missing-moved";

export const changeRules: readonly Rule[] = [missingMoved];
