import { expect, test } from "vitest";
import { unusedIn } from "../../src/features/unused/find";
import { removalOf } from "../../src/features/unused/remove";
import { findingsOf, open, ROOT, withChanges } from "../support/fixture";

const unused = (fixture) => unusedIn(open(fixture).workspace, `${ROOT}/main.tf`).map(({ address }) => address);

function removed(fixture, address, dir = ROOT) {
  const { workspace, files } = open(fixture);
  const removal = removalOf(workspace, dir, address);
  return removal && { ...removal, files: withChanges(files, removal.changes) };
}

test("what nothing names is unused, and is no finding", () => {
  const fixture = `
    variable "name" {}
    variable "name_prefix" {}
    locals {
      # var.name
      a = "\${var.name_prefix}/#"
      b = local.a
    }
    data "aws_region" "now" {}
  `;
  expect(unused(fixture)).toEqual(["var.name", "local.b", "data.aws_region.now"]);
  expect(findingsOf(fixture)).toEqual([]);
});

test.each([
  ['variable "a" {}\nterraform {\n  backend "s3" { key = var.a }\n}'],
  ['variable "a" {}\nmodule "m" { source = var.a }'],
  ['variable "a" {}\n#- b.tf.json\n{ "output": { "o": { "value": "${var.a}" } } }'],
  ['variable "a" {}\n#- b.tf\noutput "o" { value = [var.a, }'],
  ['variable "a" {}\n#- b.tofu\noutput "o" { value = var.a }'],
  ['variable "a" {}\n#- terragrunt.hcl\ninputs = {}'],
  ['variable "a" {\n  validation {\n    condition = true\n  }\n}'],
  ['locals { a = 1 }\n#- tests/a.tftest.hcl\nrun "r" {\n  assert { condition = local.a }\n}'],
  ['locals { a = 1 }\n#- tests/unit/a.tftest.hcl\nrun "r" {\n  assert { condition = local.a }\n}'],
  [
    'locals { a = 1 }\n#- e/main.tf\n\n#- e/a.tftest.hcl\nrun "r" {\n  module { source = "../" }\n  assert { condition = local.a }\n}',
  ],
  ['data "a_b" "c" {}\nresource "a_b" "d" { depends_on = ["data.a_b.c"] }'],
  ['data "a_b" "c" {\n  lifecycle {\n    postcondition { condition = true }\n  }\n}'],
  ['check "a" {\n  data "a_b" "c" {}\n}'],
])("nothing is unused in %j", (fixture) => {
  expect(unused(fixture)).toEqual([]);
});

test("a use that is typed, or deleted, is followed", () => {
  const { workspace } = open({ "main.tf": 'variable "a" {}\n', "b.tf": "locals {\n  b = 1\n}\n" });
  const counts = ["1", "var.a", "2"].map((value) => {
    workspace.setText(`${ROOT}/b.tf`, `locals {\n  b = ${value}\n}\n`);
    return unusedIn(workspace, `${ROOT}/main.tf`).length;
  });
  expect(counts).toEqual([1, 0, 1]);
});

test("removing a local is safe, unless it may be meant to fail", () => {
  const two = removed("locals {\n  long_name = 1 # Old.\n  b         = 2\n}", "local.long_name");
  expect([two.files["main.tf"], two.review]).toEqual(["locals {\n  b = 2\n}\n", undefined]);
  const last = removed(
    { "main.tf": 'variable "a" {}\r\n\r\nlocals {\r\n  b = 1\r\n}\r\n\r\nvariable "c" {}\r\n' },
    "local.b",
  );
  expect(last.files["main.tf"]).toBe('variable "a" {}\r\n\r\nvariable "c" {}\r\n');
  expect(removed('locals {\n  a = true ? 1 : tobool("no")\n}', "local.a").review).toContain("meant as a check");
});

test.each([
  ["the heading of a run", "  # Sizes of the old hosts\n  a = 1\n  b = 2", "  # Sizes of the old hosts\n  b = 2"],
  ["a short title", "  # Network\n  a = 1\n\n  b = 2", "  # Network\n\n  b = 2"],
  ["a banner", "  b = 2\n  ## Old ##\n  a = 1", "  b = 2\n  ## Old ##"],
  ["no directive", "  # Sizes\n  # tflint-ignore: all\n  a = 1\n  b = 2", "  # Sizes\n  b = 2"],
  ["no directive of Semgrep", "  # Sizes\n  # nosemgrep\n  a = 1\n  b = 2", "  # Sizes\n  b = 2"],
  ["no directive of KICS", "  # Sizes\n  # kics-scan ignore-line\n  a = 1\n  b = 2", "  # Sizes\n  b = 2"],
  ["a directive for the file", "  # kics-scan disable=x\n  a = 1\n  b = 2", "  # kics-scan disable=x\n  b = 2"],
  ["no remark of its own", "  # The size of the host.\n  a = 1\n\n  b = 2", "  b = 2"],
  ["nothing where each has its own", "  # Old\n  a = 1\n  # New\n  b = 2", "  # New\n  b = 2"],
  ["a layout that is not formatted", '  a = 1\n  b =   "${2}"', '  b =   "${2}"'],
])("a removal leaves %s", (_, before, after) => {
  expect(removed({ "main.tf": `locals {\n${before}\n}\n` }, "local.a").files["main.tf"]).toBe(
    `locals {\n${after}\n}\n`,
  );
});

test("a test of another module hides nothing", () => {
  expect(
    unused(
      'locals { a = 1 }\n#- m/main.tf\nlocals { a = 1 }\n#- m/a.tftest.hcl\nrun "r" {\n  assert { condition = local.a }\n}',
    ),
  ).toEqual(["local.a"]);
});

test("removing a variable or a data source always needs review", () => {
  const data = removed('# Licence\ndata "a_b" "c" {}\n\nvariable "a" {}', "data.a_b.c");
  expect([data.files["main.tf"], data.review]).toEqual([
    '# Licence\n\nvariable "a" {}\n',
    expect.stringContaining("every plan"),
  ]);
  expect(removed('variable "a" {}', "var.a").review).toContain("out of sight");
  expect(removed('variable "a" {}\n#- prod.tfvars\na = 1', "var.a").review).toContain("Remove a from prod.tfvars");
});

test("a variable takes the arguments of its calls with it, or stays", () => {
  const called = '#- m/main.tf\nvariable "b" {}\n\n# Gone.\nvariable "a" {}';
  expect(
    removed(`module "m" {\n  source = "./m"\n  a      = 1\n  b      = 2\n}\n${called}`, "var.a", `${ROOT}/m`).files,
  ).toEqual({
    "main.tf": 'module "m" {\n  source = "./m"\n  b      = 2\n}\n',
    "m/main.tf": 'variable "b" {}\n',
  });
  const inJson = '#- main.tf.json\n{ "module": { "m": { "source": "./m", "a": 1 } } }';
  expect(removed(`${inJson}\n${called}`, "var.a", `${ROOT}/m`)).toBeUndefined();
});
