/** Edits of a `moved` block that is already written. */
import type { Block } from "../syntax/ast";
import { attributeOf } from "../syntax/query";
import type { Edit } from "../text/edit";
import { textOf } from "../text/span";
import { commentsIn, keepingComments } from "./comments";
import { cutItems } from "./remove";

/** Gives it other ends. The comments in it and around it stay. */
export function redirecting(block: Block, from: string, to: string): Edit[] {
  return Object.entries({ from, to }).flatMap(([end, text]) => {
    const span = attributeOf(block, end)?.value;
    return span ? keepingComments({ span, text }) : [];
  });
}

/** Removes it, but for the comments in it. */
export function leavingComments(block: Block): Edit[] {
  const comments = commentsIn(block).map(textOf);
  return comments.length > 0 ? [{ span: block, text: comments.join("\n") }] : cutItems([block]);
}
