/**
 * Text for a hover, as data. Strings are always literal: only the renderers here write markup,
 * so nothing from a user's file can become a link, a tag or a command.
 */

import type { Layer } from "../catalog/model";
import { type MessageId, type PartsOf, say, sayInParts } from "../messages/say";
import type { Place } from "../text/lines";

export interface Link {
  readonly code: string;
  readonly at: Place;
  /** Follows the link. */
  readonly note?: string | undefined;
}

export type Inline =
  | string
  | { readonly code: string; readonly at?: Place }
  /** With commas between them. A long list is cut when it is rendered. */
  | { readonly links: readonly Link[] }
  | { readonly strong: string }
  | { readonly badge: Layer }
  /** `url` is built from our own data, never from a user's file. */
  | { readonly label: string; readonly url: string }
  /** A heading on the manual's page about Layers. */
  | { readonly label: string; readonly section: "layers" | "properties" | "systems" };

export type Passage =
  | { readonly paragraph: readonly Inline[] }
  | { readonly list: readonly (readonly Inline[])[] }
  | { readonly codeBlock: string };

export interface MarkdownStyle {
  uriOf(path: string): string;
  /** Where a link to a place leads. Nothing for no link. */
  targetOf?(place: Place): Place | undefined;
  /** Whether the editor renders `<span style>`. */
  readonly hasSpans: boolean;
  /** Without it, a link to that page is plain text. */
  readonly layersPageUri?: string;
  /** What opens all of a list that is cut. Nothing for no link. */
  uriOfList?(links: readonly Link[]): string | undefined;
}

const MOST_LINKS = 12;

/** White text on each has a contrast of 4.5 or more, in any theme. */
const BADGE_COLOURS: Readonly<Record<Layer, string>> = {
  Independent: "#1a7f37",
  Dependent: "#0969da",
  Binding: "#8250df",
};

const TAGS = {
  b: (chunks: unknown[]) => ({ strong: chunks.join("") }),
  code: (chunks: unknown[]) => ({ code: chunks.join("") }),
};

/** A message that may have `<b>` and `<code>` in its text, and links or code among its values. */
export function sayInline<Id extends MessageId>(id: Id, values: PartsOf<Id, Exclude<Inline, string>>): Inline[] {
  return sayInParts<Id, Exclude<Inline, string>>(id, values, TAGS);
}

export function toMarkdown(passages: readonly Passage[], style: MarkdownStyle): string {
  const line = (inlines: readonly Inline[]): string => inlines.map((each) => inlineMarkdown(each, style)).join("");
  return passages
    .map((passage) => {
      if ("paragraph" in passage) return line(passage.paragraph);
      if ("list" in passage) return passage.list.map((item) => `- ${line(item)}`).join("\n");
      const fence = fenceFor(passage.codeBlock, 3);
      return `${fence}\n${passage.codeBlock}\n${fence}`;
    })
    .join("\n\n");
}

export function toPlainText(passages: readonly Passage[], mostLinks = MOST_LINKS): string {
  const line = (inlines: readonly Inline[]): string => inlines.map((each) => inlineText(each, mostLinks)).join("");
  return passages
    .map((passage) => {
      if ("paragraph" in passage) return line(passage.paragraph);
      return "list" in passage ? passage.list.map((item) => `- ${line(item)}`).join("\n") : passage.codeBlock;
    })
    .join("\n\n");
}

export function listsIn(passages: readonly Passage[]): (readonly Link[])[] {
  return passages
    .flatMap((passage) => ("paragraph" in passage ? passage.paragraph : "list" in passage ? passage.list.flat() : []))
    .flatMap((inline) => (typeof inline === "object" && "links" in inline ? [inline.links] : []));
}

function spelledOut(links: readonly Link[], most: number, url?: string): Inline[] {
  const shown = links
    .slice(0, most)
    .flatMap((link, index): Inline[] => [index > 0 ? ", " : "", link, link.note ? ` ${link.note}` : ""]);
  if (links.length <= most) return shown;
  const label = say("hover.more-links", { count: links.length - most });
  return sayInline("hover.links-cut", { links: shown, more: url ? { label, url } : label });
}

function inlineText(inline: Inline, mostLinks: number): string {
  if (typeof inline === "string") return inline;
  if ("links" in inline) return toPlainText([{ paragraph: spelledOut(inline.links, mostLinks) }]);
  if ("label" in inline) return "url" in inline ? `${inline.label} (${inline.url})` : inline.label;
  return "code" in inline ? inline.code : "strong" in inline ? inline.strong : `[${inline.badge}]`;
}

function inlineMarkdown(inline: Inline, style: MarkdownStyle): string {
  const { uriOf, targetOf, hasSpans, layersPageUri, uriOfList } = style;
  if (typeof inline === "string") return escaped(inline);
  if ("links" in inline)
    return toMarkdown([{ paragraph: spelledOut(inline.links, MOST_LINKS, uriOfList?.(inline.links)) }], style);
  if ("label" in inline) {
    const target = "url" in inline ? inline.url : layersPageUri && `${layersPageUri}#${inline.section}`;
    return target ? `[${escaped(inline.label)}](${target})` : escaped(inline.label);
  }
  if ("strong" in inline) return `**${escaped(inline.strong)}**`;
  if ("badge" in inline) {
    const colours = `color:#ffffff;background-color:${BADGE_COLOURS[inline.badge]};border-radius:3px;`;
    return hasSpans ? `<span style="${colours}">&nbsp;${inline.badge}&nbsp;</span>` : `**${inline.badge}**`;
  }
  const text = inline.code.replace(/\s*[\r\n]\s*/g, " ");
  const fence = fenceFor(text, 1);
  const code = fence.length > 1 ? `${fence} ${text} ${fence}` : fence + text + fence;
  const at = inline.at && targetOf ? targetOf(inline.at) : inline.at;
  return at ? `[${code}](${uriOf(at.path)}#L${at.range.start.line + 1})` : code;
}

/** An underscore inside a word is left alone: Markdown ignores it there, and names are full of them. */
function escaped(text: string): string {
  return text
    .replace(/\s*[\r\n]\s*/g, " ")
    .replace(/[\\`*[\]<>&~|#$!@]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\/\/)|(?<=www)\./gu, "\\$&");
}

function fenceFor(text: string, shortest: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(shortest, longest + 1));
}
