import fc from "fast-check";
import { expect, test } from "vitest";
import { changeOf, splicesBetween } from "../../src/edits/apply";
import { applySplices } from "../../src/text/edit";

/** Replaces what `before` holds between « and ». */
function changed(marked, text, path = "/main.tf") {
  const before = marked.replace(/[«»]/g, "");
  const change = changeOf(path, before, [{ start: marked.indexOf("«"), end: marked.indexOf("»") - 1, text }], {
    format: true,
  });
  expect(applySplices(before, change.splices)).toBe(change.after);
  return change.after;
}

test("formats the block that is touched, and no other", () => {
  expect(changed("a {\nx=1\n}\nb {\nx=1\n«»}\n", "long=2\n")).toBe("a {\nx=1\n}\nb {\n  x    = 1\n  long = 2\n}\n");
});

test("formats a new block, and not the one before it", () => {
  expect(changed("a {\nx=1\n}«»\n", "\n\nb {\nx=1\n}")).toBe("a {\nx=1\n}\n\nb {\n  x = 1\n}\n");
});

test("formats past a block that never closes", () => {
  expect(changed("a {\n  x = [\n}\nb {\n«»}\n", "x=1\n")).toBe("a {\n  x = [\n}\nb {\n  x = 1\n}\n");
});

test("a formatted file stays formatted where alignment crosses items", () => {
  expect(changed("a = 1\n«b» = 2\n", "long", "/x.tfvars")).toBe("a    = 1\nlong = 2\n");
});

test("writes the file's own line endings, and keeps its byte order mark", () => {
  expect(changed("\uFEFFa   {\r\n«»}\r\n", "x=1\ny=2\r\n")).toBe("\uFEFFa {\r\n  x = 1\r\n  y = 2\r\n}\r\n");
});

test("never formats JSON", () => {
  expect(changed('{\n"a":«1»\n}', "2", "/main.tf.json")).toBe('{\n"a":2\n}');
});

test("creates a file", () => {
  const change = changeOf("/new.tf", undefined, [{ start: 0, end: 0, text: "a {\nx=1\n}\n" }], { format: true });
  expect(change).toMatchObject({ created: true, before: "", after: "a {\n  x = 1\n}\n" });
});

test("a new block leaves its neighbour's comments with the neighbour", () => {
  expect(changed("a {}«» # end of a\n", "\n\nb {}")).toBe("a {} # end of a\n\nb {}\n");
  expect(changed("# file\n\n# about a\n«»a {}\n", "b {}\n\n")).toBe("# file\n\nb {}\n\n# about a\na {}\n");
});

test("a removed block takes an empty line along", () => {
  expect(changed("a {}\n\n«b {}»\n\nc {}\n", "")).toBe("a {}\n\nc {}\n");
});

test("splices give the new text, and never part a line ending or a surrogate pair", () => {
  const text = fc.array(fc.constantFrom("a", "b", "\n", "\r\n", "😀", "😁")).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const splices = splicesBetween(before, after);
      expect(applySplices(before, splices)).toBe(after);
      for (const offset of splices.flatMap(({ start, end }) => [start, end]))
        expect(before[offset - 1] ?? "").not.toMatch(/[\r\uD800-\uDBFF]/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
