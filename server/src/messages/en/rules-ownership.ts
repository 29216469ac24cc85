export const RULES_OWNERSHIP = {} as const;
