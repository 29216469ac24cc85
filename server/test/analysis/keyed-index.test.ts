import { expect, test } from "vitest";
import { Index } from "../../src/query/keyed-index";
import { Input, Memo } from "../../src/query/memo";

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
