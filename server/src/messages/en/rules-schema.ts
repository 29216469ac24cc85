export const RULES_SCHEMA = {} as const;
