/** The part of a value that names what two resources share, for the `between` of an `ordering` row. */
import type { Graph } from "../../graph/graph";
import { descendantsOf } from "../../syntax/query";
import { type Origin, originsOf } from "./origins";

/** `before` can be one of several: `first|second`. */
export type Between = readonly [before: string, after: string];

export function textBetween(text: string, [before, after]: Between): string | undefined {
  const lead = before.split("|").find((each) => text.includes(each));
  if (lead === undefined) return undefined;
  const start = text.indexOf(lead) + lead.length;
  const end = text.indexOf(after, start);
  return end > start ? text.slice(start, end) : undefined;
}

/** Of each interpolation that is the whole part, so that it can be compared where its value is out of sight. */
export function originsBetween(graph: Graph, { use, expression }: Origin, [before, after]: Between): Origin[] {
  return descendantsOf(expression)
    .flatMap((each) => (each.kind === "template" ? [each.parts] : []))
    .flatMap((parts) =>
      parts.flatMap((part, at) => {
        const [left, right] = [parts[at - 1], parts[at + 1]];
        const fits =
          left?.kind === "text" &&
          before.split("|").some((each) => left.value.endsWith(each)) &&
          right?.kind === "text" &&
          right.value.startsWith(after);
        return fits && part.kind === "interpolation" ? originsOf(graph, use, part.expression) : [];
      }),
    );
}
