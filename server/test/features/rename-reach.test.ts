/** A rename is refused wherever a place that gives the name a value would be left behind. */
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Workspace } from "../../src/analysis/workspace";
import { rename } from "../../src/features/names/rename";
import { realDisk } from "../../src/host/real-disk";
import { scratchFolder } from "../support/scratch";

const VARIABLE = 'variable "stage" { default = "dev" }\n';

function renaming(files, links = {}, character = 11) {
  const dir = scratchFolder({ "app/main.tf": VARIABLE, ...files });
  for (const [link, target] of Object.entries(links)) symlinkSync(target, join(dir, link));
  const workspace = new Workspace({ disk: realDisk, folders: [dir], options: {}, onFailure: expect.unreachable });
  return () =>
    rename(workspace, `${dir}/app/main.tf`, { line: 0, character }, "env").map(({ path }) =>
      path.slice(dir.length + 1),
    );
}

const SET = 'stage = "prod"\n';

test.each([
  [
    "another root links to its variable file",
    { "app/terraform.tfvars": SET, "db/main.tf": VARIABLE },
    { "db/terraform.tfvars": "../app/terraform.tfvars" },
    /for \.\.\/db too/,
  ],
  [
    "it links to another root's",
    { "db/terraform.tfvars": SET, "db/main.tf": VARIABLE },
    { "app/terraform.tfvars": "../db/terraform.tfvars" },
    /for \.\.\/db too/,
  ],
  [
    "another root links to the folder of its variable files",
    { "app/envs/prod.tfvars": SET, "db/main.tf": VARIABLE },
    { "db/envs": "../app/envs" },
    /for \.\.\/db too/,
  ],
  [
    "a unit with a remote source may give it a value",
    {
      "live/terragrunt.hcl":
        'terraform { source = "git::https://example.com/all.git//app" }\ninputs = { stage = "prod" }',
    },
    {},
    /live\/terragrunt\.hcl may name stage/,
  ],
  [
    "Terragrunt may give it one",
    { "app/terragrunt.hcl": 'inputs = yamldecode(file("a.yaml"))' },
    {},
    /its inputs may name stage/,
  ],
  ["a test in JSON sets it", { "app/tests/a.tftest.json": '{"variables":{"stage":1}}' }, {}, /tests\/a\.tftest\.json/],
  [
    "a computed source may call it",
    { "main.tf": 'variable "a" {}\nmodule "m" {\nsource = "./${var.a}"\nstage = 1\n}' },
    {},
    /computed source/,
  ],
  ["a generated file reads it", { "app/gen.tf": "# DO NOT EDIT\nlocals { a = var.stage }" }, {}, /generated file/],
])("it is refused where %s", (_, files, links, why) => expect(renaming(files, links)).toThrow(why));

test("a linked variable file that no other root needs is renamed in", () => {
  const files = { "app/terraform.tfvars": SET, "db/main.tf": "" };
  expect(renaming(files, { "db/terraform.tfvars": "../app/terraform.tfvars" })()).toEqual([
    "app/main.tf",
    "app/terraform.tfvars",
  ]);
});

test("a resource is not renamed where required_version rules out moved blocks", () => {
  const text = 'resource "a_b" "old" {}\nterraform { required_version = "~> 1.0.0" }\n';
  expect(renaming({ "app/main.tf": text }, {}, 17)).toThrow(/terraform state mv/);
});
