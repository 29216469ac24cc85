/** The `source` strings of a file's module calls, from its tokens alone, which is several times quicker than a parse. */
import { Scanner } from "./tokens";

const PLAIN_SOURCE = /source[ \t]*=[ \t]*"([^"\\$%\n]*)"[ \t]*\r?\n/y;

/** Nothing where only a parse can tell: the brackets do not match, or a source is more than a plain string. */
export function plainModuleSourcesIn(text: string): string[] | undefined {
  const sources: string[] = [];
  const scanner = new Scanner(text, 0, true);
  let [depth, isLineStart, isInCall] = [0, true, false];
  for (let token = scanner.next(); token; token = scanner.next()) {
    if (token.kind === "comment") continue;
    if (token.kind === "invalid") return undefined;
    if (depth === 0 && isLineStart) isInCall = token.text === "module";
    else if (depth === 1 && isInCall && token.kind === "name" && token.text === "source") {
      PLAIN_SOURCE.lastIndex = token.start;
      const source = isLineStart ? PLAIN_SOURCE.exec(text)?.[1] : undefined;
      if (source === undefined) return undefined;
      sources.push(source);
    }
    depth += token.depthChange;
    if (depth < 0) return undefined;
    isLineStart = token.kind === "newline";
  }
  return depth === 0 ? sources : undefined;
}
