export function repairsForLoop(..._a: unknown[]): { fixes: never[]; advice?: string } {
  return { fixes: [] };
}
