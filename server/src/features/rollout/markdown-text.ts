/** The pieces of a rollout's Markdown. A user's text goes through `escaped`, `prose`, `code` or `shell`, and so stays text. */
import { type Message, say } from "../../messages/say";
import { type Passage, toMarkdown } from "../markdown";
import { withCode } from "../names-in-prose";

const MOST_LINES_SHOWN = 30;

const written = (passage: Passage): string => toMarkdown([passage], { uriOf: String, hasSpans: false });
export const escaped = (text: string): string => written({ paragraph: [text] });
export const prose = (sentence: string): string => written({ paragraph: withCode(sentence) });
export const code = (text: string): string => written({ paragraph: [{ code: text }] });

export function shell(commands: readonly string[]): string[] {
  return written({ codeBlock: commands.join("\n") })
    .replace("\n", "sh\n")
    .split("\n");
}

export function indented(lines: readonly string[], width: number): string[] {
  return lines.map((line) => " ".repeat(width) + line);
}

/** Each item is a list of lines. */
export function numbered(items: readonly (readonly string[])[]): string[] {
  return items.flatMap(([first, ...rest], index) => {
    const number = `${index + 1}. `;
    return [number + first, ...indented(rest, number.length)];
  });
}

export function section(title: Message, lines: readonly string[], lead?: Message): string[] {
  return lines.length === 0 ? [] : [`## ${title}`, ...(lead ? [lead] : []), folded(lines)];
}

/** Folds a long list, so that the headings of a root with thousands of resources still fit on a screen or two. */
export function folded(lines: readonly string[]): string {
  const text = lines.join("\n");
  return lines.length > MOST_LINES_SHOWN
    ? `<details><summary>${say("rollout.folded", { count: lines.length })}</summary>\n\n${text}\n\n</details>`
    : text;
}
