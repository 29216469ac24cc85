export const REFACTOR_ROOTS = {} as const;
