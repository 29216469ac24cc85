import { expect, test } from "vitest";
import { applyFix, findingsOf } from "../support/fixture";

const code = "output-sensitive";
const BACKEND = 'terraform {\n  backend "local" {}\n}\n';
const SECRET = 'variable "pin" {\n  type      = string\n  sensitive = true\n}\n';
const output = (value, more = "") => `output "a" {\n  value = ${value}\n${more}}\n`;
const severities = (files) => findingsOf(files).flatMap((each) => (each.code === code ? each.severity : []));

test.each([
  ["var.pin", "", ["error"]],
  ['"pin: ${var.pin}"', "", ["error"]],
  ["random_password.a.result", "", ["error"]],
  ["random_password.a.length", "", []],
  ["nonsensitive(var.pin)", "", []],
  ["var.pin", "sensitive = true\n", []],
])("%s with %j", (value, more, expected) => {
  const password = 'resource "random_password" "a" { length = 8 }\n';
  expect(severities(BACKEND + SECRET + password + output(value, more))).toEqual(expected);
});

test.each([
  ["a provider", 'provider "random" {}\n', ["warning"]],
  ["neither a backend nor a provider", "", []],
  ["a constraint for 0.12", `${BACKEND}terraform { required_version = "~> 0.12" }\n`, []],
  ["a constraint for 0.15", `${BACKEND}terraform { required_version = "~> 0.15.0" }\n`, ["error"]],
  ["an old Terraform", `${BACKEND}terraform { required_version = "~> 0.13.0" }\n`, []],
])("a folder with %s", (_, settings, expected) => {
  expect(severities(settings + SECRET + output("var.pin"))).toEqual(expected);
});

test.each([
  [".terraform-version", "0.13.7\n", []],
  [".terraform-version", "1.9.0\n", ["error"]],
  ["main.tofu", BACKEND + SECRET + output("var.pin", "sensitive = true\n"), []],
])("a root beside %s with %j", (path, text, expected) => {
  expect(severities({ "main.tf": BACKEND + SECRET + output("var.pin"), [path]: text })).toEqual(expected);
});

test.each([
  ["", ["error"]],
  ['terraform_version_constraint = "= 0.13.7"', []],
  ['generate "a" {\npath = "a_override.tf"\nif_exists = "overwrite"\ncontents = run_cmd("./marks")\n}', []],
])("a module whose unit says %j", (more, expected) => {
  const unit = `terraform { source = "../m" }\n${more}\n`;
  expect(severities({ "app/terragrunt.hcl": unit, "m/main.tf": SECRET + output("var.pin") })).toEqual(expected);
});

test("a mark in a unit's inputs does not reach Terraform", () => {
  const main = `variable "pin" {}\n${output("var.pin")}`;
  expect(severities({ "terragrunt.hcl": 'inputs = { pin = sensitive("1") }', "main.tf": main })).toEqual([]);
});

test("a module beside a file that units include is no root", () => {
  const unit = { "app/terragrunt.hcl": "include { path = find_in_parent_folders() }", "app/main.tf": "" };
  expect(severities({ ...unit, "terragrunt.hcl": "", "main.tf": SECRET + output("var.pin") })).toEqual([]);
});

test("a called module's output need not be marked", () => {
  const call = 'module "m" {\nsource = "./m"\npin = "1"\n}\n';
  expect(severities({ "main.tf": BACKEND + call, "m/main.tf": SECRET + output("var.pin") })).toEqual([]);
});

test("the fix marks the output", () => {
  expect(applyFix(BACKEND + SECRET + output("var.pin"), { code }).files["main.tf"]).toMatch(
    /var\.pin\s+sensitive = true/,
  );
});

test.each([
  ["1.6.4", []],
  [">= 1.6", ["error"]],
])("under Terraform %s, a value that is not known yet and that a secret picks gives %j", (version, severities) => {
  const text = `${BACKEND}terraform { required_version = "${version}" }
variable "key" {
  sensitive = true
  default   = "a"
}
resource "terraform_data" "a" {}
resource "terraform_data" "b" {}
locals { picked = var.key == "" ? terraform_data.a : terraform_data.b }
output "id" { value = local.picked.id }
`;
  expect(findingsOf(text).map(({ severity }) => severity)).toEqual(severities);
});

test.each([
  ["terraform-modules", {}, "info"],
  ["lib", { "lib/b/main.tf": "", "main.tf": 'module "b" { source = "./lib/b" }' }, "info"],
  ["stacks", {}, "warning"],
  ["modules", { "modules/a/terraform.tfvars": 'pin = "1"' }, "warning"],
  ["modules", { "modules/a/.terraform.lock.hcl": "" }, "warning"],
  ["modules", { "modules/a/backend.tf": BACKEND }, "error"],
])("a folder with a provider in %s, beside %j", (parent, more, severity) => {
  const main = `provider "random" {}\n${SECRET}${output("var.pin")}`;
  expect(severities({ [`${parent}/a/main.tf`]: main, ...more })).toEqual([severity]);
});
