/** Where the comments of merged blocks go. None is lost, and one that is about a single member stays with that member. */
import { commentsAbove, commentsAfter, commentsIn, withComments } from "../../../edits/comments";
import { nextLineStart, startsLine } from "../../../edits/whitespace";
import type { Edit } from "../../../text/edit";
import { contains, type Span, spanIn, textOf } from "../../../text/span";
import type { Project } from "../../project";
import type { Difference } from "./merge-differences";
import type { Members } from "./merge-refusals";
import { inFile } from "./placing";

export interface MergedComments {
  /** By member, those that go above its key in `for_each`. */
  readonly aboveKeys: readonly (readonly string[])[];
  /** Takes out of the first member those that go elsewhere. */
  readonly removals: readonly Edit[];
  /** Those that end the line of a member's value, and go with it. */
  after(difference: Difference, member: number): string[];
}

/** `lifted` are the differences whose values move into `for_each`. */
export function mergedComments(project: Project, members: Members, lifted: readonly Difference[]): MergedComments {
  const wholes = members.map(({ block }) => inFile(project, block));
  const leads = wholes.map(commentsAbove);
  const all = members.map(({ block }, at) => [
    ...(leads[at] ?? []),
    ...commentsIn(block),
    ...wholes.slice(at, at > 0 ? at + 1 : at).flatMap(commentsAfter),
  ]);
  const isOwn = (comment: Span): boolean => !all.every((each) => each.map(textOf).includes(textOf(comment)));
  const trailing = (difference: Difference, member: number): Span[] => {
    const value = difference.kind === "value" ? difference.values[member] : undefined;
    return value ? commentsAfter(value).filter(isOwn) : [];
  };
  const carried = lifted.flatMap((each) => [...valuesOf(each), ...members.flatMap((_, at) => trailing(each, at))]);

  // Above the first member alone, a comment is a heading for all of them.
  const ownLeads = leads.slice(1).flat().length > 0 ? (leads[0] ?? []).filter(isOwn) : [];
  const removed = [...ownLeads, ...lifted.flatMap((each) => trailing(each, 0))];
  // A `dynamic` block is written over the first of its blocks, and the others are cut with their comments.
  const overwritten = lifted.flatMap((each) =>
    each.kind === "blocks" ? (each.blocks[0] ?? []).map((block, at) => (at === 0 ? block : withComments(block))) : [],
  );
  const staying = (all[0] ?? []).filter((comment) => !isWithin([...removed, ...overwritten], comment)).map(textOf);
  return {
    aboveKeys: all.map((own) =>
      own.filter((each) => !isWithin(carried, each) && !staying.includes(textOf(each))).map(textOf),
    ),
    removals: removed.map(({ source, start, end }) => ({
      span: spanIn(source, start, startsLine(source.text, start) ? nextLineStart(source.text, end) : end),
      text: "",
    })),
    after: (difference, member) => trailing(difference, member).map(textOf),
  };
}

function valuesOf(difference: Difference): Span[] {
  if (difference.kind === "value") return difference.values.flatMap((value) => value ?? []);
  return difference.blocks.flat().flatMap(({ attributes }) => attributes.map(({ value }) => value));
}

function isWithin(spans: readonly Span[], comment: Span): boolean {
  return spans.some((span) => contains(span, comment));
}
