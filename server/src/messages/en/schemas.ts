export const SCHEMAS = {} as const;
