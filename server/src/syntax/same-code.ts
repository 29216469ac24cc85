/** Compares HCL texts without their comments and layout. */
import { scan } from "./tokens";

export function isSameCode(ours: string | undefined, theirs: string | undefined): boolean {
  if (ours === theirs || ours === undefined || theirs === undefined) return ours === theirs;
  const others = wordsOf(theirs);
  for (const word of wordsOf(ours)) if (word !== others.next().value) return false;
  return others.next().done === true;
}

/** Empty for a text of nothing but comments. */
export function codeOf(text: string): string {
  return [...wordsOf(text)].join(" ");
}

/** A line break ends an item, so one of each run stays. */
function* wordsOf(text: string): Generator<string> {
  let last = "\n";
  for (const token of scan(`${text.replaceAll("\r\n", "\n")}\n`)) {
    if (token.kind === "comment" || (token.kind === "newline" && last === "\n")) continue;
    last = token.kind === "text" ? JSON.stringify(token.text) : token.text;
    yield last;
  }
}
