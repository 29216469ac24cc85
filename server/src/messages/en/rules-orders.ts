export const RULES_ORDERS = {} as const;
