export const WRITING = {} as const;
