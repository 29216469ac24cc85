/** What is said of a variable file's values, and of the names that a unit reads. */
import { expect, test } from "vitest";
import { findingsOf } from "../support/fixture";

const told = (files) => findingsOf(files).map(({ message }) => message);
const saying = (text) => (text ? [expect.stringContaining(text)] : []);

test.each([
  ['"${var.env}-web"', "refuses var.env here"],
  ['{ key = file("secret") }', "refuses file() here"],
  ['"${REGION}"', ""],
  ['"$${var.env}"', ""],
  ["{ var = 1 }", ""],
  ["[for var in [{ a = 1 }] : var.a]", ""],
  ['true ? "a" : var.env', ""],
  ['"%{ if true }a%{ else }${var.env}%{ endif }"', ""],
  ['"%{ for var in [{ a = 1 }] }${var.a}%{ endfor }"', ""],
  ["false && var.env", ""],
  ['try("a", "b")', "refuses try() here"],
])("a variable file gives %s", (value, text) => {
  expect(told({ "main.tf": 'variable "a" {}', "terraform.tfvars": `a = ${value}\n` })).toEqual(saying(text));
});

test.each([
  ['{ web = { nmae = "a" } }', 'pools["web"] lacks name'],
  ['{ web = { name = "a", ports = [1, "ssh"] } }', 'pools["web"].ports[1] must be of the type number'],
  ["[]", "does not fit"],
  ['{ web = { name = "a" } }', ""],
])("the part of %s that does not fit is named", (value, text) => {
  const type = "map(object({ name = string, ports = optional(list(number)) }))";
  const files = { "main.tf": `variable "pools" { type = ${type} }`, "terraform.tfvars": `pools = ${value}\n` };
  expect(told(files)).toEqual(saying(text));
});

test.each([
  ["local.regoin", "Did you mean region?"],
  ["local.shared", "declares no local shared"],
  ["dependency.vpc.outputs.id", "declares a dependency vpc"],
  ["local.region", ""],
  ["dependency.net.outputs.id", ""],
  ["try(local.shared, 1)", ""],
  ["[for dependency in [{ a = 1 }] : dependency.a]", ""],
])("a unit reads %s", (value, text) => {
  const files = {
    "root.hcl": 'locals { shared = 1 }\ndependency "net" { config_path = "../net" }',
    "net/terragrunt.hcl": "",
    "net/main.tf": 'output "id" { value = 1 }',
    "app/main.tf": 'variable "a" {}',
    "app/terragrunt.hcl": `include "root" { path = "../root.hcl" }\nlocals { region = "a" }\ninputs = { a = ${value} }`,
  };
  expect(told(files)).toEqual(saying(text));
});
