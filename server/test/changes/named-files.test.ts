/** Files that a provider reads, which the command lists when they change. */
import { expect, test } from "vitest";
import { open, ROOT } from "../support/fixture";
import { block, holder, resource } from "./predicted";

function notesFor(text, path) {
  const version = (content) => ({ "main.tf": text, "src/a.py": "0", [path]: content });
  const { changes } = open(version("2"), { base: version("1") }).workspace;
  return changes.in(ROOT, changes.changedPaths())[0].unseen.map(({ message }) => message);
}

const ARCHIVE = block('data "archive_file" "code"', 'source_dir = "${path.module}/src"', 'output_path = "out.zip"');

test.each([
  [ARCHIVE, "src/a.py", "data.archive_file.code"],
  [resource("helm_release.a", 'chart = "./chart"'), "chart/values.yaml", "helm_release.a"],
])("%s gets a note for %s", (text, path, address) => {
  expect(notesFor(text, path)).toEqual([expect.stringContaining(`${path} changes, and ${address} names`)]);
});

test.each([
  ["a file elsewhere", ARCHIVE, "docs/a.py"],
  ["the archive itself", ARCHIVE, "out.zip"],
  ["a file that a function reads", holder("a", 'file("src/a.py")'), "src/a.py"],
  ["one whose path a local holds", block("locals", 'p = "./src/a.py"') + holder("a", "file(local.p)"), "src/a.py"],
  ["a name that a folder has too", resource("aws_instance.a", 'iam_instance_profile = "src"'), "src/a.py"],
  ["a file that a resource writes", resource("local_file.a", 'filename = "./hosts.ini"'), "hosts.ini"],
  ["files that are listed and read", holder("a", '[for f in fileset("src", "*") : file("src/${f}")]'), "src/a.py"],
])("none for %s", (_, text, path) => {
  expect(notesFor(text, path)).toEqual([]);
});
