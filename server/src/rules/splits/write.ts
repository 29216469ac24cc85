/** Writes the new resources as text, and carries over every comment of the code that they replace. */

import { commentsAbove, commentsAfter, commentsIn, withComments } from "../../edits/comments";
import { isItemDirective } from "../../edits/directives";
import { endsInHeredoc } from "../../edits/expressions";
import { parseSnippet, rebound } from "../../edits/snippet";
import { say } from "../../messages/say";
import { scan } from "../../syntax/tokens";
import { contains, type Span, textOf } from "../../text/span";
import { CannotSplit } from "./cannot-split";
import type { Entry } from "./entries";
import { folded } from "./repetition";
import type { Argument, ResourceSpec } from "./resource-specs";

export interface Standalone {
  readonly type: string;
  readonly name: string;
  readonly spec: ResourceSpec;
  /** Meta-arguments such as `provider`, which are written next to `count`. */
  readonly meta: readonly Argument[];
  /** A nested block to end with. */
  readonly tail: string | undefined;
  readonly entry: Entry;
}

/** The top-level text that takes the place of one inline item. */
export function writeItem(item: Span, resources: readonly Standalone[]): string[] {
  const bodies = resources.map(bodyOf);
  const texts = bodies.flatMap(({ head, values }) => [...head, ...values.map(({ text }) => text)]);
  const comments = new Comments(withComments(item), texts);
  const blocks = resources.map((resource, at) => {
    const { type, name, tail, entry } = resource;
    const { head = [], values = [] } = bodies[at] ?? {};
    const above = comments.take([...commentsAbove(item), ...commentsAbove(entry.span)]);
    const lines = values.flatMap((value) => linesOf(value, comments));
    return { above, header: `resource "${type}" "${name}" {`, head, lines, tail, entry };
  });
  const written = blocks.map(({ above, header, head, lines, tail, entry }) => {
    const { span, fields } = entry;
    const firstField = Math.min(...[...fields.values()].map(({ written }) => written?.item.start ?? span.end));
    const inside = commentsIn(withComments(span)).filter(({ start }) => start >= span.start);
    const unwritten = (some: readonly Span[]): string[] =>
      comments.take(some).filter((text) => !(isItemDirective(text) && lines.some((line) => line.includes(text))));
    const opening = unwritten(inside.filter(({ start }) => start < firstField));
    const closing = unwritten(inside.filter(({ start }) => start >= firstField));
    const groups = [[...opening, ...head], lines, closing, [tail]].map((group) => group.filter(Boolean).join("\n"));
    return [...above, header, groups.filter(Boolean).join("\n\n"), "}"].join("\n");
  });
  const rest = comments.rest();
  return rest.length > 0 ? [rest.join("\n"), ...written] : written;
}

function bodyOf({ spec: { repetition, arguments: written }, meta }: Standalone): {
  head: string[];
  values: Argument[];
} {
  const texts = [...meta, ...written].map(({ text }) => text);
  const { argument, bindings } = folded(repetition, texts);
  const values = written.map((each) => ({ ...each, text: rebound(each.text, bindings) }));
  if ([...values, ...(argument ? [argument] : [])].some(({ text }) => parseSnippet(text).kind === "broken"))
    throw new CannotSplit((moved) => say("split.cannot.line-break", moved));
  // In OpenTofu, `provider` may pick an instance by `each.key`.
  const head = [
    ...(argument ? [argument] : []),
    ...meta.map(({ name, text }) => ({ name, text: rebound(text, bindings) })),
  ];
  return { head: head.map(({ name, text }) => `${name} = ${text}`), values };
}

function linesOf({ name, text, origins }: Argument, comments: Comments): string[] {
  const spans = origins.filter((origin) => origin !== undefined);
  const above = comments.take(spans.flatMap(commentsAbove));
  const after = comments.take(spans.flatMap(commentsAfter));
  const trailing = endsInHeredoc(text) ? [] : after.splice(-1);
  return [...above, ...after, [`${name} = ${text}`, ...trailing].join(" ")];
}

/** The comments of a region, each to be written once. */
class Comments {
  private readonly waiting = new Map<number, string>();

  /** Comments inside `texts` are skipped, since they are copied along with those expressions. */
  constructor(
    private readonly region: Span,
    texts: readonly string[],
  ) {
    const carried = texts.flatMap((text) => [...scan(text)].filter(({ kind }) => kind === "comment"));
    for (const comment of commentsIn(region)) {
      const at = carried.findIndex(({ text }) => text === textOf(comment));
      if (at < 0) this.waiting.set(comment.start, textOf(comment));
      else carried.splice(at, 1);
    }
  }

  take(comments: readonly Span[]): string[] {
    const own = new Map(comments.filter((each) => contains(this.region, each)).map((each) => [each.start, each]));
    return [...own.values()]
      .filter((each) => this.waiting.delete(each.start) || isItemDirective(textOf(each)))
      .map(textOf);
  }

  rest(): string[] {
    return [...this.waiting.values()];
  }
}
