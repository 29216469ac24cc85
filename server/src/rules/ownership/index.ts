import type { Rule } from "../rule";

export const ownershipRules: readonly Rule[] = [];
