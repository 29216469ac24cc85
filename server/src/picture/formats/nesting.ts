/** What DOT and Mermaid share: made-up ids, the lines of a label, and frames that nest. */
import { groupedBy } from "../../text/groups";
import { MARKS, plain } from "../captions";
import { type Box, contentsOf, type Frame, type Scene } from "../scene";

/** Makes up an id for each box and frame, so that a user's names appear only in labels. */
export function keysOf({ frames, boxes }: Scene): (id: string) => string {
  const keys = new Map([...boxes, ...frames].map(({ id }, index) => [id, `n${index}`]));
  return (id) => keys.get(id) ?? "";
}

export function linesOf(box: Box): string[] {
  const { kind, type, name, marks } = box;
  const last = kind === "folded" ? contentsOf(box) : marks.map((mark) => `(${MARKS[mark]})`).join(" ");
  return [type, name, last].filter(Boolean).map(plain);
}

export interface Syntax {
  box(box: Box): string;
  open(frame: Frame): string;
  readonly close: string;
}

export function nested({ frames, boxes }: Scene, syntax: Syntax): string[] {
  const boxesIn = groupedBy(boxes, ({ parent }) => parent);
  const framesIn = groupedBy(frames, ({ parent }) => parent);
  const inside = (id: string | undefined): string[] =>
    [
      ...(boxesIn.get(id) ?? []).map(syntax.box),
      ...(framesIn.get(id) ?? []).flatMap((frame) => [syntax.open(frame), ...inside(frame.id), syntax.close]),
    ].map((line) => `  ${line}`);
  return inside(undefined);
}
