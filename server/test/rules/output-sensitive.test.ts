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
  ["an old Terraform", `${BACKEND}terraform { required_version = "~> 0.13.0" }\n`, []],
])("a folder with %s", (_, settings, expected) => {
  expect(severities(settings + SECRET + output("var.pin"))).toEqual(expected);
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
