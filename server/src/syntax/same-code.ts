/** Compares HCL texts without their comments and layout. */
import { scan } from "./tokens";

export function isSameCode(ours: string | undefined, theirs: string | undefined): boolean {
  return ours === theirs || (ours !== undefined && theirs !== undefined && codeOf(ours) === codeOf(theirs));
}

/** Empty for a text of nothing but comments. A line break ends an item, so one of each run stays. */
export function codeOf(text: string): string {
  const words: string[] = [];
  for (const token of scan(`${text.replaceAll("\r\n", "\n")}\n`)) {
    const isBlankLine = token.kind === "newline" && (words.at(-1) ?? "\n") === "\n";
    if (token.kind === "text") words.push(JSON.stringify(token.text));
    else if (token.kind !== "comment" && !isBlankLine) words.push(token.text);
  }
  return words.join(" ");
}
