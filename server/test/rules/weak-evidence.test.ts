/** Code that looks like a fault, and is none or is meant so. */
import { expect, test } from "vitest";
import { findingsOf } from "../support/fixture";

const found = (fixture, code) => findingsOf(fixture).filter((each) => each.code === code);
const severities = (fixture, code) => found(fixture, code).map(({ severity }) => severity);
const LABELS = 'module "labels" {\nsource = "acme/label/null"\n}\n';

test.each([
  ["/aws/lambda/${module.labels.id}-api", 1],
  ["/aws/lambda/${module.labels.id}-admin", 0],
  ["${module.labels.id}-api", 0],
])("a name made from a module out of sight is compared whole: %s", (name, count) => {
  const text = `${LABELS}resource "aws_cloudwatch_log_group" "a" {\nname = "${name}"\n}
resource "aws_lambda_function" "a" {\nfunction_name = "\${module.labels.id}-api"\n}\n`;
  expect(found(text, "hidden-dependency")).toHaveLength(count);
});

test.each([
  ["a", 1],
  ["b", 0],
])("two policies of buckets named from a module out of sight, -a and -%s", (suffix, count) => {
  const policy = (name, end) =>
    `resource "aws_s3_bucket_policy" "${name}" {\nbucket = "\${module.labels.id}-${end}"\npolicy = "${name}"\n}\n`;
  expect(found(LABELS + policy("one", "a") + policy("two", suffix), "conflicting-owners")).toHaveLength(count);
});

test.each([
  ["0", "0", 0],
  ["var.size", "var.size", 0],
  ["2", "0", 0],
  ["2", "5", 1],
  ["var.size", "5", 1],
  ["var.size", "var.night", 1],
])("a group of size %s with a schedule that sets %s", (size, scheduled, count) => {
  const text = `variable "size" {}\nvariable "night" {}
resource "aws_autoscaling_group" "a" {\ndesired_capacity = ${size}\n}
resource "aws_autoscaling_schedule" "a" {
autoscaling_group_name = aws_autoscaling_group.a.name\ndesired_capacity = ${scheduled}\n}\n`;
  expect(found(text, "runtime-config-drift")).toHaveLength(count);
});

test.each([
  ["app", []],
  ["other", ["warning"]],
])("a terragrunt.hcl that finds no parent, in modules/app, while a unit runs modules/%s", (source, expected) => {
  const files = {
    "live/common.hcl": `terraform {\nsource = "../../modules//${source}/"\n}\n`,
    "live/app/terragrunt.hcl": 'include "common" {\npath = find_in_parent_folders("common.hcl")\n}\n',
    "modules/app/terragrunt.hcl": 'include "root" {\npath = find_in_parent_folders("root.hcl")\n}\n',
    "modules/app/main.tf": 'output "a" {\nvalue = var.missing\n}\n',
    "modules/other/main.tf": "",
  };
  expect(severities(files, "include-invalid")).toEqual(expected);
  expect(findingsOf(files).filter(({ environments }) => environments)).toEqual([]);
});

test.each([
  ["record.value", true],
  ["record.value.value", false],
])("a forgotten step to an iterator's value, beside value = %s", (value, isTold) => {
  const text = `resource "acme_zone" "a" {\ndynamic "record" {\nfor_each = [{ tag = "a", value = "b" }]
content {\ntag = record.tag\nvalue = ${value}\n}\n}\n}\n`;
  expect(found(text, "unknown-attribute").map(({ message }) => message.includes("whole element"))).toEqual([isTold]);
});

test.each([
  ["<state_bucket>", "info"],
  ["local.#SUFFIX#_pipeline.name", "info"],
  ['{% if a %}"b"{% endif %}', "info"],
  ["{{ state.bucket }}", "info"],
  ['"{{ a }} #NAME#" <', "error"],
  ["1 <", "error"],
])("a value of %s is a syntax %s", (value, severity) => {
  expect(severities(`locals {\n  bucket = ${value}\n}\n`, "syntax-error")).toEqual([severity]);
});

test("a placeholder is an error in a folder where Terraform has run", () => {
  const files = { "main.tf": "locals {\n  bucket = <state_bucket>\n}\n", ".terraform.lock.hcl": "" };
  expect(severities(files, "syntax-error")).toEqual(["error"]);
});

test.each([
  ["cli/testdata/a", "cli/main.go", "info"],
  ["cli/testdata/a", "cli/main.py", "error"],
  ["cli/infra", "cli/main.go", "error"],
])("an undeclared name in %s beside %s: %s", (folder, code, severity) => {
  const files = { [code]: "", [`${folder}/main.tf`]: 'output "a" {\nvalue = var.missing\n}\n' };
  expect(severities(files, "undeclared-reference")).toEqual([severity]);
});
