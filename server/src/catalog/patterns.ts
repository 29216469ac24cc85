import { fitsPieces } from "../text/wildcards";

/** Tests a text against names in which `*` stands for any text. */
export function matcherOf(patterns: readonly string[]): (text: string) => boolean {
  const exact = new Set(patterns);
  const globs = patterns.filter((pattern) => pattern.includes("*")).map((pattern) => pattern.split("*"));
  return (text) => exact.has(text) || globs.some((pieces) => fitsPieces(text, pieces));
}
