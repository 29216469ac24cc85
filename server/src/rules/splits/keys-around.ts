/** In which part of a document, such as a policy, a reference stands. */
import type { Edge } from "../../graph/graph";
import { type Span, spanIn, textOf } from "../../text/span";

const BRACKET = /(?:\b(\w+)\\?"?\s*(?:[:=]\s*)?)?([{[])|[}\]]/g;
const LAST_KEY = /\b(\w+)"?\s*[:=]\s*$/;

/** It is under one of the keys, or leads to such an edge before it gets to a resource, as through a local or a data source. */
export function leadsUnder(first: Edge, edges: readonly Edge[], keys: readonly string[]): boolean {
  const reached = new Set([first]);
  for (const { span, to } of reached) {
    if (keysAround(span).some((key) => keys.includes(key))) return true;
    if (to.kind !== "resource") for (const edge of edges) if (edge.from === to) reached.add(edge);
  }
  return false;
}

/** Read from the text, since the document may be JSON in a heredoc. */
function keysAround({ source, start }: Span): string[] {
  const before = textOf(spanIn(source, 0, start));
  const open: string[] = [];
  for (const [, key = "", opening] of before.matchAll(BRACKET)) {
    if (opening) open.push(key);
    else open.pop();
  }
  return [...open, LAST_KEY.exec(before)?.[1] ?? ""];
}
