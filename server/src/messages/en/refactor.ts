export const REFACTOR = {} as const;
