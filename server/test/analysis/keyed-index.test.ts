import fc from "fast-check";
import { expect, test } from "vitest";
import { Index } from "../../src/query/keyed-index";
import { Input, Memo } from "../../src/query/memo";
import { groupedBy, withoutCommonEnds } from "../../src/text/groups";

test("the reader of one key meets the failure of an index, and recovers with it", () => {
  const part = new Input(new Map([["a", [1]]]));
  const index = new Index(
    () => {
      if (part.get().size === 0) throw new Error("no parts");
      return [part.get()];
    },
    (entries) => entries,
  );
  const reader = new Memo(() => index.get("a"));
  expect(reader.get()).toEqual([1]);
  part.set(new Map());
  expect(() => reader.get()).toThrow("no parts");
  part.set(new Map([["a", [2]]]));
  expect(reader.get()).toEqual([2]);
});

test("after any edits to one part, each key has its items in the order of the parts", () => {
  const part = fc.array(fc.nat(7), { maxLength: 6 });
  const keyOf = (item) => item % 2;
  const property = fc.property(fc.tuple(part, part, part), fc.array(fc.tuple(fc.nat(2), part)), (first, edits) => {
    const parts = new Input<number[][]>(first);
    const index = new Index(
      () => parts.get(),
      (items) => groupedBy(items, keyOf),
      withoutCommonEnds,
    );
    const reader = new Memo(() => index.get(0));
    for (const [at, items] of edits) {
      parts.set(parts.value.with(at, items));
      expect(reader.get()).toEqual(parts.value.flat().filter((item) => keyOf(item) === 0));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
