/** Which reads of another stack's outputs fail where the output is missing. */
import { describe, expect, test } from "vitest";
import { findingsOf } from "../support/fixture";

const STATE =
  'data "terraform_remote_state" "net" {\nbackend = "local"\nconfig = { path = "../net/terraform.tfstate" }\n}';
const NET = { "net/main.tf": 'output "subnets" { value = [] }' };

describe.each([
  ["[for each in READ : each]", 1],
  ["READ[*].id", 1],
  ["READ == null ? 1 : 2", 1],
  ["try([for each in READ : each], [])", 0],
  ["[for each in [] : READ]", 0],
  ["true ? [] : READ", 0],
])("%s", (expression, count) => {
  const missing = (files) => findingsOf({ ...NET, ...files }).filter(({ code }) => code === "stack-output-missing");

  test("of a remote state", () => {
    const reading = (name) => ({
      "app/main.tf": `${STATE}\noutput "a" { value = ${expression.replace("READ", `data.terraform_remote_state.net.outputs.${name}`)} }`,
    });
    expect(missing(reading("subnet"))).toHaveLength(count);
    expect(missing(reading("subnets"))).toEqual([]);
  });

  test("of a dependency", () => {
    const reading = (name) => ({
      "net/terragrunt.hcl": "",
      "app/main.tf": 'variable "a" {}',
      "app/terragrunt.hcl": `dependency "net" { config_path = "../net" }
        inputs = { a = ${expression.replace("READ", `dependency.net.outputs.${name}`)} }`,
    });
    expect(missing(reading("subnet"))).toHaveLength(count);
    expect(missing(reading("subnets"))).toEqual([]);
  });
});
