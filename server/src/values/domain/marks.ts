/** Sensitive and ephemeral: marks on a node of a value, whether or not it is known. */
import { descend } from "./budget";
import { hasMark } from "./inspect";
import { isMapping, isSequence, type Marks, mapping, membersOf, pairsOf, sequence, type Value } from "./value";

export function joinMarks(a: Marks | undefined, b: Marks | undefined): Marks | undefined {
  if (!a || !b) return a ?? b;
  return { sensitive: a.sensitive ?? b.sensitive, ephemeral: a.ephemeral ?? b.ephemeral };
}

export function marked(value: Value, marks: Marks | undefined): Value {
  return marks ? { ...value, marks: joinMarks(value.marks, marks) } : value;
}

/** With the marks that stand on the others themselves, not those inside them. */
export function markedLike(value: Value, others: readonly Value[]): Value {
  return others.reduce((result, other) => marked(result, other.marks), value);
}

export function unmarked(value: Value): Value {
  return value.marks ? { ...value, marks: undefined } : value;
}

export function marksWithin(value: Value): Marks | undefined {
  if (!hasMark(value)) return undefined;
  return descend(() => membersOf(value).reduce((marks, member) => joinMarks(marks, marksWithin(member)), value.marks));
}

export function unmarkedDeeply(value: Value): Value {
  return hasMark(value) ? descend(() => mapMembers(unmarked(value), unmarkedDeeply)) : value;
}

/** The same container around changed members, which must keep their types. */
export function mapMembers(value: Value, change: (member: Value) => Value): Value {
  if (isSequence(value)) return marked(sequence(value.items.map(change), value.type), value.marks);
  if (!isMapping(value)) return value;
  const entries = new Map(pairsOf(value).map(([key, member]) => [key, change(member)]));
  return marked(mapping(entries, value.type), value.marks);
}
