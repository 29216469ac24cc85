/** What no command can bring about on cue. `cli/fix.test.ts` has the rest. */
import { linkSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeAllOrNone } from "../../src/host/write";
import { scratchFolder } from "../support/scratch";

const change = (dir, name, before, after) => ({
  path: join(dir, name),
  created: before === undefined,
  before: before ?? "",
  after,
});
const read = (dir, name) => readFileSync(join(dir, name), "utf8");

test("new files get their folders", () => {
  const dir = scratchFolder();
  writeAllOrNone([change(dir, "a/b/one.tf", undefined, "1"), change(dir, "a/two.tf", undefined, "2")]);
  expect([read(dir, "a/b/one.tf"), read(dir, "a/two.tf")]).toEqual(["1", "2"]);
  expect(readdirSync(dir, { recursive: true })).toHaveLength(4);
});

test("a failure at the last file takes back new files, new folders, and a change to a file with hard links", () => {
  const dir = scratchFolder({ "main.tf": "a long old text" });
  linkSync(join(dir, "main.tf"), join(dir, "twin"));
  const changes = [
    change(dir, "main.tf", "a long old text", "new"),
    change(dir, "a/b/one.tf", undefined, "1"),
    change(dir, "a/b", undefined, "a file where the change above makes a folder"),
  ];
  expect(() => writeAllOrNone(changes)).toThrow("exists already");
  expect(readdirSync(dir)).toEqual(["main.tf", "twin"]);
  expect([read(dir, "main.tf"), read(dir, "twin")]).toEqual(["a long old text", "a long old text"]);
});

test.each([
  ["was saved meanwhile", Buffer.from("saved"), "read", "has changed since it was read"],
  ["was made meanwhile", Buffer.from("made"), undefined, "exists already"],
  ["holds a Latin-1 letter", Buffer.from("# é", "latin1"), "# \uFFFD", "not UTF-8"],
])("a file that %s stops every change", (_what, bytes, before, reason) => {
  const dir = scratchFolder({ "a.tf": "old", "b.tf": bytes });
  expect(() => writeAllOrNone([change(dir, "a.tf", "old", "new"), change(dir, "b.tf", before, "new")])).toThrow(reason);
  expect([read(dir, "a.tf"), readFileSync(join(dir, "b.tf"))]).toEqual(["old", bytes]);
});

test("a link to nothing is not replaced by a new file", () => {
  const dir = scratchFolder();
  symlinkSync("gone.tf", join(dir, "moved.tf"));
  expect(() => writeAllOrNone([change(dir, "moved.tf", undefined, "new")])).toThrow("exists already");
  expect(readlinkSync(join(dir, "moved.tf"))).toBe("gone.tf");
});

test.each([
  ["hard", linkSync],
  ["symbolic", symlinkSync],
])("a file and a %s link to it can change only alike", (_kind, link) => {
  const dir = scratchFolder({ "a.tf": "old" });
  link(join(dir, "a.tf"), join(dir, "b.tf"));
  const writeBoth = (a, b) => writeAllOrNone([change(dir, "a.tf", "old", a), change(dir, "b.tf", "old", b)]);
  expect(() => writeBoth("one", "other")).toThrow("two ways");
  writeBoth("new", "new");
  expect([read(dir, "a.tf"), read(dir, "b.tf")]).toEqual(["new", "new"]);
});

test("a deleted file comes back if a later change fails, and otherwise takes its empty folders along", () => {
  const dir = scratchFolder({ "main.tf": "root", "a/b/old.tf": "old" });
  const deletion = { ...change(dir, "a/b/old.tf", "old", ""), deleted: true };
  const clash = [change(dir, "c/one.tf", undefined, "1"), change(dir, "c", undefined, "a file")];
  expect(() => writeAllOrNone([deletion, ...clash])).toThrow("exists already");
  expect([readdirSync(join(dir, "a/b")), read(dir, "a/b/old.tf")]).toEqual([["old.tf"], "old"]);
  writeAllOrNone([deletion]);
  expect(readdirSync(dir)).toEqual(["main.tf"]);
});
