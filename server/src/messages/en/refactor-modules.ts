export const REFACTOR_MODULES = {} as const;
