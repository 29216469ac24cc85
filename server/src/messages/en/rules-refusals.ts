export const RULES_REFUSALS = {} as const;
