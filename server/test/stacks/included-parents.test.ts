/** A `terragrunt.hcl` that the units below it include deploys nothing itself. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tfstrata } from "../support/built";
import { repository } from "../support/git";
import { writeFiles } from "../support/scratch";

const module = (trigger) => `resource "terraform_data" "a" { triggers_replace = ${trigger} }\n`;
const PARENT = 'terraform { source = "${get_parent_terragrunt_dir()}/../module" }\n';
const unit = (parent) => `include { path = find_in_parent_folders("${parent}") }\n`;
const FILES = {
  "module/main.tf": module(1),
  "live/terragrunt.hcl": PARENT,
  "live/a/terragrunt.hcl": unit("terragrunt.hcl"),
  "live/b/terragrunt.hcl": unit("terragrunt.hcl"),
};
const report = (dir) => JSON.parse(tfstrata(dir, ["changes", "--base", "HEAD", "--format", "json"]).stdout);

test("an edit to its source is predicted only for the units that include it", () => {
  const dir = repository(FILES);
  writeFiles(dir, { "module/main.tf": module(2) });
  expect(report(dir).changes.map(({ root }) => root)).toEqual(["live/a", "live/b"]);
});

test("it is no root that goes when it becomes root.hcl, though a unit that is deleted is", () => {
  const dir = repository(FILES);
  for (const path of ["live/terragrunt.hcl", "live/b"]) rmSync(join(dir, path), { recursive: true });
  writeFiles(dir, { "live/root.hcl": PARENT, "live/a/terragrunt.hcl": unit("root.hcl") });
  expect(report(dir)).toMatchObject({ changes: [], unseen: [], goneRoots: ["live/b"] });
});

test.each([
  ["a unit beside it", "live/a", { "live/c/terragrunt.hcl": 'include { path = "../a/terragrunt.hcl" }\n' }],
  ["a unit below it, where it has Terraform files", "live", { "live/own.tf": "" }],
])("one that is included by %s keeps its prediction", (_, root, files) => {
  const source = 'terraform { source = "../../module" }\n';
  const dir = repository({ ...FILES, "live/a/terragrunt.hcl": source, ...files });
  writeFiles(dir, { "module/main.tf": module(2) });
  expect(report(dir).changes.map((change) => change.root)).toContain(root);
});
