import type { Rule } from "../rule";

export const refusalRules: readonly Rule[] = [];
