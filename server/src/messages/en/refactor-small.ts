export const REFACTOR_SMALL = {} as const;
